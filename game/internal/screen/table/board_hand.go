package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/rows"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const handHeight = 168

// handRow is the viewer's hand, and the other cards that they could play.
type handRow struct {
	*painter
	*snapshot
	ask   *asking
	cards *cardPainter
}

// handCells are whole cards while they fit side by side, and then strips, which still show name and cost.
var handCells = slices.Concat(
	layout.Cells(scene.Full, 1.4, 120, 108, 96, 86),
	[]layout.Cell{
		{Form: scene.Strip, Width: 236, Height: 44},
		{Form: scene.Strip, Width: 176, Height: 44},
		{Form: scene.Strip, Width: 140, Height: 36},
		{Form: scene.Strip, Width: 116, Height: 28},
		{Form: scene.Chip, Width: 36, Height: 36},
	},
)

func (hr *handRow) paintHand() {
	seat := hr.view.Viewer
	if seat == play.NoSeat {
		hr.Text(hr.Hand, hr.whyNoHand(), ui.Centered(hr.sized(ui.Tinted(ui.Body, ui.Muted))))
		return
	}
	cards := singly(hr.order.sorted(hr.view.Players[seat].Hand))
	all := slices.Concat(cards, hr.withinReach(seat, cards))
	area := hr.handArea(len(all) > len(cards))
	for i, g := range all[:min(len(all), 9)] {
		hr.Shortcut(ui.Key('1'+i), hr.ask.guarded(func() { hr.ask.click(g.refs()) }))
	}
	f := layout.Fit(area, len(all), handCells)
	f.Shift(float32(int(area.W-f.Bounds.W)/2), 0)
	shown := len(f.Places)
	if shown < len(all) { // what is left over of the rest is still in its pile
		shown--
		if shown < len(cards) {
			hr.cards.paintMore(seat, card.Hand, f.Places[shown], cards[shown:])
		}
	}
	for i, g := range all[:shown] {
		place := f.Places[i]
		if i < len(cards) {
			hr.cards.paintGroup(g, rows.Place{Rect: place, Form: f.Form})
			continue
		}
		if f.Form == scene.Full {
			place.X += hr.Hand.W - area.W
		}
		hr.paintWithinReach(g, place, f.Form)
	}
}

// handArea is the room for the hand, less a gap if other cards lie beside it.
func (hr *handRow) handArea(shared bool) scene.Rect {
	const apart = 14
	area := hr.Hand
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
