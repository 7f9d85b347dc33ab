package save_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func invented(name, cost, typeLine, text string) *card.Card {
	face := card.PrintedFace{Name: name, ManaCost: cost, TypeLine: typeLine, Text: text}
	if strings.Contains(typeLine, "Creature") {
		face.Power, face.Toughness = "3", "2"
	}
	return pool.Compile(&card.Printed{Name: name, Layout: "normal", Faces: []card.PrintedFace{face}})
}

func playOut(t *testing.T, seed uint64, lists ...[]*card.Card) save.Game {
	t.Helper()
	table := setup.Table{Seed: seed}
	for _, cards := range lists {
		table.Chairs = append(table.Chairs, setup.Chair{Who: setup.Random}.With(decks.New("Trial", cards, nil)))
	}
	game, engine, err := save.Deal(table.Named(), nil)
	if err != nil {
		t.Fatal(err)
	}
	savetest.PlayOn(t, &game, engine, 3000)
	return game
}

// expectItRestores reads a game back from its file alone, and restores it from its deal and from each of its positions.
func expectItRestores(t *testing.T, game save.Game) {
	t.Helper()
	back := read(t, encode(t, game))
	if !slices.Equal(back.Events, game.Events) {
		t.Fatal("its events are read back as others")
	}
	restore(t, back.WithoutCheckpoints(), len(back.Moves))
	for _, moves := range back.Checkpoints() {
		if from, err := back.RestoresFrom(moves); err != nil || from != moves {
			t.Fatalf("the position after %d moves is refused: %v", moves, err)
		}
		restore(t, back, moves-1)
	}
	restore(t, back, len(back.Moves))
}

func inventedGame(t *testing.T, seed uint64) save.Game {
	cards := slices.Repeat([]*card.Card{
		invented("Muster Day", "{W}", "Sorcery", "Create a 2/3 white Soldier creature token and a 1/4 red Soldier creature token."),
		invented("Serra Angel", "{W}", "Creature — Angel", "When this creature enters, investigate. You become the monarch."),
		invented("Shy Hound", "{4}{W}", "Creature — Dog", "Morph {W}"),
		invented("Tally Stone", "{1}", "Artifact", "{T}: Put a charge counter on this artifact. You get {E}."),
		invented("Sore Spring", "", "Land", "{T}: Add {C}.\n{T}, Pay 1 life: Add {W}{W}."),
		pool.Find("Serra Angel"), pool.Find("Plains"), pool.Find("Plains"),
	}, 5)
	return playOut(t, seed, cards, cards)
}

func TestAGameOfCompiledCardsNeedsOnlyItsFile(t *testing.T) {
	var files string
	for seed := range uint64(10) {
		game := inventedGame(t, seed)
		expectItRestores(t, game)
		files += unpacked(t, encode(t, game))
	}
	for _, want := range []string{
		`"version":2`, "Soldier token (Muster Day)", "Soldier token (Muster Day) 2", "Clue token (predefined)", `"card":"Serra Angel 2"`,
		`"for":"morph"`, `"kind":"charge"`, "The Monarch (predefined)",
	} {
		if !strings.Contains(files, want) {
			t.Errorf("no file has %s", want)
		}
	}
}

// Each deck keeps only its automatic cards, so that all of them can be played.
func TestGamesBetweenRealDecksAreSavedAndRestored(t *testing.T) {
	const every = 24
	reader := deckfile.Reader{Cards: hometest.Corpus(t)}
	paths, _ := filepath.Glob(filepath.Join(hometest.CorpusPath(t, "decks"), "*", "*.txt"))
	var last []*card.Card
	for i := 0; i < len(paths); i += every {
		list, err := reader.Open(paths[i])
		if err != nil {
			t.Fatal(err)
		}
		cards := slices.DeleteFunc(list.Deck().Cards, func(c *card.Card) bool { return len(c.Gaps) > 0 })
		if len(cards) < 10 {
			continue
		}
		if last != nil {
			t.Run(filepath.Base(paths[i]), func(t *testing.T) { expectItRestores(t, playOut(t, uint64(i), last, cards)) })
		}
		last = cards
	}
	if last == nil {
		t.Error("no deck was played")
	}
}

func TestALessonComesFromTheSideboardOnceAndIsSaved(t *testing.T) {
	lesson := invented("Small Lecture", "{W}", "Sorcery — Lesson", "You gain 1 life.")
	cards := slices.Repeat([]*card.Card{invented("Night Class", "{W}", "Sorcery", "Learn."), pool.Find("Plains")}, 20)
	deck := decks.New("Trial", cards, []*card.Card{lesson, pool.Find("Serra Angel")})
	chair := setup.Chair{Who: setup.Random}.With(deck)
	game, engine, err := save.Deal(setup.Table{Seed: 1, Chairs: []setup.Chair{chair, chair}}.Named(), nil)
	if err != nil {
		t.Fatal(err)
	}
	savetest.PlayOn(t, &game, engine, 3000)
	var brought []*card.Card
	for _, e := range game.Events {
		if e.Kind == play.Moved && e.From == card.Gone {
			brought = append(brought, e.Card)
		}
	}
	if !slices.Equal(brought, []*card.Card{lesson, lesson}) {
		t.Errorf("the two players brought in %v", brought)
	}
	expectItRestores(t, game)
}
