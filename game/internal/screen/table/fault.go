package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// faultScreen is the screen after a fault. It paints nothing of the game, which may be what failed.
type faultScreen struct {
	*Table
	fault   error
	report  string // where it is, or why it is nowhere
	playsOn bool   // the fault was not a person's doing, so the decision can be got past
}

// contain, when deferred by an Update, turns a panic into the next screen.
func (t *Table) contain(next *ui.Screen) {
	if value := recover(); value != nil {
		*next = t.fail(session.Panicked(value))
	}
}

func (t *Table) fail(fault error) ui.Screen {
	m := &faultScreen{Table: Show(t.env, t.game), fault: fault, playsOn: t.game.Status().Wait == session.Running}
	t.phones.stepAway(false)
	m.prefs, m.ask.guard = t.env.Settings.Get(), guardTime
	if path, err := t.game.Report(fault); err != nil {
		m.report = fmt.Sprintf("No report could be written: %v.", err)
	} else {
		m.report = "A report that shows the developers how it happened is in " + path
	}
	return m
}

func (m *faultScreen) Update(in ui.Input) (next ui.Screen) {
	defer m.contain(&next)
	m.exits.next, m.ask.guard = m, max(m.ask.guard-in.Elapsed, 0)
	m.frame = ui.Frame{Scene: &m.Scene, Changed: m.Handle(in), Busy: m.ask.guard > 0}
	if m.frame.Changed {
		m.paint()
	}
	return m.exits.next
}

func (m *faultScreen) paint() {
	const width = 660
	m.things = map[scene.ID]thing{}
	m.Clear()
	m.Add(scene.Node{Kind: scene.KindSurface, Rect: m.whole()})
	body := m.sized(scene.Style{Size: 15, Align: scene.Center})
	small := scene.Style{Size: 13, Color: ui.Muted, Align: scene.Center}
	words := "This is a bug in Kitchen Table, and nothing that you did."
	cause := fmt.Sprintf("%.300s", sentence(m.fault))
	if m.game.Status().Wait != session.Watching {
		words += " Your game is safe."
	}
	height := m.heightOf(words, body, width) + m.heightOf(cause, small, width) + m.heightOf(m.report, small, width)
	r := m.openDialog("Something went wrong", width, height+84, nil)
	m.paintButtons(layout.TakeBottom(&r, 44), m.waysOut()...)
	m.paragraph(&r, words, body)
	layout.TakeTop(&r, gap)
	m.paragraph(&r, cause, ui.Tinted(small, ui.Danger))
	layout.TakeTop(&r, 0)
	m.paragraph(&r, m.report, small)
}

func (m *faultScreen) waysOut() []button {
	goOn := func(step func() error) func() {
		return m.ask.guarded(func() {
			if err := step(); err != nil {
				m.exits.next = m.fail(err)
			} else {
				m.exits.next = Show(m.env, m.game)
			}
		})
	}
	ways := []button{{label: "Main menu", do: m.ask.guarded(func() { m.exits.next = m.env.Menu() })}}
	if m.game.Directed() { // its guide could not follow it back
		return ways
	}
	if m.playsOn {
		ways = append(ways, button{label: "Skip that decision", do: goOn(m.game.PlayOn)})
	}
	if m.game.Status().Wait != session.Watching {
		ways = append(ways, button{label: "Last good decision", primary: true, do: goOn(m.game.Recover)})
	}
	return ways
}
