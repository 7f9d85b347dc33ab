package mana

import (
	"cmp"
	"slices"
)

// Source is something that can be used once to make mana.
type Source struct {
	Makes  Colors // the types on offer
	Amount int    // above one only if there is no choice of type
	Tier   Tier
	Worth  int // within a tier, sources of more worth are spared first, and then those of more colours
}

// Tier is how unwilling a player is to use a source.
type Tier uint8

// The tiers, from the first to be used to the last.
const (
	Land Tier = iota
	Creature
	OneShot // is sacrificed
)

// Use is one source's part in a payment.
type Use struct {
	Source int // its index
	Color  Color
}

// Solver finds payments. It keeps its buffers between calls; the zero Solver is ready.
type Solver struct {
	cost         Cost
	sources      []Source
	singles      []int // sources of one mana, those to spare first
	multiples    []int // sources of several, equal ones together
	chosen, best []int
	bestPrice    price
	found        bool
	uses         []Use
}

// price ranks payments: mana drawn from each tier, dearest tier first.
type price [OneShot + 1]int

// Solve pays a cost from the pool and then from the sources, drawing as little
// as it can from one-shot sources, then from creatures, then from lands.
// The result is valid until the next call.
func (s *Solver) Solve(cost Cost, pool Pool, sources []Source) ([]Use, bool) {
	s.sources, s.found = sources, false
	s.singles, s.multiples, s.chosen = s.singles[:0], s.multiples[:0], s.chosen[:0]
	supply := SupplyOf(pool)
	if supply.Covers(cost) {
		return nil, true
	}
	if areAlike(sources) && pool == (Pool{}) && cost.Hybrid == (Hybrid{}) {
		return s.takeFirst(&cost)
	}
	s.cost = thriftiest(cost, pool, sources)
	for i := len(sources) - 1; i >= 0; i-- {
		if source := sources[i]; source.Amount == 1 {
			s.singles = append(s.singles, i)
			supply.Add(source.Makes, 1)
		} else if source.Amount > 1 {
			s.multiples = append(s.multiples, i)
		}
	}
	slices.SortStableFunc(s.singles, func(a, b int) int { return spareFirst(&sources[a], &sources[b]) })
	slices.SortStableFunc(s.multiples, func(a, b int) int {
		x, y := &sources[a], &sources[b]
		return cmp.Or(x.Amount-y.Amount, int(x.Makes)-int(y.Makes), int(x.Tier)-int(y.Tier), x.Worth-y.Worth)
	})
	s.tryMultiples(0, &supply)
	if !s.found {
		return nil, false
	}
	return s.chooseColors(pool), true
}

// areAlike reports whether there are sources, and all make one mana of one type and are spared alike.
func areAlike(sources []Source) bool {
	for i := range sources {
		if sources[i] != sources[0] {
			return false
		}
	}
	return len(sources) > 0 && sources[0].Amount == 1 && sources[0].Makes.Len() == 1
}

// takeFirst is the short way with sources that are alike, as a deck of one colour mostly has.
func (s *Solver) takeFirst(cost *Cost) ([]Use, bool) {
	needed, color := cost.plainValue(), s.sources[0].Makes.First()
	if needed > len(s.sources) || needed != cost.Generic+int(cost.Pips[color]) {
		return nil, false
	}
	s.uses = s.uses[:0]
	for i := range needed {
		s.uses = append(s.uses, Use{Source: i, Color: color})
	}
	return s.uses, true
}

// spareFirst orders sources from the dearest to the cheapest.
func spareFirst(x, y *Source) int {
	switch {
	case x.Tier != y.Tier:
		return int(y.Tier) - int(x.Tier)
	case x.Worth != y.Worth:
		return y.Worth - x.Worth
	default:
		return y.Makes.Len() - x.Makes.Len()
	}
}

// tryMultiples tries every number of each kind of larger source from index next on.
func (s *Solver) tryMultiples(next int, supply *Supply) {
	if next == len(s.multiples) {
		s.fillWithSingles(*supply)
		return
	}
	source := s.sources[s.multiples[next]]
	s.chosen = append(s.chosen, s.multiples[next])
	supply.Add(source.Makes, source.Amount)
	s.tryMultiples(next+1, supply)
	supply.Add(source.Makes, -source.Amount)
	s.chosen = s.chosen[:len(s.chosen)-1]

	for ; next < len(s.multiples); next++ {
		if other := s.sources[s.multiples[next]]; other.Amount != source.Amount || other.Makes != source.Makes {
			break
		}
	}
	s.tryMultiples(next, supply)
}

// fillWithSingles starts from every one-mana source and drops the dearest that
// can be spared. Such sources form a matroid, so being greedy is best.
func (s *Solver) fillWithSingles(supply Supply) {
	if !supply.covers(&s.cost) {
		return
	}
	larger := len(s.chosen)
	for _, i := range s.singles {
		supply.Add(s.sources[i].Makes, -1)
		if !supply.covers(&s.cost) {
			supply.Add(s.sources[i].Makes, 1)
			s.chosen = append(s.chosen, i)
		}
	}
	var p price
	for _, i := range s.chosen {
		p[OneShot-s.sources[i].Tier] += s.sources[i].Amount
	}
	if !s.found || slices.Compare(p[:], s.bestPrice[:]) < 0 {
		s.found, s.bestPrice, s.best = true, p, append(s.best[:0], s.chosen...)
	}
	s.chosen = s.chosen[:larger]
}

// chooseColors settles each chosen source on a colour that leaves the cost payable.
func (s *Solver) chooseColors(pool Pool) []Use {
	slices.Sort(s.best)
	supply := SupplyOf(pool)
	for _, i := range s.best {
		supply.Add(s.sources[i].Makes, s.sources[i].Amount)
	}
	s.uses = s.uses[:0]
	for _, i := range s.best {
		makes := s.sources[i].Makes
		color := makes.First()
		if makes.Len() > 1 {
			supply.Add(makes, -1)
			for color = range makes.All {
				supply.Add(color.Set(), 1)
				if supply.covers(&s.cost) {
					break
				}
				supply.Add(color.Set(), -1)
			}
		}
		s.uses = append(s.uses, Use{i, color})
	}
	return s.uses
}
