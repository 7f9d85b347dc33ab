package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Concede takes a player out of the game, whoever's decision it is (104.3a).
// The pending decision may be asked again, or of someone else.
func (g *Game) Concede(seat play.Seat) error {
	switch {
	case g.s.Task == state.Over:
		return g.explain(refusal{why: gameIsOver})
	case !g.s.Alive.Has(seat):
		return g.explain(refusal{why: notInTheGame})
	}
	g.events, g.responsesKnown = g.events[:0], 0
	g.s.Asked, g.s.Passed, g.s.Loop = state.Asked{Seat: play.NoSeat}, 0, state.Loop{}
	g.announceLoss(seat)
	g.leave(g.tellOfLoss(seat, play.ByConceding))
	g.reviewEffects()
	g.seal()
	g.run()
	return nil
}

func (g *Game) tellOfLoss(seat play.Seat, cause play.Cause) play.Seats {
	if g.s.Alive.Has(seat) {
		g.tell(play.Event{Kind: play.Lost, Seat: seat, Cause: cause})
	}
	return seat.Set()
}

// leave removes players and all that is theirs (800.4a). If that ends the game,
// the table is left as it stands.
func (g *Game) leave(leavers play.Seats) {
	s := &g.s
	s.Alive &^= leavers
	if s.Opponents(s.Alive.From(0)) == 0 {
		g.end(s.Alive.From(0), play.ByEffect)
		return
	}
	s.Active = s.Leader(s.Active)
	g.dropReins(leavers)
	if s.Options.Variant == play.Planechase && s.Task != state.TakeMulligans {
		g.handOnPlanes(leavers)
	}
	s.Decked = slices.DeleteFunc(s.Decked, func(c state.Decked) bool { return leavers.Has(c.Owner) })
	s.Settle()
	g.beginBatch()
	for _, ref := range s.Battlefield {
		if leavers.Has(s.At(ref).Owner) { // 603.6c
			e := g.moveOf(ref, card.Gone, play.ByEffect)
			g.raiseMove(&e, true)
		}
	}
	for i := range s.Objects {
		o := &s.Objects[i]
		if o.Zone == card.Gone || o.IsDesignation() || !leavers.Has(o.Owner) {
			continue
		}
		if o.Zone == card.Battlefield || o.Zone == card.Stack {
			s.Departed = append(s.Departed, *o)
		}
		s.Unstack(o.Ref)
		*o = state.Object{Ref: o.Ref, Card: o.Card, Now: s.Own(o).Printed, Zone: card.Gone, Owner: o.Owner, Controller: o.Owner, KnownTo: o.KnownTo}
	}
	for seat := range leavers.All {
		zones := &s.Zones[seat]
		*zones = state.Zones{Library: zones.Library[:0], Hand: zones.Hand[:0], Graveyard: zones.Graveyard[:0], Exile: zones.Exile[:0]}
	}
	s.Sweep()
	s.PhasedOut = slices.DeleteFunc(s.PhasedOut, func(ref play.Ref) bool { return s.At(ref).Zone == card.Gone })
	g.forgetEverything()
	s.Command = slices.DeleteFunc(s.Command, func(ref play.Ref) bool { return s.Find(ref) == nil })
	s.Touch()
	g.settleControl()
	g.proposeOrphans()
	for _, ref := range s.Command {
		if o := s.At(ref); leavers.Has(o.Owner) {
			g.designate(o.Card, s.Alive.From(s.Active)) // 725.4, 726.4
		}
	}

	orphaned := func(item state.Item) bool { return item.Ref.IsAbility() && leavers.Has(item.Controller) }
	s.Stack, s.Waiting = slices.DeleteFunc(s.Stack, orphaned), slices.DeleteFunc(s.Waiting, orphaned)
	for _, item := range s.Stack {
		if leavers.Has(item.Controller) {
			g.proposeMove(item.Ref, card.Exiled, play.ByEffect)
		}
	}
}

func (g *Game) end(winner play.Seat, cause play.Cause) {
	g.s.Task, g.s.Winner, g.s.Asked = state.Over, winner, state.Asked{Seat: play.NoSeat}
	g.s.Touch()
	g.s.Frames, g.s.Events = g.s.Frames[:0], g.s.Events[:0]
	g.tell(play.Event{Kind: play.GameEnded, Seat: winner, Cause: cause})
}
