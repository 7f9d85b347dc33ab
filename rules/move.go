package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// move is one proposed zone change. Moves are committed in batches, so that
// what happens together is seen together by triggers.
type move struct {
	ref      play.Ref
	to       card.Zone
	cause    play.Cause
	tapped   bool
	under    play.Ref // the player who will control it, if not its owner
	host     play.Ref // what it enters attached to
	jailer   play.Ref // the permanent that exiles it until it leaves
	counters int32    // the +1/+1 ones that it enters with
	permit   play.Permit
	face     program.CardID // the Adventure that it is cast as
}

// propose adds a move to the batch, unless its object has already gone.
func (g *Game) propose(m move) {
	if m.cause == play.ByCreating || g.s.Find(m.ref) != nil {
		g.moves = append(g.moves, m)
	}
}

func (g *Game) moveAll(refs []play.Ref, to card.Zone, cause play.Cause) {
	for _, ref := range refs {
		g.propose(move{ref: ref, to: to, cause: cause})
	}
	g.commitMoves()
}

func (g *Game) movePicks(picks []play.Pick, to card.Zone, cause play.Cause) {
	g.moveAll(g.refsOf(picks), to, cause)
}

func (g *Game) moveOne(m move) {
	g.propose(m)
	g.commitMoves()
}

// refsOf lists what was picked, in a buffer that the next call reuses.
func (g *Game) refsOf(picks []play.Pick) []play.Ref {
	g.others = g.others[:0]
	for _, pick := range picks {
		g.others = append(g.others, pick.Ref)
	}
	return g.others
}

func (g *Game) commitMoves() {
	var left, freed bool
	for i := range g.moves {
		o := g.s.At(g.moves[i].ref)
		left, freed = left || o.Zone == card.Battlefield, freed || o.Is(state.Banishing)
		g.lookBack(o, &g.moves[i])
	}
	for i := range g.moves {
		g.relocate(&g.moves[i])
	}
	if left {
		g.s.Sweep()
	}
	contested := g.s.Contested && len(g.moves) > 0
	if contested {
		g.settleControl()
	}
	for i := range g.moves {
		if m := &g.moves[i]; m.to == card.Battlefield {
			g.announceArrival(m)
		}
	}
	g.moves = g.moves[:0]
	if freed {
		g.proposeReturnsFromExile()
	}
	if contested {
		g.proposeOrphans()
	}
	if len(g.moves) > 0 {
		g.commitMoves()
	}
}

func (g *Game) announceArrival(m *move) {
	o := g.s.At(m.ref)
	g.raise(card.Enters, o.Ref, o.Controller, 0)
	if m.counters > 0 || o.Marks > 0 {
		g.announceCounters(o.Controller, o.Ref) // 122.6
	}
}

// lookBack notes an object as it is before any of its batch has moved: for last
// known information, and for abilities that trigger on dying (603.10a).
func (g *Game) lookBack(o *state.Object, m *move) {
	if o.Zone != card.Battlefield && o.Zone != card.Stack {
		return
	}
	if o.Zone == card.Battlefield {
		g.s.Settle()
		if m.to == card.Graveyard && o.Obeys(card.ExiledIfItDies) {
			m.to = card.Exiled
		} else if m.to == card.Graveyard && o.IsCreature() {
			g.raise(card.Dies, o.Ref, o.Controller, 0)
		}
	}
	g.s.Departed = append(g.s.Departed, *o)
}

// relocate makes one move, and updates it to name the new object.
func (g *Game) relocate(m *move) {
	s := &g.s
	o := s.At(m.ref)
	from, seat := o.Zone, o.Controller
	g.means[seat].known &^= 1 << from
	if m.to == card.Graveyard && o.Is(state.ExileAfter) {
		m.to = card.Exiled
	}
	if from == card.Hand && !m.to.Hidden() {
		s.BlurTwins(o)
	}
	// Tokens and copies cease to exist at once rather than at the next check
	// (704.5d, 704.5e): nothing can find them in between.
	if from != card.Gone && (s.Def(o).Def.Token || o.Is(state.Copy)) {
		s.Relocate(o, card.Gone)
	} else {
		s.Relocate(o, m.to)
		o.ExiledBy, o.Permit = m.jailer, m.permit
	}
	if m.under != 0 {
		o.Controller, o.EnteredUnder, seat = m.under.Seat(), m.under.Seat(), m.under.Seat()
	}
	if m.face != 0 {
		o.Card = m.face
		s.Reprint(o)
	}
	if m.to == card.Battlefield {
		g.enter(o, m)
	}
	m.ref = o.Ref
	g.addToMeans(o)
	g.tell(play.Event{Kind: play.Moved, Seat: seat, Object: o.Ref, From: from, To: m.to, Cause: m.cause, SeenBy: o.KnownTo})
	if m.counters > 0 {
		g.putCounters(o.Controller, o, card.PlusOne, int(m.counters))
	}
}

func (g *Game) enter(o *state.Object, m *move) {
	s, def := &g.s, g.s.Def(o)
	o.Flags, o.Timestamp, o.AttachedTo, o.Marks = state.NewlyArrived, s.Tick(), m.host, int32(def.Def.Loyalty)
	if m.tapped || def.Def.EntersTapped {
		o.Flags |= state.Tapped
	}
	s.Contested = s.Contested || def.Usurps
}

// proposeReturnsFromExile frees what was exiled until a permanent left, without using the stack (610.3).
func (g *Game) proposeReturnsFromExile() {
	for seat := range g.s.Alive.All {
		for _, ref := range g.s.Zones[seat].Exile {
			if jailer := g.s.At(ref).ExiledBy; jailer != 0 && g.s.Permanent(jailer) == nil {
				g.propose(move{ref: ref, to: card.Battlefield})
			}
		}
	}
}
