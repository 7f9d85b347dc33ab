package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addCards adds the verbs for libraries and hands, and for casting and copying.
func (g *english) addCards() {
	amounts, things := g.measure("card(s)"), g.contents()
	rule1(g.action, "draw(s) _", amounts, func(s *scope, n amount) ir.Effect {
		draw := ir.Draw{Who: s.who(), N: s.scaled(s.subject(), n)}
		return s.yielding("drawn", card.Hand, draw.N, draw)
	})
	rule1(g.action, "mill(s) _", amounts, func(s *scope, n amount) ir.Effect {
		mill := ir.Mill{Who: s.who(), N: s.scaled(s.subject(), n)}
		return s.yielding("milled", card.Graveyard, mill.N, mill)
	})
	rule1(g.action, "mill(s) half your|their library _", rounding(), func(s *scope, up bool) ir.Effect {
		size := ir.Count{Of: ir.Every(card.Library, ir.Related{How: ir.OwnedBy, To: ir.Affected})}
		return ir.Mill{Who: s.who(), N: ir.Quotient{Of: size, By: 2, Up: up}}
	})
	for words, surveil := range map[string]bool{"scry|scries _": false, "surveil(s) _": true} {
		rule1(g.action, words, g.number, func(s *scope, n amount) ir.Effect {
			return ir.Scry{Who: s.one(), N: n(s), Surveil: surveil}
		})
	}
	rule0(g.action, "shuffle(s) [your|their library]", func(s *scope) ir.Effect {
		s.shuffledIn = s.sentence
		return ir.Shuffle{Whose: s.who()}
	})
	rule1(g.action, "look(s) at _", things, func(s *scope, what group) ir.Effect {
		return ir.Look{Who: s.who(), What: s.thing(what, cards|permanents)}
	})
	rule2(g.action, "reveal(s) a number of cards from _ equal to _", g.place, g.quantity,
		func(s *scope, from place, n amount) ir.Effect {
			what := group{
				how:    some,
				kind:   &kind{class: cards, place: &from},
				extent: extent{min: n, max: n},
				number: plural,
			}
			return s.act("revealed", what, func(_ *referent, sel ir.Selector) ir.Effect { return ir.Reveal{What: sel} })
		})
	rule1(g.action, "reveal(s) _", things, func(s *scope, what group) ir.Effect {
		return s.act("revealed", what, func(_ *referent, sel ir.Selector) ir.Effect { return ir.Reveal{What: sel} })
	})
	g.addPiles()
	rule1(g.action, "may draw up to _ cards", g.number, func(s *scope, most amount) ir.Effect {
		who, n := s.one(), s.variable()
		return ir.Seq{ir.ChooseNumber{Who: who, Min: ir.N(0), Max: most(s), As: n}, ir.Draw{Who: who, N: ir.Value(n)}}
	})
	g.addDigging()
	g.addSearches()
	g.addPermissions()

	rule1(g.action, "copy|copies _", g.single, func(s *scope, what group) ir.Effect { return s.copySpell(what) })
	rule2(g.action, "copy|copies _ _", g.single, g.repeats(), func(s *scope, what group, n amount) ir.Effect {
		return ir.Repeat{Do: s.copySpell(what), Times: n(s)}
	})
	rule2(g.action, "change the target of _ _", g.single, optional("to _", g.definite), func(s *scope, what, to group) ir.Effect {
		s.require(what.how == targeted && s.face.says("with a single target"), "which target")
		change := ir.Retarget{What: s.thing(what, spells|anyAbility), Must: true}
		if to.how != 0 {
			change.To = s.all(to)
		}
		return change
	})
	rule0(g.action, "may choose [a] new target(s) for the|that copy|copies", func(s *scope) ir.Effect {
		s.actorUsed = true
		return s.ride(newTargets, cargo{})
	})
	rule1(g.action, "may choose new targets for _", only(g.single, group.isTargeted),
		func(s *scope, what group) ir.Effect { return ir.Retarget{What: s.thing(what, spells|anyAbility)} })
}

// repeats reads "twice" and "X times".
func (g *english) repeats() *grammar.Phrase[amount] {
	p := table(map[string]amount{"twice": constant(2)})
	alias(p, "_ times", g.number)
	return p
}

