package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addTargets adds the groups that are targeted.
func (g *english) addTargets(extents *grammar.Phrase[extent]) {
	one := extent{number: singular}
	targets := grammar.New[group]()
	targets.Keep(func(p group) bool { return p.how != 0 })
	grammar.Rule1(targets, "target _", g.kind, func(k *kind) group { return counting(targeted, one, k) })
	grammar.Rule1(targets, "another target _", g.kind, func(k *kind) group {
		return counting(targeted, one, k.another())
	})
	grammar.Rule3(targets, "_ _ target _", extents, saying("other"), g.kind, func(e extent, other bool, k *kind) group {
		if other {
			k = k.another()
		}
		return counting(targeted, e, k)
	})
	anyTarget := &kind{class: players | permanents, number: singular | plural,
		objects: []predicate{always(ir.HasType(card.Creatures | card.Planeswalkers))}}
	grammar.Words(targets, "any target", counting(targeted, one, anyTarget))
	for _, words := range []string{"any other target", "another target", "a third target"} {
		grammar.Words(targets, words, counting(targeted, one, anyTarget.another()))
	}
	grammar.Rule1(targets, "_ target(s)", extents, func(e extent) group { return counting(targeted, e, anyTarget) })
	grammar.Rule1(targets, "_ other target(s)", extents, func(e extent) group {
		return counting(targeted, e, anyTarget.another())
	})
	grammar.Rule1(targets, "a second|third target _", g.kind, func(k *kind) group {
		return counting(targeted, one, k.another())
	})
	grammar.Rule1(targets, "any target that isn't _", only(g.single, group.indefinite), func(but group) group {
		return counting(targeted, one, anyTarget.with([]modifier{{rank: open, test: func(s *scope) ir.Predicate {
			s.require(but.class() == permanents, "which players it is not")
			return not(s.test(but))
		}}}))
	})
	g.addTargetTerms(targets)
	alias(g.single, "_", targets)
	grammar.Rule1(g.single, "_ controlled by different players", targets, func(p group) group {
		p.apart = card.ByController
		return p
	})
	grammar.Rule1(g.single, "each of _", targets, func(p group) group {
		p.each = p.number == plural
		return p
	})
}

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
