package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// whyNotTarget refuses what an item cannot target in one slot (115).
func (g *Game) whyNotTarget(from *state.Item, spec *program.Target, ref play.Ref) *reason {
	s := &g.s
	from.Base = spec.Base
	var o *state.Object
	switch {
	case ref.IsPlayer():
		if spec.Players == nil || !s.Alive.Has(ref.Seat()) || !s.Test(from, spec.Players, ref, nil) {
			return wrongTarget
		}
		if len(s.Imposed) == 0 {
			return nil
		}
	case ref == from.Ref || spec.Objects == nil || ref == from.Source && g.isBeingCast(from):
		return wrongTarget
	case ref.IsAbility():
		return g.whyNotTargetAbility(from, spec, ref)
	default:
		if o = s.Find(ref); o == nil || o.Zone != spec.Zone && !alsoReaches(spec, o.Zone) || !s.Test(from, spec.Objects, ref, o) ||
			o.Zone == card.Stack && spec.Stacked != 0 && spec.Stacked&ir.Spells == 0 || o.Zone == card.Exiled && o.Is(state.FaceDown) {
			return wrongTarget
		}
		if o.Zone != card.Battlefield || o.Now.Rules == 0 && !o.Has(card.Hexproof|card.Shroud|card.Protections) {
			return nil
		}
	}
	return g.whyShielded(from, ref, o)
}

func alsoReaches(spec *program.Target, zone card.Zone) bool {
	return spec.OrSpell && zone == card.Stack || spec.OrBuried && zone == card.Graveyard
}

func (g *Game) whyNotTargetAbility(from *state.Item, spec *program.Target, ref play.Ref) *reason {
	s := &g.s
	item, sort := s.Stacked(ref), ir.ActivatedAbilities
	if item != nil && s.Ability(item).Sort == program.IsTriggered {
		sort = ir.TriggeredAbilities
	}
	if item == nil || spec.Zone != card.Stack || spec.Stacked&sort == 0 || !s.Admits(from, spec.Objects, ref) {
		return wrongTarget
	}
	return nil
}

// whyShielded refuses a permanent, or with no object a player, that an ability of its own keeps from being targeted.
func (g *Game) whyShielded(from *state.Item, ref play.Ref, o *state.Object) *reason {
	s := &g.s
	source := s.LastKnown(from.Source)
	if g.casting != nil && g.casting.Ref == from.Source {
		source = g.casting
	}
	hostile := !s.Side(from.Controller).Has(s.ControllerOf(ref))
	switch {
	case hostile && (o != nil && o.Has(card.Hexproof) || s.Imposes(ref, ir.Hexproof, source.Ref, source) != nil):
		return hexproof
	case o != nil && o.Has(card.Shroud) || s.Imposes(ref, ir.Shrouded, 0, nil) != nil:
		return shroud
	case s.Protects(ref, o, source):
		return protectedTarget
	case source == g.casting && g.tollFor(source, ref) > max(g.lifeToPay(from.Controller), 0):
		return dearInLife
	default:
		return nil
	}
}

// isBeingCast reports whether an item is a spell whose card has yet to be put on the stack, as by the rules it is (601.2a).
func (g *Game) isBeingCast(item *state.Item) bool {
	a := g.s.Ability(item)
	return a == nil || a.Sort != program.IsActivated && a.Sort != program.IsTriggered && item.Ref == 0
}

// eachTarget visits the legal targets for a slot until visit returns false.
func (g *Game) eachTarget(from *state.Item, spec *program.Target, visit func(play.Ref) bool) {
	s := &g.s
	offer := func(ref play.Ref) bool { return g.whyNotTarget(from, spec, ref) != nil || visit(ref) }
	offerAll := func(refs []play.Ref) bool {
		from.Base = spec.Base
		sieve := s.SieveFor(from, spec.Objects)
		for _, ref := range refs {
			if !sieve.Stops(s.At(ref)) && !offer(ref) {
				return false
			}
		}
		return true
	}
	piles := spec.Objects != nil && (spec.Zone == card.Graveyard || spec.Zone == card.Exiled)
	if spec.Players != nil || piles {
		for seat := range s.Alive.All {
			if !offer(seat.Ref()) || piles && !offerAll(*s.List(seat, spec.Zone)) {
				return
			}
		}
	}
	if spec.OrBuried {
		for seat := range s.Alive.All {
			if !offerAll(s.Zones[seat].Graveyard) {
				return
			}
		}
	}
	switch {
	case spec.Objects == nil:
	case spec.Zone == card.Battlefield && (!offerAll(s.Battlefield) || !spec.OrSpell):
	case spec.Zone == card.Stack || spec.OrSpell:
		for i := range s.Stack {
			if !offer(s.Stack[i].Ref) {
				return
			}
		}
	}
}

// targetsWanted is how many targets an item takes in one slot. Each needs a share of what is divided (601.2d).
func (g *Game) targetsWanted(from *state.Item, spec *program.Target) (least, most int) {
	least, most = g.s.Limit(from, spec.Min), g.s.Limit(from, spec.Max)
	if spec.Divided != nil {
		most = min(most, g.s.Amount(from, spec.Divided))
	}
	return min(least, most), most
}

