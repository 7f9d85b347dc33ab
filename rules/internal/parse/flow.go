package parse

import (
	"math"
	"math/bits"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
)

// This file follows an ability's variables along the paths that it can take.

// varSet is a set of an ability's own variables.
type varSet uint64

func setOf(vars ...ir.Var) (set varSet) {
	for _, v := range vars {
		if v > 0 && v <= ir.MaxVar {
			set |= 1 << v
		}
	}
	return set
}

// named is the variables that stand anywhere in a node, to be read or to be set.
func named[T any](node T) (set varSet) {
	ir.Walk(node, func(v ir.Var) { set |= setOf(v) })
	return set | counted(node)
}

// counted is the variables whose numbers a node reads.
func counted[T any](node T) (set varSet) {
	ir.Walk(node, func(v ir.Value) { set |= setOf(ir.Var(v)) })
	return set
}

// filled is the variables that any effect in a node sets.
func filled[T any](node T) (set varSet) {
	ir.Walk(node, func(e ir.Effect) { set |= setOf(setBy(e)...) })
	return set
}

// flow notes whether an ability reads a variable that no path to that point can have set.
type flow struct{ readsUnset bool }

func (f *flow) read(reads, set varSet) { f.readsUnset = f.readsUnset || reads&^set != 0 }

// run takes the variables that may be set before an effect, and returns those that may be after it.
func (f *flow) run(effect ir.Effect, set varSet) varSet {
	switch e := effect.(type) { //nolint:gochecksumtype // the rest have no paths within them
	case ir.Seq:
		for _, part := range e {
			set = f.run(part, set)
		}
		return set
	case ir.If:
		f.read(named(e.Holds), set)
		return f.run(e.Then, set) | f.run(e.Else, set)
	case ir.May:
		return f.run(e.Do, set) | f.run(e.Else, set)
	case ir.Pay:
		set |= setOf(e.Tally)
		return f.run(e.Then, set) | f.run(e.Else, set)
	case ir.Bind:
		return f.run(e.Do, set) | setOf(e.As)
	case ir.Establish, ir.Reflex: // what these set stays within them
		f.read(named(e), set|filled(e))
		return set
	default: // a loop's round may read what an earlier one set
		set |= filled(e)
		f.read(named(e), set)
		return set
	}
}

func readsUnset(do ir.Effect) bool {
	var f flow
	f.run(do, 0)
	return f.readsUnset
}

// gatherer has a variable that each round of a loop sets name, after the loop, all that any round put in it.
type gatherer struct {
	used   varSet
	failed bool // it is a number that is wanted, or no variable is free
}

// gather rewrites an effect, given the variables that are read after it.
func (g *gatherer) gather(effect ir.Effect, later varSet) ir.Effect {
	switch e := effect.(type) { //nolint:gochecksumtype // the rest hold no loop whose variables outlive it
	case ir.Seq:
		parts := slices.Clone(e)
		for i, part := range slices.Backward(e) {
			parts[i] = g.gather(part, later)
			g.failed = g.failed || !same(parts[i], part) && counted(e[i+1:])&leftByRounds(part) != 0
			later |= named(part) &^ filled(part)
		}
		return parts
	case ir.If:
		e.Then, e.Else = g.gather(e.Then, later), g.gather(e.Else, later)
		return e
	case ir.May:
		e.Do, e.Else = g.gather(e.Do, later), g.gather(e.Else, later)
		return e
	case ir.Pay:
		e.Then, e.Else = g.gather(e.Then, later), g.gather(e.Else, later)
		return e
	case ir.Together:
		if loop, is := e[0].(ir.ForEach); is && len(e) == 1 && later&leftByRounds(loop) != 0 {
			return g.gatherLoop(loop, later, func(loop ir.ForEach) ir.Effect { return ir.Together{loop} })
		}
	case ir.ForEach:
		return g.gatherLoop(e, later, func(loop ir.ForEach) ir.Effect { return loop })
	}
	return effect
}

