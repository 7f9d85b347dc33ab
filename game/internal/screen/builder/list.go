package builder

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

var tabIDs = [...]scene.ID{mainDeck: "tab/deck", sideboard: "tab/sideboard"}

const rowHeight = 26

func rowID(c *card.Card) scene.ID { return scene.ID("row/" + c.Name) }

// list paints the deck or its sideboard, and whether they are legal.
func (b *builder) list(r scene.Rect) {
	const margin, tabs, verdict = 10, 32, 56
	frame := scene.Node{Kind: scene.KindPanel, Rect: r}
	if id, _ := b.Dragged(); id != "" && b.spots[id].on != b.board {
		frame.Glow = scene.GlowTarget
	}
	b.Add(frame)
	b.listArea, r = r, r.Inset(margin)
	b.tabs(within(r, 0, 0, r.W, tabs))
	b.rows(within(r, 0, tabs+6, r.W, r.H-tabs-verdict-12))
	b.verdict(within(r, 0, r.H-verdict, r.W, verdict))
}

func (b *builder) tabs(r scene.Rect) {
	deck := b.item.Deck
	labels := [...]string{fmt.Sprintf("Deck %d / %d", len(deck.Cards), deck.Minimum()), fmt.Sprint("Sideboard ", len(deck.Sideboard))}
	if b.swap != nil {
		b.Text(r, labels[mainDeck], ui.Centered(scene.Style{Size: 20, Font: scene.Title}))
		return
	}
	for i, label := range labels {
		b.Press(scene.Node{ID: tabIDs[i], Rect: column(r, i, len(labels), 4), Label: label, On: board(i) == b.board}, func() { b.board, b.scrolled = board(i), 0 })
	}
}

func (b *builder) listed() []decksheet.Row {
	return decksheet.Rows(decksheet.Sections(b.cardsOn(b.board)))
}

// scrollTo brings a card's row into view with its neighbours, so that the arrow keys can go on from it.
func (b *builder) scrollTo(c *card.Card) {
	const context = 2 // a heading and a card
	if i := slices.IndexFunc(b.listed(), func(row decksheet.Row) bool { return row.Card == c }); i >= 0 {
		b.scrolled = max(min(b.scrolled, i-context), i+context+1-b.listRows)
	}
}

func (b *builder) rows(r scene.Rect) {
	rows := b.listed()
	b.listRows = int(r.H / rowHeight)
	if len(rows) == 0 {
		b.Text(r, "Click cards to add them,\nor drag them here.", aside)
	}
	for _, row := range rows {
		if row.Card != nil && b.Focused() == rowID(row.Card) {
			b.scrollTo(row.Card)
		}
	}
	hidden := max(len(rows)-b.listRows, 0)
	b.scrolled = min(max(b.scrolled, 0), hidden)
	b.Area("rows", r, ui.Control{Scroll: func(lines int) { b.scrolled -= 3 * lines }})
	for i, row := range rows[b.scrolled : len(rows)-hidden+b.scrolled] {
		if at := within(r, 0, float32(i)*rowHeight, r.W-8, rowHeight-2); row.Card == nil {
			b.Text(within(at, 2, 2, at.W, at.H), row.Heading, caption)
		} else {
			b.row(at, row)
		}
	}
	if hidden > 0 {
		b.scrollBar(within(r, r.W-3, 0, 5, r.H), len(rows))
	}
}

// scrollBar turns a page towards a click above or below its thumb.
func (b *builder) scrollBar(r scene.Rect, rows int) {
	perRow := r.H / float32(rows)
	thumb := within(r, 0, float32(b.scrolled)*perRow, r.W, float32(b.listRows)*perRow)
	b.Add(scene.Node{Kind: scene.KindBadge, Rect: r, Tint: ui.Track})
	b.Add(scene.Node{Kind: scene.KindBadge, Rect: thumb, Tint: ui.Muted})
	toward := func(_ scene.ID, at scene.Point) { b.scrolled = int((at.Y-r.Y)/perRow) - b.listRows/2 }
	id, at := b.Dragged()
	if id == "scroll bar" {
		toward(id, at)
	}
	b.Area("scroll bar", r.Inset(-5), ui.Control{Backdrop: true, Drop: toward, Click: func() { toward(b.Dragged()) }})
}

