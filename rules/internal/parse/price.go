package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// This file has the costs that depend on how a spell is cast or an ability is aimed, and what is asked about them.

const extra = "as an additional cost to cast ~ , "

var (
	paidTag = ir.TagNamed("additional cost")
	// strivenTag is borne once for each target beyond the first. Choosing how often to pay is choosing how many.
	strivenTag = ir.TagNamed("extra target")
)

// addPrices adds the lines by which a spell's cost depends on its choices, and the conditions on how it was cast.
func (g *english) addPrices(lines *grammar.Phrase[abilities]) {
	rule1(lines, "~ costs _ more to cast for each target beyond the first", g.mana, func(_ *scope, more mana.Cost) ir.Grant {
		strive := ir.Extra{Cost: ir.Cost{Mana: more}, Optional: true, Repeats: true}
		return ir.Grant{Abilities: []ir.Ability{{Is: strive, Keyword: strivenTag}}}
	})
	rule2(lines, "~ costs _ more to cast if it targets _", g.generic(), g.anyOne(), func(s *scope, n ir.N, what group) ir.Grant {
		spared := ir.Exists{Of: ir.Among{Of: ir.Target(0), Where: not(s.test(what))}}
		return has(ir.Extra{Cost: ir.Cost{Mana: mana.Cost{Generic: int(n)}}}, ir.Discount{Less: n, If: spared})
	})
	rule1(lines, "spend only _ mana on x", g.color, func(_ *scope, c mana.Color) ir.Grant {
		return has(ir.Extra{Cost: ir.Cost{XOnly: c.Set()}})
	})
	rule4(lines, extra+"you may _ . ~ costs _ less to cast for each _ _ this way", g.payment, g.generic(), g.kind, deeds(),
		func(s *scope, c cost, n ir.N, k *kind, did deed) ir.Grant {
			paid, is := withChoice(s.spellCost(c), func(chosen *ir.Chosen) { chosen.Min, chosen.Relief = ir.N(0), n })
			r := s.thisWay(did)
			s.require(is && k.bare && k.subtypes == nil && k.admits(r) && (k.types == 0 || k.types == r.types), "less for what")
			return has(ir.Extra{Cost: paid})
		})
	uncounterable := func(s *scope, holds condition) ir.Grant {
		s.mention(s.self())
		s.hasX = false // a static ability has none
		static := ir.Static{Affects: ir.This, If: holds(s), Changes: modifications(ir.Grant{Keywords: ir.Uncounterable})}
		return ir.Grant{Abilities: []ir.Ability{{Is: static, Zones: ir.In(card.Stack)}}}
	}
	rule1(lines, "if _ , ~ can't be countered", g.condition, uncounterable)

	paid := func(s *scope) ir.Condition {
		s.require(s.face.says("to cast this spell, you may"), "which cost")
		return ir.Matches{Subject: ir.This, Is: ir.Tagged(paidTag)}
	}
	rule0(g.condition, "~ 's additional cost was paid", paid)
	rule0(g.condition, "evidence was collected", paid)
	rule0(g.condition, "his|her additional cost was paid", paid)
	rule1(g.condition, "a|an _ was beheld", g.subtype, func(s *scope, kind typeWord) ir.Condition {
		s.require(s.face.says("you may behold a "+kind.subtype.String()), "nothing was beheld")
		return paid(s)
	})
	rule1(g.condition, "you controlled _ as you cast ~", g.stocks(), (*scope).controlledAsCast)
	rule2(g.condition, "you revealed a _ card or controlled _ as you cast ~", g.subtype, g.stocks(),
		func(s *scope, kind typeWord, st stock) ir.Condition {
			s.require(s.face.says("you may reveal a "+kind.subtype.String()), "nothing was revealed")
			return ir.AnyOf{paid(s), s.controlledAsCast(st)}
		})
	g.addAimedPrices()
}

// withChoice alters the choice of a cost that is nothing but moving any number of things, and reports whether it is.
func withChoice(c ir.Cost, alter func(*ir.Chosen)) (ir.Cost, bool) {
	if len(c.Acts) != 1 || c.Mana != (mana.Cost{}) {
		return c, false
	}
	move, _ := c.Acts[0].(ir.Move)
	chosen, _ := move.What.(ir.Chosen)
	if !isExactly(chosen.Max, ir.Many) || !isExactly(chosen.Min, 0) && !isExactly(chosen.Min, 1) {
		return c, false
	}
	alter(&chosen)
	move.What = chosen
	return ir.Cost{Acts: []ir.Effect{move}}, true
}

var heldTag = ir.TagNamed("cast with what it asks for")

// controlledAsCast holds if the spell was marked as it was cast, which noteCasting sees to. A copy was not cast.
func (s *scope) controlledAsCast(st stock) ir.Condition {
	s.require(!s.granting && s.face.count("as you cast") == 1, "as which spell was cast")
	s.face.asCast = s.stocked(st, ir.YouControl)
	return ir.Matches{Subject: ir.This, Is: ir.And{ir.Tagged(ir.WasCast), ir.Tagged(heldTag)}}
}

