package sim_test

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var (
	variantGames = flag.Int("variant-games", 6, "how many four-seat games of each variant to play")
	variantFrom  = flag.Int("variant-from", 0, "the number of the first of those games")
	variantLevel = flag.String("variant-level", "random", "the level of AI that plays them")
	unchecked    = flag.Bool("unchecked", false, "leave the invariants untested, to time the games")
)

func TestFourSeatGamesOfRealDecksFinishInEachVariant(t *testing.T) {
	imported := hometest.Corpus(t)
	for _, c := range []struct {
		name, decks string
		options     setup.VariantOptions
	}{
		{"commander", "commander", setup.VariantOptions{Variant: play.Commander}},
		{"shared planes", "planechase", setup.VariantOptions{Variant: play.Planechase}},
		{"own planes", "duel", setup.VariantOptions{Variant: play.Planechase, OwnPlanes: true}},
		{"team", "archenemy", setup.VariantOptions{Variant: play.Archenemy, Archenemy: 2}},
		{"free-for-all", "duel", setup.VariantOptions{Variant: play.Archenemy, FreeForAll: true}},
	} {
		t.Run(c.name, func(t *testing.T) {
			decks := corpusDecks{imported: imported, chairs: map[string]setup.Chair{}}
			decks.files, _ = filepath.Glob(filepath.Join(hometest.CorpusPath(t, "decks"), c.decks+"*", "*.txt"))
			var turns int
			var spent time.Duration
			for n := *variantFrom; n < *variantFrom+*variantGames; n++ {
				game := decks.game(t, c.options, uint64(n))
				began := time.Now()
				played := game.Play(t.Context())
				if played.Err != nil {
					t.Errorf("game %d, turn %d: %v", n, played.Turns, played.Err)
				}
				turns, spent = turns+played.Turns, spent+time.Since(began)
			}
			t.Logf("%d of %d decks; a game has %.1f turns and takes %v", len(decks.chairs), len(decks.files),
				float64(turns)/float64(*variantGames), spent/time.Duration(*variantGames))
		})
	}
}

// corpusDecks seats the decks of some files, with stand-ins.
type corpusDecks struct {
	imported *oraclefile.Cards
	files    []string
	chairs   map[string]setup.Chair
}

func (d *corpusDecks) chair(t *testing.T, file string) setup.Chair {
	t.Helper()
	if _, read := d.chairs[file]; !read {
		list, err := deckfile.Reader{Cards: d.imported}.Open(file)
		if err != nil {
			t.Fatal(err)
		}
		alone := setup.Table{Chairs: []setup.Chair{setup.Chair{Who: setup.Random}.With(list.Deck())}}
		d.chairs[file] = alone.WithStandIns(d.imported).Chairs[0]
	}
	return d.chairs[file]
}

func (d *corpusDecks) game(t *testing.T, options setup.VariantOptions, seed uint64) arena.Game {
	t.Helper()
	level, err := ai.ParseLevel(*variantLevel)
	if err != nil || len(d.files) == 0 {
		t.Fatalf("found %d decks: %v", len(d.files), err)
	}
	game, table := arena.Game{Check: !*unchecked}, setup.Table{VariantOptions: options, Seed: seed}
	var dealt [][]*card.Card
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(d.files))[:4] {
		chair := d.chair(t, d.files[i])
		table.Chairs, dealt = append(table.Chairs, chair), append(dealt, chair.Resolve().Cards)
		game.Players = append(game.Players, ai.New(level, ai.Options{Effort: 100, Workers: 1}))
	}
	if err := table.Validate(); err != nil {
		t.Fatal(err)
	}
	if table, err = table.WithCommandZone(d.imported); err != nil {
		t.Fatal(err)
	}
	game.Setup = table.Start(dealt)
	if game.Setup.Catalog, err = pool.CatalogFor(append(slices.Concat(dealt...), table.Command.Cards()...)); err != nil {
		t.Fatal(err)
	}
	return game
}
