package card

import "github.com/kitchentable-game/kitchentable/rules/mana"

// Filter describes objects. An object must meet every field that is set.
type Filter struct {
	Zone         Zone
	Types        Types     // any of these
	Subtypes     []Subtype // any of these
	Supertypes   Supertypes
	Colors       mana.Colors // any of these
	NotColors    mana.Colors
	Keywords     Keywords
	MinToughness int
	Qualities    Qualities
	Controller   Relation // its owner, in a zone where cards have no controller
	OrTypes      Types    // types that pass whatever their other characteristics
}

// Qualities are things about an object that are not printed on it.
type Qualities uint8

// The qualities.
const (
	Other Qualities = 1 << iota // not the ability's source
	Tapped
	Attacking
	Equipped
	AttachedToThis
)

// Relation describes players as an ability's controller sees them.
type Relation uint8

// The relations. As terms they say who controls an object.
const (
	Anyone Relation = iota
	YouControl
	OpponentControls
	YouDoNotControl
	DefenderControls // the player whom the ability's source attacks
)

// Term narrows a filter. Types, Subtype, Supertypes, Keywords, Qualities,
// Relation and Zone are terms, and so is a Filter that sets one thing.
type Term interface{ narrow(*Filter) }

func (t Types) narrow(f *Filter)      { f.Types |= t }
func (s Subtype) narrow(f *Filter)    { f.Subtypes = append(f.Subtypes, s) }
func (s Supertypes) narrow(f *Filter) { f.Supertypes |= s }
func (k Keywords) narrow(f *Filter)   { f.Keywords |= k }
func (q Qualities) narrow(f *Filter)  { f.Qualities |= q }
func (r Relation) narrow(f *Filter)   { f.Controller = r }
func (z Zone) narrow(f *Filter)       { f.Zone = z }

func (f Filter) narrow(whole *Filter) {
	whole.Colors |= f.Colors
	whole.NotColors |= f.NotColors
	whole.OrTypes |= f.OrTypes
	whole.MinToughness = max(whole.MinToughness, f.MinToughness)
	if f.Zone != Battlefield {
		whole.Zone, whole.Controller = f.Zone, f.Controller
	}
}

// Colored admits objects of a colour.
func Colored(c mana.Color) Term { return Filter{Colors: c.Set()} }

// Non admits objects that lack a colour.
func Non(c mana.Color) Term { return Filter{NotColors: c.Set()} }

// ToughnessAtLeast admits creatures with toughness n or greater.
func ToughnessAtLeast(n int) Term { return Filter{MinToughness: n} }

// OrAny also admits every object of the given types.
func OrAny(t Types) Term { return Filter{OrTypes: t} }

// Terms for cards in graveyards.
var (
	InYourGraveyard      Term = Filter{Zone: Graveyard, Controller: YouControl}
	InOpponentsGraveyard Term = Filter{Zone: Graveyard, Controller: OpponentControls}
)

func matching(terms []Term) Filter {
	var f Filter
	for _, term := range terms {
		term.narrow(&f)
	}
	return f
}
