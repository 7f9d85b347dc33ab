package builder

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardgrid"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// source is the board that the cards on offer come from, and that those taken out of the list go to.
func (b *builder) source() board {
	if b.swap != nil {
		return sideboard
	}
	return collection
}

// offer paints the cards that can be added: the pool, or between games the sideboard.
func (b *builder) offer(r scene.Rect) {
	const margin = 10
	b.Panel(r)
	r = r.Inset(margin)
	if b.swap == nil {
		b.collection(r)
		return
	}
	cards := slices.Compact(slices.SortedFunc(slices.Values(b.cardsOn(sideboard)), byColor))
	title := fmt.Sprintf("Sideboard (%d)", len(b.cardsOn(sideboard)))
	b.Text(within(r, 0, 0, r.W, 32), title, ui.Centered(scene.Style{Size: 20, Font: scene.Title}))
	if b.freeLands() {
		b.landButtons(within(r, 0, 44, r.W, 30))
	}
	words := cardgrid.Words{Empty: "The sideboard is empty.", Hint: "Click or drag a card to move it across."}
	b.grid.Paint(&b.Page, r, len(cards), words, func(r scene.Rect, i int) { b.offered(r, cards[i]) })
}

func (b *builder) offered(r scene.Rect, c *card.Card) {
	n, from, to := decksheet.Card(r, c, scene.Full), b.source(), b.board.taking(c)
	n.ID = scene.ID("offer/" + decks.ListedName(c))
	click, counted, unremarkable := func() { b.pick(c, to) }, to, 0
	if b.swap != nil {
		click, counted, unremarkable = func() { b.move(c, from, to) }, from, 1
	}
	b.putCard(n, spot{c, from}, to, click)
	if copies := copiesOf(c, b.cardsOn(counted)); copies > unremarkable {
		b.copiesBadge(within(r, -3, r.H*0.23, 36, 20), copies)
	}
	if len(c.Gaps) > 0 {
		b.byHandBadge(within(r, r.W-52, r.H*0.23, 55, 17))
	}
}

func (b *builder) copiesBadge(r scene.Rect, copies int) {
	b.Add(scene.Node{Kind: scene.KindBadge, Rect: r, Label: fmt.Sprint("×", copies), Tint: ui.Gold})
}

func (b *builder) byHandBadge(r scene.Rect) {
	b.Add(scene.Node{Kind: scene.KindBadge, Rect: r, Label: "by hand", Tint: ui.Cool, Style: scene.Style{Size: 11}})
}

// byColor keeps each colour's cards together, cheapest first.
func byColor(a, b *card.Card) int {
	return cmp.Or(cmp.Compare(a.Colors.Len(), b.Colors.Len()), cmp.Compare(a.Colors, b.Colors), decksheet.ByCost(a, b))
}
