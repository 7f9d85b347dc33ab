package builder

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// byManaValue sorts cards into a pile for each place on the curve, and a last one for lands. Creatures lie first.
func byManaValue(cards []*card.Card) (piles [decksheet.Dearest + 1][]*card.Card) {
	for _, c := range slices.SortedFunc(slices.Values(cards), func(a, b *card.Card) int {
		return cmp.Or(cmp.Compare(b.Types&card.Creatures, a.Types&card.Creatures), byColor(a, b))
	}) {
		place := decksheet.CostOf(c) - 1
		if c.Is(card.Lands) {
			place = decksheet.Dearest
		}
		piles[place] = append(piles[place], c)
	}
	return piles
}

// piles paints the board on show in columns by mana value.
func (b *builder) piles(r scene.Rect) {
	const margin, tabs, heading, gap, side = 10, 32, 28, 6, 304
	b.Panel(r)
	b.listArea, r = r, r.Inset(margin)
	b.tabs(within(r, 0, 0, side, tabs))
	b.verdictLine(within(r, side+margin, 0, r.W-side-margin, tabs))
	r = within(r, 0, tabs+4, r.W, r.H-tabs-4)
	known := slices.DeleteFunc(slices.Clone(b.cardsOn(b.board)), decks.IsUnknown)
	piles := byManaValue(known)
	for i, pile := range piles {
		at, label := column(r, i, len(piles), gap), "Lands"
		if i == 0 {
			label = "{0} {1}"
		} else if i < decksheet.Dearest {
			label = fmt.Sprintf("{%d}", i+1)
		}
		if i == decksheet.Dearest-1 {
			label += "+"
		}
		b.Text(within(at, 2, 0, at.W-4, heading), label, ui.Middled(ui.Bold(15)))
		b.Text(within(at, 2, 0, at.W-4, heading), fmt.Sprint(len(pile)), ui.Tinted(figure, ui.Muted))
		b.pile(within(at, 0, heading, at.W, at.H-heading), decks.Deck{Cards: pile}.List())
	}
}

// pile overlaps cards so that each one's name shows. If they are too many for that, they are strips.
func (b *builder) pile(r scene.Rect, entries []decks.Entry) {
	const widest, closest, stripHeight = 80, 34, 26
	height, form := r.W*7/5, scene.Full
	if len(entries) == 0 {
		b.Add(scene.Node{Kind: scene.KindPanel, Rect: within(r, 0, 0, r.W, height), Fade: 0.6})
	}
	room := func() float32 { return (r.H - height) / float32(max(len(entries)-1, 1)) }
	pitch := min(room(), widest)
	if pitch < closest {
		height, form = stripHeight-2, scene.Strip
		pitch = min(room(), stripHeight)
	}
	for i, e := range entries {
		n := decksheet.Card(within(r, 0, float32(i)*pitch, r.W, height), e.Card, form)
		n.ID = rowID(e.Card)
		b.putCard(n, spot{e.Card, b.board}, collection, func() { b.move(e.Card, b.board, collection) })
		if e.Count > 1 {
			b.copiesBadge(within(n.Rect, r.W-32, max(min(pitch-30, 40), 2), 34, 20), e.Count)
		}
	}
}
