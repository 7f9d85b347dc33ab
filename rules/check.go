package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Check returns the *play.Refusal that Apply would, or nil if the answer is complete and legal.
func (g *Game) Check(answer play.Answer) error { return g.explain(g.check(&answer)) }

// CheckPick says why a pick cannot be added to a draft, or returns nil.
func (g *Game) CheckPick(draft play.Answer, pick play.Pick) error {
	no := g.layOut(&draft.Play, draft.X)
	if !no.refused() {
		no = g.checkPicks(append(slices.Clip(draft.Picks), pick))
	}
	return g.explain(no)
}

// CanPair reports whether a creature could attack a player or planeswalker, or block an attacker, whatever others do.
func (g *Game) CanPair(from, to play.Ref) bool { return !g.checkPair(from, to).refused() }

// CheckPair says why CanPair is false, or returns nil.
func (g *Game) CheckPair(from, to play.Ref) error { return g.explain(g.checkPair(from, to)) }

func (g *Game) check(a *play.Answer) refusal {
	q := g.s.Asked.Question
	if q != play.GameOver && !fitsShape(a, q) {
		return refusal{why: wrongShape}
	}
	no := g.layOut(&a.Play, a.X)
	if no.refused() {
		return no
	}
	switch q.Shape() { //nolint:exhaustive // the rest are made of picks
	case play.OneWord:
		if !g.allowsWord(a.Word) {
			no.why = noSuchWord
		}
	case play.Pairing:
		no = g.checkDeclaration(a.Pairs)
	case play.Division:
		no = g.checkDivision(a.Pairs)
	default:
		if len(a.Picks)+len(a.Pairs)+len(g.menu.slots)+g.menu.divide == 0 { // as for a land, or most creatures
			break
		}
		if no = g.checkPicks(a.Picks); !no.refused() {
			no = g.checkEnoughPicks(a)
		}
		if len(a.Pairs) > 0 && !no.refused() {
			no = g.checkShares(a)
		}
	}
	if no.refused() {
		return no
	}
	if a.X != 0 || q == play.ChooseNumber {
		if least, most := g.xRange(); q == play.ChooseNumber && (a.X < least || a.X > most) {
			return refusal{why: wrongNumber, n: most}
		} else if a.X < least || a.X > most {
			return refusal{why: wrongX, n: most}
		}
	}
	if !pays(a, q) || q == play.Attackers && len(a.Pairs)+len(a.Mana) == 0 {
		return refusal{}
	}
	if terms := &g.menu.offer; q == play.Pay || terms.needsExactX() {
		if no.why, no.n = g.whyNotActs(terms, max(a.X, int(terms.item.X))); no.refused() {
			no.it = terms.item.Source
			return no
		}
	}
	if g.s.Unusual && a.Play.Action == play.Cast {
		if no = g.checkTolls(a); no.refused() {
			return no
		}
	}
	cost := g.totalCost(a)
	if no = g.planPayment(cost, a.Mana); no.why == cannotPay && q == play.Attackers {
		no.why, no.by = cannotPayTax, g.taxedDefender(a.Pairs)
	}
	return no
}

// isPass reports whether an answer passes priority, as most do. That needs no checking.
func (g *Game) isPass(a *play.Answer) bool {
	return g.s.Asked.Question == play.Priority && isNoPlay(&a.Play) && !a.Yes &&
		a.X|len(a.Word)|len(a.Picks)|len(a.Pairs)|len(a.Mana) == 0
}

// isNoPlay is a comparison with the zero Play, which the compiler would make by a call.
func isNoPlay(p *play.Play) bool {
	return int(p.Action)|int(p.Object)|p.Mode|p.Ability|int(p.Color)|len(p.For)|int(p.Paid[0]|p.Paid[1]) == 0 &&
		!p.Alternative && !p.Kicked && !p.Adventure && !p.Back && !p.Or && !p.Life
}

