package sim

import (
	"context"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/winchester"
)

var boosterGames = []boosterGame{
	{key: "winchester", least: winchester.Players, most: winchester.Players, play: func(ctx context.Context, seed uint64, o Options) outcome.Game {
		return winchester.Simulate(ctx, seed, o.Check)
	}},
}
