package state

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Commander is a card's designation as one, which outlasts its zone changes (903.3).
type Commander struct {
	ID       play.ID
	Stays    play.Ref // the object in a graveyard or in exile that its owner chose to leave there
	Casts    int32    // from the command zone
	Dealt    [play.MaxSeats]int32
	Card     program.CardID
	Owner    play.Seat
	Identity mana.Colors
}

// Commander is the designation of the card that an object is, or nil.
func (s *State) Commander(ref play.Ref) *Commander {
	for i := range s.Commanders {
		if c := &s.Commanders[i]; c.ID == ref.ID() && !ref.IsAbility() {
			return c
		}
	}
	return nil
}

// Identity is the colour identity of a player's commanders (903.4).
func (s *State) Identity(seat play.Seat) (colors mana.Colors) {
	for i := range s.Commanders {
		if c := &s.Commanders[i]; c.Owner == seat {
			colors |= c.Identity
		}
	}
	return colors
}

// commanderCasts is how often a commander, or all of a player's, has been cast from the command zone.
func (s *State) commanderCasts(ref play.Ref) (n int) {
	for i := range s.Commanders {
		if c := &s.Commanders[i]; c.Owner.Ref() == ref || c.ID == ref.ID() {
			n += int(c.Casts)
		}
	}
	return n
}

// findCommanders gives each hidden commander's designation to a row that has just been dealt its card.
func (d *Dealer) findCommanders(s *State) {
	for i := range s.Commanders {
		c := &s.Commanders[i]
		rows := d.rows[c.Owner]
		if slices.ContainsFunc(rows, func(ref play.Ref) bool { return ref.ID() == c.ID }) {
			at := slices.IndexFunc(rows, func(ref play.Ref) bool { return s.Own(s.At(ref)).Whole == c.Card })
			c.ID = rows[at].ID()
		}
	}
}

// Decked is a face-down card in a planar deck or a scheme deck. It becomes an object only as it is turned face up.
type Decked struct {
	Card  program.CardID
	Owner play.Seat // NoSeat in a shared deck
	Known bool      // it has been face up, and so lies below all that have not
}

// reshuffleDecked puts the cards that nobody has seen in an order that says nothing of the true one.
func (s *State) reshuffleDecked() {
	slices.SortStableFunc(s.Decked, func(a, b Decked) int {
		switch {
		case a.Known && b.Known:
			return 0
		case a.Known:
			return 1
		case b.Known:
			return -1
		}
		return cmp.Or(cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.Card, b.Card))
	})
	unseen := slices.IndexFunc(s.Decked, func(c Decked) bool { return c.Known })
	if unseen < 0 {
		unseen = len(s.Decked)
	}
	Shuffle(&s.Random, s.Decked[:unseen])
}
