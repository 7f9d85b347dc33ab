package window

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/manual"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// wireManual gives the screens their way to the manual.
func wireManual(env *app.Env) {
	env.Manual = func(topic string, back ui.Screen) ui.Screen { return manual.Open(env, topic, back) }
	env.InManual = manual.Explains
}
