// Package card is the vocabulary in which cards are defined. A card is an
// immutable tree of costs, filters, amounts, effects, triggers and statics: the
// engine runs it, package text prints it and the AI reads it.
//
// The constructors are meant to be dot-imported, so that a card reads like the card:
//
//	Creature("Lord of the Accursed", "{2}{B}", "Zombie", 2, 3,
//		Static(Each(Other, Subtype("Zombie"), YouControl), Gets(+1, +1)),
//		Activated(Pay("{1}{B}"), Tap).Does(UntilEndOfTurn(Each(Subtype("Zombie")), Gains(Menace))),
//	)
//
// They panic on a malformed mana cost, as regexp.MustCompile does on a bad pattern.
//
// Start at [Card], then [Ability] and [Effect]. verb.go lists what effects can do, and effect.go has their
// constructors. selector.go and filter.go say to what, and [Card.Validate] refuses a tree that the engine could not
// run. In a card that was compiled from Oracle text the tree is only an outline for clients: the engine runs its
// [Form].
package card

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Card is the definition of a card or a token. Do not change one once it is built.
type Card struct {
	Name             string
	Cost             mana.Cost
	Colors           mana.Colors
	Supertypes       Supertypes
	Types            Types
	Subtypes         []Subtype
	Power, Toughness int
	Keywords         Keywords
	Abilities        []Ability // in printed order
	Rarity           Rarity
	Token            bool
	AnyNumber        bool // a deck may have any number of it

	Loyalty       int
	Uncounterable bool
	EntersTapped  bool
	Adventure     *Card // the spell that it may be cast as instead (715)
	AsToken       *Card // the token that its CreateCopies makes

	// These are set only for a card that package oracle compiled. Its other fields are then an outline: true of
	// its printed facts, and near enough to what it does for a client to judge it by. The engine runs its Form.
	Form Form
	Text string // its rules text as printed
	Back *Card  // its other face or half

	Printed *Printed // what it was compiled from; only the first face has this and Gaps
	Gaps    []Gap    // with any, it is not automatic: its Form lacks these lines
}

// Form is what a compiled card does, which only the engine can read.
type Form interface{ Outline() *Card }

// Part is anything listed in a card's constructor: an Ability, Keywords,
// Supertypes, further Types or Subtypes, a Rarity, or one of the parts below.
type Part interface{ addTo(*Card) }

func (a Ability) addTo(c *Card)    { c.Abilities = append(c.Abilities, a) }
func (k Keywords) addTo(c *Card)   { c.Keywords |= k }
func (s Supertypes) addTo(c *Card) { c.Supertypes |= s }
func (t Types) addTo(c *Card)      { c.Types |= t }
func (r Rarity) addTo(c *Card)     { c.Rarity = r }
func (s Subtype) addTo(c *Card)    { c.Subtypes = append(c.Subtypes, s) }

// Parts that say one thing about the card itself.
var (
	AnyNumberInADeck  Part = anyNumber // frees it from the limit of four copies (113.6n)
	CannotBeCountered Part = uncounterable
	ArrivesTapped     Part = entersTapped
)

type trait uint8

const (
	anyNumber trait = iota
	uncounterable
	entersTapped
)

func (t trait) addTo(c *Card) {
	switch t {
	case anyNumber:
		c.AnyNumber = true
	case uncounterable:
		c.Uncounterable = true
	case entersTapped:
		c.EntersTapped = true
	}
}

// WithAdventure gives a card an instant or sorcery as its Adventure.
func WithAdventure(spell *Card) Part { return adventure{spell} }

type adventure struct{ spell *Card }

func (a adventure) addTo(c *Card) {
	spell := *a.spell
	spell.Subtypes, spell.Rarity = []Subtype{AdventureType}, c.Rarity
	c.Adventure = &spell
}

