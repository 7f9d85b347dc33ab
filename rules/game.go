package rules

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Game is one game in progress. Even its queries reuse buffers, so it is for one
// goroutine at a time: give each its own copy. The zero Game is only good for Deal, CopyFrom and Sample.
type Game struct {
	s      state.State
	names  []string // never changed, so copies share them
	events []play.Event
	silent bool // a sample records no events

	caches
	scratch
}

// caches are worked out from the state, and are never copied.
//
// menu, vetted, bank and listedPlain last until forgetDecision. An index's zone lasts until a card there changes, so
// whatever moves a card calls dropPlaysOf and addPlaysOf, and whatever alters one calls forgetPlaysOf. responsesKnown
// lasts while nothing happens but passing. verifyPlays checks the short cuts that they allow.
type caches struct {
	indexes        [play.MaxSeats]playIndex
	responsesKnown play.Seats // for whom nothing has happened since but passing, and steps going by
	unusualFor     play.Seats // whose index is good only for the pending decision
	listedPlain    []play.Ref // the cards whose plain plays have been listed for the pending decision
	menu           menu
	vetted         vetted
	bank           bank
	planner        planner // its uses are those of the bank's plan
}

// scratch is working memory that means nothing between calls. selected, others and shown are reused by the next
// function that needs a list: hold none across a call that proposes or asks.
type scratch struct {
	selected, others, shown []play.Ref
	tally                   state.Tally
	withering               []state.Hit // in this batch of damage, those that give counters

	happening []state.Event
	replacers []state.Watcher
	claimed   []play.Ref
	spent     []int32    // the effects that have just had their one use
	sheltered []play.Ref // by a shield counter, in this batch of damage

	thorough        bool          // plain plays are examined too
	trial           offer         // a play that is only being examined
	casting         *state.Object // the spell whose targets are being judged, before it is cast
	offered, listed []play.Ref
	matched, picks  []play.Pick
	plays           []play.Play
	least           play.Answer
	duties          blockDuties

	keptUses    []use
	planning    bool  // yields are wanted for a payment, which cannot ask
	manaTerms   offer // of a source that a payment uses
	repriced    offer // of one that it might
	yields      []yield
	units       []mana.Pool
	produced    mana.Colors
	spare, paid []play.Ref
	moving      []payment
	removed     int // counters, for the cost being paid

	dealer  state.Dealer
	auditor *state.Auditor
}

// Apply answers the pending decision and plays on to the next one. An answer
// that the rules do not allow gets a *play.Refusal and changes nothing.
func (g *Game) Apply(answer play.Answer) error {
	if g.isPass(&answer) {
		return g.Pass()
	}
	if !g.menu.known || !g.vetted.is(&answer) {
		if no := g.check(&answer); no.refused() {
			return g.explain(no)
		}
	}
	g.events = g.events[:0]
	if g.s.Asked.Question != play.OrderTriggers { // any other choice makes a loop optional (104.4b)
		g.s.Loop = state.Loop{}
	}
	g.commit(&answer)
	g.run()
	return nil
}

// Pass is Apply of the empty answer, which at priority passes it. Most answers are that, and this spares making one.
func (g *Game) Pass() error {
	if g.s.Asked.Question != play.Priority {
		return g.Apply(play.Answer{})
	}
	g.events = g.events[:0]
	g.pass()
	if g.s.Asked.Question == play.Priority { // nothing has happened but passing
		g.forgetDecision()
	} else {
		g.run()
	}
	return nil
}

// Events lists what the last Apply, Concede or New brought about, hidden cards
// and all: pass each through For before showing it. It is valid until the next of them.
func (g *Game) Events() []play.Event { return g.events }

// CopyFrom makes g an independent copy of another game, reusing g's memory.
func (g *Game) CopyFrom(from *Game) {
	g.s.CopyFrom(&from.s)
	g.names, g.silent, g.events = from.names, from.silent, g.events[:0]
	g.forgetEverything()
}

// Clone returns an independent copy.
func (g *Game) Clone() *Game {
	clone := new(Game)
	clone.CopyFrom(g)
	return clone
}

// Sample makes dst a world that the seat cannot tell from this one: the cards
// that it does not know are dealt again, and future shuffles differ. Refs to
// what it does know mean the same in both. A sample records no events.
func (g *Game) Sample(seat play.Seat, seed uint64, dst *Game) { g.Guess(seat, seed, nil, dst) }

// Guess is Sample with a hunch about the hands. Each unknown card there is drawn from its owner's unknown cards in
// proportion to the odds that the hunch gives it, which count as no less than a millionth and no more than a million.
func (g *Game) Guess(seat play.Seat, seed uint64, hunch func(owner play.Seat, c *card.Card) float64, dst *Game) {
	dst.CopyFrom(g)
	dst.silent = true
	dst.dealer.Redeal(&dst.s, seat, seed, hunch)
}

