package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/rows"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	// leastHeaped is how many kinds of land make a heap worth the click that it takes to open.
	leastHeaped = 4
	// mostUnheaped is how many nameless chips a far seat's back row has before it is heaped, crowded or not.
	mostUnheaped = 7
)

// heaped is a back row whose lands, however unlike, lie in two heaps: the untapped and the tapped.
// It is nil if there are too few for that to help.
func heaped(back []slot) []slot {
	untapped, tapped := group{heap: true}, group{heap: true}
	rest := slices.DeleteFunc(slices.Clone(back), func(s slot) bool {
		if !is(s[0].first(), card.Lands) || slices.ContainsFunc(s, func(g group) bool { return g.tucked != nil }) {
			return false
		}
		for _, g := range s {
			if g.first().Tapped {
				tapped.objects = append(tapped.objects, g.objects...)
			} else {
				untapped.objects = append(untapped.objects, g.objects...)
			}
		}
		return true
	})
	if len(back)-len(rest) < leastHeaped {
		return nil
	}
	heaps := slices.DeleteFunc(slot{untapped, tapped}, func(g group) bool { return g.objects == nil })
	return slices.Insert(rest, 0, heaps)
}

// paintHeap paints lands as one card with a count, which glows for any of them and opens with a click.
func (cp *cardPainter) paintHeap(g group, place rows.Place) {
	first, state := g.first(), "untapped"
	seat := seatOf(first)
	n := scene.Node{
		Kind: scene.KindCard, Rect: place.Rect, Label: "Lands", Zone: card.Battlefield.String(), Seat: int(seat),
		Card: scene.Card{Form: place.Form, Copies: len(g.objects), Fan: place.Fan},
	}
	n.Card.Face = scene.Face{Name: "Lands", Frame: scene.LandFrame, Likeness: "Lands"}
	if first.Tapped {
		state, n.Card.Turn, n.Card.Dim = "tapped", 1, true
	}
	n.ID = pileID(seat, card.Battlefield) + scene.ID("/more/"+state)
	var names []string
	for _, o := range g.objects {
		n.Card.Face.Colors |= cardface.Of(o.Card).Colors
		if glow := cp.glowOf([]play.Ref{o.Ref}); glow != scene.NoGlow && n.Glow != scene.GlowSelected {
			n.Glow = glow
		}
		cp.spots[o.Ref] = n.Bounds()
		if !slices.Contains(names, o.Card.Name) {
			names = append(names, o.Card.Name)
		}
	}
	count := gamelog.Count(len(g.objects), state+" land")
	cp.things[n.ID] = thing{note: fmt.Sprintf("%s: %s. Click to spread them out.", count, gamelog.List(names))}
	cp.Put(n, ui.Control{Click: func() { cp.tray.browse(seat, card.Battlefield) }})
}
