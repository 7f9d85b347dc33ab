// Package board sums a game up from one seat's point of view, and scores it.
// It reads only what that seat may know: of other hands, their size and the
// cards that went there in the open.
//
// Start at [Board.Survey], which settles the [Stance] for a decision. [Board.Read] then sums up each outcome under that
// stance, and [Board.Score] scores it: scores compare only under one stance. A Board's buffers are reused, so no
// pointer to a [Unit] outlasts the next reading. read.go reads the battlefield, hand.go the other cards, and through.go
// estimates an all-out attack. Most other files price one thing, such as commanders or planeswalkers.
package board

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Board is a summary of a game. Its buffers are reused.
type Board struct {
	*worth.Appraiser
	Stance
	Turn     play.Turn
	Alive    play.Seats
	Active   play.Seats // whose turn it is, with their teammates
	Sides    [play.MaxSeats]Side
	Earmarks Earmarks // set by whoever is about to spend mana outside a main phase

	recent      [256]*worth.Profile // by ID, to spare most look-ups
	seats       int
	hunger      int // how much more mana than usual a deck wants in this variant
	attachments []attachment
	commanders  []play.CommanderRecord
	loans       []play.Ref  // creatures whose control has changed until the end of the turn
	barred      []play.Ref  // of all units, end to end
	traits      play.Traits // of all units together
}

// Side is one player's part of a Board.
type Side struct {
	Life, Library, Hand int
	Poison              int
	Gored               int          // the most combat damage that one commander has dealt them
	Team                play.Seats   // the player and their teammates
	Waiting             worth.Points // the part of Assets that is commanders in the command zone
	Lands               int
	Sources             int           // mana each turn
	Open                int           // mana right now
	Floating            int           // the part of it that is already in the pool
	Shield              int           // damage that will yet be prevented this turn
	OpenWalks           card.Keywords // the landwalks that its lands let in
	Walkers             []Walker
	Boon                worth.Boon // what its Ring gives the bearer
	Trap                int        // life that its next room could take from a player
	Titles              Titles
	Engines             worth.Points // the part of Assets that is planeswalkers and the command zone
	Colors              mana.Colors
	Tax                 int
	Units               []Unit       // hardest hitter first
	Assets              worth.Points // permanents and cards in hand

	// These are known only for the point of view's own side.
	LandsInHand int
	Boost       int            // the most power that an affordable trick in hand adds
	Trick       *worth.Profile // that card

	copies         int // its tokens that are copies of cards other than creatures; each counts for less than the last
	burn, burnMana int // of the spells in hand that deal a fixed amount to a player
	xBurn          *worth.Profile
}

// Unit is a creature on the battlefield.
type Unit struct {
	Ref     play.Ref
	Profile *worth.Profile
	Now     worth.Stats  // with damage taken off its toughness
	Lasting worth.Stats  // once this turn is over
	Swell   *card.Change // what it could yet gain this turn, for life that its controller can spare
	Surge   int          // what it gains in power and toughness by attacking
	Barred  []play.Ref   // creatures that cannot block it, for reasons that their Stats do not hold

	Commander *play.CommanderRecord // if it is one

	Worth           worth.Points
	Loss            worth.Points // what its controller is poorer by if it dies
	OnAttack, OnHit worth.Points
	Drain           int  // life that a player loses when it gets through to them, beyond its damage
	Slays           bool // whatever blocks it dies

	Attacking, Blocking    play.Ref
	Controller, Defender   play.Seat // Defender is who can block it, while it is Attacking
	GoadedBy, CannotAttack play.Seats
	Tapped, Sick, Blocked  bool
	Borrowed               bool // it goes back when the turn ends, and its lender's side holds a tapped double of it
	Fleeting               bool // it is a creature only for this turn
	altered                bool // by something that ends with this turn
	Doomed                 bool // it is about to die; set by whoever has looked ahead
}

// CanAttack reports whether the creature could be declared an attacker this turn.
func (u *Unit) CanAttack() bool { return !u.Tapped && !u.Sick && !u.Now.Has(card.Defender) }

// Volley is the damage that the creature's attack can deal to a player before any block, given spare mana.
func (u *Unit) Volley(mana int) int {
	switch volley := u.Profile.Volley; {
	case volley == nil:
		return 0
	case volley.Kind == card.ChosenX:
		return max(mana-1, 0)
	default:
		return volley.N
	}
}

// Out reports whether the player has lost.
func (s *Side) Out() bool {
	return s.Life <= 0 || s.Poison >= worth.LethalPoison || s.Gored >= play.LethalCommanderDamage
}

// AsLife is poison as the share of the player's life that it is of what they can still bear.
func (s *Side) AsLife(poison int) int {
	if poison == 0 {
		return 0
	}
	return poison * s.Life / max(worth.LethalPoison-s.Poison, 1)
}

// Mine is the point of view's own side.
func (b *Board) Mine() *Side { return &b.Sides[b.Me] }

// Opponents are the players still in the game who are not on the point of view's team.
func (b *Board) Opponents() play.Seats { return b.Alive &^ b.team }

// Ours reports whether a seat is the point of view or a teammate.
func (b *Board) Ours(seat play.Seat) bool { return b.team.Has(seat) }

// MyTurn reports whether it is the point of view's turn, alone or with a team.
func (b *Board) MyTurn() bool { return b.Active.Has(b.Me) }

// Unit finds a creature, or returns nil.
func (b *Board) Unit(ref play.Ref) *Unit {
	for seat := range b.seats {
		units := b.Sides[seat].Units
		for i := range units {
			if units[i].Ref == ref {
				return &units[i]
			}
		}
	}
	return nil
}
