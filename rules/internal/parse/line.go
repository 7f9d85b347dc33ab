package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// limit is something that a last sentence says about an activated ability.
type limit func(*scope, *ir.Activated)

func (g *english) addLines() {
	rule1(g.line, "_", repeated(g.keyword, ",|;"), (*scope).allGrants)
	statics := grammar.New[abilities]()
	rule1(statics, "_ .", g.static, func(s *scope, a abilities) ir.Grant {
		granted := a(s)
		s.require(len(s.targets) == 0, "a target in a static ability")
		s.clause++
		return s.zoned(granted)
	})
	rule2(statics, "_ . otherwise , _ .", g.static, g.static, func(s *scope, first, second abilities) ir.Grant {
		granted := s.zoned(first(s))
		var holds ir.Condition
		if len(granted.Abilities) == 1 {
			static, _ := granted.Abilities[0].Is.(ir.Static)
			holds = static.If
		}
		s.require(holds != nil, "otherwise than what")
		granted.Abilities = append(granted.Abilities, s.onlyWhile(unless(holds), second(s)).Abilities...)
		return granted
	})
	rule0(statics, "it's still a land .", func(s *scope) ir.Grant {
		s.ride(keepsTypes, cargo{})
		return ir.Grant{}
	})
	rule2(g.line, "_ _", repeated(statics, ""), optional("_", g.asEnters),
		func(s *scope, all []abilities, last abilities) ir.Grant {
			if last != nil {
				all = append(slices.Clip(all), last)
			}
			return s.allGrants(all)
		})
	alias(g.line, "_", g.asEnters)
	g.addActivated()
	g.addTriggered()
}

// zoned has abilities work in the zones that their words have given.
func (s *scope) zoned(granted ir.Grant) ir.Grant {
	for i := range granted.Abilities {
		granted.Abilities[i].Zones |= s.zones
	}
	s.require(s.zones == 0 || !s.granting, "a granted ability beyond the battlefield")
	return granted
}

func (g *english) addActivated() {
	only := table(map[string]limit{
		"as a sorcery":    func(_ *scope, a *ir.Activated) { a.Sorcery = true },
		"once each turn":  func(_ *scope, a *ir.Activated) { a.Limit = ir.OnceEachTurn },
		"twice each turn": func(_ *scope, a *ir.Activated) { a.Limit = ir.TwiceEachTurn },
		"once":            func(_ *scope, a *ir.Activated) { a.Limit = ir.OnceOnly },
	})
	grammar.Rule1(only, "_", g.timings(), func(c condition) limit {
		return func(s *scope, a *ir.Activated) { a.If = both(a.If, c(s)) }
	})
	last := grammar.New[[]limit]()
	alias(last, "activate [this ability] only _ .", repeated(only, "[,] and only"))
	grammar.Words(last, "activate no more than twice each turn .",
		[]limit{func(_ *scope, a *ir.Activated) { a.Limit = ir.TwiceEachTurn }})
	grammar.Words(last, "activate only as an instant .", []limit{func(s *scope, a *ir.Activated) {
		s.require(ir.Contains[ir.All](a.Cost), "automatic payment would use it")
	}})
	sorcery := saying("but only as a sorcery")
	grammar.Rule1(last, "any player may activate this ability _ .", sorcery, func(slow bool) []limit {
		return []limit{func(_ *scope, a *ir.Activated) { a.Anyone, a.Sorcery = true, slow }}
	})
	grammar.Rule1(last, "spend only _ mana on x .", g.color, func(c mana.Color) []limit {
		return []limit{func(_ *scope, a *ir.Activated) { a.Cost.XOnly = c.Set() }}
	})
	grammar.Rule2(last, "this ability costs _ _ .", g.surcharges("activate"), optional("if _", g.condition),
		func(n amount, holds condition) []limit {
			return []limit{func(s *scope, a *ir.Activated) {
				a.Less = negated(n(s))
				s.require(!ir.Contains[ir.Target](a.Less), "it costs less by its target")
				if holds != nil {
					a.Less = ir.Either{If: holds(s), Then: a.Less, Else: ir.N(0)}
				}
			}}
		})
	g.aimedLimits(last)
	costs := loyaltyCosts()
	alias(costs, "_", g.cost)
	rule3(g.activated, "_ : _ _", costs, g.body, optional("_", repeated(last, "")),
		func(s *scope, price cost, do body, limits [][]limit) ir.Grant {
			s.hasX = false
			a := ir.Activated{Cost: price(s)}
			a.Sorcery = a.Cost.Loyal
			s.require(!s.removedAll || !ir.Contains[ir.Chosen](a.Cost) && !ir.Contains[ir.All](a.Cost), "what was paid")
			s.apartFromSelf()
			// The limits are checked before anything is paid or done, and so are read before the effect.
			mentions := len(s.mentions)
			for _, sentence := range limits {
				for _, limit := range sentence {
					limit(s, &a)
				}
			}
			s.mentions = s.mentions[:mentions]
			a.Body = do(s)
			s.checkAim(a)
			s.require(s.zones&^ir.In(card.Hand, card.Graveyard, card.Exiled, card.Command) == 0, "an ability of a card in that zone")
			return s.zoned(has(a))
		})
	rule2(g.line, "_ . _", g.keyword, last, func(s *scope, k abilities, limits []limit) ir.Grant {
		granted := k(s)
		s.require(len(granted.Abilities) == 1, "which ability")
		for i := range granted.Abilities {
			a, is := granted.Abilities[i].Is.(ir.Activated)
			s.require(is, "which ability")
			for _, limit := range limits {
				limit(s, &a)
			}
			granted.Abilities[i].Is = a
			s.checkAim(a)
		}
		return granted
	})
	alias(g.line, "_", g.activated)
}

