package phone_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/scenario"
)

// press touches the button or the card with a label, once there is one.
func (tb tab) press(label string) {
	tb.t.Helper()
	selector := fmt.Sprintf(`:is(.sheet, %[1]s:not([inert])) :is([data-control^="button/%[2]s"]:enabled, .face[aria-label="%[2]s"])`, ready, label)
	tb.awaitElement(selector)
	tb.touchAndWait(selector, 0)
}

func (tb tab) open(tab int) { tb.touch("nav button", tab) }

func named(t *testing.T, seats string) setup.Table {
	table, err := setup.ParseSeats(seats)
	check(t, err)
	for i := range table.Chairs {
		table.Chairs[i].Name = []string{"Ann", "Ben", "Cy"}[i]
	}
	return table
}

// staged starts from a scenario's position, with people in its three seats.
func staged(t *testing.T, yaml string) *session.Session {
	path := filepath.Join(t.TempDir(), "position.yaml")
	check(t, os.WriteFile(path, []byte(yaml), 0o600))
	position, err := scenario.Position(path)
	check(t, err)
	game, err := session.FromPosition(named(t, "human:red,human:blue,human:green"), position)
	check(t, err)
	return game
}

func (l *laptop) scanAll() (phones []tab) {
	for _, p := range l.env.Phones.People() {
		phones = append(phones, l.scan(l.env.Phones.Link(p.Seat), 360, 640))
		phones[len(phones)-1].awaitElement(ready)
	}
	return phones
}

// TestScreenshotsOfATour has the pages that are no question of the engine's, or that random games seldom reach.
func TestScreenshotsOfATour(t *testing.T) {
	if *shots == "" {
		t.Skip("this needs -shots")
	}
	l := newLaptop(t)
	game, err := session.New(named(t, "human:red,human:blue,human:green"))
	check(t, err)
	game.OfferStart()
	l.show(game)
	phones := l.scanAll()
	first := phones[game.Status().Seat]
	first.shoot("who-starts")
	first.press("I go first")
	first.awaitElement(".card")
	first.shoot("mulligan")
	for range 2 {
		first.press("Mulligan")
		for l.Settle(); phones[game.Status().Seat] != first; l.Settle() {
			phones[game.Status().Seat].press("Keep")
		}
	}
	first.press("Keep")
	first.awaitElement(".card.target")
	first.touchAndWait(".card.target .face", 2)
	first.shoot("put-back")

	l.show(staged(t, `players:
  - {name: Ann, hand: [Blaze, Serra Angel, Valorous Stance, Mountain], graveyard: [Shock],
     battlefield: [Mountain, Mountain, Mountain, Plains, Chandra Nalaar, Shivan Dragon, Trusty Machete]}
  - {name: Ben, hand: [Counterspell, Island], battlefield: [Island, Island, Fog Bank, Serra Angel], exile: [Impulse]}
  - {name: Cy, hand: [Giant Growth], battlefield: [Forest, Grizzly Bears, Llanowar Elves]}`))
	ann, ben, cy := phones[0], phones[1], phones[2]
	for _, zoom := range [][2]string{{"Serra Angel", "refused"}, {"Chandra Nalaar", "ways"}} {
		ann.press(zoom[0])
		ann.shoot(zoom[1])
		ann.touchAndWait(".close", 0)
	}
	for i, name := range []string{"table", "log", "more"} {
		ann.open(i + 1)
		ann.shoot(name)
	}
	ann.open(0)
	ann.press("Blaze")
	ann.shoot("zoom")
	ann.press("Cast")
	ann.shoot("aiming")
	ann.press("Grizzly Bears")
	ann.shoot("x")
	ann.press("Cast")
	ann.shoot("waiting")
	ben.shoot("respond")
	cy.shoot("respond-later")
	second := l.scan(evaluate[string](cy, "location.href"), 360, 640)
	second.await("a refusal", func() bool { return second.text(".cover p") != "Finding the table…" })
	second.picture("second-phone")
	l.env.Phones.Rest()
	cy.picture("closed")
}
