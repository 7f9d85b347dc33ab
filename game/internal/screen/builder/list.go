package builder

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

var tabIDs = [...]scene.ID{
	mainDeck: "tab/deck", sideboard: "tab/sideboard", planes: "tab/planes", schemes: "tab/schemes",
}

const rowHeight = 26

func rowID(c *card.Card) scene.ID { return scene.ID("row/" + decks.ListedName(c)) }

// list paints the deck or its sideboard, and whether they are legal.
func (b *builder) list(r scene.Rect) {
	const margin, tabs, verdict = 10, 32, 60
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
	labels := [...]string{
		fmt.Sprintf("Deck %d / %d", len(deck.Cards), deck.Size()), fmt.Sprint("Sideboard ", len(deck.Sideboard)),
		fmt.Sprint("Planes ", len(deck.Planes)), fmt.Sprint("Schemes ", len(deck.Schemes)),
	}
	if b.swap != nil {
		b.Text(r, labels[mainDeck], ui.Centered(scene.Style{Size: 20, Font: scene.Title}))
		return
	}
	shown := slices.DeleteFunc([]board{mainDeck, sideboard, planes, schemes}, func(on board) bool {
		return on > sideboard && len(b.cardsOn(on)) == 0
	})
	for i, on := range shown {
		tab := scene.Node{ID: tabIDs[on], Rect: column(r, i, len(shown), 4), Label: labels[on], On: on == b.board}
		tab.Style.Size = float32(18 - 2*len(shown))
		b.Press(tab, func() { b.board, b.scrolled = on, 0 })
	}
}

func (b *builder) listed() []decksheet.Row {
	cards := b.cardsOn(b.board)
	if b.board > sideboard {
		return decksheet.Rows([]decksheet.Section{decksheet.SectionOf("Beside the deck", cards)})
	}
	var commanders []*card.Card
	if b.board == mainDeck {
		commanders = b.item.Deck.Commanders
	}
	return decksheet.Rows(decksheet.LedSections(cards, commanders))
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
		b.invite(r)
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
	if b.board == mainDeck && b.scrolled == 0 && b.lacksPartner() {
		b.Press(scene.Node{Rect: within(r, r.W-118, 1, 110, rowHeight-4), Label: "Add a partner", Style: small}, func() {
			b.send(errand{partnerOf: decks.Facts(b.item.Deck.Commanders[0])}, "")
		})
	}
	if hidden > 0 {
		b.scrollBar(within(r, r.W-3, 0, 5, r.H), len(rows))
	}
}

// invite fills an empty list.
func (b *builder) invite(r scene.Rect) {
	if b.swap == nil && b.scopeInForce().Commanders {
		b.Text(r, "Click a commander to start from.\nThe search then keeps to its colours.", aside)
		return
	}
	b.Text(r, "Click cards to add them,\nor drag them here.", aside)
	if b.swap == nil && b.isEmpty() {
		b.Button(within(r, 40, r.H/2+40, r.W-80, 36), "Start from a commander", func() {
			b.change(purpose{format: decks.Commander}.apply)
			b.unscoped = false
		})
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

// action is a small button on a row.
type action struct {
	id    scene.ID
	label string
	width float32
	act   func()
}

func (b *builder) actionsOn(c *card.Card) (actions []action) {
	id := rowID(c)
	if decks.IsUnknown(c) {
		actions = append(actions, action{id + "/find", "Find", 44, func() { b.lookFor(c) }})
	} else if b.mayLead(c) {
		actions = append(actions, action{id + "/lead", "Lead", 44, func() { b.toggleLead(c) }})
	}
	actions = append(actions,
		action{id + "/less", "−", 26, func() { b.takeOut(c, collection) }},
		action{id + "/more", "+", 26, func() { b.move(c, collection, b.board) }},
	)
	if b.board > sideboard {
		return actions
	}
	across := [...]string{"Side", "Deck"}[b.board]
	return append(actions, action{id + "/across", across, 44, func() { b.takeOut(c, b.board.other()) }})
}

// row shows its buttons in place of its cost while it is pointed at. A click takes a card out, or mends an unknown one.
func (b *builder) row(r scene.Rect, row decksheet.Row) {
	const countWidth = 30
	c, id := row.Card, rowID(row.Card)
	b.Text(within(r, -4, 0, countWidth-2, r.H), fmt.Sprint(row.Count), figure)
	r = within(r, countWidth, 0, r.W-countWidth, r.H)
	if decks.IsUnknown(c) {
		panel := scene.Node{ID: id, Kind: scene.KindPanel, Rect: r, Tint: ui.Danger}
		b.putCard(panel, spot{c, b.board}, b.source(), func() { b.mend(c) })
		b.Line(within(r, 8, 0, r.W-16, r.H), page.WithoutBraces(c.Name), ui.Middled(small))
	} else {
		strip := decksheet.Card(r, c, scene.Strip)
		strip.ID = id
		b.putCard(strip, spot{c, b.board}, b.source(), func() { b.takeOut(c, b.source()) })
	}
	if len(c.Gaps) > 0 && !decks.IsUnknown(c) {
		b.Text(within(r, -countWidth-4, 0, 18, r.H), cardface.HandMark, ui.Middled(small))
	}
	if b.swap != nil || b.Pointed() != id && !strings.HasPrefix(string(b.Pointed()), string(id)+"/") {
		b.Text(within(r, 0, 0, r.W-6, r.H), costOf(c), ui.RightAligned(scene.Style{Size: 13}))
		return
	}
	actions, x := b.actionsOn(c), r.W+2
	for _, a := range actions {
		x -= a.width + 2
	}
	for _, a := range actions {
		b.spots[a.id] = spot{c, b.board}
		button := scene.Node{ID: a.id, Kind: scene.KindButton, Rect: within(r, x, 0, a.width, r.H), Label: a.label}
		button.Style = ui.Bold(13)
		button.On = a.id == id+"/lead" && slices.Contains(b.item.Deck.Commanders, c)
		b.Put(button, ui.Control{Click: a.act})
		x += a.width + 2
	}
}

func costOf(c *card.Card) string {
	if decks.IsUnknown(c) {
		return ""
	}
	return cardface.Of(c).Cost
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
