package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// mostFanned is the largest hand that is shown as whole cards.
const mostFanned = 9

func (t *Table) paintHand() {
	if t.replay != nil {
		t.paintReplayHands()
		return
	}
	seat := t.view.Viewer
	if seat == play.NoSeat {
		if t.game.People() != 0 && t.status.Wait != session.Over {
			t.Text(t.hand, "Hands are hidden. Click your hand's pile to look at it.", ui.Centered(ui.Tinted(ui.Body, ui.Muted)))
		}
		return
	}
	cards := singly(t.order.sorted(t.view.Players[seat].Hand))
	for i, g := range cards[:min(len(cards), 9)] {
		t.Shortcut(ui.Key('1'+i), t.guarded(func() { t.click(g.refs()) }))
	}
	if len(cards) <= mostFanned {
		t.fan(cards)
		return
	}
	f := fit(t.hand, cards, bigHandCells)
	shown := len(f.places)
	if shown < len(cards) {
		shown--
		t.paintMore(seat, card.Hand, f.places[shown], cards[shown:])
	}
	for i, g := range cards[:shown] {
		t.paintGroup(g, f.places[i], f.form)
	}
}

// fan lays whole cards in a row. Where they must overlap, each covers the left
// edge of the next, so that every cost stays in view.
func (t *Table) fan(cards []group) {
	if len(cards) == 0 {
		return
	}
	n, width := float32(len(cards)), float32(116)
	for _, narrower := range []float32{108, 98} {
		if n*(width+4) > t.hand.W {
			width = narrower
		}
	}
	step := min(width+gap, (t.hand.W-width)/max(n-1, 1))
	left := t.hand.Center().X - (width+step*(n-1))/2
	place := func(i int) scene.Rect {
		return around(scene.Point{X: left + step*float32(i) + width/2, Y: t.hand.Center().Y}, width, width*1.4)
	}
	for i, g := range slices.Backward(cards) {
		t.paintGroup(g, place(i), scene.Full)
	}
}
