package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (g *Game) damageOf(source, to play.Ref, n int) state.Event {
	return state.Event{Kind: ir.Damages, Object: source, Other: to, Player: g.s.ControllerOf(to), Amount: int32(min(n, maxNumber))}
}

// deal proposes the damage of one instruction.
func (g *Game) deal(in *program.Instruction, do *ir.Damage) {
	s := &g.s
	from := &s.Frame().Item
	spills := do.Spills != nil && s.Holds(from, do.Spills)
	pierces, first := do.Pierces != nil && s.Holds(from, do.Pierces), len(s.Events)
	g.others = s.Select(g.others[:0], from, do.Source)
	for _, named := range g.others {
		source := s.Read(from, named)
		if source == nil {
			continue
		}
		for _, to := range g.acting(do.To) {
			n := int(max(s.Size(source)[0], 0))
			if do.N != nil {
				n = s.AmountFor(from, do.N, to)
			}
			ref := named
			if source.Zone == card.Battlefield {
				ref = source.Ref
			}
			if victim := s.Permanent(to); spills && victim != nil {
				excess := max(n-lethalDamage(source, victim), 0)
				g.proposeDamage(g.damageOf(ref, victim.Controller.Ref(), excess), in.Into)
				n -= excess
			}
			g.proposeDamage(g.damageOf(ref, to, n), in.Into)
		}
	}
	for i := first; pierces && i < len(s.Events); i++ {
		s.Events[i].Flags |= state.Piercing
	}
}

func (g *Game) proposeDamage(e state.Event, into ir.Var) {
	e.Into = into
	if e.Amount > 0 { // 120.8
		g.propose(e)
	}
}

// fight has two creatures deal damage to each other, if both are still creatures on the battlefield (701.14b).
func (g *Game) fight(in *program.Instruction, do *ir.Fight) {
	s := &g.s
	from := &s.Frame().Item
	a, b := s.Permanent(s.Follow(from, s.One(from, do.A))), s.Permanent(s.Follow(from, s.One(from, do.B)))
	if a != nil && b != nil && a.IsCreature() && b.IsCreature() {
		g.proposeDamage(g.damageOf(a.Ref, b.Ref, int(a.Now.Power)), in.Into)
		g.proposeDamage(g.damageOf(b.Ref, a.Ref, int(b.Now.Power)), in.Into)
		g.announceFight(a.Ref, b.Ref)
	}
}

func (g *Game) canBeDamaged(ref play.Ref) bool {
	o := g.s.Permanent(ref)
	return o != nil && (o.IsCreature() || o.IsPlaneswalker()) || g.s.Alive.Has(ref.Seat()) // 120.1a
}

// reaches reports whether damage can still be dealt. A player who has conceded since it was assigned may have taken
// either end of it out of the game, or out of combat.
func (g *Game) reaches(e *state.Event) bool {
	if !g.canBeDamaged(e.Other) {
		return false
	}
	source, victim := g.s.LastKnown(e.Object), g.s.Permanent(e.Other)
	inReach := victim == nil || !victim.IsCreature() || inCombat(victim) || source.Attacking == e.Other || e.Is(state.Deflected)
	return !e.Is(state.Combat) || g.s.Alive.Has(source.Owner) && inCombat(source) && inReach
}

// commitDamage deals a batch's damage at once (120.4). Each recipient is dealt damage once and each source with
// lifelink gains life once, however many hits that takes.
func (g *Game) commitDamage(batch []state.Event) {
	s := &g.s
	s.Settle()
	g.tally.Reset()
	g.withering = g.withering[:0]
	g.sheltered = g.sheltered[:0]
	linked, combat := 0, state.EventFlags(0)
	for i := range batch {
		e := &batch[i]
		if e.Kind != ir.Damages || e.Is(state.OnlyTriggers) {
			continue
		}
		source := s.LastKnown(e.Object)
		if !e.Is(state.Cancelled) {
			if dealt := g.dealHit(e, source); source.Has(card.Lifelink) {
				linked += dealt
			}
		}
		combat |= e.Flags & state.Combat
		if linked > 0 && (i+1 == len(batch) || batch[i+1].Object != e.Object) {
			g.happen(lifeChange(source.Controller, linked, play.ByDamage))
			linked = 0
		}
	}
	s.Checked = false
	if s.Replaced.Has(ir.Damages) {
		g.endEffects(func(e *state.Effect) bool { return e.Spent })
		s.Settle()
	}
	for _, ref := range g.sheltered {
		g.happen(removalOf(ref, ir.Shield, 1, play.ByDamage))
	}
	for _, ref := range g.tally.Refs {
		total := g.tally.Of(ref)
		g.wound(ref, total)
		g.raise(&state.Event{Kind: ir.IsDamaged, Object: ref, Player: s.ControllerOf(ref), Amount: int32(total), Flags: combat})
	}
}

