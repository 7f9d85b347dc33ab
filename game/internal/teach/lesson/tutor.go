package lesson

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Tutor takes a learner through one lesson, as the director of its session.
type Tutor struct {
	Lesson *Lesson

	progress *Progress
	place
	start  place
	stops  []place // where it has waited for the learner, this time through
	detour *detour // nil while some route fits
	// What the learner last did, and to what table, in case no branch foresees it.
	deed   deed
	before play.View
	wanted string // what a Tell asks for, in words
}

// Begin starts a lesson, or goes on with it from the chapter that was last reached.
func Begin(l *Lesson, progress *Progress) (*Tutor, error) {
	t := &Tutor{Lesson: l, progress: progress}
	for _, b := range l.Branches {
		trace, err := l.stage.Trace(b.steps, nil)
		if err != nil {
			return nil, fmt.Errorf("%s: line %w", b.Name(), err)
		}
		t.routes = append(t.routes, route{b, trace})
	}
	t.start = t.place
	if chapter := progress.Chapter(l); chapter != "" {
		t.skipTo(chapter)
	}
	return t, nil
}

func (t *Tutor) skipTo(chapter string) {
	first := t.routes[0]
	heard := slices.IndexFunc(first.notes, func(n *note) bool { return n.chapter == chapter })
	if heard < 0 || slices.ContainsFunc(first.notes[:heard], func(n *note) bool { return n.kind.forks() }) {
		return
	}
	t.heard = heard
	for _, m := range first.Moves[:t.mark().At] {
		t.given = append(t.given, m.Answer)
	}
}

// Session is a new session at the place where the lesson stands. Each way of going back needs one.
func (t *Tutor) Session() (*session.Session, error) {
	position := t.Lesson.stage.Position()
	if t.Lesson.Level == FirstGame {
		position.Turn = 1
	}
	return session.Guided(t.Lesson.table(), position, t.given, t)
}

// Direct implements session.Director.
func (t *Tutor) Direct(g *rules.Game) session.Direction {
	if t.detour != nil {
		return t.detour.direct(g)
	}
	wait := t.wait()
	if wait == session.Running {
		return session.Direction{Answer: t.next(t.routes[0]).Answer}
	}
	if t.note().kind == Tell {
		t.wanted = t.Lesson.deedOf(g, t.next(t.routes[0]).Answer).bidding()
	}
	if !t.stopped() {
		t.stops = append(t.stops, t.place)
	}
	if t.atEnding() {
		t.progress.Find(t.Lesson, t.routes[0].Branch)
	} else if chapter := t.note().chapter; chapter != "" {
		t.progress.Reach(t.Lesson, chapter)
	}
	return session.Direction{Wait: wait}
}

// stopped reports whether the present note has been put to the learner.
func (t *Tutor) stopped() bool { return len(t.stops) > 0 && t.stops[len(t.stops)-1].heard == t.heard }

func (t *Tutor) wait() session.Wait {
	switch kind := t.note().kind; {
	case len(t.given) < t.mark().At:
		return session.Running
	case kind == Tell && len(t.given) < t.told():
		return session.Running
	case kind == Say || kind == Suppose || t.showing && kind == Ask:
		return session.Held
	case kind == Tell && t.showing,
		kind == Ask && !t.routesDiffer() && t.next(t.routes[0]).Asked.Question != play.GameOver && !t.madeMana():
		return session.Running
	}
	return session.Asking
}

// madeMana reports whether the learner's last move was only to make mana, which answers no question.
func (t *Tutor) madeMana() bool {
	n := len(t.given)
	return n > 0 && t.routes[0].Moves[n-1].Aside
}

// Vet implements session.Director. After a Tell it lets through only what still leads to an ending.
func (t *Tutor) Vet(g *rules.Game, answer play.Answer) error {
	if t.detour != nil {
		return nil
	}
	if t.note().kind == Tell && len(t.Lesson.routesAfter(&t.place, answer)) == 0 {
		return t.notNow()
	}
	t.deed, t.before = t.Lesson.deedOf(g, answer), g.View(Learner)
	return nil
}

func (t *Tutor) notNow() error {
	return &play.Refusal{Message: "In your own games you may do that. For now, " + t.wanted + "."}
}

// Follow implements session.Director.
func (t *Tutor) Follow(g *rules.Game, decision play.Decision, answer play.Answer) {
	var routes []route
	if t.detour == nil {
		if routes = t.Lesson.routesAfter(&t.place, answer); len(routes) == 0 {
			t.detour = &detour{lesson: t.Lesson, deed: t.deed, before: t.before}
		}
	}
	if t.detour != nil {
		t.detour.events = append(t.detour.events, g.Events()...)
		return
	}
	n, asked := len(t.given), decision.Seat == Learner && t.wait() == session.Asking
	t.given, t.routes = append(slices.Clip(t.given), answer), routes
	switch kind := t.note().kind; {
	case kind == Tell && n >= t.mark().At && n == t.told():
		t.heard++
	case kind == Ask && asked && !t.madeMana():
		// A branch that shows a refusal is for those who tried it, unless no other goes this way.
		if direct := t.where(func(r route) bool { return len(r.Moves[n].Refused) == 0 }); len(direct) > 0 {
			routes = direct
		}
		t.narrow(routes)
	}
}

// Try is told of something illegal that the learner has tried. It reports whether a branch takes that up.
func (t *Tutor) Try(attempt play.Answer) bool {
	if t.detour != nil || t.note().kind != Ask {
		return false
	}
	routes := t.where(func(r route) bool {
		return slices.ContainsFunc(t.next(r).Refused, func(refused play.Answer) bool { return sameAttempt(refused, attempt) })
	})
	if len(routes) > 0 {
		t.narrow(routes)
	}
	return len(routes) > 0
}

// VetCard refuses a card that a Tell has no use for, before the learner has gone on to aim it.
func (t *Tutor) VetCard(chosen, wanted play.Object) error {
	if t.detour == nil && t.note().kind == Tell && chosen.Card != wanted.Card {
		return t.notNow()
	}
	return nil
}

// Next goes on from a message that waits to be read.
func (t *Tutor) Next() { t.heard++ }

// Choose takes one of the ways of a Suppose.
func (t *Tutor) Choose(way string) {
	t.narrow(t.where(func(r route) bool { return r.ways[t.note()] == way }))
}
