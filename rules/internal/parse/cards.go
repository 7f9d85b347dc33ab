package parse

import (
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
	rule2(
		g.action,
		"reveal(s) a number of cards from _ equal to _",
		g.place,
		g.quantity,
		func(s *scope, from place, n amount) ir.Effect {
			what := group{
				how:    some,
				kind:   &kind{class: cards, place: &from},
				extent: extent{min: n, max: n},
				number: plural,
			}
			return s.act(
				"revealed",
				what,
				func(_ *referent, sel ir.Selector) ir.Effect { return ir.Reveal{What: sel} },
			)
		},
	)
	rule1(g.action, "reveal(s) _", things, func(s *scope, what group) ir.Effect {
		return s.act("revealed", what, func(_ *referent, sel ir.Selector) ir.Effect { return ir.Reveal{What: sel} })
	})
	g.addPiles()
	rule1(g.action, "may draw up to _ cards", g.number, func(s *scope, most amount) ir.Effect {
		who, n := s.one(), s.variable()
		return ir.Seq{ir.ChooseNumber{Who: who, Min: ir.N(0), Max: most(s), As: n}, ir.Draw{Who: who, N: ir.Value(n)}}
	})
	g.addDigging()
	rule2(g.action, "search(es) _ for _", g.place, g.group, (*scope).search)
	rule0(g.condition, "you search(ed) your library this way", func(s *scope) ir.Condition {
		return ir.Compare{A: s.amountOf("searched"), Is: ir.AtLeast, B: ir.N(1)}
	})
	g.addPermissions()

	rule1(g.action, "copy|copies _", g.single, func(s *scope, what group) ir.Effect { return s.copySpell(what) })
	rule2(g.action, "copy|copies _ _", g.single, g.repeats(), func(s *scope, what group, n amount) ir.Effect {
		return ir.Repeat{Do: s.copySpell(what), Times: n(s)}
	})
	rule0(g.action, "may choose [a] new target(s) for the|that copy|copies", func(s *scope) ir.Effect {
		return s.ride(newTargets, cargo{})
	})
	rule1(g.action, "may choose new targets for _", only(g.single, func(p group) bool { return p.how == targeted }),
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
	return ir.CopySpell{What: sel, NewTargets: s.rides(newTargets)}
}

// yielding notes the cards that an effect brings to a zone, which later words may speak of.
func (s *scope) yielding(did deed, zone card.Zone, n ir.Amount, e ir.Effect) ir.Effect {
	at, thatMuch := s.site(), s.thatMuch
	r := &referent{site: at, class: cards, zone: zone, plural: !same[ir.Amount](n, ir.N(1)), implied: true}
	if did == "milled" {
		r = s.introduce(*r)
	} else if !r.plural && !s.subject().several() {
		r.depth, r.born = s.depth, s.sentence
		s.inPassing(r)
	}
	e = s.done(did, r, at, e)
	if _, constant := n.(ir.N); thatMuch != nil && (constant || ir.Contains[ir.Figure](n)) || s.subject().several() {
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
			hit := s.introduce(
				referent{sel: found, class: cards, zone: zone, plural: what.number == plural, types: what.kind.types},
			)
			pool.picks = append(pool.picks, hit)
			pool.whole = true
			return ir.Seq{ir.Bind{As: all, Do: e}, ir.Let{As: found, Be: ir.Among{Of: all, Where: test}}}
		})
}

func (s *scope) search(in place, what group) ir.Effect {
	s.require(in.zones.Has(card.Library) && in.whose != nil && in.whose.how != some, "what is searched")
	s.require(in.zones == ir.In(card.Library) || !s.face.says("and/or"), "a search that may leave out the library")
	if in.whose != nil && in.whose.how == targeted {
		in.whose = new(selected(s.all(*in.whose), players))
	}
	if what.how == alternatives {
		what, _ = mergedChoice(what)
	}
	parts := []group{what}
	if what.how == joined {
		parts = what.parts
	}
	var found ir.Union
	var steps []ir.Effect
	searched := s.introduce(referent{site: s.site(), deed: "searched", quiet: true})
	if v := s.variables[searched.site]; v != 0 {
		steps = append(steps, ir.Let{As: v, Value: ir.N(1)})
	}
	for _, part := range parts {
		if part.how == every && len(parts) == 1 && in.zones == ir.In(card.Library) {
			part.how, part.extent = some, extent{min: constant(0), max: constant(ir.Many)}
		}
		if part.how != some || part.kind.class != cards || part.kind.place != nil || part.kind.among != nil {
			s.refuse("what is searched for")
			return nil
		}
		described := s.objectTest(part.kind) != nil
		r := s.choice(part.narrowed(func(k *kind) { k.place = &in }))
		chosen := r.sel.(ir.Chosen)
		chosen.Search, chosen.MayFail = true, described
		if len(found) > 0 {
			chosen.From = ir.Among{
				Of:    chosen.From,
				Where: not(ir.Related{How: ir.Is, To: found[:len(found):len(found)]}),
			}
		}
		v := s.variable()
		r.sel, r.site, r.zone = v, 0, card.Library
		found, steps = append(found, v), append(steps, ir.Let{As: v, Be: chosen})
	}
	if s.subject().several() {
		s.one() // each searches and finishes with the cards before the next does
	}
	if len(parts) > 1 {
		s.introduce(referent{sel: found, class: cards, zone: card.Library, plural: true})
	}
	return sequence(steps...)
}

