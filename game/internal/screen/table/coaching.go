package table

import (
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// coaching is what the coach has to say. It speaks to the whole table from a note over the prompt, and nothing
// waits for it.
type coaching struct {
	queue []queuedTip
	shown *queuedTip    // nil while it is silent
	read  time.Duration // for which that has been on show
}

// queuedTip is a tip, and the moment that it is about.
type queuedTip struct {
	coach.Tip
	seat  play.Seat // that it came up for
	turn  int
	asked bool // it is about the open question, and goes with it
}

// learners are the people still in the game who have the coach.
func (t *Table) learners() (seats play.Seats) {
	if t.guided() || t.watching() {
		return 0
	}
	return t.game.Coached()
}

// listen queues tips on what has happened since the fresh-th event, and on any new question.
func (t *Table) listen(fresh int, newQuestion bool) {
	c, turn := &t.coaching, t.view.Turn.Number
	c.queue = slices.DeleteFunc(c.queue, func(q queuedTip) bool {
		if q.asked {
			return newQuestion || t.draft == nil
		}
		onShow := c.shown != nil && c.shown.Topic == q.Topic
		return !onShow && turn-q.turn > 1 // it will come up again
	})
	for seat := range t.learners().All {
		m := coach.Moment{Seat: seat, Names: t.names, View: t.view, History: t.game.Events(0), Fresh: fresh}
		m.Told = t.env.Settings.Get().Person(t.names[seat]).Told
		c.enqueue(m.Happened(), queuedTip{seat: seat, turn: turn})
		if !newQuestion || t.draft.Seat != seat {
			continue
		}
		if t.view.Viewer == seat {
			m.Plays = t.game.Referee().Plays(nil)
		}
		c.enqueue(m.Asked(), queuedTip{seat: seat, turn: turn, asked: true})
	}
	t.pickTip()
}

func (c *coaching) enqueue(tips []coach.Tip, occasion queuedTip) {
	for _, occasion.Tip = range tips {
		if !slices.ContainsFunc(c.queue, func(q queuedTip) bool { return q.Topic == occasion.Topic }) {
			c.queue = append(c.queue, occasion)
		}
	}
}

// pickTip shows the first tip about the open question, or else the oldest.
func (t *Table) pickTip() {
	c := &t.coaching
	var next *queuedTip
	for _, q := range c.queue {
		readable := t.learners().Has(q.seat) && (!q.Private || t.view.Viewer == q.seat) && t.status.Wait != session.Over
		if readable && (next == nil || q.asked && !next.asked) {
			next = &q
		}
	}
	if next == nil || c.shown == nil || next.Topic != c.shown.Topic {
		c.read = 0
	}
	c.shown = next
}

// timeTip counts how long the tip has been there to read.
func (t *Table) timeTip(elapsed time.Duration) {
	if t.status.Wait != session.Curtain && t.dialog == nil {
		t.coaching.read += elapsed
	}
}

// moveOnFromTip follows an answer. That ends a tip about its question, and any other that there has been time to read.
func (t *Table) moveOnFromTip() {
	const perLetter = 40 * time.Millisecond
	if tip := t.coaching.shown; tip != nil && (tip.asked || t.coaching.read >= perLetter*time.Duration(len(tip.Text))) {
		t.retireTip()
	}
}

// retireTip remembers that the table has had the tip on show, so that nobody at it hears the same words again.
func (t *Table) retireTip() {
	c := &t.coaching
	topic := c.shown.Topic
	t.env.Settings.Change(func(s *settings.Settings) {
		for seat := range t.learners().All {
			if !slices.Contains(s.Person(t.names[seat]).Told, topic) {
				s.Remember(t.names[seat], func(p *settings.Person) { p.Told = append(p.Told, topic) })
			}
		}
	})
	c.queue, c.shown = slices.DeleteFunc(c.queue, func(q queuedTip) bool { return q.Topic == topic }), nil
}

// paintTip paints the tip at the foot of r, and cuts off its room.
func (t *Table) paintTip(r *scene.Rect) {
	const margin = 9
	tip := t.coaching.shown
	if tip == nil {
		return
	}
	style, head := t.sized(scene.Style{Size: 12.5}), t.scaled(22)
	panel := takeBottom(r, t.heightOf(tip.Text, style, r.W-2*margin)+head+2*margin+2)
	t.things["coach"] = thing{card: tip.Card, side: true, term: tip.Term}
	t.Put(scene.Node{ID: "coach", Kind: scene.KindPanel, Rect: panel, Tint: ui.Cool}, ui.Control{})
	inner := panel.Inset(margin)
	row := ui.Within(inner, 0, 0, inner.W-2*head, head)
	title := tip.Title
	if tip.Personal && t.game.People().Len() > 1 {
		title = t.names[tip.seat] + ": " + title
	}
	t.line(row, title, scene.Style{Size: 15, Font: scene.Title, Color: ui.Cool, Middle: true})
	more := button{label: "?", id: "coach/more", flat: true, note: "Read more in the manual.", do: func() { t.openManual(tip.Term) }}
	t.paintButton(ui.Within(row, row.W, 0, head, head), more)
	t.paintButton(ui.Within(row, row.W+head, 0, head, head), button{label: "×", id: "coach/close", flat: true, do: func() {
		t.retireTip()
		t.pickTip()
	}})
	words := ui.Within(inner, 0, head+2, inner.W, inner.H-head-2)
	t.Add(scene.Node{ID: "coach/words", Kind: scene.KindText, Rect: words, Label: tip.Text, Style: style})
}

// coachIsBehind reports whether the game has changed in a way that the coach must see before it moves again.
func (t *Table) coachIsBehind() bool { return t.learners() != 0 && t.game.Version() != t.version }

// pacing reports whether the learning pace is a reason why the game has stopped for a seat.
func (t *Table) pacing(seat play.Seat) bool {
	return !t.guided() && len(t.view.Stack) == 0 && t.game.PausesToTeach(seat, t.view.Turn)
}

func (t *Table) stepGuide(step play.Step) coach.StepGuide {
	return coach.Step(step, t.names[t.view.Turn.Active])
}
