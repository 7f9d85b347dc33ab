package parse

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// yield is an AddMana with no Who.
type yield func(*scope) ir.AddMana

func poolOf(cost mana.Cost) (pool mana.Pool) {
	for c, n := range cost.Pips {
		pool[c] = int32(n)
	}
	return pool
}

func eachColor() (yields []mana.Pool) {
	for c := range mana.AnyColor.All {
		var pool mana.Pool
		pool[c] = 1
		yields = append(yields, pool)
	}
	return yields
}

func (g *english) addMana() {
	pools := grammar.New[mana.Pool]()
	grammar.Rule1(pools, "_", only(g.mana, func(c mana.Cost) bool { return c == mana.Cost{Pips: c.Pips} }), poolOf)

	// A sort is what follows "mana".
	sorts := grammar.New[yield]()
	fixed(sorts, "of any one color", ir.AddMana{Yields: eachColor()})
	fixed(sorts, "of any color", ir.AddMana{Yields: eachColor(), Mixed: true})
	fixed(sorts, "in any combination of colors", ir.AddMana{Yields: eachColor(), Mixed: true})
	fixed(sorts, "of any color in your commander 's color identity", ir.AddMana{Like: ir.CommanderColors})
	rule0(sorts, "of the chosen color", (*scope).chosenMana)
	rule0(sorts, "of that color", (*scope).chosenMana)
	rule0(sorts, "of any type that land|permanent produced", func(*scope) ir.AddMana {
		return ir.AddMana{Like: ir.TypesProduced}
	})
	rule1(sorts, "in any combination of _", series(pools, "and/or"), func(_ *scope, yields []mana.Pool) ir.AddMana {
		return ir.AddMana{Yields: yields, Mixed: true}
	})
	for words, like := range map[string]ir.Likeness{
		"of any color that _ could produce": ir.ColorsProducible,
		"of any type that _ could produce":  ir.TypesProducible,
		"of any color among _":              ir.ColorsAmong,
	} {
		rule1(sorts, words, g.single, func(s *scope, of group) ir.AddMana {
			return ir.AddMana{Like: like, Of: s.anyOf(of)}
		})
	}

	rule1(sorts, "of any of _ colors", g.whose, func(s *scope, of group) ir.AddMana {
		return ir.AddMana{Like: ir.ColorsAmong, Of: s.all(of)}
	})
	rule1(g.statement, "for each color among _ , add one mana of that color", g.single, func(s *scope, of group) ir.Effect {
		return ir.AddMana{Who: ir.You, Like: ir.EachColorAmong, Of: s.all(of)}
	})

	yields := grammar.New[yield]()
	rule1(yields, "[an additional] _", list(pools, "or"), func(s *scope, yields []mana.Pool) ir.AddMana {
		return ir.AddMana{Yields: yields, Mixed: len(yields) > 1 && s.per != nil}
	})
	several := func(s *scope, n amount, sort yield) ir.AddMana {
		add := sort(s)
		add.Times = n(s)
		return add
	}
	rule2(yields, "_ [additional] mana _", g.count, sorts, several)
	rule2(yields, "an additional _ mana _", g.number, sorts, several)
	rule2(yields, "_ _", g.number, pools, func(s *scope, n amount, pool mana.Pool) ir.AddMana {
		return ir.AddMana{Yields: []mana.Pool{pool}, Times: n(s)}
	})
	rule2(yields, "an amount of _ equal to _", pools, g.quantity, func(s *scope, pool mana.Pool, n amount) ir.AddMana {
		return ir.AddMana{Yields: []mana.Pool{pool}, Times: n(s)}
	})
	rule2(yields, "an amount of mana _ equal to _", sorts, g.quantity, func(s *scope, sort yield, n amount) ir.AddMana {
		return several(s, n, sort)
	})
	rule1(g.action, "add(s) _", yields, (*scope).addMana)
	rule3(g.line, "_ : add _ or one mana _ .", g.cost, pools, sorts,
		func(s *scope, price cost, pool mana.Pool, sort yield) ir.Grant {
			// A choice between a fixed mana and one that varies is as good as an ability for each.
			paid, other := price(s), sort(s)
			other.Who, other.Mixed = ir.You, false
			s.require(paid.Tap, "mana without tapping")
			return has(
				ir.Activated{Cost: paid, Body: ir.Body{Do: ir.AddMana{Who: ir.You, Yields: []mana.Pool{pool}}}},
				ir.Activated{Cost: paid, Body: ir.Body{Do: other}},
			)
		})
	g.addManaRiders()
}

