package lesson

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// route is a branch as it goes, given the answers so far.
type route struct {
	*Branch
	script.Trace
}

// place is how far a lesson has come. Its lists are never changed, so a copy is a snapshot.
type place struct {
	given   []play.Answer
	routes  []route // those that still fit
	heard   int     // how many notes are behind
	showing bool    // the tutor plays for the learner
}

// note is the next thing to say, which is the same on every route.
func (p *place) note() *note { return p.routes[0].notes[p.heard] }

func (p *place) mark() script.Mark { return p.routes[0].Marks[p.heard] }

func (p *place) atEnding() bool { return p.heard == len(p.routes[0].notes)-1 }

// next is the move that a route makes now, if it has any left.
func (p *place) next(r route) script.Move {
	if n := len(p.given); n < len(r.Moves) {
		return r.Moves[n]
	}
	return script.Move{}
}

// routesDiffer reports whether the routes disagree about the next move.
func (p *place) routesDiffer() bool {
	first := p.next(p.routes[0])
	return slices.ContainsFunc(p.routes, func(r route) bool {
		next := p.next(r)
		return !reflect.DeepEqual(next.Answer, first.Answer) || len(next.Refused) != len(first.Refused)
	})
}

// told is the index of the move that a Tell asks for: the learner's first in the step after it that is not a
// pass, or else their first pass.
func (p *place) told() int {
	moves, mark, first := p.routes[0].Moves, p.mark(), -1
	for i := mark.At; i < len(moves) && moves[i].Step == moves[mark.At].Step; i++ {
		switch m := moves[i]; {
		case m.Asked.Seat != Learner || m.Aside:
		case !reflect.DeepEqual(m.Answer, play.Answer{}):
			return i
		case first < 0:
			first = i
		}
	}
	return first
}

// where lists the routes of which something holds.
func (p *place) where(holds func(route) bool) []route {
	return slices.DeleteFunc(slices.Clone(p.routes), func(r route) bool { return !holds(r) })
}

// narrow keeps only some routes, and leaves the fork behind once they all take one of its ways.
func (p *place) narrow(routes []route) {
	fork := p.note()
	p.routes = routes
	if !slices.ContainsFunc(routes, func(r route) bool { return r.ways[fork] != routes[0].ways[fork] }) {
		p.heard++
	}
}

// routesAfter lists the routes that go on to their endings after one more answer.
func (l *Lesson) routesAfter(p *place, answer play.Answer) (routes []route) {
	for _, r := range p.routes {
		var err error
		if !reflect.DeepEqual(p.next(r).Answer, answer) {
			r.Trace, err = l.stage.Trace(r.steps, append(slices.Clip(p.given), answer))
		}
		if err == nil && len(r.Moves) > len(p.given) {
			routes = append(routes, r)
		}
	}
	return routes
}

// sameAttempt reports whether two illegal answers are about the same card, or divide damage alike.
func sameAttempt(a, b play.Answer) bool {
	shares := func(pairs []play.Pair) map[play.Ref]int {
		given := map[play.Ref]int{}
		for _, pair := range pairs {
			if pair.Amount > 0 {
				given[pair.To] = pair.Amount
			}
		}
		return given
	}
	return a.Play.Object == b.Play.Object && reflect.DeepEqual(shares(a.Pairs), shares(b.Pairs))
}