// fitsShape reports whether an answer leaves empty all that its question does not read.
func fitsShape(a *play.Answer, q play.Question) bool {
	shape, acts := q.Shape(), a.Play.Action != play.Pass
	return (shape == play.OnePlay && acts || isNoPlay(&a.Play)) &&
		(shape == play.YesOrNo || !a.Yes) &&
		(shape == play.OneWord || a.Word == "") &&
		(shape == play.Subset || shape == play.Ordering || acts || len(a.Picks) == 0) &&
		(shape == play.Pairing || shape == play.Division || acts || q == play.Targets || q == play.OrderPrevention || len(a.Pairs) == 0) &&
		(pays(a, q) || (a.X == 0 || shape == play.Number) && len(a.Mana) == 0)
}

func pays(a *play.Answer, q play.Question) bool {
	return a.Play.Action == play.Cast || a.Play.Action == play.Activate || q == play.Pay && a.Yes || q == play.Attackers
}

func (g *Game) markOptions(slot int) {
	g.tally.Reset()
	for _, ref := range g.menu.optionsOf(slot) {
		g.tally.Add(ref, 1)
	}
}

// checkPicks checks the picks made so far against the menu.
func (g *Game) checkPicks(picks []play.Pick) refusal {
	m := &g.menu
	for _, pick := range picks {
		if pick.Slot < 0 || pick.Slot >= len(m.slots) {
			return refusal{why: wrongShape}
		}
	}
	for i := range m.slots {
		if len(picks) > 0 {
			g.markOptions(i)
		}
		n := 0
		for at, pick := range picks {
			if pick.Slot != i {
				continue
			}
			if g.tally.Of(pick.Ref) == 0 {
				return g.whyNotAnOption(pick)
			}
			if no := g.clashesWith(picks[:at], pick); no.refused() {
				return no
			}
			g.tally.Add(pick.Ref, -1)
			n++
		}
		if most := m.slots[i].max; n > most {
			return refusal{why: tooManyPicks, n: most}
		}
	}
	return refusal{}
}

func (g *Game) whyNotAnOption(pick play.Pick) refusal {
	m := &g.menu
	no := refusal{why: notAnOption, it: pick.Ref, by: m.offer.item.Source}
	switch role := m.slots[pick.Slot].role; {
	case slices.Contains(m.optionsOf(pick.Slot), pick.Ref):
		no.why = pickedTwice
	case role == play.Target:
		defer g.lookAsCast(g.lookAsCast(m.offer.asCast()))
		no.why = g.whyNotTarget(&m.offer.item, &m.offer.ability.Targets[pick.Slot], pick.Ref)
		no.spec = &m.offer.ability.Targets[pick.Slot]
		if no.why == nil && !g.suitsWay(&m.offer, pick.Ref) {
			no.why = wrongForWay
		} else if no.why == nil {
			no.why, g.bank.unpaid = dearTarget, m.offer.manaCost(0, g.rebateFor(&m.offer, pick.Ref))
		}
	case role != play.Chosen:
		no.why = doesNotPay
	}
	return no
}

func (g *Game) clashesWith(picks []play.Pick, pick play.Pick) refusal {
	m := &g.menu
	if len(m.slots) > 0 && m.slots[pick.Slot].chosen != nil {
		for _, other := range picks {
			if other.Slot == pick.Slot && slices.Contains(m.optionsOf(pick.Slot), other.Ref) &&
				!g.goTogether(m.slots[pick.Slot].chosen, pick.Ref, other.Ref) {
				return refusal{why: illMatched, it: pick.Ref, by: other.Ref}
			}
		}
	}
	if len(m.slots) == 0 || m.slots[pick.Slot].role == play.Chosen {
		return refusal{}
	}
	unchanged := func(p play.Pick) bool {
		return slices.ContainsFunc(m.original, func(t state.Binding) bool { return pickOf(&t) == p })
	}
	for _, other := range picks {
		if other.Slot < 0 || other.Slot >= len(m.slots) || !other.Ref.IsAbility() && int(other.Ref.ID()) >= len(g.s.Objects) {
			continue
		}
		var why *reason
		if mine, theirs := m.slots[pick.Slot].act, m.slots[other.Slot].act; mine == nil && theirs == nil {
			why = g.clash(m.offer.ability, pick, other)
		} else if pick.Ref == other.Ref && pick.Slot != other.Slot && usesUp(mine) && usesUp(theirs) {
			why = pickedTwice
		}
		if why != nil && slices.Contains(m.optionsOf(other.Slot), other.Ref) && (!unchanged(pick) || !unchanged(other)) {
			return refusal{why: why, it: pick.Ref, by: m.offer.item.Source}
		}
	}
	return refusal{}
}

