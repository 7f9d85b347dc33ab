package board

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Titles is a set of the designations that go to whoever deals combat damage to their holder.
type Titles uint8

// The titles.
const (
	Initiative Titles = 1 << iota
	Monarch
)

// TitleOf says which title a designation is. The monarch's is the one that the rules compile.
func TitleOf(designation *card.Card) Titles {
	if designation.Form != nil {
		return Monarch
	}
	return Initiative
}

func (t Titles) price(initiative, monarch worth.Points) (sum worth.Points) {
	if t&Initiative != 0 {
		sum += initiative
	}
	if t&Monarch != 0 {
		sum += monarch
	}
	return sum
}

// tenure is what it is worth to hold titles.
func (b *Board) tenure(t Titles) worth.Points {
	const cardsOfAReign = 2.5
	return t.price(b.Initiative, cardsOfAReign*b.Card)
}

// accession is what taking titles brings on that same turn: a room, or a card in the end step.
func (b *Board) accession(t Titles) worth.Points { return t.price(b.Room, b.Card) }

// Seize hands a player's titles to an attacker, with what comes with them.
func (b *Board) Seize(attacker, holder *Side) {
	taken := holder.Titles
	holder.Titles, holder.Assets = 0, holder.Assets-b.tenure(taken)
	attacker.Titles, attacker.Assets = attacker.Titles|taken, attacker.Assets+b.tenure(taken)+b.accession(taken)
	if taken&Initiative != 0 && holder.Life <= attacker.Trap {
		holder.Life = min(holder.Life, 0)
	}
}

// kills reports whether an attack that deals so much would finish a player, with any room that it wins.
func kills(damage int, attacker, defender *Side) bool {
	if attacker.Titles&Initiative != 0 || defender.Titles&Initiative != 0 && damage > 0 {
		damage += attacker.Trap
	}
	return damage >= defender.Life
}

// Stake is what a side loses if an attacker gets through to it, apart from life. Spite is how much the attacker's
// gain counts.
func (b *Board) Stake(holder *Side, spite float64) worth.Points {
	if holder.Titles == 0 {
		return 0
	}
	return b.tenure(holder.Titles) + spite*(b.tenure(holder.Titles)+b.accession(holder.Titles))
}
