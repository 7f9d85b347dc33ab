package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
)

// This file has what is done for each of several things: in turn, at once, or once and larger.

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
	b.effects = append(b.effects, gathering(all, s.want(f.loop)))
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
	loop.Do = ir.Seq{choice, gathering(all, choice.As)}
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
	s.require(isExactly(spec.Min, 0) && spec.Max == nil, "a target for each, that some may lack")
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

// inTurn has the rounds of a loop happen at once, after all their choices, if each does only one thing (101.4).
func inTurn(loop ir.ForEach) ir.Effect {
	if isOneDeed(loop.Do) && !ir.Contains[ir.Bind](loop.Do) && !offersTheSame(loop) {
		return ir.Together{loop}
	}
	if searches, is := keyword.SearchesAtOnce(loop); is {
		return searches
	}
	return loop
}

// offersTheSame reports whether each round of a loop offers a choice of the same things. What one round has taken
// must then be gone before the next can tell whether it has anything to offer.
func offersTheSame(loop ir.ForEach) (does bool) {
	ir.Walk(loop.Do, func(c ir.Chosen) {
		varies := false
		ir.Walk(c, func(v ir.Var) { varies = varies || v == loop.As })
		does = does || !varies
	})
	return does && (ir.Contains[ir.May](loop.Do) || ir.Contains[ir.Pay](loop.Do))
}

func isOneDeed(effect ir.Effect) bool {
	switch e := effect.(type) { //nolint:gochecksumtype // the rest are done one after another
	case nil, ir.Damage, ir.GainLife, ir.LoseLife, ir.Create, ir.PutCounters, ir.Tap:
		return true
	case ir.Move:
		return e.To != card.Library
	case ir.If:
		return isOneDeed(e.Then) && isOneDeed(e.Else)
	case ir.May:
		return isOneDeed(e.Do) && isOneDeed(e.Else)
	case ir.Pay:
		return e.Then == nil && isOneDeed(e.Else)
	case ir.Seq:
		if _, shuffles := e[len(e)-1].(ir.Shuffle); shuffles && len(e) == 3 && entersAlone(e[1]) {
			e = e[:2] // a library is as well shuffled just before what was found leaves it as just after
		}
		if _, notes := e[len(e)-1].(ir.Let); notes {
			return isOneDeed(ir.Sequence(e[:len(e)-1]...))
		}
		_, chooses := e[0].(ir.Let)
		return chooses && isOneDeed(ir.Sequence(e[1:]...))
	case ir.Let:
		return true
	}
	return false
}

func entersAlone(e ir.Effect) bool {
	move, moves := e.(ir.Move)
	return moves && move.To == card.Battlefield
}
