package wedding

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// cards makes an instant of each cost, an artifact of each colourless one, and lands. A star marks a foil.
func cards(words string) (made []packs.Card) {
	for word := range strings.FieldsSeq(words) {
		cost, foil := strings.CutSuffix(word, "*")
		c := &card.Card{Name: cost, Types: card.Lands}
		if cost != "land" {
			if c = card.Instant(cost, cost); c.Colors == 0 {
				c.Types = card.Artifacts
			}
		}
		made = append(made, packs.Card{Card: c, Foil: foil})
	}
	return made
}

var theme = cards("{1}{W}{U}")[0]

func TestEachCardIsScoredOnItsMerits(t *testing.T) {
	for hand, want := range map[string][]int{
		"{W} {U}{G} {2}{R} {2}{W} {R}": {1, 1, 1, 1, -1},
		"{2} {3} {3}* {R}* {W}*":       {1, 2, 2, 1, 2},
		"land land land":               {1, -1, -1},
		"land* land":                   {1, 1},
		"land*":                        {2},
	} {
		var got []int
		bill, total := Itemise(theme, cards(hand)), 0
		for i, item := range bill {
			got, total = append(got, item.Points()), total+want[i]
		}
		if !slices.Equal(got, want) || bill.Total() != total {
			t.Errorf("%s scores %v, in all %d; want %v", hand, got, bill.Total(), want)
		}
	}
}

func TestTakingADiscardTakesAllAboveItAndCostsOne(t *testing.T) {
	pile := cards("{W} {U} {B} {R}")
	g := &Game{Players: make([]Player, 2), Discards: slices.Clone(pile)}
	for i, m := range []Move{{Discard, 0}, {TakeDiscards, 4}, {TakeDiscards, 1}, {DrawFromDeck, 0}, {Discard, 3}, {Discard, 1}} {
		if err := g.Apply(m); (err == nil) != (i == 2 || i == 5) {
			t.Fatalf("move %d: %v", i, err)
		}
	}
	if !slices.Equal(g.Players[0].Hand, []packs.Card{pile[1], pile[3]}) || !slices.Equal(g.Discards, []packs.Card{pile[0], pile[2]}) || g.Active() != 1 {
		t.Errorf("%+v", g)
	}
}

func TestTiesAreShared(t *testing.T) {
	g := &Game{Players: []Player{{theme, cards("{R}")}, {theme, cards("{R} {G}")}, {theme, cards("{W} {G} {B}")}}}
	if got := g.Winners(); !slices.Equal(got, []int{0, 2}) {
		t.Errorf("winners %v", got)
	}
}

func TestEveryoneHasAThemeAndFourTurnsAndTheAIReadsNoHiddenCard(t *testing.T) {
	for players := MinPlayers; players <= MaxPlayers; players++ {
		g, taken := New(uint64(players), players), make([]int, players)
		if len(g.Discards) != 1 || len(g.Deck) != 10*players-1 {
			t.Fatalf("dealt %+v", g)
		}
		for !g.Over() {
			seat, other := g.Active(), *g
			other.Deck, other.Players = nil, make([]Player, players)
			if other.Players[seat] = g.Players[seat]; !reflect.DeepEqual(other.View(), g.View()) {
				t.Fatal("the view depends on hidden cards")
			}
			if g.TurnsLeft(seat) != Rounds-taken[seat] {
				t.Fatalf("%d turns left after %d", g.TurnsLeft(seat), taken[seat])
			}
			if g.Discarding {
				taken[seat]++
			}
			if refused, invalid := g.Apply(Choose(g.View())), g.Validate(players); refused != nil || invalid != nil {
				t.Fatal(refused, invalid)
			}
		}
		if !slices.Equal(taken, slices.Repeat([]int{4}, players)) || g.Apply(Move{}) == nil {
			t.Errorf("turns taken: %v", taken)
		}
	}
}

func TestTheAIDigsOnlyAsDeepAsPays(t *testing.T) {
	for pile, want := range map[string]Move{
		"{R} {G} {W} {3} {B}": {TakeDiscards, 2},
		"{W} {R} {G} {B}":     {DrawFromDeck, 0},
	} {
		if got := Choose(View{Player: Player{theme, cards("{W} {U} {W} {U}")}, Discards: cards(pile)}); got != want {
			t.Errorf("from %s it chose %v, want %v", pile, got, want)
		}
	}
}

func TestDamagedGamesAreRefused(t *testing.T) {
	for name, damage := range map[string]func(*Game){
		"seats":    func(g *Game) { g.Players = nil },
		"first":    func(g *Game) { g.First = -1 },
		"turns":    func(g *Game) { g.Turns = 9 },
		"theme":    func(g *Game) { g.Players[1].Theme = cards("land")[0] },
		"no deck":  func(g *Game) { g.Deck, g.Discards = g.Discards, g.Deck },
		"nameless": func(g *Game) { g.Deck[0] = packs.Card{} },
	} {
		g := New(1, 2)
		if damage(g); g.Validate(2) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
