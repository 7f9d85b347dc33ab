package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// planner searches for a payment among sources that the solver cannot plan with: those with several abilities,
// costs, riders or restrictions, and what convoke and its like let pay. Sources that only add mana are tried in
// one order, and those that take mana to make it in any, each paid for by what is there before it.
type planner struct {
	uses  []use
	taken []play.Ref // the sources that those are of
	plain []play.Tap // the plain sources that the player insists on

	cost    mana.Cost   // with its Phyrexian symbols settled, and no snow
	supply  mana.Supply // of the pool and the plain sources within the level
	level   level
	life    int // that the uses may cost in all
	forced  int
	mostOff int // the most generic mana that helpers can pay

	wanted   [mana.Colorless + 1]uint8 // the most mana of each type that any symbols could ask for
	mostGain int                       // that one use could make
	lacking  int                       // the mana that the supply is short of the cost

	chosen []int  // among uses
	inUse  []bool // by source: one of its uses is chosen
	found  purse
	tried  map[attempt]struct{}
	effort int
}

// purse is what the chosen uses come to.
type purse struct {
	have    [mana.Colorless + 1]uint8 // their mana
	owed    [mana.Colorless + 1]uint8 // to them from the supply, by type
	generic uint8                     // likewise, of any type
	off     uint8                     // generic mana that helpers pay
	snow    uint8                     // snow symbols yet to be paid
	forced  uint8
	life    int16 // that may yet be spent
}

type attempt struct {
	purse
	filters     uint32 // which are used
	next, depth uint16
	spare       int // among those tried: the mana that only generic costs could take, whatever its type
}

// mostEffort bounds a search. No payment that a player would make takes a tenth of it.
const mostEffort = 50_000

const phyrexianLife = 2

func (p *planner) hasTakenOver(source play.Ref) bool { return slices.Contains(p.taken, source) }

// yieldOf is what a tap of the plan adds.
func (p *planner) yieldOf(tap play.Tap) yield {
	return p.uses[slices.IndexFunc(p.uses, func(u use) bool { return u.tap == tap })].yield
}

// findPayment reports whether a cost can be paid without the busy sources. If it is to plan, it finds the payment
// that costs the least life, then reaches the lowest level, and then takes the fewest of the planner's sources.
func (g *Game) findPayment(terms *offer, cost mana.Cost, insisted []play.Tap, plan bool) bool {
	p := &g.planner
	if !plan {
		p.uses, g.keptUses = g.keptUses, p.uses // the plan's are needed to carry it out
		defer func() { p.uses, g.keptUses = g.keptUses, p.uses }()
	}
	if terms.anyMana {
		cost = asGeneric(cost, terms.anyType)
	}
	g.gatherUses(terms, &cost, insisted)
	p.plain = p.plain[:0]
	for _, tap := range insisted {
		if !p.hasTakenOver(tap.Source) {
			p.plain = append(p.plain, tap)
		}
	}
	p.forced = len(insisted) - len(p.plain)
	const anyLife = math.MaxInt16
	if !g.trySymbols(terms, cost, oneShots, anyLife, false) {
		return false
	}
	for life := 0; plan && life <= anyLife; life = max(life+1, life*2-4) {
		for level := lands; level <= oneShots; level++ {
			if g.trySymbols(terms, cost, level, life, true) {
				return true
			}
		}
	}
	return !plan
}

// asGeneric is a cost for which mana can be spent as though it were of any colour, or of any type.
func asGeneric(cost mana.Cost, anyType bool) mana.Cost {
	plain := mana.Cost{Snow: cost.Snow, Phyrexian: cost.Phyrexian}
	if !anyType {
		plain.Pips[mana.Colorless] = cost.Pips[mana.Colorless]
	}
	plain.Generic = cost.Least() - plain.Least()
	return plain
}

