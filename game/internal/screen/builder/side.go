package builder

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/standin"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// side paints the card that was last pointed at, the deck's charts, and its tools.
func (b *builder) side(r scene.Rect) {
	const margin, cardHeight, tools = 10, 336, 68
	b.preview(within(r, (r.W-cardHeight*5/7)/2, 0, cardHeight*5/7, cardHeight))
	r = within(r, 0, cardHeight+8, r.W, r.H-cardHeight-8)
	b.Panel(r)
	r = r.Inset(margin)
	deck, needs := b.item.Deck, manabase.NeedsOf(b.item.Deck.Cards)
	b.Text(within(r, 0, -2, r.W, 18), "Mana curve", caption)
	if needs.Spells > 0 {
		b.Text(within(r, 0, -2, r.W, 18), fmt.Sprintf("average %.1f", needs.AverageCost()), ui.RightAligned(ui.Small))
	}
	decksheet.Curve(&b.Canvas, within(r, 0, 16, r.W, 84), deck)
	b.colorChart(within(r, 0, 104, r.W, r.H-110-tools), needs)
	b.tools(within(r, 0, r.H-tools, r.W, tools), needs)
}

func (b *builder) preview(r scene.Rect) {
	dragged, _ := b.Dragged()
	if pointed, ok := b.spots[cmp.Or(dragged, b.Pointed())]; ok {
		b.reading = pointed.card
	}
	deck := b.item.Deck
	shown := cmp.Or(b.reading, b.first())
	if standing := slices.Concat(deck.Commanders, deck.KeyCards); shown == nil && len(standing) > 0 {
		shown = standing[0]
	}
	b.cardOrBack(r, b.meant(shown))
	if shown != nil && decks.IsUnknown(shown) {
		advice := "Not known. Click its row to look for it."
		if b.meant(shown) != nil {
			advice = "Click its row to change it to this."
		}
		note := within(r, -6, r.H-44, r.W+12, 32)
		b.Add(scene.Node{Kind: scene.KindPanel, Rect: note, Tint: ui.Danger, On: true})
		b.Text(note, advice, ui.Centered(small))
	}
}

func (b *builder) cardOrBack(r scene.Rect, c *card.Card) {
	if c == nil {
		b.Add(scene.Node{Kind: scene.KindCard, Rect: r, Card: scene.Card{Form: scene.Back}})
	} else {
		b.Add(decksheet.Card(r, c, scene.Full))
	}
}

// colorChart sets each colour's share of the mana symbols beside its lands.
func (b *builder) colorChart(r scene.Rect, n manabase.Needs) {
	b.Text(within(r, 0, 0, r.W, 18), "Colours", caption)
	var colors []mana.Color
	for color := range mana.Colorless {
		if n.Pips[color] > 0 || n.Pips.Total() == 0 && n.Lands[color] > 0 {
			colors = append(colors, color)
		}
	}
	height := min((r.H-18)/float32(max(len(colors), 1)), 24)
	for i, color := range colors {
		row := within(r, 0, 18+float32(i)*height, r.W, height)
		share := float32(n.Pips[color]) / float32(max(n.Pips.Total(), 1))
		small := ui.RightAligned(scene.Style{Size: 12})
		b.Text(row, "{"+color.Letter()+"}", scene.Style{Size: min(height-1, 15), Middle: true})
		b.Bar(within(row, 22, height/2-4, row.W-122, 8), share, setup.DeckColor(decks.Deck{Color: color}))
		b.Text(within(row, 0, 0, row.W-62, height), fmt.Sprintf("%.0f%%", 100*share), small)
		if n.Lands[color] == 0 {
			small.Color = ui.Danger
		}
		b.Text(row, gamelog.Count(int(n.Lands[color]), "land"), small)
	}
}

func (b *builder) tools(r scene.Rect, n manabase.Needs) {
	upper, lower := within(r, 0, 0, r.W, 32), within(r, 0, 36, r.W, 32)
	unplayable := setup.Playable(b.item.Deck.Known()) != nil
	hand := scene.Node{Rect: lower, Label: "Sample hand", Disabled: unplayable}
	lands := scene.Node{Rect: upper, Label: "Suggest lands", Disabled: n.Spells == 0}
	if b.swap == nil {
		lands.Rect, hand.Rect = column(upper, 0, 2, 4), column(upper, 1, 2, 4)
	}
	if b.swap == nil || b.freeLands() {
		b.PressKey(lands, 'L'|ui.Ctrl, func() {
			b.change(func(deck *decks.Deck) { deck.Cards = manabase.WithLands(*deck, b.imported.Find) })
			b.board, b.scrolled = mainDeck, decks.Largest // to the lands
		})
	}
	b.Press(hand, func() { b.show(newSample(b.item.Deck)) })
	if b.swap == nil {
		test := scene.Node{Rect: lower, Label: "Test against the ready decks", Disabled: unplayable}
		b.PressKey(test, 'T'|ui.Ctrl, func() {
			deck := b.item.Deck.Known()
			deck.Cards = standin.For(deck.Cards, nil, b.Env.Decks.Reader().Cards).In(deck.Cards)
			b.show(startTrial(deck, gamesPerRival))
		})
	}
}
