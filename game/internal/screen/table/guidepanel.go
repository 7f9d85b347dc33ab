package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// guideHeight is the room between the board and the hand that a guide speaks from.
const guideHeight = 72

var guideTags = map[lesson.Kind]struct {
	label string
	tint  scene.Color
}{
	lesson.Tell: {"Do this", ui.Gold}, lesson.Ask: {"Your choice", ui.Gold}, lesson.Suppose: {"What if?", ui.Gold},
	lesson.Detour: {"Your choice", ui.Gold}, lesson.Outcome: {"What happened", ui.Cool}, lesson.Ending: {"The end", ui.Good},
}

func (t *Table) speechHeight() float32 {
	if !t.guided() {
		return 0
	}
	return t.scaled(guideHeight)
}

// paintGuide paints the tutor's words where they cover no card, and lights what they are about.
func (t *Table) paintGuide() {
	if !t.guided() {
		return
	}
	g, m := t.guide, t.message()
	style := scene.Style{Size: 16, Middle: true}
	if m.Kind == lesson.Watch {
		style.Color = ui.Muted
	}
	panel := t.speech
	tag, tagged := guideTags[m.Kind]
	if m.Kind == lesson.Ending && m.Branch.Mistake != "" {
		tag.label, tag.tint = "Not quite", ui.Danger
	}
	t.Put(scene.Node{ID: "guide", Kind: scene.KindPanel, Rect: panel, On: m.Kind != lesson.Watch, Tint: tag.tint}, ui.Control{})

	width := t.scaled(110)
	if m.Kind == lesson.Suppose {
		width = t.scaled(240)
	}
	buttons := ui.Within(panel, panel.W-width-10, 7, width, panel.H-14)
	r := scene.Rect{X: panel.X + 14, Y: panel.Y + 5, W: buttons.X - panel.X - 26, H: t.scaled(18)}
	heading := r
	if tagged {
		width := t.env.Ruler.Width(tag.label, t.sized(scene.Style{Size: 12, Font: scene.Bold})) + 14
		t.badge(scene.Point{X: r.X + width/2, Y: r.Center().Y + 1}, tag.label, tag.tint)
		heading.X, heading.W = heading.X+width+8, heading.W-width-8
	}
	t.line(heading, g.Heading(), scene.Style{Size: 13, Font: scene.Bold, Color: ui.Muted, Middle: true})
	r.Y, r.H = r.Bottom()+1, panel.H-r.H-8
	for style = t.sized(style); style.Size > 12 && t.heightOf(g.said.Text, style, r.W) > r.H+2; {
		style.Size -= 0.5
	}
	t.Add(scene.Node{ID: "guide/words", Kind: scene.KindText, Rect: r, Label: g.said.Text, Style: style})

	choices := t.guideButtons(m)
	for i, b := range choices {
		height := min((buttons.H+gap)/float32(len(choices))-gap, t.scaled(28))
		b.do = t.guarded(b.do)
		t.paintButton(scene.Rect{X: buttons.X, Y: buttons.Y + float32(i)*(height+gap), W: buttons.W, H: height}, b)
	}
	t.paintLights(m)
}

func (t *Table) guideButtons(m lesson.Message) (buttons []button) {
	g := t.guide
	switch m.Kind { //nolint:exhaustive // the rest have no buttons of their own
	case lesson.Suppose:
		for _, way := range m.Ways {
			buttons = append(buttons, button{label: way, do: t.steering(func() { g.Choose(way) })})
		}
	case lesson.Ask:
		buttons = []button{
			{label: "Hint", key: 'H', do: func() { g.hinted = m.Hint }, note: "A nudge in the right direction. (H)"},
			{label: "Show me", do: t.rewinding(g.Show), note: "Watch one of the choices being played."},
		}
	case lesson.Tell:
		buttons = []button{{label: "Do it for me", key: 'H', do: func() { t.submit(m.Wanted) }, note: "Have this move made for you. (H)"}}
	}
	return buttons
}

// paintGuideTools takes the place of a game's tools.
func (t *Table) paintGuideTools(r *scene.Rect) {
	g := t.guide
	t.hear(t.message())
	back := button{label: "Back", key: ui.Backspace, note: "Go back to the message before. (Backspace)"}
	if g.CanGoBack() {
		back.do = t.rewinding(g.Back)
		t.Shortcut('Z'|ui.Ctrl, back.do)
	}
	t.paintTools(r, []button{back}, t.helpTools(), button{label: "Menu", do: t.openMenu, note: "Start again, or leave the lesson. (Esc)"})
}

// paintEndings lists a lesson's endings once a good one is reached, at the foot of r, and cuts off their room.
func (t *Table) paintEndings(r *scene.Rect) {
	const margin, markWidth = 10, 56
	g, m := t.guide, t.message()
	branches := g.Lesson.Branches
	if len(branches) == 1 || m.Kind != lesson.Ending || m.Branch.Mistake != "" {
		return
	}
	style, head := t.sized(scene.Style{Size: 12, Middle: true}), t.scaled(18)
	rowHeight := func(b *lesson.Branch) float32 {
		return max(t.heightOf(b.Name(), style, r.W-2*margin-markWidth-gap), 20)
	}
	height := 2*margin + head
	for _, b := range branches {
		height += rowHeight(b) + gap
	}
	panel := takeBottom(r, height)
	t.Put(scene.Node{ID: "endings", Kind: scene.KindPanel, Rect: panel}, ui.Control{})
	inner := panel.Inset(margin)
	t.line(takeTop(&inner, head), fmt.Sprintf("Endings found: %d of %d", g.Tally(), len(branches)), scene.Style{Size: 13, Font: scene.Bold, Color: ui.Gold})
	for _, b := range branches {
		row, mark, words := takeTop(&inner, rowHeight(b)), tag{label: "not yet", tint: ui.Track}, ui.Tinted(style, ui.Muted)
		if g.Found(b) && b.Mistake != "" {
			mark = tag{label: "mistake", tint: ui.Danger}
		} else if g.Found(b) {
			mark, words = tag{label: "found", tint: ui.Good}, style
		}
		t.Add(mark.node(ui.Within(row, 0, (row.H-18)/2, markWidth, 18)))
		t.Text(ui.Within(row, markWidth+gap, 0, row.W-markWidth-gap, row.H), b.Name(), words)
	}
}
