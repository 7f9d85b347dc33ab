package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// prompt is what the table asks, and the buttons that answer it.
type prompt struct {
	title, detail string
	alarm         bool // the detail is a warning
	counter       *counter
	choices       []button
	stacked       bool // each choice has a row to itself
	main          button
	aside         button // beside the main one, and not a step in the game
	coached       bool   // the coach is speaking
}

// counter is a number that can be stepped.
type counter struct {
	label              string
	value, least, most int
	set                func(int)
}

func (t *Table) paintPrompt() {
	if t.replay != nil {
		t.paintTransport()
		return
	}
	const rowHeight, mainHeight = 26, 40
	p := t.guidedPrompt(t.currentPrompt())
	if t.inquiring {
		p = t.inquiryPrompt()
	} else if t.coaching.shown != nil {
		p = t.tipPrompt()
	}
	if t.advice != "" {
		p.detail, p.alarm = "Hint: "+t.advice, false
	}
	if t.complaint != "" {
		p.detail, p.alarm = t.complaint, true
	}
	t.Scene.Prompt = p.title
	title := scene.Style{Size: 16, Font: scene.Title, Align: scene.Center, Color: ui.Gold}
	detail := t.sized(scene.Style{Size: 13, Align: scene.Center})
	if p.coached {
		detail = t.sized(scene.Style{Size: 14, Align: scene.Center})
	}
	if p.alarm {
		detail.Color = scene.Color{R: 255, G: 150, B: 130}
	}

	perRow := 3
	if p.stacked {
		perRow = 1
	}

	// The panel grows upward in the rare case that all this needs more room.
	width, rows := t.prompt.W-20, (len(p.choices)+perRow-1)/perRow
	if p.counter != nil {
		rows++
	}
	need := 16 + t.heightOf(p.title, title, width) + t.heightOf(p.detail, detail, width) + float32(rows)*(rowHeight+gap)
	if p.main.label != "" || p.aside.label != "" {
		need += mainHeight + 2
	}
	panel := t.prompt
	panel.Y, panel.H = panel.Bottom()-max(panel.H, need), max(panel.H, need)
	box := scene.Node{ID: "prompt", Kind: scene.KindPanel, Rect: panel, On: t.status.Wait != session.Running}
	if p.coached {
		box.Tint, box.On = ui.Cool, true
	}
	t.Put(box, ui.Control{})

	r := scene.Rect{X: panel.X + 10, Y: panel.Y + 8, W: width, H: panel.H - 16}
	top := r
	t.paragraph(&top, p.title, title)
	t.paragraph(&top, p.detail, detail)
	p.main.primary, p.main.do = true, t.guarded(p.main.do)
	if last := slices.DeleteFunc([]button{p.aside, p.main}, func(b button) bool { return b.label == "" }); len(last) > 0 {
		t.paintButtons(takeBottom(&r, mainHeight), last...)
	}
	for i := range p.choices {
		p.choices[i].do = t.guarded(p.choices[i].do)
	}
	for _, row := range slices.Backward(slices.Collect(slices.Chunk(p.choices, perRow))) {
		t.paintButtons(takeBottom(&r, rowHeight), row...)
	}
	if p.counter != nil {
		t.paintCounter(takeBottom(&r, rowHeight), p.counter)
	}
}

func (t *Table) paintCounter(r scene.Rect, c *counter) {
	const step, all = 34, 44
	to := func(n int) func() {
		if n < c.least || n > c.most || n == c.value {
			return nil
		}
		return func() { c.set(n) }
	}
	t.paintButton(scene.Rect{X: r.X, Y: r.Y, W: step, H: r.H}, button{label: "−", do: to(c.value - 1), key: ui.PageDown})
	t.Text(scene.Rect{X: r.X + step, Y: r.Y, W: r.W - 2*step - all - gap, H: r.H}, c.label, ui.Centered(scene.Style{Size: 13, Font: scene.Bold}))
	t.paintButton(scene.Rect{X: r.Right() - all - gap - step, Y: r.Y, W: step, H: r.H}, button{label: "+", do: to(c.value + 1), key: ui.PageUp})
	t.paintButton(scene.Rect{X: r.Right() - all, Y: r.Y, W: all, H: r.H}, button{label: "Max", do: to(c.most), key: ui.End})
}