// trySymbols tries each way to settle a cost's Phyrexian symbols, with as much mana as it can.
func (g *Game) trySymbols(terms *offer, cost mana.Cost, level level, life int, plan bool) bool {
	spare := g.lifeToPay(g.s.Asked.Seat) - g.lifeIn(terms, 0)
	var settle func(cost mana.Cost, paid int) bool
	settle = func(cost mana.Cost, paid int) bool {
		color := slices.IndexFunc(cost.Phyrexian[:], func(n uint8) bool { return n > 0 })
		if color < 0 {
			return g.tryUses(terms, cost, level, life-paid, plan) && (!plan || g.writePlan(terms, paid))
		}
		cost.Phyrexian[color]--
		withMana := cost
		if terms.anyMana {
			withMana.Generic++
		} else {
			withMana.Pips[color]++
		}
		return !terms.life && settle(withMana, paid) || paid+phyrexianLife <= min(life, spare) && settle(cost, paid+phyrexianLife)
	}
	return settle(cost, 0)
}

func (g *Game) tryUses(terms *offer, cost mana.Cost, level level, life int, fewest bool) bool {
	s, b, p := &g.s, &g.bank, &g.planner
	pool := g.usablePool(terms, s.Asked.Seat)
	for _, mark := range s.Earmarked { // snow mana that is floating pays first
		if n := min(uint8(min(mark.N, math.MaxUint8)), cost.Snow); mark.Snow && mark.Seat == s.Asked.Seat && g.mayPay(terms, &mark) {
			cost.Snow, cost.Pips[mark.Color] = cost.Snow-n, cost.Pips[mark.Color]+n
		}
	}
	start := purse{snow: cost.Snow, life: int16(life)}
	cost.Snow = 0
	planned := len(b.plan.taps)
	g.freePlainSources(true)
	no := g.takeInsisted(&pool, p.plain)
	b.plan.taps = b.plan.taps[:planned]
	p.cost, p.level, p.life = cost, level, life
	p.supply, p.effort = mana.SupplyOf(pool), 0
	p.mostOff = cost.Generic
	if terms.helpers() == 0 {
		p.mostOff = min(cost.Generic, terms.bends)
	}
	for _, source := range b.free {
		if source.Tier <= level.tier() {
			p.supply.Add(source.Makes, source.Amount)
		}
	}
	if no.refused() || !p.mightCover() || p.survey() < cost.Least() {
		return false
	}
	deepest, depth := len(p.taken), p.forced
	if !fewest {
		depth = deepest
	}
	for ; depth <= deepest; depth++ {
		if p.tried == nil {
			p.tried = map[attempt]struct{}{}
		}
		clear(p.tried)
		p.inUse = append(p.inUse[:0], make([]bool, len(p.taken))...)
		p.chosen = p.chosen[:0]
		if p.search(attempt{purse: start, depth: uint16(depth)}) {
			return true
		}
	}
	return false
}

// mightCover is a quick first test, which takes each source to make its most, and of any type that it can.
func (p *planner) mightCover() bool {
	hopeful, cost := p.supply, p.cost
	cost.Generic, cost.Pips[mana.Colorless] = cost.Generic+int(cost.Pips[mana.Colorless]), 0
	for i := 0; i < len(p.uses); {
		var types mana.Colors
		most, source := 0, p.uses[i].tap.Source
		for ; i < len(p.uses) && p.uses[i].tap.Source == source; i++ {
			if u := &p.uses[i]; p.allows(u) {
				types, most = types|program.TypesIn(u.yield.total()), max(most, u.yield.total().Total(), 1)
			}
		}
		hopeful.Add(cmp.Or(types&mana.AnyColor, mana.Colorless.Set()), most)
	}
	return hopeful.Covers(cost)
}

// survey notes what cuts a search short, and returns the most mana that there could be in all.
func (p *planner) survey() (most int) {
	p.wanted, p.mostGain = [mana.Colorless + 1]uint8{}, 0
	p.lacking = p.cost.Least() - p.supply.Total()
	p.want(p.cost)
	best, source := 0, 0
	for i := range p.uses {
		u := &p.uses[i]
		if i > 0 && u.tap.Source != p.uses[i-1].tap.Source {
			most, best, source = most+best, 0, source+1
		}
		u.source, u.gain, u.filter = source, max(u.yield.total().Total(), 1), u.costs != (mana.Cost{})
		if u.filter {
			u.gain -= u.costs.Least()
		}
		if p.allows(u) {
			p.want(u.costs)
			best, p.mostGain = max(best, u.gain), max(p.mostGain, u.gain)
		}
	}
	return most + best + p.supply.Total()
}

