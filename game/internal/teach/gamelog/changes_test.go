package gamelog

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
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

func TestTheMonarchIsToldOnlyWhenItChanges(t *testing.T) {
	monarchy := pool.Compile(&card.Printed{Name: "The Monarch", Faces: []card.PrintedFace{{TypeLine: "Sorcery"}}})
	initiative := &card.Card{Name: "the initiative"}
	narrator := Narrator{Names: []string{"Ann", "Ben"}}
	for i, step := range []struct {
		title *card.Card
		seat  play.Seat
		told  int
	}{{monarchy, 0, 1}, {monarchy, 0, 0}, {initiative, 1, 1}, {initiative, 1, 1}, {monarchy, 1, 1}, {monarchy, 0, 1}} {
		lines := narrator.Tell([]play.Event{{Kind: play.Designated, Seat: step.seat, Card: step.title}})
		if len(lines) != step.told || len(lines) > 0 && lines[0].Event != i {
			t.Errorf("event %d is told as %+v", i, lines)
		}
	}
}

func TestAPlayerWhoIsCalledAfterACardIsNotNamedBeforeIt(t *testing.T) {
	legend, namesake := &card.Card{Name: "Ann, Queen of Newts"}, &card.Card{Name: "Ann Arbor Newt"}
	leaves := func(c *card.Card, seat play.Seat, to card.Zone) play.Event {
		return play.Event{Kind: play.Moved, Seat: seat, Card: c, From: card.Battlefield, To: to, Cause: play.ByDamage}
	}
	for want, event := range map[string]play.Event{
		"Ann, Queen of Newts dies.":                     leaves(legend, 0, card.Graveyard),
		"Ann, Queen of Newts goes to the command zone.": leaves(legend, 0, card.Command),
		"Ann, Queen of Newts untaps.":                   {Kind: play.Untapped, Card: legend},
		"Ben's Ann, Queen of Newts dies.":               leaves(legend, 1, card.Graveyard),
		"Ann's Ann Arbor Newt dies.":                    leaves(namesake, 0, card.Graveyard),
	} {
		if lines := Tell([]play.Event{event}, []string{"Ann", "Ben"}); len(lines) != 1 || lines[0].Text != want {
			t.Errorf("got %+v, want %q", lines, want)
		}
	}
}

func TestAnEmptySentenceHasNoFirstLetterToChange(t *testing.T) {
	if got := Capital("") + Lowered("") + Lowered("Éowyn"); got != "éowyn" {
		t.Errorf("got %q", got)
	}
}
