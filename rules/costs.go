package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has the parts of a cost other than mana.

// eachAct visits the parts of an offer's cost until visit returns false.
func (o *offer) eachAct(visit func(*program.Act) bool) {
	for _, cost := range o.acts {
		for i := range cost.Acts {
			if !visit(&cost.Acts[i]) {
				return
			}
		}
	}
}

func (g *Game) examineCost(o *state.Object, terms *offer) refusal {
	no, x := refusal{it: o.Ref}, 0
	if terms.needsExactX() {
		x = g.leastExactX(terms)
	}
	switch {
	case terms.tap && o.Is(state.Tapped):
		no.why = alreadyTapped
	case terms.untap && !o.Is(state.Tapped):
		no.why = notTapped
	case (terms.tap || terms.untap) && o.TooNewToTap():
		no.why = sickToTap
	case len(terms.acts)+terms.toll > 0:
		no.why, no.n = g.whyNotActs(terms, x)
	}
	if no.refused() {
		return no
	}
	if cost := terms.manaCost(x, terms.rebate); (cost.Generic > 0 || cost != mana.Cost{}) && !g.canAfford(terms, cost) {
		no.why, g.bank.unpaid, g.bank.unpaidFor = tooLittleMana, cost, terms
		if cost.Generic > unpayable/2 {
			no.why = unpayableCost
		}
	}
	return no
}

// whyNotActs refuses a cost with a part that cannot be paid in full for some X, and says how much that asks for.
func (g *Game) whyNotActs(terms *offer, x int) (why *reason, n int) {
	from := terms.item
	from.X = int32(x)
	for act := range terms.eachAct {
		if why, n = g.whyNotAct(&from, terms, act); why != nil {
			return why, n
		}
	}
	if len(terms.acts) > 1 {
		if why, n = g.whyNotAllActs(&from, terms); why != nil {
			return why, n
		}
	}
	if life := g.lifeIn(terms, x); life > 0 && life > g.lifeToPay(from.Controller) {
		return tooLittleLife, life
	}
	return nil, 0
}

// whyNotAllActs refuses costs that could each be paid, but have too few things to use up between them (118.10).
func (g *Game) whyNotAllActs(from *state.Item, terms *offer) (why *reason, n int) {
	g.spare = g.spare[:0]
	for act := range terms.eachAct {
		if act.Chosen == nil || !usesUp(act) {
			continue
		}
		var least int
		g.spare, least, _ = g.appendPayments(g.spare, from, terms, act)
		slices.Sort(g.spare)
		g.spare, n = slices.Compact(g.spare), n+least
		if len(g.spare) < n {
			return lacking(act), n
		}
	}
	return nil, 0
}

// lifeIn is the life that an offer's cost asks for.
func (g *Game) lifeIn(terms *offer, x int) (life int) {
	life = terms.toll + terms.aimedToll
	for act := range terms.eachAct {
		if do, pays := act.Do.(ir.LoseLife); pays {
			from := terms.item
			from.X = int32(x)
			life += g.s.Amount(&from, do.N)
		}
	}
	return life
}

// whyNotAct refuses one part of a cost, or with no terms the first thing that an optional effect does.
func (g *Game) whyNotAct(from *state.Item, terms *offer, act *program.Act) (why *reason, n int) {
	s := &g.s
	if act.Chosen != nil {
		var least, power int
		g.spare, least, _ = g.appendPayments(g.spare[:0], from, terms, act)
		for _, ref := range g.spare {
			if o := s.Find(ref); o != nil {
				power += max(g.weightOf(o, act.Chosen), 0)
			}
		}
		if g.mostTogether(act.Chosen, g.spare) >= least && power >= s.Amount(from, act.Chosen.Power) {
			return nil, 0
		}
		return lacking(act), least
	}
	what, amount := subjectOfAct(act.Do)
	if _, all := what.(ir.All); all {
		return nil, 0
	}
	n = s.Amount(from, amount)
	g.spare = g.appendActing(g.spare[:0], from, what)
	if len(g.spare) == 0 {
		return lacking(act), n
	}
	if !slices.ContainsFunc(g.spare, func(ref play.Ref) bool { return g.canActOn(from, act, ref) }) {
		return lacking(act), n
	}
	return nil, 0
}

