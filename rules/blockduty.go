package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/blocking"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has what is required of a declaration of blockers (509.1c).

// blockDuties works out the most requirements that the defending player could obey.
type blockDuties struct {
	attackers []play.Ref // those of the solver, whose blockers are the menu's
	solver    blocking.Solver
	best      []play.Pair
}

// timesImposed counts the rules of one sort on a creature, or with another creature those that admit it.
func (g *Game) timesImposed(o *state.Object, rule ir.Rule, other *state.Object) (n int) {
	if !o.Obeys(rule) {
		return 0
	}
	var subject play.Ref
	if other != nil {
		subject = other.Ref
	}
	g.s.EachImposed(o.Ref, rule, subject, other, func(imposed *ir.Impose, _ int) {
		if rule != ir.MustBlock || (imposed.Where == nil) == (other == nil) {
			n++
		}
	})
	return n
}

// obeyedByBlock counts the requirements that only this very block obeys.
func (g *Game) obeyedByBlock(blocker, attacker *state.Object) int {
	return g.timesImposed(attacker, ir.Lures, blocker) + g.timesImposed(blocker, ir.MustBlock, attacker)
}

// attackersBlockable is how many attackers a creature can block.
func (g *Game) attackersBlockable(o *state.Object) int {
	if !o.Obeys(ir.ExtraBlocks) {
		return 1
	}
	return 1 + min(g.s.SumImposed(o.Ref, ir.ExtraBlocks), maxNumber)
}

// blockersAllowed is how many creatures can block an attacker, if any do.
func (g *Game) blockersAllowed(o *state.Object) (least, most int) {
	least, most = 1, unlimited
	if o.Has(card.Menace) {
		least = 2
	}
	if o.Obeys(ir.NeedsBlockers) {
		g.s.EachImposed(o.Ref, ir.NeedsBlockers, 0, nil, func(_ *ir.Impose, n int) { least = max(least, n) })
	}
	if o.Obeys(ir.NeedsAllBlockers) {
		least = max(least, g.idleDefenders(o))
	}
	if o.Obeys(ir.AllowsOneBlocker) {
		most = 1
	}
	return least, most
}

// idleDefenders counts the creatures of an attacker's defending player that have not been declared to block it.
func (g *Game) idleDefenders(attacker *state.Object) (n int) {
	for _, ref := range g.s.Battlefield {
		o := g.s.At(ref)
		if o.Controller == attacker.Defender && o.IsCreature() && !g.s.Stands(ir.Blocking, ref, attacker.Ref) {
			n++
		}
	}
	return n
}

// bestBlock solves for the most requirements that can be obeyed, and returns how many. Among equals it keeps the
// most of some pairs.
func (g *Game) bestBlock(preferred []play.Pair) int {
	s, d, blockers := &g.s, &g.duties, g.menu.optionsOf(0)
	d.attackers = d.attackers[:0]
	if len(s.Imposed) == 0 {
		return 0
	}
	anyMatters := slices.ContainsFunc(blockers, func(ref play.Ref) bool {
		return s.At(ref).Obeys(ir.MustBlock) || s.At(ref).Obeys(ir.CannotBlockAlone)
	})
	for _, ref := range g.menu.optionsOf(1) {
		if o := s.At(ref); anyMatters || o.Obeys(ir.Lures) || o.Obeys(ir.MustBeBlocked) {
			d.attackers = append(d.attackers, ref)
		}
	}
	if len(d.attackers) == 0 {
		return 0
	}
	each := len(preferred) + 1 // so that one requirement outweighs every preference
	d.solver.Reset()
	for _, ref := range blockers {
		o := s.At(ref)
		d.solver.AddBlocker(blocking.Blocker{
			Most: g.attackersBlockable(o), Wanted: each * g.timesImposed(o, ir.MustBlock, nil), Timid: o.Obeys(ir.CannotBlockAlone),
		})
	}
	for _, ref := range d.attackers {
		attacker := s.At(ref)
		least, most := g.blockersAllowed(attacker)
		limits := blocking.Attacker{Least: least, Most: most, Wanted: each * g.timesImposed(attacker, ir.MustBeBlocked, nil)}
		d.solver.AddAttacker(limits, func(i int) int {
			blocker := s.At(blockers[i])
			if g.whyNotBlock(blocker, ref) != nil {
				return blocking.Unable
			}
			worth := each * g.obeyedByBlock(blocker, attacker)
			if slices.Contains(preferred, play.Pair{From: blocker.Ref, To: ref}) {
				worth++
			}
			return worth
		})
	}
	return d.solve(blockers) / each
}

func (d *blockDuties) solve(blockers []play.Ref) (worth int) {
	worth, d.best = d.solver.Solve(), d.best[:0]
	for i, blocker := range blockers {
		for j, attacker := range d.attackers {
			if d.solver.Blocks(i, j) {
				d.best = append(d.best, play.Pair{From: blocker, To: attacker})
			}
		}
	}
	return worth
}

func hasBlocker(pairs []play.Pair, blocker play.Ref) bool {
	return slices.ContainsFunc(pairs, func(pair play.Pair) bool { return pair.From == blocker })
}

func hasAttacker(pairs []play.Pair, attacker play.Ref) bool {
	return slices.ContainsFunc(pairs, func(pair play.Pair) bool { return pair.To == attacker })
}

// checkBlockDuties refuses a declaration that obeys fewer requirements than it could.
func (g *Game) checkBlockDuties(pairs []play.Pair) (no refusal) {
	s, unmet := &g.s, g.bestBlock(nil)
	for i := 0; unmet > 0 && i < len(pairs); i++ {
		blocker, attacker := s.At(pairs[i].From), s.At(pairs[i].To)
		unmet -= g.obeyedByBlock(blocker, attacker)
		if !hasBlocker(pairs[:i], blocker.Ref) {
			unmet -= g.timesImposed(blocker, ir.MustBlock, nil)
		}
		if !hasAttacker(pairs[:i], attacker.Ref) {
			unmet -= g.timesImposed(attacker, ir.MustBeBlocked, nil)
		}
	}
	if unmet <= 0 {
		return refusal{}
	}
	for _, pair := range g.duties.best {
		switch blocker, attacker := s.At(pair.From), s.At(pair.To); {
		case g.obeyedByBlock(blocker, attacker) > 0 && !slices.Contains(pairs, pair),
			g.timesImposed(blocker, ir.MustBlock, nil) > 0 && !hasBlocker(pairs, pair.From):
			return refusal{why: mustBlock, it: pair.From, by: pair.To}
		case attacker.Obeys(ir.MustBeBlocked) && !hasAttacker(pairs, pair.To):
			no = refusal{why: mustBeBlocked, it: pair.To, by: pair.From}
		}
	}
	return no
}

// mendBlockDuties has a declaration make the blocks that are required, in place of any that stand in their way.
func (g *Game) mendBlockDuties(pairs []play.Pair) []play.Pair {
	if g.bestBlock(pairs) == 0 {
		return pairs
	}
	best := g.duties.best
	for _, pair := range best {
		displaced := func(other play.Pair) bool { return other.From == pair.From && !slices.Contains(best, other) }
		if i := slices.IndexFunc(pairs, displaced); i >= 0 && !slices.Contains(pairs, pair) {
			pairs[i] = pair
		} else if !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
	}
	return slices.DeleteFunc(pairs, func(pair play.Pair) bool {
		return g.s.At(pair.To).Obeys(ir.AllowsOneBlocker) && hasAttacker(best, pair.To) && !slices.Contains(best, pair)
	})
}
