package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// life reads "3 life" and "half your life, rounded up".
func (g *english) life() *grammar.Phrase[amount] {
	p := g.measure("life")
	rule1(p, "half your|their life _", rounding(), func(s *scope, up bool) ir.Amount {
		return ir.Quotient{Of: ir.Total{Stat: ir.Life, Of: s.name(s.subject())}, By: 2, Up: up}
	})
	rule0(p, "half your|their life", func(s *scope) ir.Amount {
		return s.half(ir.Total{Stat: ir.Life, Of: s.name(s.subject())})
	})
	return p
}

// addActions adds the verbs for life, counters, permanents and the game.
func (g *english) addActions() {
	life := g.life()
	rule1(g.action, "gain(s) _", life, func(s *scope, n amount) ir.Effect {
		gain := ir.GainLife{Who: s.who(), N: s.scaled(s.subject(), n)}
		return s.measured("gained", gain.N, gain)
	})
	rule1(g.action, "lose(s) _", life, func(s *scope, n amount) ir.Effect {
		lose := ir.LoseLife{Who: s.who(), N: s.scaled(s.subject(), n)}
		return s.measured("lost", lose.N, lose)
	})
	totals := grammar.New[amount]()
	alias(totals, "_", g.number)
	alias(totals, "[equal to] _", g.quantity)
	rule2(g.statement, "_ life total becomes _", g.whose, totals, func(s *scope, whose group, n amount) ir.Effect {
		r, who := s.pick(whose)
		return ir.SetLife{Who: who, N: about(s, r, n)}
	})
	rule1(g.action, "double _ life total", g.whose, func(s *scope, whose group) ir.Effect {
		return ir.SetLife{
			Who: s.thing(whose, players),
			N:   ir.Product{ir.N(2), ir.Total{Stat: ir.Life, Of: ir.Affected}},
		}
	})
	rule0(g.statement, "it becomes equal to your starting life total", func(s *scope) ir.Effect {
		s.require(s.face.says("if your life total is"), "what becomes that")
		return ir.SetLife{Who: ir.You, N: ir.StartingLife}
	})
	g.addCounterVerbs()
	g.addPermanentVerbs()
	g.addChoices()

	for words, ruling := range map[string]ir.Ruling{
		"win(s) the game": ir.WinsTheGame, "lose(s) the game": ir.LosesTheGame,
		"take(s) an extra turn after this one": ir.TakesExtraTurn, "skip(s) your|their next turn": ir.SkipsNextTurn,
		"lose(s) all unspent mana": ir.LosesMana,
	} {
		rule0(g.action, words, func(s *scope) ir.Effect { return ir.Decree{Who: s.who(), That: ruling} })
	}
	for words, ruling := range map[string]ir.Ruling{
		"after this [combat] phase , there is an additional combat phase": ir.ExtraCombat,
		"there is an additional combat phase after this phase":            ir.ExtraCombat,

		"after this main phase , there is an additional combat " +
			"phase followed by an additional main phase": ir.ExtraCombatAndMain,
		"it becomes day": ir.BecomesDay, "it becomes night": ir.BecomesNight,
	} {
		fixed(g.statement, words, ir.Effect(ir.Decree{Who: ir.You, That: ruling}))
	}
	rule1(g.action, "get(s) an emblem with _", g.granted, func(s *scope, has abilities) ir.Effect {
		granted := has(s)
		s.require(granted.Keywords == 0 && !ir.Includes(granted, ir.Granter), "an emblem with that")
		name := s.face.card.Name + " Emblem"
		return ir.Emblem{
			Who:  s.who(),
			Card: &ir.Card{Name: name, NoCost: true, Types: card.Emblems, Abilities: granted.Abilities},
		}
	})
	rule0(g.action, "flip(s) a coin", func(s *scope) ir.Effect { return s.roll("flipped", 2) })
	for words, sides := range map[string]int{
		"d4": 4, "d6": 6, "six-sided die": 6, "d8": 8, "d10": 10, "d12": 12, "d20": 20, "d100": 100,
	} {
		rule0(g.action, "roll(s) a "+words, func(s *scope) ir.Effect { return s.roll("rolled", sides) })
	}
	for words, side := range map[string]ir.N{"you win the flip": 2, "you lose the flip": 1} {
		rule0(g.condition, words, func(s *scope) ir.Condition {
			return ir.Compare{A: s.amountOf("flipped"), Is: ir.Equal, B: side}
		})
	}
}

func (s *scope) roll(did deed, sides int) ir.Effect {
	at := s.site()
	s.introduce(referent{site: at, deed: did, quiet: true})
	roll := ir.Roll{Sides: sides, As: s.want(at)}
	if did == "rolled" && s.under != nil {
		return ir.Sequence(roll, s.table(roll.As, sides))
	}
	return roll
}

