package window

import (
	"fmt"
	"sync"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/learn"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
)

// wireLessons gives the screens their way to the lessons, which are read when they are first wanted.
func wireLessons(env *app.Env, home string) {
	progress := sync.OnceValue(func() *lesson.Progress { return lesson.OpenProgress(home) })
	env.Learned = func() bool { return progress().AnyFinished() }
	env.Learn = func() ui.Screen {
		lessons, err := lesson.All()
		if err != nil {
			words := fmt.Sprintf("This is a bug in Kitchen Table: %v.", err)
			return page.Message(env, env.Menu(), "The lessons cannot be read", words)
		}
		return learn.Screen(env, lessons, progress())
	}
}
