package table

import (
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// promptBox paints a prompt, with any hint or refusal in place of its detail.
type promptBox struct {
	*painter
	*snapshot
	ask *asking
}

// prompt is what the table asks, and the buttons that answer it.
type prompt struct {
	title, detail string
	alarm         bool // the detail is a warning
	counter       *counter
	shares        []portion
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

// to is the action that sets the counter to a number, or nil if that is out of bounds or would change nothing.
func (c *counter) to(n int) func() {
	if n < c.least || n > c.most || n == c.value {
		return nil
	}
	return func() { c.set(n) }
}

// portion is one target's part of an amount that is being divided.
type portion struct {
	label        string
	lower, raise func()
}

var alarmColor = scene.Color{R: 255, G: 150, B: 130}

// paintPrompt paints a prompt at the foot of r, as high as it needs, and cuts off its room.
func (pb *promptBox) paintPrompt(r *scene.Rect, p prompt) {
	const margin, leastHeight = 10, 132
	p = pb.ask.withRemarks(p)
	pb.Scene.Prompt = p.title
	title := pb.sized(scene.Style{Size: 17, Font: scene.Title, Align: scene.Center, Color: ui.Gold})
	detail := pb.sized(scene.Style{Size: 13, Align: scene.Center})
	if p.alarm {
		detail.Color = alarmColor
	}
	width, rowHeight, mainHeight := r.W-2*margin, pb.scaled(26), pb.scaled(42)
	rows := pb.choiceRows(p, width)
	need := 2*margin + pb.heightOf(p.title, title, width) + pb.heightOf(p.detail, detail, width)
	need += float32(len(rows)) * (rowHeight + gap)
	if p.counter != nil {
		need += rowHeight + gap
	}
	need += float32(len(p.shares)) * (rowHeight + gap)
	if p.main.label != "" {
		need += mainHeight + gap
	}
	panel := layout.TakeBottom(r, max(need, leastHeight))
	pb.putPanel(scene.Node{ID: "prompt", Rect: panel, On: pb.status.Wait != session.Running})

	top, foot := panel.Inset(margin), panel.Inset(margin)
	pb.paragraph(&top, p.title, title)
	pb.paragraph(&top, p.detail, detail)
	if p.main.label != "" {
		p.main.primary, p.main.do = true, pb.ask.guarded(p.main.do)
		pb.paintButton(layout.TakeBottom(&foot, mainHeight), p.main)
	}
	for _, row := range slices.Backward(rows) {
		pb.paintButtons(layout.TakeBottom(&foot, rowHeight), row...)
	}
	for i, share := range slices.Backward(p.shares) {
		pb.paintPortion(layout.TakeBottom(&foot, rowHeight), share, scene.ID("portion/"+strconv.Itoa(i)))
	}
	if p.counter != nil {
		pb.paintCounter(layout.TakeBottom(&foot, rowHeight), p.counter)
	}
}

func (pb *promptBox) paintPortion(r scene.Rect, share portion, id scene.ID) {
	const step = 34
	style := ui.Centered(bold(13))
	between := ui.Within(r, step, 0, r.W-2*step, r.H)
	pb.paintButton(ui.Within(r, 0, 0, step, r.H), button{label: "−", id: id + "/−", do: share.lower})
	pb.Text(between, ui.Clipped(pb.env.Ruler, share.label, style, between.W-gap, ui.KeepStart), style)
	pb.paintButton(ui.Within(r, r.W-step, 0, step, r.H), button{label: "+", id: id + "/+", do: share.raise})
}

// choiceRows puts as many choices in each row as have room for their labels, and guards them.
func (pb *promptBox) choiceRows(p prompt, width float32) (rows [][]button) {
	const most, margin = 3, 12
	var widest float32
	for _, b := range p.choices {
		b.do = pb.ask.guarded(b.do)
		need, last := pb.env.Ruler.Width(b.label, pb.sized(scene.Style{Size: 12}))+margin+gap, len(rows)-1
		if last >= 0 && !p.stacked && len(rows[last]) < most && max(widest, need)*float32(len(rows[last])+1) <= width+gap {
			rows[last], widest = append(rows[last], b), max(widest, need)
		} else {
			rows, widest = append(rows, []button{b}), need
		}
	}
	return rows
}

func (pb *promptBox) paintCounter(r scene.Rect, c *counter) {
	const step, all = 34, 44
	plus := r.W - all - gap - step
	pb.paintButton(ui.Within(r, 0, 0, step, r.H), button{label: "−", do: c.to(c.value - 1), key: ui.PageDown})
	pb.Text(ui.Within(r, step, 0, plus-step, r.H), c.label, ui.Centered(bold(13)))
	pb.paintButton(ui.Within(r, plus, 0, step, r.H), button{label: "+", do: c.to(c.value + 1), key: ui.PageUp})
	pb.paintButton(ui.Within(r, r.W-all, 0, all, r.H), button{label: "Max", do: c.to(c.most), key: ui.End})
}
