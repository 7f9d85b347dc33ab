package rules

import (
	"cmp"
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
	g.events = g.events[:0]
	g.s.Asked, g.s.Passed, g.s.Loop = state.Asked{Seat: play.NoSeat}, 0, state.Loop{}
	g.tell(play.Event{Kind: play.Lost, Seat: seat, Cause: play.ByConceding})
	g.leave(seat.Set())
	g.run()
	return nil
}

// leave removes players and all that is theirs (800.4a). If that ends the game,
// the table is left as it stands.
func (g *Game) leave(leavers play.Seats) {
	s := &g.s
	if s.Alive &^= leavers; s.Alive.Len() <= 1 {
		g.end(s.Alive.From(0), play.ByEffect)
		return
	}
	s.Settle()
	passedOn := g.designationOf(leavers)
	for i := range s.Objects {
		o := &s.Objects[i]
		if o.Zone == card.Gone || o == passedOn || !leavers.Has(o.Owner) {
			continue
		}
		if o.Zone == card.Battlefield || o.Zone == card.Stack {
			s.Departed = append(s.Departed, *o)
		}
		s.Unstack(o.Ref)
		*o = state.Object{Ref: o.Ref, Card: o.Card, Zone: card.Gone, Owner: o.Owner, Controller: o.Owner, KnownTo: o.KnownTo}
	}
	for seat := range leavers.All {
		zones := &s.Zones[seat]
		*zones = state.Zones{Library: zones.Library[:0], Hand: zones.Hand[:0], Graveyard: zones.Graveyard[:0], Exile: zones.Exile[:0]}
	}
	s.Sweep()
	s.Command = slices.DeleteFunc(s.Command, func(ref play.Ref) bool { return s.Find(ref) == nil })
	s.Touch()
	g.settleControl()
	g.proposeOrphans()
	if passedOn != nil {
		g.designate(passedOn.Card, s.Alive.From(s.Active)) // 726.4
	}

	orphaned := func(item state.Item) bool { return item.Ref.IsAbility() && leavers.Has(item.Controller) }
	s.Stack, s.Waiting = slices.DeleteFunc(s.Stack, orphaned), slices.DeleteFunc(s.Waiting, orphaned)
	for _, item := range s.Stack {
		if leavers.Has(item.Controller) {
			g.propose(move{ref: item.Ref, to: card.Exiled})
		}
	}
	g.proposeReturnsFromExile()
	g.commitMoves()
}

func (g *Game) designationOf(seats play.Seats) (held *state.Object) {
	for seat := range seats.All {
		held = cmp.Or(held, g.s.InCommand(seat, card.Designations))
	}
	return held
}

func (g *Game) end(winner play.Seat, cause play.Cause) {
	g.s.Task, g.s.Winner, g.s.Asked = state.Over, winner, state.Asked{Seat: play.NoSeat}
	g.tell(play.Event{Kind: play.GameEnded, Seat: winner, Cause: cause})
}
