// Package partyboard holds what the boards of the party games share: rows and piles of cards, and passing the laptop.
package partyboard

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Spread places n cards as tall as r side by side in its middle, overlapping if they must.
func Spread(r scene.Rect, n int) []scene.Rect {
	const gap = 10
	width := r.H * 5 / 7
	step := min(width+gap, (r.W-width)/float32(max(n-1, 1)))
	places, left := make([]scene.Rect, n), (r.W-width-step*float32(n-1))/2
	for i := range places {
		places[i] = ui.Within(r, left+float32(i)*step, 0, width, r.H)
	}
	return places
}

// Under is a strip under the uncovered part of the ith card of a Spread.
func Under(places []scene.Rect, i int, height float32) scene.Rect {
	r := places[i]
	if i+1 < len(places) {
		r.W = min(r.W, places[i+1].X-r.X-2)
	}
	return ui.Within(r, 0, r.H+5, r.W, height)
}

// Amid is a rectangle of a size in the middle of r.
func Amid(r scene.Rect, w, h float32) scene.Rect { return ui.Within(r, (r.W-w)/2, (r.H-h)/2, w, h) }

// Column is the ith of n columns that are no wider than widest, in the middle of r.
func Column(r scene.Rect, i, n int, widest float32) scene.Rect {
	const gap = 8
	return ui.Column(Amid(r, min(r.W, float32(n)*(widest+gap)-gap), r.H), i, n, gap)
}

// Zone is a place where cards lie face up.
type Zone string

// The zones that most games have.
const (
	Hand     Zone = "hand"
	Discards Zone = "discards"
)

// ID names the ith of the zone's cards. It stays the same while other cards come and go, so that the card slides.
func (z Zone) ID(cards []packs.Card, i int) scene.ID {
	copies := 0
	for _, c := range cards[:i] {
		if c == cards[i] {
			copies++
		}
	}
	return scene.ID(fmt.Sprintf("%s/%v/%d", z, cards[i], copies))
}

// Card is the node of the ith of the zone's cards.
func (z Zone) Card(r scene.Rect, cards []packs.Card, i int) scene.Node {
	n := boosternight.Card(z.ID(cards, i), r, cards[i], scene.Full)
	n.Zone = string(z)
	return n
}

// Back is a card that lies face down.
func Back(id scene.ID, r scene.Rect) scene.Node {
	return scene.Node{ID: id, Kind: scene.KindCard, Rect: r, Card: scene.Card{Form: scene.Back}}
}

// Badge is a pill with a label.
func Badge(r scene.Rect, label string, tint scene.Color) scene.Node {
	return scene.Node{Kind: scene.KindBadge, Rect: r, Label: label, Tint: tint, Style: ui.Bold(13)}
}

// Standings lists the seats from the highest score down.
func Standings(seats int, score func(seat int) int) []int {
	order := make([]int, seats)
	for seat := range order {
		order[seat] = seat
	}
	slices.SortStableFunc(order, func(a, b int) int { return score(b) - score(a) })
	return order
}

// Title is the style of a heading of a size.
func Title(size float32) scene.Style {
	return scene.Style{Size: size, Font: scene.Title, Color: ui.Gold, Middle: true}
}

// Number gives one of the first nine cards of a row a digit's key, and shows the key above it.
func Number(t *boosternight.Table, r scene.Rect, i int, pick func()) {
	if i < 9 {
		key := ui.Within(r, 8, -20, 20, 18) // square, so that it is not taken for a mana cost
		t.Add(scene.Node{Kind: scene.KindField, Rect: key})
		t.Text(key, fmt.Sprint(i+1), ui.Centered(ui.Small))
		t.Shortcut(ui.Key('1'+i), t.Guarded(pick))
	}
}

// PutDiscardable paints card i of a hand. Unless discard is nil, it glows and has a digit's key above its place.
func PutDiscardable(
	t *boosternight.Table, n scene.Node, place scene.Rect, i int, to boosternight.Landing, discard func(),
) {
	if discard == nil {
		t.PutMovable(n, to, nil)
		return
	}
	n.Glow = scene.GlowTarget
	t.PutMovable(n, to, discard)
	Number(t, place, i, discard)
}

// Backs paints a hand face down.
func Backs(t *boosternight.Table, r scene.Rect, seat, cards int) {
	for i, place := range Spread(r, cards) {
		t.Add(Back(backID(seat, i), place))
	}
}

// backID names one of a seat's Backs.
func backID(seat, i int) scene.ID { return scene.ID(fmt.Sprintf("back/%d/%d", seat, i)) }
