package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type stepLabel struct {
	step       play.Step
	name       string
	beginsPart bool // of the turn, and so stands a little apart
}

var stepLabels = []stepLabel{
	{play.Untap, "Untap", false},
	{play.Upkeep, "Upkeep", false},
	{play.Draw, "Draw", false},
	{play.Main1, "Main 1", true},
	{play.BeginCombat, "Combat", true},
	{play.DeclareAttackers, "Attack", false},
	{play.DeclareBlockers, "Block", false},
	{play.FirstStrikeDamage, "1st strike", false},
	{play.CombatDamage, "Damage", false},
	{play.EndCombat, "Combat end", false},
	{play.Main2, "Main 2", true},
	{play.End, "End", true},
	{play.Cleanup, "Cleanup", false},
}

func (t *Table) paintPhases() {
	const headWidth, apart = 168, 8
	turn, r := t.view.Turn, t.strip
	t.Add(scene.Node{Kind: scene.KindPanel, Rect: r})
	corner := scene.Rect{X: r.X + 8, Y: r.Y + 8, W: 18, H: 18}
	t.Add(scene.Node{Kind: scene.KindEmblem, Rect: corner, Emblem: scene.Emblem(turn.Active), Tint: t.colors[turn.Active]})
	heading := fmt.Sprintf("Turn %d: %s", turn.Number, t.names[turn.Active])
	if turn.Step == play.Opening {
		heading = "Opening hands"
	}
	t.Text(scene.Rect{X: r.X + 32, Y: r.Y, W: headWidth - 34, H: r.H}, heading, scene.Style{Size: 14, Font: scene.Bold, Middle: true, Color: ui.Gold})

	steps := slices.DeleteFunc(slices.Clone(stepLabels), func(l stepLabel) bool { return l.step == play.FirstStrikeDamage && !turn.FirstStrike })
	style, spare := scene.Style{Size: 12}, r.W-headWidth-4-4*apart
	for _, l := range steps {
		spare -= t.env.Ruler.Width(l.name, style)
	}
	x := r.X + headWidth
	for _, l := range steps {
		if l.beginsPart {
			x += apart
		}
		width := t.env.Ruler.Width(l.name, style) + spare/float32(len(steps))
		t.paintStep(l, scene.Rect{X: x, Y: r.Y + 4, W: width - 2, H: r.H - 8}, style)
		x += width
	}
}

// paintStep paints one step. Clicking it sets a stop, for one's own turns or for others', as this one is to the viewer.
func (t *Table) paintStep(l stepLabel, r scene.Rect, style scene.Style) {
	n := scene.Node{ID: scene.ID("step/" + l.step.String()), Kind: scene.KindButton, Rect: r, Label: l.name, Style: style, On: l.step == t.view.Turn.Step}
	stopsOf, whose := func(s *settings.Settings) *settings.Stops { return &s.OthersStops }, "other players'"
	if t.view.Viewer == t.view.Turn.Active {
		stopsOf, whose = func(s *settings.Settings) *settings.Stops { return &s.OwnStops }, "your own"
	}
	guide := t.stepGuide(l.step)
	control, note := ui.Control{Click: func() { t.openManual(guide.Term) }}, "Click to read about this step in the manual."
	stopped := stopsOf(&t.prefs).Has(l.step)
	if l.step != play.Untap && l.step != play.Cleanup && !t.guided() && !t.inquiring {
		control.Click = func() { t.env.Settings.Change(func(s *settings.Settings) { stopsOf(s).Toggle(l.step) }) }
		if stopped {
			note = "The game stops here in " + whose + " turns; click to clear that."
		} else {
			note = "Click to stop here in " + whose + " turns."
		}
	}
	t.things[n.ID] = (thing{note: note, step: l.step, term: guide.Term})
	if t.pointed.step == l.step {
		t.pointedStep = r
	}
	t.Put(n, control)
	if stopped {
		badge := around(scene.Point{X: r.Center().X, Y: r.Y - 1}, 34, 14)
		t.Add(scene.Node{Kind: scene.KindBadge, Rect: badge, Label: "stop", Tint: ui.Danger, Style: scene.Style{Size: 11, Font: scene.Bold}})
	}
}
