package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Details says the rest of what a viewer may know about an object or a player.
func (g *Game) Details(ref play.Ref, viewer play.Seat) (d play.Details) {
	s := &g.s
	o := g.present(ref)
	if o == nil && !ref.IsPlayer() {
		return d
	}
	g.eachKindOn(ref, func(kind ir.Counter, n int) {
		d.Counters = append(d.Counters, play.Counters{Kind: kind.String(), N: n})
	})
	d.Notes = g.notesOn(ref)
	if o == nil || !g.canName(ref, viewer) {
		return d
	}
	if o.KnownTo.ShowsTo(viewer) {
		d.Printed = s.Catalog.Cards[s.Own(o).Whole].Def
	}
	d.Supertypes, d.AllCreatureTypes, d.Keywords = o.Now.Supertypes, o.Now.Status&program.EveryTribe != 0, o.Now.Keywords.Names()
	if o.Now.Name != g.s.Def(o).Printed.Name {
		d.Name = string(g.s.Catalog.Names[o.Now.Name])
		d.Notes = append(d.Notes, "named "+d.Name)
	}
	for subtype := range o.Now.Subtypes.All {
		d.Subtypes = append(d.Subtypes, card.Subtype(subtype.String()))
	}
	note := func(keyword ir.Tag) {
		if word := keyword.String(); word != "" && !slices.Contains(d.Keywords, word) {
			d.Keywords = append(d.Keywords, word)
		}
	}
	for i := 0; o.HasText() && s.Def(o).Def.Form != nil && i < len(s.Def(o).Form.Abilities); i++ {
		note(s.Def(o).Form.Abilities[i].Keyword)
	}
	for _, grant := range s.Grants {
		if grant.On == ref {
			note(s.Catalog.Abilities[grant.Ability].Keyword)
		}
	}
	return d
}

// present is Find, but also finds what is phased out.
func (g *Game) present(ref play.Ref) *state.Object {
	if o := g.s.Find(ref); o != nil || !slices.Contains(g.s.PhasedOut, ref) {
		return o
	}
	return g.s.At(ref)
}

// Activated lists an object's activated abilities and special actions as it is now, as plays number them: those of
// its basic land types, then those of its text, then any that it has been granted.
func (g *Game) Activated(ref play.Ref) (abilities []*card.Ability) {
	if o := g.s.Find(ref); o != nil {
		g.s.EachActivated(o, func(a *program.Ability, _ play.Ref) { abilities = append(abilities, a.Tree) })
	}
	return abilities
}

// Ability is what a play would put on the stack or do at once, whether or not it can be made now.
// It is nil for a land, for a permanent spell with no target, and for what is no play.
func (g *Game) Ability(p play.Play) *card.Ability {
	s := &g.s
	o := s.Find(p.Object)
	var a *program.Ability
	switch {
	case o == nil:
	case p.Action == play.Activate:
		if a, _ = s.Activated(o, p.Ability); a != nil && a.Mana == nil {
			a = a.Choice(p.Mode)
		}
	case p.Action == play.Cast && g.showFace(&p, o, &g.trial):
		own, _ := splitWays(p)
		way, _ := findWay(s.Def(&g.trial.spell), &own, o.Zone, o.Zone == card.Hand || p.For != "", o.Permit.Way)
		g.trial.reset()
		if way != nil {
			g.castBy(way, &g.trial)
		}
		g.trial.item.Source = o.Ref
		g.chooseBody(&p, s.Def(&g.trial.spell), way, &g.trial)
		a = g.trial.ability
	}
	if a == nil {
		return nil
	}
	return a.Tree
}

// Yields lists what one of an object's activated abilities can add, if it is a mana ability. A play picks one of a
// single type by its Color, and any other by its Mode.
func (g *Game) Yields(ref play.Ref, ability int) (pools []mana.Pool) {
	if o := g.s.Find(ref); o != nil {
		if a, granter := g.s.Activated(o, ability); a != nil && a.Mana != nil {
			for _, y := range g.yieldsOf(o, a, granter) {
				pools = append(pools, y.total())
			}
		}
	}
	return pools
}
