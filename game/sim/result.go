package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"
)

// Result sums up a run of games. All but Seconds is the same for the same seed, however many workers played.
type Result struct {
	Games      int            `json:"games"`
	Wins       []int          `json:"wins"` // by seat
	Draws      int            `json:"draws"`
	Unfinished int            `json:"unfinished"` // stopped by a cap or an error
	Turns      int            `json:"turns"`
	Decisions  int            `json:"decisions"`
	Seconds    float64        `json:"seconds"`
	Digest     Digest         `json:"digest"`
	Endings    map[string]int `json:"endings"`            // finished games, by why their last loser lost
	Warnings   []string       `json:"warnings,omitempty"` // about decks that are not legal

	labels     []string
	firstFault fault
}

// Digest is a hash of every event of every game.
type Digest uint64

// MarshalText writes the digest in hexadecimal.
func (d Digest) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(d)), nil }

type fault struct {
	game int
	err  error
}

// Err says why the first unfinished game stopped, or is nil if all finished.
func (r Result) Err() error {
	if r.firstFault.err == nil {
		return nil
	}
	return fmt.Errorf("%d unfinished, the first being game %d: %w", r.Unfinished, r.firstFault.game+1, r.firstFault.err)
}

func newResult(labels []string) Result {
	return Result{Wins: make([]int, len(labels)), Endings: map[string]int{}, labels: labels}
}

func (r *Result) count(game int, played outcome.Game, team bool) {
	r.Games++
	r.Turns += played.Turns
	r.Decisions += played.Decisions
	r.Digest += Digest(arena.Fold(played.Digest, uint64(game))) // a sum, so that the order of finishing does not matter
	switch {
	case played.Err != nil:
		r.Unfinished++
		r.note(fault{game, played.Err})
		return
	case team || len(played.Winners) == 1:
		for _, seat := range played.Winners {
			r.Wins[seat]++
		}
	default: // a shared win is a draw, so that each game is counted once
		r.Draws++
	}
	r.Endings[played.Ending]++
}

func (r *Result) note(f fault) {
	if f.err != nil && (r.firstFault.err == nil || f.game < r.firstFault.game) {
		r.firstFault = f
	}
}

func (r *Result) merge(other Result) {
	r.Games += other.Games
	r.Draws += other.Draws
	r.Unfinished += other.Unfinished
	r.Turns += other.Turns
	r.Decisions += other.Decisions
	r.Digest += other.Digest
	for seat, wins := range other.Wins {
		r.Wins[seat] += wins
	}
	for ending, games := range other.Endings {
		r.Endings[ending] += games
	}
	r.note(other.firstFault)
}

// String is a table of win rates with their 95% intervals, and the run's totals.
func (r Result) String() string {
	var text strings.Builder
	games := float64(max(r.Games, 1))
	percent := func(n int) float64 { return 100 * float64(n) / games }
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "seat\twins\trate\t95% interval")
	for seat, wins := range r.Wins {
		low, high := arena.Interval(wins, r.Games)
		interval := fmt.Sprintf("%.1f–%.1f%%", 100*low, 100*high)
		_, _ = fmt.Fprintf(table, "%s\t%d\t%.1f%%\t%s\n", r.labels[seat], wins, percent(wins), interval)
	}
	_ = table.Flush()
	fmt.Fprintf(&text, "\n%d games, %d drawn, %d unfinished\n", r.Games, r.Draws, r.Unfinished)
	for _, ending := range slices.Sorted(maps.Keys(r.Endings)) {
		fmt.Fprintf(&text, "%.1f%% ended by %s\n", percent(r.Endings[ending]), strings.ReplaceAll(ending, "-", " "))
	}
	fmt.Fprintf(&text, "%.1f turns and %.0f decisions a game, %.1f games a second\ndigest %016x\n",
		float64(r.Turns)/games, float64(r.Decisions)/games, games/r.Seconds, uint64(r.Digest))
	return text.String()
}