// dealHit adds to the tally what is not prevented of one hit, and returns how much that is.
func (g *Game) dealHit(e *state.Event, source *state.Object) int {
	s := &g.s
	victim := s.Permanent(e.Other)
	if victim != nil && e.Amount > 0 && len(s.Marks) > 0 && s.Counters(e.Other, ir.Shield) > 0 { // 122.1c
		if !slices.Contains(g.sheltered, e.Other) {
			g.sheltered = append(g.sheltered, e.Other)
		}
		if !g.cannotPrevent(e) {
			g.prevent(e, 0, int(e.Amount))
		}
	}
	g.tellOfPrevention(e)
	n := int(e.Amount)
	if n <= 0 {
		return 0
	}
	g.tell(play.Event{Kind: play.Damaged, Seat: source.Controller, Object: e.Object, Other: e.Other, Amount: n})
	g.tally.Add(e.Other, n)
	g.result(e.Into, e.Other, n)
	if source.HasAny(ir.Infect) || victim != nil && (source.HasAny(ir.Wither) || s.AnyPlayer(ir.AllWither)) {
		g.withering = append(g.withering, state.Hit{Source: e.Object, To: e.Other, Amount: n})
	}
	if victim != nil && source.Has(card.Deathtouch) {
		victim.Flags |= state.Deathtouched
	}
	if victim == nil && e.Is(state.Combat) {
		g.countCommanderDamage(source.Ref, e.Other.Seat(), n)
	}
	if victim == nil && e.Is(state.Combat) && source.Obeys(ir.Toxic) { // 120.3g
		g.happen(countersFor(source.Controller, e.Other, ir.Poison, s.SumImposed(source.Ref, ir.Toxic), play.ByDamage))
	}
	g.raise(e)
	return n
}

// wound gives damage its results, of which a part may be counters (120.3).
func (g *Game) wound(ref play.Ref, damage int) {
	s := &g.s
	var withering int
	var by [play.MaxSeats]int
	for _, hit := range g.withering {
		if hit.To == ref {
			withering += hit.Amount
			by[s.LastKnown(hit.Source).Controller] += hit.Amount
		}
	}
	if seat := ref.Seat(); seat != play.NoSeat {
		s.Players[seat].DamageTaken += damage
		g.happen(lifeChange(seat, withering-damage, play.ByDamage))
		if withering > 0 {
			g.wither(ref, ir.Poison, &by)
		}
		return
	}
	o := s.At(ref)
	if o.IsPlaneswalker() {
		g.happen(removalOf(ref, ir.Loyalty, damage, play.ByDamage))
	}
	if o.IsCreature() {
		o.Damage += int32(damage - withering)
		if withering > 0 {
			g.wither(ref, ir.MinusOne, &by)
		}
	}
}

// wither has the controller of each source put the counters for its damage (120.3b, 120.3d).
func (g *Game) wither(ref play.Ref, kind ir.Counter, by *[play.MaxSeats]int) {
	for seat, n := range by {
		if n > 0 {
			g.happen(countersFor(play.Seat(seat), ref, kind, n, play.ByDamage))
		}
	}
}

// lethalDamage is how much of a source's damage would be lethal to a creature, whatever might prevent it
// (120.4a, 702.2c).
func lethalDamage(source, victim *state.Object) int {
	lethal := int(max(victim.Now.Toughness-victim.Damage, 0))
	if source.Has(card.Deathtouch) {
		return min(lethal, 1)
	}
	return lethal
}

// lifeChange is the event of gaining life, or for a negative amount of losing it.
func lifeChange(seat play.Seat, by int, cause play.Cause) state.Event {
	e := state.Event{Kind: ir.GainsLife, Player: seat, Amount: int32(min(max(by, -by), maxNumber)), Cause: cause}
	if by < 0 {
		e.Kind = ir.LosesLife
	}
	return e
}

func (g *Game) adjustLife(e *state.Event) bool {
	s, by := &g.s, int(e.Amount)
	if by == 0 {
		return false
	}
	g.result(e.Into, e.Player.Ref(), by)
	if e.Kind == ir.LosesLife {
		by, s.Checked = -by, false
	}
	s.Players[e.Player].Life += by
	s.TouchIf(program.SensesLife)
	g.tell(play.Event{Kind: play.LifeChanged, Seat: e.Player, Amount: by, Cause: e.Cause})
	return true
}

func (g *Game) canGainLife(seat play.Seat) bool {
	return !g.s.Binds(seat, ir.CannotGainLife) && !g.s.Binds(seat, ir.LifeLocked)
}

// lifeToPay is the most life that a player can pay (119.4, 119.8).
func (g *Game) lifeToPay(seat play.Seat) int {
	if g.s.Binds(seat, ir.LifeLocked) {
		return 0
	}
	life := g.s.Players[seat].Life
	for _, e := range g.s.Pending() { // what several offers that are taken at once have promised
		if e.Kind == ir.LosesLife && e.Player == seat && !e.Is(state.OnlyTriggers) {
			life -= int(e.Amount)
		}
	}
	return life
}
