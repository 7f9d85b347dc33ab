// Package memo remembers the results of recent work within a bound.
package memo

import "sync"

// Memo keeps its most recently used results. It is safe for concurrent use.
type Memo[K comparable, V any] struct {
	mu         sync.Mutex
	size       int
	fresh, old map[K]V
}

// New returns a Memo that keeps at least size results and at most twice as many.
func New[K comparable, V any](size int) *Memo[K, V] {
	return &Memo[K, V]{size: size, fresh: map[K]V{}}
}

// Get returns the value for key, working it out if need be. Other callers do not wait for that.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	m.mu.Lock()
	v, fresh := m.fresh[key]
	if fresh {
		m.mu.Unlock()
		return v
	}
	v, old := m.old[key]
	m.mu.Unlock()
	if !old {
		v = compute()
	}
	m.put(key, v)
	return v
}

func (m *Memo[K, V]) put(key K, v V) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.fresh) >= m.size {
		m.old, m.fresh = m.fresh, map[K]V{}
	}
	m.fresh[key] = v
}
