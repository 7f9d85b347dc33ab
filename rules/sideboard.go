package rules

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// A sideboard's cards are outside the game, and so are not objects (400.11). Each is a mark on its player until it
// is brought in, and is chosen by name.

// noCard declines to bring one in.
const noCard play.Word = "no card"

func (g *Game) keepSideboard(seat play.Seat, player Player) error {
	s := &g.s
	for i, def := range player.Sideboard {
		id, fits := g.deckCard(def)
		if !fits {
			return fmt.Errorf("card %d of %s's sideboard is not a card in the catalog", i+1, player.Name)
		}
		s.SetMark(seat.Ref(), state.SideboardMark, uint16(id), s.Tallied(seat.Ref(), state.SideboardMark, uint16(id))+1)
	}
	return nil
}

// wishedFor lists the cards that the running ability's controller could bring in.
func (g *Game) wishedFor(do *ir.Wish) (cards []program.CardID) {
	s := &g.s
	from := &s.Frame().Item
	if s.Reins.Held.Has(from.Controller) { // whoever decides for them may not look (723.4)
		return nil
	}
	for _, m := range s.Marks {
		if m.Kind != state.SideboardMark || m.On != from.Controller.Ref() {
			continue
		}
		id := program.CardID(m.Key)
		outside := state.Object{
			Card: id, Now: s.Catalog.Cards[id].Printed, Zone: card.Gone, Owner: from.Controller, Controller: from.Controller,
		}
		if s.Test(from, do.Where, 0, &outside) {
			cards = append(cards, id)
		}
	}
	return cards
}

func (g *Game) wordsToWish(do *ir.Wish) (words []play.Word) {
	for _, id := range g.wishedFor(do) {
		words = append(words, play.Word(g.s.Catalog.Cards[id].Def.Name))
	}
	return append(words, noCard)
}

func (g *Game) answerWish(seat play.Seat, do *ir.Wish, word play.Word) {
	s := &g.s
	if word != noCard {
		id := g.wishedFor(do)[slices.Index(g.wordsToWish(do), word)]
		s.SetMark(seat.Ref(), state.SideboardMark, uint16(id), s.Tallied(seat.Ref(), state.SideboardMark, uint16(id))-1)
		ref := s.Create(id, seat)
		s.At(ref).KnownTo = play.Everyone
		e := g.moveOf(ref, card.Hand, play.ByEffect)
		g.moveNow(&e)
	}
	g.finishInstruction()
}