func (t *Table) currentPrompt() prompt {
	switch t.status.Wait { //nolint:exhaustive // nobody is being asked in the rest
	case session.Asking:
		p := t.question()
		if t.tray.hidden {
			label := "Show cards"
			if t.choosingRoom() {
				label = "Show map"
			}
			p.choices = append(p.choices, button{label: label, do: func() { t.tray.hidden = false }})
		}
		return p
	case session.Responses:
		return t.responsePrompt()
	case session.Looking:
		hide := button{label: "Hide my hand", do: t.moveOn(t.game.StopLooking)}
		return prompt{title: t.names[t.status.Seat] + "'s hand", detail: "The game waits while you look.", main: hide}
	case session.Over:
		return prompt{title: t.verdict(), main: button{label: "Show the result", do: func() { t.reviews = false }}}
	default:
		return t.waitingPrompt()
	}
}

// moveOn wraps a step of the session that answers no question, but must not be double clicked through either.
func (t *Table) moveOn(step func()) func() {
	return func() {
		step()
		t.answered(nil)
	}
}

func (t *Table) waitingPrompt() prompt {
	p := prompt{title: t.names[t.view.Turn.Active] + "'s turn"}
	if t.view.Turn.Step == play.Opening {
		p.title = "Opening hands"
	}
	if lines := t.logLines(); len(lines) > 0 && !lines[len(lines)-1].Heading {
		p.detail = lines[len(lines)-1].Text
	}
	if !t.onlooking() {
		return p
	}
	p.choices = []button{{label: "Leave", do: func() { t.leave(t.env.Menu()) }}}
	p.main = button{label: "Skip to the end", do: t.moveOn(t.game.SkipToEnd)}
	return p
}

// onlooking reports whether no person is left in the game.
func (t *Table) onlooking() bool {
	for seat := range t.game.People().All {
		if !t.view.Players[seat].Lost {
			return false
		}
	}
	return true
}

func (t *Table) responsePrompt() prompt {
	p := prompt{title: "Anyone respond?", detail: t.situation(), main: button{label: "No: " + lowered(t.passLabel()), do: t.moveOn(t.game.GoOn)}}
	if holder := t.game.Holder(); holder != play.NoSeat { // their hand comes back next, so the laptop should stay with them
		p.detail = t.names[holder] + ", ask the table. " + p.detail
	}
	if turn := t.view.Turn; turn.Step == play.Main2 && len(t.view.Stack) == 0 && t.status.Seats == turn.Active.Set() {
		p.title, p.detail, p.main.label = t.names[turn.Active]+": anything more?", "This is your second main phase. Click your name to see your hand.", "No: end turn"
		if t.learners().Has(turn.Active) && !turn.LandPlayed && t.view.Players[turn.Active].HandSize > 0 { // whether they hold one is their secret
			p.detail, p.coached = "Coach: you have not played a land this turn. Click your name to see your hand.", true
		}
	}
	for seat := range t.status.Seats.All {
		p.choices = append(p.choices, button{label: t.names[seat], id: nodeID(seat.Ref()) + "/respond", do: t.moveOn(func() { t.game.Respond(seat) })})
	}
	return p
}

// situation says what there is to respond to.
func (t *Table) situation() string {
	turn := t.view.Turn
	if n := len(t.view.Stack); n > 0 {
		top := t.view.Stack[n-1]
		what := fmt.Sprintf("%s casts %s", t.names[top.Controller], top.Card.Name)
		if top.Ref.IsAbility() {
			what = top.Card.Name + "'s ability is on the stack"
		}
		if len(top.Targets) > 0 {
			what += ", targeting " + t.targetNames(top)
		}
		return what + "."
	}
	switch turn.Step { //nolint:exhaustive // the guide to the turn has the rest
	case play.DeclareAttackers:
		return "Attackers have been declared."
	case play.DeclareBlockers:
		return "Blockers have been declared."
	case play.End:
		return t.names[turn.Active] + "'s turn is ending."
	default:
		return t.stepGuide(turn.Step).Happens
	}
}

var passLabels = map[play.Step]string{
	play.Upkeep: "Go on", play.Draw: "Go to main phase", play.Main1: "Go to combat", play.BeginCombat: "Go to attackers",
	play.DeclareAttackers: "Go to blockers", play.DeclareBlockers: "Go to damage", play.FirstStrikeDamage: "Go to damage",
	play.CombatDamage: "End combat", play.EndCombat: "Go to main phase", play.Main2: "Go to end step",
	play.End: "Next turn", play.Cleanup: "Next turn",
}

// passLabel names what passing leads to.
func (t *Table) passLabel() string {
	if n := len(t.view.Stack); n > 0 {
		name, _, _ := strings.Cut(t.view.Stack[n-1].Card.Name, ",")
		return "Resolve " + name
	}
	if t.view.Turn.Step == play.DeclareAttackers && !slices.ContainsFunc(t.view.Battlefield, func(o play.Object) bool { return o.Attacking != 0 }) {
		return "End combat"
	}
	return passLabels[t.view.Turn.Step]
}

func lowered(label string) string { return strings.ToLower(label[:1]) + label[1:] }
