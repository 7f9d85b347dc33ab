package save_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestAGameOfEachVariantResumesFromItsFile(t *testing.T) {
	t.Run("commander", func(t *testing.T) { resumes(t, variantTable(setup.VariantOptions{Variant: play.Commander})) })
	t.Run("with imported cards", func(t *testing.T) {
		imported := hometest.Corpus(t)
		for _, options := range []setup.VariantOptions{
			{Variant: play.Planechase}, {Variant: play.Planechase, OwnPlanes: true},
			{Variant: play.Archenemy, Archenemy: 1}, {Variant: play.Archenemy, FreeForAll: true},
		} {
			table, err := variantTable(options).WithCommandZone(imported)
			if err != nil {
				t.Fatal(err)
			}
			resumes(t, table)
		}
	})
}

func variantTable(options setup.VariantOptions) setup.Table {
	chairs := []setup.Chair{{Who: setup.Random, Deck: "red"}, {Who: setup.Random, Deck: "green"}, {Who: setup.Random, Deck: "black"}}
	return setup.Table{Chairs: chairs, VariantOptions: options, Seed: 3}.Named()
}

// resumes plays a game, and compares it every so often with what its file restores.
func resumes(t *testing.T, table setup.Table) {
	t.Helper()
	record, engine, err := save.Deal(table, nil)
	if err != nil {
		t.Fatal(err)
	}
	player := ai.New(ai.Random, ai.Options{})
	for n := 1; engine.Decision().Question != play.GameOver; n++ {
		if err := record.Apply(engine, save.Move{Answer: player.Decide(t.Context(), engine, uint64(n))}); err != nil {
			t.Fatal(err)
		}
		if n%400 != 0 {
			continue
		}
		read := throughFile(t, &record)
		restored, reached, err := read.Restore(n)
		if err != nil || reached != n {
			t.Fatalf("%+v: restored %d of %d moves: %v", table.VariantOptions, reached, n, err)
		}
		if !reflect.DeepEqual(restored.Commanders(nil), engine.Commanders(nil)) || !slices.Equal(restored.Command(), engine.Command()) ||
			restored.Side(0) != engine.Side(0) {
			t.Fatalf("%+v: the command zone differs after %d moves", table.VariantOptions, n)
		}
	}
	if len(record.Moves) < 400 {
		t.Errorf("%+v: the game ended before it was first saved", table.VariantOptions)
	}
}

func throughFile(t *testing.T, record *save.Game) save.Game {
	t.Helper()
	path := t.TempDir() + "/game" + save.Extension
	if err := record.WriteFile(path, record.Summary().Saved); err != nil {
		t.Fatal(err)
	}
	read, err := save.ReadFile(path, save.Read)
	if err != nil {
		t.Fatal(err)
	}
	return read
}
