package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Most mana comes from plain sources, which package mana's solver plans with quickly. Any others are tried by the
// search in planner.go, which hands the solver what is left.

// bank is the deciding seat's mana, and the payment last planned from it.
type bank struct {
	known   bool // the sources and the supply describe the pending decision
	refs    []play.Ref
	sources []mana.Source // the plain ones, beside refs
	uses    []use         // of the rest, those of one source together
	supply  mana.Supply   // of the pool and the plain sources
	reduced mana.Supply

	busy     []play.Ref // sources that the answer taps or sacrifices for something else
	freeRefs []play.Ref
	free     []mana.Source
	lands    []*mana.Source // among free, those of most colours first
	solver   mana.Solver

	cost      mana.Cost
	plan      plan
	planned   bool // plan is the automatic payment of cost for the menu, without the spared sources
	spared    []play.Ref
	unpaid    mana.Cost // the last that was refused
	unpaidFor *offer
}

// plan is a payment.
type plan struct {
	taps  []play.Tap
	spend mana.Cost // from the pool, once the taps have filled it: the cost, and what the taps themselves cost
	life  int       // for Phyrexian symbols
	hurts int       // about what the taps cost in life
}

// supply is all the mana that the deciding seat could get from plain sources.
func (g *Game) supply() *mana.Supply {
	b, s := &g.bank, &g.s
	if b.known {
		return &b.supply
	}
	seat := s.Asked.Seat
	b.known, b.refs, b.sources, b.uses, b.supply = true, b.refs[:0], b.sources[:0], b.uses[:0], mana.SupplyOf(s.Players[seat].Pool)
	for _, permanent := range g.indexOf(seat).sources {
		switch o := s.At(permanent.ref); {
		case !permanent.plain:
			g.addUses(o)
		case o.Is(state.Tapped) || o.TooNewToTap():
		case permanent.land != 0:
			g.addPlain(o.Ref, mana.Source{Makes: permanent.land, Amount: 1})
		default:
			g.addPlain(o.Ref, g.plainSource(o))
		}
	}
	return &b.supply
}

func (g *Game) addPlain(ref play.Ref, source mana.Source) {
	b := &g.bank
	b.refs, b.sources = append(b.refs, ref), append(b.sources, source)
	b.supply.Add(source.Makes, source.Amount)
}

// isPlain reports whether a permanent makes mana just as its card's Source says.
func (g *Game) isPlain(o *state.Object) bool {
	s, def := &g.s, g.s.Def(o)
	return def.Source.Makes != 0 && (!s.Unusual || o.Now.Status&(program.Stripped|program.Granted) == 0 &&
		o.Now.Subtypes.Basics == def.Printed.Subtypes.Basics && !o.Obeys(ir.CannotActivate) && !o.Obeys(ir.CannotBeSacrificed) &&
		!s.AnyPlayer(ir.CannotUse) &&
		!s.ManaTriggers && !s.AnyPlayer(ir.ManaMultiplied) && !g.addsMore() && !g.repricesAll())
}

func (g *Game) plainSource(o *state.Object) mana.Source {
	def := &g.s.Def(o).Source
	source := mana.Source{Makes: def.Makes, Amount: int(def.Most), Tier: def.Tier}
	if def.Most == program.Plenty {
		from := state.Item{Scope: state.Scope{Source: o.Ref, Controller: o.Controller}}
		adds := g.addsOf(&from, def.Ability)
		source.Amount = g.s.Limit(&from, adds.Times) * adds.Yields[0].Total()
	}
	if def.Tier == mana.Creature {
		source.Worth = int(o.Now.Power)
	}
	return source
}

// isOrdinary reports whether the solver alone can tell how to pay a cost.
func (g *Game) isOrdinary(terms *offer, cost *mana.Cost) bool {
	g.supply()
	return len(g.bank.uses)+len(g.s.Earmarked) == 0 && terms.helpers() == 0 && terms.bends == 0 && !terms.anyMana && isPlainCost(cost)
}

func isPlainCost(cost *mana.Cost) bool {
	return cost.Snow == 0 && cost.Phyrexian == [len(cost.Phyrexian)]uint8{}
}

func phyrexianIn(cost *mana.Cost) (n int) {
	for _, symbols := range cost.Phyrexian {
		n += int(symbols)
	}
	return n
}

// canAfford reports whether some choices for the rest of a play's cost would leave it enough mana.
func (g *Game) canAfford(terms *offer, cost mana.Cost) bool {
	if !terms.tap && len(terms.acts) == 0 && g.isOrdinary(terms, &cost) {
		return g.bank.supply.Covers(cost)
	}
	g.spareFor(terms, nil)
	if g.isOrdinary(terms, &cost) {
		return g.supplyLessBusy().Covers(cost)
	}
	return g.findPayment(terms, cost, nil, false)
}

// spareFor notes as busy the sources that a play uses in another way. Where picks for its cost are yet to be
// made, it takes those that cost the least mana.
func (g *Game) spareFor(terms *offer, picks []play.Pick) {
	b := &g.bank
	b.busy = b.busy[:0]
	if source := terms.item.Source; terms.tap || terms.ability != nil && terms.ability.Mana != nil ||
		len(terms.acts) > 0 && terms.movesSource() && g.isUsedUpForMana(source) {
		b.busy = append(b.busy, source)
	}
	slot := 0
	if terms.ability != nil {
		slot = len(terms.ability.Targets)
	}
	for act := range terms.eachAct {
		if act.Chosen == nil || act.Chosen.Random || terms.action == play.Pass {
			continue
		}
		picked := 0
		for _, pick := range picks {
			if pick.Slot == slot {
				picked++
				if g.rivalsMana(act, pick.Ref) {
					b.busy = append(b.busy, pick.Ref)
				}
			}
		}
		slot++
		if picked == 0 {
			g.spareLeast(terms, act)
		}
	}
}

