package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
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
	lesson.Tell:    {"Do this", ui.Gold},
	lesson.Ask:     {"Your choice", ui.Gold},
	lesson.Suppose: {"What if?", ui.Gold},
	lesson.Detour:  {"Your choice", ui.Gold},
	lesson.Outcome: {"What happened", ui.Cool},
	lesson.Ending:  {"The end", ui.Good},
}

// paintGuide paints the tutor's words where they cover no card, and lights what they are about.
func (gd *guiding) paintGuide() {
	m := gd.message()
	style := scene.Style{Size: 16, Middle: true}
	if m.Kind == lesson.Watch {
		style.Color = ui.Muted
	}
	panel := gd.Speech
	tag, tagged := guideTags[m.Kind]
	if m.Kind == lesson.Ending && m.Branch.Mistake != "" {
		tag.label, tag.tint = "Not quite", ui.Danger
	}
	gd.putPanel(scene.Node{ID: "guide", Rect: panel, On: m.Kind != lesson.Watch, Tint: tag.tint})

	width := gd.scaled(110)
	if m.Kind == lesson.Suppose {
		width = gd.scaled(240)
	}
	buttons := ui.Within(panel, panel.W-width-10, 7, width, panel.H-14)
	r := scene.Rect{X: panel.X + 14, Y: panel.Y + 5, W: buttons.X - panel.X - 26, H: gd.scaled(18)}
	heading := r
	if tagged {
		width := gd.env.Ruler.Width(tag.label, gd.sized(bold(12))) + 14
		gd.badge(scene.Point{X: r.X + width/2, Y: r.Center().Y + 1}, tag.label, tag.tint)
		heading.X, heading.W = heading.X+width+8, heading.W-width-8
	}
	gd.line(heading, gd.Heading(), scene.Style{Size: 13, Font: scene.Bold, Color: ui.Muted, Middle: true})
	r.Y, r.H = r.Bottom()+1, panel.H-r.H-8
	for style = gd.sized(style); style.Size > 12 && gd.heightOf(gd.said.Text, style, r.W) > r.H+2; {
		style.Size -= 0.5
	}
	gd.Add(scene.Node{ID: "guide/words", Kind: scene.KindText, Rect: r, Label: gd.said.Text, Style: style})

	choices := gd.guideButtons(m)
	for i, b := range choices {
		height := min((buttons.H+gap)/float32(len(choices))-gap, gd.scaled(28))
		b.do = gd.ask.guarded(b.do)
		gd.paintButton(scene.Rect{X: buttons.X, Y: buttons.Y + float32(i)*(height+gap), W: buttons.W, H: height}, b)
	}
	gd.paintLights(m)
}

func (gd *guiding) guideButtons(m lesson.Message) (buttons []button) {
	switch m.Kind { //nolint:exhaustive // the rest have no buttons of their own
	case lesson.Suppose:
		for _, way := range m.Ways {
			buttons = append(buttons, button{label: way, do: gd.steering(func() { gd.Choose(way) })})
		}
	case lesson.Ask:
		buttons = []button{
			{label: "Hint", key: 'H', do: func() { gd.hinted = m.Hint }, note: "A nudge in the right direction. (H)"},
			{label: "Show me", do: gd.rewinding(gd.Show), note: "Watch one of the choices being played."},
		}
	case lesson.Tell:
		obey := func() { gd.ask.submit(m.Wanted) }
		buttons = []button{{label: "Do it for me", key: 'H', do: obey, note: "Have this move made for you. (H)"}}
	}
	return buttons
}

// paintGuideTools takes the place of a game's tools.
func (gd *guiding) paintGuideTools(r *scene.Rect) {
	gd.hear(gd.message())
	back := button{label: "Back", key: ui.Backspace, note: "Go back to the message before. (Backspace)"}
	if gd.CanGoBack() {
		back.do = gd.rewinding(gd.Back)
		gd.Shortcut('Z'|ui.Ctrl, back.do)
	}
	gd.tools.paintTools(r, []button{back}, gd.tools.helpTools(), button{
		label: "Menu", do: gd.openGuideMenu, note: "Start again, or leave the lesson. (Esc)",
	})
}

// paintEndings lists a lesson's endings once a good one is reached, at the foot of r, and cuts off their room.
func (gd *guiding) paintEndings(r *scene.Rect) {
	const margin, markWidth = 10, 56
	m := gd.message()
	branches := gd.Lesson.Branches
	if len(branches) == 1 || m.Kind != lesson.Ending || m.Branch.Mistake != "" {
		return
	}
	style, head := gd.sized(scene.Style{Size: 12, Middle: true}), gd.scaled(18)
	rowHeight := func(b *lesson.Branch) float32 {
		return max(gd.heightOf(b.Name(), style, r.W-2*margin-markWidth-gap), 20)
	}
	height := 2*margin + head
	for _, b := range branches {
		height += rowHeight(b) + gap
	}
	panel := layout.TakeBottom(r, height)
	gd.putPanel(scene.Node{ID: "endings", Rect: panel})
	inner := panel.Inset(margin)
	gd.line(layout.TakeTop(&inner, head), fmt.Sprintf("Endings found: %d of %d", gd.Tally(), len(branches)),
		scene.Style{Size: 13, Font: scene.Bold, Color: ui.Gold})
	for _, b := range branches {
		row := layout.TakeTop(&inner, rowHeight(b))
		mark := tag{label: "not yet", tint: ui.Track}
		words := ui.Tinted(style, ui.Muted)
		if gd.Found(b) && b.Mistake != "" {
			mark = tag{label: "mistake", tint: ui.Danger}
		} else if gd.Found(b) {
			mark, words = tag{label: "found", tint: ui.Good}, style
		}
		gd.Add(mark.node(ui.Within(row, 0, (row.H-18)/2, markWidth, 18)))
		gd.Text(ui.Within(row, markWidth+gap, 0, row.W-markWidth-gap, row.H), b.Name(), words)
	}
}
