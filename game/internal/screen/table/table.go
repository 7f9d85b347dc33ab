package table

import (
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/motion"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Table is the screen for one game.
type Table struct {
	ui.Canvas
	env    *app.Env
	game   *session.Session
	names  []string
	colors []scene.Color
	anchor play.Seat // sits at the bottom

	snapshot
	asking
	logs      logbooks
	order     arrangement
	tray      trayState
	dragging  []play.Ref
	dialog    func() // paints the open dialog, which pauses the game
	news      news
	spells    stackState
	charge    *charge
	showsMore bool
	moreTools []button
	moreAbove float32
	reviews   bool // the game is over and the result has been put aside
	unsaved   saveNotice
	replay    *viewer  // nil unless the game is a recorded one
	guide     *guiding // nil unless the game is a lesson

	coaching       coaching
	inquiring      bool // the next thing clicked is to be explained
	showsReference bool

	layout
	stage     motion.Stage
	frame     ui.Frame
	input     ui.Input
	prefs     settings.Settings
	guard     time.Duration
	guardedAt scene.Point
	next      ui.Screen
	leaving   bool
}

// Show puts a game that is already under way on a table.
func Show(env *app.Env, game *session.Session) *Table {
	t := &Table{env: env, game: game, colors: game.Table().Colors(), anchor: max(game.People().From(0), 0)}
	for _, chair := range game.Table().Chairs {
		t.names = append(t.names, chair.Name)
	}
	t.version, t.view.Viewer = -1, play.NoSeat
	return t
}

// Update implements ui.Screen.
func (t *Table) Update(in ui.Input) (next ui.Screen) {
	defer t.contain(&next)
	pointerMoved := in.Pointer != t.input.Pointer
	t.input, t.next, t.leaving = in, t, false
	t.relaxGuard(in)
	moved := t.stage.Advance(in.Elapsed)
	if in.Size != t.Scene.Size {
		t.stage.Cut()
	}
	stale := t.Handle(in)
	if t.next != ui.Screen(t) {
		t.version = -1 // so that coming back lays everything out afresh
		if t.leaving {
			t.game.Close()
		}
		return t.next
	}
	t.prefs = t.env.Settings.Get()
	t.stage.Still = t.prefs.ReducedMotion
	stale = t.followPointer(in, pointerMoved) || stale
	stale = t.steerReplay(in) || stale
	stale = t.followGuide() || stale
	stale = t.checkSaving() || stale
	t.timeTip(in.Elapsed)
	if !t.paused() && !t.coachIsBehind() {
		if err := t.game.Tick(in.Elapsed, t.prefs); err != nil {
			return t.fail(err)
		}
	}
	switch {
	case t.game.Version() != t.version:
		t.refresh()
	case stale:
		t.paint()
		t.stage.Follow(&t.Scene)
	case !moved:
		t.frame.Changed, t.frame.Busy = false, t.busy()
		return t
	}
	t.frame = ui.Frame{Scene: t.stage.Compose(&t.Scene, t.ceiling), Changed: true, Busy: t.busy()}
	return t
}

// Frame implements ui.Screen.
func (t *Table) Frame() ui.Frame { return t.frame }

func (t *Table) busy() bool {
	// For onlookers the scene settles between the AI's plays, since they may leave or skip at any time.
	awaitsAI := !t.paused() && t.status.Wait == session.Running && (!t.onlooking() || t.game.Skipping())
	return t.guard > 0 || t.tray.dwell > 0 || awaitsAI || t.stage.Moving() || t.replayPlays()
}

// leave closes this table for another screen.
func (t *Table) leave(next ui.Screen) { t.next, t.leaving = next, true }

func (t *Table) mainMenuButton() button {
	return button{label: "Main menu", do: func() { t.leave(t.env.Menu()) }}
}

// sized is a style at the player's text size.
func (t *Table) sized(style scene.Style) scene.Style {
	style.Size *= t.prefs.TextSize.Scale()
	return style
}

// onAnswer follows a person's answer, while the table is still as they saw it.
func (t *Table) onAnswer() {
	t.moveOnFromTip()
	t.moveOnFromNews()
	t.logs.back = 0
}

// paused reports whether the game must wait for someone who is reading.
func (t *Table) paused() bool { return t.dialog != nil || t.inquiring }