// weightOf is what an object adds to the total that a choice must reach.
func (g *Game) weightOf(o *state.Object, c *ir.Chosen) int {
	if c.ByManaValue {
		return g.s.ManaValue(o)
	}
	return int(o.Now.Power)
}

func lacking(act *program.Act) *reason {
	switch do := act.Do.(type) { //nolint:gochecksumtype // only these parts of a cost can be lacking
	case ir.LoseLife:
		return tooLittleLife
	case ir.RemoveCounters:
		if do.Kind == ir.Loyalty {
			return tooLittleLoyalty
		}
		return tooFewCounters
	default:
	}
	switch act.Role { //nolint:exhaustive // the rest have one wording
	case play.Discarded:
		return nothingToDiscard
	case play.Sacrificed:
		return nothingToSacrifice
	default:
		return nothingToSpend
	}
}

// canActOn reports whether a part of a cost can be done in full to one object or player (118.3).
func (g *Game) canActOn(from *state.Item, act *program.Act, ref play.Ref) bool {
	s, o := &g.s, g.s.Find(ref)
	switch do := act.Do.(type) { //nolint:gochecksumtype // only these parts of a cost can be lacking
	case ir.Move:
		return ref.IsAbility() || o != nil && (do.Cause == play.ByDestroying || do.Cause == play.ByCountering || g.canMove(from, &do, o))
	case ir.Tap:
		return o != nil && !o.Is(state.Tapped)
	case ir.Attach:
		return o != nil && o.AttachedTo != 0
	case ir.Untap:
		return o != nil && o.Is(state.Tapped)
	case ir.LoseLife:
		n := s.AmountFor(from, do.N, ref)
		return n == 0 || ref.IsPlayer() && g.lifeToPay(ref.Seat()) >= n // 119.4
	case ir.GainLife:
		return g.canGainLife(ref.Seat()) // 119.7
	case ir.Mill:
		return ref.IsPlayer() && len(s.Zones[ref.Seat()].Library) >= s.AmountFor(from, do.N, ref) // 701.17b
	case ir.RemoveCounters:
		n := s.AmountFor(from, do.N, ref)
		return n == int(ir.Many) || s.Counters(ref, do.Kind) >= n
	default:
		return true
	}
}

// canBegin reports whether an optional effect can do the first thing that it says.
func (g *Game) canBegin(from *state.Item, act *program.Act) bool {
	if draw, draws := act.Do.(ir.Draw); draws { // 121.2b, 121.3
		seat := g.s.PlayersOf(from, draw.Who).From(0)
		return seat == play.NoSeat || g.canDraw(seat, g.s.Amount(from, draw.N))
	}
	why, _ := g.whyNotAct(from, nil, act)
	return why == nil
}

// appendPayments appends what can be chosen for a part of a cost, and returns how many are.
func (g *Game) appendPayments(dst []play.Ref, from *state.Item, terms *offer, act *program.Act) (refs []play.Ref, least, most int) {
	start := len(dst)
	by := g.s.PlayersOf(from, cmp.Or(act.Chosen.By, ir.Selector(ir.You))).From(0)
	dst, least, most = g.appendChoices(dst, from, act.Chosen, by)
	kept := dst[:start]
	for _, ref := range dst[start:] {
		if g.canActOn(from, act, ref) && (terms == nil || ref != from.Source || !terms.spendsSource(act)) {
			kept = append(kept, ref)
		}
	}
	return kept, least, most
}

// spendsSource reports whether a play has another use for its own source than to be chosen for a part of its cost.
func (o *offer) spendsSource(chosen *program.Act) (spends bool) {
	if o.action == play.Cast || chosen.Role == play.Tapped && o.tap {
		return true
	}
	_, moves := chosen.Do.(ir.Move)
	return moves && o.movesSource()
}

func (o *offer) movesSource() bool {
	for act := range o.eachAct {
		if move, moves := act.Do.(ir.Move); moves && move.What == ir.Selector(ir.This) {
			return true
		}
	}
	return false
}

