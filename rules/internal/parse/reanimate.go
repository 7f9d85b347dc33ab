package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
)

// addReanimation adds the Auras that put their own host onto the battlefield.
func (g *english) addReanimation() {
	fixed(g.line, "enchant creature card in a graveyard", ir.Grant{Abilities: []ir.Ability{{
		Is: ir.Enchant{What: ir.TargetSpec{Zone: card.Graveyard, Objects: anyCreature}},
	}}})
	grammar.Words(g.definite, "enchanted creature card", definitely(cards, singular, func(s *scope) *referent {
		s.require(s.face.attaches() && !s.granting, "it is attached to nothing")
		return &referent{sel: ir.Host, class: cards, types: card.Creatures, zone: card.Graveyard, depth: s.depth}
	}))
	// Only restatements say this.
	rule1(g.action, "tether ~ to _", g.definite, func(s *scope, returned group) ir.Effect {
		return keyword.Tether(s.thing(returned, objects))
	})
}
