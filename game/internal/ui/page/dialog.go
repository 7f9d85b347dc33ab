package page

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Sheet veils the page and paints a titled panel over it, with room of the given
// size under the title, which it returns. Esc or a click outside calls dismiss, if it is not nil.
func (p *Page) Sheet(title string, width, height float32, dismiss func()) scene.Rect {
	const margin, head = 24, 52
	p.Modal(dismiss)
	p.dropFields()
	p.Scene.Prompt = title
	width, height = width+2*margin, height+head+2*margin
	panel := p.Stage((stageWidth-width)/2, (stageHeight-height)/2, width, height)
	p.Put(scene.Node{ID: "sheet", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	r := panel.Inset(margin)
	p.Line(ui.Within(r, 0, -4, r.W, 44), title, ui.Centered(ui.Heading))
	return ui.Within(r, 0, head, r.W, r.H-head)
}

// Dialog is a Sheet with a main button that dismisses it. It returns the room above the button, and the room beside it.
func (p *Page) Dialog(title, closing string, width, height float32, dismiss func()) (body, foot scene.Rect) {
	const gap, footHeight, buttonWidth = 16, 42, 150
	r := p.Sheet(title, width, height+gap+footHeight, dismiss)
	foot = ui.Within(r, 0, r.H-footHeight, r.W-buttonWidth-gap, footHeight)
	button := scene.Node{Rect: ui.Within(foot, r.W-buttonWidth, 0, buttonWidth, foot.H), Label: closing, Primary: true}
	p.Press(button, dismiss)
	return ui.Within(r, 0, 0, r.W, height), foot
}

// Overlay is a page that lies over a still of the screen that it came from.
type Overlay struct {
	Page
	still scene.Scene
}

// Over is an overlay on a screen as it now looks.
func Over(env *app.Env, back ui.Screen) Overlay {
	o := Overlay{Page: New(env)}
	if shown := back.Frame().Scene; shown != nil {
		o.still = scene.Scene{Size: shown.Size, Nodes: slices.Clone(shown.Nodes)}
	}
	if veil := slices.IndexFunc(o.still.Nodes, func(n scene.Node) bool { return n.ID == "veil" }); veil >= 0 {
		o.still.Nodes = o.still.Nodes[:veil] // one dialog at a time
	}
	for i := range o.still.Nodes {
		o.still.Nodes[i].Focused, o.still.Nodes[i].Hovered = false, false
	}
	return o
}

// Still paints the screen underneath, for a Sheet or a Dialog to lie on.
func (o *Overlay) Still() {
	if o.still.Size == o.Scene.Size {
		o.Scene.Nodes = append(o.Scene.Nodes, o.still.Nodes...)
	} else {
		o.Surface()
	}
}

// message is a dialog with some words and buttons. The first is the main one, and Esc presses it too.
type message struct {
	Overlay
	title, text string
	buttons     []Entry
	poll        func() ui.Screen
}

// Message tells the player something, and returns to back.
func Message(env *app.Env, back ui.Screen, title, text string) ui.Screen {
	return Ask(env, back, title, text, To("OK", func() ui.Screen { return back }))
}

// Confirm asks before something that cannot be taken back.
func Confirm(env *app.Env, back ui.Screen, title, text string, yes Entry) ui.Screen {
	return Ask(env, back, title, text, To("Keep it", func() ui.Screen { return back }), yes)
}

// Ask offers one or two answers. The first is the main one, and Esc gives it too.
func Ask(env *app.Env, back ui.Screen, title, text string, answers ...Entry) ui.Screen {
	return &message{Overlay: Over(env, back), title: title, text: text, buttons: answers}
}

// Wait shows some words until poll gives the next screen in place of nil, or the player cancels.
func Wait(env *app.Env, back ui.Screen, title, text string, poll, cancel func() ui.Screen) ui.Screen {
	return &message{Overlay: Over(env, back), title: title, text: text, poll: poll, buttons: []Entry{To("Cancel", cancel)}}
}

func (m *message) Update(in ui.Input) ui.Screen {
	if m.poll != nil {
		if next := m.poll(); next != nil {
			return next
		}
	}
	return m.Run(m, in, m.paint)
}

func (m *message) paint() {
	const width, buttonWidth, buttonHeight, gap = 520, 200, 44, 12
	style := ui.Centered(m.Sized(scene.Style{Size: 15}))
	words := m.Height(m.text, style, width)
	m.Still()
	r := m.Sheet(m.title, width, words+2*gap+buttonHeight, func() { m.Next = m.buttons[0].Screen() })
	m.Text(ui.Within(r, 0, 0, r.W, words), m.text, style)
	across := float32(len(m.buttons))*(buttonWidth+gap) - gap
	row := ui.Within(r, (r.W-across)/2, r.H-buttonHeight, across, buttonHeight)
	for i, b := range m.buttons {
		m.Entry(scene.Node{Rect: ui.Column(row, i, len(m.buttons), gap), Primary: i == 0, Style: scene.Style{Size: 16}}, b)
	}
}
