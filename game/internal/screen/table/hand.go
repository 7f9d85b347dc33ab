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

// handRow is the viewer's hand, and the other cards that they could play.
type handRow struct {
	*painter
	*snapshot
	ask   *asking
	cards *cardPainter
}

// handCells are whole cards while they fit side by side, and then strips, which still show name and cost.
var handCells = slices.Concat(
	cells(scene.Full, 1.4, 120, 108, 96, 86),
	[]cell{
		{scene.Strip, 236, 44},
		{scene.Strip, 176, 44},
		{scene.Strip, 140, 36},
		{scene.Strip, 116, 28},
		{scene.Chip, 36, 36},
	},
)

func (hr *handRow) paintHand() {
	seat := hr.view.Viewer
	if seat == play.NoSeat {
		hr.Text(hr.hand, hr.whyNoHand(), ui.Centered(hr.sized(ui.Tinted(ui.Body, ui.Muted))))
		return
	}
	cards := singly(hr.order.sorted(hr.view.Players[seat].Hand))
	all := slices.Concat(cards, hr.withinReach(seat, cards))
	area := hr.handArea(len(all) > len(cards))
	for i, g := range all[:min(len(all), 9)] {
		hr.Shortcut(ui.Key('1'+i), hr.ask.guarded(func() { hr.ask.click(g.refs()) }))
	}
	f := fit(area, len(all), handCells)
	f.shift(float32(int(area.W-f.bounds.W)/2), 0)
	shown := len(f.places)
	if shown < len(all) { // what is left over of the rest is still in its pile
		shown--
		if shown < len(cards) {
			hr.cards.paintMore(seat, card.Hand, f.places[shown], cards[shown:])
		}
	}
	for i, g := range all[:shown] {
		place := f.places[i]
		if i < len(cards) {
			hr.cards.paintGroup(g, rows.Place{Rect: place, Form: f.form})
			continue
		}
		if f.form == scene.Full {
			place.X += hr.hand.W - area.W
		}
		hr.paintWithinReach(g, place, f.form)
	}
}

// handArea is the room for the hand, less a gap if other cards lie beside it.
func (hr *handRow) handArea(shared bool) scene.Rect {
	const apart = 14
	area := hr.hand
	if shared {
		area.W -= apart
	}
	return area
}

func (hr *handRow) whyNoHand() string {
	switch {
	case hr.status.Wait == session.Starting:
		return "You will see your hand once it is settled who starts."
	case hr.onlooking() || hr.status.Wait == session.Over:
		return ""
	default:
		return "Hands are hidden. Click your own Hand pile to look at it."
	}
}
