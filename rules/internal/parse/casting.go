package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// addCasting adds the lines that say how a card is cast.
func (g *english) addCasting() {
	p := grammar.New[abilities]()
	rule1(g.line, "_ .", p, func(s *scope, a abilities) ir.Grant {
		s.require(!s.granting, "only a card is cast")
		s.hasX = s.face.hasX()
		return a(s)
	})
	fixed(p, "~ can't be countered", ir.Grant{Keywords: ir.Uncounterable})

	rule1(p, extra+"_", g.payment, func(s *scope, c cost) ir.Grant { return has(ir.Extra{Cost: s.spellCost(c)}) })
	rule2(p, extra+"_ or _", g.payment, g.payment, func(s *scope, a, b cost) ir.Grant {
		return has(ir.Extra{Cost: a(s), Or: new(b(s))})
	})

	rule1(p, extra+"you may _", g.payment, func(s *scope, c cost) ir.Grant {
		paid := s.spellCost(c)
		if anyNumber, is := withChoice(paid, func(chosen *ir.Chosen) { chosen.Min = ir.N(0) }); is {
			s.require(!s.face.says("additional cost was paid") && !s.face.says("you do"), "whether none is a number")
			return has(ir.Extra{Cost: anyNumber})
		}
		s.require(!s.readX && !ir.Contains[ir.Chosen](paid) || !s.face.says("this way"), "an optional cost of any size")
		return ir.Grant{Abilities: []ir.Ability{{Is: ir.Extra{Cost: paid, Optional: true}, Keyword: paidTag}}}
	})
	g.addPrices(p)

	g.addWays(p)
	g.addDiscounts(p)
	rule1(p, "cast ~ only _", repeated(g.timings(), "and only"), func(s *scope, limits []condition) ir.Grant {
		return has(ir.CastOnly{If: allOf(runAll(s, limits))})
	})
	for _, words := range []string{
		"~ can be your commander", "a deck can have any number of cards named ~",
		"another card 's restatement counts ~",
	} {
		fixed(p, words, has(ir.Inert{}))
	}
}

// addWays adds the other costs, times and zones at which a card lets itself be cast.
func (g *english) addWays(p *grammar.Phrase[abilities]) {
	conditions := optional("if _ ,", g.condition)
	way := func(s *scope, holds condition, from card.Zone, price cost) ir.Way {
		w := ir.Way{From: from, If: runIf(s, holds), Cost: runIf(s, price)}
		s.require(!s.face.hasX() || price == nil || w.Cost.Mana.X > 0 || !s.readX, "X in another cost")
		return w
	}
	instead := func(s *scope, holds condition, c cost) ir.Grant { return has(way(s, holds, card.Hand, c)) }
	rule2(p, "_ you may _ rather than pay ~ 's mana cost", conditions, g.payment, instead)
	rule2(p, "_ rather than pay ~ 's mana cost , you may _", conditions, g.payment, instead)
	rule2(p, "you may _ rather than pay ~ 's mana cost if _", g.payment, g.condition,
		func(s *scope, c cost, holds condition) ir.Grant { return instead(s, holds, c) })
	rule1(p, "if _ , you may cast ~ without paying its mana cost", g.condition,
		func(s *scope, holds condition) ir.Grant { return instead(s, holds, nil) })
	rule1(p, "~ has flash as long as _", g.condition, func(s *scope, holds condition) ir.Grant {
		return has(ir.Way{From: card.Hand, OnTop: true, Flash: true, If: holds(s)})
	})
	rule2(p, "_ you may cast ~ as though it had flash _", conditions, optional("if _", g.condition),
		func(s *scope, a, b condition) ir.Grant {
			s.require(a != nil || b != nil, "flash with no condition")
			return has(ir.Way{From: card.Hand, OnTop: true, Flash: true, If: both(runIf(s, a), runIf(s, b))})
		})
	rule1(p, "you may cast ~ as though it had flash if you pay _ more to cast it", g.mana,
		func(_ *scope, more mana.Cost) ir.Grant {
			return has(ir.Way{From: card.Hand, OnTop: true, Flash: true, Cost: ir.Cost{Mana: more}})
		})
	rule1(p, "you may cast ~ from your graveyard by _ in addition to paying its other costs", g.paying(),
		func(s *scope, c cost) ir.Grant {
			return has(ir.Way{From: card.Graveyard, OnTop: true, Cost: c(s)})
		})
	rule1(p, "you may cast ~ from your graveyard by _ rather than paying its mana cost", g.paying(),
		func(s *scope, c cost) ir.Grant {
			return has(ir.Way{From: card.Graveyard, Cost: c(s)})
		})
	provided := optional("if _", g.condition)
	alias(provided, "as long as _", g.condition)
	rule1(p, "you may cast ~ from your graveyard _", provided, func(s *scope, holds condition) ir.Grant {
		w := way(s, holds, card.Graveyard, nil)
		w.OnTop = true
		return has(w)
	})
	rule0(g.line, "you may cast ~ as though it had flash . if you cast it any time a sorcery couldn't have been cast , "+
		"the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step .",
		func(s *scope) ir.Grant {
			s.require(!s.granting, "only a card is cast")
			return ir.Grant{Keywords: ir.Hurried, Abilities: []ir.Ability{keyword.Fleeting()}}
		})
}

