package window

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
)

// wireSaves gives the screens their ways to open and save games.
func wireSaves(env *app.Env, c computer) {
	files := c.files(env)
	env.Open, env.SaveAs = files.Open, files.SaveAs
	env.Load = func(path string, back ui.Screen) ui.Screen {
		screen, err := load(env, path, back)
		return orRefusal(env, screen, err, filepath.Base(path), back)
	}
	env.Show = func(game save.Game, back ui.Screen) ui.Screen {
		screen, err := show(env, game, env.Games.NewSlot(), back)
		return orRefusal(env, screen, err, "The game", back)
	}
}

func orRefusal(env *app.Env, screen ui.Screen, err error, name string, back ui.Screen) ui.Screen {
	if err != nil {
		words := fmt.Sprintf("%s cannot be opened: %v. It has been left as it is.", name, err)
		return page.Message(env, back, "Cannot open this", words)
	}
	return screen
}

func load(env *app.Env, path string, back ui.Screen) (ui.Screen, error) {
	game, slot, err := env.Games.Load(path)
	if err != nil {
		return nil, err
	}
	return show(env, game, slot, back)
}

// show replays a finished game, and goes on with any other.
func show(env *app.Env, game save.Game, slot *savedir.Slot, back ui.Screen) (ui.Screen, error) {
	if game.Summary().Over {
		replay, err := session.Watch(game)
		if err != nil {
			return nil, err
		}
		return table.Watch(env, replay, back), nil
	}
	resumed, lost, err := session.Resume(game)
	if fault, is := errors.AsType[*save.RestorePanic](err); is {
		return showBeforeFault(env, fault, len(game.Moves), slot)
	}
	if err != nil {
		return nil, err
	}
	screen := seat(env, resumed, slot)
	if lost == 0 {
		return screen, nil
	}
	slot.Detach()
	return page.Message(env, screen, "The rules have changed", fmt.Sprintf(
		"This release does not play the end of the save as it was recorded. "+
			"The game goes on from the last decision that matches, %s earlier. The save itself is kept.",
		gamelog.Count(lost, "move"))), nil
}

// showBeforeFault writes a report, and goes on from the last move that could be restored.
func showBeforeFault(env *app.Env, fault *save.RestorePanic, moves int, slot *savedir.Slot) (ui.Screen, error) {
	slot.Detach()
	var report string
	if path, err := slot.Report(fault.Report); err != nil {
		report = fmt.Sprintf("No report could be written: %v", err)
	} else {
		report = "A report for the developers is in " + path
	}
	good := fault.Report.Until(len(fault.Report.Moves))
	resumed, lost, err := session.Resume(good)
	if err != nil {
		return nil, fmt.Errorf("%w. %s", fault, report)
	}
	lost += moves - len(good.Moves)
	return page.Message(env, seat(env, resumed, slot), "Something went wrong", fmt.Sprintf(
		"A bug in Kitchen Table stopped the save from opening to its end: %.200s. "+
			"The game goes on from %s earlier. The save itself is kept. %s",
		fault.Report.Fault.Message, gamelog.Count(lost, "move"), report)), nil
}
