package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// news keeps what other players have done to each person and their cards in view until they have seen it.
type news struct {
	*painter
	*snapshot
	why *inquiry
	log *logView

	seen  [play.MaxSeats]int     // how many events each person is done with
	held  map[play.ID]play.Seats // who owns and who last controlled each card, so that one that has gone is still known
	blows []gamelog.Blow         // for the viewer
}

// gatherNews takes in the game as it now stands.
func (nw *news) gatherNews() {
	const mostEvents = 3000
	if nw.held == nil { // what came before the table was laid is old news
		nw.held = map[play.ID]play.Seats{}
		for seat := range nw.seen {
			nw.seen[seat] = nw.heard
		}
	}
	for _, o := range nw.view.Battlefield {
		nw.held[o.Ref.ID()] = o.Owner.Set() | o.Controller.Set()
	}
	for _, item := range nw.view.Stack {
		if !item.Ref.IsAbility() {
			nw.held[item.Ref.ID()] = item.Controller.Set()
		}
	}
	nw.blows = nil
	seat := nw.game.Viewer()
	if seat == play.NoSeat || nw.guided() {
		return
	}
	theirs := func(ref play.Ref) bool {
		return !ref.IsAbility() && nw.held[ref.ID()].Has(seat)
	}
	first := max(nw.seen[seat], nw.heard-mostEvents)
	nw.blows = gamelog.Against(seat, nw.game.Events(first), nw.names, theirs)
	for i := range nw.blows {
		nw.blows[i].Event += first
	}
}

// dismissNews marks what is on show as seen.
func (nw *news) dismissNews() {
	if seat := nw.game.Viewer(); seat != play.NoSeat {
		nw.seen[seat], nw.blows = nw.heard, nil
	}
}

// moveOnFromNews follows an answer. One that a person gives in their own main phase shows that they have caught
// up; a pass or a block may have been given without a look.
func (nw *news) moveOnFromNews() {
	turn := nw.view.Turn
	if nw.status.Wait == session.Asking && nw.hasTurn(nw.status.Seat) && turn.Step.IsMain() && len(nw.view.Stack) == 0 {
		nw.dismissNews()
	}
}

// paintNews paints the latest news that fits at the foot of r, and cuts off its room.
func (nw *news) paintNews(r *scene.Rect) {
	const margin, picture, keptForLog = 9, 30, 90
	blows := nw.blows
	if len(blows) == 0 || nw.status.Wait == session.Over {
		return
	}
	style, head := nw.sized(scene.Style{Size: 12.5, Middle: true}), nw.scaled(22)
	rowHeight := func(b gamelog.Blow) float32 {
		return max(nw.heightOf(b.Text, style, r.W-2*margin-picture-gap), picture)
	}
	first, height := len(blows)-1, 2*margin+head+gap+rowHeight(blows[len(blows)-1])
	for first > 0 && height+rowHeight(blows[first-1])+gap/2 <= r.H-keptForLog {
		first--
		height += rowHeight(blows[first]) + gap/2
	}
	panel := layout.TakeBottom(r, height)
	nw.putPanel(scene.Node{ID: "recap", Rect: panel, Tint: ui.Danger})
	inner := panel.Inset(margin)
	nw.paintNewsHead(layout.TakeTop(&inner, head), first)
	for i, b := range blows[first:] {
		row := layout.TakeTop(&inner, rowHeight(b))
		inner.Y -= gap / 2
		id := scene.ID(fmt.Sprint("recap/", first+i))
		if b.By != nil {
			nw.paintPicture(ui.Within(row, 0, (row.H-picture)/2, picture, picture), b.By)
		}
		nw.Text(ui.Within(row, picture+gap, 0, row.W-picture-gap, row.H), b.Text, style)
		why := func() { nw.why.explainLine(b.Line) }
		nw.things[id] = thing{card: b.By, side: true, why: why}
		nw.Area(id, row, ui.Control{Click: why})
	}
}

func (nw *news) paintNewsHead(r scene.Rect, earlier int) {
	title, turnBegan := "Done to you", nw.turnStart(0)
	if nw.hasTurn(nw.view.Viewer) && nw.blows[0].Event < turnBegan {
		title = "Since your last turn"
	}
	r.W -= r.H
	nw.paintButton(ui.Within(r, r.W, 0, r.H, r.H), button{label: "×", id: "recap/close", flat: true, do: nw.dismissNews})
	if earlier > 0 {
		r.W -= 44
		more := button{
			label: fmt.Sprint("+", earlier),
			id:    "recap/more",
			do:    nw.log.openRecap,
			note:  "There is more before this. (L)",
		}
		nw.paintButton(ui.Within(r, r.W, 0, 42, r.H), more)
	}
	nw.line(r, title, scene.Style{Size: 15, Font: scene.Title, Color: alarmColor, Middle: true})
}

func (nw *news) forget() { nw.held, nw.blows = nil, nil }
