package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// guideHeight is the room between the board and the hand that a guide speaks from.
const guideHeight = 78

var guideTags = map[lesson.Kind]struct {
	label string
	tint  scene.Color
}{
	lesson.Tell: {"Do this", ui.Gold}, lesson.Ask: {"Your choice", ui.Gold}, lesson.Suppose: {"What if?", ui.Gold},
	lesson.Detour: {"Your choice", ui.Gold}, lesson.Outcome: {"What happened", ui.Cool}, lesson.Ending: {"The end", ui.Good},
}

func (t *Table) guideRoom() float32 {
	if !t.guided() {
		return 0
	}
	return guideHeight + gap
}

// paintGuide paints the tutor's words where they cover no card, and lights what they are about.
func (t *Table) paintGuide() {
	if !t.guided() {
		return
	}
	g, m := t.guide, t.message()
	style := scene.Style{Size: 17, Middle: true}
	if m.Kind == lesson.Watch {
		style.Color = ui.Muted
	}
	panel := scene.Rect{X: t.board.X, Y: t.board.Bottom() + gap, W: t.board.W, H: guideHeight}
	tag, tagged := guideTags[m.Kind]
	t.Put(scene.Node{ID: "guide", Kind: scene.KindPanel, Rect: panel, On: m.Kind != lesson.Watch, Tint: tag.tint}, ui.Control{})

	buttons := scene.Rect{X: t.prompt.X + 10, Y: panel.Y + 8, W: t.prompt.W - 20, H: panel.H - 16}
	if m.Kind != lesson.Suppose {
		buttons.X, buttons.W = buttons.Right()-110, 110
	}
	r := scene.Rect{X: panel.X + 14, Y: panel.Y + 5, W: buttons.X - panel.X - 26, H: 18}
	heading := r
	if tagged {
		width := t.env.Ruler.Width(tag.label, scene.Style{Size: 12, Font: scene.Bold}) + 14
		t.badge(scene.Point{X: r.X + width/2, Y: r.Center().Y + 1}, tag.label, tag.tint)
		heading.X += width + 8
	}
	t.Text(heading, g.Heading(), scene.Style{Size: 13, Font: scene.Bold, Color: ui.Muted, Middle: true})
	r.Y, r.H = r.Bottom()+1, panel.H-27
	for style = t.sized(style); style.Size > 12 && t.heightOf(g.said.Text, style, r.W) > r.H+2; {
		style.Size -= 0.5
	}
	t.Add(scene.Node{ID: "guide/words", Kind: scene.KindText, Rect: r, Label: g.said.Text, Style: style})

	choices := t.guideButtons(m)
	for i, b := range choices {
		height := min((buttons.H+gap)/float32(len(choices))-gap, 28)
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

// paintGuideTools takes the place of the tools at the foot of the side column. At an ending it lists them all.
func (t *Table) paintGuideTools(r *scene.Rect) {
	g := t.guide
	t.hear(t.message())
	t.showLitCard()
	back := button{label: "Back", key: ui.Backspace, note: "Go back to the message before. (Backspace)"}
	if g.CanGoBack() {
		back.do = t.rewinding(g.Back)
		t.Shortcut('Z'|ui.Ctrl, back.do)
	}
	t.paintButtons(takeBottom(r, 24), back, button{label: "Menu", do: t.openMenu, note: "Start again, or leave the lesson. (Esc)"})
	branches := g.Lesson.Branches
	if len(branches) == 1 {
		return
	}
	if m := t.message(); m.Kind == lesson.Ending {
		for i := range branches {
			b := branches[len(branches)-1-i]
			t.paintBranch(r, b, b == m.Branch)
		}
	}
	t.Text(takeBottom(r, 16), fmt.Sprintf("Endings found: %d of %d", g.Tally(), len(branches)), scene.Style{Size: 13, Font: scene.Bold, Color: ui.Gold})
}

func (t *Table) paintBranch(r *scene.Rect, b *lesson.Branch, present bool) {
	const markWidth = 54
	mark, tint, style := "not yet", ui.Track, ui.Small
	if t.guide.Found(b) {
		mark, tint, style = "found", ui.Good, scene.Style{Size: 12}
	}
	style.Middle = true
	if present {
		style.Font = scene.Bold
	}
	row := takeBottom(r, max(t.heightOf(b.Name(), style, r.W-markWidth-gap), 19))
	t.badge(scene.Point{X: row.X + markWidth/2, Y: row.Center().Y}, mark, tint)
	t.Text(scene.Rect{X: row.X + markWidth + gap, Y: row.Y, W: row.W - markWidth - gap, H: row.H}, b.Name(), style)
	r.H += gap / 2
}
