package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// canAttach reports whether an Aura or Equipment could be attached to a host (301.5, 303.4).
func (g *Game) canAttach(o *state.Object, to play.Ref) bool {
	host, def := g.s.Permanent(to), g.s.Def(o)
	switch {
	case to.IsPlayer():
		return def.IsAura && def.Enchants().Def.Admits == card.Players && g.s.Alive.Has(to.Seat())
	case host == nil || host == o || g.s.Protects(host, o.Ref): // 702.16c, 702.16d
		return false
	case def.IsAura:
		from, enchants := state.Item{Source: o.Ref, Controller: o.Controller}, def.Enchants()
		return enchants.Def.Admits == card.Objects && g.s.Admits(&from, &enchants.Filter, host)
	default:
		return def.IsEquipment && host.IsCreature()
	}
}

func (g *Game) attach(ref, to play.Ref) {
	if o := g.s.Permanent(ref); o != nil && o.AttachedTo != to && g.canAttach(o, to) { // 701.3b
		o.AttachedTo, o.Timestamp = to, g.s.Tick()
		g.s.Touch()
		g.tell(play.Event{Kind: play.Attached, Seat: o.Controller, Object: ref, Other: to})
		g.reviewControl()
	}
}
