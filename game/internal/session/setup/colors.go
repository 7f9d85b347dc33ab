package setup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var deckColors = [...]scene.Color{
	mana.White:     {R: 232, G: 214, B: 150},
	mana.Blue:      {R: 78, G: 148, B: 232},
	mana.Black:     {R: 158, G: 112, B: 208},
	mana.Red:       {R: 226, G: 86, B: 66},
	mana.Green:     {R: 84, G: 180, B: 98},
	mana.Colorless: {R: 168, G: 176, B: 188},
}

// spareColors are for seats whose deck's colour is taken: orange, teal, pink and lime.
var spareColors = []scene.Color{
	{R: 240, G: 150, B: 56}, {R: 60, G: 198, B: 200}, {R: 234, G: 120, B: 178}, {R: 176, G: 208, B: 64},
}

// seatColors are for games in which a seat has no deck to take its colour from.
var seatColors = [...]scene.Color{
	deckColors[mana.Green], deckColors[mana.Red], deckColors[mana.Blue], deckColors[mana.White], deckColors[mana.Black],
	spareColors[1],
}

// SeatColor is the colour of one of up to six seats at a booster game.
func SeatColor(seat int) scene.Color { return seatColors[seat] }

// DeckColor is the colour that stands for a deck on screen.
func DeckColor(deck decks.Deck) scene.Color { return deckColors[deck.Color] }

// Colors gives each seat of a valid table a colour of its own: its deck's, or else the nearest that is spare. A seat
// that is called after its colour has the first claim to it. The players of a draft keep those that they drafted in.
// Seat i has scene.Emblem(i) too.
func (t Table) Colors() []scene.Color {
	var namesakes, others []int
	for seat, chair := range t.Named().Chairs {
		if strings.EqualFold(chair.Name, chair.Resolve().Color.String()) {
			namesakes = append(namesakes, seat)
		} else {
			others = append(others, seat)
		}
	}
	colors := make([]scene.Color, len(t.Chairs))
	spare := slices.Clone(spareColors)
	for _, seat := range append(namesakes, others...) {
		color := DeckColor(t.Chairs[seat].Resolve())
		if t.isDrafted() {
			color = SeatColor(seat)
		}
		if slices.Contains(colors, color) {
			slices.SortFunc(spare, func(a, b scene.Color) int {
				return cmp.Compare(distance(a, color), distance(b, color))
			})
			color, spare = spare[0], spare[1:]
		}
		colors[seat] = color
	}
	return colors
}

func (t Table) isDrafted() bool {
	return t.IsMatch() && !slices.ContainsFunc(t.Chairs, func(c Chair) bool { return c.List == nil || !c.List.Draft })
}

func distance(a, b scene.Color) int {
	dr, dg, db := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return dr*dr + dg*dg + db*db
}
