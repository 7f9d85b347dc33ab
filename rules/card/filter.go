package card

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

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

	NotTypes           Types
	MinPower, MaxPower int     // zero sets no limit
	MaxValue           *Amount // of its mana value
	Owner              Relation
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
	IsToken
	Nontoken
	NamedLikeThis
)

// Relation describes players as an ability's controller sees them.
type Relation uint8

// The relations. As terms they say who controls an object.
const (
	Anyone Relation = iota
	YouControl
	OpponentControls
	YouDoNotControl
	DefenderControls   // the player whom the ability's source attacks
	TargetControls     // the first target if it is a player, or else its controller
	ThatPlayerControls // the player in the event that set off the trigger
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
	whole.NotTypes |= f.NotTypes
	whole.MinPower, whole.MaxPower = max(whole.MinPower, f.MinPower), max(whole.MaxPower, f.MaxPower)
	whole.MaxValue, whole.Owner = cmp.Or(f.MaxValue, whole.MaxValue), cmp.Or(f.Owner, whole.Owner)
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

// Not admits objects that have none of the types.
func Not(t Types) Term { return Filter{NotTypes: t} }

// PowerAtLeast admits creatures with power n or greater.
func PowerAtLeast(n int) Term { return Filter{MinPower: n} }

// PowerAtMost admits creatures with power n or less. n must be above zero.
func PowerAtMost(n int) Term { return Filter{MaxPower: n} }

// ValueAtMost admits objects whose mana value is no more than an amount.
func ValueAtMost(n Amount) Term { return Filter{MaxValue: &n} }

// YouOwn admits what you own, whoever controls it.
var YouOwn Term = Filter{Owner: YouControl}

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
