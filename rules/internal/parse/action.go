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

		"there is an additional combat phase after this phase": ir.ExtraCombat,

		"after this main phase , there is an additional combat " +
			"phase followed by an additional main phase": ir.ExtraCombatAndMain,
		"it becomes day": ir.BecomesDay, "it becomes night": ir.BecomesNight,
	} {
		fixed(g.statement, words, ir.Effect(ir.Decree{Who: ir.You, That: ruling}))
	}
	rule1(g.action, "get(s) an emblem with _", g.granted, func(s *scope, has abilities) ir.Effect {
		granted := has(s)
		s.require(granted.Keywords == 0 && !names(granted, ir.Granter), "an emblem with that")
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
		return sequence(roll, s.table(roll.As, sides))
	}
	return roll
}

func (g *english) addCounterVerbs() {
	put := grammar.New[effect]()
	rule2(put, "_ on _", list(g.counters, "and"), g.group, (*scope).putCounters)
	rule3(put, "a number of _ on _ equal to _", g.counter, g.group, g.quantity,
		func(s *scope, kind ir.Counter, on group, n amount) ir.Effect {
			return s.putCounters([]counters{{kind, n}}, on)
		})
	rule3(put, "a number of _ equal to _ on _", g.counter, g.quantity, g.group,
		func(s *scope, kind ir.Counter, n amount, on group) ir.Effect {
			return s.putCounters([]counters{{kind, known(n(s))}}, on)
		})
	rule1(g.action, "put(s) _", list(put, "and"), func(s *scope, puts []effect) ir.Effect {
		s.require(len(puts) == 1 || s.per == nil, "which counters are for each")
		return sequence(runAll(s, puts)...)
	})
	rule2(g.action, "put(s) [your choice of] _ on _", series(g.counters, "or"), g.single,
		func(s *scope, sets []counters, on group) ir.Effect {
			_, sel := s.settled(asPermanent(on))
			s.require(on.number == singular && !on.each, "one choice for several")
			choice := ir.OneOf{Who: s.one()}
			for _, set := range sets {
				choice.Labels = append(choice.Labels, set.kind.String())
				choice.Options = append(choice.Options, ir.PutCounters{On: sel, Kind: set.kind, N: set.n(s)})
			}
			return choice
		})
	rule3(g.action, "move any number of _ from _ onto _", g.counter, g.single, g.single,
		func(s *scope, kind ir.Counter, from, onto group) ir.Effect {
			if onto.how == every {
				return s.spreadCounters(kind, from, onto)
			}
			n := s.variable()
			e, source := s.moveCounters(counters{kind, known(ir.Value(n))}, from, onto)
			return sequence(
				ir.ChooseNumber{Who: s.one(), Min: ir.N(0), Max: ir.Counters{Kind: kind, On: source}, As: n},
				e,
			)
		})
	rule2(g.action, "remove up to _ from _", g.removable(), g.single, func(s *scope, c counters, from group) ir.Effect {
		_, sel := s.settled(from.loosely())
		n := s.variable()
		s.require(from.number == singular, "one choice for several")
		remove := s.measured("removed", ir.Value(n), ir.RemoveCounters{From: sel, Kind: c.kind, N: ir.Value(n)})
		return sequence(ir.ChooseNumber{Who: s.one(), Min: ir.N(0), Max: c.n(s), As: n}, remove)
	})
	rule2(g.action, "distribute(s) _ among _", g.counters, g.single, func(s *scope, c counters, among group) ir.Effect {
		if among.how == some {
			return s.distribute(c, nil, among)
		}
		return ir.PutCounters{On: s.divide(c.n, among), Kind: c.kind, N: ir.Share}
	})
	rule2(g.action, "double(s) the number of _ on _", g.counter, g.group,
		func(s *scope, kind ir.Counter, on group) ir.Effect {
			return ir.PutCounters{On: s.object(on), Kind: kind, N: ir.Counters{Kind: kind, On: ir.Affected}}
		})
	gotten := grammar.New[counters]()
	alias(gotten, "_", g.counters)
	grammar.Rule2(gotten, "a number of _ equal to _", g.counter, g.quantity, func(kind ir.Counter, n amount) counters {
		return counters{kind, n}
	})
	grammar.Rule1(gotten, "_", g.energy(), func(n amount) counters { return counters{ir.Energy, n} })
	rule1(g.action, "get(s) _", gotten, func(s *scope, c counters) ir.Effect {
		return ir.PutCounters{On: s.who(), Kind: c.kind, N: s.scaled(s.subject(), c.n)}
	})

	rule0(g.action, "may pay any amount of {e}", func(s *scope) ir.Effect {
		who, at := s.one(), s.site()
		n := s.want(at)
		s.introduce(referent{site: at, deed: "paid", quiet: true})
		s.thatMuch = known(ir.Value(n))
		return ir.Seq{
			ir.ChooseNumber{Who: who, Min: ir.N(0), Max: ir.Counters{Kind: ir.Energy, On: who}, As: n},
			ir.RemoveCounters{From: who, Kind: ir.Energy, N: ir.Value(n)},
		}
	})
	rule3(g.action, "move _ from _ onto _", g.counters, g.single, g.single,
		func(s *scope, c counters, from, onto group) ir.Effect {
			e, _ := s.moveCounters(c, from, onto)
			return e
		})
	g.addAnyCounterVerbs()
	rule3(g.action, "distribute _ among _ and _", g.counters, g.definite, g.single,
		func(s *scope, c counters, first, among group) ir.Effect {
			return s.distribute(c, s.thing(first, permanents), among)
		})
	g.addRounds()
	rule2(g.action, "remove(s) _ from _", g.removable(), g.group, func(s *scope, c counters, from group) ir.Effect {
		s.actorUsed = true
		if from.how == some && s.sentence > 0 { // nobody can choose what is impossible (608.2d)
			held := such(ir.Counters{Kind: c.kind, On: ir.Candidate}, ir.AtLeast, ir.N(1))
			from = from.narrowed(func(k *kind) { k.objects = append(k.objects, always(held)) })
		}
		r, sel := s.pick(from.loosely())
		remove := ir.RemoveCounters{From: sel, Kind: c.kind, N: s.scaled(r, c.n)}
		if same[ir.Amount](remove.N, ir.Many) {
			s.thatMuch = nil
		} else if c.kind == ir.AnyCounter {
			s.require(!r.several(), "counters of any kind from several")
		}
		return s.measured("removed", remove.N, remove)
	})
}

