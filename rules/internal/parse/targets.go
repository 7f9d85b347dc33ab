package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addTargetTerms adds the rarer things that are said of targets.
func (g *english) addTargetTerms(targets *grammar.Phrase[group]) {
	several := only(targets, func(p group) bool { return p.number == plural })
	for words, how := range map[string]ir.Relation{"names": ir.SharesName, "mana values": ir.SharesManaValue} {
		grammar.Rule1(g.single, "_ with different "+words, several, func(p group) group {
			p.unlike = how
			return p
		})
	}
	single := only(targets, func(p group) bool { return p.number == singular && p.extent.min == nil })
	atRandom := func(p group) group {
		p.random = true
		return p
	}
	grammar.Rule1(g.single, "_ chosen at random", single, atRandom)
	grammar.Rule2(g.single, "_ from the battlefield and/or _", several, g.kind, orBuried)

	rule3(g.action, "choose _ , then choose _ for each _", single, single, g.each,
		func(s *scope, first, more group, each amount) ir.Effect {
			n := each(s)
			_, paidFor := n.(ir.Tags)
			s.require(paidFor && more.kind.other && first.kind.class == more.kind.class &&
				same(runAll(s, first.kind.objects), runAll(s, more.kind.objects)), "how many targets of what")
			all := known(ir.Sum{ir.N(1), n})
			first.extent, first.number = extent{min: all, max: all, number: plural}, plural
			return s.choose(first)
		})
	rule2(g.action, "change a target of _ to _", single, g.definite, func(s *scope, what, to group) ir.Effect {
		return ir.Retarget{What: s.thing(what, spells|anyAbility), To: s.all(to), One: true}
	})
}

// orBuried reads "target creatures from the battlefield and/or creature cards from graveyards".
func orBuried(p group, buried *kind) group {
	in := buried.place
	if p.class() != permanents || in == nil || in.zone() != card.Graveyard || in.single || in.whose != nil {
		return group{}
	}
	standing := *p.kind
	standing.other = false
	p.orBuried = true
	return p.narrowed(func(k *kind) {
		k.objects = []predicate{func(s *scope) ir.Predicate {
			return ir.Or{
				ir.Both(onBattlefield, s.objectTest(&standing)),
				ir.Both(ir.InZone(in.zones), s.objectTest(buried)),
			}
		}}
	})
}
