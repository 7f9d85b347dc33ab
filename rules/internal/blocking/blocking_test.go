package blocking

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// worthOf is what a declaration is worth, or -1 if it is illegal.
func worthOf(s *Solver, blocks func(blocker, attacker int) bool) (worth int) {
	made := make([]int, len(s.blockers))
	for i, a := range s.attackers {
		n := 0
		for j := range s.blockers {
			if !blocks(j, i) {
				continue
			}
			if s.worth[s.edge(j, i)] == Unable {
				return -1
			}
			n, made[j], worth = n+1, made[j]+1, worth+s.worth[s.edge(j, i)]
		}
		if n > a.Most || n > 0 && n < a.Least {
			return -1
		}
		worth += a.Wanted * min(n, 1)
	}
	company := len(slices.DeleteFunc(slices.Clone(made), func(n int) bool { return n == 0 }))
	for j, b := range s.blockers {
		if made[j] > b.Most || made[j] > 0 && b.Timid && company == 1 {
			return -1
		}
		worth += b.Wanted * min(made[j], 1)
	}
	return worth
}

func TestALoneCreatureNeedNotBlockALureWithMenace(t *testing.T) {
	var s Solver
	s.AddBlocker(Blocker{Most: 1})
	s.AddAttacker(Attacker{Least: 2, Most: 9}, func(int) int { return 1 })
	if worth := s.Solve(); worth != 0 || s.Blocks(0, 0) {
		t.Errorf("it blocks, for a worth of %d", worth)
	}
}

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	var s Solver
	luck := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		s.Reset()
		for range 1 + luck.IntN(4) {
			s.AddBlocker(Blocker{Most: 1 + luck.IntN(4)/3, Wanted: luck.IntN(3) / 2, Timid: luck.IntN(3) == 0})
		}
		for range 1 + luck.IntN(3) {
			a := Attacker{Least: 1 + luck.IntN(5)/2, Most: []int{1, 9, 9}[luck.IntN(3)], Wanted: luck.IntN(3)}
			s.AddAttacker(a, func(int) int { return luck.IntN(4) + Unable })
		}
		want := 0
		for set := range 1 << len(s.worth) {
			want = max(want, worthOf(&s, func(blocker, attacker int) bool { return set>>s.edge(blocker, attacker)&1 == 1 }))
		}
		if got := s.Solve(); got != want || worthOf(&s, s.Blocks) != want {
			t.Fatalf("got %d by %v, want %d, for %v %v %v", got, s.best, want, s.blockers, s.attackers, s.worth)
		}
	}
}
