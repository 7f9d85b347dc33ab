package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// inquiry answers "why?" about a card or a line of the log, and leads to the manual.
type inquiry struct {
	*painter
	*snapshot
	exits *exits
	ask   *asking
}

// askWhy explains what is being pointed at, or else waits for something to be clicked.
func (iq *inquiry) askWhy() {
	switch pointed := iq.things[iq.Pointed()]; {
	case pointed.why != nil:
		pointed.why()
	case len(pointed.refs) > 0 && !pointed.near:
		iq.explainRefs(pointed.refs)
	default:
		iq.ask.inquiring = !iq.ask.inquiring
		iq.ask.complaint = ""
		iq.ask.advice = ""
	}
}

// explainRefs answers "why not?" about a card, a stack of identical ones, a player or something on the stack.
func (iq *inquiry) explainRefs(refs []play.Ref) {
	ref := refs[max(slices.IndexFunc(refs, func(ref play.Ref) bool { return !iq.objects[ref].Tapped }), 0)]
	var x coach.Explanation
	if item, stacked := iq.item(ref); stacked {
		x = coach.Explanation{
			Card: item.Card, Terms: []string{"stack"},
			Paragraphs: []string{iq.caption(item) + ". It happens once it is on top of the stack and everyone has passed."},
		}
	} else if ref.IsPlayer() {
		x.Paragraphs = iq.playerNotes(ref.Seat())
	} else {
		q := coach.Inquiry{Seat: iq.view.Viewer, Names: iq.names, View: iq.view, Referee: iq.game.Referee(), Past: iq.game}
		if iq.ask.draft != nil {
			q.Seat, q.Asked = iq.ask.draft.Seat, true
		}
		x = q.WhyNot(iq.objects[ref])
	}
	if iq.ask.draft != nil {
		if err := iq.ask.draft.WhyNotPick(ref); err != nil {
			x.Paragraphs = slices.Insert(x.Paragraphs, 0, err.Error())
		}
	}
	iq.showExplanation("Why not?", iq.nameOf(ref), x)
}

func (iq *inquiry) explainLine(line gamelog.Line) {
	iq.showExplanation("Why did that happen?", line.Text, coach.Why(iq.game, line.Event, iq.names))
}

func (iq *inquiry) showExplanation(title, subject string, x coach.Explanation) {
	iq.ask.inquiring = false
	iq.dialog = func() { iq.paintExplanation(title, subject, x) }
}

func (iq *inquiry) paintExplanation(title, subject string, x coach.Explanation) {
	const wordsWidth, between, footHeight, mostParagraphs = 470, 20, 38, 6
	heading, body := iq.sized(bold(16)), iq.sized(scene.Style{Size: 15})
	paragraphs := x.Paragraphs[:min(len(x.Paragraphs), mostParagraphs)]
	width := float32(wordsWidth)
	height := iq.heightOf(subject, heading, wordsWidth) + 2*gap + linkHeight + 2*gap + footHeight
	for _, words := range paragraphs {
		height += iq.heightOf(words, body, wordsWidth) + 2*gap
	}
	if x.Card != nil {
		width, height = width+between+zoomWidth, max(height, zoomHeight)
	}
	r := iq.openDialog(title, width, height, iq.closeDialog)
	if x.Card != nil {
		iq.paintZoom(ui.Within(r, 0, 0, zoomWidth, zoomHeight), scene.Card{Face: cardface.Of(x.Card)})
		r = ui.Within(r, zoomWidth+between, 0, wordsWidth, r.H)
	}
	foot := layout.TakeBottom(&r, footHeight)
	iq.paintFootButton(foot, button{label: "Close", key: whyKey, do: iq.closeDialog})
	if links := layout.TakeBottom(&r, linkHeight+gap); len(x.Terms) > 0 {
		const caption = 96
		iq.Text(ui.Within(links, 0, 0, caption, linkHeight), "In the manual:", ui.Middled(ui.Small))
		iq.paintLinks(ui.Within(links, caption, 0, links.W-caption, linkHeight), x.Terms, "why")
	}
	iq.paragraph(&r, subject, heading)
	for _, words := range paragraphs {
		layout.TakeTop(&r, gap)
		iq.paragraph(&r, words, body)
	}
}

// consultManual opens the manual at what is being pointed at, or else at its contents.
func (iq *inquiry) consultManual() {
	pointed := iq.things[iq.Pointed()]
	if c, _ := iq.subjectOf(pointed); c != nil {
		iq.exits.openManual(c.Name)
	} else {
		iq.exits.openManual(pointed.term)
	}
}

// paintLinks paints a row of terms, as many as fit, that open the manual.
func (iq *inquiry) paintLinks(r scene.Rect, terms []string, group scene.ID) {
	x := r.X
	for _, term := range terms {
		label := gamelog.Capital(term)
		width := iq.env.Ruler.Width(label, iq.sized(scene.Style{Size: 12})) + 16
		if x+width > r.Right()+1 {
			return
		}
		id := group + scene.ID("/term/"+term)
		iq.paintButton(scene.Rect{X: x, Y: r.Y, W: width, H: r.H}, button{
			label: label, id: id, do: func() { iq.exits.openManual(term) },
		})
		iq.things[id] = thing{term: term}
		x += width + 3
	}
}

const linkHeight = 20
