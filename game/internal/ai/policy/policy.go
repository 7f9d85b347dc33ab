// Package policy is the player that does not search. It tries each plausible
// answer on a copy of the game, lets the stack and any combat under way play
// out, and keeps the answer whose board scores best. The engine thereby does
// the reading of cards, and the same code serves every card.
//
// Start at Decide; priority.go chooses plays, and trial.go tries them.
package policy

import (
	"math/rand/v2"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/combat"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	// deepest is the depth of trials within trials at which questions are answered on sight.
	deepest = 2
	// loopingAbilities is how many abilities in one turn mean that the game is going round in circles.
	loopingAbilities = 400
	// effortLimit is the effort after which a decision tries each play only one way, and half that after which
	// it tries no more. Trials within trials get less.
	effortLimit = 12_000
	// thriftyLimit takes its place where many games must be played. It saves a third of their time, and loses few.
	thriftyLimit = 160
)

// Policy answers decisions. It keeps buffers, and is for one goroutine at a time.
type Policy struct {
	// Note, if set, is told of each answer that is weighed, and its score. The answer's buffers are reused.
	Note func(answer play.Answer, score worth.Points)

	// Overlook, if set, is told likewise of plays that are not weighed: other lands, and abilities that seem to do nothing.
	Overlook func(answer play.Answer)

	// Curious has it try every kind of play for Note, at a moment when it would choose only among some.
	Curious bool

	// Patient has it try a spell after combat too, which is worth its time only in the real game.
	Patient bool

	prices    *worth.Appraiser
	beginner  bool
	depth     int
	allowance int     // the effort that a decision should take
	deeper    *Policy // answers the questions that come up in this one's trials
	dice      rand.PCG
	steps     int // decisions played in trials, as a measure of effort

	deadline time.Time // zero unless a person is waiting
	began    int       // the effort before this decision

	game     *rules.Game
	decision play.Decision
	here     board.Board // the game as it is
	combat   combat.Planner
	answer   play.Answer
	form     play.Form
	needs    needs

	trials
	planning
	picking
	choosing
}

// New returns a policy that plays as well as it can by the given weights.
func New(weights worth.Weights) *Policy { return newPolicy(worth.NewAppraiser(weights), 0) }

// NewHasty returns a policy that tries fewer answers, and no play as the first of two.
func NewHasty(weights worth.Weights) *Policy { return newPolicy(worth.NewAppraiser(weights), 1) }

// NewThrifty returns a policy that cuts short the few decisions that would take most of a game's time.
func NewThrifty(weights worth.Weights) *Policy {
	p := New(weights)
	p.allowance, p.deeper.allowance = thriftyLimit, thriftyLimit
	return p
}

func newPolicy(prices *worth.Appraiser, depth int) *Policy {
	p := &Policy{prices: prices, depth: depth, allowance: effortLimit >> (3 * depth)}
	p.here.Appraiser, p.there.Appraiser = prices, prices
	if depth < deepest {
		p.deeper = newPolicy(prices, depth+1)
	}
	return p
}

// Effort is how much work the policy has ever done, in about the time that one decision takes the engine.
func (p *Policy) Effort() int {
	const fightsPerStep = 16
	effort := p.steps + p.combat.Fights()/fightsPerStep
	if p.deeper != nil {
		effort += p.deeper.Effort()
	}
	return effort
}

// spent reports whether this decision has taken some multiple of the effort that it should.
func (p *Policy) spent(times int) bool {
	return p.Effort()-p.began > times*p.allowance || p.Late()
}

// SetDeadline has the policy try nothing more after a time. The zero time lifts that.
func (p *Policy) SetDeadline(deadline time.Time) {
	for ; p != nil; p = p.deeper {
		p.deadline = deadline
	}
}

// Late reports whether the deadline has passed.
func (p *Policy) Late() bool { return !p.deadline.IsZero() && time.Now().After(p.deadline) }

// swamped reports whether so many abilities are about that to try each one's answers would take too long.
func (p *Policy) swamped() bool {
	const towering = 12
	return p.game.StackSize() > towering || p.game.AbilitiesUsed() > loopingAbilities/4
}

// Decide answers the pending decision of a game, which it leaves as it is. It reads
// no card that the deciding seat does not know, but its trials draw from the
// libraries, so give it a sample. The answer is valid until the next call.
func (p *Policy) Decide(g *rules.Game, seed uint64) play.Answer {
	p.game, p.decision = g, g.Decision()
	p.answer.Reset()
	p.dice.Seed(seed, seed)
	p.began, p.lastLand, p.keepsMana = p.Effort(), play.Play{}, false
	if Sabotages(g) {
		p.sabotage()
		return p.answer
	}
	if p.decision.Question.Shape() == play.OnePlay {
		p.choosePlay()
		if p.answer.Play.Action == play.Pass && g.Turn().Step == play.Main2 {
			p.answer.Play = p.lastLand
		}
		if p.answer.Play.Action == play.Pass && p.depth == 0 && g.PlanarDie() != 0 && p.window().budgeted {
			p.rollPlanarDie()
		}
		if p.answer.Play.Action != play.Pass || p.decision.Question == play.CastFree {
			g.Mend(&p.answer)
		}
		return p.answer
	}
	if g.Next(p.answer, &p.form) == nil && !p.nothingToDeclare() {
		p.survey()
		p.answerQuestion()
	}
	g.Mend(&p.answer)
	return p.answer
}