// noteCasting adds the ability that marks a spell whose text asks what was so as it was cast.
func (f *face) noteCasting() {
	if f.asCast != nil && f.gaps == nil {
		cast := ir.Pattern{Kind: ir.Casts, Object: ir.Itself, While: f.asCast}
		mark := ir.Triggered{On: one(cast), Body: ir.Body{Do: ir.Mark{What: ir.This, Tag: heldTag}}, AtOnce: true}
		f.card.Abilities = append(f.card.Abilities, ir.Ability{Is: mark, Zones: ir.In(card.Stack)})
	}
}

// countTargets ties the number of a spell's targets to how often it was paid for more of them.
func (f *face) countTargets() {
	at := slices.IndexFunc(f.card.Abilities, func(a ir.Ability) bool { return a.Keyword == strivenTag })
	if at < 0 {
		return
	}
	var specs []ir.TargetSpec
	if f.spellAt >= 0 {
		specs = f.card.Abilities[f.spellAt].Is.(ir.Spell).Body.Targets
	}
	if len(specs) != 1 || !isExactly(specs[0].Min, 0) || !isExactly(specs[0].Max, ir.Many) {
		f.gap(f.card.Abilities[at].Text, "which targets")
		return
	}
	more := ir.Tags{Tag: strivenTag, On: ir.This}
	specs[0].Max = ir.Sum{ir.N(1), more}
	specs[0].Min = ir.Either{If: nonzero(more), Then: specs[0].Max, Else: ir.N(0)}
}

// addAimedPrices adds the lines by which casting a spell depends on its target, or takes more to be done at any time.
func (g *english) addAimedPrices() {
	quickly := func(s *scope, way ir.Way) ir.Grant {
		s.require(!s.granting, "only a card is cast")
		way.From, way.OnTop, way.Flash = card.Hand, true, true
		return has(way)
	}
	rule1(g.line, "you may cast ~ as though it had flash if it targets _ .", g.anyOne(), func(s *scope, what group) ir.Grant {
		return quickly(s, ir.Way{If: ir.Exists{Of: ir.Among{Of: ir.Target(0), Where: s.test(what)}}})
	})
	rule1(g.line, "you may cast ~ as though it had flash by _ in addition to paying its other costs .", g.paying(),
		func(s *scope, c cost) ir.Grant { return quickly(s, ir.Way{Cost: s.fixedPrice(c)}) })
	rule1(g.static, "spells your opponents cast that target ~ cost an additional _ life to cast", g.digits,
		func(_ *scope, n int) ir.Grant {
			theirs := ir.Related{How: ir.ControlledBy, To: ir.EachOpponent}
			return has(ir.Static{Affects: ir.This, Changes: modifications(ir.Impose{Rule: ir.TollsSpells, Where: theirs, N: ir.N(n)})})
		})
}

// aimedLimits adds the last sentences of an activated ability that say more of its cost.
func (g *english) aimedLimits(last *grammar.Phrase[[]limit]) {
	grammar.Words(last, "spend only mana of the chosen color to activate this ability .", []limit{
		func(s *scope, a *ir.Activated) {
			s.chosenMana()
			s.require(a.Cost.Mana == mana.Cost{Generic: a.Cost.Mana.Generic}, "only generic mana can be so paid")
			a.Cost.OnlyChosen = true
		},
	})
	grammar.Words(last, "x is the mana value of the exiled card .", []limit{func(s *scope, a *ir.Activated) {
		s.require(a.Cost.Mana == mana.Cost{X: 1} && !ir.Contains[ir.Move](a.Cost), "a known X among other mana")
		exiled := s.linked().sel
		a.Cost.Mana, a.Cost.Times = mana.Cost{Generic: 1}, ir.Total{Stat: ir.ManaValue, Of: exiled}
		a.If, s.hasX = both(a.If, ir.Exists{Of: exiled}), false
	}})
	aims := only(g.single, func(p group) bool { return p.how == some && p.class() == permanents })
	grammar.Rule2(last, "this ability costs _ less to activate if it targets _ .", g.generic(), aims,
		func(n ir.N, what group) []limit {
			return []limit{func(s *scope, a *ir.Activated) {
				count, _ := runIf(s, what.extent.min).(ir.N)
				s.require(what.indefinite() || count == 2 && !what.extent.orMore, "which target")
				aimed := ir.Among{Of: ir.Target(max(count-1, 0)), Where: s.objectTest(what.kind)}
				a.Less = ir.Either{If: ir.Exists{Of: aimed}, Then: n, Else: ir.N(0)}
			}}
		})
}

// checkAim refuses a discount that reads one target, unless that is the last and any other must be like it.
func (s *scope) checkAim(a ir.Activated) {
	ir.Walk(a.Less, func(aimed ir.Among) {
		slot, isTarget := aimed.Of.(ir.Target)
		specs := a.Body.Targets
		single := !slices.ContainsFunc(specs, func(spec ir.TargetSpec) bool { return spec.Min != nil || spec.Max != nil })
		fits := single && len(specs) == int(slot)+1
		s.require(!isTarget || fits && (slot == 0 || same(specs[0].Objects, aimed.Where)), "which target")
	})
}
