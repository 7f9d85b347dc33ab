package inbrowser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// eager are the things that a player would touch, the most wanted first.
var eager = []string{
	".sheet .list .button:not(.off)",
	".sheet .close",
	"main .card.target .face",
	`main [data-key="Your creatures"] .card.playable .face:not(main:has([data-key$="attackers"]) *)`,
	`main [data-key="Your hand"] .card.playable .face`,
	"#prompt .primary:not(.off)",
	"#prompt .button:not(.off)",
}

// move makes one touch, if the game waits for this phone.
func (tb tab) move() {
	if !tb.has(ready + ".asked") {
		return
	}
	for _, selector := range eager {
		if tb.touchAndWait(selector, 0) {
			return
		}
	}
	tb.t.Fatalf("there is no way on from %q", tb.text("body"))
}

func TestThreePeoplePlayAWholeGameInChromium(t *testing.T) {
	const markup = "<i>Cy</i>"
	l := newLaptop(t)
	seats, err := setup.ParseSeats("human:white,human:green,human:red")
	check(t, err)
	seats.Seed, seats.Chairs[2].Name = 2, markup
	for i := range seats.Chairs {
		seats.Chairs[i].Help.Life = 3
	}
	game, err := session.New(seats)
	check(t, err)
	game.OfferStart()
	l.show(game)

	var phones []tab
	links := l.FindAll(uitest.OfKind(scene.KindLink))
	for i, size := range [][2]int64{{360, 640}, {640, 360}, {390, 844}} {
		phones = append(phones, l.scan(links[i].Label, size[0], size[1]))
		phones[i].awaitElement(ready)
	}
	if name := phones[2].text("header strong"); name != markup || phones[2].has("i") {
		t.Errorf("a name that looks like markup shows as %q", name)
	}
	l.Watch = func() {
		_, hand := l.Find(func(n *scene.Node) bool { return n.Kind == scene.KindCard && n.Zone == "hand" })
		if _, code := l.Find(uitest.OfKind(scene.KindLink)); hand || code || strings.HasPrefix(l.Scene().Prompt, "Pass to") {
			t.Fatalf("the laptop shows a hand, a code or a curtain: %s", l.Describe())
		}
	}

	mishaps := []func(tab){
		func(tb tab) { tb.do(chromedp.Reload()) },
		func(tb tab) {
			l.computer.DropConnections()
			tb.awaitElement(".notice")
		},
	}
	for game.Status().Wait != session.Over {
		for _, tb := range phones {
			if len(mishaps) > 0 && game.Referee().Turn().Number > 4-len(mishaps) && tb.has(ready+".asked") {
				before, decision := tb.text(".screen"), game.Decision()
				mishaps[0](tb)
				if tb.awaitElement(ready); tb.text(".screen") != before || game.Decision() != decision {
					t.Fatalf("the phone came back to %q, not to %q", tb.text(".screen"), before)
				}
				mishaps = mishaps[1:]
			}
			tb.move()
		}
		phones[0].await("a question", func() bool {
			return game.Status().Wait == session.Over || phones[game.Status().Seat].has(ready+".asked")
		})
	}

	winner, _ := game.Result()
	if t.Logf("%d turns", game.Referee().Turn().Number); winner == play.NoSeat || len(mishaps) > 0 {
		t.Fatalf("seat %d won, with %d mishaps to come", winner, len(mishaps))
	}
	for _, tb := range phones {
		tb.await("the result", func() bool { return tb.text("#prompt h1") == seats.Chairs[winner].Name+" wins" })
	}
}
