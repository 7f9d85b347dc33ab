package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has what becomes of unspent mana as a step ends (500.5).

// holdsMana reports whether a rule may keep some player from losing unspent mana.
func (g *Game) holdsMana() bool { return g.s.AnyPlayer(ir.KeepsMana) || g.s.AnyPlayer(ir.ManaTurns) }

// emptyPoolsByRule is emptyPools while holdsMana.
func (g *Game) emptyPoolsByRule() (changed bool) {
	s := &g.s
	s.AnyMana = false
	for seat := range play.Seat(s.Seats) {
		var kept mana.Colors
		s.EachImposed(seat.Ref(), ir.KeepsMana, 0, nil, func(rule *ir.Impose, _ int) { kept |= rule.Colors })
		pool := &s.Players[seat].Pool
		before := *pool
		g.loseMana(seat, kept, g.outlastsStep)
		changed, s.AnyMana = changed || *pool != before, s.AnyMana || pool.Total() > 0
	}
	return changed
}

// loseMana has a player lose their mana, but for that of some types and what is earmarked to be spared. Mana that
// changes its type instead keeps its earmarks.
func (g *Game) loseMana(seat play.Seat, kept mana.Colors, spared func(*state.Earmark) bool) {
	s := &g.s
	var becomes mana.Colors
	s.EachImposed(seat.Ref(), ir.ManaTurns, 0, nil, func(rule *ir.Impose, _ int) { becomes = rule.Colors })
	pool := &s.Players[seat].Pool
	lost := *pool
	for color := range kept.All {
		lost[color] = 0
	}
	for i := range s.Earmarked {
		switch mark := &s.Earmarked[i]; {
		case mark.Seat != seat || kept.Has(mark.Color):
		case spared(mark):
			lost[mark.Color] -= mark.N
		case becomes != 0:
			mark.Color = becomes.First()
		default:
			mark.N = 0
		}
	}
	s.Earmarked = slices.DeleteFunc(s.Earmarked, func(mark state.Earmark) bool { return mark.N == 0 })
	*pool = plus(*pool, times(lost, -1))
	if becomes != 0 {
		pool[becomes.First()] += int32(lost.Total())
	}
}

// emptyPools reports whether any mana was lost (500.5).
func (g *Game) emptyPools() (lost bool) {
	s := &g.s
	if !s.AnyMana {
		return false
	}
	s.Settle()
	if g.holdsMana() {
		return g.emptyPoolsByRule()
	}
	for i := range s.Seats {
		if pool := &s.Players[i].Pool; pool.Total() > 0 {
			*pool, lost = mana.Pool{}, true
		}
	}
	s.Earmarked = slices.DeleteFunc(s.Earmarked, func(mark state.Earmark) bool { return !g.outlastsStep(&mark) })
	for _, mark := range s.Earmarked {
		s.Players[mark.Seat].Pool[mark.Color] += mark.N
	}
	s.AnyMana = len(s.Earmarked) > 0
	return lost
}

// outlastsStep reports whether some mana is kept into the step that has just begun.
func (g *Game) outlastsStep(mark *state.Earmark) bool {
	adds, step := g.earmarkedBy(mark), g.s.Step
	return adds != nil && g.s.Alive.Has(mark.Seat) &&
		(adds.Kept == ir.EndOfTurn && step != play.Untap || adds.Kept == ir.EndOfCombat && step.IsCombat() && step != play.BeginCombat)
}
