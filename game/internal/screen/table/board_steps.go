package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// stepStrip is the steps of the turn, and the stops that are set on them.
type stepStrip struct {
	*painter
	*snapshot
	exits *exits
	ask   *asking
}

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

// paintSteps paints whose turn it is and its steps, along the near edge of the table.
func (ss *stepStrip) paintSteps() {
	const headWidth, apart, emblem = 176, 12, 18
	turn, r := ss.view.Turn, ss.Strip
	ss.Add(ss.emblem(turn.Active, ui.Within(r, 12, (r.H-emblem)/2, emblem, emblem)))
	heading := fmt.Sprintf("Turn %d: %s", turn.Number, ss.sideName(turn.Active))
	if turn.Step == play.Opening {
		heading = "Opening hands"
	}
	ss.line(ui.Within(r, 36, 0, headWidth-38, r.H), heading, ui.Middled(titled(15)))

	skipped := func(l stepLabel) bool { return l.step == play.FirstStrikeDamage && !turn.FirstStrike }
	steps := slices.DeleteFunc(slices.Clone(stepLabels), skipped)
	style, spare := ss.sized(scene.Style{Size: 12}), r.W-headWidth-4-4*apart
	for _, l := range steps {
		spare -= ss.env.Ruler.Width(l.name, style)
	}
	x := r.X + headWidth
	for _, l := range steps {
		if l.beginsPart {
			at := x + apart/2 - 1
			ss.paintStroke(scene.Point{X: at, Y: r.Y + 8}, scene.Point{X: at, Y: r.Bottom() - 8}, ui.Gold, 0.75)
			x += apart
		}
		width := ss.env.Ruler.Width(l.name, style) + spare/float32(len(steps))
		ss.paintStep(l, scene.Rect{X: x, Y: r.Y + 2, W: width - 2, H: r.H - 4}, style)
		x += width
	}
}

func (ss *stepStrip) paintStep(l stepLabel, r scene.Rect, style scene.Style) {
	n := scene.Node{
		ID:    scene.ID("step/" + l.step.String()),
		Kind:  scene.KindButton,
		Rect:  r,
		Label: l.name,
		Style: style,
		Flat:  true,
	}
	n.On = l.step == ss.view.Turn.Step
	if n.On {
		n.Style.Font = scene.Bold
	} else if l.step < ss.view.Turn.Step {
		n.Style.Color = ui.Muted
	}
	click, note := ss.stepAction(l.step)
	ss.things[n.ID] = thing{note: note, step: l.step, term: ss.stepGuide(l.step).Term}
	ss.Put(n, ui.Control{Click: click})
	seat := ss.stopSetter()
	if seat != play.NoSeat && ss.prefs.StopsOf(ss.names[seat]).In(ss.hasTurn(seat)).Has(l.step) {
		ss.Add(tag{label: "stop", tint: ui.Danger}.node(ui.Around(scene.Point{X: r.Center().X, Y: r.Y - 5}, 34, 14)))
	}
}

// stopSetter is the person whose stops the strip shows and sets, or NoSeat if it is not known who is at the laptop.
func (ss *stepStrip) stopSetter() play.Seat {
	switch {
	case ss.guided() || ss.watching():
		return play.NoSeat
	case ss.ask.draft != nil:
		return ss.game.Decider(ss.ask.draft.Seat)
	default:
		return ss.game.Viewer()
	}
}

// stepAction is what a click on a step does. Whoever clicks Attack while they could attack means to. Otherwise it
// sets a stop, for their own turns or for others', as this one is to them.
func (ss *stepStrip) stepAction(step play.Step) (click func(), note string) {
	seat := ss.stopSetter()
	attack := (step == play.DeclareAttackers || step == play.BeginCombat) && !ss.ask.inquiring
	switch {
	case attack && ss.ask.mayCharge() && ss.canAttack():
		return ss.ask.guarded(func() { ss.ask.goToAttackers(nil) }), "Click to choose your attackers."
	case attack && ss.ask.mayCharge():
		return func() { ss.ask.complain(&play.Refusal{Message: "None of your creatures can attack in this turn."}) }, ""
	case attack && ss.ask.draft != nil && ss.ask.draft.Question == play.Attackers:
		return func() {
			ss.ask.complain(&play.Refusal{Message: "Click the creatures that should attack, and then the gold button."})
		}, ""
	case step == play.Untap || step == play.Cleanup || seat == play.NoSeat || ss.ask.inquiring:
		return func() { ss.exits.openManual(ss.stepGuide(step).Term) }, "Click to read about this step in the manual."
	}
	name, own, whose := ss.names[seat], ss.hasTurn(seat), "other players'"
	if own {
		whose = "your own"
	}
	note = "Click to stop here in " + whose + " turns. That is for " + name + " alone."
	if ss.prefs.StopsOf(name).In(own).Has(step) {
		note = "The game stops here for " + name + " in " + whose + " turns. Click to clear that."
	}
	return func() { ss.env.Settings.Change(func(s *settings.Settings) { s.ToggleStop(name, own, step) }) }, note
}

// paintStepGuide explains the step that is being pointed at, over the strip.
func (ss *stepStrip) paintStepGuide() {
	step := ss.nodeWith(ss.Pointed())
	if ss.pointed.step == 0 || step == nil {
		return
	}
	const width, margin, captionWidth, headHeight = 430, 12, 84, 22
	guide, style := ss.stepGuide(ss.pointed.step), ss.sized(scene.Style{Size: 13})
	rows := [][2]string{{"Happens", guide.Happens}, {"You may", guide.May}, {"Priority", guide.Priority}}
	if ss.pointed.note != "" {
		rows = append(rows, [2]string{"", ss.pointed.note})
	}
	wordsWidth, height := float32(width-2*margin-captionWidth), float32(2*margin+headHeight)
	for _, row := range rows {
		height += ss.heightOf(row[1], style, wordsWidth) + gap
	}
	x := min(max(step.Rect.Center().X-width/2, ss.Strip.X), ss.Strip.Right()-width)
	panel := scene.Rect{X: x, Y: max(ss.Strip.Y-height-2*gap, gap), W: width, H: height}
	ss.Add(scene.Node{Kind: scene.KindPanel, Rect: panel, Tint: ui.Cool, On: true})
	r := panel.Inset(margin)
	ss.Text(layout.TakeTop(&r, headHeight), guide.Title, titled(17))
	for _, row := range rows {
		line := layout.TakeTop(&r, ss.heightOf(row[1], style, wordsWidth))
		ss.Text(ui.Within(line, 0, 0, captionWidth, line.H), row[0],
			scene.Style{Size: style.Size, Font: scene.Bold, Color: ui.Muted})
		ss.Text(ui.Within(line, captionWidth, 0, wordsWidth, line.H), row[1], style)
	}
}
