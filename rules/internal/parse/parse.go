// Package parse compiles a printed card to its general form, or says which of its lines it does not understand.
//
// Start at Card. face.go takes a face line by line, words.go cuts a line into words, english.go lists the shared
// phrases, rule.go has the ways to add to one, and scope.go runs a reading. Most other files add the rules for one
// part of the language: docs/developers/card-compiler.md has the list, and the conventions.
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
func Card(p Printed, with Fixtures) (*ir.Card, []Gap) {
	if len(p.Faces) == 0 {
		return &ir.Card{}, []Gap{{Line: p.Layout, Why: "the card has no face"}}
	}
	front := compileFace(&p, 0, with)
	layout, known := layouts[p.Layout]
	if faces := 1 + min(int(layout), 1); !known || len(p.Faces) != faces {
		return front.card, append(front.gaps, Gap{Line: p.Layout, Why: "unknown layout"})
	}
	if layout == ir.Single {
		return front.card, front.gaps
	}
	back := compileFace(&p, 1, with)
	front.fuseWith(back)
	front.card.Layout, front.card.Second = layout, back.card
	return front.card, append(front.gaps, back.gaps...)
}
