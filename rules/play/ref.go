// Package play holds what passes between the engine and its clients: the
// Decision that it waits for, the Answer to it, the Events that follow, each
// seat's View, and the Position from which a game can start.
//
// Start at decision.go and answer.go. Play, Event and Object are comparable, so they hold no slices. Enumerations grow
// only at their ends, and saves hold their names.
package play

import "math/bits"

// MinSeats and MaxSeats bound the size of a table.
const (
	MinSeats = 2
	MaxSeats = 5
)

// Seat is a player's place in turn order, from zero.
type Seat int8

// NoSeat is nobody. As a viewer it sees only what everyone can.
const NoSeat Seat = -1

// Ref is the handle of the seat's player.
func (s Seat) Ref() Ref { return Ref(s + 1) }

// Set is the set that holds s alone, which is empty for NoSeat.
func (s Seat) Set() Seats { return 1 << uint8(s) }

// Seats is a set of seats.
type Seats uint8

// Everyone holds every seat.
const Everyone Seats = 1<<MaxSeats - 1

// Has reports whether the seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&seat.Set() != 0 }

// ShowsTo reports whether a viewer, who may be NoSeat, sees what these seats know.
func (s Seats) ShowsTo(viewer Seat) bool { return s.Has(viewer) || s == Everyone }

// Len is the size of the set.
func (s Seats) Len() int { return bits.OnesCount8(uint8(s)) }

// From is the set's first member in turn order starting at seat, or NoSeat.
func (s Seats) From(seat Seat) Seat {
	if later := s >> uint8(seat) << uint8(seat); later != 0 {
		s = later
	}
	if s == 0 {
		return NoSeat
	}
	return Seat(bits.TrailingZeros8(uint8(s)))
}

// All yields the members from the lowest seat up.
func (s Seats) All(yield func(Seat) bool) {
	for ; s != 0 && yield(Seat(bits.TrailingZeros8(uint8(s)))); s &= s - 1 {
	}
}

// Ref is the handle of a player, an object, or an ability on the stack. A card
// that enters or leaves a public zone becomes a new object with a new Ref
// (400.7) and keeps its ID. The zero Ref is nothing.
type Ref uint32

// ID follows one card or token through every zone. IDs are dealt at random, so
// they say nothing about a hidden card.
type ID uint32

const (
	idBits     = 20
	abilityBit = 1 << 31
)

// FirstID and LastID bound the IDs of cards; those below belong to players.
const (
	FirstID ID = MaxSeats + 1
	LastID  ID = 1<<idBits - 1
)

// AbilityRef is the handle of a turn's nth ability.
func AbilityRef(n int) Ref { return abilityBit | Ref(n) }

// IsPlayer reports whether r is a player.
func (r Ref) IsPlayer() bool { return r-1 < MaxSeats }

// IsAbility reports whether r is an ability.
func (r Ref) IsAbility() bool { return r&abilityBit != 0 }

// Seat is the seat of a player, and NoSeat for anything else.
func (r Ref) Seat() Seat {
	if !r.IsPlayer() {
		return NoSeat
	}
	return Seat(r - 1)
}

// ID is the card that an object is.
func (r Ref) ID() ID { return ID(r) & LastID }

// Successor is the object that r becomes when it changes zones.
func (r Ref) Successor() Ref { return (r + 1<<idBits) &^ abilityBit }
