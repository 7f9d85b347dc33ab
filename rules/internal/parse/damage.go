package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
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
		s.findDealer()
		if len(blows) == 1 {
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
	rule2(g.behavior, "deal(s) _ divided evenly , rounded down , among _", g.measure("damage"), g.single,
		func(s *scope, n amount, among group) ir.Effect {
			total, to := n(s), s.object(among)
			s.require(among.how == targeted, "divided among what is not targeted")
			return ir.Damage{Source: s.who(), To: to, N: ir.Quotient{Of: total, Among: ir.Count{Of: to}}}
		})
	rule0(g.statement, "the|that damage can't be prevented", func(s *scope) ir.Effect { return s.ride(pierces, cargo{}) })
	rule0(g.condition, "excess damage was|is dealt [to that creature] this way", func(s *scope) ir.Condition {
		return nonzero(s.excess())
	})
	rule1(g.behavior, "fight(s) _", g.single, func(s *scope, other group) ir.Effect {
		fighter := s.subject()
		fight := ir.Fight{A: s.one()}
		was := fighter.quiet
		fighter.quiet = true // "that creature" is another
		fight.B = s.thing(other, permanents)
		fighter.quiet = was
		return fight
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
	d.Spills, d.Pierces = s.riderHolds(spillsOver), s.riderHolds(pierces)
	s.recipient, s.selfHurt, s.guessed = sel, nil, nil
	if s.subject().isSelf() {
		s.selfHurt = r
	}
	at := s.site()
	s.noteBlow(d, r, at)
	s.introduce(referent{site: at, class: r.class, types: r.types, plural: r.several(), deed: "damaged", quiet: true})
	if _, constant := d.N.(ir.N); s.thatMuch == nil && (constant || !r.several()) {
		s.thatMuch = s.nearby(func(s *scope) ir.Amount { return ir.Value(s.want(at)) })
	}
	return s.bind(at, d)
}

// blow is damage to one creature: where its amount is, and what would have been lethal just before (120.4a).
type blow struct{ dealt, lethal site }

func (s *scope) noteBlow(d ir.Damage, to *referent, dealt site) {
	s.blow = blow{}
	if !to.isTarget() || to.several() || to.types != card.Creatures || to.class != permanents || s.subject().several() {
		return
	}
	s.blow = blow{dealt: dealt, lethal: s.site()}
	if v := s.variables[s.blow.lethal]; v != 0 {
		left := ir.Sum{ir.Total{Stat: ir.Toughness, Of: d.To}, ir.Minus(ir.Total{Stat: ir.DamageMarked, Of: d.To})}
		touches := ir.Matches{Subject: d.Source, Is: ir.HasKeyword(ir.KeywordsOf(card.Deathtouch))}
		deadly := ir.AllOf{touches, nonzero(left)}
		s.before = append(s.before, ir.Let{As: v, Value: ir.Either{If: deadly, Then: ir.N(1), Else: ir.NonNegative{Of: left}}})
	}
}

func (s *scope) excess() ir.Amount {
	if s.blow.dealt == 0 {
		s.refuse("excess damage to what")
		return ir.N(0)
	}
	return ir.NonNegative{Of: ir.Sum{ir.Value(s.want(s.blow.dealt)), ir.Minus(ir.Value(s.want(s.blow.lethal)))}}
}
