package menu_test

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// withOwnDeck opens the set-up with some cards and sixty Plains in the first chair.
func withOwnDeck(t *testing.T, home string, cards ...*card.Card) *player {
	p := open(t, home)
	p.env.Decks = deckdir.Open(home)
	deck := decks.New("Mine", append(slices.Repeat([]*card.Card{pool.Find("Plains")}, 60), cards...), nil)
	p.env.Settings.Change(func(s *settings.Settings) { s.LastTable.Chairs[0] = s.LastTable.Chairs[0].With(deck) })
	p.click("New table")
	return p
}

func TestTheBoxsDecksStartCommanderAtOnce(t *testing.T) {
	p := open(t, t.TempDir())
	p.click("New table", "Commander")
	if !p.Shows("Imaryll") {
		t.Error("the chair does not name its commander")
	}
	if p.click("Start game"); len(p.started) != 1 || p.started[0].Variant != play.Commander {
		t.Errorf("started %+v", p.started)
	}
}

func TestADecksProblemsAreWaivedBeforeCommanderStarts(t *testing.T) {
	p := withOwnDeck(t, t.TempDir(), pool.Find("Danitha Capashen, Paragon"))
	if p.click("Commander", "Start game"); len(p.started) > 0 {
		t.Fatal("it started unasked")
	}
	if p.click("Play anyway"); len(p.started) != 1 {
		t.Error("it did not start")
	}
}

func TestADeckWithNoCommanderDoesNotStartButIsRemembered(t *testing.T) {
	home := t.TempDir()
	p := withOwnDeck(t, home)
	if p.click("Commander", "Start game"); len(p.started) > 0 || p.Scene().Prompt != "No commander" {
		t.Errorf("started %d, and asks %q", len(p.started), p.Scene().Prompt)
	}
	if kept := settings.Open(home); kept.Notice() != "" || kept.Get().LastTable.Variant != play.Commander {
		t.Errorf("the table was not kept: %q", kept.Notice())
	}
}

func TestTheArchenemyKeepsTheirChairAndNeedsAllCards(t *testing.T) {
	p, offered := withOwnDeck(t, t.TempDir()), false
	p.env.GetCards = func(back ui.Screen, _ func() ui.Screen) ui.Screen {
		offered = true
		return back
	}
	p.click("Add a seat", "variant/Archenemy", "chair/2/side", "chair/1/remove", "Start game")
	if table := p.env.Settings.Get().LastTable; table.Archenemy != 1 || !offered || len(p.started) > 0 {
		t.Errorf("the archenemy is in chair %d; cards offered: %v", table.Archenemy, offered)
	}
}
