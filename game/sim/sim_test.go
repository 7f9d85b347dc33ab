package sim_test

import (
	"context"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/sim"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var options = sim.Options{Seats: "easy:red,random:green,normal:white", Games: 12, Seed: 3, Workers: 1, Effort: 100}

func run(t *testing.T, change func(*sim.Options)) sim.Result {
	t.Helper()
	o := options
	change(&o)
	result, err := sim.Run(t.Context(), o)
	if err != nil || result.Err() != nil {
		t.Fatal(err, result.Err())
	}
	result.Seconds = 0
	return result
}

func TestOnlyTheSeedChangesTheGames(t *testing.T) {
	want := run(t, func(*sim.Options) {})
	if got := run(t, func(o *sim.Options) { o.Workers, o.Check = 5, true }); !reflect.DeepEqual(got, want) {
		t.Errorf("five checking workers got %#v, want %#v", got, want)
	}
	if got := run(t, func(o *sim.Options) { o.Seed++ }); got.Digest == want.Digest {
		t.Error("another seed gives the same digest")
	}
}

func TestEveryGameIsCountedOnce(t *testing.T) {
	var told atomic.Int32
	r := run(t, func(o *sim.Options) { o.Workers, o.Progress = 2, func() { told.Add(1) } })
	if won := r.Wins[0] + r.Wins[1] + r.Wins[2]; r.Games != 12 || won+r.Draws != 12 || r.Endings["no-life"] != 12 || told.Load() != 12 {
		t.Errorf("got %#v, and was told of %d games", r, told.Load())
	}
	if r.Wins[2] <= r.Wins[1] {
		t.Errorf("wins %v do not follow the seats", r.Wins)
	}
}

func TestAnInterruptedRunStops(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	o := options
	o.Progress = interrupt
	if r, err := sim.Run(ctx, o); err != nil || r.Games != 1 {
		t.Errorf("played %d games: %v", r.Games, err)
	}
}

func TestBadOptionsNameTheirCause(t *testing.T) {
	for cause, change := range map[string]func(*sim.Options){
		"seat 1: only AI":         func(o *sim.Options) { o.Seats = "human:red,easy:blue" },
		`"pink"`:                  func(o *sim.Options) { o.Seats = "easy:red,easy:pink" },
		"games must be at least":  func(o *sim.Options) { o.Games = 0 },
		"workers must be":         func(o *sim.Options) { o.Workers = -1 },
		"effort must be at least": func(o *sim.Options) { o.Effort = 0 },
	} {
		o := options
		change(&o)
		if _, err := sim.Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

func TestDraftsFinishAlikeWhateverTheWorkers(t *testing.T) {
	options := sim.Options{Game: "winchester", Games: 6, Seed: 3, Workers: 1, Effort: 100, Check: true}
	one, err := sim.Run(t.Context(), options)
	options.Workers = 3
	three, _ := sim.Run(t.Context(), options)
	if err != nil || one.Err() != nil || one.Wins[0]+one.Wins[1] != options.Games || one.Digest != three.Digest {
		t.Errorf("%v, %v: %+v and %+v", err, one.Err(), one, three)
	}
}

func TestBadBoosterOptionsNameTheirCause(t *testing.T) {
	for cause, options := range map[string]sim.Options{
		"not one that AI can play": {Game: "translation"},
		"takes 2 players, not 3":   {Game: "winchester", Players: 3},
		"2 to 4 players, not 5":    {Game: "telepathy", Players: 5},
		"not seats":                {Game: "wedding", Seats: "easy:red,easy:red"},
		"no variants":              {Game: "wedding", Variant: play.Commander},
		"cannot be saved":          {Game: "wedding", SaveDir: "saves"},
		"must be named":            {Seats: "easy:red,easy:red", Players: 2},
	} {
		options.Games, options.Workers, options.Effort = 1, 1, 1
		if _, err := sim.Run(t.Context(), options); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
