package card

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Cost is all that must be paid to cast a spell or activate an ability, in printed order.
type Cost struct {
	Mana           mana.Cost
	Tap            bool
	Life           int
	Discards       int
	Sacrifices     *Filter // one permanent of the payer's
	SacrificesThis bool
	OpponentGains  int   // life, for an opponent of the payer's choice
	Loyalty        int   // counters to add, or if negative to remove
	LoyaltyX       bool  // remove X counters
	More           *Cost // holds a further Sacrifices, and nothing else
}

// Costs that need no argument.
var (
	Tap           = Cost{Tap: true}
	DiscardACard  = Cost{Discards: 1}
	SacrificeThis = Cost{SacrificesThis: true}
)

// Pay is a mana cost, written as symbols.
func Pay(symbols string) Cost {
	cost, err := mana.Parse(symbols)
	if err != nil {
		panic(err)
	}
	return Cost{Mana: cost}
}

// PayLife is a cost of n life.
func PayLife(n int) Cost { return Cost{Life: n} }

// SacrificeA is the cost of sacrificing a permanent that the terms admit.
func SacrificeA(terms ...Term) Cost {
	f := matching(terms)
	return Cost{Sacrifices: &f}
}

// AnOpponentGains is the cost of having an opponent gain n life.
func AnOpponentGains(n int) Cost { return Cost{OpponentGains: n} }

// Plus is the sum of two costs.
func (c Cost) Plus(other Cost) Cost {
	c.Mana = c.Mana.Plus(other.Mana)
	c.Tap = c.Tap || other.Tap
	c.Life += other.Life
	c.Discards += other.Discards
	c.SacrificesThis = c.SacrificesThis || other.SacrificesThis
	c.OpponentGains += other.OpponentGains
	c.Loyalty += other.Loyalty
	c.LoyaltyX = c.LoyaltyX || other.LoyaltyX
	switch {
	case other.Sacrifices == nil:
	case c.Sacrifices == nil:
		c.Sacrifices, c.More = other.Sacrifices, other.More
	default:
		more := cmp.Or(c.More, &Cost{}).Plus(Cost{Sacrifices: other.Sacrifices, More: other.More})
		c.More = &more
	}
	return c
}

func total(costs []Cost) Cost {
	var sum Cost
	for _, c := range costs {
		sum = sum.Plus(c)
	}
	return sum
}
