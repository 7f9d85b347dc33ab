package rules

import (
	"iter"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// askForAttackers asks each active player in turn. A team's attack is one, so nothing triggers until all have
// declared (805.10b).
func (g *Game) askForAttackers() {
	s := &g.s
	if seat := (s.Owing & s.Alive).From(s.Active); seat != play.NoSeat {
		if !s.AnyPlayer(ir.ChoosesAttackers) || !g.askToDraft(seat) {
			g.ask(play.Attackers, seat)
		}
		return
	}
	s.Task = state.GivePriority
	if s.Attacked {
		g.announceAttack(g.attackers())
	}
}

// attackers pairs each attacking creature with what it attacks.
func (g *Game) attackers() (pairs []play.Pair) {
	for _, ref := range g.s.Battlefield {
		if o := g.s.At(ref); o.Attacking != 0 {
			pairs = append(pairs, play.Pair{From: ref, To: o.Attacking})
		}
	}
	return pairs
}

func (g *Game) layOutAttack() {
	s, m := &g.s, &g.menu
	m.addIf(s.Battlefield, func(ref play.Ref) bool { return g.canAttackFor(s.Asked.Seat, s.At(ref)) })
	m.closeSlot(play.Chosen, 0, unlimited)
	g.addDefenders()
	m.closeSlot(play.Chosen, 0, unlimited)
}

func (g *Game) canAttackFor(seat play.Seat, o *state.Object) bool {
	return o.Controller == seat && o.IsCreature() && whyNotAttackAtAll(o) == nil && g.defendersFor(o) != 0
}

func (g *Game) addDefenders() {
	s, m := &g.s, &g.menu
	m.addPlayers(s.Opponents(s.Active))
	if s.AnyPlaneswalker {
		m.addIf(s.Battlefield, func(ref play.Ref) bool { return s.At(ref).IsPlaneswalker() && !s.IsActive(s.At(ref).Controller) })
	}
}

// defenderOf is the player who defends an attack on a player or planeswalker, and NoSeat for anything else.
func (g *Game) defenderOf(attacked play.Ref) play.Seat {
	if o := g.s.Permanent(attacked); o != nil && o.IsPlaneswalker() {
		return o.Controller
	}
	return attacked.Seat()
}

func (g *Game) defendersFor(o *state.Object) play.Seats {
	return g.s.Opponents(o.Controller) &^ o.Now.CannotAttack
}

func whyNotAttackAtAll(o *state.Object) *reason {
	switch {
	case o.Is(state.Tapped):
		return tappedAttacker
	case o.Is(state.Withheld):
		return notDrafted
	case o.Has(card.Defender) && !o.Obeys(ir.IgnoresDefender):
		return hasDefender
	case o.Sick():
		return sickToAttack
	default:
		return nil
	}
}

func (g *Game) whyNotAttack(o *state.Object, attacked play.Ref) *reason {
	defender := g.defenderOf(attacked)
	switch why := whyNotAttackAtAll(o); {
	case why != nil:
		return why
	case !g.s.Opponents(o.Controller).Has(defender):
		return notAnOpponent
	case o.Now.CannotAttack.Has(defender), attacked.IsPlayer() && g.sparesPlayer(o, defender):
		return swornNotToAttack
	default:
		return nil
	}
}

// requirementsObeyed counts the requirements that a creature obeys by attacking
// something. Goad is two for each goader: to attack, and to attack another player (701.15b).
func (g *Game) requirementsObeyed(o *state.Object, attacked play.Ref) int {
	if attacked == 0 {
		return 0
	}
	n := o.Now.GoadedBy.Len()
	if attacked.IsPlayer() {
		n += (o.Now.GoadedBy &^ attacked.Seat().Set()).Len()
	}
	if o.Obeys(ir.MustAttack) {
		n++
	}
	count := func(*ir.Impose, int) { n++ }
	if o.Obeys(ir.MustAttackPlayer) {
		g.s.EachImposed(o.Ref, ir.MustAttackPlayer, attacked, g.s.Permanent(attacked), count)
	}
	if g.s.AnyPlayer(ir.SendsAttackers) {
		g.s.EachImposed(o.Controller.Ref(), ir.SendsAttackers, attacked, g.s.Permanent(attacked), count)
	}
	if o.Is(state.Drafted) {
		n++
	}
	return n
}

// isSent reports whether a creature may be required to attack one player or planeswalker rather than another.
func (g *Game) isSent(o *state.Object) bool {
	return o.Obeys(ir.MustAttackPlayer) || g.s.Binds(o.Controller, ir.SendsAttackers)
}

// dutyOf is what a creature does best to attack, or zero if it need not attack. Nobody has to pay to obey a
// requirement, so taxed attacks do not count (508.1d).
func (g *Game) dutyOf(o *state.Object) (best play.Ref) {
	if !g.mayHaveDuty(o) || o.Obeys(ir.CannotAttackAlone) && g.escortFor(o.Ref).From == 0 {
		return 0
	}
	for attacked := range g.freeAttacks(o) {
		if g.requirementsObeyed(o, attacked) > g.requirementsObeyed(o, best) {
			best = attacked
		}
	}
	return best
}

// freeAttacks yields the players, and then the planeswalkers, that a creature can attack at no cost.
func (g *Game) freeAttacks(o *state.Object) iter.Seq[play.Ref] {
	return func(yield func(play.Ref) bool) {
		s, defenders := &g.s, g.defendersFor(o)
		isFree := func(attacked play.Ref) bool { return !g.isTaxed(play.Pair{From: o.Ref, To: attacked}) }
		for seat := range defenders.All {
			if isFree(seat.Ref()) && !g.sparesPlayer(o, seat) && !yield(seat.Ref()) {
				return
			}
		}
		for i := 0; s.AnyPlaneswalker && i < len(s.Battlefield); i++ {
			walker := s.At(s.Battlefield[i])
			if walker.IsPlaneswalker() && defenders.Has(walker.Controller) && isFree(walker.Ref) && !yield(walker.Ref) {
				return
			}
		}
	}
}

// mayHaveDuty is a quick first test for dutyOf.
func (g *Game) mayHaveDuty(o *state.Object) bool {
	return o.Now.GoadedBy != 0 || o.Obeys(ir.MustAttack) || o.Is(state.Drafted) || g.isSent(o)
}

// escortFor is an untaxed attack by another creature than one that cannot attack alone, if there is any.
func (g *Game) escortFor(timid play.Ref) play.Pair {
	for _, ref := range g.s.Battlefield {
		if o := g.s.At(ref); ref != timid && g.canAttackFor(g.s.At(timid).Controller, o) {
			for attacked := range g.freeAttacks(o) {
				return play.Pair{From: ref, To: attacked}
			}
		}
	}
	return play.Pair{}
}

// checkAttackRequirements holds each creature to its own duty.
func (g *Game) checkAttackRequirements(pairs []play.Pair) refusal {
	if g.isAlone(pairs, ir.CannotAttackAlone) && !g.s.Attacked {
		return refusal{why: notAlone, it: pairs[0].From}
	}
	for _, ref := range g.menu.optionsOf(0) {
		o := g.s.At(ref)
		if !g.mayHaveDuty(o) {
			continue
		}
		switch defender := g.pairedWith(pairs, ref); {
		case g.requirementsObeyed(o, defender) >= g.requirementsObeyed(o, g.dutyOf(o)):
		case defender == 0 && o.Is(state.Drafted):
			return refusal{why: drafted, it: ref}
		case g.isSent(o):
			return refusal{why: mustAttackPlayer, it: ref, by: g.dutyOf(o)}
		case defender.IsPlayer():
			return refusal{why: goadedAway, it: ref, by: defender}
		case defender != 0:
			return refusal{why: goadedAtAPlayer, it: ref, by: o.Now.GoadedBy.From(0).Ref()}
		case o.Now.GoadedBy != 0:
			return refusal{why: goadedToAttack, it: ref, by: o.Now.GoadedBy.From(0).Ref()}
		default:
			return refusal{why: mustAttack, it: ref}
		}
	}
	return refusal{}
}

// attackCost is the tax on a declaration. Attackers tap before it is paid, so
// only those with vigilance can help to pay it (508.1f).
func (g *Game) attackCost(pairs []play.Pair) (cost mana.Cost) {
	g.bank.busy = g.bank.busy[:0]
	for _, pair := range pairs {
		if o := g.s.Permanent(pair.From); o != nil && g.defenderOf(pair.To) != play.NoSeat {
			cost.Generic += g.taxOn(pair)
			if (g.s.Def(o).Source.Any || g.s.Unusual) && !o.Has(card.Vigilance) {
				g.bank.busy = append(g.bank.busy, pair.From)
			}
		}
	}
	return cost
}

// isTaxed reports whether an attack has a cost, which it does even if that is {0} (118.5, 508.1d).
func (g *Game) isTaxed(pair play.Pair) bool {
	s, defender := &g.s, g.defenderOf(pair.To)
	taxes := func(on play.Ref, rule ir.Rule) bool {
		return s.AnyPlayer(rule) && s.Imposes(on, rule, pair.From, s.At(pair.From)) != nil
	}
	return s.Players[defender].AttackTax > 0 || taxes(pair.To, ir.AttackTax) || taxes(defender.Ref(), ir.SideTax)
}

func (g *Game) taxOn(pair play.Pair) int {
	s := &g.s
	tax := s.Players[g.defenderOf(pair.To)].AttackTax
	if s.AnyPlayer(ir.AttackTax) {
		s.EachImposed(pair.To, ir.AttackTax, pair.From, s.At(pair.From), func(_ *ir.Impose, n int) { tax += n })
	}
	if s.AnyPlayer(ir.SideTax) {
		s.EachImposed(g.defenderOf(pair.To).Ref(), ir.SideTax, pair.From, s.At(pair.From), func(_ *ir.Impose, n int) { tax += n })
	}
	return tax
}

func (g *Game) taxedDefender(pairs []play.Pair) play.Ref {
	return g.defenderOf(pairs[slices.IndexFunc(pairs, func(pair play.Pair) bool { return g.taxOn(pair) > 0 })].To).Ref()
}

func (g *Game) mendAttack(pairs []play.Pair) []play.Pair {
	for _, ref := range g.menu.optionsOf(0) {
		o := g.s.At(ref)
		if duty := g.dutyOf(o); g.requirementsObeyed(o, g.pairedWith(pairs, ref)) < g.requirementsObeyed(o, duty) {
			pairs = g.sendTo(pairs, ref, duty)
		}
	}
	generic := func(n int) mana.Cost { return mana.Cost{Generic: n} }
	budget, affordable := g.mostMana(&g.menu.offer, generic, g.attackCost(pairs).Generic), pairs[:0]
	for _, pair := range pairs {
		if tax := g.taxOn(pair); tax <= budget {
			budget -= tax
		} else {
			pair.To = g.dutyOf(g.s.At(pair.From))
		}
		if pair.To != 0 {
			affordable = append(affordable, pair)
		}
	}
	switch {
	case !g.isAlone(affordable, ir.CannotAttackAlone) || g.s.Attacked:
		return affordable
	case g.dutyOf(g.s.At(affordable[0].From)) != 0:
		return append(affordable, g.escortFor(affordable[0].From))
	default:
		return affordable[:0]
	}
}

func (g *Game) declareAttackers(seat play.Seat, pairs []play.Pair) {
	s := &g.s
	if s.AnyPlayer(ir.ChoosesAttackers) && g.mustDraftAgain(pairs) {
		return
	}
	alone := !s.Team.Has(seat)
	s.Owing, s.Attacked = s.Owing&^seat.Set(), s.Attacked || len(pairs) > 0
	if alone {
		s.Task = state.GivePriority
	}
	if len(pairs) == 0 {
		return
	}
	g.beginBatch()
	for _, pair := range pairs {
		o := s.At(pair.From)
		o.Attacking, o.Defender = pair.To, g.defenderOf(pair.To)
		g.tell(play.Event{Kind: play.Attacked, Seat: seat, Object: pair.From, Other: pair.To})
	}
	for _, pair := range pairs {
		if o := s.At(pair.From); !o.Has(card.Vigilance) {
			g.tap(o)
		}
	}
	g.payMana(seat)
	s.TouchIfSensed()
	if alone {
		g.announceAttack(pairs)
	}
}

func (g *Game) announceAttack(pairs []play.Pair) {
	s := &g.s
	g.beginBatch()
	for i := 0; i < len(pairs) && g.isNoticed(ir.Attacks); i++ {
		pair := pairs[i]
		g.raise(&state.Event{Kind: ir.Attacks, Object: pair.From, Other: pair.To, Player: s.LastKnown(pair.From).Defender, Amount: 1})
	}
}

// reaim has a creature that is attacking attack something else. It was still declared as it was (508.7a).
func (g *Game) reaim(do *ir.Reaim) {
	s := &g.s
	from := &s.Frame().Item
	o, attacked := s.Permanent(s.One(from, do.What)), s.One(from, do.At)
	if defender := g.defenderOf(attacked); o != nil && o.Attacking != 0 && defender != play.NoSeat {
		o.Attacking, o.Defender = attacked, defender
		g.tell(play.Event{Kind: play.Attacked, Seat: o.Controller, Object: o.Ref, Other: attacked})
	}
}

// attackedPlayers are those who may block: all of a team, if any of it is attacked (805.10d).
func (g *Game) attackedPlayers() (attacked play.Seats) {
	for _, ref := range g.s.Battlefield {
		if o := g.s.At(ref); o.Attacking != 0 {
			attacked |= g.s.Side(o.Defender)
		}
	}
	return attacked
}

// sparesPlayer reports whether a creature cannot attack a player, though it might their planeswalkers.
func (g *Game) sparesPlayer(o *state.Object, seat play.Seat) bool {
	return o.Obeys(ir.CannotAttackPlayer) && g.s.Imposes(o.Ref, ir.CannotAttackPlayer, seat.Ref(), nil) != nil
}

// isAlone reports whether a declaration is of one creature that cannot be the only one (506.5).
func (g *Game) isAlone(pairs []play.Pair, rule ir.Rule) bool {
	return len(pairs) > 0 && g.s.At(pairs[0].From).Obeys(rule) &&
		!slices.ContainsFunc(pairs, func(pair play.Pair) bool { return pair.From != pairs[0].From })
}
