package window

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	blueprints "github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/blueprintsscreen"
	telepathy "github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/telepathyscreen"
	translation "github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/translationscreen"
	wedding "github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/weddingscreen"
	winchester "github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/winchesterscreen"
)

// wireBoosters gives the screens their way to the booster games.
func wireBoosters(env *app.Env, c computer) {
	night := boosternight.Open(env, c.home,
		winchester.Game,
		blueprints.Game,
		wedding.Game,
		telepathy.Game,
		translation.Game,
	)
	night.Seed, env.Boosters, env.LeftBooster = c.seed, night.Hub, night.Left
}
