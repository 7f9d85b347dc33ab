package game

import "github.com/kitchentable-game/kitchentable/game/internal/app"

// wireBoosters gives the screens their way to the booster games.
func wireBoosters(env *app.Env, _ string) { env.Boosters = env.Menu }
