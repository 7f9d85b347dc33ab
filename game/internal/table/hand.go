package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// handCells are whole cards while they fit side by side, and then strips, which still show name and cost.
var handCells = slices.Concat(cells(scene.Full, 1.4, 116, 108, 98, 86),
	[]cell{{scene.Strip, 236, 44}, {scene.Strip, 176, 44}, {scene.Strip, 140, 36}, {scene.Strip, 116, 28}, {scene.Chip, 36, 36}})

func (t *Table) paintHand() {
	if t.replay != nil {
		t.paintReplayHands()
		return
	}
	seat := t.view.Viewer
	if seat == play.NoSeat {
		if t.game.People() != 0 && t.status.Wait != session.Over {
			t.Text(t.hand, "Hands are hidden. Click the Hand pile under your name to look at yours.", ui.Centered(ui.Tinted(ui.Body, ui.Muted)))
		}
		return
	}
	cards := singly(t.order.sorted(t.view.Players[seat].Hand))
	for i, g := range cards[:min(len(cards), 9)] {
		t.Shortcut(ui.Key('1'+i), t.guarded(func() { t.click(g.refs()) }))
	}
	f := fit(t.hand, cards, handCells)
	f.shift(float32(int(t.hand.W-f.bounds.W)/2), 0)
	shown := len(f.places)
	if shown < len(cards) {
		shown--
		t.paintMore(seat, card.Hand, f.places[shown], cards[shown:])
	}
	for i, g := range cards[:shown] {
		t.paintGroup(g, f.places[i], f.form)
	}
}
