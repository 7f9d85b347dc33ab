package window

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/review"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

func wireReview(env *app.Env) {
	watch := func(replay *session.Replay, back ui.Screen) ui.Screen { return table.Watch(env, replay, back) }
	env.Review = func(game save.Game, back ui.Screen) ui.Screen { return review.Show(env, game, watch, back) }
}