func (g *english) addPermissions() {
	const free = "without paying its|their mana cost(s)"
	rule2(g.action, "may cast _ _", g.group, saying(free), func(s *scope, what group, free bool) ir.Effect {
		s.require(s.lasts == nil, "leave to cast for a while")
		return s.cast(what, free)
	})
	for words, did := range map[string]bool{
		"you cast a spell this way":                true,
		"you don't cast it|that [card] [this way]": false,
	} {
		rule0(g.condition, words, func(s *scope) ir.Condition {
			var holds ir.Condition = ir.Exists{Of: s.nameAll(s.thisWay("cast"))}
			if !did {
				holds = unless(holds)
			}
			return holds
		})
	}
	verbs := table(
		map[string]bool{
			"play":                                  false,
			"cast":                                  true,
			"cast spells from among":                true,
			"play lands and cast spells from among": false,
		},
	)
	allow := func(s *scope, spellsOnly bool, what group, free bool) ir.Effect {
		r, sel := s.pick(what)
		lasts := s.duration()
		s.require(what.how != some && (r.zone == card.Exiled || r.zone == card.Graveyard), "leave to play from there")
		s.require(
			s.lasts != nil && lasts.While == nil && lasts.Until != ir.EndOfCombat && lasts.Until != ir.YourNextTurn,
			"leave to play for that long",
		)
		leave := ir.Allow{
			What:       sel,
			Until:      lasts.Until,
			SpellsOnly: spellsOnly,
			Free:       free,
			AnyMana:    s.rides(spendsAnyMana),
		}
		if who := s.subject(); !who.isYou() {
			s.require(lasts.Until != ir.EndOfYourNextTurn, "whose next turn")
			if leave.Owner = who.owner && who.of == r; !leave.Owner {
				leave.To = s.one()
			}
		}
		return leave
	}
	rule3(g.lasting, "may _ _ _", verbs, g.single, saying(free), allow)
	rule3(g.action, "may _ _ this turn _", verbs, g.single, table(map[string]bool{free: true}),
		func(s *scope, spellsOnly bool, what group, free bool) ir.Effect {
			return s.during(ir.ThisTurn, func(s *scope) ir.Effect { return allow(s, spellsOnly, what, free) })
		})
	for _, subject := range []string{"it remains", "they remain", "that card remains", "those cards remain"} {
		rule3(g.action, "may _ _ _ for as long as "+subject+" exiled", verbs, g.single, saying(free),
			func(s *scope, spellsOnly bool, what group, free bool) ir.Effect {
				return s.during(ir.Duration{}, func(s *scope) ir.Effect { return allow(s, spellsOnly, what, free) })
			})
	}
	for _, subject := range []string{"it remains", "they remain", "that card remains", "those cards remain"} {
		rule1(g.statement, "for as long as "+subject+" exiled , _", g.clauses, func(s *scope, c clause) ir.Effect {
			e := s.during(ir.Duration{}, c.run)
			s.require(ir.Contains[ir.Allow](e) && !ir.Contains[ir.Change](e), "what lasts while it is exiled")
			return e
		})
	}
	// "Mana of any type" is left a gap: it would also pay for {C}.
	rule1(g.statement, "you|they may spend mana as though it were mana of any color to cast _", castThisWay(),
		func(s *scope, _ bool) ir.Effect { return s.ride(spendsAnyMana, cargo{}) })
	rule1(g.statement, "if _ would be put into a|your graveyard [this turn] , exile it instead", castThisWay(),
		func(s *scope, _ bool) ir.Effect { return s.ride(castThenExiled, cargo{}) })
	rule0(
		g.statement,
		"if that spell is countered this way , exile it instead of putting it into its owner 's graveyard",
		func(s *scope) ir.Effect { return s.ride(counteredTo, cargo{to: going(ir.Move{To: card.Exiled})}) },
	)
	rule1(
		g.statement,
		"if that spell is countered this way , put it _ instead of into that player 's graveyard",
		g.destinations(),
		func(s *scope, to destination) ir.Effect { return s.ride(counteredTo, cargo{to: to}) },
	)
}

func castThisWay() *grammar.Phrase[bool] {
	return table(
		map[string]bool{
			"it|them":             true,
			"that|those spell(s)": true,
			"an instant or sorcery spell cast this way": true,
			"[a] spell(s) [cast] this way":              true,
		},
	)
}

// cast lets the subject cast something as the ability resolves.
func (s *scope) cast(what group, free bool) ir.Effect {
	c := ir.Cast{Who: s.one(), Free: free, Exiles: s.rides(castThenExiled)}
	what = what.narrowed(func(k *kind) {
		if k.class == spells {
			c.Where = s.objectTest(k)
			k.class, k.objects, k.other = cards, nil, false
		}
	})
	if what.how == some {
		c.Any = same[ir.Amount](runIf(s, what.extent.max), ir.Many)
		s.require(c.Any || what.extent.max == nil, "how many are cast")
		what.how = every
	} else {
		c.Any = what.number&plural != 0
	}
	return s.act("cast", what, func(r *referent, sel ir.Selector) ir.Effect {
		s.require(r.class&cards != 0 || r.moved, "only cards are cast")
		c.What = sel
		return c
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
	rule1(
		g.action,
		"separate _ into two piles . an opponent chooses one of those piles",
		g.definite,
		func(s *scope, of group) ir.Effect {
			opponent := s.variable()
			return ir.Seq{
				ir.Let{As: opponent, Be: ir.Chosen{By: ir.You, From: ir.EachOpponent}},
				split(s, of, ir.You, opponent),
			}
		},
	)
	grammar.Words(
		g.definite,
		"one|that pile",
		definitely(cards, plural, func(s *scope) *referent { return s.thisWay("taken") }),
	)
}
