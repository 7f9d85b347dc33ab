package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/rows"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// handCells are whole cards while they fit side by side, and then strips, which still show name and cost.
var handCells = slices.Concat(cells(scene.Full, 1.4, 120, 108, 96, 86),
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
	all := slices.Concat(cards, t.withinReach(seat, cards))
	area := t.handArea(len(all) > len(cards))
	for i, g := range all[:min(len(all), 9)] {
		t.Shortcut(ui.Key('1'+i), t.guarded(func() { t.click(g.refs()) }))
	}
	f := fit(area, len(all), handCells)
	f.shift(float32(int(area.W-f.bounds.W)/2), 0)
	shown := len(f.places)
	if shown < len(all) { // what is left over of the rest is still in its pile
		shown--
		if shown < len(cards) {
			t.paintMore(seat, card.Hand, f.places[shown], cards[shown:])
		}
	}
	for i, g := range all[:shown] {
		place := f.places[i]
		if i < len(cards) {
			t.paintGroup(g, rows.Place{Rect: place, Form: f.form})
			continue
		}
		if f.form == scene.Full {
			place.X += t.hand.W - area.W
		}
		t.paintWithinReach(g, place, f.form)
	}
}

// handArea is the room for the hand, less a gap if other cards lie beside it.
func (t *Table) handArea(shared bool) scene.Rect {
	const apart = 14
	area := t.hand
	if shared {
		area.W -= apart
	}
	return area
}
