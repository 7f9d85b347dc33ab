package worth

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Evasions are the rules that limit what can block a creature.
const Evasions = card.Unblockable | card.UnblockableByTokens | card.UnblockableByGreaterPower

// Elusive reports whether anything but flying and menace could keep a creature from blocking this one.
func (s *Stats) Elusive() bool { return s.Obeys(Evasions) || s.Has(card.Protections|card.Landwalks) }

// Eludes reports whether a creature cannot block this one. The landwalks that its controller's lands let in are open.
func (s *Stats) Eludes(blocker *Stats, c *card.Card, open card.Keywords) bool {
	if s.Has(card.Flying) && !blocker.Has(card.Flying|card.Reach) {
		return true
	}
	return s.Elusive() && (s.Obeys(card.Unblockable) || s.Has(open) || s.ProtectedFrom(c) ||
		s.Obeys(card.UnblockableByTokens) && c.Token || s.Obeys(card.UnblockableByGreaterPower) && blocker.Power > s.Power)
}

// ProtectedFrom reports whether the creature has protection from one of a card's colours.
func (s *Stats) ProtectedFrom(c *card.Card) bool {
	return s.Has(card.Protections) && s.Keywords.ProtectedFrom()&c.Colors != 0
}

// walksOver is the landwalks that a card's land types let in.
func walksOver(c *card.Card) (open card.Keywords) {
	for walk := card.Plainswalk; walk <= card.Forestwalk; walk <<= 1 {
		for land := range walk.Walks {
			if c.HasSubtype(land) {
				open |= walk
			}
		}
	}
	return open
}
