package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file makes the payment that payment.go has planned: it uses the sources, and spends from the pool.

// payMana makes the payment last planned.
func (g *Game) payMana(seat play.Seat) {
	plan := &g.bank.plan
	for _, tap := range plan.taps {
		if !g.isDelved(tap) {
			g.useSource(seat, tap)
		}
	}
	if g.menu.offer.helpers() != 0 {
		g.delve(plan.taps)
	}
	if plan.spend != (mana.Cost{}) {
		g.spendMana(seat, plan.spend)
	}
	if plan.life > 0 {
		g.happen(lifeChange(seat, -plan.life, play.ByPaying))
	}
}

func (g *Game) useSource(seat play.Seat, tap play.Tap) {
	s := &g.s
	o := s.At(tap.Source)
	switch {
	case tap.Ability == helps:
		g.help(o)
	case tap.Ability > 0:
		terms := &g.manaTerms
		terms.reset()
		terms.ability, terms.item.Granter = s.Activated(o, tap.Ability-1)
		if terms.ability == nil || o.Ref != tap.Source { // an earlier source has taken it away
			return
		}
		terms.action, terms.item.Source, terms.item.Controller, terms.item.Ability = play.Activate, o.Ref, seat, terms.ability.ID
		g.charge(terms, terms.ability.Costs[0])
		y := g.planner.yieldOf(tap)
		g.activateForMana(&terms.item, terms, nil, &y)
	default:
		g.usePlainSource(seat, o, tap.Color)
	}
}

func (g *Game) usePlainSource(seat play.Seat, o *state.Object, color mana.Color) {
	b, ref := &g.bank, o.Ref
	source := &b.sources[slices.Index(b.refs, ref)]
	origin := g.provenanceOf(o)
	g.tap(o)
	if source.Tier == mana.OneShot {
		g.proposeMove(ref, card.Graveyard, play.BySacrificing)
		g.flush()
	}
	g.s.Players[seat].Pool[color] += int32(source.Amount)
	g.s.AnyMana = true
	g.tellOfMana(seat, ref, source.Amount)
	if origin != (state.Provenance{}) {
		g.earmark(&state.Item{Scope: state.Scope{Source: ref, Controller: seat}}, nil, times(one(color), source.Amount), origin)
	}
	g.announceManaAbility(ref, card.Battlefield, seat, ir.NoTag, true)
}

// help has a permanent pay for a symbol, by convoke or improvise. The plan has already left that out.
func (g *Game) help(o *state.Object) {
	if spell := g.s.At(g.menu.offer.item.Source); spell.Zone == card.Stack && g.s.Def(spell).Convoked {
		g.s.Marks = append(g.s.Marks, state.Mark{On: spell.Ref, Kind: state.ConvokeMark, A: int32(o.Ref)})
	}
	g.tap(o)
}

func (g *Game) isDelved(tap play.Tap) bool {
	return tap.Ability == helps && g.s.At(tap.Source).Ref == tap.Source && g.s.At(tap.Source).Zone == card.Graveyard
}

// delve exiles all the cards that pay for symbols at once.
func (g *Game) delve(taps []play.Tap) {
	if !slices.ContainsFunc(taps, g.isDelved) {
		return
	}
	for _, tap := range taps {
		if g.isDelved(tap) {
			g.link(g.s.At(g.menu.offer.item.Source).Ref, tap.Source.Successor())
			g.proposeMove(tap.Source, card.Exiled, play.ByPaying)
		}
	}
	g.flush()
}

// spendMana takes a cost out of a pool, earmarked mana first where that may pay.
func (g *Game) spendMana(seat play.Seat, cost mana.Cost) {
	s, terms := &g.s, &g.menu.offer
	pool := &s.Players[seat].Pool
	before := *pool
	if len(s.Earmarked) == 0 {
		pool.Spend(cost)
	} else {
		usable := g.usablePool(terms, seat)
		left := usable
		left.Spend(cost)
		*pool = plus(*pool, plus(left, times(usable, -1)))
	}
	if terms.action != play.Cast && len(s.Earmarked) == 0 {
		return
	}
	spent, spell := plus(before, times(*pool, -1)), s.At(terms.item.Source)
	if terms.action == play.Cast && g.asksHowCast(spell.Ref) {
		for color, n := range spent {
			s.SetMark(spell.Ref, state.SpentMark, uint16(color), int(n))
		}
	}
	for i := range s.Earmarked {
		if mark := &s.Earmarked[i]; mark.Seat == seat && g.mayPay(terms, mark) {
			n := min(mark.N, spent[mark.Color])
			mark.N, spent[mark.Color] = mark.N-n, spent[mark.Color]-n
			if adds := g.earmarkedBy(mark); n > 0 && adds != nil && adds.Uncounterable && terms.action == play.Cast {
				spell.Flags |= state.Uncounterable
			}
			if terms.action == play.Cast {
				g.triggerOnSpending(mark, spell, int(n))
				g.markOrigins(mark, spell, int(n))
			}
		}
	}
	s.Earmarked = slices.DeleteFunc(s.Earmarked, func(mark state.Earmark) bool { return mark.N == 0 })
}

// usablePool is the mana in a pool that may pay for an offer.
func (g *Game) usablePool(terms *offer, seat play.Seat) mana.Pool {
	pool := g.s.Players[seat].Pool
	for i := range g.s.Earmarked {
		if mark := &g.s.Earmarked[i]; mark.Seat == seat && !g.mayPay(terms, mark) {
			pool[mark.Color] -= mark.N
		}
	}
	return pool
}

func (g *Game) earmarkedBy(mark *state.Earmark) *ir.AddMana {
	if mark.Ability == 0 {
		return nil
	}
	return g.s.Catalog.Abilities[mark.Ability].Earmarks
}

func (g *Game) mayPay(terms *offer, mark *state.Earmark) bool {
	return g.maySpendOn(terms, g.earmarkedBy(mark), mark.Source)
}

// maySpendOn reports whether the mana that a source adds may pay for an offer (106.6).
func (g *Game) maySpendOn(terms *offer, adds *ir.AddMana, source play.Ref) bool {
	if adds == nil || adds.ForSpells == nil && adds.ForAbilities == nil {
		return true
	}
	s := &g.s
	from := state.Item{Scope: state.Scope{Source: source, Controller: terms.item.Controller}}
	if terms.action == play.Cast {
		return adds.ForSpells != nil && s.Test(&from, adds.ForSpells, terms.spell.Ref, &terms.spell)
	}
	if terms.action != play.Activate || terms.ability.Special {
		return adds.ForOtherCosts
	}
	return adds.ForAbilities != nil &&
		(adds.ForKeyword == ir.NoTag || adds.ForKeyword == terms.ability.Keyword) && s.Admits(&from, adds.ForAbilities, terms.item.Source)
}
