package mana

import "math/bits"

// Supply sums up the mana that a player could get, to tell quickly what it can pay.
type Supply struct {
	total   int32
	fixed   Pool
	choices [AnyColor + 1]int32 // mana of a colour yet to be chosen, by the colours on offer
	used    uint32              // which entries of choices have been touched
}

// SupplyOf is the supply of a pool alone.
func SupplyOf(pool Pool) Supply { return Supply{total: int32(pool.Total()), fixed: pool} }

// Add counts n more mana, each of any one of the given types. A negative n takes mana away.
func (s *Supply) Add(makes Colors, n int) {
	s.total += int32(n)
	if makes.Len() == 1 {
		s.fixed[makes.First()] += int32(n)
		return
	}
	s.choices[makes&AnyColor] += int32(n)
	s.used |= 1 << (makes & AnyColor)
}

// Total is how much mana there is, of whatever type.
func (s *Supply) Total() int { return int(s.total) }

// Covers reports whether the supply can pay the cost, with X as zero.
func (s *Supply) Covers(cost Cost) bool { return s.covers(&cost) }

// covers goes by Hall's theorem: a cost can be paid if no set of colours is wanted more than it can be made.
func (s *Supply) covers(cost *Cost) bool {
	if cost.plainValue() > s.Total() {
		return false
	}
	if cost.Hybrid != (Hybrid{}) {
		_, covered := s.settle(*cost, 0)
		return covered
	}
	var named Colors // only those that fixed mana leaves short
	for c, n := range &cost.Pips {
		if int32(n) > s.fixed[c] {
			named |= Color(c).Set()
		}
	}
	for set := named; set != 0; set = (set - 1) & named {
		var short int32
		for c := range set.All {
			short += int32(cost.Pips[c]) - s.fixed[c]
		}
		for used := s.used; used != 0; used &= used - 1 {
			if offer := Colors(bits.TrailingZeros32(used)); offer&set != 0 {
				short -= s.choices[offer]
			}
		}
		if short > 0 {
			return false
		}
	}
	return true
}
