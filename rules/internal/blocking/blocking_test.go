package blocking

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// lure has a bit for each blocker that is able to block it.
type lure struct {
	menace bool
	able   int
}

func solve(s *Solver, blockers int, lures ...lure) ([]int, int) {
	s.Reset(blockers)
	for _, l := range lures {
		s.AddLure(l.menace, func(blocker int) bool { return l.able>>blocker&1 == 1 })
	}
	return s.Solve()
}

// score is how many requirements a plan obeys, or -1 if it is illegal.
func score(plan []int, lures []lure) (obeyed int) {
	for blocker, l := range plan {
		if l == Free {
			continue
		}
		alone := !slices.Contains(plan[:blocker], l) && !slices.Contains(plan[blocker+1:], l)
		if lures[l].able>>blocker&1 == 0 || lures[l].menace && alone {
			return -1
		}
		obeyed++
	}
	return obeyed
}

func bestScore(plan []int, blockers int, lures []lure) (best int) {
	if len(plan) == blockers {
		return score(plan, lures)
	}
	for l := Free; l < len(lures); l++ {
		best = max(best, bestScore(append(plan, l), blockers, lures))
	}
	return best
}

func TestALoneCreatureNeedNotBlockALureWithMenace(t *testing.T) {
	if plan, obeyed := solve(new(Solver), 2, lure{true, 0b01}); obeyed != 0 || !slices.Equal(plan, []int{Free, Free}) {
		t.Errorf("got %v, which obeys %d", plan, obeyed)
	}
}

func TestABlockerGivesUpOneLureToLetAnotherBlockMenace(t *testing.T) {
	if plan, _ := solve(new(Solver), 2, lure{false, 0b01}, lure{true, 0b11}); !slices.Equal(plan, []int{1, 1}) {
		t.Errorf("got %v", plan)
	}
}

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	dice, solver := rand.New(rand.NewPCG(1, 1)), new(Solver)
	for range 2000 {
		blockers, lures := dice.IntN(7), make([]lure, dice.IntN(4))
		for i := range lures {
			lures[i] = lure{dice.IntN(4) > 0, dice.IntN(1 << blockers)}
		}
		plan, obeyed := solve(solver, blockers, lures...)
		if want := bestScore(make([]int, 0, blockers), blockers, lures); obeyed != want || score(plan, lures) != want {
			t.Fatalf("%+v: %v claims %d and scores %d, and the best is %d", lures, plan, obeyed, score(plan, lures), want)
		}
	}
}
