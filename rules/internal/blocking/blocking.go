// Package blocking finds a declaration of blockers that obeys as many
// requirements as possible (509.1c).
//
// The only requirement is a lure, which all creatures able to block must block.
// A creature blocks once, so it obeys at most one. Lures do not separate, because
// one with menace can be blocked only if two creatures can be found for it: so
// the solver branches on which of those are blocked, and matches pairs to them.
package blocking

// Free marks a blocker that is given no lure.
const Free = -1

// Solver keeps its buffers between problems. The zero Solver is ready.
type Solver struct {
	blockers int
	menace   []bool // by lure
	able     []bool // by lure, then blocker

	open       []bool // lures that may be blocked in the branch being tried
	plan, best []int  // each blocker's lure
	obeyed     int
	visited    []bool
}

// Reset begins a problem with n possible blockers.
func (s *Solver) Reset(n int) {
	s.blockers, s.menace, s.able, s.open = n, s.menace[:0], s.able[:0], s.open[:0]
	s.plan, s.best, s.visited = s.plan[:0], s.best[:0], s.visited[:0]
	for range n {
		s.plan, s.best, s.visited = append(s.plan, Free), append(s.best, Free), append(s.visited, false)
	}
}

// AddLure adds an attacker that must be blocked by each blocker that is able to.
func (s *Solver) AddLure(menace bool, able func(blocker int) bool) {
	s.menace, s.open = append(s.menace, menace), append(s.open, !menace)
	for blocker := range s.blockers {
		s.able = append(s.able, able(blocker))
	}
}

// Solve returns the lure for each blocker, or Free, and how many are not free.
func (s *Solver) Solve() (lures []int, obeyed int) {
	s.obeyed = 0
	s.branch(0)
	return s.best, s.obeyed
}

func (s *Solver) branch(lure int) {
	if lure == len(s.menace) {
		s.try()
		return
	}
	s.branch(lure + 1)
	if s.menace[lure] && s.reachesMore(lure) {
		s.open[lure] = true
		s.branch(lure + 1)
		s.open[lure] = false
	}
}

// reachesMore reports whether some creature can block this lure and no open one.
// If none can, opening it gains nothing.
func (s *Solver) reachesMore(lure int) bool {
	for blocker := range s.blockers {
		if s.can(blocker, lure) && s.firstOpen(blocker) == Free {
			return true
		}
	}
	return false
}

func (s *Solver) can(blocker, lure int) bool { return s.able[lure*s.blockers+blocker] }

func (s *Solver) firstOpen(blocker int) int {
	for lure, open := range s.open {
		if open && s.can(blocker, lure) {
			return lure
		}
	}
	return Free
}

func (s *Solver) try() {
	for blocker := range s.plan {
		s.plan[blocker] = Free
	}
	for lure, open := range s.open {
		for found := 0; open && s.menace[lure] && found < 2; found++ {
			clear(s.visited)
			if !s.recruit(lure) {
				return
			}
		}
	}
	obeyed := 0
	for blocker := range s.plan {
		if s.plan[blocker] == Free {
			s.plan[blocker] = s.firstOpen(blocker)
		}
		if s.plan[blocker] != Free {
			obeyed++
		}
	}
	if obeyed > s.obeyed {
		s.obeyed = obeyed
		copy(s.best, s.plan)
	}
}

// recruit finds one more blocker for a lure along an augmenting path.
func (s *Solver) recruit(lure int) bool {
	for blocker, taken := range s.plan {
		if s.visited[blocker] || taken == lure || !s.can(blocker, lure) {
			continue
		}
		s.visited[blocker] = true
		if taken == Free || s.recruit(taken) {
			s.plan[blocker] = lure
			return true
		}
	}
	return false
}
