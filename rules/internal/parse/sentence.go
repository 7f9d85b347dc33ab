package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// sentence is an instruction, and how it hangs on those before it.
type sentence struct {
	run   effect
	link  link
	then  bool      // it begins with "then"
	modes body      // of a "when you do" that has those in place of run
	only  condition // it begins with "if", or for an "instead" has one anywhere
}

type link uint8

const (
	follows   link = iota
	ifDone         // "if you do"
	ifNotDone      // "if you don't"
	ifUnable       // "if you can't"
	whenDone       // "when you do"
	whenSo         // "when you discard a card this way"
	otherwise
	instead
	newLine // it begins a line of a spell, and so is in no branch
)

// fork is a May, a Pay or an If, to whose branches later sentences may add.
type fork struct {
	kind     forkKind
	offers   bool // its "may" is of verbs, not of a payment
	site     site
	sentence int
	actor    *referent
	loop     site
	within   []*referent // what the loops round it stand at
	branches [2]*branch
}

type forkKind uint8

const (
	mayFork forkKind = iota
	ifFork
)

// branch is a row of sentences that happen, or not, together.
type branch struct {
	effects []ir.Effect
	start   int   // its first sentence
	of      *fork // nil for the paragraph itself
}

func (s *scope) fork(kind forkKind) *fork {
	f := &fork{kind: kind, site: s.site(), sentence: s.sentence, actor: s.actor}
	if f.actor != nil {
		f.loop = f.actor.loop
	}
	s.forks = append(s.forks, f)
	return f
}

func (f *fork) branch(which, sentence int) *branch {
	if f.branches[which] == nil {
		f.branches[which] = &branch{start: sentence, of: f}
	}
	return f.branches[which]
}

// thread is the state of a paragraph between its sentences.
type thread struct {
	top            *branch
	home, inner    *branch // where the last sentence went, and where its own "if" leads
	last           sentence
	known, targets int // how many mentions and targets there were before it
}

