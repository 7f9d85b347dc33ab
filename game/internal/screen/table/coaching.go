package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// coaching is what the coach has yet to say. It speaks from the prompt, so it covers nothing.
type coaching struct {
	queue []queuedTip
	shown *queuedTip // with its readers alone; nil while the prompt is the game's own
}

// queuedTip is a tip and those who have not had it.
type queuedTip struct {
	coach.Tip
	learners play.Seats
}

// learners are the people still in the game who have the coach.
func (t *Table) learners() (seats play.Seats) {
	if t.guided() || t.replay != nil {
		return 0
	}
	return t.game.Coached()
}

// listen queues tips on what has happened since the fresh-th event, and on any new question.
func (t *Table) listen(fresh int, newQuestion bool) {
	if fresh < t.heard {
		t.coaching.queue = slices.DeleteFunc(t.coaching.queue, func(q queuedTip) bool { return q.Fleeting })
	}
	for seat := range t.learners().All {
		m := coach.Moment{Seat: seat, Names: t.names, View: t.view, History: t.game.Events(0), Fresh: fresh, Told: t.prefs.Person(t.names[seat]).Told}
		t.enqueue(seat, m.Happened())
		if !newQuestion || t.draft.Seat != seat {
			continue
		}
		if t.view.Viewer == seat {
			m.Plays = t.game.Referee().Plays(nil)
		}
		t.enqueue(seat, m.Asked())
	}
	t.pickTip()
	if t.coaching.shown != nil {
		t.guard = guardTime // it may have come under a click meant for something else
	}
}

func (t *Table) enqueue(seat play.Seat, tips []coach.Tip) {
	c := &t.coaching
	for _, tip := range tips {
		if i := slices.IndexFunc(c.queue, func(q queuedTip) bool { return q.Topic == tip.Topic && (q.Tip == tip || q.learners.Has(seat)) }); i >= 0 {
			c.queue[i].learners |= seat.Set()
		} else {
			c.queue = append(c.queue, queuedTip{tip, seat.Set()})
		}
	}
}

// pickTip shows the first tip that has a reader. Those who are looking away still have it to come.
func (t *Table) pickTip() {
	t.coaching.shown = nil
	for _, q := range t.coaching.queue {
		if readers := t.readersOf(q); readers != 0 && t.status.Wait != session.Over {
			t.coaching.shown = &queuedTip{q.Tip, readers}
			return
		}
	}
}

// readersOf holds those of a tip's learners who may read it from the screen as it stands.
func (t *Table) readersOf(q queuedTip) (readers play.Seats) {
	for seat := range (q.learners & t.learners()).All {
		if t.game.Shares(seat) && (!q.Private || t.view.Viewer == seat) {
			readers |= seat.Set()
		}
	}
	return readers
}

// dismissTip remembers that the tip on show has been given. The next waits for followCoach, so that no gesture dismisses two.
func (t *Table) dismissTip() {
	shown := t.coaching.shown
	if shown == nil {
		return
	}
	t.env.Settings.Change(func(s *settings.Settings) {
		for seat := range shown.learners.All {
			s.Remember(t.names[seat], func(p *settings.Person) { p.Told = append(p.Told, shown.Topic) })
		}
	})
	queue := t.coaching.queue
	for i := range queue {
		if queue[i].Tip == shown.Tip {
			queue[i].learners &^= shown.learners
		}
	}
	t.coaching = coaching{queue: slices.DeleteFunc(queue, func(q queuedTip) bool { return q.learners == 0 })}
}

// followCoach brings on the next tip, unless someone is in the middle of something.
func (t *Table) followCoach() (changed bool) {
	occupied := t.draft != nil && t.draft.Begun() || t.dragging != nil || t.complaint != "" || t.advice != ""
	if t.coaching.shown != nil || occupied || t.game.Version() != t.version {
		return false
	}
	t.pickTip()
	return t.coaching.shown != nil
}

// paused reports whether the game must wait for someone who is reading.
func (t *Table) paused() bool { return t.dialog != nil || t.inquiring || t.coaching.shown != nil }

// coachIsBehind reports whether the game has changed in a way that the coach must see before it moves again.
func (t *Table) coachIsBehind() bool { return t.learners() != 0 && t.game.Version() != t.version }

func (t *Table) tipPrompt() prompt {
	tip := t.coaching.shown
	p := prompt{
		title: "Coach: " + tip.Title, detail: tip.Text, coached: true,
		main:  button{label: "Got it", do: func() { t.guard = guardTime }}, // like any guarded gesture, it dismisses the tip
		aside: button{label: "Read more", id: "coach/more", key: manualKey, do: func() { t.openManual(tip.Term) }, note: "Open the manual at this topic. (G)"},
	}
	if t.game.People().Len() > 1 && tip.learners.Len() == 1 {
		p.title = "For " + t.listSeats(tip.learners) + ": " + tip.Title
	}
	return p
}

// pacing reports whether the learning pace is a reason why the game has stopped for a seat.
func (t *Table) pacing(seat play.Seat) bool {
	return !t.guided() && len(t.view.Stack) == 0 && t.game.PausesToTeach(seat, t.view.Turn)
}

func (t *Table) stepGuide(step play.Step) coach.StepGuide {
	return coach.Step(step, t.names[t.view.Turn.Active])
}
