package game

import (
	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/booster"
	blueprints "github.com/kitchentable-game/kitchentable/game/internal/booster/blueprints/screen"
	telepathy "github.com/kitchentable-game/kitchentable/game/internal/booster/telepathy/screen"
	translation "github.com/kitchentable-game/kitchentable/game/internal/booster/translation/screen"
	wedding "github.com/kitchentable-game/kitchentable/game/internal/booster/wedding/screen"
	winchester "github.com/kitchentable-game/kitchentable/game/internal/booster/winchester/screen"
)

// wireBoosters gives the screens their way to the booster games.
func wireBoosters(env *app.Env, c computer) {
	night := booster.Open(env, c.home,
		winchester.Game,
		blueprints.Game,
		wedding.Game,
		telepathy.Game,
		translation.Game,
	)
	night.Seed, env.Boosters, env.LeftBooster = c.seed, night.Hub, night.Left
}
