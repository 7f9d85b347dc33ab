package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/rows"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	seatColumn = 128 // the width of a player's corner, at the left of their seat
	seatFoot   = 66  // and its height in a narrow seat, where it lies along the lane
	narrowSeat = 400
)

// seating paints each seat on the felt: its player, and their permanents.
type seating struct {
	*painter
	*snapshot
	ask   *asking
	cards *cardPainter
	tray  *trayState

	plans   [play.MaxSeats]seatPlan
	crowded play.Seats // too full to show every card with its name
}

// seatPlan is what lies where in a seat.
type seatPlan struct {
	seatParts
	front, back []slot

	plain, heaped, underTall rows.Memo // one for each layout that is tried, so that none puts out another
}

// planSeats shares out every seat. A narrow one has tall commanders for as long as its cards keep their names.
func (st *seating) planSeats() {
	st.crowded = 0
	for seat := range play.Seat(len(st.names)) {
		plan := &st.plans[seat]
		plan.front, plan.back = st.rowsOf(seat)
		plan.seatParts = st.partsOf(seat, false)
		if !st.isNarrow(seat) || !st.hasCommanderAtHome(seat) {
			continue
		}
		tall := st.partsOf(seat, true)
		laid := plan.underTall.Lay(tall.cards, measured(plan.front), measured(plan.back), seat == st.anchor)
		if !laid.Nameless && !laid.Crowded {
			plan.seatParts = tall
		}
	}
}

// seatParts is a seat shared out between its player, what they have in the command zone, and their permanents.
type seatParts struct {
	player, gauges, plaques, cards scene.Rect
	commanders                     []scene.Rect
}

func (st *seating) partsOf(seat play.Seat, tallCommanders bool) (p seatParts) {
	const plaqueWidth, plaqueHeight = 104, 40
	p.cards = st.Seats[seat].Inset(gap)
	commands, commanders := len(st.plaquesOf(seat)) > 0, len(st.commandersOf(seat))
	narrow := st.isNarrow(seat)
	if narrow {
		p.player = layout.TakeBottom(&p.cards, seatFoot)
		p.commanders = takeCommandersFromFoot(&p.player, commanders, tallCommanders)
	} else {
		p.player = ui.Within(p.cards, 0, 0, seatColumn, p.cards.H)
		p.cards.X, p.cards.W = p.cards.X+seatColumn+gap, p.cards.W-seatColumn-gap
	}
	if len(st.gaugesOf(seat)) > 0 { // on the side of the die, and into the margin there
		p.cards.H -= tagHeight - 2
		p.gauges = ui.Within(p.cards, 0, p.cards.H+2, p.cards.W, tagHeight)
		if seat == st.anchor {
			p.gauges.Y, p.cards.Y = p.cards.Y-3, p.cards.Y+tagHeight-2
		}
	}
	if !narrow {
		p.commanders = takeCommanders(&p.cards, commanders)
	} else if commanders > 0 && p.commanders[0].Y < p.player.Y-gap {
		p.gauges.W, p.cards.H = p.player.W, min(p.cards.H, p.commanders[0].Y-2-p.cards.Y)
	}
	if commands && narrow {
		p.plaques = layout.TakeTop(&p.cards, plaqueHeight)
	} else if commands {
		p.cards.W -= plaqueWidth + gap
		p.plaques = ui.Within(p.cards, p.cards.W+gap, 0, plaqueWidth, p.cards.H)
	}
	return p
}

// isNarrow reports whether a seat's player lies along its foot. At a table of four or five that holds for a far seat
// that has grown only a little since somebody left.
func (st *seating) isNarrow(seat play.Seat) bool {
	r := st.Seats[seat]
	return r.W < narrowSeat || len(st.names) > 3 && seat != st.anchor && r.W < 1.5*narrowSeat
}

func (st *seating) cardArea(seat play.Seat) scene.Rect { return st.plans[seat].cards }

func (st *seating) paintSeat(seat play.Seat) {
	r, player := st.Seats[seat], st.view.Players[seat]
	panel := scene.Node{
		ID:   nodeID(seat.Ref()) + "/panel",
		Kind: scene.KindPlace,
		Rect: r,
		Tint: st.colors[seat],
		Seat: int(seat),
	}
	control := ui.Control{Backdrop: true, Click: func() {
		if st.crowded.Has(seat) {
			st.tray.browse(seat, card.Battlefield)
		}
	}}
	if player.Lost {
		panel.Tint, panel.Fade = scene.Color{}, 0.35
	} else if st.hasTurn(seat) {
		panel.Glow = scene.GlowActive
	}
	if st.ask.draft != nil && st.ask.draft.Offers(seat.Ref()) && seat != st.ask.draft.Seat {
		control.Click = st.ask.guarded(func() { st.ask.click([]play.Ref{seat.Ref()}) })
	}
	st.things[panel.ID] = thing{refs: []play.Ref{seat.Ref()}, near: true}
	st.Put(panel, control)

	if r.W == layout.GoneWidth {
		st.paintGone(seat, r.Inset(gap))
		return
	}
	parts := st.plans[seat].seatParts
	cards := parts.cards
	if bare := len(st.permanentsOf(seat, func(play.Object) bool { return true })) == 0; bare && !player.Lost {
		side := min(cards.W, cards.H) * 0.6
		watermark := st.emblem(seat, ui.Around(cards.Center(), side, side))
		watermark.Fade = 0.88
		st.Add(watermark)
	}
	st.paintPlayer(seat, parts.player)
	st.paintGauges(seat, parts.gauges)
	st.paintPlaques(seat, parts.plaques)
	if !player.Lost {
		st.paintCommanders(seat, parts.commanders)
	}
	if player.Lost && st.view.Decision.Question != play.GameOver {
		st.Text(cards, st.names[seat]+" is out of the game.", ui.Centered(ui.Tinted(ui.Body, ui.Muted)))
	}
}

// gone is the players who have lost and taken their cards away.
func (sn *snapshot) gone() (seats play.Seats) {
	for seat, player := range sn.view.Players {
		if player.Lost {
			seats |= play.Seat(seat).Set()
		}
	}
	for _, o := range sn.view.Battlefield {
		seats &^= seatOf(o).Set()
	}
	return seats
}

// paintGone paints the little that is left of a seat.
func (st *seating) paintGone(seat play.Seat, r scene.Rect) {
	const nameHeight = 20
	st.paintDie(seat, layout.TakeBottom(&r, seatFoot))
	st.paintName(seat, layout.TakeBottom(&r, nameHeight))
	st.Text(r, st.names[seat]+" is out of the game.", ui.Centered(ui.Tinted(ui.Small, ui.Muted)))
}

// paintTimeOfDay marks the lane once it is day or night.
func (st *seating) paintTimeOfDay() {
	at := scene.Point{X: st.Board.Right() - 40, Y: st.Lane.Center().Y}
	switch turn := st.view.Turn; {
	case turn.Day:
		st.badge(at, "Day", ui.Gold)
	case turn.Night:
		st.badge(at, "Night", steelTint)
	}
}