func (s *scope) chosenMana() ir.AddMana {
	s.require(s.face.says("hoose a color"), "no colour is chosen")
	return ir.AddMana{Like: ir.ChosenColor}
}

func (s *scope) addMana(what yield) ir.Effect {
	add := what(s)
	add.Who = s.one()
	add.Times = s.scaled(s.subject(), known(add.Times))
	if isExactly(add.Times, 1) || add.Times == nil {
		add.Times, add.Mixed = nil, false
	}
	forSpells, onSpells := s.offer(manaForSpells)
	forAbilities, onAbilities := s.offer(manaForAbilities)
	if onSpells {
		add.ForSpells = orAnything(forSpells.test(s))
	}
	if onAbilities {
		add.ForAbilities, add.ForKeyword = orAnything(forAbilities.test(s)), forAbilities.keyword
	}
	if kept, given := s.offer(manaKept); given {
		add.Kept = kept.until
	}
	add.Uncounterable = s.rides(manaUncounterable)
	if gift, given := s.offer(manaGives); given {
		add.WhenSpent = &gift.granted(s).Abilities[0]
	}
	if s.addings {
		some := nonzero(cmp.Or(add.Times, ir.Amount(ir.N(1))))
		return ir.Seq{add, ir.If{Holds: some, Then: note(addedTag)}}
	}
	return add
}

func (g *english) addManaRiders() {
	uses := grammar.New[effect]()
	use := func(r rider, of class) func(*scope, group) ir.Effect {
		return func(s *scope, what group) ir.Effect {
			s.require(what.class()&of != 0 && what.indefinite(), "mana for that")
			return s.ride(r, cargo{test: func(s *scope) ir.Predicate {
				if what.class() == permanents { // "an artifact" is one on the battlefield (109.2)
					return ir.Both(s.test(what), onBattlefield)
				}
				return s.test(what)
			}})
		}
	}
	rule1(uses, "cast _", g.group, use(manaForSpells, spells))
	rule1(uses, "activate [an] ability|abilities of _", g.group, use(manaForAbilities, sources))
	rule0(uses, "activate [an] ability|abilities", func(s *scope) ir.Effect {
		return s.ride(manaForAbilities, cargo{test: always(nil)})
	})
	rule0(uses, "activate [an] equip ability|abilities", func(s *scope) ir.Effect {
		return s.ride(manaForAbilities, cargo{test: always(nil), keyword: ir.Equip})
	})
	for words, until := range map[string]ir.Until{"turn": ir.EndOfTurn, "combat": ir.EndOfCombat} {
		rule0(g.statement, "until end of "+words+" , you don't lose this mana as steps [and phases] end",
			func(s *scope) ir.Effect { return s.ride(manaKept, cargo{until: until}) })
	}
	pairs := grammar.New[[]effect]()
	grammar.Rule1(pairs, "_", uses, func(use effect) []effect { return []effect{use} })
	casts := func(word string) bool { return word == "cast" }
	activates := func(word string) bool { return word == "activate" }
	grammar.Rule2(pairs, "_ or [to] _", beginning(uses, casts), beginning(uses, activates), func(a, b effect) []effect {
		return []effect{a, b}
	})
	rule2(g.statement, "spend this mana only to _ _", pairs, saying(", and that spell can't be countered"),
		func(s *scope, uses []effect, uncounterable bool) ir.Effect {
			runAll(s, uses)
			if uncounterable {
				s.ride(manaUncounterable, cargo{})
			}
			return nil
		})
}
