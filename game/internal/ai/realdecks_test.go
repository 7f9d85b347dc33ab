package ai_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// realDecks are an even spread of the corpus's decks, less their cards that are not automatic.
func realDecks(t *testing.T, n int) (some []decks.Deck) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(hometest.CorpusPath(t, "decks"), "*", "*.txt"))
	if err != nil || len(files) < n {
		t.Fatalf("found %d decks: %v", len(files), err)
	}
	reader := deckfile.Reader{Cards: hometest.Corpus(t)}
	for i := range n {
		list, err := reader.Open(files[i*len(files)/n])
		if err != nil {
			t.Fatal(err)
		}
		deck := list.Deck()
		deck.Key, deck.Cards = list.Name, slices.DeleteFunc(deck.Cards, func(c *card.Card) bool { return len(c.Gaps) > 0 })
		if len(deck.Cards) >= 40 {
			some = append(some, deck)
		}
	}
	return some
}

func realTable(t *testing.T, set []decks.Deck, player *ai.Player, seats, n int) arena.Game {
	t.Helper()
	game := tableOf(set, player, seats, n)
	var cards []*card.Card
	for _, seat := range game.Setup.Players {
		cards = append(cards, seat.Deck...)
	}
	var err error
	if game.Setup.Catalog, err = pool.CatalogFor(cards); err != nil {
		t.Fatal(err)
	}
	return game
}

func TestRealDecks(t *testing.T) {
	set := realDecks(t, 100)
	easy, normal := ai.New(ai.Easy, quickly), ai.New(ai.Normal, quickly)

	t.Run("normal beats easy", func(t *testing.T) {
		wins, games := 0, 2*len(set)
		for n := range games {
			game, seat := realTable(t, set, easy, 2, n/2), play.Seat(n%2)
			if game.Players[seat] = normal; finish(t, game).Winner == seat {
				wins++
			}
		}
		if wins*100 < 60*games {
			t.Errorf("it won %d of %d games", wins, games)
		}
	})
	t.Run("hard finishes its games", func(t *testing.T) {
		for n := 0; n < len(set); n += 25 {
			finish(t, realTable(t, set, ai.New(ai.Hard, quickly), 2, n))
		}
	})
	t.Run("answers and hints are legal and fair in the odd corners of random play", func(t *testing.T) {
		other := ai.New(ai.Normal, quickly)
		var redealt rules.Game
		for n := range set {
			game := realTable(t, set, ai.New(ai.Random, quickly), 2+n%2, n)
			game.Watch = func(g *rules.Game) {
				d := g.Decision()
				if d.Question == play.GameOver || d.Question == play.Priority && g.StackSize() == 0 {
					return
				}
				answer, _ := normal.Advise(t.Context(), g, 1)
				if err := g.Check(answer); err != nil {
					t.Fatalf("game %d, %v: %v", n, d.Question, err)
				}
				g.Sample(d.Seat, 2, &redealt)
				expectSame(t, g, other.Decide(t.Context(), &redealt, 1), normal.Decide(t.Context(), g, 1))
			}
			finish(t, game)
		}
	})
}
