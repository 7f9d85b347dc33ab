// Package parse compiles a printed card to its general form, or says which of its lines it does not understand.
package parse

import "github.com/kitchentable-game/kitchentable/rules/internal/ir"

// Printed is a card as an Oracle file gives it.
type Printed struct {
	Layout string // as the file names it: "normal", "adventure", "saga"...
	Faces  []Face // one, or two
}

// Face is one face, half or Adventure of a printed card.
type Face struct {
	Name     string
	ManaCost string   // "{1}{R}", or empty if it has none
	TypeLine string   // "Legendary Creature — Elf Druid"
	Colors   []string // by letter; nil takes them from the mana cost

	Power, Toughness, Loyalty string
	Text                      string
}

// Fixtures are what some cards bring into a game. A line that needs one that is nil is a gap.
type Fixtures struct {
	Ring       *ir.Card // the emblem
	Initiative *ir.Card // the designation
}

// Gap is a line that was not understood.
type Gap struct {
	Face int
	Line string // as printed; for a fact such as the type line or the layout, that
	Why  string // for developers
}

// Card compiles a card. With gaps, it still has its facts and the abilities that were understood.
func Card(p Printed, _ Fixtures) (*ir.Card, []Gap) {
	return &ir.Card{}, []Gap{{Line: p.Layout, Why: "unknown layout"}}
}

// Restated reports whether any of a card's lines is read from a restatement rather than as it is printed.
func Restated(Printed) bool { return false }