// addDiscounts adds what a card takes off its own cost.
func (g *english) addDiscounts(p *grammar.Phrase[abilities]) {
	less := g.surcharges("cast")
	discount := func(s *scope, n amount, holds condition) ir.Grant {
		s.mention(s.self())
		d := ir.Discount{Less: negated(n(s)), If: runIf(s, holds)}
		if fixed, is := d.Less.(ir.N); is && fixed < 0 || isNegated(d.Less) {
			s.refuse("it costs more")
		}
		return has(d)
	}
	aimed := optional("if _", notStartingWith(g.condition, "it"))
	rule1(aimed, "if it targets _", g.anyOne(), func(s *scope, what group) ir.Condition {
		return ir.Exists{Of: ir.Among{Of: ir.Target(0), Where: s.test(what)}}
	})
	fixed(aimed, "during your turn", ir.Condition(ir.YourTurn))
	rule2(p, "~ costs _ _", less, aimed, discount)
	rule2(p, "if _ , ~ costs _", g.condition, less, func(s *scope, holds condition, n amount) ir.Grant {
		return discount(s, n, holds)
	})
}

// spellCost runs an additional cost, which the card's other lines may speak of.
func (s *scope) spellCost(c cost) ir.Cost {
	paid := c(s)
	s.face.paid = slices.DeleteFunc(cloneMentions(s.mentions), func(m mention) bool { return !same(m.sel, paidFor) })
	s.face.paidX = s.readX
	return paid
}

// timings reads what follows "only" in a limit on casting or activating.
func (g *english) timings() *grammar.Phrase[condition] {
	p := g.provisos()
	alias(p, "if _", g.condition)
	declared := ir.Happened{Event: ir.Beginning(play.DeclareAttackers, nil)} // only the turn's first combat counts (506.7d)
	blocked := ir.Happened{Event: ir.Beginning(play.DeclareBlockers, nil), Combat: true}
	early := both(during(play.Upkeep, play.Draw, play.Main1, play.BeginCombat), ir.Compare{A: declared, Is: ir.Equal, B: ir.N(0)})
	for words, c := range map[string]ir.Condition{
		"during your upkeep": both(ir.YourTurn, during(play.Upkeep)), "during any upkeep step": during(play.Upkeep),
		"during an opponent 's upkeep":                            both(unless(ir.YourTurn), during(play.Upkeep)),
		"during your turn , before attackers are declared":        both(ir.YourTurn, early),
		"before attackers are declared":                           early,
		"during the declare blockers step on an opponent 's turn": both(unless(ir.YourTurn), during(play.DeclareBlockers)),
		"during the declare blockers step":                        during(play.DeclareBlockers),
		"during combat before blockers are declared":              during(play.BeginCombat, play.DeclareAttackers),
		"during combat after blockers are declared": both(during(play.DeclareBlockers, play.FirstStrikeDamage,
			play.CombatDamage, play.EndCombat), nonzero(blocked)), // 506.7f
		"during combat on an opponent 's turn":                       both(unless(ir.YourTurn), duringCombat),
		"during combat on your turn":                                 both(ir.YourTurn, duringCombat),
		"during an opponent 's turn , before attackers are declared": both(unless(ir.YourTurn), early),
		"during the end of combat step":                              during(play.EndCombat),
		"during your end step":                                       both(ir.YourTurn, during(play.End)),
		"before blockers are declared": during(play.Upkeep, play.Draw, play.Main1, play.BeginCombat,
			play.DeclareAttackers),
		"if you've been attacked this step": both(during(play.DeclareAttackers), ir.Compare{
			A: ir.Happened{Event: ir.Pattern{Kind: ir.Attacks, Other: ir.Yourself}, Combat: true}, Is: ir.AtLeast, B: ir.N(1),
		}),
	} {
		fixed(p, words, c)
	}
	return p
}

// checkDiscounts makes a gap of "if it targets..." where a target other than the first could earn the discount.
func (f *face) checkDiscounts() {
	var specs []ir.TargetSpec
	for _, a := range f.card.Abilities {
		switch is := a.Is.(type) { //nolint:gochecksumtype // no others bear on a cost
		case ir.Spell:
			specs = is.Body.Targets
		case ir.Enchant:
			specs = []ir.TargetSpec{is.What}
		}
	}
	f.card.Abilities = slices.DeleteFunc(f.card.Abilities, func(a ir.Ability) bool {
		d, _ := a.Is.(ir.Discount)
		aimed, _ := d.If.(ir.Exists)
		among, _ := aimed.Of.(ir.Among)
		if among.Of != ir.Selector(ir.Target(0)) {
			return false
		}
		theirs := func(spec ir.TargetSpec) bool {
			return asks(spec.Objects, not(ir.YouControl)) ||
				asks(spec.Objects, ir.Related{How: ir.ControlledBy, To: ir.EachOpponent})
		}
		if len(specs) == 1 || len(specs) == 2 && asks(among.Where, ir.YouControl) && theirs(specs[1]) {
			return false
		}
		f.gap(a.Text, "which target")
		return true
	})
}
