package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"

	"github.com/kitchentable-game/kitchentable/game/sim"
)

type simCommand struct {
	Seats   string `placeholder:"WHO:DECK,..." help:"Two to five seats, as in normal:red,random:green. WHO is easy, normal, hard or random."`
	Game    string `placeholder:"NAME" help:"In place of --seats, a booster game: winchester, blueprints, wedding or telepathy."`
	Players int    `placeholder:"N" help:"How many play the booster game; two if left out."`
	Games   int    `default:"100" help:"How many games to play."`
	Seed    uint64 `default:"1" help:"The same seed gives the same games."`
	Workers int    `placeholder:"N" help:"How many games to play at once; one for each core if left out."`
	Effort  int    `default:"100" help:"The percentage of its search budget that hard gets."`
	Check   bool   `help:"Test the engine's invariants after every decision."`
	SaveDir string `placeholder:"DIR" help:"Save each game in DIR, for replay or play --load."`
	JSON    bool   `help:"Print the result as JSON."`

	StandIns bool `help:"Replace each card that is not automatic with the nearest that is."`
	variantFlags
}

// Run plays the games. An interrupt prints the result so far.
func (c simCommand) Run(stdout io.Writer) error {
	if c.Seats == "" && c.Game == "" {
		return badCall{errors.New("missing flags: --seats=WHO:DECK,... or --game=NAME")}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	options := sim.Options{
		Seats: c.Seats, Games: c.Games, Seed: c.Seed, Effort: c.Effort, Check: c.Check, SaveDir: c.SaveDir,
		Workers: cmp.Or(c.Workers, runtime.GOMAXPROCS(0)), Game: c.Game, Players: c.Players, StandIns: c.StandIns,
		Variant: c.Variant, OwnPlanes: c.OwnPlanes, FreeForAll: c.FreeForAll,
	}
	if showsProgress() {
		options.Progress = progressBar(c.Games)
	}
	result, err := sim.Run(ctx, options)
	if err != nil {
		return badCall{err}
	}
	for _, warning := range result.Warnings {
		fmt.Fprintln(os.Stderr, "warning:", warning)
	}
	if c.JSON {
		err = json.NewEncoder(stdout).Encode(result)
	} else {
		_, err = fmt.Fprint(stdout, result)
	}
	return errors.Join(err, result.Err())
}
