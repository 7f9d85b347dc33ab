package game

import "github.com/kitchentable-game/kitchentable/game/internal/app"

// wireLessons gives the screens their way to the lessons.
func wireLessons(env *app.Env, _ string) { env.Learn = env.Menu }