func (g *gatherer) gatherLoop(loop ir.ForEach, later varSet, wrap func(ir.ForEach) ir.Effect) ir.Effect {
	var after []ir.Effect
	for left := later & leftByRounds(loop); left != 0; left &= left - 1 {
		each, all := ir.Var(bits.TrailingZeros64(uint64(left))), ir.Var(bits.Len64(uint64(g.used)))
		g.used, g.failed = g.used|setOf(all), g.failed || all >= keyword.FirstVar
		loop.Do = ir.Sequence(loop.Do, gathering(all, each))
		after = append(after, ir.Let{As: each, Be: all})
	}
	return ir.Sequence(prepend(wrap(loop), after)...)
}

// leftByRounds is the variables that each round of a loop in an effect gives new objects, in place of the last's.
func leftByRounds(effect ir.Effect) (set varSet) {
	ir.Walk(effect, func(loop ir.ForEach) {
		ir.Walk(loop.Do, func(bind ir.Bind) { set |= setOf(bind.As) })
		ir.Walk(loop.Do, func(let ir.Let) {
			if let.Be != nil && named(let.Be)&setOf(let.As) == 0 {
				set |= setOf(let.As)
			}
		})
	})
	return set & ownVariables
}

// ownVariables leaves out those of keyword actions.
const ownVariables = varSet(1)<<keyword.FirstVar - 1

// followed is a body with what its loops leave gathered. It reports false if a variable cannot mean what it should.
func followed(b ir.Body) (_ ir.Body, sound bool) {
	used := named(b) & ownVariables
	if used == 0 {
		return b, true
	}
	g := gatherer{used: used}
	if leftByRounds(b.Do) != 0 {
		b.Do = g.gather(b.Do, 0)
	}
	sound = !g.failed && !readsUnset(b.Do)
	b.Modes = slices.Clone(b.Modes)
	for i := range b.Modes {
		var modeIsSound bool
		b.Modes[i], modeIsSound = followed(b.Modes[i])
		sound = sound && modeIsSound
	}
	return b, sound
}

// follow does that for an ability.
func follow(a *ir.Ability) (sound bool) {
	switch is := a.Is.(type) { //nolint:gochecksumtype // the rest do nothing in order
	case ir.Spell:
		is.Body, sound = followed(is.Body)
		a.Is = is
	case ir.Activated:
		is.Body, sound = followed(is.Body)
		a.Is = is
	case ir.Triggered:
		is.Body, sound = followed(is.Body)
		a.Is = is
	case ir.Replacement:
		return !readsUnset(is.Do)
	default:
		return true
	}
	return sound
}

// hasStrayVariable reports whether an ability chooses something and never uses it, or names what it never found.
// Either means that a pronoun was taken for the wrong thing.
func hasStrayVariable(a ir.Ability) bool {
	var named, set [math.MaxUint8 + 1]int // setting a variable names it too
	ir.Walk(a, func(v ir.Var) { named[v]++ })
	if !slices.ContainsFunc(named[1:ir.Paid], func(n int) bool { return n > 0 }) {
		return false
	}
	var choices []ir.Var
	ir.Walk(a, func(effect ir.Effect) {
		for _, v := range setBy(effect) {
			set[v]++
		}
		if let, is := effect.(ir.Let); is {
			if _, chooses := let.Be.(ir.Chosen); chooses {
				choices = append(choices, let.As)
			}
		}
	})
	for v := ir.Var(1); v <= ir.MaxVar; v++ {
		if named[v] > 0 && set[v] == 0 || named[v] == set[v] && slices.Contains(choices, v) {
			return true
		}
	}
	return false
}

// setBy lists the variables that an effect itself sets.
func setBy(effect ir.Effect) []ir.Var {
	switch e := effect.(type) { //nolint:gochecksumtype // no others set a variable
	case ir.Let:
		return []ir.Var{e.As}
	case ir.Bind:
		return []ir.Var{e.As}
	case ir.ForEach:
		return []ir.Var{e.As}
	case ir.Piles:
		return []ir.Var{e.Taken, e.Left}
	case ir.ChooseNumber:
		return []ir.Var{e.As}
	case ir.Pay:
		return []ir.Var{e.Tally}
	case ir.Roll:
		return []ir.Var{e.As}
	}
	return nil
}
