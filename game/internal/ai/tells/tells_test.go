package tells_test

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/tells"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// hunchAbout is what the first player makes of the second on the eleventh turn. The second has two cards in hand.
func hunchAbout(t *testing.T, battlefield string) (*rules.Game, tells.Hunch) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "position.yaml")
	text := "players:\n  - {name: A}\n  - {name: B, filler: 0, hand: [2 Forest], battlefield: [" + battlefield + "],\n" +
		"     library: [12 Forest, 8 Llanowar Elves, 8 Overrun]}\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	position, err := scenario.Position(path)
	if err != nil {
		t.Fatal(err)
	}
	position.Turn = 11
	g, err := rules.FromPosition(pool.Catalog(), position)
	if err != nil {
		t.Fatal(err)
	}
	return g, tells.NewReader().Hunch(g, 0)
}

func TestWhatAPlayerHasLeftUndoneShowsWhatTheyLack(t *testing.T) {
	for _, c := range []struct{ why, battlefield, unlikely, likely string }{
		{"they have missed lands", "2 Forest", "Forest", "Overrun"},
		{"they have left mana unused", "5 Forest", "Llanowar Elves", "Forest"},
	} {
		_, hunch := hunchAbout(t, c.battlefield)
		if less, more := hunch.Odds(1, pool.Find(c.unlikely)), hunch.Odds(1, pool.Find(c.likely)); 5*less > more {
			t.Errorf("%s, yet the odds are %.2f for %s and %.2f for %s", c.why, less, c.unlikely, more, c.likely)
		}
	}
}

func TestAHunchIsTheSameWhateverIsReallyHeld(t *testing.T) {
	g, want := hunchAbout(t, "3 Forest")
	var redealt rules.Game
	for seed := range uint64(10) {
		g.Sample(0, seed, &redealt)
		if got := tells.NewReader().Hunch(&redealt, play.Seat(0)); !maps.Equal(got[1], want[1]) {
			t.Fatalf("got %v, want %v", got[1], want[1])
		}
	}
}

func TestTrainingFindsTheMarkOfCardsThatAreKept(t *testing.T) {
	const best = 0.69 // the logarithm of two, since it halves the field
	hand := tells.Hand{Suspects: []tells.Suspect{
		{Marks: []odds.Mark{1}, Copies: 4, Held: 1},
		{Marks: []odds.Mark{2}, Copies: 4},
	}}
	hands := make([]tells.Hand, 3000)
	for i := range hands {
		hands[i] = hand
	}
	network := tells.Train(hands, 1, rand.New(rand.NewPCG(1, 2)), func(*tells.Network) {})
	if insight := network.Insight(hands[:1]); insight < 0.9*best || insight > 1.01*best {
		t.Errorf("the insight is %.2f, where %.2f is to be had", insight, best)
	}
}
