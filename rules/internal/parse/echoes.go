package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file has the rules by which abilities trigger again, or not at all (603.2d).

func (g *english) addEchoes() {
	you := role(ir.You, plural)
	rule1(g.line, "if _ entering causes a triggered ability of a permanent you control "+
		"to trigger , that ability triggers an additional time .", g.group, func(s *scope, what group) ir.Grant {
		rule := ir.Impose{Rule: ir.ExtraTriggers, Where: s.test(what)}
		return has(ir.Static{Affects: ir.All{Where: ir.YouControl}, Changes: modifications(rule)})
	})
	grammar.Rule1(g.standing, "_ entering don't cause abilities to trigger", g.group, func(what group) standing {
		return standing{you, func(s *scope) []ir.Modification {
			return modifications(ir.Impose{Rule: ir.NoEntryTriggers, Where: s.creatures(what)})
		}}
	})
	rule1(g.line, "if _ being dealt damage causes a triggered ability of a permanent you control to trigger , "+
		"that ability triggers an additional time .", g.single, func(s *scope, what group) ir.Grant {
		s.require(what.indefinite() && what.class() == permanents, "damage to what")
		rule := ir.Impose{Rule: ir.ExtraOnDamage, Where: s.test(what)}
		return has(ir.Static{Affects: ir.All{Where: ir.YouControl}, Changes: modifications(rule)})
	})
	rule1(g.static, "if you casting or copying _ causes a triggered ability of a permanent you control to trigger , "+
		"that ability triggers an additional time", only(g.single, group.indefinite), func(s *scope, spell group) ir.Grant {
		rule := ir.Impose{Rule: ir.ExtraOnCasting, Where: ir.Both(s.test(spell), ir.YouControl)}
		return has(ir.Static{Affects: ir.All{Where: ir.YouControl}, Changes: modifications(rule)})
	})
	grammar.Words(g.standing, "permanents entering don't cause abilities of permanents your opponents control to trigger",
		standing{role(ir.EachOpponent, plural), func(*scope) []ir.Modification { return imposing(ir.IgnoresEntries) }})
	for _, ability := range []string{"a triggered ability", "an ability"} {
		for _, it := range []string{"it", "that ability"} {
			g.addYourRule("if "+ability+" of _ triggers , "+it+" triggers an additional time", ir.Echoes, (*scope).echoing)
		}
	}
}

func (s *scope) echoing(what group) ir.Predicate {
	vague := func(part group) bool { return part.kind != nil && !part.kind.modified }
	s.require(what.class() == permanents || what.parts != nil && what.parts[0].self, "only a permanent's abilities echo")
	s.require(!slices.ContainsFunc(what.parts, vague), "unclear which noun is described")
	return s.test(what)
}
