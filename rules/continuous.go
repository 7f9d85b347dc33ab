package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// change starts a continuous effect on each object or player that an instruction names (611.2).
func (g *Game) change(in *program.Instruction, do *ir.Change) {
	s, change := &g.s, in.Change
	from := &s.Frame().Item
	effect := state.Effect{Scope: from.Scope, Change: change.ID, Until: do.For.Until, Timestamp: s.Tick()}
	if in.Ability != nil {
		effect.Ability = in.Ability.ID
	}
	if effect.Until.Waits() {
		effect.Dormant, effect.Combats = true, s.AddedPhases.Combats
	}
	if in.Ability != nil || change.Remembers {
		s.Detach(&effect.Scope)
	} else {
		effect.First, effect.Count, effect.X = 0, 0, 0
	}
	if change.Controls {
		effect.To = g.players(change.Controller).From(0)
		if effect.To == play.NoSeat {
			return
		}
		s.Contested = true
	}
	earlier := len(s.Effects)
	for _, ref := range g.acting(do.What) {
		from.Affected = ref
		if ref.IsAbility() || !s.Lasts(from, do.For.While) { // 611.2b
			continue
		}
		effect.On, effect.Fixed = ref, s.Fix(from, change, change.Layers)
		effect.Entering = g.isEntering(ref)
		if change.Gains != 0 {
			effect.Fixed.Barred = s.Barred(ref)
		}
		if change.Except != nil {
			effect.Fixed.Amend, effect.Fixed.AmendSize = change.Except.ID, s.Fix(from, change.Except, program.BaseLayer).Base
		}
		if change.CopyOf == nil || g.fixCopy(&effect.Fixed, from, s.One(from, change.CopyOf)) {
			s.Effects = append(s.Effects, effect)
			g.result(in.Into, ref, 1)
		}
	}
	from.Affected = 0
	s.NoteEffects(change, s.Effects[earlier:])
	g.reviewControl()
}

// fixCopy notes an object's copiable values, and reports whether there is an object.
func (g *Game) fixCopy(fixed *state.Fixed, from *state.Item, ref play.Ref) bool {
	original := g.s.Read(from, ref)
	if original == nil {
		return false
	}
	if original.Ref != ref && original.Ref != g.s.Follow(from, ref) { // a card that has moved on, and was as printed
		fixed.CopyOf = g.s.Own(original).Whole
		return true
	}
	fixed.CopyOf = g.s.AsCopied(original)
	if becoming := g.s.LatestCopyEffect(original.Ref); becoming != nil {
		fixed.Except, fixed.ExceptSize = becoming.Fixed.Amend, becoming.Fixed.AmendSize
		if fixed.Except == 0 {
			fixed.Except, fixed.ExceptSize = becoming.Fixed.Except, becoming.Fixed.ExceptSize
		}
		return true
	}
	for _, m := range g.s.Marks {
		if m.On == original.Ref && m.Kind == state.ExceptionMark {
			fixed.Except, fixed.ExceptSize = program.ChangeID(m.Key), [2]int32{m.A, m.B}
		}
	}
	return true
}

// establish sets up an ability that belongs to no object. A shield is one for each thing that it protects.
func (g *Game) establish(in *program.Instruction, do *ir.Establish) {
	s := &g.s
	from := &s.Frame().Item
	if !s.Lasts(from, do.For.While) {
		return
	}
	effect := state.Effect{
		Scope: s.Capture(from), Ability: in.Ability.ID, Until: do.For.Until, Timestamp: s.Tick(), Once: do.Once,
		Limited: do.Absorbs != nil, Absorbs: int32(s.Amount(from, do.Absorbs)),
	}
	if do.Whose != nil {
		effect.On = s.One(from, do.Whose)
	}
	s.Touch()
	if in.Ability.Shields == nil {
		s.Effects = append(s.Effects, effect)
		return
	}
	later := state.Item{Scope: effect.Scope}
	g.selected = g.appendActing(g.selected[:0], &later, in.Ability.Shields)
	for _, ref := range g.selected {
		effect.On, effect.Absorbs = ref, int32(s.AmountFor(from, do.Absorbs, ref))
		s.Effects = append(s.Effects, effect)
		g.tell(play.Event{Kind: play.Shielded, Seat: from.Controller, Object: from.Source, Other: ref, Amount: int(effect.Absorbs)})
	}
}

