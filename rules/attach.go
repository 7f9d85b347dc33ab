package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// canAttach reports whether an Aura or Equipment could be attached to a host (301.5, 303.4).
func (g *Game) canAttach(o *state.Object, to play.Ref) bool {
	s := &g.s
	host := s.Permanent(to)
	if host == nil && !s.Alive.Has(to.Seat()) {
		return g.canEnchantCard(o, to)
	}
	if to == o.Ref || s.Protects(to, host, o) { // 702.16c, 702.16d
		return false
	}
	if !o.IsAura() && !o.Is(state.Bestowed) {
		return host != nil && o.IsEquipment() && host.IsCreature() && (!o.IsCreature() || g.reconfigures(o)) // 301.5c
	}
	enchant := g.enchantOf(o)
	if enchant == nil || enchant.Targets[0].Zone == card.Graveyard {
		return false
	}
	from, fits := state.Item{Scope: state.Scope{Source: o.Ref, Controller: o.Controller}}, enchant.Targets[0].Objects
	if host == nil {
		fits = enchant.Targets[0].Players
	}
	return fits != nil && s.Test(&from, fits, to, host)
}

// enchantOf is the ability that says what an Aura can enchant, or nil.
func (g *Game) enchantOf(o *state.Object) *program.Ability {
	s, enchant := &g.s, g.s.Def(o).Enchant
	if o.Is(state.Bestowed) {
		return s.Catalog.EnchantCreature
	}
	for i := 0; o.Now.Status&program.Granted != 0 && i < len(s.Grants); i++ {
		if a := s.Catalog.Abilities[s.Grants[i].Ability]; s.Grants[i].On == o.Ref && a.Sort == program.IsEnchant {
			enchant = a
		}
	}
	return enchant
}

// canEnchantCard reports whether an Aura could be attached to something in a graveyard.
func (g *Game) canEnchantCard(o *state.Object, to play.Ref) bool {
	host, enchant := g.s.Find(to), g.enchantOf(o)
	if host == nil || enchant == nil || !o.IsAura() || host.Zone != card.Graveyard || enchant.Targets[0].Zone != card.Graveyard {
		return false
	}
	from := state.Item{Scope: state.Scope{Source: o.Ref, Controller: o.Controller}}
	return g.s.Test(&from, enchant.Targets[0].Objects, to, host)
}

var reconfigure = ir.TagNamed("reconfigure")

func (g *Game) reconfigures(o *state.Object) bool {
	return slices.ContainsFunc(g.s.Def(o).Activated, func(a *program.Ability) bool { return a.Keyword == reconfigure })
}

// attach reports whether it did anything (701.3b).
func (g *Game) attach(ref, to play.Ref) bool {
	o := g.s.Permanent(ref)
	if o == nil || o.AttachedTo == to || !g.canAttach(o, to) {
		return false
	}
	o.AttachedTo, o.Timestamp = to, g.s.Tick()
	g.s.Touch()
	g.tell(play.Event{Kind: play.Attached, Seat: o.Controller, Object: ref, Other: to})
	g.reviewControl()
	g.announceAttachment(o)
	return true
}

func (g *Game) announceAttachment(o *state.Object) {
	if o.AttachedTo != 0 && g.isNoticed(ir.Attaches) {
		g.raise(&state.Event{Kind: ir.Attaches, Object: o.Ref, Other: o.AttachedTo, Player: o.Controller, Amount: 1})
		g.runAtOnceFor(ir.Attaches, o.Ref)
	}
}

func (g *Game) unattach(o *state.Object) bool {
	if o == nil || o.AttachedTo == 0 {
		return false
	}
	o.AttachedTo = 0
	g.s.Touch()
	g.tell(play.Event{Kind: play.Unattached, Seat: o.Controller, Object: o.Ref})
	g.reviewControl()
	return true
}
