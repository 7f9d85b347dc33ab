package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func countersFor(by play.Seat, on play.Ref, kind ir.Counter, n int, cause play.Cause) state.Event {
	return state.Event{Kind: ir.PutsCounters, Player: by, Object: on, Key: uint16(kind), Amount: int32(min(n, maxNumber)), Cause: cause}
}

func removalOf(from play.Ref, kind ir.Counter, n int, cause play.Cause) state.Event {
	return state.Event{Kind: ir.RemovesCounters, Player: play.NoSeat, Object: from, Key: uint16(kind), Amount: int32(n), Cause: cause}
}

func (g *Game) putCounters(e *state.Event) bool {
	kind, n := ir.Counter(e.Key), int(e.Amount)
	if n <= 0 {
		return false
	}
	g.s.AddCounters(e.Object, kind, n)
	g.result(e.Into, e.Object, n)
	if event := (play.Event{Kind: play.CountersAdded, Seat: e.Player, Object: e.Object, Amount: n}); !e.Is(state.Silent) {
		if kind != ir.PlusOne {
			event.Word = play.Word(kind.String())
		}
		g.tell(event)
	}
	return true
}

func (g *Game) removeCounters(e *state.Event) bool {
	s, kind := &g.s, ir.Counter(e.Key)
	n := min(int(e.Amount), s.Counters(e.Object, kind))
	if n <= 0 {
		return false
	}
	s.AddCounters(e.Object, kind, -n)
	e.Amount, e.Player = int32(n), s.ControllerOf(e.Object)
	g.result(e.Into, e.Object, n)
	g.tell(play.Event{
		Kind: play.CountersRemoved, Seat: e.Player, Object: e.Object, Amount: n, Cause: e.Cause, Word: play.Word(kind.String()),
	})
	return true
}

// eachKindOn visits the kinds of counter that an object or player has, in the order in which it got them.
func (g *Game) eachKindOn(ref play.Ref, visit func(kind ir.Counter, n int)) {
	for _, m := range g.s.Marks {
		if m.On == ref && m.Kind == state.CounterMark {
			visit(ir.Counter(m.Key), int(m.A))
		}
	}
}

// cancelCounters takes +1/+1 and -1/-1 counters off a permanent in pairs (704.5q).
func (g *Game) cancelCounters() {
	s := &g.s
	for i := 0; i < len(s.Marks); i++ {
		m := s.Marks[i]
		if m.Kind != state.CounterMark || ir.Counter(m.Key) != ir.MinusOne || s.Permanent(m.On) == nil || g.isLeaving(m.On) {
			continue
		}
		if pairs := min(int(m.A), s.Counters(m.On, ir.PlusOne)); pairs > 0 {
			s.AddCounters(m.On, ir.PlusOne, -pairs)
			s.AddCounters(m.On, ir.MinusOne, -pairs)
			for _, kind := range [...]ir.Counter{ir.PlusOne, ir.MinusOne} {
				g.raise(new(removalOf(m.On, kind, pairs, play.ByEffect)))
			}
			i = -1
		}
	}
}

// isLeaving reports whether a permanent is about to move, and so keeps its counters as last known (704.8).
func (g *Game) isLeaving(ref play.Ref) bool {
	return slices.ContainsFunc(g.s.Pending(), func(e state.Event) bool { return e.Kind == ir.Moves && e.Object == ref })
}

// removeChosenCounters removes counters one at a time, of the kinds that you choose. The frame's Lead counts them.
func (g *Game) removeChosenCounters(in *program.Instruction, do *ir.RemoveCounters) {
	s := &g.s
	frame, kinds := s.Frame(), g.kindsToRemove(do)
	left := s.Amount(&frame.Item, do.N) - int(frame.Lead)
	switch {
	case left <= 0 || len(kinds) == 0 || g.you() == 0 || do.Onto != nil && len(g.acting(do.Onto)) == 0:
		g.finishInstruction()
	case left >= s.Counters(g.acting(do.From)[0], ir.AnyCounter):
		g.removeCounter(in, do, ir.CounterNamed(string(kinds[0])))
	default:
		g.ask(play.ChooseOption, frame.Item.Controller)
	}
}

func (g *Game) kindsToRemove(do *ir.RemoveCounters) (kinds []play.Word) {
	if from := g.acting(do.From); len(from) > 0 {
		g.eachKindOn(from[0], func(kind ir.Counter, _ int) { kinds = append(kinds, play.Word(kind.String())) })
	}
	return kinds
}

func (g *Game) removeCounter(in *program.Instruction, do *ir.RemoveCounters, kind ir.Counter) {
	frame := g.s.Frame()
	frame.Lead++
	g.proposeInto(in.Into, removalOf(g.acting(do.From)[0], kind, 1, play.ByEffect))
	for _, ref := range g.acting(do.Onto) {
		g.propose(countersFor(frame.Item.Controller, ref, kind, 1, play.ByEffect))
	}
	g.seal()
}

// putCountersOn proposes a PutCounters for one object or player.
func (g *Game) putCountersOn(from *state.Item, do *ir.PutCounters, ref play.Ref, n int, into ir.Var, cause play.Cause) {
	by := from.Controller
	if do.By != nil {
		by = g.s.PlayersOf(from, do.By).From(g.s.ControllerOf(ref))
	}
	if by == play.NoSeat {
		return
	}
	if do.Like == nil {
		g.proposeInto(into, countersFor(by, ref, do.Kind, n, cause))
		return
	}
	view := *from
	view.Affected = ref
	g.eachKindOn(g.s.One(&view, do.Like), func(kind ir.Counter, had int) {
		g.proposeInto(into, countersFor(by, ref, kind, n*had, cause))
	})
}
