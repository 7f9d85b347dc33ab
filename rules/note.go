package rules

import (
	"fmt"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// askToNote asks for something that an object is to remember (607.2d).
func (g *Game) askToNote(do *ir.Note) {
	if do.Choice == ir.AnObject {
		g.noteObject(do)
	} else if seat := g.players(do.Who).From(0); do.Own && seat != play.NoSeat {
		g.note(seat, do, &play.Answer{Picks: []play.Pick{{Ref: seat.Ref()}}})
	} else if state.ChoiceKey(do.Choice) == ir.APlayer {
		g.askOrSkip(play.ChooseObjects, g.players(do.Who))
	} else {
		g.askOrSkip(play.ChooseOption, g.players(do.Who))
	}
}

var (
	basicLandTypes = []play.Word{"Plains", "Island", "Swamp", "Mountain", "Forest"}
	cardTypes      = []play.Word{"artifact", "enchantment", "land", "creature", "instant", "sorcery", "planeswalker", "kindred"}
	creatureTypes  = sync.OnceValue(func() (words []play.Word) {
		for _, subtype := range ir.CreatureTypes() {
			words = append(words, play.Word(subtype.String()))
		}
		return words
	})
)

func (g *Game) wordsToNote(do *ir.Note) (words []play.Word) {
	switch do.Choice {
	case ir.AColor:
		for color := range (mana.AnyColor &^ do.Except).All {
			words = append(words, play.Word(color.String()))
		}
	case ir.ACreatureType:
		if do.Barred == 0 {
			return creatureTypes()
		}
		return slices.DeleteFunc(slices.Clone(creatureTypes()), func(word play.Word) bool { return string(word) == do.Barred.String() })
	case ir.ABasicLandType:
		return basicLandTypes
	case ir.ACardType:
		for i, word := range cardTypes {
			if do.Types == 0 || do.Types&(1<<i) != 0 {
				words = append(words, word)
			}
		}
	case ir.ACardName:
		return g.s.Catalog.CardNames
	case ir.ANonlandCardName:
		return g.s.Catalog.NonlandNames
	case ir.APlayer, ir.AnOpposingPlayer, ir.AnObject:
	}
	return words
}

func (g *Game) note(seat play.Seat, do *ir.Note, a *play.Answer) {
	s := &g.s
	source, value := s.Frame().Item.Source, 0
	event := play.Event{Kind: play.Chose, Seat: seat, Object: source, Word: a.Word}
	switch do.Choice {
	case ir.AColor:
		for color := range mana.AnyColor.All {
			if play.Word(color.String()) == a.Word {
				value = int(color.Set())
			}
		}
	case ir.ACreatureType, ir.ABasicLandType:
		value = int(ir.SubtypeNamed(string(a.Word)))
	case ir.ACardType:
		value = 1 << slices.Index(cardTypes, a.Word)
	case ir.ACardName, ir.ANonlandCardName:
		value = max(slices.Index(s.Catalog.Names, a.Word), 0)
	case ir.APlayer, ir.AnOpposingPlayer, ir.AnObject:
		event.Other = a.Picks[0].Ref
		value = int(event.Other)
	}
	s.SetMark(source, state.ChoiceMark, uint16(state.ChoiceKey(do.Choice)), value)
	s.Touch()
	g.tell(event)
	g.finishInstruction()
}

func (g *Game) noteObject(do *ir.Note) {
	from := &g.s.Frame().Item
	if ref := g.s.Follow(from, g.s.One(from, do.Of)); ref == 0 {
		g.finishInstruction()
	} else if do.On != nil {
		for _, bearer := range g.acting(do.On) {
			g.s.SetMark(bearer, state.ChoiceMark, uint16(ir.AnObject), int(ref))
		}
		g.finishInstruction()
	} else {
		g.note(from.Controller, do, &play.Answer{Picks: []play.Pick{{Ref: ref}}})
	}
}

// notesOn lists in words what is recorded about an object or a player, counters aside.
func (g *Game) notesOn(ref play.Ref) (notes []string) {
	s := &g.s
	for _, m := range s.Marks {
		switch tag := ir.Tag(m.Key); {
		case m.On != ref:
		case m.Kind == state.ChoiceMark:
			notes = append(notes, "chosen: "+g.choiceInWords(ir.Choice(m.Key), int(m.A)))
		case m.Kind == state.TagMark && tag >= ir.Kicker && m.A > 1:
			notes = append(notes, fmt.Sprintf("%v ×%d", tag, m.A))
		case m.Kind == state.TagMark && tag >= ir.Kicker:
			notes = append(notes, tag.String())
		}
	}
	return notes
}

func (g *Game) choiceInWords(key ir.Choice, value int) string {
	switch key { //nolint:exhaustive // these are all the keys
	case ir.AColor:
		return mana.Colors(value).First().String()
	case ir.ACreatureType:
		return ir.Subtype(value).String()
	case ir.ACardType:
		return card.Types(value).Names()[0]
	case ir.ACardName:
		return string(g.s.Catalog.Names[value])
	default:
		return g.nameOf(play.Ref(value))
	}
}
