package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// whyNotTarget refuses what an item cannot target with a selector (115).
func (g *Game) whyNotTarget(from *state.Item, sel *program.Selector, ref play.Ref) *reason {
	admits := sel.Def.Admits
	if ref.IsPlayer() {
		if admits == card.Objects || !g.s.Alive.Has(ref.Seat()) || admits == card.Opponents && ref.Seat() == from.Controller {
			return wrongTarget
		}
		return nil
	}
	switch o := g.s.Find(ref); {
	case o == nil || admits >= card.Players || ref == from.Ref || o.Zone != sel.Filter.Zone || !g.s.Admits(from, &sel.Filter, o):
		return wrongTarget
	case o.Zone != card.Battlefield:
		return nil
	case o.Has(card.Hexproof) && o.Controller != from.Controller:
		return hexproof
	case o.Has(card.Shroud):
		return shroud
	case g.s.Protects(o, from.Source):
		return protectedTarget
	default:
		return nil
	}
}

// eachTarget visits the legal targets for a selector until visit returns false.
func (g *Game) eachTarget(from *state.Item, sel *program.Selector, visit func(play.Ref) bool) {
	s := &g.s
	offer := func(ref play.Ref) bool { return g.whyNotTarget(from, sel, ref) != nil || visit(ref) }
	offerAll := func(refs []play.Ref) bool {
		for _, ref := range refs {
			if sel.Filter.MayAdmit(s.At(ref).Now.Types) && !offer(ref) {
				return false
			}
		}
		return true
	}
	if sel.Def.Admits != card.Objects || sel.Filter.Zone == card.Graveyard {
		for seat := range s.Alive.All {
			if !offer(seat.Ref()) || sel.Filter.Zone == card.Graveyard && !offerAll(s.Zones[seat].Graveyard) {
				return
			}
		}
	}
	switch {
	case sel.Def.Admits >= card.Players:
	case sel.Filter.Zone == card.Battlefield:
		offerAll(s.Battlefield)
	case sel.Filter.Zone == card.Stack:
		for i := range s.Stack {
			if !offer(s.Stack[i].Ref) {
				return
			}
		}
	}
}

// targetsWanted is how many targets an item takes in one slot.
func targetsWanted(from *state.Item, sel *program.Selector) (least, most int) {
	if from.Kicked && sel.Def.AnyNumberIfKicked {
		return 0, unlimited
	}
	return sel.Def.Min, sel.Def.Max
}

// hasTargets reports whether each of an ability's slots has as many targets as it needs.
func (g *Game) hasTargets(from *state.Item, a *program.Ability) bool {
	for i := range a.Targets {
		sel := &a.Targets[i]
		var controllers play.Seats
		needed, _ := targetsWanted(from, sel)
		if needed == 0 {
			continue
		}
		g.eachTarget(from, sel, func(ref play.Ref) bool {
			if seat := g.s.ControllerOf(ref); sel.Def.Apart != card.ByController || !controllers.Has(seat) {
				needed, controllers = needed-1, controllers|seat.Set()
			}
			return needed > 0
		})
		if needed > 0 {
			return false
		}
	}
	return true
}

// clash refuses two different picks that a card says must differ more than they do.
func (g *Game) clash(a *program.Ability, x, y play.Pick) *reason {
	if max(x.Slot, y.Slot) >= len(a.Targets) {
		return nil
	}
	switch apart := a.Targets[max(x.Slot, y.Slot)].Def.Apart; {
	case apart == card.FromOtherTargets && x.Ref == y.Ref:
		return otherTargets
	case x.Slot != y.Slot || g.s.ControllerOf(x.Ref) != g.s.ControllerOf(y.Ref):
		return nil
	case apart == card.ByController:
		return sameController
	case apart == card.OneForEachPlayer:
		return oneForEachPlayer
	default:
		return nil
	}
}

// recheckTargets marks the targets that have become illegal, and reports
// whether the item may still resolve (608.2b).
func (g *Game) recheckTargets(item *state.Item) bool {
	a, targets := g.s.Ability(item), g.s.TargetsOf(item)
	anyLegal := len(targets) == 0
	for i := range targets {
		t := &targets[i]
		t.Illegal = g.whyNotTarget(item, &a.Targets[t.Slot], t.Ref) != nil
		for j, other := range targets {
			if j != i && g.clash(a, pickOf(*t), pickOf(other)) == sameController {
				t.Illegal = true
			}
		}
		anyLegal = anyLegal || !t.Illegal
	}
	return anyLegal
}

func pickOf(t state.Target) play.Pick { return play.Pick{Slot: int(t.Slot), Ref: t.Ref} }
