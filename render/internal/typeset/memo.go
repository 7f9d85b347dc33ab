package typeset

import "sync"

// memoSize is how many results a memo is sure to keep.
const memoSize = 4096

// memo remembers recent results, at most twice memoSize of them. It is safe for concurrent use.
type memo[K comparable, V any] struct {
	mu         sync.Mutex
	fresh, old map[K]V
}

// get returns the value for key, working it out if need be.
func (m *memo[K, V]) get(key K, compute func() V) V {
	m.mu.Lock()
	defer m.mu.Unlock()
	v, ok := m.fresh[key]
	if ok {
		return v
	}
	if v, ok = m.old[key]; !ok {
		v = compute()
	}
	if m.fresh == nil || len(m.fresh) >= memoSize {
		m.old, m.fresh = m.fresh, map[K]V{}
	}
	m.fresh[key] = v
	return v
}
