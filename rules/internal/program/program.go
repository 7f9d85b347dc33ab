// Package program compiles card trees for the engine: effects become flat
// instructions, subtypes become bit masks, and everything that the game's state
// must refer to gets a small integer ID.
package program

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The IDs index a Catalog's tables, whose entry zero is nil.
type (
	// CardID names a compiled card.
	CardID uint16
	// AbilityID names a compiled ability.
	AbilityID uint16
	// ChangeID names a compiled continuous effect.
	ChangeID uint16
)

// Catalog is a set of compiled cards. It never changes, so games share it.
type Catalog struct {
	Cards     []*Card
	Abilities []*Ability
	Changes   []*Change

	ids      map[*card.Card]CardID
	subtypes map[card.Subtype]Subtypes
}

// ID finds a definition in the catalog.
func (c *Catalog) ID(def *card.Card) (CardID, bool) {
	id, ok := c.ids[def]
	return id, ok
}

// Subtypes is a set of the subtypes that some filter in the catalog asks about.
type Subtypes uint64

// Ability is a compiled card.Ability.
type Ability struct {
	Def *card.Ability
	ID  AbilityID

	Sacrifices *Filter // for its cost
	Condition  Condition
	Subject    Selector // of its trigger
	During     Condition
	Affects    Selector
	Change     *Change
	Targets    []Selector
	Code       []Instruction
	LeadsTo    []play.Word

	// Two triggers of an ability are interchangeable unless it reads what they differ in.
	ReadsSource, ReadsEvent bool

	ReadsThose bool // so it is worth remembering what it moves
}

// Instruction is one effect. A branch falls through to its Then, or goes to Else.
// An instruction with no Def always goes to Else.
type Instruction struct {
	Def             *card.Effect
	Subject, Object Selector
	Amount, Instead Amount
	Condition       Condition
	Change          ChangeID
	Token           CardID
	Delayed         AbilityID
	Ballot          []play.Word
	Else            int32
	JoinsNext       bool // its damage is dealt together with the next instruction's
}

// Filter is a card.Filter with its subtypes as a mask.
type Filter struct {
	card.Filter
	Mask       Subtypes
	ValueLimit *Amount
	Particular bool // it asks one of the things that few filters do
}

// MayAdmit is a quick first test: it is false if an object's types alone rule it out.
func (f *Filter) MayAdmit(types card.Types) bool {
	return f.Types == 0 || types&(f.Types|f.OrTypes) != 0
}

// AdmitsAll reports whether the filter asks nothing of a card in its zone.
func (f *Filter) AdmitsAll() bool {
	return f.Types == 0 && f.Mask == 0 && f.Keywords == 0 && f.MinToughness == 0 && f.Qualities == 0 && !f.Particular
}

// Selector is a compiled card.Selector.
type Selector struct {
	Def    *card.Selector
	Kind   card.SelectorKind
	Slot   uint8
	Filter Filter
}

// Amount is a compiled card.Amount.
type Amount struct {
	Kind card.AmountKind
	N    int
	Of   Selector
}

// Condition is a compiled card.Condition.
type Condition struct {
	Kind    card.ConditionKind
	Subject Selector
	Filter  Filter
	AtLeast int
}

// Change is a compiled card.Change.
type Change struct {
	Def    *card.Change
	ID     ChangeID
	Origin *card.Card
	Layers Layers
	Adds   Subtypes
	Grants *Ability
	Per    Amount
}

// Layers is a set of the passes in which continuous effects apply (613.1).
type Layers uint8

// The passes. Abilities, bonuses and rules cannot depend on one another, so they share the last.
const (
	TypeLayer Layers = 1 << iota
	BaseLayer
	LastLayer
)
