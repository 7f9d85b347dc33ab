package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addLikewise adds "gains flying until end of turn if a creature has flying. The same is true for haste".
func (g *english) addLikewise(core *grammar.Phrase[effect]) {
	word := grammar.New[ir.Keywords]()
	for bit := ir.Keywords(1); bit != 0; bit <<= 1 {
		for _, name := range bit.Names() {
			grammar.Words(word, strings.ToLower(name), bit)
		}
	}
	type model struct {
		among *kind
		has   ir.Keywords
	}
	models := grammar.New[model]()
	grammar.Rule2(models, "a _ has _", g.kind, word, func(k *kind, has ir.Keywords) model { return model{k, has} })
	grammar.Rule2(models, "you control a _ with _", g.kind, word, func(k *kind, has ir.Keywords) model {
		return model{k.with([]modifier{{test: always(ir.YouControl)}}), has}
	})
	rule4(core, "_ gain(s) _ until end of turn if _ . the same is true for _", g.single, word, models, list(word, "and"),
		func(s *scope, who group, first ir.Keywords, m model, rest []ir.Keywords) ir.Effect {
			if m.among == nil || m.has != first || who.how != every && !who.isDefinite() {
				s.refuse("the same as what")
				return nil
			}
			to := s.all(who.loosely())
			from, _ := s.describe(m.among)
			var all []ir.Effect
			for _, bit := range prepend(first, rest) {
				all = append(all, likewise(bit, from, to))
			}
			return ir.Sequence(all...)
		})
}

// likewise gives a keyword if any of some objects has it. Each variant of hexproof is given as it is (702.11e).
func likewise(bit ir.Keywords, from, to ir.Selector) ir.Effect {
	gain := ir.If{
		Holds: ir.Exists{Of: ir.Among{Of: from, Where: ir.HasKeyword(bit)}},
		Then:  ir.Change{What: to, Changes: modifications(ir.Grant{Keywords: bit}), For: ir.ThisTurn},
	}
	if bit != ir.KeywordsOf(card.Hexproof) {
		return gain
	}
	return ir.Seq{gain, ir.Lend{Keyword: ir.TagNamed("hexproof from"), From: from, To: to}}
}
