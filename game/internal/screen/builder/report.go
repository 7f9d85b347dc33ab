package builder

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// report is a dialog of all that there is to say about the deck: its unknown cards, the notes on the file that it
// came from, its problems, and the lines that are played by hand. It follows the deck as that is mended.
type report struct {
	source  deckfile.List
	page    int
	reading *card.Card
}

// finding is a row of a report.
type finding struct {
	label string
	tint  scene.Color
	card  *card.Card // if it is about one
	name  string
	text  string
}

// reportOf is nil if a list holds no surprise.
func reportOf(list deckfile.List) dialog {
	if len(list.Unknown)+len(list.Notes)+len(list.ByHand) == 0 {
		return nil
	}
	return &report{source: list}
}

func (r *report) findings(b *builder) (found []finding) {
	entries := decks.Deck{Cards: b.item.Deck.All()}.List()
	for _, e := range entries {
		if decks.IsUnknown(e.Card) {
			found = append(found, finding{r.lineOf(e.Card), ui.Danger, e.Card, fmt.Sprint(e.Count, " ", e.Card.Name), ""})
		}
	}
	for _, note := range r.source.Notes {
		text := gamelog.Capital(note.Text) + "."
		found = append(found, finding{label: fmt.Sprint("Line ", note.Line), tint: ui.Muted, text: text})
	}
	var problems []finding
	for _, problem := range b.problemsOf(b.item.Deck) {
		problems = append(problems, finding{label: "Not legal", tint: ui.Gold, text: problem})
	}
	const aFew = 3 // the rest wait, so that they do not push the cards off the first page
	first := min(len(problems), aFew)
	return slices.Concat(found, problems[:first], linesByHand(entries), problems[first:])
}

func linesByHand(entries []decks.Entry) (found []finding) {
	for _, e := range entries {
		if decks.IsUnknown(e.Card) {
			continue
		}
		row := finding{"By hand", ui.Cool, e.Card, fmt.Sprint(e.Count, " ", decks.ListedName(e.Card)), ""}
		for _, gap := range e.Card.Gaps {
			row.text = strings.ReplaceAll(cardface.WithoutReminders(gap.Line), "\n", " ")
			found = append(found, row)
			row.label, row.name = "", ""
		}
	}
	return found
}

func (r *report) lineOf(c *card.Card) string {
	if i := slices.IndexFunc(r.source.Unknown, func(u deckfile.Unknown) bool { return u.Name == c.Name }); i >= 0 {
		if r.source.Unknown[i].Token {
			return "A token"
		}
		return fmt.Sprint("Line ", r.source.Unknown[i].Line)
	}
	return "Not known"
}

func (*report) summary(b *builder) string {
	all := b.item.Deck.All()
	automatic, text := decksheet.Automatic(all)
	unknown := unknownIn(all)
	if byHand := len(all) - automatic - unknown; byHand > 0 {
		text += " You play " + gamelog.Count(byHand, "card") + " partly by hand, for which the AI takes stand-ins."
	}
	switch {
	case unknown > 0 && b.imported == nil:
		return fmt.Sprintf("The table came with %d of these %d cards. Get all cards to have the rest.", automatic, len(all))
	case unknown > 0:
		text += " The list keeps " + gamelog.Count(unknown, "unknown card") + "."
	}
	return text
}

func unknownIn(cards []*card.Card) (n int) {
	for _, c := range cards {
		if decks.IsUnknown(c) {
			n++
		}
	}
	return n
}

func (r *report) paint(b *builder) {
	const most, least, height, width, preview, head = 12, 9, 38, 860, 244, 48
	found := r.findings(b)
	rows := float32(min(max(len(found), least), most))
	body, foot := r.open(b, width+16+preview, head+rows*height)
	b.Text(within(body, 0, -6, body.W, head), r.summary(b), ui.Centered(scene.Style{Size: 15}))
	list := within(body, 0, head, width, rows*height)
	if len(found) == 0 {
		b.Text(list, "The deck is legal, and ready to play.", aside)
	}
	from, to := b.Pages(&r.page, len(found), most, list, within(foot, 0, 0, 288, foot.H))
	for i, f := range found[from:to] {
		row, id := within(list, 0, float32(i)*height, width, height-2), scene.ID(fmt.Sprint("finding/", from+i))
		b.Put(scene.Node{ID: id, Kind: scene.KindPanel, Rect: row, Fade: 0.35}, ui.Control{})
		f.paint(b, row)
		pointed := b.Pointed() == id || f.card != nil && b.Pointed() == mendID(f.card)
		if shown := b.meant(f.card); shown != nil && (pointed || r.reading == nil) {
			r.reading = shown
		}
	}
	b.cardOrBack(within(list, width+16, 0, preview, preview*7/5), r.reading)
}

// open paints the dialog and its ways out. The main one gets all cards, if that is what the deck lacks.
func (*report) open(b *builder, width, height float32) (body, foot scene.Rect) {
	const gap, footHeight, buttonWidth = 16, 42, 170
	r := b.Sheet(b.item.Deck.Name, width, height+gap+footHeight, b.closeDialog)
	foot = within(r, 0, r.H-footHeight, r.W, footHeight)
	unknown := unknownIn(b.item.Deck.All()) > 0
	lacks := unknown && b.imported == nil
	place := within(foot, foot.W-buttonWidth, 0, buttonWidth, foot.H)
	b.Press(scene.Node{Rect: place, Label: "Go on", Primary: !lacks}, b.closeDialog)
	if unknown {
		place.X -= buttonWidth + gap
		b.Press(scene.Node{Rect: place, Label: "Get all cards", Primary: lacks}, b.getCards)
	}
	return within(r, 0, 0, r.W, height), foot
}

func (f finding) paint(b *builder, r scene.Rect) {
	const labelWidth, nameWidth = 86, 230
	b.Text(within(r, 10, 0, labelWidth-10, r.H), f.label, ui.Tinted(caption, f.tint))
	r = within(r, labelWidth, 0, r.W-labelWidth-8, r.H)
	if f.card == nil {
		b.Line(r, page.WithoutBraces(f.text), plain)
		return
	}
	b.Line(within(r, 0, 0, nameWidth-8, r.H), page.WithoutBraces(f.name), plain)
	r = within(r, nameWidth, 0, r.W-nameWidth, r.H)
	if decks.IsUnknown(f.card) {
		b.mendButton(within(r, 0, 4, 320, r.H-8), f.card)
		out := scene.Node{ID: mendID(f.card) + "/out", Rect: within(r, 326, 4, 100, r.H-8), Label: "Take it out"}
		out.Style = small
		b.Press(out, func() { b.dropAll(f.card) })
		return
	}
	style := scene.Style{Size: 12, Middle: true}
	const slack = 90 // for what wrapping leaves empty
	b.Text(r, b.Clipped(f.text, style, 2*r.W-slack, ui.KeepStart), style)
}
