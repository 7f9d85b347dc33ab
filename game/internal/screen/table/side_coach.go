package table

import (
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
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
	*painter
	*snapshot
	exits *exits
	ask   *asking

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

// listen queues tips on what has happened since the fresh-th event, and on any new question.
func (co *coaching) listen(fresh int, newQuestion bool) {
	turn := co.view.Turn.Number
	co.queue = slices.DeleteFunc(co.queue, func(q queuedTip) bool {
		if q.asked {
			return newQuestion || co.ask.draft == nil
		}
		onShow := co.shown != nil && co.shown.Topic == q.Topic
		return !onShow && turn-q.turn > 1 // it will come up again
	})
	for seat := range co.learners().All {
		m := coach.Moment{Seat: seat, Names: co.names, View: co.view, History: co.game.Events(0), Fresh: fresh}
		m.Told = co.env.Settings.Get().Person(co.names[seat]).Told
		co.enqueue(m.Happened(), queuedTip{seat: seat, turn: turn})
		if !newQuestion || co.ask.draft.Seat != seat || co.isControlled(seat) {
			continue
		}
		if co.view.Viewer == seat {
			m.Plays = co.game.Referee().Plays(nil)
		}
		co.enqueue(m.Asked(), queuedTip{seat: seat, turn: turn, asked: true})
	}
	co.pickTip()
}

func (co *coaching) enqueue(tips []coach.Tip, occasion queuedTip) {
	for _, tip := range tips {
		occasion.Tip = tip
		if !slices.ContainsFunc(co.queue, func(q queuedTip) bool { return q.Topic == occasion.Topic }) {
			co.queue = append(co.queue, occasion)
		}
	}
}

// pickTip shows the first tip about the open question, or else the oldest.
func (co *coaching) pickTip() {
	var next *queuedTip
	for _, q := range co.queue {
		permitted := !q.Private || co.game.Viewer() == q.seat
		readable := co.learners().Has(q.seat) && permitted && co.status.Wait != session.Over
		if readable && (next == nil || q.asked && !next.asked) {
			next = &q
		}
	}
	if next == nil || co.shown == nil || next.Topic != co.shown.Topic {
		co.read = 0
	}
	co.shown = next
}

// timeTip counts how long the tip has been there to read.
func (co *coaching) timeTip(elapsed time.Duration) {
	if co.status.Wait != session.Curtain && co.dialog == nil {
		co.read += elapsed
	}
}

// moveOnFromTip follows an answer. That ends a tip about its question, and any other that there has been time to read.
func (co *coaching) moveOnFromTip() {
	const perLetter = 40 * time.Millisecond
	if tip := co.shown; tip != nil && (tip.asked || co.read >= perLetter*time.Duration(len(tip.Text))) {
		co.retireTip()
	}
}

// retireTip remembers that the table has had the tip on show, so that nobody at it hears the same words again.
func (co *coaching) retireTip() {
	topic := co.shown.Topic
	co.env.Settings.Change(func(s *settings.Settings) {
		for seat := range co.learners().All {
			if !slices.Contains(s.Person(co.names[seat]).Told, topic) {
				s.Remember(co.names[seat], func(p *settings.Person) { p.Told = append(p.Told, topic) })
			}
		}
	})
	co.queue = slices.DeleteFunc(co.queue, func(q queuedTip) bool { return q.Topic == topic })
	co.shown = nil
}

// paintTip paints the tip at the foot of r, and cuts off its room.
func (co *coaching) paintTip(r *scene.Rect) {
	const margin = 9
	tip := co.shown
	if tip == nil {
		return
	}
	style, head := co.sized(scene.Style{Size: 12.5}), co.scaled(22)
	panel := layout.TakeBottom(r, co.heightOf(tip.Text, style, r.W-2*margin)+head+2*margin+2)
	co.things["coach"] = thing{card: tip.Card, side: true, term: tip.Term}
	co.putPanel(scene.Node{ID: "coach", Rect: panel, Tint: ui.Cool})
	inner := panel.Inset(margin)
	row := ui.Within(inner, 0, 0, inner.W-2*head, head)
	title := tip.Title
	if tip.Personal && co.game.People().Len() > 1 {
		title = co.names[tip.seat] + ": " + title
	}
	co.line(row, title, scene.Style{Size: 15, Font: scene.Title, Color: ui.Cool, Middle: true})
	more := button{
		label: "?",
		id:    "coach/more",
		flat:  true,
		note:  "Read more in the manual.",
		do:    func() { co.exits.openManual(tip.Term) },
	}
	co.paintButton(ui.Within(row, row.W, 0, head, head), more)
	dismiss := button{label: "×", id: "coach/close", flat: true, do: func() {
		co.retireTip()
		co.pickTip()
	}}
	co.paintButton(ui.Within(row, row.W+head, 0, head, head), dismiss)
	words := ui.Within(inner, 0, head+2, inner.W, inner.H-head-2)
	co.Add(scene.Node{ID: "coach/words", Kind: scene.KindText, Rect: words, Label: tip.Text, Style: style})
}

func (co *coaching) forget() { co.queue, co.shown = nil, nil }