// known is an amount that has already been worked out.
func known(n ir.Amount) amount { return func(*scope) ir.Amount { return n } }

func (s *scope) putCounters(sets []counters, on group) ir.Effect {
	s.actorUsed = true
	per := s.per
	s.per = nil
	r, sel := s.pick(asPermanent(on))
	s.per = per
	s.require(r.class&objects != 0 && (per == nil || len(sets) == 1), "counters cannot go there")
	var by ir.Selector
	if who := s.who(); who != ir.Selector(ir.You) {
		by = who
	}
	var all []ir.Effect
	for _, set := range sets {
		all = append(all, ir.PutCounters{On: sel, Kind: set.kind, N: s.scaled(r, set.n), By: by})
	}
	s.require(len(sets) == 1 || on.how != some, "one choice for two kinds")
	if len(all) > 1 {
		return ir.Together(all)
	}
	return sequence(all...)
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

// exchange swaps two permanents' controllers, if both are still there (701.12b).
func (s *scope) exchange(a, b ir.Selector) ir.Effect {
	former := s.variable()
	there := func(sel ir.Selector) ir.Condition { return ir.Matches{Subject: sel, Is: onBattlefield} }
	give := func(what, to ir.Selector) ir.Effect {
		return ir.Change{What: what, Changes: []ir.Modification{ir.Control{By: to}}}
	}
	return ir.If{Holds: ir.AllOf{there(a), there(b)}, Then: ir.Seq{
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

// moveCounters moves counters from one permanent to another, if that is there to take them (122.5).
func (s *scope) moveCounters(c counters, from, onto group) (ir.Effect, ir.Selector) {
	_, source := s.settled(from.loosely())
	_, other := s.settled(onto)
	moved := s.variable()
	s.require(onto.number == singular && from.number == singular, "counters moved among several")
	apart := ir.Both(onBattlefield, not(ir.Related{How: ir.Is, To: source}))
	return ir.If{Holds: ir.Matches{Subject: other, Is: apart}, Then: ir.Seq{
		ir.Bind{As: moved, Do: ir.RemoveCounters{From: source, Kind: c.kind, N: c.n(s)}},
		ir.PutCounters{On: other, Kind: c.kind, N: ir.Value(moved)},
	}}, source
}