// row shows its buttons in place of its cost while it is pointed at.
func (b *builder) row(r scene.Rect, row decksheet.Row) {
	const countWidth = 30
	c, id := row.Card, rowID(row.Card)
	b.Text(within(r, -4, 0, countWidth-2, r.H), fmt.Sprint(row.Count), figure)
	strip := decksheet.Card(within(r, countWidth, 0, r.W-countWidth, r.H), c, scene.Strip)
	strip.ID = id
	remove := func() { b.takeOut(c, b.source()) }
	b.putCard(strip, spot{c, b.board}, b.source(), remove)
	type action struct {
		id    scene.ID
		label string
		width float32
		act   func()
	}
	actions := []action{
		{id + "/less", "−", 26, remove},
		{id + "/more", "+", 26, func() { b.move(c, collection, b.board) }},
		{id + "/across", [...]string{"Side", "Deck"}[b.board], 44, func() { b.takeOut(c, b.board.other()) }},
	}
	if b.swap != nil || b.Pointed() != id && !slices.ContainsFunc(actions, func(a action) bool { return b.Pointed() == a.id }) {
		b.Text(within(r, 0, 0, r.W-6, r.H), strip.Card.Face.Cost, scene.Style{Size: 13, Align: scene.Right, Middle: true})
		return
	}
	x := r.W - 100
	for _, a := range actions {
		b.spots[a.id] = spot{c, b.board}
		button := scene.Node{ID: a.id, Kind: scene.KindButton, Rect: within(r, x, 0, a.width, r.H), Label: a.label, Style: scene.Style{Size: 13, Font: scene.Bold}}
		b.Put(button, ui.Control{Click: a.act})
		x += a.width + 2
	}
}

// takeOut moves a card off the list. If its row goes, the keyboard's focus passes to the next.
func (b *builder) takeOut(c *card.Card, to board) {
	rows := slices.DeleteFunc(b.listed(), func(row decksheet.Row) bool { return row.Card == nil })
	i := slices.IndexFunc(rows, func(row decksheet.Row) bool { return row.Card == c })
	b.move(c, b.board, to)
	if i >= 0 && rows[i].Count == 1 && len(rows) > 1 && b.Focused() != "" {
		rows = slices.Delete(rows, i, i+1)
		b.Focus(rowID(rows[min(i, len(rows)-1)].Card))
	}
}

func (b *builder) verdict(r scene.Rect) {
	text, tint := "This deck is legal.", ui.Good
	byHand := decks.ByHand(b.item.Deck.Cards)
	switch problems := b.item.Deck.Problems(); {
	case b.trouble != "":
		text, tint = b.trouble, ui.Danger
	case len(byHand) == 1:
		text, tint = byHand[0]+" is not automatic,\nso this deck cannot be played.", ui.Danger
	case len(byHand) > 1:
		text, tint = fmt.Sprintf("%s and %d more are not automatic, so this deck cannot be played.", byHand[0], len(byHand)-1), ui.Danger
	case len(problems) > 2:
		text, tint = fmt.Sprintf("%s\nThere are %d more problems.", problems[len(problems)-1], len(problems)-1), ui.Gold
	case len(problems) == 2:
		text, tint = problems[0]+"\n"+problems[1], ui.Gold
	case len(problems) == 1:
		text, tint = problems[0], ui.Gold
	}
	b.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: tint})
	b.Text(within(r, 8, 0, r.W-16, r.H), text, ui.Centered(scene.Style{Size: 13}))
}
