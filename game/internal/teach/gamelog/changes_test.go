package gamelog

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestWhatCompiledCardsDoIsTold(t *testing.T) {
	newt, ben := &card.Card{Name: "Newt"}, play.Seat(1).Ref()
	tapped := play.Event{Kind: play.BecameTapped, Card: newt}
	poisoned := play.Event{Kind: play.CountersAdded, Object: ben, Amount: 2, Word: "poison"}
	leaves := func(to card.Zone, cause play.Cause) play.Event {
		return play.Event{Kind: play.Moved, Card: newt, From: card.Battlefield, To: to, Cause: cause}
	}
	for want, events := range map[string][]play.Event{
		"Ann's 2 × Newt become tapped.":                    {tapped, tapped},
		"Ann's card transforms into Newt.":                 {{Kind: play.Transformed, Card: newt}},
		"Ann chooses Elf for Newt.":                        {{Kind: play.Chose, Card: newt, Word: "Elf"}},
		"Ann chooses Ben for Newt.":                        {{Kind: play.Chose, Card: newt, Other: ben}},
		"Ann rolls a d20 for Newt, and gets 7.":            {{Kind: play.DieRolled, Card: newt, Word: "d20", Amount: 7}},
		"Ann flips a coin for Newt, and gets heads.":       {{Kind: play.DieRolled, Card: newt, Word: "heads"}},
		"It becomes night.":                                {{Kind: play.BecameDay, Word: "night"}},
		"Ann foretells a card.":                            {{Kind: play.SpecialAction, Word: "foretell"}},
		"Ann casts Newt with dash.":                        {{Kind: play.SpellCast, Card: newt, Word: "dash"}},
		"Ben gets 2 poison counters.":                      {poisoned},
		"Ann has ten poison counters, and loses.":          {{Kind: play.Lost, Cause: play.ByPoison}},
		"Ann loses the game.":                              {{Kind: play.Lost, Cause: play.ByEffect}},
		"Ann's Newt goes into their library.":              {leaves(card.Library, play.ByEffect)},
		"Ann's Newt is sacrificed after the last chapter.": {leaves(card.Graveyard, play.ByLastChapter)},
	} {
		if lines := Tell(events, []string{"Ann", "Ben"}); len(lines) != 1 || lines[0].Text != want {
			t.Errorf("got %+v, want %q", lines, want)
		}
	}
}

func TestNoChangeOfStateGoesUntold(t *testing.T) {
	for kind := play.BecameTapped; kind <= play.SpecialAction; kind++ {
		if len(Tell([]play.Event{{Kind: kind, Card: &card.Card{Name: "Newt"}}}, []string{"Ann"})) != 1 {
			t.Errorf("%v is not told", kind)
		}
	}
}
