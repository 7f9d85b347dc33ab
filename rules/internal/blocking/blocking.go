// Package blocking finds a declaration of blockers that obeys as many requirements as possible (509.1c).
//
// Blocks are a flow from blockers to attackers, in which each requirement is a gain on one edge. A flow cannot say
// that an attacker needs two blockers or none, so the solver branches on any that it has given too few, and likewise
// on a creature that cannot block alone.
package blocking

import (
	"math"
	"slices"
)

// Attacker is what limits and requires the blocking of one attacker.
type Attacker struct {
	Least, Most int // blockers, if it has any
	Wanted      int // what its being blocked is worth
}

// Blocker is what limits and requires one creature's blocking.
type Blocker struct {
	Most   int  // attackers
	Wanted int  // what its blocking at all is worth
	Timid  bool // it cannot be the only blocker
}

// Unable is the worth of a block that cannot be made.
const Unable = -1

// Solver keeps its buffers between problems. The zero Solver is ready.
type Solver struct {
	blockers  []Blocker
	attackers []Attacker
	worth     []int // by attacker, then blocker

	fates      []fate // by blocker and then by attacker, in the branch being tried
	plan, best []bool // as worth
	bestWorth  int
	effort     int

	load  []int // how many blocks each blocker, and then each attacker, has in the plan
	paths []path
}

// fate is what a branch has settled about whether a creature is in any block.
type fate uint8

const (
	open fate = iota
	engaged
	idle
)

// path is the best way found to bring one more block to a blocker or an attacker.
type path struct{ gain, from int }

const (
	unreached = math.MinInt
	essential = 1 << 24 // outweighs all requirements
	// mostEffort bounds the branches. Only a dozen attackers with menace, all to be blocked, could come near it.
	mostEffort = 500
)

// Reset begins a problem.
func (s *Solver) Reset() {
	s.blockers, s.attackers, s.worth = s.blockers[:0], s.attackers[:0], s.worth[:0]
}

// AddBlocker adds a creature that could block. All come before the first attacker.
func (s *Solver) AddBlocker(b Blocker) { s.blockers = append(s.blockers, b) }

// AddAttacker adds an attacker, with what each blocker's blocking it is worth, or Unable.
func (s *Solver) AddAttacker(a Attacker, worth func(blocker int) int) {
	s.attackers = append(s.attackers, a)
	for blocker := range s.blockers {
		s.worth = append(s.worth, worth(blocker))
	}
}

// Solve finds the best declaration, and returns what it is worth.
func (s *Solver) Solve() int {
	s.plan, s.best = zeroed(s.plan, len(s.worth)), zeroed(s.best, len(s.worth))
	s.load = zeroed(s.load, len(s.blockers)+len(s.attackers))
	s.paths, s.fates = zeroed(s.paths, len(s.load)), zeroed(s.fates, len(s.load))
	s.bestWorth, s.effort = 0, 0
	s.branch()
	return s.bestWorth
}

// Blocks reports whether the best declaration has a block.
func (s *Solver) Blocks(blocker, attacker int) bool { return s.best[s.edge(blocker, attacker)] }

func (s *Solver) edge(blocker, attacker int) int { return attacker*len(s.blockers) + blocker }

func zeroed[T bool | int | fate | path](buffer []T, n int) []T {
	buffer = slices.Grow(buffer[:0], n)[:n]
	clear(buffer)
	return buffer
}

func (s *Solver) branch() {
	s.effort++
	worth, short := s.flow(), -1
	for i, a := range s.attackers {
		node := len(s.blockers) + i
		if load := s.load[node]; s.fates[node] == engaged {
			worth -= a.Least * essential
		} else if 0 < load && load < a.Least {
			short = node
		}
	}
	for _, fate := range s.fates[:len(s.blockers)] {
		if fate == engaged {
			worth -= essential
		}
	}
	switch alone := s.alone(); {
	case worth <= s.bestWorth:
	case short < 0 && alone < 0:
		s.bestWorth = worth
		copy(s.best, s.plan)
	case s.effort >= mostEffort:
	case short >= 0:
		s.try(short, engaged)
		s.try(short, idle)
	default:
		s.findCompany(alone)
	}
}

func (s *Solver) try(node int, as fate) {
	s.fates[node] = as
	s.branch()
	s.fates[node] = open
}

// alone is the plan's only blocker if that is timid, or else -1.
func (s *Solver) alone() int {
	blocks := func(load int) bool { return load > 0 }
	loads := s.load[:len(s.blockers)]
	first := slices.IndexFunc(loads, blocks)
	if first < 0 || !s.blockers[first].Timid || slices.ContainsFunc(loads[first+1:], blocks) {
		return -1
	}
	return first
}

// findCompany tries leaving a timid blocker out, and then each other creature beside it.
func (s *Solver) findCompany(timid int) {
	s.try(timid, idle)
	s.fates[timid] = engaged
	for other := range s.blockers {
		if s.fates[other] == open {
			s.try(other, engaged)
		}
	}
	s.fates[timid] = open
}

// flow makes the best plan that heeds no open attacker's Least, and returns its worth.
func (s *Solver) flow() (worth int) {
	clear(s.plan)
	clear(s.load)
	for {
		s.findPaths()
		last, gain := -1, 0
		for i := range s.attackers {
			node := len(s.blockers) + i
			if more, room := s.nextBlockerOf(i); room && s.paths[node].gain != unreached && s.paths[node].gain+more > gain {
				last, gain = node, s.paths[node].gain+more
			}
		}
		if last < 0 {
			return worth
		}
		s.augment(last)
		worth += gain
	}
}

// nextBlockerOf is what one more blocker gains an attacker, and whether it has room for one.
func (s *Solver) nextBlockerOf(attacker int) (gain int, room bool) {
	node := len(s.blockers) + attacker
	a, load := s.attackers[attacker], s.load[node]
	if load == 0 {
		gain = a.Wanted
	}
	if s.fates[node] == engaged && load < a.Least {
		gain += essential
	}
	return gain, s.fates[node] != idle && load < a.Most
}

// findPaths is Bellman and Ford's algorithm. A path makes a block, and may then move others aside.
func (s *Solver) findPaths() {
	for node := range s.paths {
		s.paths[node] = path{gain: unreached, from: -1}
	}
	for i, b := range s.blockers {
		switch load := s.load[i]; {
		case s.fates[i] == idle:
		case load == 0 && s.fates[i] == engaged:
			s.paths[i].gain = b.Wanted + essential
		case load == 0:
			s.paths[i].gain = b.Wanted
		case load < b.Most:
			s.paths[i].gain = 0
		}
	}
	for improved := true; improved; {
		improved = false
		for edge, worth := range s.worth {
			from, to := edge%len(s.blockers), len(s.blockers)+edge/len(s.blockers)
			if worth == Unable {
				continue
			}
			if s.plan[edge] {
				from, to, worth = to, from, -worth
			}
			if gain := s.paths[from].gain; gain != unreached && gain+worth > s.paths[to].gain {
				s.paths[to], improved = path{gain: gain + worth, from: from}, true
			}
		}
	}
}

// augment makes and unmakes the blocks along the path to an attacker's node.
func (s *Solver) augment(node int) {
	s.load[node]++
	for from := s.paths[node].from; from >= 0; node, from = from, s.paths[from].from {
		edge := s.edge(min(node, from), max(node, from)-len(s.blockers))
		s.plan[edge] = !s.plan[edge]
	}
	s.load[node]++
}