func (s *scope) copySpell(what group) ir.Effect {
	r, sel := s.pick(what)
	s.require(r.class&(spells|anyAbility) != 0 && !r.moved || r.isSelf(), "only spells and abilities are copied")
	copied := ir.CopySpell{What: sel, NewTargets: s.rides(newTargets)}
	if !s.subject().isYou() {
		copied.By = s.one()
	}
	return copied
}

// yielding notes the cards that an effect brings to a zone, which later words may speak of.
func (s *scope) yielding(did deed, zone card.Zone, n ir.Amount, e ir.Effect) ir.Effect {
	at, thatMuch := s.site(), s.thatMuch
	r := &referent{site: at, class: cards, zone: zone, plural: !isExactly(n, 1), implied: true}
	if did == "milled" {
		r = s.introduce(*r)
	} else if !r.plural && !s.subject().several() {
		r.depth, r.born = s.depth, s.sentence
		s.inPassing(r)
	}
	e = s.done(did, r, at, e)
	_, constant := n.(ir.N)
	// After "draw that many cards", the same number is meant again, however many cards there were.
	echoes := slices.ContainsFunc([]string{"raw that many", "raws that many", "mill that many", "mills that many"}, s.face.says)
	if thatMuch != nil && (constant || echoes || ir.Contains[ir.Figure](n)) || s.subject().several() {
		s.thatMuch = thatMuch
	}
	return e
}

func (g *english) addDigging() {
	verbs := table(map[string]deed{"reveal(s)": "revealed", "exile(s)": "exiled"})
	wanted := only(g.single, func(p group) bool { return p.how == some && !p.extent.orMore })
	rule2(g.action, "_ cards from the top of your|their library until you|they reveal(s)|exile(s) _", verbs, wanted,
		func(s *scope, did deed, what group) ir.Effect {
			test, at := orAnything(s.objectTest(what.kind)), s.site()
			top := ir.Top{Whose: s.one(), N: times(runIf(s, what.extent.max), ir.N(1)), Until: test}
			if what.extent.max != nil {
				top.N = what.extent.max(s)
			}
			var e ir.Effect = ir.Reveal{What: top}
			zone := card.Library
			if did == "exiled" {
				e, zone = ir.Move{What: top, To: card.Exiled}, card.Exiled
			}
			all := s.want(at)
			pool := s.introduce(referent{sel: all, class: cards, zone: zone, plural: true, deed: did})
			found := s.variable()
			hit := s.introduce(referent{sel: found, class: cards, zone: zone, plural: what.number == plural, types: what.kind.types})
			pool.picks = append(pool.picks, hit)
			pool.whole = true
			return ir.Seq{ir.Bind{As: all, Do: e}, ir.Let{As: found, Be: ir.Among{Of: all, Where: test}}}
		})
}

// addPiles adds the two ways to share out cards: you split and an opponent chooses, or the reverse.
func (g *english) addPiles() {
	split := func(s *scope, of group, splitter, taker ir.Selector) ir.Effect {
		r, sel := s.pick(of)
		piles := ir.Piles{Of: sel, Splitter: splitter, Taker: taker, Taken: s.variable(), Left: s.variable()}
		s.introduce(referent{sel: piles.Left, class: r.class, zone: r.zone, plural: true, deed: "left", quiet: true})
		s.introduce(referent{sel: piles.Taken, class: r.class, zone: r.zone, plural: true, deed: "taken", quiet: true})
		return piles
	}
	rule1(g.action, "separates _ into two piles", g.definite, func(s *scope, of group) ir.Effect {
		s.require(s.face.says("into two piles. Put one pile"), "who chooses a pile")
		return split(s, of, s.one(), ir.You)
	})
	rule1(g.action, "separate _ into two piles . an opponent chooses one of those piles", g.definite,
		func(s *scope, of group) ir.Effect {
			opponent := s.variable()
			return ir.Seq{
				ir.Let{As: opponent, Be: ir.Chosen{By: ir.You, From: ir.EachOpponent}},
				split(s, of, ir.You, opponent),
			}
		})
	grammar.Words(g.definite, "one|that pile",
		definitely(cards, plural, func(s *scope) *referent { return s.thisWay("taken") }))
}
