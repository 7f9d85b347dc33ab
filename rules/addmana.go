package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file adds the mana that cannot be worked out beforehand as a yield, and so is added as its ability runs.

// addManaAsked adds mana as an ability resolves, once its player has made any choice. The frame's Lead counts the
// times that are done.
func (g *Game) addManaAsked(do *ir.AddMana) {
	s := &g.s
	frame, who := s.Frame(), g.players(cmp.Or(do.Who, ir.Selector(ir.You)))
	g.units = g.appendUnits(g.units[:0], &frame.Item, do)
	switch n := s.Limit(&frame.Item, do.Times); {
	case who == 0 || len(g.units) == 0 || frame.Lead > 0 && int(frame.Lead) >= n:
		g.finishAdding()
	case len(g.units) == 1 || n == 0:
		g.addUnits(who.From(0), do, g.units[0], n)
		g.finishAdding()
	default:
		g.ask(play.ChooseOption, who.From(0))
	}
}

func (g *Game) addUnits(seat play.Seat, do *ir.AddMana, unit mana.Pool, n int) {
	item := g.s.Frame().Item
	item.Controller = seat
	source := g.s.LastKnown(item.Source)
	if g.isTappingForMana() && n > 0 {
		g.s.Frame().Item.Event.Amount |= int32(program.TypesIn(unit))
		g.s.EachImposed(source.Controller.Ref(), ir.ManaMultiplied, source.Ref, source, func(_ *ir.Impose, by int) { n *= by })
	}
	g.addMana(seat, item.Source, times(unit, n))
	g.earmark(&item, do, times(unit, n), g.provenanceOf(source))
	if g.addsMore() && n > 0 {
		g.addMore(seat, source, program.TypesIn(unit))
	}
}

func (g *Game) wordsForMana(do *ir.AddMana) (words []play.Word) {
	g.units = g.appendUnits(g.units[:0], &g.s.Frame().Item, do)
	for _, unit := range g.units {
		if unit.Total() == 1 {
			words = append(words, play.Word(program.TypesIn(unit).First().String()))
		} else {
			words = append(words, play.Word(unit.String()))
		}
	}
	return words
}

func (g *Game) answerMana(seat play.Seat, do *ir.AddMana, word play.Word) {
	frame, n := g.s.Frame(), 1
	if !do.Mixed {
		n = g.s.Limit(&frame.Item, do.Times)
	}
	chosen := slices.Index(g.wordsForMana(do), word)
	g.addUnits(seat, do, g.units[chosen], n)
	frame.Lead += int32(n)
}

// isTappingForMana reports whether the running ability is one by which a permanent is tapped for mana (106.12).
func (g *Game) isTappingForMana() bool {
	a := g.s.Ability(&g.s.Frame().Item)
	return a.Mana != nil && a.Sort == program.IsActivated && a.Costs[0].Tap
}

// finishAdding sets off the mana abilities that waited for this tapping, unless its yield had their mana already.
// The frame's Event holds the types that were made, and names the source once they have been told of.
func (g *Game) finishAdding() {
	s, frame := &g.s, g.s.Frame()
	m, made := s.Ability(&frame.Item).Mana, &frame.Item.Event
	if s.ManaTriggers && g.isTappingForMana() && made.Amount != 0 && made.Object == 0 && (!m.Planned || frame.Next < m.Rest) {
		made.Object = frame.Item.Source
		for i := range s.Watchers {
			if item, triggers := g.manaTrigger(&s.Watchers[i], s.LastKnown(made.Object)); triggers {
				item.X = made.Amount
				g.trigger(item)
			}
		}
	}
	g.finishInstruction()
}