// divide has an amount divided among targets as they are chosen.
func (s *scope) divide(n amount, among group) ir.Selector {
	total, index := n(s), len(s.targets)
	sel := s.object(among)
	if among.how != targeted {
		s.refuse("divided among what is not targeted")
		return sel
	}
	s.targets[index].Divided = total
	return sel
}

func (g *english) addPermanentVerbs() {
	rule1(g.action, "tap(s) _", g.group, func(s *scope, what group) ir.Effect {
		return s.touch("tapped", what, func(sel ir.Selector) ir.Effect { return ir.Tap{What: sel} })
	})
	rule1(g.action, "untap(s) _", g.group, func(s *scope, what group) ir.Effect {
		return s.touch("untapped", what, func(sel ir.Selector) ir.Effect { return ir.Untap{What: sel} })
	})
	rule1(g.action, "tap or untap _", g.group, func(s *scope, what group) ir.Effect {
		_, sel := s.settled(what)
		s.require(what.number == singular, "one choice for several")
		return ir.OneOf{
			Who:     s.one(),
			Labels:  []string{"Tap", "Untap"},
			Options: []ir.Effect{ir.Tap{What: sel}, ir.Untap{What: sel}},
		}
	})
	rule2(g.action, "attach(es) _ to _", g.group, g.single, func(s *scope, what, to group) ir.Effect {
		r, attached := s.settled(asPermanent(what))
		s.require(to.kind == nil || !to.kind.other || what.isDefinite(), "other than which")
		s.require(to.how != some || what.number == singular, "one host for several, which must suit them all")
		to.hostFor = attached
		return s.done("attached", r, s.site(), ir.Attach{What: attached, To: s.object(asPermanent(to))})
	})
	rule1(g.action, "unattach _", g.group, func(s *scope, what group) ir.Effect {
		s.actorUsed = true
		r, sel := s.pick(asPermanent(what))
		s.require(r.class&permanents != 0 && r.types != card.Creatures, "that is attached to nothing")
		return ir.Attach{What: sel}
	})
	for words, how := range map[string]ir.Alteration{
		"transform(s) _": ir.Transform, "turn(s) _ face up": ir.TurnFaceUp, "turn(s) _ face down": ir.TurnFaceDown,
		"remove(s) _ from combat": ir.RemoveFromCombat, "goad(s) _": ir.Goad,
	} {
		rule1(g.action, words, g.group, func(s *scope, what group) ir.Effect {
			s.require(how != ir.TurnFaceDown || !s.face.says("face down. It"), "what it is only while face down")
			return ir.Alter{What: s.thing(what, permanents), How: how}
		})
	}
	rule1(g.action, "flip _", g.definite, func(s *scope, what group) ir.Effect {
		sel := s.thing(what, permanents)
		s.require(s.face.printed.Layout == "flip" && sel == ir.Selector(ir.This), "only a flip card flips")
		return ir.Alter{What: sel, How: ir.FlipOver}
	})
	rule0(g.behavior, "phase(s) out", func(s *scope) ir.Effect { return ir.Alter{What: s.who(), How: ir.PhaseOut} })
	rule1(g.action, "exchange control of two target _", g.kind, func(s *scope, k *kind) ir.Effect {
		first := s.object(group{how: targeted, kind: k, number: singular})
		return s.exchange(first, s.object(group{how: targeted, kind: k.another(), number: singular}))
	})
	rule2(g.action, "exchange control of _ and _", g.single, g.single, func(s *scope, a, b group) ir.Effect {
		_, first := s.settled(a)
		_, second := s.settled(b)
		s.require(a.number == singular && b.number == singular, "an exchange of several")
		return s.exchange(first, second)
	})
}

// exchange swaps two permanents' controllers, if both are still there and those differ (701.12b).
func (s *scope) exchange(a, b ir.Selector) ir.Effect {
	former := s.variable()
	there := func(sel ir.Selector) ir.Condition { return ir.Matches{Subject: sel, Is: onBattlefield} }
	give := func(what, to ir.Selector) ir.Effect {
		return ir.Change{What: what, Changes: []ir.Modification{ir.Control{By: to}}}
	}
	apart := unless(ir.Matches{Subject: a, Is: ir.Related{How: ir.ControlledBy, To: ir.ControllerOf{Of: b}}})
	return ir.If{Holds: ir.AllOf{there(a), there(b), apart}, Then: ir.Seq{
		ir.Let{As: former, Be: ir.ControllerOf{Of: a}}, give(a, ir.ControllerOf{Of: b}), give(b, former),
	}}
}

// touch is act for a deed that may leave some of a group as they were, though later words mean them all.
func (s *scope) touch(did deed, what group, do func(ir.Selector) ir.Effect) ir.Effect {
	s.require(what.class()&permanents != 0, "only a permanent can do that")
	if what.how == some {
		return s.act(did, what, func(_ *referent, sel ir.Selector) ir.Effect { return do(sel) })
	}
	s.actorUsed = true
	r, sel := s.pick(asPermanent(what))
	return s.done(did, r, s.site(), do(sel))
}
