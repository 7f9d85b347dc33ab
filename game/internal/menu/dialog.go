package menu

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// overlay is a page that lies over a still of the screen that it came from.
type overlay struct {
	page
	still scene.Scene
}

func over(env *app.Env, back ui.Screen) overlay {
	o := overlay{page: page{env: env}}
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

// sheet paints the still, a veil and a titled panel, and returns the room under the title.
func (o *overlay) sheet(title string, width, height float32, dismiss func()) scene.Rect {
	const margin, head = 24, 52
	if o.still.Size == o.Scene.Size {
		o.Scene.Nodes = append(o.Scene.Nodes, o.still.Nodes...)
	} else {
		o.Add(scene.Node{Kind: scene.KindSurface, Rect: o.whole()})
	}
	o.Modal(dismiss)
	o.Scene.Prompt = title
	width, height = width+2*margin, height+head+2*margin
	panel := o.stage((stageWidth-width)/2, (stageHeight-height)/2, width, height)
	o.Put(scene.Node{ID: "sheet", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	r := panel.Inset(margin)
	o.Text(within(r, 0, -4, r.W, 44), title, ui.Centered(ui.Heading))
	return within(r, 0, head, r.W, r.H-head)
}

// message is a dialog with some words and buttons. The first is the main one, and Esc presses it too.
type message struct {
	overlay
	title, text string
	buttons     []entry
	poll        func() ui.Screen // if it is waiting for something: the next screen, or nil to wait on
}

// Message tells the player something, and returns to back.
func Message(env *app.Env, back ui.Screen, title, text string) ui.Screen {
	return &message{overlay: over(env, back), title: title, text: text, buttons: []entry{{"OK", func() ui.Screen { return back }}}}
}

// confirm asks before something that cannot be taken back.
func confirm(env *app.Env, back ui.Screen, title, text string, yes entry) ui.Screen {
	return &message{overlay: over(env, back), title: title, text: text, buttons: []entry{{"Keep it", func() ui.Screen { return back }}, yes}}
}

func (m *message) Update(in ui.Input) ui.Screen {
	if m.poll != nil {
		if next := m.poll(); next != nil {
			return next
		}
	}
	return m.update(m, in, m.paint)
}

func (m *message) paint() {
	const width, buttonWidth, buttonHeight, gap = 520, 200, 44, 12
	style := ui.Centered(m.sized(scene.Style{Size: 15}))
	words := float32(len(m.env.Ruler.Wrap(m.text, style, width)))*style.Size*scene.LineSpacing + 4
	if len(m.buttons) == 0 {
		m.Text(m.sheet(m.title, width, words, nil), m.text, style)
		return
	}
	r := m.sheet(m.title, width, words+2*gap+buttonHeight, func() { m.next = m.buttons[0].screen() })
	m.Text(within(r, 0, 0, r.W, words), m.text, style)
	across := float32(len(m.buttons))*(buttonWidth+gap) - gap
	row := within(r, (r.W-across)/2, r.H-buttonHeight, across, buttonHeight)
	for i, b := range m.buttons {
		m.entry(scene.Node{Rect: column(row, i, len(m.buttons), gap), Primary: i == 0, Style: scene.Style{Size: 16}}, b)
	}
}
