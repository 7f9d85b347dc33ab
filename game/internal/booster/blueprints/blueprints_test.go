package blueprints

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// hand makes cards out of words such as "{1}{W}", "artifact+creature", "land" and "foil". A cost alone is a creature.
func hand(words string) (cards []packs.Card) {
	types := map[string]card.Types{
		"artifact": card.Artifacts, "enchantment": card.Enchantments, "land": card.Lands,
		"creature": card.Creatures, "instant": card.Instants, "sorcery": card.Sorceries,
	}
	for word := range strings.FieldsSeq(words) {
		c := packs.Card{Card: &card.Card{Name: word}, Foil: word == "foil"}
		for name := range strings.SplitSeq(word, "+") {
			c.Types |= types[name]
		}
		if c.Types == 0 {
			c.Types = card.Creatures
		}
		if cost, err := mana.Parse(word); err == nil {
			c.Cost, c.Colors = cost, cost.Colors()
		}
		cards = append(cards, c)
	}
	return cards
}

func TestEachCardFillsOnePart(t *testing.T) {
	for _, c := range []struct {
		location Location
		hand     string
		want     int
	}{
		{Mine, "artifact creature land instant sorcery", 5},
		{Mine, "artifact+creature artifact land instant sorcery", 5},
		{Mine, "artifact+creature land land instant sorcery", 4},
		{Mine, "artifact+creature artifact creature instant sorcery", 4},
		{Mine, "foil foil creature land instant", 5},
		{Mine, "artifact creature land instant sorcery enchantment", 5},
		{PowerPlant, "{W}{U} {U}{B} {B}{R} {R}{G} {W}", 5},
		{PowerPlant, "{W}{U}{B}{R}{G} {W} {W} land {3}", 2},
		{PowerPlant, "foil {W} {U} {B} {R}", 5},
		{PowerPlant, "foil {W} {U} {B} land", 4},
		{Tower, "land {W} {1}{W} {3} {2}{G}{G}", 5},
		{Tower, "land {0} {X}{R} {R} {2}", 3},
		{Tower, "foil land {1} {2} {3}", 5},
	} {
		cards := hand(c.hand)
		if got, parts := c.location.Progress(cards), c.location.Parts(cards); got != c.want || len(parts) != c.want {
			t.Errorf("%s has %d of the %s (%v), want %d", c.hand, got, c.location, parts, c.want)
		}
	}
}