// payActs pays all of a cost but its mana. What moves does so together, and last.
func (g *Game) payActs(item *state.Item, terms *offer, picks []play.Pick, firstSlot int) {
	s := &g.s
	if terms.tap {
		g.tap(s.At(item.Source))
	}
	if terms.untap {
		g.propose(g.turning(ir.Untaps, item.Source, state.Silent|state.EndsBatch))
	}
	if len(terms.acts) == 0 {
		return
	}
	g.moving, g.paid = g.moving[:0], g.paid[:0]
	slot, bearer := firstSlot, item.Source
	for act := range terms.eachAct {
		g.spare = g.spare[:0]
		if act.Chosen != nil && act.Chosen.Random {
			var most int
			g.spare, _, most = g.appendPayments(g.spare, item, terms, act)
			state.Shuffle(&s.Random, g.spare)
			g.spare = g.spare[:min(most, len(g.spare))]
		} else if act.Chosen != nil {
			for _, pick := range picks {
				if pick.Slot == slot {
					g.spare = append(g.spare, pick.Ref)
				}
			}
			slot++
		}
		if program.ChoosesCounters(act.Do) && len(g.spare) > 0 {
			bearer = g.spare[0]
		}
		g.payAct(item, act, g.spare)
	}
	g.payMoves(item, picks)
	for act := range terms.eachAct {
		if program.ChoosesCounters(act.Do) { // which may take a question
			_, n := subjectOfAct(act.Do)
			scope := state.Scope{Source: bearer, Controller: item.Controller, X: int32(s.Amount(item, n))}
			g.proposeRun(&state.Item{Scope: scope, Ability: s.Catalog.RemoveAny.ID}, 0)
		}
	}
}

// payment is one object that a cost moves.
type payment struct {
	ref play.Ref
	act *program.Act
}

func (g *Game) payAct(item *state.Item, act *program.Act, chosen []play.Ref) {
	s := &g.s
	from := *item
	s.Detach(&from.Scope)
	for _, ref := range chosen {
		s.Bind(&from.Scope, program.Picked, ref, 1)
	}
	g.paid = append(g.paid, chosen...)
	move, moves := act.Do.(ir.Move)
	if !moves {
		if removal, removes := act.Do.(ir.RemoveCounters); removes {
			n := min(s.Amount(&from, removal.N), s.Counters(s.One(&from, removal.From), removal.Kind))
			g.removed += n
		}
		if !program.ChoosesCounters(act.Do) {
			g.act(&from, act.Do, 0, play.ByPaying)
			g.flush()
		}
		return
	}
	for _, ref := range g.appendActing(g.selected[:0], &from, move.What) {
		g.moving = append(g.moving, payment{ref, act})
		if act.Chosen == nil && ref != item.Source {
			g.paid = append(g.paid, ref)
		}
	}
}

// payMoves moves what a cost does, the unchosen first and the rest as they were picked, and has the item remember it.
func (g *Game) payMoves(item *state.Item, picks []play.Pick) {
	s := &g.s
	place := func(p payment) int {
		return slices.IndexFunc(picks, func(pick play.Pick) bool {
			return p.act.Chosen != nil && pick.Ref == p.ref && g.menu.slots[pick.Slot].act == p.act
		})
	}
	slices.SortStableFunc(g.moving, func(a, b payment) int { return place(a) - place(b) })
	for _, ref := range g.paid {
		s.Bind(&item.Scope, ir.Paid, ref, 1)
	}
	if g.removed > 0 {
		s.Bind(&item.Scope, ir.Paid, 0, g.removed)
		g.removed = 0
	}
	for _, p := range g.moving {
		if move, _ := p.act.Do.(ir.Move); s.Find(p.ref) != nil {
			next := s.At(p.ref).After(move.To)
			if p.act.Chosen == nil || p.ref != item.Source { // "this" is lost if it only happened to be chosen
				s.Bind(&item.Scope, program.Followed, next, 0)
			}
			if move.To == card.Exiled {
				g.link(item.Source, next)
			}
			g.proposeMoveOf(item, nil, &move, p.ref)
		}
	}
	g.flush()
}