func (p *planner) want(cost mana.Cost) {
	hybrids := mana.Cost{Hybrid: cost.Hybrid}.Value()
	for color := range cost.Colors().All {
		p.wanted[color] = uint8(min(int(p.wanted[color])+int(cost.Pips[color])+hybrids, math.MaxUint8))
	}
}

// plainly is an attempt without the types of its spare mana, so that a dozen lands with a choice of colours do not
// make each mixture an attempt of its own.
func (p *planner) plainly(at attempt) attempt {
	for color, n := range at.have {
		at.have[color] = min(n, p.wanted[color])
		at.spare += int(n - at.have[color])
	}
	return at
}

// shortfall is how much more mana it would take to pay, whatever its type.
func (p *planner) shortfall(purse *purse) int {
	short := p.lacking + int(purse.generic) - int(purse.off)
	for color, n := range purse.have {
		short += int(purse.owed[color]) - int(n)
	}
	return short
}

// gainLeft is the most mana that the sources which an attempt can still use would add, if it took as many as it may.
func (p *planner) gainLeft(at *attempt) int {
	sources, sum := 0, 0
	for i := 0; i < len(p.uses); {
		best := 0
		for source := p.uses[i].source; i < len(p.uses) && p.uses[i].source == source; i++ {
			if u := &p.uses[i]; u.gain > best && (u.filter || i >= int(at.next)) && p.isOpen(u, &at.purse) {
				best = u.gain
			}
		}
		sources, sum = sources+min(best, 1), sum+best
	}
	return sum - max(sources-int(at.depth), 0) // each that is left out would have added one at least
}

func (p *planner) allows(u *use) bool { return u.hurts <= p.life && (u.level <= p.level || u.forced) }

func (p *planner) search(at attempt) bool {
	plain := p.plainly(at)
	if _, again := p.tried[plain]; again {
		return false
	}
	short := p.shortfall(&at.purse)
	if short <= 0 && int(at.forced) == p.forced && p.isCovered(&at.purse) {
		p.found = at.purse
		return true
	}
	hopeless := short > int(at.depth)*p.mostGain || short > 0 && short > p.gainLeft(&at)
	if at.depth == 0 || p.effort > mostEffort || hopeless {
		return false
	}
	p.tried[plain] = struct{}{}
	p.effort++
	at.depth--
	for i := int(at.next); i < len(p.uses); i++ {
		if u := &p.uses[i]; !u.filter && p.isOpen(u, &at.purse) {
			next := at
			for next.next = uint16(i); int(next.next) < len(p.uses) && p.uses[next.next].tap.Source == u.tap.Source; {
				next.next++
			}
			if p.take(i, next) {
				return true
			}
		}
	}
	at.next = uint16(len(p.uses))
	for i := range p.uses {
		if u := &p.uses[i]; u.filter && p.isOpen(u, &at.purse) && p.isOfUse(u, &at.purse) {
			next := at
			next.filters |= 1 << (u.source % 32)
			if p.feed(i, u.costs, next) {
				return true
			}
		}
	}
	return false
}

func (p *planner) isOpen(u *use, purse *purse) bool {
	return !p.inUse[u.source] && p.allows(u) && u.hurts <= int(purse.life) &&
		(!u.snow || purse.snow > 0) && (!u.generic || int(purse.off) < p.mostOff)
}

// isOfUse reports whether a use that takes mana makes more than it takes, or a type that is still wanted.
func (p *planner) isOfUse(u *use, purse *purse) bool {
	made := u.yield.total()
	for color, n := range made {
		if n > 0 && purse.have[color] < p.wanted[color] {
			return true
		}
	}
	return u.forced || u.snow || made.Total() > u.costs.Least()
}

