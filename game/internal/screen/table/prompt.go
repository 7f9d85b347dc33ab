package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"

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
}

// counter is a number that can be stepped.
type counter struct {
	label              string
	value, least, most int
	set                func(int)
}

var alarmColor = scene.Color{R: 255, G: 150, B: 130}

// paintPrompt paints a prompt at the foot of r, as high as it needs, and cuts off its room.
func (t *Table) paintPrompt(r *scene.Rect, p prompt) {
	const margin = 10
	if t.inquiring {
		p = t.inquiryPrompt()
	}
	if t.advice != "" {
		p.detail, p.alarm = "Hint: "+t.advice, false
	}
	if t.complaint != "" {
		p.detail, p.alarm = t.complaint, true
	}
	t.Scene.Prompt = p.title
	title := t.sized(scene.Style{Size: 17, Font: scene.Title, Align: scene.Center, Color: ui.Gold})
	detail := t.sized(scene.Style{Size: 13, Align: scene.Center})
	if p.alarm {
		detail.Color = alarmColor
	}
	width, rowHeight, mainHeight := r.W-2*margin, t.scaled(26), t.scaled(42)
	rows := t.choiceRows(p, width)
	need := 2*margin + t.heightOf(p.title, title, width) + t.heightOf(p.detail, detail, width) + float32(len(rows))*(rowHeight+gap)
	if p.counter != nil {
		need += rowHeight + gap
	}
	if p.main.label != "" {
		need += mainHeight + gap
	}
	panel := takeBottom(r, max(need, promptHeight))
	t.Put(scene.Node{ID: "prompt", Kind: scene.KindPanel, Rect: panel, On: t.status.Wait != session.Running}, ui.Control{})

	top, foot := panel.Inset(margin), panel.Inset(margin)
	t.paragraph(&top, p.title, title)
	t.paragraph(&top, p.detail, detail)
	if p.main.label != "" {
		p.main.primary, p.main.do = true, t.guarded(p.main.do)
		t.paintButton(takeBottom(&foot, mainHeight), p.main)
	}
	for _, row := range slices.Backward(rows) {
		t.paintButtons(takeBottom(&foot, rowHeight), row...)
	}
	if p.counter != nil {
		t.paintCounter(takeBottom(&foot, rowHeight), p.counter)
	}
}

// choiceRows puts as many choices in each row as have room for their labels, and guards them.
func (t *Table) choiceRows(p prompt, width float32) (rows [][]button) {
	const most, margin = 3, 12
	var widest float32
	for _, b := range p.choices {
		b.do = t.guarded(b.do)
		need, last := t.env.Ruler.Width(b.label, t.sized(scene.Style{Size: 12}))+margin+gap, len(rows)-1
		if last >= 0 && !p.stacked && len(rows[last]) < most && max(widest, need)*float32(len(rows[last])+1) <= width+gap {
			rows[last], widest = append(rows[last], b), max(widest, need)
		} else {
			rows, widest = append(rows, []button{b}), need
		}
	}
	return rows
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
	case session.Starting:
		return t.startPrompt()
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
	mayOptOut := true
	if holder := t.game.Holder(); holder != play.NoSeat { // their hand comes back next, so the laptop should stay with them
		p.detail = t.names[holder] + ", ask the table. " + p.detail
	}
	if turn := t.view.Turn; turn.Step == play.Main2 && len(t.view.Stack) == 0 && t.status.Seats == turn.Active.Set() {
		p.title, p.detail, p.main.label = t.names[turn.Active]+": anything more?", "This is your second main phase. Click your name to see your hand.", "No: end turn"
		p.main.key, mayOptOut = endTurnKey, false
		if t.mindsLands(turn.Active) && !turn.LandPlayed && t.view.Players[turn.Active].HandSize > 0 { // whether they hold one is their secret
			p.detail, p.alarm = "You have not played a land this turn. Click your name to see your hand.", true
		}
	}
	for seat := range t.status.Seats.All {
		p.choices = append(p.choices, button{label: t.names[seat], id: nodeID(seat.Ref()) + "/respond", do: t.moveOn(func() { t.game.Respond(seat) })})
	}
	if mayOptOut {
		p.choices = append(p.choices, button{label: "Don't ask…", do: t.openOptOut, note: "Leave someone out of this question from now on."})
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
		return cmp.Or(t.combatSoFar(play.Attacked), "Nothing attacks.")
	case play.DeclareBlockers:
		return cmp.Or(t.combatSoFar(play.Blocked), t.combatSoFar(play.Attacked)+" Nothing blocks.")
	case play.End:
		return t.names[turn.Active] + "'s turn is ending."
	default:
		return t.stepGuide(turn.Step).Happens
	}
}

// combatSoFar tells this turn's attacks or blocks, with a count in place of more names than there is room for.
func (t *Table) combatSoFar(kind play.EventKind) string {
	const mostLetters = 150
	events := slices.DeleteFunc(t.game.Events(t.turnStart(0)), func(e play.Event) bool { return e.Kind != kind })
	var sentences, counts []string
	slices.SortStableFunc(events, func(a, b play.Event) int { return cmp.Compare(a.Other, b.Other) })
	for _, line := range gamelog.Tell(events, t.names) {
		sentences = append(sentences, line.Text)
		group := gamelog.Together(events[line.Event:])
		counts = append(counts, t.nameOf(group[0].Other)+" with "+strconv.Itoa(len(group)))
	}
	switch whole := strings.Join(sentences, " "); {
	case len(whole) <= mostLetters:
		return whole
	case kind == play.Attacked:
		return t.names[t.view.Turn.Active] + " attacks " + gamelog.List(counts) + "."
	default:
		return gamelog.Count(len(events), "creature") + " block, as the arrows show."
	}
}

// startPrompt asks the winner of the roll who takes the first turn.
func (t *Table) startPrompt() prompt {
	winner := t.status.Seat
	p := prompt{title: t.names[winner] + ": who starts?", detail: "You won the roll, so you choose. Most players go first."}
	if len(t.names) == 2 {
		p.detail += " Whoever does skips their first draw."
	}
	for seat := range play.Seat(len(t.names)) {
		start := button{label: t.names[seat] + " starts", do: func() { t.startWith(seat) }}
		if seat == winner {
			p.main = button{label: "I go first", do: start.do}
		} else {
			p.choices = append(p.choices, start)
		}
	}
	return p
}

func (t *Table) startWith(first play.Seat) {
	if redealt := first != t.status.Seat; redealt {
		t.travelled(t.game.Start(first))
	} else {
		t.answered(t.game.Start(first))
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
