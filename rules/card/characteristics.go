package card

// Types is a set of card types. As a filter's term it admits any one of them.
type Types uint16

// The card types, in the order of a type line.
const (
	Artifacts Types = 1 << iota
	Enchantments
	Lands
	Creatures
	Instants
	Sorceries

	Permanents = Artifacts | Enchantments | Lands | Creatures
)

// Names lists the types in the set, in lower case.
func (t Types) Names() []string {
	return namesOf(t, "artifact", "enchantment", "land", "creature", "instant", "sorcery")
}

// Supertypes is a set of supertypes.
type Supertypes uint8

// The supertypes.
const (
	Basic Supertypes = 1 << iota
	Legendary
)

// Names lists the supertypes in the set, in lower case.
func (s Supertypes) Names() []string { return namesOf(s, "basic", "legendary") }

// Subtype is a creature, land, artifact or enchantment type.
type Subtype string

// The subtypes that have rules of their own.
const (
	AuraType      Subtype = "Aura"
	EquipmentType Subtype = "Equipment"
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
)

// Has reports whether the set holds any of the given keywords.
func (k Keywords) Has(other Keywords) bool { return k&other != 0 }

// Names lists the keywords in the set, in lower case.
func (k Keywords) Names() []string {
	return namesOf(k, "flash", "defender", "flying", "reach", "first strike", "double strike", "vigilance",
		"menace", "trample", "deathtouch", "lifelink", "haste", "hexproof", "indestructible")
}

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
	Gone // no longer in the game, or not yet
)

// String is the zone's name in lower case.
func (z Zone) String() string {
	return [...]string{"battlefield", "library", "hand", "stack", "graveyard", "exile", "gone"}[z]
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
