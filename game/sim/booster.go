package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// boosterGame is a booster game that AI can play.
type boosterGame struct {
	key         string
	least, most int  // players
	team        bool // they win or lose together
	play        boosterFunc
}

// boosterFunc plays one game.
type boosterFunc func(ctx context.Context, seed uint64, options Options) outcome.Game

// boosterRun is a run of a booster game whose options are known to be good.
func boosterRun(options Options) (run, error) {
	i := slices.IndexFunc(boosterGames, func(g boosterGame) bool { return g.key == strings.ToLower(options.Game) })
	if i < 0 {
		const known = "winchester, blueprints, wedding or telepathy"
		return run{}, fmt.Errorf("game %q is not one that AI can play: %s", options.Game, known)
	}
	g := boosterGames[i]
	options.Players = cmp.Or(options.Players, g.least)
	switch {
	case options.Seats != "":
		return run{}, errors.New("a booster game takes a number of players, not seats")
	case options.Variant != play.NoVariant:
		return run{}, errors.New("a booster game has no variants")
	case options.SaveDir != "":
		return run{}, errors.New("booster games cannot be saved for replay")
	case options.Players != g.least && g.least == g.most:
		return run{}, fmt.Errorf("%s takes %d players, not %d", g.key, g.least, options.Players)
	case options.Players < g.least || options.Players > g.most:
		return run{}, fmt.Errorf("%s takes %d to %d players, not %d", g.key, g.least, g.most, options.Players)
	}
	r := run{team: g.team, worker: func() playFunc {
		return func(ctx context.Context, n int) outcome.Game { return g.play(ctx, ai.Seed(options.Seed, n), options) }
	}}
	for seat := range options.Players {
		r.labels = append(r.labels, fmt.Sprint("player ", seat+1))
	}
	return r, nil
}
