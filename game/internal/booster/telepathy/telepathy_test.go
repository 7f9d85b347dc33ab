package telepathy

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// dealt is a game just begun with hands of cards that are named by their costs, or "land".
func dealt(hands ...string) *Game {
	land := packs.Card{Card: &card.Card{Name: "land", Types: card.Lands}}
	g := &Game{Pile: []packs.Card{land}, Players: make([]Player, len(hands))}
	for seat, hand := range hands {
		for cost := range strings.FieldsSeq(hand) {
			c := land
			if cost != "land" {
				c.Card = card.Instant(cost, cost)
			}
			g.Players[seat].Hand = append(g.Players[seat].Hand, c)
		}
	}
	return g
}

func TestAHandIsSortedByGroupAndThenValue(t *testing.T) {
	got := fmt.Sprint(dealt("{G} {R} {2}{W} {5} {B} {U}{G} {W} land {U} {0}").Hand(0))
	if want := "[land {0} {5} {W} {2}{W} {U} {U}{G} {B} {R} {G}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheSequenceBreaksWhenACardHasNoPlaceLeft(t *testing.T) {
	for _, c := range []struct {
		hands  []string
		plays  []int
		missed string
	}{
		{[]string{"{1}{W}", "{W}{W}"}, []int{0, 1}, ""},
		{[]string{"{U}", "{W}{G} {R}"}, []int{0, 1, 1}, ""},
		{[]string{"{2}{G}", "{W}{G}"}, []int{0}, "{W}{G}"},
		{[]string{"{W}{G}", "{U}"}, []int{0, 1}, ""},
		{[]string{"{B}", "{U} {G}", "{3}{W} {4}"}, []int{0}, "{4}"},
		{[]string{"{0}", "land"}, []int{0}, "land"},
	} {
		g, missed := dealt(c.hands...), ""
		for _, seat := range c.plays {
			if err := g.Play(seat); err != nil {
				t.Fatalf("%v: %v", c.hands, err)
			}
		}
		if g.Broken {
			b := g.Breaks[0]
			if missed = b.Missed.Name; b.Holder != len(c.hands)-1 || g.Play(b.Holder) == nil {
				t.Errorf("%v: play went on after %+v", c.hands, b)
			}
		}
		if missed != c.missed {
			t.Errorf("%v: missed %q, want %q", c.hands, missed, c.missed)
		}
	}
}

func TestARestartDealsTheSameCardsEvenlyAndEachRemembersOnlyWhatTheySaw(t *testing.T) {
	g := New(1, 4)
	for !g.Broken {
		_ = g.Play(0)
	}
	before, saw := g.all(), slices.Concat(g.Pile, g.Players[0].Hand, []packs.Card{g.Breaks[0].Missed})
	g.Restart()
	if !slices.Equal(g.Players[0].Seen, saw) || len(without(before, g.all())) > 0 || len(g.Pile) != 1 || g.Validate(4) != nil {
		t.Errorf("after the restart: %+v", g)
	}
	for _, p := range g.Players {
		if len(p.Hand) < 6 || len(p.Hand) > 8 {
			t.Errorf("a hand of %d", len(p.Hand))
		}
	}
}

func TestOneRestartIsAVictoryAndTwoAreNot(t *testing.T) {
	for restarts, want := range []bool{true, true, false} {
		if g := (Game{Pile: make([]packs.Card, Cards), Breaks: make([]Break, restarts)}); g.Won() != want {
			t.Errorf("%d restarts: want %v", restarts, want)
		}
	}
}

func TestTheAIWaitsLongerForALaterCardAndHoldsForOneItHasSeen(t *testing.T) {
	g := dealt("{3}{U}", "{W}")
	near, _ := patience(g.View(1), new(packs.Luck))
	if far, plays := patience(g.View(0), new(packs.Luck)); !plays || far < near+5 {
		t.Errorf("waits %v for blue and %v for white", far, near)
	}
	g.Players[0].Seen = slices.Clone(g.Players[1].Hand)
	if _, _, plays := g.Soonest([]int{0}); plays {
		t.Error("it would play past a card that it has seen")
	}
	_ = g.Play(1)
	if _, _, plays := g.Soonest([]int{0}); !plays {
		t.Error("it still waits for a card that has been played")
	}
}

func TestTheAIReadsNoHiddenCard(t *testing.T) {
	g, other := New(1, 3), New(1, 3)
	other.Players[1], other.Players[2] = Player{}, New(2, 3).Players[0]
	_, wait, _ := g.Soonest([]int{0})
	if _, otherWait, _ := other.Soonest([]int{0}); wait != otherWait || !reflect.DeepEqual(g.View(0), other.View(0)) {
		t.Error("the AI depends on other hands")
	}
}

func TestATeamOfAIUsuallyWins(t *testing.T) {
	const games = 30
	won := 0
	for seed := range games {
		o := Simulate(uint64(seed), MinPlayers+seed%3, true)
		if o.Err != nil {
			t.Fatal(o.Err)
		}
		if len(o.Winners) > 0 {
			won++
		}
	}
	if won < games*2/3 {
		t.Errorf("won %d of %d", won, games)
	}
}

func TestAnAIThatHasSeenEveryCardNeedsNoPatience(t *testing.T) {
	g := New(1, 3)
	for seat := range g.Players {
		g.Players[seat].Seen = g.all()
	}
	for !g.Over() {
		seat, wait, found := g.Soonest([]int{0, 1, 2})
		if !found || wait != reaction || g.Play(seat) != nil || g.Broken {
			t.Fatalf("after %v it waited %v", g.Pile, wait)
		}
	}
}

func TestDamagedGamesAreRefused(t *testing.T) {
	for name, damage := range map[string]func(*Game){
		"seats":    func(g *Game) { g.Players = nil },
		"no pile":  func(g *Game) { g.Players[0].Hand, g.Pile = append(g.Players[0].Hand, g.Pile...), nil },
		"broken":   func(g *Game) { g.Broken = true },
		"restart":  func(g *Game) { g.Breaks = []Break{{}} },
		"seen":     func(g *Game) { g.Players[0].Seen = []packs.Card{{}} },
		"nameless": func(g *Game) { g.Players[0].Hand[0] = packs.Card{} },
	} {
		g := New(1, 2)
		if damage(g); g.Validate(2) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