// feed pays what a use costs, one symbol at a time, with mana from earlier uses or from the supply.
func (p *planner) feed(i int, costs mana.Cost, at attempt) bool {
	types := mana.AnyColor | mana.Colorless.Set()
	switch pip, hybrid := slices.IndexFunc(costs.Pips[:], isPositive), slices.IndexFunc(costs.Hybrid[:], isPositive); {
	case pip >= 0:
		costs.Pips[pip]--
		types = mana.Color(pip).Set()
	case hybrid >= 0:
		var symbol mana.Cost
		costs.Hybrid[hybrid]--
		symbol.Hybrid[hybrid]++
		types = symbol.Colors()
	case costs.Generic > 0:
		costs.Generic--
		for color, n := range at.have {
			if n > p.wanted[color] { // nothing else could be better spent
				at.have[color]--
				return p.feed(i, costs, at)
			}
		}
		owing := at
		owing.generic++
		if p.feed(i, costs, owing) {
			return true
		}
	default:
		return p.supply.Covers(at.debt()) && p.take(i, at)
	}
	for color := range types.All {
		paying, owing := at, at
		paying.have[color]--
		owing.owed[color]++
		if at.have[color] > 0 && p.feed(i, costs, paying) || types.Len() <= 2 && p.feed(i, costs, owing) {
			return true
		}
	}
	return false
}

func isPositive(n uint8) bool { return n > 0 }

func (purse *purse) debt() mana.Cost { return mana.Cost{Generic: int(purse.generic), Pips: purse.owed} }

// take adds a use that is paid for, and searches on.
func (p *planner) take(i int, at attempt) bool {
	u := &p.uses[i]
	for color, n := range u.yield.total() {
		at.have[color] = uint8(min(int32(at.have[color])+n, math.MaxUint8))
	}
	if u.snow {
		at.have[u.tap.Color]--
		at.snow--
	}
	if u.generic {
		at.off++
	}
	if u.forced {
		at.forced++
	}
	at.life -= int16(u.hurts)
	p.chosen, p.inUse[u.source] = append(p.chosen, i), true
	if p.search(at) {
		return true
	}
	p.chosen, p.inUse[u.source] = p.chosen[:len(p.chosen)-1], false
	return false
}

func (p *planner) isCovered(purse *purse) bool {
	if purse.snow > 0 {
		return false
	}
	supply := p.supply
	cost, pool := p.remainder(purse)
	for color, n := range pool {
		supply.Add(mana.Color(color).Set(), int(n))
	}
	return supply.Covers(cost)
}

// remainder is what the supply must pay, and the mana from the uses that is there to pay it with. Their mana
// cannot pay for what they cost, so if they cost any it is set against the cost first.
func (p *planner) remainder(purse *purse) (cost mana.Cost, pool mana.Pool) {
	cost = p.cost.Less(int(purse.off))
	for color, n := range purse.have {
		pool[color] = int32(n)
	}
	if purse.debt() == (mana.Cost{}) {
		return cost, pool
	}
	for color := range pool {
		for pool[color] > 0 && paySymbol(&cost, mana.Color(color)) {
			pool[color]--
		}
	}
	return cost.Less(pool.Total()).Plus(purse.debt()), mana.Pool{}
}

// paySymbol takes a symbol that a colour pays off a cost, and reports whether there is one.
func paySymbol(cost *mana.Cost, color mana.Color) bool {
	if cost.Pips[color] > 0 {
		cost.Pips[color]--
		return true
	}
	for kind, n := range cost.Hybrid {
		var symbol mana.Cost
		symbol.Hybrid[kind] = min(n, 1)
		if symbol.Colors().Has(color) {
			cost.Hybrid[kind]--
			return true
		}
	}
	return false
}

// writePlan has the solver pay what the chosen uses leave, and reports whether a helper would not go to waste.
func (g *Game) writePlan(terms *offer, life int) bool {
	b, p := &g.bank, &g.planner
	cost, pool := p.remainder(&p.found)
	b.plan = plan{taps: b.plan.taps[:0], spend: p.cost.Less(int(p.found.off)), life: life}
	g.freePlainSources(true)
	if g.tapPlainSources(cost, plus(pool, g.usablePool(terms, g.s.Asked.Seat)), p.plain).refused() {
		return false
	}
	for _, i := range p.chosen {
		if u := &p.uses[i]; u.tap.Ability == helps && !u.generic && !paySymbol(&b.plan.spend, u.tap.Color) {
			b.plan.spend.Generic--
			if b.plan.spend.Generic < 0 {
				return false
			}
		}
	}
	for _, i := range p.chosen {
		u := &p.uses[i]
		b.plan.taps, b.plan.spend, b.plan.hurts = append(b.plan.taps, u.tap), b.plan.spend.Plus(u.costs), b.plan.hurts+u.hurts
		if u.snow {
			b.plan.spend.Pips[u.tap.Color]++
		}
	}
	return true
}
