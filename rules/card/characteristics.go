package card

import "github.com/kitchentable-game/kitchentable/rules/mana"

// Types is a set of card types. As a filter's term it admits any one of them.
type Types uint16

// The card types. Those from Emblems on are found only in the command zone.
const (
	Artifacts Types = 1 << iota
	Enchantments
	Lands
	Creatures
	Instants
	Sorceries
	Planeswalkers
	Kindred
	Emblems
	Dungeons
	Designations // what one player at a time has, such as the initiative
	Planes
	Phenomena
	Schemes

	Permanents = Artifacts | Enchantments | Lands | Creatures | Planeswalkers
)

// Names lists the types in the set, in lower case and in the order of a type line.
func (t Types) Names() []string {
	if t&Kindred != 0 {
		return append([]string{"kindred"}, (t &^ Kindred).Names()...)
	}
	return namesOf(t, "artifact", "enchantment", "land", "creature", "instant", "sorcery", "planeswalker", "kindred",
		"emblem", "dungeon", "designation", "plane", "phenomenon", "scheme")
}

// Supertypes is a set of supertypes.
type Supertypes uint8

// The supertypes.
const (
	Basic Supertypes = 1 << iota
	Legendary
	World
	Snow
	Ongoing
)

// Names lists the supertypes in the set, in lower case.
func (s Supertypes) Names() []string {
	return namesOf(s, "basic", "legendary", "world", "snow", "ongoing")
}

// Subtype is a creature, land, artifact or enchantment type.
type Subtype string

// basicLandTypes are in the order of their colours.
var basicLandTypes = [mana.Colorless]Subtype{"Plains", "Island", "Swamp", "Mountain", "Forest"}

// The subtypes that have rules of their own.
const (
	AuraType      Subtype = "Aura"
	EquipmentType Subtype = "Equipment"
	AdventureType Subtype = "Adventure"
	ArmyType      Subtype = "Army"
)

// Keywords is a set of keyword abilities.
type Keywords uint32

// The keywords, in the order in which cards list them.
const (
	Flash Keywords = 1 << iota
	Defender
	Flying
	Reach
	FirstStrike
	DoubleStrike
	Vigilance
	Menace
	Trample
	Deathtouch
	Lifelink
	Haste
	Hexproof
	Indestructible
	Shroud
	ProtectionFromWhite
	ProtectionFromBlue
	ProtectionFromBlack
	ProtectionFromRed
	ProtectionFromGreen
	Plainswalk
	Islandwalk
	Swampwalk
	Mountainwalk
	Forestwalk

	Protections = ProtectionFromWhite | ProtectionFromBlue | ProtectionFromBlack | ProtectionFromRed | ProtectionFromGreen
	Landwalks   = Plainswalk | Islandwalk | Swampwalk | Mountainwalk | Forestwalk
)

// ProtectedFrom is the set of colours that the keywords give protection from (702.16).
func (k Keywords) ProtectedFrom() mana.Colors {
	return mana.Colors(k/ProtectionFromWhite) & mana.AnyColor // both sets are in WUBRG order
}

// Walks yields the land types whose landwalk is among the keywords (702.14).
func (k Keywords) Walks(yield func(Subtype) bool) {
	for i, land := range basicLandTypes {
		if k.Has(Plainswalk<<i) && !yield(land) {
			return
		}
	}
}

// Has reports whether the set holds any of the given keywords.
func (k Keywords) Has(other Keywords) bool { return k&other != 0 }

// Names lists the keywords in the set, in lower case.
func (k Keywords) Names() []string {
	return namesOf(k, "flash", "defender", "flying", "reach", "first strike", "double strike", "vigilance",
		"menace", "trample", "deathtouch", "lifelink", "haste", "hexproof", "indestructible", "shroud",
		"protection from white", "protection from blue", "protection from black", "protection from red", "protection from green",
		"plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk")
}

// CounterKind is a kind of counter that a permanent can hold.
type CounterKind uint8

// The kinds of counter.
const (
	PlusOne CounterKind = iota
	MinusOne
	LoyaltyCounter
	HoneCounter // on an Equipment, gives its creature +1/+0 (122.1j)
)

// String is the kind's name, as in "a hone counter".
func (k CounterKind) String() string { return [...]string{"+1/+1", "-1/-1", "loyalty", "hone"}[k] }

// Rarity is how rare a card is.
type Rarity uint8

// The rarities.
const (
	Common Rarity = iota
	Uncommon
	Rare
	Mythic
)

// String is the rarity's name in lower case.
func (r Rarity) String() string { return [...]string{"common", "uncommon", "rare", "mythic"}[r] }

// Zone is a place where objects can be.
type Zone uint8

// The zones. Abilities work, and filters look, on the battlefield unless they say otherwise.
const (
	Battlefield Zone = iota
	Library
	Hand
	Stack
	Graveyard
	Exiled
	Gone    // no longer in the game, or not yet
	Command // commanders, planes, schemes, emblems, dungeons and designations
)

// String is the zone's name in lower case.
func (z Zone) String() string {
	return [...]string{"battlefield", "library", "hand", "stack", "graveyard", "exile", "gone", "command"}[z]
}

// Hidden reports whether the zone's cards are face down to some players (400.2).
func (z Zone) Hidden() bool { return z == Library || z == Hand }

func namesOf[Set ~uint8 | ~uint16 | ~uint32](set Set, names ...string) []string {
	var held []string
	for bit, name := range names {
		if set&(1<<bit) != 0 {
			held = append(held, name)
		}
	}
	return held
}