// hasTargets reports whether each of an ability's slots has as many targets as it needs.
func (g *Game) hasTargets(from *state.Item, a *program.Ability) bool {
	if spec := a.Targets; len(spec) == 1 && spec[0].Min == nil && spec[0].Max == nil && spec[0].Divided == nil { // as most are
		found := false
		g.eachTarget(from, &spec[0], func(play.Ref) bool {
			found = true
			return false
		})
		return found
	}
	entangled := false
	for i := range a.Targets {
		spec := &a.Targets[i]
		needed, _ := g.targetsWanted(from, spec)
		if needed == 0 {
			continue
		}
		entangled = entangled || spec.Apart == card.FromOtherTargets && i > 0 || spec.SideOf > 0
		var sides [play.MaxSeats]int
		g.eachTarget(from, spec, func(ref play.Ref) bool {
			side := &sides[max(g.s.ControllerOf(ref), 0)]
			*side++
			if spec.SameSide && *side >= needed {
				needed = 0
			} else if !spec.SameSide && (spec.Apart < card.ByController || *side == 1) {
				needed--
			}
			return needed > 0
		})
		if needed > 0 {
			return false
		}
	}
	g.matched = g.matched[:0]
	return !entangled || g.matchTargets(from, a, 0)
}

// matchTargets adds to matched the fewest targets for the slots from one on, and reports whether they can all differ
// as they must.
func (g *Game) matchTargets(from *state.Item, a *program.Ability, slot int) (found bool) {
	if slot == len(a.Targets) {
		return true
	}
	so := play.Answer{Picks: g.matched}
	if needed, _ := g.targetsWanted(from, &a.Targets[slot]); so.Picked(slot) >= needed {
		return g.matchTargets(from, a, slot+1)
	}
	tries := 0
	g.eachTarget(from, &a.Targets[slot], func(ref play.Ref) bool {
		pick := play.Pick{Slot: slot, Ref: ref}
		if slices.ContainsFunc(g.matched, func(other play.Pick) bool { return other == pick || g.clash(a, pick, other) != nil }) {
			return true
		}
		g.matched = append(g.matched, pick)
		if found = g.matchTargets(from, a, slot); !found {
			g.matched = g.matched[:len(g.matched)-1]
		}
		tries++
		// Each later slot can rule out only one, unless it must be on the side that a slot's first pick settles.
		settlesSide := so.Picked(slot) == 0 && slices.ContainsFunc(a.Targets, isSided)
		return !found && (tries < len(a.Targets)-slot || settlesSide)
	})
	return found
}

// clash refuses two different picks that a card says must differ more than they do, or less.
func (g *Game) clash(a *program.Ability, x, y play.Pick) *reason {
	if max(x.Slot, y.Slot) >= len(a.Targets) {
		return nil
	}
	spec := &a.Targets[max(x.Slot, y.Slot)]
	switch together := g.s.ControllerOf(x.Ref) == g.s.ControllerOf(y.Ref); {
	case spec.Apart == card.FromOtherTargets && x.Ref == y.Ref && min(x.Slot, y.Slot) >= int(spec.Base):
		return otherTargets
	case spec.SideOf > 0 && min(x.Slot, y.Slot) == int(spec.Base)+spec.SideOf-1 && !together:
		return oneSide
	case x.Slot != y.Slot:
		return nil
	case spec.SameSide && !together:
		return oneSide
	case spec.Unlike != ir.Is && g.s.Stands(spec.Unlike, x.Ref, y.Ref):
		return tooAlike
	case spec.Apart == card.ByController && together:
		return sameController
	case spec.Apart == card.OneForEachPlayer && together:
		return oneForEachPlayer
	default:
		return nil
	}
}

// recheckTargets marks the targets that have become illegal, and reports whether the item may still resolve (608.2b).
func (g *Game) recheckTargets(item *state.Item) bool {
	a, targets := g.s.Ability(item), g.s.TargetsOf(item)
	anyLegal := len(targets) == 0
	for i := range targets {
		t := &targets[i]
		spec := &a.Targets[t.Slot()]
		t.Illegal = g.whyNotTarget(item, spec, t.Ref) != nil ||
			spec.Apart == card.OneForEachPlayer && g.s.ControllerOf(t.Ref) != play.Seat(t.N)
		for j := range targets {
			if j == i {
				continue
			}
			why := g.clash(a, pickOf(t), pickOf(&targets[j]))
			t.Illegal = t.Illegal || why == sameController && spec.Apart != card.OneForEachPlayer || why == oneSide && t.Slot() > targets[j].Slot()
		}
		anyLegal = anyLegal || !t.Illegal
	}
	return anyLegal
}

func pickOf(t *state.Binding) play.Pick { return play.Pick{Slot: t.Slot(), Ref: t.Ref} }

func isSided(t program.Target) bool { return t.SideOf > 0 }

// randomTarget is a trigger's one target, as chance has it.
func (g *Game) randomTarget(item *state.Item, spec *program.Target) *play.Answer {
	var options []play.Ref
	g.eachTarget(item, spec, func(ref play.Ref) bool {
		options = append(options, ref)
		return true
	})
	return &play.Answer{Picks: []play.Pick{{Ref: options[g.s.Random.Below(len(options))]}}}
}
