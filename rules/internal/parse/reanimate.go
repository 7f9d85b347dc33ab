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
	rule0(g.line, "you may cast ~ as though it had flash . if you cast it any time a sorcery couldn't have been cast , "+
		"the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step .",
		func(s *scope) ir.Grant {
			s.require(!s.granting, "only a card is cast")
			return ir.Grant{Keywords: ir.Hurried, Abilities: []ir.Ability{keyword.Fleeting()}}
		})
}