func (g *english) addTriggered() {
	limits := table(map[string]ir.Limit{
		"": ir.Unlimited,
		"this ability triggers only once each turn .":  ir.OnceEachTurn,
		"this ability triggers only once .":            ir.OnceOnly,
		"this ability triggers only twice each turn .": ir.TwiceEachTurn,
	})
	trigger := func(s *scope, when event, holds condition, do body, limit ir.Limit) ir.Grant {
		t := ir.Triggered{On: when(s), Limit: limit}
		s.require(len(s.targets) == 0, "a target in an event")
		s.trigger = t.On
		if s.zones != 0 && len(t.On) > 1 {
			// In "when you cast this spell and whenever it attacks", each event has its own zone (113.6k).
			s.require(!slices.ContainsFunc(t.On, isAboutOthers), "in which zone it sees each event")
			s.zones |= ir.In(card.Battlefield)
		}
		if len(t.On) == 1 && same(t.On[0].Object, ir.Itself) && t.On[0].To == ir.In(card.Battlefield) {
			s.hasX = s.face.hasX() && !s.granting
		}
		if t.On[0].Kind == ir.Casts || t.On[0].To == ir.In(card.Battlefield) {
			s.recallPaid()
		}
		t.If = runIf(s, holds)
		s.clause++
		t.Body = do(s)
		return s.zoned(has(t))
	}
	rule4(g.line, "_ , if _ , _ _", g.trigger, g.condition, g.body, limits, trigger)
	plain := notStartingWith(g.body, "if")
	rule3(g.line, "_ , _ _", g.trigger, plain, limits, func(s *scope, when event, do body, limit ir.Limit) ir.Grant {
		return trigger(s, when, nil, do, limit)
	})
	rule2(g.line, "_ , _ do this only once each turn .", g.trigger, plain,
		func(s *scope, when event, do body) ir.Grant {
			granted := trigger(s, when, nil, do, ir.Unlimited)
			granted.Abilities[0].Is = s.onceEachTurn(granted.Abilities[0].Is.(ir.Triggered))
			return granted
		})
	rule3(g.line, "_ , if you attacked with creatures with total power _ this combat , _", g.trigger, g.bound, g.body,
		func(s *scope, when event, b bound, do body) ir.Grant {
			asTheyAttack := func(s *scope) []ir.Pattern { // nothing can change that afterwards
				on := when(s)
				s.require(len(on) == 1 && on[0].Kind == ir.Attacks, "their power when")
				attacking := ir.All{Where: ir.And{ir.IsAttacking, ir.YouControl}}
				on[0].While = both(on[0].While, s.within(ir.Total{Stat: ir.Power, Of: attacking}, b))
				return on
			}
			return trigger(s, asTheyAttack, nil, do, ir.Unlimited)
		})
	g.addOpenings()
	states := startingWith(g.condition, "you", "there", selfWord)
	rule2(g.line, "when _ , _", states, plain, func(s *scope, holds condition, do body) ir.Grant {
		t := ir.Triggered{If: holds(s)}
		s.require(!ir.Contains[ir.Tagged](t.If), "an event, not a state")
		t.Body = do(s)
		return s.zoned(has(t))
	})
}

func isAboutOthers(p ir.Pattern) bool { return !same(p.Object, ir.Itself) }

// recallPaid lets an ability speak of what paid the card's additional cost.
func (s *scope) recallPaid() {
	if s.face.isSpell() && !s.granting {
		s.mentions = append(cloneMentions(s.face.paid), s.mentions...)
	}
}