// usesUp reports whether what pays for a part of a cost cannot pay for another too (118.10).
func usesUp(act *program.Act) bool {
	if act == nil {
		return false
	}
	_, moves := act.Do.(ir.Move)
	return moves || act.Role == play.Tapped
}

// powerOf is the total power of the picks in a slot.
func (g *Game) powerOf(picks []play.Pick, slot int) (power int) {
	for _, pick := range picks {
		if o := g.s.Find(pick.Ref); pick.Slot == slot && o != nil {
			power += g.weightOf(o, g.menu.slots[slot].chosen)
		}
	}
	return power
}

// checkShares checks how an amount is divided among targets (601.2d).
func (g *Game) checkShares(a *play.Answer) refusal {
	m := &g.menu
	if g.s.Asked.Question == play.OrderPrevention {
		return g.checkShieldShares(a.Pairs)
	}
	if m.divide == 0 {
		return refusal{why: wrongShape}
	}
	left, no := m.divide, refusal{why: wrongShares, n: m.divide, by: m.offer.item.Source}
	for i, pair := range a.Pairs {
		if pair.Amount < 1 || pair.Amount > left || !slices.Contains(a.Picks, play.Pick{Slot: m.divideSlot, Ref: pair.To}) ||
			slices.ContainsFunc(a.Pairs[:i], func(other play.Pair) bool { return other.To == pair.To }) {
			return no
		}
		left -= pair.Amount
	}
	if left != 0 || len(a.Pairs) != a.Picked(m.divideSlot) {
		return no
	}
	return refusal{}
}

func (g *Game) checkEnoughPicks(a *play.Answer) refusal {
	for i, sl := range g.menu.slots {
		if missing := sl.min - a.Picked(i); missing > 0 {
			no := refusal{why: tooFewPicks, n: missing, by: g.menu.offer.item.Source}
			if sl.role == play.Target {
				no.why = tooFewTargets
			} else if sl.role != play.Chosen {
				no.why = costNotChosen
			}
			return no
		}
		if sl.power > 0 && g.powerOf(a.Picks, i) < sl.power {
			if sl.chosen.ByManaValue {
				return refusal{why: tooLittleEvidence, n: sl.power}
			}
			return refusal{why: tooLittlePower, n: sl.power, by: g.menu.offer.item.Source}
		}
	}
	return refusal{}
}

func (g *Game) checkPair(from, to play.Ref) refusal {
	o, q := g.s.Permanent(from), g.s.Asked.Question
	switch {
	case q.Shape() != play.Pairing:
		return refusal{why: wrongShape}
	case o == nil || !o.IsCreature():
		return refusal{why: notACreature, it: from}
	case o.Controller != g.declarer():
		return refusal{why: notYours, it: from}
	case q == play.Attackers:
		return refusal{why: g.whyNotAttack(o, to), it: from, by: to}
	default:
		return refusal{why: g.whyNotBlock(o, to), it: from, by: to}
	}
}

// checkDeclaration checks attackers or blockers: each pair, and then the whole.
func (g *Game) checkDeclaration(pairs []play.Pair) refusal {
	g.tally.Reset()
	for i, pair := range pairs {
		if no := g.checkPair(pair.From, pair.To); no.refused() {
			return no
		}
		if pair.Amount != 0 {
			return refusal{why: wrongShape}
		}
		if g.tally.Of(pair.From) != 0 && !g.canBlockToo(pairs[:i], pair) {
			return refusal{why: pickedTwice, it: pair.From}
		}
		g.tally.Add(pair.From, i+1)
	}
	if g.s.Asked.Question == play.Attackers {
		return g.checkAttackRequirements(pairs)
	}
	return g.checkBlock(pairs)
}

// pairedWith is where a declaration sends a creature, or zero. The tally must hold each creature's place in it, from one.
func (g *Game) pairedWith(pairs []play.Pair, from play.Ref) play.Ref {
	if place := g.tally.Of(from); place > 0 {
		return pairs[place-1].To
	}
	return 0
}