// Verify checks the engine's invariants, and returns an error only for a bug.
func (g *Game) Verify() error {
	if g.auditor == nil {
		g.auditor = new(state.Auditor)
	}
	if err := g.auditor.Verify(&g.s); err != nil || g.s.Task == state.Over {
		return err
	}
	if err := g.Check(*g.leastAnswer()); err != nil {
		return fmt.Errorf("%v has no legal answer: %w", g.s.Asked.Question, err)
	}
	return g.verifyPlays()
}

// noQuestion is what is asked between decisions. Only when the game is over does a client see it.
const noQuestion = play.GameOver

// run plays on until a player must decide or the game is over.
func (g *Game) run() {
	s := &g.s
	for s.Task != state.Over {
		g.forgetDecision()
		if s.Asked.Question == noQuestion {
			g.advance()
			continue
		}
		s.Settle()
		if s.AnyPlayer(ir.SeesTop) || s.AnyPlayer(ir.ShowsTop) || s.AnyPlayer(ir.ShowsHand) {
			g.showByRule()
		}
		if s.Reins.Held != 0 {
			s.ShowHolder()
		}
		if s.Asked.Question == play.Priority || !g.hasOneAnswer() {
			return
		}
		only := g.leastAnswer()
		g.check(only)
		g.commit(only)
	}
	g.forgetDecision()
	s.Settle()
}

// advance does the next thing: a batch of events, an instruction or the task.
func (g *Game) advance() {
	if !g.isOnlyAsking() {
		g.responsesKnown = 0
	}
	switch {
	case g.hasBatch():
		if !g.startRun() && g.prepareBatch(true) {
			g.commitBatch()
		}
	case len(g.s.Frames) > 0:
		g.step()
	case len(g.s.Events) > 0:
		g.seal()
	default:
		g.doTask()
	}
}

// isOnlyAsking reports whether the next thing to do is a question that changes nothing.
func (g *Game) isOnlyAsking() bool {
	s := &g.s
	return len(s.Events)+len(s.Frames)+len(s.Waiting) == 0 && !s.Dirty &&
		(s.Task == state.GivePriority && s.Checked && s.Step != play.Cleanup || s.Task == state.DeclareAttackers)
}

func (g *Game) doTask() {
	switch g.s.Task {
	case state.TakeMulligans:
		g.takeMulligans()
	case state.GivePriority:
		g.givePriority()
	case state.Untap:
		g.untap()
	case state.BeginUpkeep:
		g.beginStep(play.Upkeep)
	case state.DeclareAttackers:
		g.askForAttackers()
	case state.DeclareBlockers:
		g.askForBlockers()
	case state.OrderBlockers:
		g.askForBlockerOrder()
	case state.AssignDamage:
		g.assignCombatDamage()
	case state.CleanUp:
		g.cleanUp()
	case state.Over:
	}
}

func (g *Game) ask(q play.Question, seat play.Seat) { g.askAbout(q, seat, 0) }

func (g *Game) askAbout(q play.Question, seat play.Seat, about play.Ref) {
	g.s.Asked = state.Asked{Question: q, Seat: seat, About: about}
}

// commit carries out an answer that check has just passed, and whose menu and payment it left ready.
func (g *Game) commit(a *play.Answer) {
	asked := g.s.Asked
	g.s.Asked = state.Asked{Seat: play.NoSeat}
	if asked.Question != play.Attackers || len(a.Pairs) > 0 {
		g.responsesKnown = 0
	}
	switch {
	case g.hasBatch():
		g.answerEvent(asked, a)
	case len(g.s.Frames) > 0:
		g.answerFrame(asked, a)
	default:
		g.answerTask(asked, a)
	}
	g.s.TouchIfSensed()
}

func (g *Game) answerTask(asked state.Asked, a *play.Answer) {
	switch g.s.Task {
	case state.TakeMulligans:
		g.answerMulligan(asked, a)
	case state.GivePriority:
		g.answerPriority(asked, a)
	case state.Untap:
		g.keepTapped(asked.Seat, a.Picks)
	case state.DeclareAttackers:
		if asked.Question == play.Attackers {
			g.declareAttackers(asked.Seat, a.Pairs)
		} else {
			g.draft(asked.About.Seat(), a.Picks)
		}
	case state.DeclareBlockers:
		g.declareBlockers(asked.About.Seat(), a.Pairs)
	case state.OrderBlockers:
		g.orderBlockers(asked.About, a.Picks)
	case state.AssignDamage:
		g.answerAssignment(asked, a)
	case state.CleanUp:
		g.discardToLimit(asked.Seat, a.Picks)
	case state.BeginUpkeep, state.Over:
	}
}
