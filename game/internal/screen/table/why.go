package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// askWhy explains what is being pointed at, or else waits for something to be clicked.
func (t *Table) askWhy() {
	switch pointed := t.things[t.Pointed()]; {
	case pointed.why != nil:
		pointed.why()
	case len(pointed.refs) > 0 && !pointed.near:
		t.explainRefs(pointed.refs)
	default:
		t.inquiring, t.complaint, t.advice = !t.inquiring, "", ""
	}
}

func (t *Table) inquiryPrompt() prompt {
	return prompt{
		title: "Ask why", detail: "Click any card to learn if it can be played, attack or block, and why not." + t.logAdvice(),
		choices: []button{{label: "Never mind", do: func() { t.inquiring = false }}},
	}
}

// explainRefs answers "why not?" about a card, a stack of identical ones, a player or something on the stack.
func (t *Table) explainRefs(refs []play.Ref) {
	ref := refs[max(slices.IndexFunc(refs, func(ref play.Ref) bool { return !t.objects[ref].Tapped }), 0)]
	var x coach.Explanation
	if item, stacked := t.item(ref); stacked {
		x = coach.Explanation{
			Card: item.Card, Terms: []string{"stack"},
			Paragraphs: []string{t.caption(item) + ". It happens once it is on top of the stack and everyone has passed."},
		}
	} else if ref.IsPlayer() {
		x.Paragraphs = t.playerNotes(ref.Seat())
	} else {
		q := coach.Inquiry{Seat: t.view.Viewer, Names: t.names, View: t.view, Referee: t.game.Referee(), Past: t.game}
		if t.draft != nil {
			q.Seat, q.Asked = t.draft.Seat, true
		}
		x = q.WhyNot(t.objects[ref])
	}
	if t.draft != nil {
		if err := t.draft.WhyNotPick(ref); err != nil {
			x.Paragraphs = slices.Insert(x.Paragraphs, 0, err.Error())
		}
	}
	t.showExplanation("Why not?", t.nameOf(ref), x)
}

func (t *Table) explainLine(line gamelog.Line) {
	t.showExplanation("Why did that happen?", line.Text, coach.Why(t.game, line.Event, t.names))
}

func (t *Table) showExplanation(title, subject string, x coach.Explanation) {
	t.inquiring = false
	t.dialog = func() { t.paintExplanation(title, subject, x) }
}

func (t *Table) paintExplanation(title, subject string, x coach.Explanation) {
	const wordsWidth, cardWidth, between, footHeight, mostParagraphs = 470, 230, 20, 38, 6
	heading, body := t.sized(scene.Style{Size: 16, Font: scene.Bold}), t.sized(scene.Style{Size: 15})
	paragraphs := x.Paragraphs[:min(len(x.Paragraphs), mostParagraphs)]
	width, height := float32(wordsWidth), t.heightOf(subject, heading, wordsWidth)+2*gap+linkHeight+2*gap+footHeight
	for _, words := range paragraphs {
		height += t.heightOf(words, body, wordsWidth) + 2*gap
	}
	if x.Card != nil {
		width, height = width+between+cardWidth, max(height, zoomHeight)
	}
	r := t.openDialog(title, width, height, t.closeDialog)
	if x.Card != nil {
		t.paintZoom(ui.Within(r, 0, 0, cardWidth, zoomHeight), scene.Card{Face: cardface.Of(x.Card)})
		r = ui.Within(r, cardWidth+between, 0, wordsWidth, r.H)
	}
	foot := takeBottom(&r, footHeight)
	t.paintButton(ui.Within(foot, foot.W-160, 0, 160, foot.H), button{label: "Close", primary: true, key: whyKey, do: t.closeDialog})
	if links := takeBottom(&r, linkHeight+gap); len(x.Terms) > 0 {
		const caption = 96
		t.Text(ui.Within(links, 0, 0, caption, linkHeight), "In the manual:", ui.Middled(ui.Small))
		t.paintLinks(ui.Within(links, caption, 0, links.W-caption, linkHeight), x.Terms, "why")
	}
	t.paragraph(&r, subject, heading)
	for _, words := range paragraphs {
		takeTop(&r, gap)
		t.paragraph(&r, words, body)
	}
}
