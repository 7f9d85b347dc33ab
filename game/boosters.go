package game

import (
	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/booster"
	winchester "github.com/kitchentable-game/kitchentable/game/internal/booster/winchester/screen"
)

// wireBoosters gives the screens their way to the booster games.
func wireBoosters(env *app.Env, home string) {
	env.Boosters = booster.Open(env, home,
		winchester.Game,
	).Hub
}
