package memo

import "testing"

func TestAMemoKeepsWhatIsInUseAndForgetsTheRest(t *testing.T) {
	m, computed := New[int, int](4), map[int]int{}
	get := func(key int) {
		if got := m.Get(key, func() int { computed[key]++; return -key }); got != -key {
			t.Errorf("Get(%d) = %d", key, got)
		}
	}
	for key := 1; key < 50; key++ {
		get(0)
		get(key)
	}
	get(1)
	if computed[0] != 1 || computed[1] != 2 {
		t.Errorf("the busy key was computed %d times and the idle one %d, want 1 and 2", computed[0], computed[1])
	}
}
