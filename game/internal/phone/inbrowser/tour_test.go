package inbrowser

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/blueprintsscreen"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/telepathyscreen"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/translationscreen"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/weddingscreen"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/winchesterscreen"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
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
func staged(t *testing.T, yaml string, more ...play.Placement) *session.Session {
	path := filepath.Join(t.TempDir(), "position.yaml")
	check(t, os.WriteFile(path, []byte(yaml), 0o600))
	position, err := scenario.Position(path)
	check(t, err)
	position.Cards = append(position.Cards, more...)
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

	l.show(staged(t, `players:
  - {name: Ann, battlefield: [Hill Giant, Hypnotic Specter]}
  - {name: Ben, battlefield: [Plains], hand: [Mending Hands]}
  - {name: Cy}`))
	ann.press("All attack")
	ann.awaitElement(ready + " .player.target")
	ann.shoot("attackers-held")
	ann.press("Ben")
	ann.press("Attack with")
	ben.press("Mending Hands")
	ben.press("Cast")
	ben.press("Ben")
	ben.await("the shield", func() bool { return strings.Contains(ben.text("#prompt"), "shield stop") })
	ben.shoot("order-prevention")
	l.env.Phones.Rest()
	cy.awaitElement(".notice")
	cy.picture("closed")
}

func TestScreenshotsOfVariants(t *testing.T) {
	if *shots == "" {
		t.Skip("this needs -shots")
	}
	l := newLaptop(t)
	l.show(staged(t, `variant: commander
players:
  - {name: Ann, battlefield: [6 Mountain], hand: [Lightning Bolt, Mountain], command: [{card: "Nogi, Draco-Zealot", casts: 1}]}
  - {name: Ben, battlefield: [3 Island], command: [{card: "Maeve, Insidious Singer"}]}
  - {name: Cy, battlefield: [2 Forest]}`))
	ann := l.scanAll()[0]
	ann.shoot("commander")
	ann.press("Nogi, Draco-Zealot")
	ann.press("Cast")
	ann.press("Lightning Bolt")
	ann.press("Cast")
	ann.press("Nogi, Draco-Zealot")
	ann.await("the question", func() bool { return strings.Contains(ann.text("#prompt"), "command zone") })
	ann.shoot("to-command-zone")
	ann.open(1)
	ann.shoot("commander-table")

	for _, variant := range []play.Variant{play.Planechase, play.Archenemy} {
		table := named(t, "human:red,human:blue,human:green")
		table.Variant = variant
		table, err := table.WithCommandZone(hometest.Corpus(t))
		check(t, err)
		game, err := session.New(table)
		check(t, err)
		l.show(game)
		for l.Settle(); game.Referee().Turn().Step != play.Main1 || game.Status().Seat != 0; l.Settle() {
			var plainest play.Answer
			game.Referee().Mend(&plainest)
			check(t, game.Submit(game.Status().Seat, game.Decision(), plainest))
		}
		ann.await("the new game", func() bool { return strings.Contains(ann.text(".status"), "turn 1") || ann.has(".strip") })
		ann.shoot(variant.String())
	}
}

