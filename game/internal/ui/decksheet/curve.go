package decksheet

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Dearest is the mana value that stands for itself and all above it, in charts and filters.
const Dearest = 7

// CostLabel names a mana value from 1 to Dearest.
func CostLabel(value int) string {
	if value == Dearest {
		return fmt.Sprint(value, "+")
	}
	return fmt.Sprint(value)
}

// CostOf is a spell's place on the curve, from 1 to Dearest.
func CostOf(c *card.Card) int { return PlaceOnCurve(c.Cost.Value()) }

// PlaceOnCurve is CostOf for a mana value.
func PlaceOnCurve(value int) int { return min(max(value, 1), Dearest) }

// Curve paints a chart of a deck's spells by mana value.
func Curve(canvas *ui.Canvas, r scene.Rect, deck decks.Deck) {
	const text, barWidth, leastTop = 16, 14, 6
	var spells [Dearest]int
	for _, c := range deck.Cards {
		if !c.Is(card.Lands) && !decks.IsUnknown(c) {
			spells[CostOf(c)-1]++
		}
	}
	top, room := float32(max(slices.Max(spells[:]), leastTop)), r.H-2*text-4
	for i, n := range spells {
		slot := ui.Column(r, i, Dearest, 0)
		height := max(room*float32(n)/top, 3)
		bar := ui.Within(slot, (slot.W-barWidth)/2, text+room-height, barWidth, height)
		if n == 0 {
			canvas.Add(scene.Node{Kind: scene.KindBadge, Rect: bar, Tint: ui.Track})
		} else {
			canvas.Add(scene.Node{Kind: scene.KindBadge, Rect: bar, Tint: setup.DeckColor(deck)})
			canvas.Text(ui.Within(slot, 0, room-height-1, slot.W, text), fmt.Sprint(n), ui.Centered(ui.Bold(12)))
		}
		canvas.Text(ui.Within(slot, 0, r.H-text, slot.W, text), CostLabel(i+1), ui.Centered(ui.Small))
	}
}
