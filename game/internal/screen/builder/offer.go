package builder

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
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
	cards, empty, hint := b.grid.Cards(), "No card matches.", "Click to add, right-click to remove."
	if b.swap != nil {
		cards = slices.Compact(slices.SortedFunc(slices.Values(b.cardsOn(sideboard)), byColor))
		empty, hint = "The sideboard is empty.", "Click or drag a card to move it across."
		b.Text(within(r, 0, 0, r.W, 32), fmt.Sprintf("Sideboard (%d)", len(b.cardsOn(sideboard))), ui.Centered(scene.Style{Size: 20, Font: scene.Title}))
		if b.freeLands() {
			b.landButtons(within(r, 0, 34, r.W, 30))
		}
	} else {
		b.grid.Filters(&b.Page, r, !b.naming)
	}
	b.grid.Paint(&b.Page, r, cards, empty, hint, b.offered)
}

func (b *builder) offered(r scene.Rect, c *card.Card) {
	n, from, to := decksheet.Card(r, c, scene.Full), b.source(), b.board
	n.ID = scene.ID("offer/" + c.Name)
	b.putCard(n, spot{c, from}, to, func() { b.move(c, from, to) })
	counted, unremarkable := to, 0
	if b.swap != nil {
		counted, unremarkable = from, 1
	}
	if copies := copiesOf(c, b.cardsOn(counted)); copies > unremarkable {
		b.Add(scene.Node{Kind: scene.KindBadge, Rect: within(r, -3, r.H*0.23, 36, 20), Label: fmt.Sprint("×", copies), Tint: ui.Gold})
	}
}

// byColor keeps each colour's cards together, cheapest first.
func byColor(a, b *card.Card) int {
	return cmp.Or(cmp.Compare(a.Colors.Len(), b.Colors.Len()), cmp.Compare(a.Colors, b.Colors), decksheet.ByCost(a, b))
}
