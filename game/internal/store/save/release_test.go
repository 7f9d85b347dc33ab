package save

import (
	"errors"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// imagined is a release from before the Ring's and the dungeon's events and questions, and before most causes.
var imagined = release{play.GameEnded, play.ByDestroying, play.AssignDamage}

// straddling plays a game whose first moves are recorded as the imagined release would have, and the rest as today.
func straddling(t *testing.T, seed uint64, oldMoves int) (g Game, unasked int) {
	t.Helper()
	table, err := setup.ParseSeats("random:ring,random:initiative")
	if err != nil {
		t.Fatal(err)
	}
	table.Seed = seed
	g, engine, err := Deal(table, nil)
	if err != nil {
		t.Fatal(err)
	}
	player := ai.New(ai.Random, ai.Options{})
	for engine.Decision().Question != play.GameOver {
		known, isOld := len(g.Events), len(g.Moves) < oldMoves
		if err := g.Apply(engine, Move{Answer: player.Decide(t.Context(), engine, ai.Seed(seed, len(g.Moves)))}); err != nil {
			t.Fatal(err)
		}
		if !isOld {
			continue
		}
		for ; !imagined.asks(engine.Decision().Question); unasked++ {
			if err := engine.Apply(unaskedAnswer(engine)); err != nil {
				t.Fatal(err)
			}
			g.Events = append(g.Events, engine.Events()...)
		}
		g.Events = append(g.Events[:known], asImagined(g.Events[known:])...)
	}
	return g, unasked
}

func asImagined(events []play.Event) (told []play.Event) {
	for _, e := range events {
		if e.Cause > imagined.lastCause {
			e.Cause = play.ByEffect
		}
		if e.Kind <= imagined.lastKind {
			told = append(told, e)
		}
	}
	return told
}

func TestAnOldSaveSurvivesNewEventsCausesAndQuestions(t *testing.T) {
	unasked, asked := 0, 0
	for seed := range uint64(6) {
		g, n := straddling(t, seed, 400)
		unasked += n
		for moves, next := range g.Moves {
			r := restorer{game: &g, oldest: imagined}
			engine, reached, err := r.restore(moves)
			if err != nil || reached != moves || !next.answers(engine.Decision()) {
				t.Fatalf("seed %d: restored %d of %d moves: %v", seed, reached, moves, err)
			}
			if !imagined.asks(next.Question) {
				asked++
			}
		}
	}
	if unasked == 0 || asked == 0 {
		t.Errorf("%d new questions were passed over and %d recorded, want some of each", unasked, asked)
	}
}

func TestWhatWasRecordedOrWouldHaveBeenMustMatch(t *testing.T) {
	old, later := play.Event{Kind: play.Shuffled}, play.Event{Kind: play.Transformed}
	poisoned := play.Event{Kind: play.Lost, Cause: play.ByPoison}
	for name, c := range map[string]struct{ recorded, happened []play.Event }{
		"an old kind is added":       {nil, []play.Event{old}},
		"an old kind is missing":     {[]play.Event{old}, nil},
		"a new kind is missing":      {[]play.Event{later, old}, []play.Event{old}},
		"a new kind is another's":    {[]play.Event{later}, []play.Event{{Kind: later.Kind, Seat: 1}}},
		"a new cause is another new": {[]play.Event{poisoned}, []play.Event{{Kind: play.Lost, Cause: play.ByWorldRule}}},
	} {
		if rest, agrees := firstRelease.strike(c.recorded, c.happened); agrees && len(rest) == 0 {
			t.Errorf("%s, and they match", name)
		}
	}
}

func TestAPanicInARestoreIsAFaultAndNoChangeOfRules(t *testing.T) {
	g, _ := straddling(t, 1, 0)
	broken := g.checkpoints[3].moves + 1
	g.Moves[broken+1].events = -1 // nothing in a file can do this
	_, _, err := g.Restore(broken + 1)
	fault, is := errors.AsType[*RestorePanic](err)
	if !is {
		t.Fatalf("got %v, want a RestorePanic", err)
	}
	report := fault.Report
	if len(report.Moves) != broken || report.Fault.Move != &g.Moves[broken] || !strings.Contains(report.Fault.Stack, "restorer") {
		t.Errorf("the report has %d moves, want %d, and the fault %+v", len(report.Moves), broken, report.Fault)
	}
}
