package save_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func encode(t testing.TB, g save.Game) []byte {
	t.Helper()
	file, err := g.Encode(time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func read(t testing.TB, file []byte) save.Game {
	t.Helper()
	g, err := save.Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func restore(t testing.TB, g save.Game, moves int) *rules.Game {
	t.Helper()
	engine, reached, err := g.Restore(moves)
	if err != nil || reached != moves {
		t.Fatalf("restored %d of %d moves: %v", reached, moves, err)
	}
	return engine
}

// poolDecks writes a deck for each colour that holds one of each of its cards from beyond the box, so that every mechanic is saved.
func poolDecks(t *testing.T) (paths []string) {
	t.Helper()
	for color, land := range []string{"Plains", "Island", "Swamp", "Mountain", "Forest"} {
		list := "30 " + land + "\n"
		for _, c := range pool.Cards() {
			if !isInTheBox(c) && (c.Colors == 0 || c.Colors.Has(mana.Color(color))) {
				list += "1 " + c.Name + "\n"
			}
		}
		paths = append(paths, filepath.Join(t.TempDir(), land+".txt"))
		if err := os.WriteFile(paths[color], []byte(list), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

func isInTheBox(c *card.Card) bool {
	return slices.ContainsFunc(decks.Box(), func(d decks.Deck) bool { return slices.Contains(d.Cards, c) })
}

func anySeatWith(keys []string) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		who := rapid.SampledFrom([]string{"human", "random", "random", "easy"}).Draw(t, "who")
		return who + ":" + rapid.SampledFrom(keys).Draw(t, "deck")
	})
}

func TestAGameSavedAtAnyDecisionContinuesIdentically(t *testing.T) {
	anySeat := anySeatWith(append(poolDecks(t), "ring", "initiative", "white", "blue", "black", "red", "green"))
	rapid.Check(t, func(r *rapid.T) {
		seats := strings.Join(rapid.SliceOfN(anySeat, play.MinSeats, play.MaxSeats).Draw(r, "seats"), ",")
		seed := rapid.Uint64().Draw(r, "seed")
		whole := savetest.Play(t, seats, seed, savetest.ToTheEnd)
		moves := int((rapid.Uint64().Draw(r, "moves") ^ seed) * 0x9e3779b97f4a7c15 >> 32 % uint64(len(whole.Moves))) // rapid favours small numbers

		live := savetest.Play(t, seats, seed, 0)
		original := restore(t, live, 0)
		for _, m := range whole.Moves[:moves] {
			if err := live.Apply(original, m); err != nil {
				r.Fatal(err)
			}
		}
		loaded := read(t, encode(t, live))
		engine := restore(t, loaded, moves)
		for seat := range play.Seat(engine.Seats()) {
			if got, want := engine.View(seat), original.View(seat); !reflect.DeepEqual(got, want) {
				r.Fatalf("after %d moves seat %d sees\n%+v, want\n%+v", moves, seat, got, want)
			}
		}
		savetest.PlayOn(t, &loaded, engine, savetest.ToTheEnd)
		if !slices.Equal(loaded.Events, whole.Events) {
			r.Fatalf("saved after %d of %d moves, the game went another way", moves, len(whole.Moves))
		}
	})
}
