package play

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Answer settles a Decision. While it is being built it is called a draft: it
// lives outside the game, and its parts may be filled in any order.
// The zero Answer passes, declines or picks nothing.
type Answer struct {
	Play  Play
	Yes   bool
	Word  Word
	X     int
	Picks []Pick
	Pairs []Pair
	Mana  []Tap // sources to use; automatic payment adds whatever more is needed
}

// Play is something that a player with priority can do.
type Play struct {
	Action      Action
	Object      Ref
	Mode        int        // which choice of modes, or which yield of several mana, from zero
	Ability     int        // among the card's activated abilities, from zero
	Alternative bool       // pay the spell's alternative cost
	Color       mana.Color // made by a mana ability that gives a choice
	Kicked      bool       // pay the spell's kicker too
	Adventure   bool       // cast the card as its Adventure

	Back bool     // cast or play its other face or half
	For  Word     // the keyword of the way to cast it, such as "overload"; a way that its zone implies needs none
	Paid [2]uint8 // how often each optional additional cost is paid; Kicked pays the first once more
	Or   bool     // pay the second of two ways to pay an additional cost
	Life bool     // pay life for every Phyrexian symbol, and not only for those that mana cannot pay
}

// Action is a kind of play.
type Action uint8

// The actions.
const (
	Pass Action = iota
	PlayLand
	Cast
	Activate
	UseByHand // carry out Object's lines that are not automatic
)

// Pick puts an object or a player in one of a form's slots.
type Pick struct {
	Slot int
	Ref  Ref
}

// Pair sends a creature, or an amount of its damage, to a player or another creature. With no From it gives To its
// share of a divided amount, or in OrderPrevention of the shield, before the order settles what is left.
type Pair struct {
	From, To Ref
	Amount   int
}

// Tap is a permanent's mana ability, used to pay a cost.
type Tap struct {
	Source Ref
	Color  mana.Color // ignored if the source gives no choice

	// Ability is which of its activated abilities, from one. With zero, payment takes the one that suits. Source may
	// also be a permanent or a card that convoke, improvise or delve lets pay; if any is given, no more are added.
	// Such a source has an Ability of -1 in a Form, and may have in an Answer.
	Ability int
	Mode    int // as for a Play
}

// Reset empties the answer and keeps its buffers.
func (a *Answer) Reset() {
	picks, pairs, taps := a.Picks[:0], a.Pairs[:0], a.Mana[:0]
	*a = Answer{}
	a.Picks, a.Pairs, a.Mana = picks, pairs, taps
}

// Clone returns a copy that shares nothing with a.
func (a Answer) Clone() Answer {
	a.Picks, a.Pairs, a.Mana = slices.Clone(a.Picks), slices.Clone(a.Pairs), slices.Clone(a.Mana)
	return a
}

// Picked counts the picks in a slot.
func (a *Answer) Picked(slot int) int {
	n := 0
	for _, p := range a.Picks {
		if p.Slot == slot {
			n++
		}
	}
	return n
}

// Form says what a draft can still be given. Its buffers are reused when it is filled again.
type Form struct {
	// Slots are a play's targets in the order of its text and then its costs, or
	// the one set that a question picks from. A Pairing has two: the creatures
	// that can be sent, and where to. A Division has one: the recipients.
	Slots []Slot

	HasX bool
	MaxX int
	Cost mana.Cost // the total to pay, at the draft's X
	Mana []Tap     // everything that paying would use; empty if it cannot be paid

	Shown []Ref    // cards from a library that the question is about
	Piles [2][]Ref // for TakePile

	Damage int   // how much there is to divide: for AssignDamage, or of a shield for OrderPrevention
	Lethal []int // and how much would be lethal to each recipient, 0 for whom it attacks
	Blocks []int // for Blockers: how many attackers each option of the first slot can block

	// Divide is an amount that a play or trigger divides among the targets in DivideSlot, at least 1 to each. The
	// answer's Pairs give each To its Amount, and with none it is spread evenly.
	Divide, DivideSlot int
	MinX               int
	Life               int // what paying would cost in life and in damage from mana sources
}

// Slot is one set of picks.
type Slot struct {
	Role     Role
	Min, Max int
	Options  []Ref          // what may be added to the draft's picks
	Target   *card.Selector // for a Target
	Power    int            // the least total power of the picks, as for crew

	ManaValue int // their least total mana value, as for evidence
}

// Role is what a slot's picks are for.
type Role uint8

// The roles.
const (
	Chosen Role = iota // for whatever the question says
	Target
	Discarded
	Sacrificed
	GainsLife // an opponent, as a cost
	Exiled
	Tapped
	Returned // to its owner's hand
	Shown    // revealed
	Spent    // in any other way, such as by losing counters
)

// Refusal is the error for an answer that the rules do not allow.
type Refusal struct {
	Message string // a sentence for the player, naming the cards responsible
	Rule    string // its number in the Comprehensive Rules, if there is one
}

func (r *Refusal) Error() string {
	if r.Rule == "" {
		return r.Message
	}
	return r.Message + " (rule " + r.Rule + ")"
}
