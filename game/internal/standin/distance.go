package standin

import (
	"math/bits"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// want is a card that needs a stand-in.
type want struct {
	likeness
	commands bool
}

// What each difference adds to the distance between two cards. Texts with no word in common are 100 apart.
const (
	unfit        = 100_000 // taken only when there is nothing else, as with no imported cards
	perType      = 400
	perColor     = 150
	perManaValue = 60
	perRole      = 25
	perDetail    = 12
	perSize      = 6
)

func (w *want) distanceTo(c *likeness) int {
	differing := w.kinds ^ c.kinds
	distance := unfit * w.faultsOf(c)
	distance += perType * bits.OnesCount16(uint16(differing&^(legendary|basic)))
	distance += perColor * ((w.colors ^ c.colors).Len() + (w.makes ^ c.makes).Len())
	distance += perManaValue * (apart(w.cost.Value(), c.cost.Value()) + apart(int(w.cost.X), int(c.cost.X)))
	distance += perRole * bits.OnesCount16(uint16(w.roles^c.roles))
	distance += perDetail * (bits.OnesCount16(uint16(differing&legendary)) + apart(w.faces, c.faces))
	distance += perSize * (apart(w.size, c.size) + apart(w.cost.Generic, c.cost.Generic))
	if w.commands {
		distance += perType * (w.identity ^ c.identity).Len()
	}
	return distance + w.words.unshared(&c.words) + w.subtypes.unshared(&c.subtypes)/4
}

// faultsOf counts what would make a stand-in illegal or useless.
func (w *want) faultsOf(c *likeness) (faults int) {
	count := func(fault bool) {
		if fault {
			faults++
		}
	}
	count((w.kinds^c.kinds)&(land|outsideTheDeck) != 0)
	count(c.free && c.kinds&(land|outsideTheDeck) == 0)
	count(c.unofficial && c.kinds&outsideTheDeck == 0)
	count(c.cost.Snow > w.cost.Snow || c.cost.Pips[mana.Colorless] > w.cost.Pips[mana.Colorless])
	if w.commands {
		count(^c.kinds&(legendary|creature) != 0)
		count(w.identity&^c.identity != 0)
	} else {
		count(c.identity&^w.identity != 0)
	}
	return faults
}

func apart(a, b int) int { return max(a-b, b-a) }