func (g *english) addSentences() {
	plain, core := grammar.New[effect](), grammar.New[effect]()
	rule1(plain, "_", g.clauses, func(s *scope, c clause) ir.Effect { return c.run(s) })
	rule2(plain, "_ , _", g.duration, g.clauses, func(s *scope, lasts duration, c clause) ir.Effect {
		return s.during(lasts(s), c.run)
	})
	rule2(plain, "for each _ , _", only(g.kind, func(k *kind) bool { return k.is(singular) }), core,
		func(s *scope, k *kind, do effect) ir.Effect {
			return s.loop(everyOf(k, singular, group{each: true}), do)
		})
	rule2(plain, "for each of _ , _", g.single, core, func(s *scope, of group, do effect) ir.Effect {
		return s.loop(of, do)
	})
	alias(core, "_", plain)
	rule2(core, "_ , where x is _", plain, g.quantity, func(s *scope, run effect, is amount) ir.Effect {
		e, first := whereX(s, run, is)
		return sequence(first, e)
	})
	rule3(core, "_ , where x is _ , and|then _", plain, g.quantity, g.clauses,
		func(s *scope, run effect, is amount, next clause) ir.Effect {
			e, first := whereX(s, run, is)
			s.require(!ir.Contains[ir.May](e), `how far "may" reaches`)
			return sequence(first, e, next.run(s))
		})
	rule2(core, "_ , where x is _ as you cast ~", plain, g.quantity, func(s *scope, run effect, is amount) ir.Effect {
		e, first := whereX(s, run, is)
		damage, _ := e.(ir.Damage)
		s.require(first == nil && same[ir.Amount](damage.N, ir.Share), "only what is divided is counted then")
		return e
	})
	rule2(core, "repeat the following process _ . _", g.repeats(), plain, func(s *scope, n amount, do effect) ir.Effect {
		s.require(s.face.count(".") == 2, "where the process ends")
		return ir.Repeat{Times: n(s), Do: do(s)}
	})
	rule2(core, "_ . if _ , repeat this process", plain, g.condition, func(s *scope, do effect, again condition) ir.Effect {
		s.require(s.face.count(".") == 2, "where the process begins")
		return ir.Repeat{Times: ir.N(maxNumber), Do: do(s), While: again(s)}
	})
	g.addDelayed(core)
	g.addPlainWords(core)
	g.addLikewise(core)

	add := func(template string, like sentence) {
		grammar.Rule1(g.sentence, template, core, func(run effect) sentence {
			next := like
			next.run = run
			return next
		})
	}
	add("_", sentence{})
	add("then _", sentence{then: true})
	add("otherwise , _", sentence{link: otherwise})
	add("when you do , _", sentence{link: whenDone})
	for _, who := range []string{"you|they", "that|the player"} {
		add("if "+who+" do|does , _", sentence{link: ifDone})
		add("if "+who+" don't|doesn't , _", sentence{link: ifNotDone})
		add("if "+who+" can't , _", sentence{link: ifUnable})
	}

	for words, like := range map[string]sentence{
		"if _ , _": {}, "then if _ , _": {then: true},
		"if _ , instead _": {link: instead}, "if _ , _ instead": {link: instead},
		"if you do and _ , _": {link: ifDone}, "otherwise , if _ , _": {link: otherwise},
	} {
		grammar.Rule2(g.sentence, words, g.condition, core, func(holds condition, run effect) sentence {
			next := like
			next.only, next.run = holds, run
			return next
		})
	}
	for words, did := range map[string]bool{"a player does": true, "no one does": false, "no player does": false} {
		rule0(g.condition, words, func(s *scope) ir.Condition {
			holds := ir.Compare{A: s.amountOf("volunteered"), Is: ir.AtLeast, B: ir.N(1)}
			if did {
				return holds
			}
			return unless(holds)
		})
	}
	for words, branch := range map[string]int{"does": 0, "doesn't": 1} {
		chose := func(run effect) sentence {
			return sentence{link: newLine, run: func(s *scope) ir.Effect { return s.whoChose(branch, run) }}
		}
		grammar.Rule1(g.sentence, "for each player|opponent who "+words+" , _", core, chose)
		grammar.Rule1(g.sentence, "[then] each player|opponent who "+words+" _", g.predicates, func(c clause) sentence {
			return chose(func(s *scope) ir.Effect {
				return s.with(definitely(players, singular, (*scope).thatPlayer),
					c.run)
			})
		})
	}
	grammar.Rule2(g.sentence, "when _ , _", g.thisWay, core, func(holds condition, run effect) sentence {
		return sentence{run: run, only: holds, link: whenSo}
	})
	grammar.Rule2(g.sentence, "_ instead if _", core, g.condition, func(run effect, holds condition) sentence {
		return sentence{run: run, only: holds, link: instead}
	})
	g.addVotes(core)
	grammar.Rule1(g.paragraph, "_ .", g.sentence, func(one sentence) []sentence { return []sentence{one} })
	grammar.Rule2(g.paragraph, "_ . _", g.sentence, g.paragraph, prepend)
	grammar.Rule1(g.paragraph, "when you do , _", g.modal, func(modes body) []sentence {
		return []sentence{{link: whenDone, modes: modes}}
	})
	rule1(g.body, "_", g.paragraph, (*scope).body)
}

// body runs a whole ability's sentences.
func (s *scope) body(sentences []sentence) ir.Body {
	do := s.paragraph(sentences)
	s.require(do != nil, "it does nothing")
	if s.resolutions {
		do = sequence(note(resolvedTag), do)
	}
	if ir.Contains[ir.Value](s.targets) || ir.Contains[ir.Var](s.targets) {
		s.doubt = "a target that depends on an effect"
	}
	return ir.Body{Targets: s.targets, Do: do}
}

