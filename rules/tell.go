package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// tell records an event, filling in the definitions of the objects that it names.
func (g *Game) tell(e play.Event) {
	if g.silent {
		return
	}
	told := g.newEvent(e.Kind, e.Seat) // filled by fields, since a block copy of what was just written stalls the processor
	told.From, told.To, told.Cause, told.Step = e.From, e.To, e.Cause, e.Step
	told.Amount, told.Object, told.Other, told.Word = e.Amount, e.Object, e.Other, e.Word
	if e.SeenBy != 0 {
		told.SeenBy = e.SeenBy &^ nobodyElse
	}
	if e.Object|e.Other == 0 {
		told.Card, told.OtherCard = e.Card, e.OtherCard
		return
	}
	told.Card = g.definition(e.Object)
	if e.Other != 0 {
		told.OtherCard = g.definition(e.Other)
	}
}

// newEvent records an event that all may see, for its caller to fill in. Steps, moves and mana are most of a game's
// events, and are written in place.
func (g *Game) newEvent(kind play.EventKind, seat play.Seat) *play.Event {
	g.events = append(g.events, play.Event{})
	e := &g.events[len(g.events)-1]
	e.Kind, e.Seat, e.SeenBy = kind, seat, play.Everyone
	return e
}

func (g *Game) tellOfStep() {
	if !g.silent {
		g.newEvent(play.StepBegan, g.s.Active).Step = g.s.Step
	}
}

func (g *Game) tellOfMove(o *state.Object, seat play.Seat, move *state.Event) {
	if !g.silent {
		e := g.newEvent(play.Moved, seat)
		e.Object, e.Card, e.SeenBy = o.Ref, g.s.Def(o).Def, seenBy(o)&^nobodyElse
		e.From, e.To, e.Cause = move.From, move.To, move.Cause
	}
}

func (g *Game) tellOfMana(seat play.Seat, source play.Ref, amount int) {
	if !g.silent {
		e := g.newEvent(play.ManaAdded, seat)
		e.Object, e.Card, e.Amount = source, g.definition(source), amount
	}
}

// definition is the card behind an object that exists or once did, and nil for any other Ref.
func (g *Game) definition(ref play.Ref) *card.Card {
	if ref.IsAbility() || ref.ID() < play.FirstID {
		return nil
	}
	if o := g.s.At(ref); o.Ref == ref {
		return g.s.Def(o).Def
	}
	return g.s.Def(g.s.LastKnown(ref)).Def
}
