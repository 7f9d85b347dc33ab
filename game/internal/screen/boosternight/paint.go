package boosternight

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/curtain"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const zoomWidth, zoomHeight = 252, 353

// Body is the room for the game.
func (t *Table) Body() scene.Rect { return t.Stage(16, 66, 984, 638) }

// Aside is the room under the close-up.
func (t *Table) Aside() scene.Rect { return t.Stage(1012, 76+zoomHeight, zoomWidth, 628-zoomHeight) }

func (t *Table) paint() {
	t.curtain, t.result, t.carry = nil, nil, carry{}
	t.phones.version++
	t.Surface()
	t.board.Paint()
	if !t.shows(t.reading) {
		t.reading = scene.Face{}
	}
	if t.curtain != nil {
		t.Clear()
		t.Surface()
		t.Motion.Cut()
		t.curtain()
	} else {
		t.paintZoom()
		t.paintBar()
		t.paintCarried()
	}
	t.ceiling = len(t.Scene.Nodes)
	t.Notice(t.Stage(290, 66, 700, 0), t.trouble)
	switch {
	case t.phones.showing:
		t.phones.paintCodes()
	case t.paused:
		t.paintMenu()
	case t.result != nil && !t.reviewing:
		t.result()
	}
}

func (t *Table) shows(f scene.Face) bool {
	return slices.ContainsFunc(t.Scene.Nodes, func(n scene.Node) bool { return n.Card.Face == f })
}

func (t *Table) paintZoom() {
	n := scene.Node{
		Kind: scene.KindCard, Rect: t.Stage(1012, 66, zoomWidth, zoomHeight), Card: scene.Card{Face: t.reading},
		Label: t.reading.Name,
	}
	if t.reading.Name == "" {
		n.Card.Form, n.Fade = scene.Back, 0.55
	}
	t.Add(n)
}

func (t *Table) paintBar() {
	title := scene.Style{Size: 20, Font: scene.Title, Color: ui.Gold, Middle: true}
	width := t.Env.Ruler.Width(t.game.Name, title) + 2
	t.Text(t.Stage(18, 14, width, 40), t.game.Name, title)
	prompt := t.Stage(width+36, 12, 964-width, 44)
	t.Add(scene.Node{Kind: scene.KindPanel, Rect: prompt, On: true})
	t.Text(ui.Within(prompt, 10, 0, prompt.W-20, prompt.H), t.Scene.Prompt, ui.Centered(t.Sized(ui.Strong)))
	tools := t.Stage(1012, 15, zoomWidth, 38)
	if t.result != nil {
		t.Button(ui.Column(tools, 0, 2, 8), "Result", func() { t.reviewing = false })
	} else {
		t.PressKey(scene.Node{Rect: ui.Column(tools, 0, 2, 8), Label: "Rules"}, ui.F1, func() { t.Next = t.rules() })
	}
	t.Button(ui.Column(tools, 1, 2, 8), "Menu", func() { t.paused = true })
	t.pauseOnEscape()
}

func (t *Table) pauseOnEscape() {
	t.Area("escape", scene.Rect{}, ui.Control{Cancel: func() { t.paused = true }})
}

func (t *Table) rules() ui.Screen { return helpFor(t.Env, t.game.About, t) }

func (t *Table) paintCurtain(seat int, neverMind func()) {
	name := t.Seats[seat].Name
	const note = "Everyone else, please look away."
	lift, under := curtain.Paint(&t.Canvas, name, seat, Color(seat), note, t.Sized(scene.Style{Size: 16}))
	t.Press(scene.Node{Rect: lift, Label: "I am " + name, Primary: true}, t.Guarded(func() {
		t.hand(seat)
		t.guard = guardTime
	}))
	if neverMind != nil {
		t.Escape(scene.Node{Rect: under, Label: "Never mind"}, neverMind)
	} else {
		t.Escape(scene.Node{Rect: under, Label: "Menu"}, func() { t.paused = true })
	}
	if t.phones.offered() {
		t.Button(ui.Within(under, 0, under.H+12, under.W, under.H), "Use phones instead", t.phones.openCodes)
	}
}