// KeepsMana reports whether the last answer was a pass that saves mana for another player's turn.
func (p *Policy) KeepsMana() bool { return p.keepsMana }

// UsefulOpponents are the opponents who were of more use in the game than out of it, when the policy last had
// answers to weigh.
func (p *Policy) UsefulOpponents() play.Seats { return p.here.UsefulOpponents() }

func (p *Policy) survey() {
	p.here.Survey(p.game, p.decision.Seat)
	p.steps += readingCost(p.game)
}

// readingCost is about the effort of summing a game up, which sorts its creatures.
func readingCost(g *rules.Game) int {
	n := len(g.Battlefield())
	return n/4 + n*n/512
}

func (p *Policy) nothingToDeclare() bool {
	return p.decision.Question.Shape() == play.Pairing && len(p.form.Slots[0].Options) == 0
}

func (p *Policy) answerQuestion() {
	switch p.decision.Question {
	case play.Attackers, play.Blockers:
		if p.controllerOf(p.form.Slots[0].Options[0]) == p.decision.Seat {
			p.declare()
		} else {
			p.directBlockers()
		}
	case play.AssignDamage:
		p.assignDamage()
	case play.Mulligan:
		p.answer.Yes = p.wantsMulligan()
		p.note(p.answer, 1)
		p.note(play.Answer{Yes: !p.answer.Yes}, 0)
	case play.May, play.Pay, play.AssignUnblocked:
		p.chooseYesOrNo()
	case play.ToCommandZone:
		p.answer.Yes = p.sendsHome()
	case play.Vote:
		p.vote()
	case play.ChooseRoom:
		p.chooseRoom()
	case play.OrderPrevention:
		p.pickInOrder(p.harmOf)
	case play.TakePile:
		p.takePile()
	case play.SplitPiles:
		p.splitPiles()
	case play.PutBack, play.Discard:
		p.giveUpCards(0)
		p.noteRunnersUp()
	case play.Search, play.TakeCards, play.OrderTop, play.OrderBottom:
		p.takeCards()
		p.noteRunnersUp()
	case play.ChooseObjects, play.ChooseReplacement, play.ChooseDefender, play.StayTapped:
		p.chooseObjects()
	case play.ChooseOption, play.ChooseMode:
		p.chooseWord()
	case play.ChooseNumber:
		p.chooseNumber()
	case play.Scry, play.Surveil:
		p.scry()
	case play.Targets, play.NewTargets, play.Sacrifice, play.AttachAny, play.ChooseBearer, play.ChooseOne, play.ChooseHost:
		p.choosePicks()
	case play.KeepLegend, play.OrderBlockers:
		p.pickInOrder(p.worthOf)
	case play.ChooseOpponent:
		p.pickInOrder(func(ref play.Ref) worth.Points { return -p.here.Threat[ref.Seat()] })
	case play.ByHand:
		p.answer.Word = play.Done
	case play.GameOver, play.Priority, play.CastFree: // not asked here
	case play.OrderTriggers:
		p.orderTriggers()
	}
}

func (p *Policy) declare() {
	p.combat.Note = nil
	if p.Note != nil {
		p.combat.Note = func(pairs []play.Pair, score worth.Points) { p.Note(play.Answer{Pairs: pairs}, score) }
	}
	if p.decision.Question == play.Attackers {
		p.here.Earmarks = p.here.Earmark(p.game, 0)
		p.answer.Pairs = append(p.answer.Pairs, p.combat.Attack(&p.here)...)
	} else {
		p.answer.Pairs = append(p.answer.Pairs, p.combat.Block(&p.here)...)
	}
	p.combat.Note = nil
	if p.beginner {
		p.hesitate()
	}
}

func (p *Policy) note(answer play.Answer, score worth.Points) {
	if p.Note != nil {
		p.Note(answer, score)
	}
}

func (p *Policy) overlook(answer play.Answer) {
	if p.Overlook != nil {
		p.Overlook(answer)
	}
}

// copyAnswer makes dst the same answer as src, in its own buffers. The policy leaves mana to automatic payment.
func copyAnswer(dst, src *play.Answer) {
	dst.Reset()
	dst.Play, dst.Yes, dst.Word, dst.X = src.Play, src.Yes, src.Word, src.X
	dst.Picks = append(dst.Picks, src.Picks...)
	dst.Pairs = append(dst.Pairs, src.Pairs...)
}