// loop reads "for each opponent, ...". What does not speak of each in turn is one effect, that many times as big.
func (s *scope) loop(over group, do effect) ir.Effect {
	return s.step(func(s *scope) ir.Effect {
		delete(s.offered, targetsEach)
		r, sel := s.settled(over)
		if over.class() == players && s.rides(targetsEach) {
			return s.targetEach(r, sel, do)
		}
		targets, v := len(s.targets), s.variable()
		each := s.introduce(referent{sel: v, class: r.class, types: r.types, token: r.token, zone: r.zone, moved: r.moved})
		s.clause++
		forks := len(s.forks)
		e := do(s)
		for _, f := range s.forks[forks:] {
			f.within = append(f.within, each)
		}
		if len(s.targets) > targets {
			only := s.riderIf
			s.riderIf = nil
			s.ride(targetsEach, cargo{})
			s.riderIf = only
		}
		each.lost, r.onlyCounted = true, !each.moved || r.moved && each.zone == r.zone
		if choice, is := e.(ir.Let); (is || e == nil) && len(s.targets) == targets && s.mentions[len(s.mentions)-1].deed == "chosen" {
			return s.gather(ir.ForEach{Of: sel, As: v}, choice)
		}
		used := false
		ir.Walk(e, func(named ir.Var) { used = used || named == v })
		if _, changes := e.(ir.Change); changes && used {
			s.require(r.zone == card.Battlefield && !r.moved, "a change to what is gone")
		}
		bind, bound := e.(ir.Bind)
		if bound {
			e = bind.Do
		}
		create, creates := e.(ir.Create)
		larger, scales := multiplied(e, ir.Count{Of: sel})
		switch {
		case scales && !used:
			e = larger
		case creates && create.CopyOf == ir.Selector(v) && create.Who == ir.Selector(ir.You) &&
			create.Arrival.Defender == nil:
			create.CopyOf = sel
			e = create
		case creates && create.Arrival.Blocking && same([]ir.Selector{create.CopyOf, create.Arrival.Defender}, []ir.Selector{v, v}):
			create.CopyOf, create.Arrival.Defender = sel, ir.Affected
			e = create
		default:
			for _, m := range s.mentions {
				m.lost = m.lost || m.born == s.sentence && m.site != 0 && m.referent != r
			}
			if bound {
				e = bind
			}
			return inTurn(ir.ForEach{Of: sel, As: v, Do: e})
		}
		for _, m := range s.mentions {
			m.plural = m.plural || m.deed == "created" && m.born == s.sentence
		}
		if bound {
			return ir.Bind{As: bind.As, Do: e}
		}
		return e
	})
}

// multiplied is an effect that is some times as large, if it has a size and chooses nothing.
func multiplied(effect ir.Effect, by ir.Amount) (_ ir.Effect, can bool) {
	switch e := effect.(type) { //nolint:gochecksumtype // the rest are done again and again
	case ir.Create:
		e.N = times(e.N, by)
		return e, true
	case ir.GainLife:
		e.N = times(e.N, by)
		return e, true
	case ir.LoseLife:
		e.N = times(e.N, by)
		return e, true
	case ir.PutCounters:
		e.N = times(e.N, by)
		return e, !ir.Contains[ir.Chosen](e)
	case ir.AddMana:
		e.Times = times(e.Times, by)
		return e, len(e.Yields) == 1
	case ir.Seq:
		parts := slices.Clone(e)
		for i := range parts {
			if parts[i], can = multiplied(parts[i], by); !can {
				return effect, false
			}
		}
		return parts, true
	}
	return effect, false
}

// whoChose reads "for each opponent who does". All make their choices before any of it happens (101.4).
func (s *scope) whoChose(branch int, do effect) ir.Effect {
	i := slices.IndexFunc(s.forks, func(f *fork) bool { return f.kind == mayFork && f.sentence == s.sentence-1 })
	if i < 0 || s.forks[i].actor == nil || !s.forks[i].actor.several() {
		s.refuse("who chose")
		return nil
	}
	f, all := s.forks[i], s.variable()
	b := f.branch(branch, s.sentence)
	b.effects = append(b.effects, ir.Let{As: all, Be: ir.Union{all, s.want(f.loop)}})
	choosers := &referent{sel: all, class: players, plural: true, depth: s.depth}
	return s.loop(definitely(players, plural, func(*scope) *referent { return choosers }), do)
}

// gather has later words mean all that the rounds of a loop have chosen.
func (s *scope) gather(loop ir.ForEach, choice ir.Let) ir.Effect {
	one, all := s.mentions[len(s.mentions)-1].referent, s.variable()
	for _, m := range s.mentions {
		m.lost = m.lost || m.born == s.sentence && m.site != 0
	}
	s.introduce(referent{sel: all, class: one.class, types: one.types, zone: one.zone, plural: true, wasChosen: true})
	loop.Do = ir.Seq{choice, ir.Let{As: all, Be: ir.Union{all, choice.As}}}
	return loop
}