func TestPartsSayWhatEachCardCountsAs(t *testing.T) {
	got := Mine.Parts(hand("foil artifact+creature artifact"))
	slices.SortFunc(got, func(a, b Part) int { return a.Card - b.Card })
	if want := []Part{{0, "wild"}, {1, "creature"}, {2, "artifact"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheMatchingAgreesWithTryingEverything(t *testing.T) {
	var most func(l Location, cards []packs.Card, used roles) int
	most = func(l Location, cards []packs.Card, used roles) int {
		if len(cards) == 0 {
			return 0
		}
		best := most(l, cards[1:], used)
		for left := l.roles(cards[0]) &^ used; left != 0; left &= left - 1 {
			best = max(best, 1+most(l, cards[1:], used|left&-left))
		}
		return best
	}
	luck := packs.Luck(1)
	for range 2000 {
		cards := make([]packs.Card, HandSize)
		for i := range cards {
			some, others := mana.Colors(luck.IntN(32)), mana.Colors(luck.IntN(32))
			cards[i] = packs.Card{Card: &card.Card{Colors: some & others}, Foil: luck.IntN(12) == 0}
		}
		if got, want := PowerPlant.Progress(cards), most(PowerPlant, cards, 0); got != want {
			t.Fatalf("matched %d of %+v, want %d", got, cards, want)
		}
	}
}

func TestAPoolIsWinnableOnlyIfEveryoneCanHoldEachLocation(t *testing.T) {
	const one = "artifact land instant sorcery {W} {1}{U} {2}{B} {3}{R} {4}{G} "
	for pool, want := range map[string]bool{
		one + one: true,
		one + strings.Replace(one, "{4}{G}", "{4}{R}", 1):                       false, // a rival may hold the only green card
		one + strings.Replace(one, "sorcery", "land", 1):                        false,
		one + strings.Replace(one, "sorcery", "foil", 1):                        true,
		strings.Repeat("artifact land instant sorcery {W} {U} {B} {R} {G} ", 2): false,
	} {
		if winnable(hand(pool), 2) != want {
			t.Errorf("%s: want %v", pool, want)
		}
	}
}

func apply(t *testing.T, g *Game, moves ...Move) {
	t.Helper()
	for _, m := range moves {
		if err := g.Apply(m); err != nil {
			t.Fatalf("%+v: %v", m, err)
		}
	}
}

func TestBuildingFollowsADiscardAndTakesTheWholeHand(t *testing.T) {
	both := hand("{W} {1}{U} {2}{B} {3}{R} {4}{G}")
	start := func() *Game {
		g := &Game{Players: []Player{{Hand: slices.Clone(both)}, {}}, Deck: hand("land land"), Step: Drawing}
		for _, early := range []Move{{Action: Build, Location: Tower}, {Action: TakeDiscard}, {Action: Discard}} {
			if g.Apply(early) == nil {
				t.Errorf("%+v was allowed", early)
			}
		}
		apply(t, g, Move{Action: DrawFromDeck}, Move{Action: Discard, Card: 5})
		return g
	}
	g := start()
	if ready := g.Players[0].Ready(); !slices.Equal(ready, []Location{PowerPlant, Tower}) || g.Apply(Move{Action: Build, Location: Mine}) == nil {
		t.Fatalf("ready for %v", ready)
	}
	apply(t, g, Move{Action: Build, Location: Tower})
	if p := g.Players[0]; !reflect.DeepEqual(p.Built, []Building{{Tower, both}}) || len(p.Hand) != 5 || len(g.Deck) != 2 || g.Active != 1 {
		t.Errorf("after building from a deck that ran out: %+v", g)
	}
	g = start()
	if apply(t, g, Move{Action: Decline}); !slices.Equal(g.Players[0].Hand, both) || g.Active != 1 {
		t.Errorf("after declining: %+v", g)
	}
}

func TestTheAIFinishesGamesAndReadsNoHiddenCard(t *testing.T) {
	for players := MinPlayers; players <= MaxPlayers; players++ {
		g := New(uint64(players), players)
		for !g.Over() && g.Turns < mostTurns {
			other := *g
			other.Luck, other.Deck, other.Players = 0, nil, make([]Player, players)
			other.Players[g.Active] = g.Players[g.Active]
			if !reflect.DeepEqual(other.View(), g.View()) {
				t.Fatal("the view depends on hidden cards")
			}
			apply(t, g, Choose(g.View()))
			if err := g.Validate(players); err != nil {
				t.Fatal(err)
			}
		}
		if built := g.Players[g.Active].Built; len(built) != 3 {
			t.Errorf("%d players: the winner built %v", players, built)
		}
	}
}

func TestTheAITakesOnlyADiscardThatHelps(t *testing.T) {
	v := View{Player: Player{Hand: hand("{W} {U} {B} {R} {R}")}, Step: Drawing}
	for top, want := range map[string]Action{"{G}": TakeDiscard, "foil": TakeDiscard, "{1}{W}": DrawFromDeck} {
		if v.Discard = hand(top)[0]; Choose(v).Action != want {
			t.Errorf("with %s on offer it chose %v", top, Choose(v))
		}
	}
}

func TestDamagedGamesAreRefused(t *testing.T) {
	for name, damage := range map[string]func(*Game){
		"seats":    func(g *Game) { g.Players = g.Players[:1] },
		"turn":     func(g *Game) { g.Active = 2 },
		"step":     func(g *Game) { g.Step = "" },
		"won":      func(g *Game) { g.Step = finished },
		"hand":     func(g *Game) { g.Step = Discarding },
		"lost":     func(g *Game) { g.Deck = g.Deck[1:] },
		"nameless": func(g *Game) { g.Deck[0] = packs.Card{} },
		"building": func(g *Game) { g.Players[0].Built = []Building{{Location: Mine}} },
	} {
		g := New(1, 2)
		if damage(g); g.Validate(2) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
