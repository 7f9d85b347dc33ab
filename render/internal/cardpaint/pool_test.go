package cardpaint

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// wordsOf is as much of a card's face as takes room from its rules.
func wordsOf(c *card.Card) scene.Face {
	f := scene.Face{Name: c.Name, Cost: text.ManaCost(c), TypeLine: text.TypeLine(c), Text: text.Rules(c)}
	switch {
	case c.Is(card.Creatures):
		f.Stats = "10/10"
	case c.Is(card.Planeswalkers):
		f.Stats, f.Frame = "10", scene.PlaneswalkerFrame
	}
	if c.Adventure != nil {
		half := wordsOf(c.Adventure)
		f.Adventure = scene.Half{Name: half.Name, Cost: half.Cost, TypeLine: half.TypeLine, Text: half.Text}
	}
	return f
}

func TestEveryCardFitsWholeInTheSmallestZoom(t *testing.T) {
	for _, c := range slices.Concat(pool.Cards(), pool.Tokens(), pool.Extras()) {
		if c.Is(card.Dungeons) { // it is read on its map
			continue
		}
		for _, width := range []float32{222, 230} {
			for _, scale := range []float32{1, 1.5} {
				s := sheetOf(wordsOf(c), width, scale)
				adventureLost := c.Adventure != nil && (s.adventure.rules.Cut || len(s.adventure.rules.Lines) == 0)
				if s.name.Cut || s.rules.Cut || adventureLost {
					t.Errorf("%s at width %v and scale %v: %q, %q, %q", c.Name, width, scale, joined(s.name), joined(s.adventure.rules), joined(s.rules))
				}
			}
		}
	}
}

func TestEveryCardsRulesFitWholeInHandAtFullHD(t *testing.T) {
	for _, c := range pool.Cards() {
		if s := sheetOf(wordsOf(c), 120, 1.5); s.rules.Cut || s.rulesStyle.Size*1.5 < 10.99 {
			t.Errorf("%s reads %q at size %v", c.Name, joined(s.rules), s.rulesStyle.Size)
		}
	}
}