func (t *Table) paintMenu() {
	const height, gap = 44, 10
	resume := func() { t.paused = false }
	entries := []page.Entry{
		page.To("Rules", t.rules),
		page.To("Settings", func() ui.Screen { return t.Env.Options(t) }),
		page.To("Booster night", t.night.Hub),
		page.To("Main menu", t.Env.Menu),
	}
	if t.phones.offered() {
		entries = slices.Insert(entries, 1, page.To("Phones", func() ui.Screen {
			t.phones.openCodes()
			return t
		}))
	}
	r := t.Sheet("Paused", 320, float32(len(entries)+1)*(height+gap)+24, resume)
	t.Press(scene.Node{Rect: ui.Within(r, 0, 0, r.W, height), Label: "Resume", Primary: true}, resume)
	for i, e := range entries {
		t.Entry(scene.Node{Rect: ui.Within(r, 0, float32(i+1)*(height+gap), r.W, height)}, e)
	}
	if t.trouble == "" {
		t.Text(ui.Within(r, 0, r.H-22, r.W, 22), "The game is saved as it stands.", ui.Centered(page.Note))
	}
}

// Result is called in Paint to lay the end of the game over the board: a headline, a body of the given size, and the
// ways onward.
func (t *Table) Result(headline string, width, height float32, body func(scene.Rect)) {
	const gap, foot, least = 16, 44, 480
	if !t.concluded {
		t.concluded = true
		t.Save()
	}
	t.result = func() {
		review := func() { t.reviewing = true }
		r := t.Sheet(headline, max(width, least), height+gap+foot, review)
		body(ui.Within(r, (r.W-width)/2, 0, width, height))
		row := ui.Within(r, (r.W-least)/2, r.H-foot, least, foot)
		t.Button(ui.Column(row, 0, 3, 8), "Booster night", t.Guarded(func() { t.Next = t.night.Hub() }))
		t.Button(ui.Column(row, 1, 3, 8), "See the table", t.Guarded(review))
		again := scene.Node{Rect: ui.Column(row, 2, 3, 8), Label: "Play again", Primary: true}
		t.Press(again, t.Guarded(func() { t.Next = t.night.deal(t.game, t.sitting.Seats) }))
	}
}

// Card is a node that shows a card face up. Its ID lets it be pointed at, and follows it as it moves.
func Card(id scene.ID, r scene.Rect, c packs.Card, form scene.Form) scene.Node {
	n := decksheet.Card(r, c.Card, form)
	n.ID, n.Label, n.Card.Face.Foil = id, n.Card.Face.Name, c.Foil
	return n
}

// PutCard paints a card that the close-up shows while the pointer or the focus is on it. Click may be nil.
func (t *Table) PutCard(n scene.Node, click func()) {
	if click == nil {
		click = func() {} // so that the keys can reach it
	}
	t.put(n, ui.Control{Click: t.Guarded(click)})
}

func (t *Table) put(n scene.Node, ctl ui.Control) {
	t.Put(n, ctl)
	if t.Pointed() == n.ID {
		t.reading = n.Card.Face
	}
}

// Plate paints a seat's panel, lit if it is to move, with its sign and name in the top 36 units. It returns the room
// beside the name.
func (t *Table) Plate(r scene.Rect, seat int, active bool) scene.Rect {
	panel := scene.Node{Kind: scene.KindPanel, Rect: r, Tint: Color(seat), On: active}
	if active {
		panel.Glow = scene.GlowActive
	}
	t.Add(panel)
	t.Add(Emblem(ui.Within(r, 10, 8, 22, 22), seat))
	name, style := t.Seats[seat].Name, ui.Middled(ui.Bold(16))
	width := min(t.Env.Ruler.Width(name, style)+4, r.W-48)
	t.Line(ui.Within(r, 40, 6, width, 26), name, style)
	return ui.Within(r, 48+width, 6, max(r.W-58-width, 0), 26)
}
