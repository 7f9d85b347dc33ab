package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// news keeps what other players have done to each person and their cards in view until they have seen it.
type news struct {
	seen  [play.MaxSeats]int     // how many events each person is done with
	held  map[play.ID]play.Seats // who owns and who last controlled each card, so that one that has gone is still known
	blows []gamelog.Blow         // for the viewer
}

// gatherNews takes in the game as it now stands.
func (t *Table) gatherNews() {
	const mostEvents = 3000
	n := &t.news
	if n.held == nil { // what came before the table was laid is old news
		n.held = map[play.ID]play.Seats{}
		for seat := range n.seen {
			n.seen[seat] = t.heard
		}
	}
	for _, o := range t.view.Battlefield {
		n.held[o.Ref.ID()] = o.Owner.Set() | o.Controller.Set()
	}
	for _, item := range t.view.Stack {
		if !item.Ref.IsAbility() {
			n.held[item.Ref.ID()] = item.Controller.Set()
		}
	}
	n.blows = nil
	seat := t.view.Viewer
	if seat == play.NoSeat || t.guided() {
		return
	}
	theirs := func(ref play.Ref) bool {
		return !ref.IsAbility() && n.held[ref.ID()].Has(seat)
	}
	first := max(n.seen[seat], t.heard-mostEvents)
	n.blows = gamelog.Against(seat, t.game.Events(first), t.names, theirs)
	for i := range n.blows {
		n.blows[i].Event += first
	}
}

// dismissNews marks what is on show as seen.
func (t *Table) dismissNews() {
	if seat := t.view.Viewer; seat != play.NoSeat {
		t.news.seen[seat], t.news.blows = t.heard, nil
	}
}

// moveOnFromNews follows an answer. One that a person gives in their own main phase shows that they have caught
// up; a pass or a block may have been given without a look.
func (t *Table) moveOnFromNews() {
	turn := t.view.Turn
	if t.status.Wait == session.Asking && t.status.Seat == turn.Active && turn.Step.IsMain() && len(t.view.Stack) == 0 {
		t.dismissNews()
	}
}

// paintNews paints the latest news that fits at the foot of r, and cuts off its room.
func (t *Table) paintNews(r *scene.Rect) {
	const margin, picture, keptForLog = 9, 30, 90
	blows := t.news.blows
	if len(blows) == 0 || t.status.Wait == session.Over {
		return
	}
	style, head := t.sized(scene.Style{Size: 12.5, Middle: true}), t.scaled(22)
	rowHeight := func(b gamelog.Blow) float32 { return max(t.heightOf(b.Text, style, r.W-2*margin-picture-gap), picture) }
	first, height := len(blows)-1, 2*margin+head+gap+rowHeight(blows[len(blows)-1])
	for first > 0 && height+rowHeight(blows[first-1])+gap/2 <= r.H-keptForLog {
		first--
		height += rowHeight(blows[first]) + gap/2
	}
	panel := takeBottom(r, height)
	t.Put(scene.Node{ID: "recap", Kind: scene.KindPanel, Rect: panel, Tint: ui.Danger}, ui.Control{})
	inner := panel.Inset(margin)
	t.paintNewsHead(takeTop(&inner, head), first)
	for i, b := range blows[first:] {
		row := takeTop(&inner, rowHeight(b))
		inner.Y -= gap / 2
		id := scene.ID(fmt.Sprint("recap/", first+i))
		if b.By != nil {
			face := scene.Card{Face: cardface.Of(b.By), Form: scene.Picture}
			t.Add(scene.Node{Kind: scene.KindCard, Rect: ui.Within(row, 0, (row.H-picture)/2, picture, picture), Card: face})
		}
		t.Text(ui.Within(row, picture+gap, 0, row.W-picture-gap, row.H), b.Text, style)
		why := func() { t.explainLine(b.Line) }
		t.things[id] = thing{card: b.By, side: true, why: why}
		t.Area(id, row, ui.Control{Click: why})
	}
}

func (t *Table) paintNewsHead(r scene.Rect, earlier int) {
	title, turnBegan := "Done to you", t.turnStart(0)
	if t.view.Viewer == t.view.Turn.Active && t.news.blows[0].Event < turnBegan {
		title = "Since your last turn"
	}
	r.W -= r.H
	t.paintButton(ui.Within(r, r.W, 0, r.H, r.H), button{label: "×", id: "recap/close", flat: true, do: t.dismissNews})
	if earlier > 0 {
		r.W -= 44
		more := button{label: fmt.Sprint("+", earlier), id: "recap/more", do: t.openRecap, note: "There is more before this. (L)"}
		t.paintButton(ui.Within(r, r.W, 0, 42, r.H), more)
	}
	t.line(r, title, scene.Style{Size: 15, Font: scene.Title, Color: alarmColor, Middle: true})
}
