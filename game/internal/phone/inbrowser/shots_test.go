package inbrowser

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var (
	shots     = flag.String("shots", "", "a folder for a screenshot of each kind of question that random games come to")
	shotGames = flag.Int("games", 400, "to look for them in")
)

// randomGame has three people with lands enough, and hands and libraries of cards at random.
func randomGame(t *testing.T, seed uint64, draw func(*rand.Rand) *card.Card) *session.Session {
	luck, table := rand.New(rand.NewPCG(seed, 0)), setup.Table{}
	position := play.Position{Step: play.Main1, Random: seed, Options: play.Options{OrderedBlockers: seed%4 == 0}}
	for seat, name := range []string{"Ann", "Ben", "Cy"} {
		chair := setup.Default().Chairs[0]
		chair.Name, chair.Deck = name, []string{"white", "blue", "red"}[seat]
		table.Chairs = append(table.Chairs, chair)
		position.Players = append(position.Players, play.PlayerPosition{Name: name, Life: 20})
		place := func(c *card.Card, zone card.Zone) {
			ref := play.Ref(play.FirstID) + play.Ref(len(position.Cards))
			position.Cards = append(position.Cards, play.Placement{Ref: ref, Card: c, Owner: play.Seat(seat), Zone: zone})
		}
		for _, land := range slices.Repeat([]string{"Plains", "Island", "Swamp", "Mountain", "Forest"}, 2) {
			place(pool.Find(land), card.Battlefield)
		}
		for i := range 24 {
			place(draw(luck), []card.Zone{card.Hand, card.Library, card.Library}[i%3])
		}
	}
	game, err := session.FromPosition(table, position)
	check(t, err)
	game.SetPhones(play.Everyone)
	return game
}

// shoot takes a screenshot each way round.
func (tb tab) shoot(name string) {
	tb.turn(640, 360)
	tb.capture("wide-" + name)
	tb.turn(360, 640)
	tb.capture(name)
}

func (tb tab) capture(name string) {
	tb.awaitElement(ready)
	const loaded = `[...document.images].every((i) => i.complete || i.getBoundingClientRect().top > innerHeight)`
	tb.await("its pictures", func() bool { return evaluate[bool](tb, loaded) })
	tb.picture(name)
}

func (tb tab) picture(name string) {
	picture, err := chromedp.Run(tb.ctx, chromedp.CaptureScreenshot())
	check(tb.t, err)
	check(tb.t, os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o600))
	if evaluate[bool](tb, `[...document.querySelectorAll("main, footer")].some((e) => e.scrollWidth > e.clientWidth + 8)`) {
		tb.t.Errorf("%s is wider than the phone", name)
	}
}

func TestScreenshotsOfEachQuestion(t *testing.T) {
	if *shots == "" {
		t.Skip("this needs -shots")
	}
	l, corpus, builtIn := newLaptop(t), hometest.Corpus(t), pool.Cards()
	names, mind, taken := corpus.Names(), ai.New(ai.Random, ai.Options{}), map[string]bool{}
	draws := []func(*rand.Rand) *card.Card{
		func(luck *rand.Rand) *card.Card { return builtIn[luck.IntN(len(builtIn))] },
		func(luck *rand.Rand) *card.Card {
			for {
				if c := corpus.Find(names[luck.IntN(len(names))]); len(c.Gaps) == 0 && !c.Is(card.Lands) {
					return c
				}
			}
		},
	}
	var phones []tab
	for seed := range uint64(*shotGames) {
		game := randomGame(t, seed, draws[seed%2])
		for step := uint64(0); step < 400 && game.Status().Wait != session.Over; step++ {
			if check(t, game.Tick(time.Minute, settings.Default())); game.Status().Wait == session.Running {
				continue
			}
			d := game.Referee().Decision()
			name := d.Question.String()
			if _, err := os.Stat(filepath.Join(*shots, name+".png")); err != nil && !taken[name] && d.Question != play.GameOver {
				taken[name] = true
				l.show(game)
				if phones == nil {
					phones = l.scanAll()
				}
				tb := phones[d.Seat]
				l.Settle()
				time.Sleep(200 * time.Millisecond)
				tb.awaitElement(ready + ".asked")
				tb.shoot(name)
			}
			if d.Question != play.GameOver {
				check(t, game.Submit(d.Seat, game.Decision(), mind.Decide(t.Context(), game.Referee(), seed<<32|step)))
			}
		}
	}
}