// endEffects ends the effects that are over, and undoes any change of control that they made.
func (g *Game) endEffects(over func(*state.Effect) bool) {
	s := &g.s
	kept := 0
	for i := range s.Effects {
		if !over(&s.Effects[i]) {
			if kept != i {
				s.Effects[kept] = s.Effects[i]
			}
			kept++
		}
	}
	if kept < len(s.Effects) {
		s.Effects = s.Effects[:kept]
		s.Touch()
		g.reviewControl()
	}
}

// wakeEffects starts the effects that were waiting for the turn or the combat phase that has begun.
func (g *Game) wakeEffects() {
	s := &g.s
	for i := range s.Effects {
		e := &s.Effects[i]
		if !e.Dormant {
			continue
		}
		theirs, combat := s.IsActive(s.ControllerOf(e.On)), s.Step == play.BeginCombat
		switch {
		case e.Until == ir.DuringNextTurn && theirs && !combat:
			e.Until = ir.EndOfTurn
		case e.Until == ir.DuringNextCombat && theirs && combat,
			e.Until == ir.DuringAddedCombat && combat && s.AddedPhases.Combats < e.Combats: // the latest comes first (500.8)
			e.Until = ir.EndOfCombat
		default:
			continue
		}
		e.Dormant = false
		s.Touch()
	}
}

// isMoot reports whether an effect is on an object that is gone for good, or belongs to a player who is.
func (g *Game) isMoot(e *state.Effect) bool {
	s := &g.s
	if e.On.ID() >= play.FirstID {
		o := s.At(e.On)
		return o.Ref != e.On || o.Zone == card.Gone
	}
	if e.Dormant {
		return !s.Alive.Has(e.On.Seat())
	}
	return e.Change == 0 && e.Until == ir.Forever && !s.Alive.Has(e.Controller)
}

// lend has permanents gain abilities that other objects have now (608.2h).
func (g *Game) lend(do *ir.Lend) {
	s := &g.s
	from := &s.Frame().Item
	var lent []*program.Change
	add := func(a *program.Ability) {
		if loan := s.Catalog.Loans[a.ID]; a.Keyword == do.Keyword && !slices.Contains(lent, loan) {
			lent = append(lent, loan)
		}
	}
	for _, ref := range g.acting(do.From) {
		if o := s.At(ref); o.HasText() {
			for _, a := range s.Def(o).Statics {
				add(a)
			}
		}
		for _, grant := range s.Grants {
			if grant.On == ref {
				add(s.Catalog.Abilities[grant.Ability])
			}
		}
	}
	effect := state.Effect{Until: ir.EndOfTurn, Timestamp: s.Tick()}
	effect.Source, effect.Controller = from.Source, from.Controller
	for _, ref := range g.acting(do.To) {
		for _, loan := range lent {
			effect.On, effect.Change = ref, loan.ID
			s.Effects = append(s.Effects, effect)
		}
	}
	s.Touch()
}

// reviewEffects ends what lasts for as long as something holds, and brings back what was exiled until something
// happened (610.3, 611.2b).
func (g *Game) reviewEffects() {
	s := &g.s
	if s.Conditional {
		s.Settle()
		g.endEffects(func(e *state.Effect) bool {
			a, from := s.Catalog.Abilities[e.Ability], state.Item{Scope: e.Scope, Affected: e.On}
			return a != nil && !s.Lasts(&from, a.While)
		})
	}
	if !s.Banished {
		return
	}
	s.Settle()
	s.Banished = false
	for seat := range s.Alive.All {
		for _, ref := range s.Zones[seat].Exile {
			if o := s.At(ref); o.Return != 0 && s.IsDueBack(o) {
				o.ExiledBy, o.ExiledFor, o.Return = 0, 0, 0
				g.proposeMove(ref, card.Zone(s.Tallied(ref, state.HomeMark, 0)), play.ByEffect)
			} else if o.Return != 0 {
				s.Banished = true
			}
		}
	}
}
