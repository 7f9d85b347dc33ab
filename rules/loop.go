package rules

import "github.com/kitchentable-game/kitchentable/rules/internal/state"

const (
	// A chain of triggers gets this long before a repeat ends the game, so that
	// everyone has had several chances to step in.
	shortestLoop = 16
	// A chain that keeps growing the board never repeats, but is endless all the same.
	longestChain = 1000
)

// loopsForever reports whether the item about to resolve is a link in a
// mandatory loop (104.4b). It finds repeats by Brent's method.
func (g *Game) loopsForever(item *state.Item) bool {
	loop := &g.s.Loop
	loop.Depth = min(item.Depth, loop.Depth+1) // a choice since it triggered restarts the count
	if loop.Depth < shortestLoop {
		return false
	}
	now := g.fingerprint()
	if now == loop.Mark || loop.Depth >= longestChain {
		return true
	}
	if loop.Depth&(loop.Depth-1) == 0 {
		loop.Mark = now
	}
	return false
}

// fingerprint hashes the game, leaving out the handles and timestamps that differ on each trip round a loop.
func (g *Game) fingerprint() uint64 {
	hash := func(values ...int) (h uint64) {
		for _, v := range values {
			h = state.Mix(h + uint64(v) + 1)
		}
		return h
	}
	s := &g.s
	var sum uint64
	for seat := range s.Alive.All {
		zones := &s.Zones[seat]
		sum += hash(int(seat), s.Players[seat].Life, len(zones.Library), len(zones.Hand), len(zones.Graveyard), len(zones.Exile))
	}
	for _, ref := range s.Battlefield {
		o := s.At(ref)
		sum += hash(int(o.Now.Card), int(o.Controller), int(o.Flags), int(o.Damage), int(o.Now.Power), int(o.Now.Toughness))
	}
	for _, m := range s.Marks {
		if m.Kind == state.CounterMark && (m.On.IsPlayer() || s.Find(m.On) != nil) {
			sum += hash(int(m.Key), int(m.A))
		}
	}
	for i, item := range s.Stack {
		sum += hash(i, int(item.Ability), int(item.Controller))
	}
	return sum
}