func TestScreenshotsOfPlayingByHand(t *testing.T) {
	if *shots == "" {
		t.Skip("this needs -shots")
	}
	invented := func(name, typeLine, text string) *card.Card {
		face := card.PrintedFace{Name: name, ManaCost: "{0}", TypeLine: typeLine, Text: text}
		return pool.Compile(&card.Printed{Name: name, Layout: "normal", Faces: []card.PrintedFace{face}})
	}
	l := newLaptop(t)
	l.show(staged(t, `players:
  - {name: Ann, battlefield: [Grizzly Bears, Llanowar Elves], graveyard: [Blaze]}
  - {name: Ben, battlefield: [Hill Giant, Serra Angel]}
  - {name: Cy}`,
		play.Placement{Ref: 1000, Zone: card.Hand, Card: invented("Forked Spark", "Sorcery",
			"Forked Spark deals 3 damage divided as you choose among one, two, or three targets.")},
		play.Placement{Ref: 1001, Zone: card.Hand, Card: invented("Family Tree", "Artifact",
			"As this artifact enters, choose a creature type.")},
		play.Placement{Ref: 1002, Card: invented("Oddment", "Enchantment",
			"Whenever the moon wobbles, destroy a wobbly creature, draw two cards, create a token and gain 3 life.")},
	))
	ann := l.scanAll()[0]
	steps := func(name string, labels ...string) {
		for _, label := range labels {
			ann.press(label)
		}
		ann.shoot(name)
	}
	steps("divided", "Forked Spark", "Cast", "Hill Giant", "Serra Angel")
	steps("word-search", "Cancel", "Family Tree", "Cast")
	ann.touch("input", 0)
	ann.do(chromedp.KeyEvent("drag"))
	ann.awaitElement(`.primary[data-control$="Dragon"]`)
	steps("word-found")
	steps("by-hand-menu", "Choose Dragon", "Oddment")
	steps("by-hand", "Do by hand")
	steps("by-hand-tools", "All tools")
	steps("by-hand-picks", "Destroy")
	steps("by-hand-number", "Cancel", "Draw", "Me")
}

func TestScreenshotsOfBoosterGames(t *testing.T) {
	if *shots == "" {
		t.Skip("this needs -shots")
	}
	l := newLaptop(t)
	check(t, l.env.Phones.Open(""))
	var phones []tab
	for _, g := range []boosternight.Game{
		weddingscreen.Game, blueprintsscreen.Game, translationscreen.Game, telepathyscreen.Game, winchesterscreen.Game,
	} {
		p := boostertest.Begin[struct{}](t, g, 2, 2)
		p.Env.Phones, l.Driver = l.env.Phones, p.Driver
		if l.Settle(); phones == nil {
			phones = l.scanAll()
		}
		asked := func() (found tab) {
			phones[0].await("a question", func() bool {
				time.Sleep(200 * time.Millisecond)
				i := slices.IndexFunc(phones, func(tb tab) bool { return tb.has(ready + ".asked") })
				found = phones[max(i, 0)]
				return i >= 0
			})
			return found
		}
		asked().shoot(g.Key)
		if g.Key == "telepathy" {
			continue // once started, it does not wait
		}
		asked().touchAndWait("#prompt .button:last-child", 0)
		for g.Key == "winchester" && !p.Shows("Start the match") {
			p.Press('1', '2', '3', '4')
			p.Settle()
		}
		asked().shoot(g.Key + "-next")
	}
}

func TestScreenshotsOfASideboard(t *testing.T) {
	if *shots == "" {
		t.Skip("this needs -shots")
	}
	l, corpus, table := newLaptop(t), hometest.Corpus(t), named(t, "human:red,human:blue")
	var lessons []*card.Card
	for _, name := range []string{"Environmental Sciences", "Mascot Exhibition", "Pest Summoning", "Start from Scratch"} {
		lessons = append(lessons, corpus.Find(name))
	}
	face := card.PrintedFace{Name: "Study", ManaCost: "{0}", TypeLine: "Instant", Text: "Learn."}
	study := pool.Compile(&card.Printed{Name: face.Name, Layout: "normal", Faces: []card.PrintedFace{face}})
	table.Chairs[0] = table.Chairs[0].With(decks.New("School", slices.Repeat([]*card.Card{study}, 20), lessons))
	game, err := session.New(table)
	check(t, err)
	l.show(game)
	phones := l.scanAll()
	for range phones {
		l.Settle()
		phones[game.Status().Seat].press("Keep")
	}
	ann := phones[0]
	for l.Settle(); game.Status().Seat != 0; l.Settle() {
		check(t, game.Submit(game.Status().Seat, game.Decision(), play.Answer{}))
	}
	ann.press("Study")
	ann.press("Cast")
	for l.Settle(); game.Referee().Decision().Question == play.Priority; l.Settle() {
		check(t, game.Submit(game.Referee().Decision().Seat, game.Decision(), play.Answer{}))
	}
	ann.press("No")
	ann.press("Pest Summoning")
	ann.shoot("sideboard")
	ann.touchAndWait(".lens", 1)
	ann.shoot("sideboard-read")
}