func (g *Game) spareLeast(terms *offer, act *program.Act) {
	var needed int
	g.spare, needed, _ = g.appendPayments(g.spare[:0], &terms.item, terms, act)
	for _, ref := range g.spare {
		if !g.rivalsMana(act, ref) {
			needed--
		}
	}
	for _, ref := range g.spare {
		if needed > 0 && g.rivalsMana(act, ref) {
			g.bank.busy, needed = append(g.bank.busy, ref), needed-1
		}
	}
}

// rivalsMana reports whether using an object for a part of a cost keeps it from making mana for the rest.
func (g *Game) rivalsMana(act *program.Act, ref play.Ref) bool {
	_, moves := act.Do.(ir.Move)
	o := g.s.Find(ref)
	return o != nil && (act.Role == play.Tapped && (g.s.Def(o).Source.Any || g.s.Unusual) || moves && g.isUsedUpForMana(ref))
}

func (g *Game) isUsedUpForMana(ref play.Ref) bool {
	o := g.s.At(ref)
	if o.Zone != card.Battlefield {
		return o.Zone == card.Graveyard // by delve
	}
	g.supply()
	return g.s.Def(o).Source.Tier == mana.OneShot ||
		slices.ContainsFunc(g.bank.uses, func(u use) bool { return u.tap.Source == ref && u.level == oneShots })
}

func (g *Game) supplyLessBusy() *mana.Supply {
	b := &g.bank
	b.reduced = *g.supply()
	if len(b.busy) > 0 {
		for i, ref := range b.refs {
			if slices.Contains(b.busy, ref) {
				b.reduced.Add(b.sources[i].Makes, -b.sources[i].Amount)
			}
		}
	}
	return &b.reduced
}

// mostMana is the greatest n, up to a limit, for which the deciding seat could pay a cost without the busy sources.
func (g *Game) mostMana(terms *offer, with func(n int) mana.Cost, limit int) int {
	n := 0
	for step := max(limit, 1); step > 0; step /= 2 {
		for n+step <= limit && g.canPay(terms, with(n+step)) {
			n += step
		}
	}
	return n
}

func (g *Game) canPay(terms *offer, cost mana.Cost) bool {
	if g.isOrdinary(terms, &cost) {
		return g.supplyLessBusy().Covers(cost)
	}
	return g.findPayment(terms, cost, nil, false)
}

// planPayment works out how to pay a cost without the busy sources, using at least the taps that the player insists on.
func (g *Game) planPayment(cost mana.Cost, insisted []play.Tap) (no refusal) {
	b, terms, automatic := &g.bank, &g.menu.offer, len(insisted) == 0
	if automatic && b.planned && cost == b.cost && slices.Equal(b.busy, b.spared) {
		return refusal{}
	}
	b.cost, b.plan, b.planned = cost, plan{taps: b.plan.taps[:0], spend: cost}, false
	switch {
	case automatic && cost == (mana.Cost{}):
		return refusal{}
	case g.isOrdinary(terms, &cost):
		g.freePlainSources(false)
		no = g.tapPlainSources(cost, g.s.Players[g.s.Asked.Seat].Pool, insisted)
	default:
		if no = g.checkInsisted(terms, insisted); !no.refused() && !g.findPayment(terms, cost, insisted, true) {
			no.why = cannotPay
		}
	}
	if no.why == cannotPay {
		b.unpaid = cost
	}
	b.planned, b.spared = automatic && !no.refused(), append(b.spared[:0], b.busy...)
	return no
}

// freePlainSources lists those that are not busy. The planner may have taken some over.
func (g *Game) freePlainSources(planning bool) {
	b := &g.bank
	b.freeRefs, b.free = b.freeRefs[:0], b.free[:0]
	for i, ref := range b.refs {
		if !slices.Contains(b.busy, ref) && (!planning || !g.planner.hasTakenOver(ref)) {
			b.freeRefs, b.free = append(b.freeRefs, ref), append(b.free, b.sources[i])
		}
	}
}

// tapPlainSources adds to the plan the insisted taps, and whatever more of the free sources a cost needs.
func (g *Game) tapPlainSources(cost mana.Cost, pool mana.Pool, insisted []play.Tap) refusal {
	b := &g.bank
	if no := g.takeInsisted(&pool, insisted); no.refused() {
		return no
	}
	g.valueLands(cost)
	uses, payable := b.solver.Solve(cost, pool, b.free)
	if !payable {
		return refusal{why: cannotPay}
	}
	for _, use := range uses {
		b.plan.taps = append(b.plan.taps, play.Tap{Source: b.freeRefs[use.Source], Color: use.Color})
	}
	return refusal{}
}

// takeInsisted moves plain sources from the free ones to the plan, and their mana to a pool.
func (g *Game) takeInsisted(pool *mana.Pool, insisted []play.Tap) refusal {
	b := &g.bank
	for _, tap := range insisted {
		i := slices.Index(b.freeRefs, tap.Source)
		if i < 0 {
			return refusal{why: notAManaSource, it: tap.Source}
		}
		if makes := b.free[i].Makes; makes.Len() == 1 {
			tap.Color = makes.First()
		} else if !makes.Has(tap.Color) {
			return refusal{why: wrongColor, it: tap.Source}
		}
		pool[tap.Color] += int32(b.free[i].Amount)
		b.plan.taps = append(b.plan.taps, play.Tap{Source: tap.Source, Color: tap.Color})
		b.freeRefs, b.free = slices.Delete(b.freeRefs, i, i+1), slices.Delete(b.free, i, i+1)
	}
	return refusal{}
}
