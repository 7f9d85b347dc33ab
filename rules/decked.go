package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has what planar decks and scheme decks have in common.

// turnUp turns up the top card of a player's deck, or of the shared one. It is nil if there is none.
func (g *Game) turnUp(seat play.Seat, cause play.Cause) *state.Object {
	s := &g.s
	top := slices.IndexFunc(s.Decked, func(c state.Decked) bool { return c.Owner == seat || c.Owner == play.NoSeat })
	if top < 0 || s.Room() == 0 {
		return nil
	}
	o := g.createInCommand(s.Decked[top].Card, seat)
	s.Decked = slices.Delete(s.Decked, top, top+1)
	g.tell(play.Event{Kind: play.Moved, Seat: seat, Object: o.Ref, From: card.Gone, To: card.Command, Cause: cause})
	return o
}

// turnDown puts a face-up card on the bottom of its deck, from where it will come back a new object (311.6).
func (g *Game) turnDown(o *state.Object, cause play.Cause) {
	s := &g.s
	decked := state.Decked{Card: o.Card, Owner: o.Owner, Known: true}
	if s.SharedPlanes {
		decked.Owner = play.NoSeat
	}
	s.Decked, s.Departed = append(s.Decked, decked), append(s.Departed, *o)
	g.tell(play.Event{Kind: play.Moved, Seat: o.Controller, Object: o.Ref, From: card.Command, To: card.Gone, Cause: cause})
	s.Relocate(o, card.Gone)
	s.Touch()
}

// faceUp finds an object in the command zone, whoever's it is, or returns nil.
func (g *Game) faceUp(wanted func(*state.Object) bool) *state.Object {
	for _, ref := range g.s.Command {
		if o := g.s.At(ref); wanted(o) {
			return o
		}
	}
	return nil
}

// proclaim triggers what waits for a player to do something that a tag names, perhaps to an object.
func (g *Game) proclaim(tag ir.Tag, seat play.Seat, object play.Ref) {
	g.beginBatch()
	g.raise(&state.Event{Kind: ir.Performs, Key: uint16(tag), Object: object, Player: seat, Amount: 1})
}