// Creature defines a creature card. Its subtypes are separated by spaces.
func Creature(name, cost, subtypes string, power, toughness int, parts ...Part) *Card {
	c := define(name, cost, Creatures, subtypes, parts)
	c.Power, c.Toughness = power, toughness
	if slices.ContainsFunc(c.Abilities, func(a Ability) bool { return anyEffect(a.Effects, CreatesCopies) }) {
		token := *c
		token.Token, token.Supertypes = true, c.Supertypes&^Legendary
		c.AsToken = &token
	}
	return c
}

// Instant defines an instant.
func Instant(name, cost string, parts ...Part) *Card { return define(name, cost, Instants, "", parts) }

// Sorcery defines a sorcery.
func Sorcery(name, cost string, parts ...Part) *Card { return define(name, cost, Sorceries, "", parts) }

// Artifact defines an artifact with no subtype.
func Artifact(name, cost string, parts ...Part) *Card {
	return define(name, cost, Artifacts, "", parts)
}

// Equipment defines an Equipment.
func Equipment(name, cost string, parts ...Part) *Card {
	return define(name, cost, Artifacts, string(EquipmentType), parts)
}

// Enchantment defines an enchantment with no subtype.
func Enchantment(name, cost string, parts ...Part) *Card {
	return define(name, cost, Enchantments, "", parts)
}

// Aura defines an Aura, which needs an Enchant ability.
func Aura(name, cost string, parts ...Part) *Card {
	return define(name, cost, Enchantments, string(AuraType), parts)
}

// Planeswalker defines a legendary planeswalker.
func Planeswalker(name, cost, subtype string, loyalty int, parts ...Part) *Card {
	c := define(name, cost, Planeswalkers, subtype, parts)
	c.Supertypes, c.Loyalty = c.Supertypes|Legendary, loyalty
	return c
}

// NonbasicLand defines a land that has only the abilities listed.
func NonbasicLand(name string, parts ...Part) *Card { return define(name, "", Lands, "", parts) }

// BasicLand defines a basic land, with the mana ability that its subtype gives it (305.6).
func BasicLand(name string, makes mana.Color) *Card {
	return define(name, "", Lands, name, []Part{Basic, Activated(Tap).Does(AddMana(makes.Set(), N(1)))})
}

// CreatureToken defines a creature token, which is named by its subtypes.
func CreatureToken(color mana.Color, subtypes string, power, toughness int, parts ...Part) *Card {
	c := Creature(subtypes, "", subtypes, power, toughness, parts...)
	c.Colors, c.Token = color.Set(), true
	return c
}

// ArtifactToken defines a colourless artifact token, which is named by its subtype.
func ArtifactToken(subtype string, parts ...Part) *Card {
	c := define(subtype, "", Artifacts, subtype, parts)
	c.Token = true
	return c
}

func define(name, cost string, types Types, subtypes string, parts []Part) *Card {
	c := &Card{Name: name, Cost: Pay(cost).Mana, Types: types}
	c.Colors = c.Cost.Colors() & mana.AnyColor
	for subtype := range strings.FieldsSeq(subtypes) {
		c.Subtypes = append(c.Subtypes, Subtype(subtype))
	}
	for _, part := range parts {
		part.addTo(c)
	}
	return c
}

// Is reports whether the card has any of the given types.
func (c *Card) Is(types Types) bool { return c.Types&types != 0 }

// HasSubtype reports whether the card is printed with the subtype.
func (c *Card) HasSubtype(s Subtype) bool { return slices.Contains(c.Subtypes, s) }

// SizeVaries reports whether an ability defines the card's power and toughness, which are printed as */*.
func (c *Card) SizeVaries() bool {
	return slices.ContainsFunc(c.Abilities, func(a Ability) bool {
		return a.Affects.Kind == Source && a.Change.SetsBase && a.Change.Per.Kind != Fixed
	})
}

// Nth returns the card's nth ability of a kind, counting from zero, or nil.
func (c *Card) Nth(kind AbilityKind, n int) *Ability {
	for i := range c.Abilities {
		if c.Abilities[i].Kind == kind {
			if n == 0 {
				return &c.Abilities[i]
			}
			n--
		}
	}
	return nil
}
