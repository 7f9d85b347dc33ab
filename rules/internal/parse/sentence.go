package parse

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// sentence is an instruction, and how it hangs on those before it.
type sentence struct {
	run  effect
	link link
	then bool      // it begins with "then"
	only condition // it begins with "if", or for an "instead" has one anywhere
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

// paragraph runs sentences in order, and puts each in the branch that it belongs to.
func (s *scope) paragraph(sentences []sentence) ir.Effect {
	top, forks := &branch{}, s.forks
	s.forks = nil
	t := thread{top: top, home: top, inner: top}
	for i, next := range sentences {
		s.sentence++
		s.leansOn, s.bornIn = 0, 0
		known, targets := len(s.mentions), len(s.targets)
		if next.link == whenDone || next.link == whenSo {
			s.reflex(&t, next, sentences[i+1:])
			break
		}
		s.place(&t, next)
		t.last, t.known, t.targets = next, known, targets
	}
	for _, f := range slices.Backward(s.forks) {
		var made [2]ir.Effect
		for i, b := range f.branches {
			if b != nil {
				made[i] = sequence(b.effects...)
			}
		}
		if !same(made, s.branches[f.site]) {
			if s.branches == nil {
				s.branches = map[site][2]ir.Effect{}
			}
			s.branches[f.site], s.again = made, true
		}
	}
	s.forks = forks
	return sequence(top.effects...)
}

func (s *scope) place(t *thread, next sentence) {
	if next.link == instead {
		s.replace(t, next)
		return
	}
	var home *branch
	var wrap ir.Condition
	switch next.link {
	case ifDone, ifNotDone, ifUnable:
		home, wrap = s.outcome(t, next.link)
	case otherwise:
		home = s.otherwise(t)
	}
	if home != nil && home.of != nil {
		defer home.of.reopen()()
	}
	e, inner := s.conditional(next)
	if wrap != nil {
		f := s.fork(ifFork)
		e, inner = ir.If{
			Holds: wrap,
			Then:  sequence(e, s.branches[f.site][0]),
			Else:  s.branches[f.site][1],
		}, f.branch(
			0,
			s.sentence,
		)
	}
	if home == nil {
		home = s.homeOf(t, next, e)
	}
	if e == nil && next.link == follows && (next.only != nil || s.bornIn == 0) {
		return // a rider, which leaves the thread as it was
	}
	home.effects = append(home.effects, e)
	if t.home, t.inner = home, inner; inner == nil {
		t.inner = home
	}
}

// conditional runs a sentence under its own "if", and says where that leads.
func (s *scope) conditional(next sentence) (ir.Effect, *branch) {
	if s.conditioned = next.only != nil; !s.conditioned {
		return next.run(s), nil
	}
	s.clause++
	s.testing = true
	holds, f, targets := next.only(s), s.fork(ifFork), len(s.targets)
	s.testing, s.riderIf = false, next.only
	e := next.run(s)
	s.require((e == nil) == (s.riderIf == nil), "a condition on a rider")
	if s.riderIf = nil; e == nil {
		return nil, nil
	}
	s.targetsOnlyIf(holds, s.targets[targets:])
	return ir.If{
			Holds: holds,
			Then:  sequence(e, s.branches[f.site][0]),
			Else:  s.branches[f.site][1],
		}, f.branch(
			0,
			s.sentence,
		)
}

// targetsOnlyIf has a spell choose some targets only if it paid for them (601.2c).
func (s *scope) targetsOnlyIf(holds ir.Condition, specs []ir.TargetSpec) {
	costs := false
	ir.Walk(holds, func(tag ir.Tagged) { costs = costs || ir.Tag(tag) >= ir.Kicker })
	if !s.face.isSpell() || !costs {
		return
	}
	s.require(len(specs) == 0 || isPaidFor(holds), "targets that depend on a cost")
	for i, spec := range specs {
		specs[i] = chosenIf(spec, holds)
	}
}

// isPaidFor reports whether a condition is just that the spell's optional or other cost was paid.
func isPaidFor(holds ir.Condition) bool {
	m, _ := holds.(ir.Matches)
	tag, _ := m.Is.(ir.Tagged)
	return m.Subject == ir.Selector(ir.This) && ir.Tag(tag) >= ir.Kicker
}

func chosenIf(spec ir.TargetSpec, holds ir.Condition) ir.TargetSpec {
	spec.Min = ir.Either{If: holds, Then: times(spec.Min, ir.N(1)), Else: ir.N(0)}
	spec.Max = ir.Either{If: holds, Then: times(spec.Max, ir.N(1)), Else: ir.N(0)}
	return spec
}

// homeOf finds the branch of a sentence that has no word to link it, by what it refers to.
func (s *scope) homeOf(t *thread, next sentence, e ir.Effect) *branch {
	// "You may untap target creature. It gains haste" is one offer.
	if _, changes := e.(ir.Change); changes && !next.then && next.link == follows && s.bornIn == s.sentence-1 {
		if f := s.latestFork(t, func(f *fork) bool { return f.offers && f.sentence == s.sentence-1 }); f != nil {
			return f.branch(0, f.sentence)
		}
	}
	s.require(s.delayedIn == 0 || s.delayedIn == s.sentence || s.leansOn != s.delayedIn, "now or later")
	b := t.inner
	switch {
	case b == t.top || next.link == newLine:
	case s.bornIn >= b.start:
		return b
	case next.only != nil && t.home != t.top && s.bornIn >= t.home.start:
		return t.home
	case next.only != nil:
	case s.leansOn >= b.start && b.of.kind == mayFork:
		return b
	case s.leansOn >= b.start, next.then && b.of.kind == mayFork:
		s.refuse("whether the condition reaches this sentence")
	}
	return t.top
}

// latestFork is the fork that the last sentence made, or else the one in whose first branch it stands.
func (s *scope) latestFork(t *thread, fits func(*fork) bool) *fork {
	for _, f := range slices.Backward(s.forks) {
		if f.sentence == s.sentence-1 && fits(f) {
			return f
		}
	}
	for _, b := range []*branch{t.inner, t.home} {
		if b.of != nil && fits(b.of) && b.of.branches[0] == b {
			return b.of
		}
	}
	return nil
}

// outcome finds where "if you do" leads: into a choice's branch, or under a test of what an instruction did.
func (s *scope) outcome(t *thread, l link) (*branch, ir.Condition) {
	f := s.latestFork(t, func(f *fork) bool { return f.kind == mayFork })
	did := s.recall(func(m mention) bool { return m.deed != "" && m.site != 0 && m.sentence == s.sentence-1 })
	switch {
	case f != nil && l == ifDone && f.sentence == s.sentence-1:
		return f.branch(0, s.sentence), nil
	case f != nil && l == ifNotDone:
		return f.branch(1, s.sentence), nil
	case l == ifNotDone && t.last.link == ifDone && t.inner.of != nil:
		return t.inner.of.branch(1, s.sentence), nil
	case f != nil && f.sentence == s.sentence-1 || did == nil:
		s.refuse("what was done")
		return t.top, nil
	}
	deeds := 0
	for _, m := range s.mentions[t.known:] {
		if m.deed != "" && m.quiet && !slices.Contains([]deed{"milled", "revealed", "chosen", "searched"}, m.deed) ||
			m.referent == did {
			deeds++
		}
	}
	s.require(deeds <= 1, "which was done")
	var done ir.Condition = ir.Exists{Of: s.want(did.site)}
	if did.class == 0 {
		done = ir.Compare{A: ir.Value(s.want(did.site)), Is: ir.AtLeast, B: ir.N(1)}
	}
	s.require(!did.plural, "how many must be done")
	if l != ifDone {
		done = unless(done)
	}
	return t.inner, done
}

func (s *scope) otherwise(t *thread) *branch {
	f := s.latestFork(t, func(f *fork) bool { return f.kind == ifFork })
	if f == nil {
		f = s.latestFork(t, func(f *fork) bool { return f.sentence < s.sentence-1 })
	}
	if f == nil {
		s.refuse("otherwise than what")
		return t.top
	}
	return f.branch(1, s.sentence)
}

// reflex reads "when you do", whose ability takes in the rest of the paragraph (603.12).
func (s *scope) reflex(t *thread, first sentence, rest []sentence) {
	home, done := t.inner, ir.Condition(nil)
	if first.link == whenSo {
		done, first.only = first.only(s), nil
	} else if s.offeredChoice() || !cannotFail(t.inner, t.home) {
		home, done = s.outcome(t, ifDone)
	}
	s.require(
		!slices.ContainsFunc(rest, func(next sentence) bool { return next.link == newLine }),
		"where the trigger ends",
	)
	first.link = follows
	e := s.later(func(s *scope) ir.Effect {
		do := s.paragraph(prepend(first, rest))
		return ir.Reflex{Body: ir.Body{Targets: s.targets, Do: do}}
	})
	if done != nil {
		e = ir.If{Holds: done, Then: e}
	}
	home.effects = append(home.effects, e)
}

// replace reads "instead" as an alternative to the sentence before (614.15).
func (s *scope) replace(t *thread, next sentence) {
	if len(t.home.effects) == 0 || t.last.only != nil && t.last.link != instead || t.inner != t.home {
		s.refuse("instead of what")
		return
	}
	lose := func(from int) {
		for _, m := range s.mentions[from:] {
			m.lost = m.lost || m.site != 0 && m.born >= s.sentence-1
		}
	}
	for _, m := range s.mentions[t.known:] {
		if _, isClass := m.sel.(ir.All); isClass && m.born == s.sentence-1 {
			m.site = 0 // nothing has happened to them yet
		}
	}
	lose(t.known)
	s.clause++
	holds, targets := next.only(s), len(s.targets)
	s.replacing = true
	better := next.run(s)
	s.replacing = false
	lose(t.known)
	s.require(better != nil, "nothing instead")
	if len(s.targets) > targets {
		s.require(s.face.isSpell() && isPaidFor(holds) && s.bornIn < s.sentence-1, "new targets instead")
		s.targetsOnlyIf(holds, s.targets[targets:])
		for i := t.targets; i < targets; i++ {
			s.targets[i] = chosenIf(s.targets[i], unless(holds))
		}
		for _, m := range s.mentions[t.known:] {
			m.lost = m.lost || m.isTarget()
		}
	}
	last := &t.home.effects[len(t.home.effects)-1]
	s.require(!needs(ir.If{Holds: holds, Then: better}, *last), "it needs what it replaces")
	parts, several := (*last).(ir.Seq)
	if _, alsoSeveral := better.(ir.Seq); !several || alsoSeveral {
		s.require(
			t.last.link == instead || len(t.home.effects) == 1 || sameSort(*last, better),
			"instead of which sentence",
		)
		*last = ir.If{Holds: holds, Then: better, Else: *last}
		return
	}
	alike := func(part ir.Effect) bool { return sameSort(part, better) }
	i := slices.IndexFunc(parts, alike)
	if i != 0 || slices.ContainsFunc(parts[1:], alike) {
		s.refuse("instead of which part")
		return
	}
	*last = sequence(prepend[ir.Effect](ir.If{Holds: holds, Then: better, Else: parts[0]}, parts[1:])...)
}

func sameSort(a, b ir.Effect) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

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
	rule2(
		plain,
		"for each of _ , _",
		g.single,
		core,
		func(s *scope, of group, do effect) ir.Effect { return s.loop(of, do) },
	)
	alias(core, "_", plain)
	rule2(core, "_ , where x is _", plain, g.quantity, func(s *scope, run effect, is amount) ir.Effect {
		e, first := whereX(s, run, is)
		return sequence(first, e)
	})
	rule3(
		core,
		"_ , where x is _ , and|then _",
		plain,
		g.quantity,
		g.clauses,
		func(s *scope, run effect, is amount, next clause) ir.Effect {
			e, first := whereX(s, run, is)
			s.require(!ir.Contains[ir.May](e), `how far "may" reaches`)
			return sequence(first, e, next.run(s))
		},
	)
	g.addDelayed(core)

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
		"if _ , _": {}, "then if _ , _": {then: true}, "if _ , instead _": {link: instead}, "if _ , _ instead": {link: instead},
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
	for words, l := range map[string]link{"does": ifDone, "doesn't": ifNotDone} {
		chose := func(run effect) sentence {
			return sentence{link: l, run: func(s *scope) ir.Effect {
				s.require(s.offeredChoice(), "who chose")
				return run(s)
			}}
		}
		grammar.Rule1(g.sentence, "for each player|opponent who "+words+" , _", core, chose)
		grammar.Rule1(
			g.sentence,
			"[then] each player|opponent who "+words+" _",
			g.predicates,
			func(c clause) sentence {
				return chose(
					func(s *scope) ir.Effect { return s.with(definitely(players, singular, (*scope).thatPlayer), c.run) },
				)
			},
		)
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
		each := s.introduce(
			referent{sel: v, class: r.class, types: r.types, token: r.token, zone: r.zone, moved: r.moved},
		)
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
		each.lost = true
		used := false
		ir.Walk(e, func(named ir.Var) { used = used || named == v })
		bind, bound := e.(ir.Bind)
		if bound {
			e = bind.Do
		}
		create, creates := e.(ir.Create)
		switch {
		case creates && !used:
			create.N = times(create.N, ir.Count{Of: sel})
			e = create
		case creates && create.CopyOf == ir.Selector(v) && create.Who == ir.Selector(ir.You) && create.Arrival.Defender == nil:
			create.CopyOf = sel
			e = create
		default:
			for _, m := range s.mentions {
				m.lost = m.lost || m.born == s.sentence && m.site != 0 && m.referent != r
			}
			if bound {
				e = bind
			}
			return ir.ForEach{Of: sel, As: v, Do: e}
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
	ir.Walk(e, func(part ir.Effect) {
		switch part.(type) {
		case ir.Seq, ir.Bind, ir.Move, ir.Tap, ir.Untap, ir.Change, ir.Alter, ir.Damage, ir.PutCounters, ir.Create:
		default:
			s.refuse("that is not done to all at once")
		}
	})
	return e
}

// addDelayed adds the sentences that set up a trigger.
func (g *english) addDelayed(core *grammar.Phrase[effect]) {
	rule2(
		core,
		"_ , _",
		beginning(g.moment, func(word string) bool { return word == "at" }),
		core,
		func(s *scope, when event, do effect) ir.Effect {
			return s.delay(when, do, true, ir.Duration{})
		},
	)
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
	rule2(core, "when you next _ this turn , _", g.happening, core, func(s *scope, h happening, do effect) ir.Effect {
		e := func(s *scope) []ir.Pattern { return h(s, role(ir.You, plural)) }
		return s.delay(watching(e), do, true, ir.ThisTurn)
	})
	rule3(
		core,
		"_ , whenever _ , _",
		g.duration,
		g.event,
		core,
		func(s *scope, lasts duration, e event, do effect) ir.Effect {
			return s.delay(watching(e), do, false, lasts(s))
		},
	)
}

// offeredChoice reports whether the last sentence had a "may" or an "unless".
func (s *scope) offeredChoice() bool {
	return slices.ContainsFunc(s.forks, func(f *fork) bool { return f.kind == mayFork && f.sentence == s.sentence-1 })
}

// needs reports whether something reads a variable that an effect fills.
func needs[T any](reader T, e ir.Effect) (found bool) {
	filled := map[ir.Var]bool{}
	ir.Walk(e, func(let ir.Let) { filled[let.As] = true })
	ir.Walk(e, func(bind ir.Bind) { filled[bind.As] = true })
	ir.Walk(reader, func(let ir.Let) { filled[let.As] = false })
	ir.Walk(reader, func(bind ir.Bind) { filled[bind.As] = false })
	ir.Walk(reader, func(v ir.Var) { found = found || filled[v] })
	ir.Walk(reader, func(v ir.Value) { found = found || filled[ir.Var(v)] })
	return found
}

// cannotFail reports whether the last sentence was one that is always done, however little comes of it.
func cannotFail(inner, home *branch) bool {
	if inner != home || len(home.effects) == 0 {
		return false
	}
	last := home.effects[len(home.effects)-1]
	if bind, is := last.(ir.Bind); is {
		last = bind.Do
	}
	switch last.(type) {
	case ir.Scry, ir.Create, ir.Action:
		return true
	}
	return false
}

// reopen lets a later sentence name what the loops round a fork stand at, until it calls the result.
func (f *fork) reopen() (done func()) {
	set := func(loop site, lost bool) {
		if f.actor != nil {
			f.actor.loop = loop
		}
		for _, r := range f.within {
			r.lost = lost
		}
	}
	set(f.loop, false)
	return func() { set(0, true) }
}