// targetEach reads "for each opponent, destroy up to one target creature that player controls" as one set of targets.
func (s *scope) targetEach(over *referent, all ir.Selector, do effect) ir.Effect {
	s.variable() // as the first run did, so that later sites keep their numbers
	each := s.introduce(referent{sel: all, class: players})
	over.quiet = true
	targets, known := len(s.targets), len(s.mentions)
	s.clause++
	e := do(s)
	named := 0
	for _, m := range s.mentions[known:] {
		m.plural = m.plural || m.isTarget()
		if m.referent == each {
			named++
		}
	}
	each.lost = true
	if len(s.targets) != targets+1 || named != 1 {
		s.refuse("a target for each")
		return nil
	}
	spec := &s.targets[targets]
	s.require(same[ir.Amount](spec.Min, ir.N(0)) && spec.Max == nil, "a target for each, that some may lack")
	spec.Max, spec.Apart = ir.Count{Of: all}, card.OneForEachPlayer
	if cast, is := e.(ir.Cast); is {
		cast.Any = true
		return cast
	}
	if offer, is := e.(ir.May); is {
		return s.offerEach(offer, ir.Target(targets))
	}
	ir.Walk(e, func(part ir.Effect) {
		switch part.(type) { //nolint:gochecksumtype // the rest are refused
		case ir.Seq, ir.Bind, ir.Move, ir.Tap, ir.Untap, ir.Change, ir.Alter, ir.Damage, ir.PutCounters, ir.Create:
		default:
			s.refuse("that is not done to all at once")
		}
	})
	return e
}

// offerEach asks of each of some targets whether it is to move, and then moves those together.
func (s *scope) offerEach(offer ir.May, targets ir.Target) ir.Effect {
	move, moves := offer.Do.(ir.Move)
	s.require(moves && move.What == ir.Selector(targets) && offer.Else == nil, "that is not done to all at once")
	each := s.variable()
	move.What = each
	offer.Do = move
	return inTurn(ir.ForEach{Of: targets, As: each, Do: offer})
}

// addDelayed adds the sentences that set up a trigger.
func (g *english) addDelayed(core *grammar.Phrase[effect]) {
	rule2(core, "_ , _", beginning(g.moment, func(word string) bool { return word == "at" }), core,
		func(s *scope, when event, do effect) ir.Effect {
			return s.delay(when, do, true, ir.Duration{})
		})
	watching := func(e event) event { return func(s *scope) []ir.Pattern { return s.watch(e) } }
	rule3(core, "_ _ this turn , _", table(map[string]bool{"when": true, "whenever": false}), g.event, core,
		func(s *scope, once bool, e event, do effect) ir.Effect {
			return s.delay(watching(e), do, once, ir.ThisTurn)
		})
	rule2(core, "when you cast your next _ this turn , _", g.kind, core, func(s *scope, k *kind, do effect) ir.Effect {
		e := func(s *scope) []ir.Pattern {
			return one(s.casting(role(ir.You, plural), group{how: some, kind: k}))
		}
		return s.delay(watching(e), do, true, ir.ThisTurn)
	})
	rule1(core, "the next _ you cast this turn can't be countered", g.kind, func(s *scope, k *kind) ir.Effect {
		cast := ir.Pattern{Kind: ir.Casts, Player: ir.Yourself, Object: s.objectTest(k)}
		s.require(k.class == spells && k.place == nil, "only spells are cast")
		shield := ir.Change{What: ir.EventObject, Changes: modifications(ir.Grant{Keywords: ir.Uncounterable})}
		next := ir.Triggered{On: one(cast), Body: ir.Body{Do: shield}, AtOnce: true}
		return ir.Establish{Ability: ir.Ability{Is: next}, For: ir.ThisTurn, Once: true}
	})
	rule1(core, "when you play a card this way , _", core, (*scope).whenPlayed)
	rule2(core, "when you next _ this turn , _", g.happening, core, func(s *scope, h happening, do effect) ir.Effect {
		e := func(s *scope) []ir.Pattern { return h(s, role(ir.You, plural)) }
		return s.delay(watching(e), do, true, ir.ThisTurn)
	})
	rule3(core, "_ , whenever _ , _", g.duration, g.event, core,
		func(s *scope, lasts duration, e event, do effect) ir.Effect {
			return s.delay(watching(e), do, false, lasts(s))
		})
}
