package save_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// eachSample runs a test on every save in testdata. Each was written by a release, and is
// never changed or removed. A new version of the format adds its own.
func eachSample(t *testing.T, test func(t *testing.T, file []byte)) {
	for _, name := range sampleNames(t, "*/*") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, sample(t, name))
		})
	}
}

func sampleNames(t *testing.T, pattern string) []string {
	names, err := fs.Glob(os.DirFS("testdata"), pattern+save.Extension)
	if err != nil || len(names) == 0 {
		t.Fatalf("there are no samples %s: %v", pattern, err)
	}
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, save.Extension)
	}
	return names
}

func TestEveryPositionOfEverySampleIsRestored(t *testing.T) {
	eachSample(t, func(t *testing.T, file []byte) {
		g := read(t, file)
		for moves, next := range g.Moves {
			pending := restore(t, g, moves).Decision()
			if !next.Concedes && (pending.Seat != next.Seat || pending.Question != next.Question) {
				t.Fatalf("after %d moves seat %d is asked %v, want seat %d and %v",
					moves, pending.Seat, pending.Question, next.Seat, next.Question)
			}
		}
		engine, want := restore(t, g, len(g.Moves)), g.Summary()
		if winner, over := engine.Result(); engine.Turn().Number != want.Turn || over != want.Over || over && winner != want.Winner {
			t.Errorf("it ends in turn %d with the winner %d, want %+v", engine.Turn().Number, winner, want)
		}
		if err := engine.Verify(); err != nil {
			t.Error(err)
		}
	})
}

// Restore hides a position that is refused by starting earlier, and never plays the move that led to one that is not.
func TestEverySamplePlaysFromItsStartAndFromEachOfItsPositions(t *testing.T) {
	eachSample(t, func(t *testing.T, file []byte) {
		g := read(t, file)
		restore(t, g.WithoutCheckpoints(), len(g.Moves))
		for _, moves := range g.Checkpoints() {
			if from, err := g.RestoresFrom(moves); err != nil || from != moves {
				t.Errorf("the position after %d moves is refused: %v", moves, err)
			}
		}
	})
}

func TestASaveIsWrittenAgainWordForWord(t *testing.T) {
	eachSample(t, func(t *testing.T, file []byte) {
		if unpacked(t, encode(t, read(t, file))) != unpacked(t, file) {
			t.Error("it has changed: a change to the format needs a new version")
		}
	})
}

func TestASampleIsSummedUpAsItWasSaved(t *testing.T) {
	for name, want := range map[string]struct {
		turn, moves, events int
		winner              play.Seat
	}{
		"v1/mulligans":           {0, 1, 18, play.NoSeat},
		"v1/five-seats-blocking": {32, 1578, 728, play.NoSeat},
		"v1/finished":            {27, 728, 889, 1},
		"v1/staged-report":       {33, 31, 11, play.NoSeat},
	} {
		g := read(t, sample(t, name))
		if s := g.Summary(); s.Turn != want.turn || s.Winner != want.winner || len(g.Moves) != want.moves || len(g.Events) != want.events {
			t.Errorf("%s: %+v with %d moves and %d events, want %+v", name, s, len(g.Moves), len(g.Events), want)
		}
	}
}

func TestTheFirstSamplesCoverTheFirstRelease(t *testing.T) {
	const cardsOfTheRelease, roomsOfUndercity = 219, 9
	played, rooms, seen := map[*card.Card]bool{}, map[play.Word]bool{}, map[fmt.Stringer]bool{}
	for _, name := range sampleNames(t, "v1/*") {
		g := read(t, sample(t, name))
		for _, m := range g.Moves {
			seen[m.Question] = true
		}
		for _, e := range g.Events {
			seen[e.Kind], seen[e.Cause] = true, true
			switch {
			case e.Kind == play.SpellCast, e.Kind == play.Moved && e.Cause == play.ByPlaying:
				played[pool.Find(e.Card.Name)] = true
			case e.Kind == play.Ventured:
				rooms[e.Word] = true
			}
		}
	}
	delete(played, nil) // an Adventure
	if len(played) != cardsOfTheRelease || len(rooms) != roomsOfUndercity {
		t.Errorf("they play %d cards and enter %d rooms", len(played), len(rooms))
	}
	seen[play.ByEndlessLoop] = true // no game among thousands came to one
	for _, word := range slices.Concat(
		through(play.Priority, play.OrderPrevention), through(play.Rolled, play.Completed), through(play.ByEffect, play.ByNoLoyalty),
	) {
		if !seen[word] {
			t.Errorf("none has the %T %v", word, word)
		}
	}
}

func through[T interface {
	~uint8
	fmt.Stringer
}](first, last T) (words []fmt.Stringer) {
	for word := first; word <= last; word++ {
		words = append(words, word)
	}
	return words
}

func TestTheSamplesOfVersion2HoldWhatItAdded(t *testing.T) {
	var files string
	for _, name := range sampleNames(t, "v2/*") {
		files += unpacked(t, sample(t, name))
	}
	for _, want := range []string{
		`"printed":`, `"by_hand":`, `"outside":`, `"commanders":`, `"casts":`, `"planes":`, `"archenemy":`, `"decked":`,
	} {
		if !strings.Contains(files, want) {
			t.Errorf("no sample has %s", want)
		}
	}
}
