package blueprints

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Location is one of the three things to build. Each takes five cards that differ in one respect.
type Location string

// The locations.
const (
	Mine       Location = "Mine"        // five card types
	PowerPlant Location = "Power Plant" // five colours
	Tower      Location = "Tower"       // five mana values
)

// Locations lists them from the hardest to the easiest.
var Locations = [...]Location{Mine, PowerPlant, Tower}

// roles is a set of the things that a card can count as. Bit n is a card type, a colour or a mana value.
type roles uint64

const roleCount = 64

func (l Location) roles(c packs.Card) roles {
	switch {
	case l == PowerPlant && c.Foil:
		return roles(mana.AnyColor)
	case c.Foil:
		return ^roles(0)
	case l == Mine:
		return roles(c.Types)
	case l == Tower:
		return 1 << min(c.Cost.Value(), roleCount-1)
	case c.Is(card.Lands):
		return 0
	}
	return roles(c.Colors & mana.AnyColor)
}

// Part is a card of a hand, and what it counts as.
type Part struct {
	Card int    // its place in the hand
	As   string // "creature", "{G}", "3" or "wild"
}

// Parts is the most cards of a hand that count toward the location together.
func (l Location) Parts(hand []packs.Card) []Part {
	var parts []Part
	for role, holders := range l.match(hand, 1).holders {
		for _, i := range holders {
			parts = append(parts, Part{i, l.name(role, hand[i])})
		}
	}
	return parts[:min(len(parts), HandSize)]
}

func (l Location) name(role int, c packs.Card) string {
	switch {
	case l == PowerPlant:
		return "{" + mana.Color(role).Letter() + "}"
	case c.Foil:
		return "wild"
	case l == Mine:
		return (card.Types(1) << role).Names()[0]
	}
	return strconv.Itoa(role)
}

// Progress is how many of the location's five parts a hand holds.
func (l Location) Progress(hand []packs.Card) int { return min(l.match(hand, 1).size, HandSize) }

// winnable reports whether a pool has enough for all the players to hold any one location at the same time. So
// whoever keeps one card of a scarce kind leaves one for everybody else.
func winnable(pool []packs.Card, players int) bool {
	// If no role is used more often than there are players, dealing the cards round role by role gives nobody a
	// role twice.
	return !slices.ContainsFunc(Locations[:], func(l Location) bool {
		return l.match(pool, players).size < players*HandSize
	})
}

// matching gives cards one role each, and each role to no more than room cards.
type matching struct {
	options []roles // of each card
	holders [roleCount][]int
	room    int
	size    int
	tried   roles
}

// match finds a largest matching by augmenting paths. Foils come last, so they take what is left.
func (l Location) match(cards []packs.Card, room int) *matching {
	m := &matching{options: make([]roles, len(cards)), room: room}
	for _, foils := range [...]bool{false, true} {
		for i, c := range cards {
			if c.Foil != foils {
				continue
			}
			m.options[i], m.tried = l.roles(c), 0
			if m.place(i) {
				m.size++
			}
		}
	}
	return m
}

// place finds a role for a card, moving others to another of theirs if it must.
func (m *matching) place(i int) bool {
	for left := m.options[i]; left != 0; left &= left - 1 {
		if role := left.first(); len(m.holders[role]) < m.room {
			m.holders[role] = append(m.holders[role], i)
			return true
		}
	}
	for m.options[i]&^m.tried != 0 {
		role := (m.options[i] &^ m.tried).first()
		m.tried |= 1 << role
		for n, holder := range m.holders[role] {
			if m.place(holder) {
				m.holders[role][n] = i
				return true
			}
		}
	}
	return false
}

func (r roles) first() int { return bits.TrailingZeros64(uint64(r)) }
