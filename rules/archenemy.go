package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has the schemes of Archenemy (904). What a team shares is in state.Side and wherever that is asked.

// Side is a player and their teammates, with any who have lost. They take their turns, and win, together.
func (g *Game) Side(seat play.Seat) play.Seats { return g.s.Side(seat) }

// setScheme sets the top card of a player's scheme deck in motion, if they have one (701.32).
func (g *Game) setScheme(seat play.Seat) {
	if g.s.Options.Variant != play.Archenemy {
		return
	}
	if o := g.turnUp(seat, play.ByScheming); o != nil {
		g.proclaim(ir.SetInMotion, seat, o.Ref)
	}
}

func isOngoing(o *state.Object) bool { return o.Now.Supertypes&card.Ongoing != 0 }

// abandon turns an ongoing scheme face down, and reports whether the object is one (701.33).
func (g *Game) abandon(ref play.Ref) bool {
	o := g.s.Find(ref)
	if o == nil || !isOngoing(o) {
		return false
	}
	g.proclaim(ir.Abandoned, o.Owner, ref)
	g.turnDown(o, play.ByScheming)
	return true
}

// removeSpentScheme turns down one that is not ongoing, once no scheme's trigger is left (704.6e). It reports
// whether it has.
func (g *Game) removeSpentScheme() bool {
	s := &g.s
	o := g.faceUp(func(o *state.Object) bool { return o.IsScheme() && !isOngoing(o) })
	fromScheme := func(item state.Item) bool { return s.LastKnown(item.Source).IsScheme() }
	if o == nil || slices.ContainsFunc(s.Stack, fromScheme) || slices.ContainsFunc(s.Waiting, fromScheme) {
		return false
	}
	g.turnDown(o, play.ByScheming)
	return true
}
