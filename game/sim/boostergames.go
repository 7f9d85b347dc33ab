package sim

import (
	"context"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/blueprints"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/outcome"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/telepathy"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/wedding"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/winchester"
)

var boosterGames = []boosterGame{
	{key: "winchester", least: winchester.Players, most: winchester.Players, play: draft},
	{key: "blueprints", least: blueprints.MinPlayers, most: blueprints.MaxPlayers, play: quick(blueprints.Simulate)},
	{key: "wedding", least: wedding.MinPlayers, most: wedding.MaxPlayers, play: quick(wedding.Simulate)},
	{
		key: "telepathy", least: telepathy.MinPlayers, most: telepathy.MaxPlayers, play: quick(telepathy.Simulate),
		team: true,
	},
}

func draft(ctx context.Context, seed uint64, o Options) outcome.Game {
	return winchester.Simulate(ctx, seed, o.Check)
}

// quick plays a game that is too short to need cancelling.
func quick(simulate func(seed uint64, players int, check bool) outcome.Game) boosterFunc {
	return func(_ context.Context, seed uint64, o Options) outcome.Game {
		return simulate(seed, o.Players, o.Check)
	}
}
