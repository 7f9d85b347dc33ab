package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

func (g *english) addDamage() {
	blow := grammar.New[effect]()
	rule2(blow, "_ damage to _", g.number, g.group, (*scope).damage)
	rule2(blow, "damage to _ equal to _", g.group, g.quantity, func(s *scope, to group, n amount) ir.Effect {
		return s.damage(n, to)
	})
	rule2(blow, "damage equal to _ to _", g.quantity, g.group, func(s *scope, n amount, to group) ir.Effect {
		return s.damage(known(n(s)), to)
	})
	rule1(g.behavior, "deal(s) _", list(blow, "and"), func(s *scope, blows []effect) ir.Effect {
		if s.findDealer(); len(blows) == 1 {
			return blows[0](s)
		}
		s.require(s.per == nil, "which damage is for each")
		all := ir.Together(runAll(s, blows))
		s.require(!ir.Contains[ir.Bind](all) && !ir.Contains[ir.Chosen](all), "a part of simultaneous damage")
		s.recipient = nil
		return all
	})
	rule1(g.behavior, "deal(s) _", g.measure("damage"), func(s *scope, n amount) ir.Effect {
		s.require(s.replacing && s.recipient != nil, "damage to whom")
		s.findDealer()
		return ir.Damage{Source: s.who(), To: s.recipient, N: n(s)}
	})
	rule2(g.behavior, "deal(s) _ divided as you choose among _", g.measure("damage"), g.single,
		func(s *scope, n amount, among group) ir.Effect {
			s.findDealer()
			return ir.Damage{Source: s.who(), To: s.divide(n, among), N: ir.Share}
		})
	rule1(g.behavior, "fight(s) _", g.single, func(s *scope, other group) ir.Effect {
		return ir.Fight{A: s.one(), B: s.thing(other, permanents)}
	})
	rule0(g.behavior, "fight each other", func(s *scope) ir.Effect {
		pair, is := s.who().(ir.Union)
		if !is || len(pair) != 2 {
			s.refuse("which two fight")
			return nil
		}
		return ir.Fight{A: pair[0], B: pair[1]}
	})
	rule0(g.statement, "excess damage is dealt to that creature 's controller instead", func(s *scope) ir.Effect {
		return s.ride(spillsOver, cargo{})
	})
}

// findDealer corrects the subject of "this deals 2 damage to any target. If it was kicked, it deals 4 instead".
func (s *scope) findDealer() {
	if s.actor != nil && s.actor == s.guessed && s.actor == s.selfHurt {
		s.actor = s.self()
	}
}

func (s *scope) damage(n amount, to group) ir.Effect {
	source, per := s.who(), s.per
	s.per = nil
	r, sel := s.pick(asPermanent(to))
	s.per = per
	s.require(r.class&(players|permanents) != 0, "that cannot be dealt damage")
	d := ir.Damage{Source: source, To: sel, N: s.scaled(r, n)}
	if s.subject().several() && same[ir.Amount](d.N, ir.Total{Stat: ir.Power, Of: source}) {
		d.N = nil // each deals its own
	}
	if spill, given := s.offerIf(spillsOver); given {
		if d.Spills = s.aside(spill.only); d.Spills == nil {
			d.Spills = ir.Exists{Of: ir.You}
		}
	}
	if s.recipient, s.selfHurt, s.guessed = sel, nil, nil; s.subject().isSelf() {
		s.selfHurt = r
	}
	at := s.site()
	s.introduce(referent{site: at, class: r.class, types: r.types, plural: r.several(), deed: "damaged", quiet: true})
	if _, constant := d.N.(ir.N); s.thatMuch == nil && (constant || !r.several()) {
		s.thatMuch = s.nearby(func(s *scope) ir.Amount { return ir.Value(s.want(at)) })
	}
	return s.bind(at, d)
}
