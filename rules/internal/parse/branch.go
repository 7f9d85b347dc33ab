package parse

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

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
				made[i] = ir.Sequence(b.effects...)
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
	return ir.Sequence(top.effects...)
}

func (s *scope) place(t *thread, next sentence) {
	if next.link == instead {
		s.replace(t, next)
		return
	}
	var home *branch
	var wrap ir.Condition
	switch next.link { //nolint:exhaustive // the rest follow the last sentence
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
		e = s.forked(f, wrap, e)
		inner = f.branch(0, s.sentence)
	}
	if home == nil {
		home = s.homeOf(t, next, e)
	}
	if e == nil && next.link == follows && (next.only != nil || s.bornIn == 0) {
		return // a rider, which leaves the thread as it was
	}
	home.effects = append(home.effects, e)
	t.home, t.inner = home, inner
	if inner == nil {
		t.inner = home
	}
}

// conditional runs a sentence under its own "if", and says where that leads.
func (s *scope) conditional(next sentence) (ir.Effect, *branch) {
	s.conditioned = next.only != nil
	if !s.conditioned {
		return next.run(s), nil
	}
	s.clause++
	s.testing = true
	holds, f, targets := next.only(s), s.fork(ifFork), len(s.targets)
	s.testing, s.riderIf = false, next.only
	e := next.run(s)
	s.require((e == nil) == (s.riderIf == nil), "a condition on a rider")
	s.riderIf = nil
	if e == nil {
		return nil, nil
	}
	s.targetsOnlyIf(holds, s.targets[targets:])
	return s.forked(f, holds, e), f.branch(0, s.sentence)
}

// forked is an effect under a condition, with what later sentences have added to its fork's branches.
func (s *scope) forked(f *fork, holds ir.Condition, e ir.Effect) ir.If {
	later := s.branches[f.site]
	return ir.If{Holds: holds, Then: ir.Sequence(e, later[0]), Else: later[1]}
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
	s.require(s.delayedIn == 0 || s.delayedIn == s.sentence || s.leansOn != s.delayedIn || ir.Contains[ir.Divert](e),
		"now or later")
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
		if did != nil && did.deed == "attached" { // which can be chosen and yet fail
			return f.branch(0, s.sentence), ir.Exists{Of: s.want(did.site)}
		}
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
	var also ir.Condition
	for _, m := range s.mentions[t.known:] {
		if did.deed == "attached" && m.deed == "sacrificed" && m.quiet && !m.plural {
			also = ir.Exists{Of: s.want(m.site)} // both must be done
			continue
		}
		if m.deed != "" && m.quiet && !slices.Contains([]deed{"milled", "revealed", "chosen", "searched"}, m.deed) ||
			m.referent == did {
			deeds++
		}
	}
	s.require(deeds <= 1, "which was done")
	var done ir.Condition = ir.Exists{Of: s.want(did.site)}
	if did.class == 0 {
		done = nonzero(ir.Value(s.want(did.site)))
	}
	s.require(!did.plural, "how many must be done")
	done = both(also, done)
	if l != ifDone {
		done = unless(done)
	}
	return t.inner, done
}

func (s *scope) otherwise(t *thread) *branch {
	s.require(s.retestedIn != s.sentence-1, "otherwise than which test")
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
	s.require(!slices.ContainsFunc(rest, func(next sentence) bool { return next.link == newLine }),
		"where the trigger ends")
	first.link = follows
	e := s.later(func(s *scope) ir.Effect {
		if first.modes != nil {
			b := first.modes(s)
			s.require(!ir.Contains[ir.Var](b) && !ir.Contains[ir.Earlier](b), "a mode that looks back")
			return ir.Reflex{Body: b}
		}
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
		s.require(t.last.link == instead || len(t.home.effects) == 1 || sameSort(*last, better),
			"instead of which sentence")
		*last = ir.If{Holds: holds, Then: orElse(better, *last), Else: *last}
		return
	}
	alike := func(part ir.Effect) bool { return sameSort(part, better) }
	i := slices.IndexFunc(parts, alike)
	if i != 0 || slices.ContainsFunc(parts[1:], alike) {
		s.refuse("instead of which part")
		return
	}
	*last = ir.Sequence(prepend[ir.Effect](ir.If{Holds: holds, Then: orElse(better, parts[0]), Else: parts[0]}, parts[1:])...)
}

// orElse has a player who declines "you may ... instead" do the usual thing.
func orElse(better, usual ir.Effect) ir.Effect {
	if choice, is := better.(ir.May); is && choice.Else == nil {
		choice.Else = usual
		return choice
	}
	return better
}

func sameSort(a, b ir.Effect) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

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
	switch last := last.(type) { //nolint:gochecksumtype // the rest may fail
	case ir.Create:
		return last.Arrival.AttachedTo == nil
	case ir.Scry, ir.Action:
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

func (s *scope) fork(kind forkKind) *fork {
	f := &fork{kind: kind, site: s.site(), sentence: s.sentence, actor: s.actor}
	if f.actor != nil {
		f.loop = f.actor.loop
	}
	s.forks = append(s.forks, f)
	return f
}

// branch is a row of sentences that happen, or not, together.
type branch struct {
	effects []ir.Effect
	start   int   // its first sentence
	of      *fork // nil for the paragraph itself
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
