package table

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/rows"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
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
	p.cards = st.seats[seat].Inset(gap)
	commands, commanders := len(st.plaquesOf(seat)) > 0, len(st.commandersOf(seat))
	narrow := st.isNarrow(seat)
	if narrow {
		p.player = takeBottom(&p.cards, seatFoot)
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
		p.plaques = takeTop(&p.cards, plaqueHeight)
	} else if commands {
		p.cards.W -= plaqueWidth + gap
		p.plaques = ui.Within(p.cards, p.cards.W+gap, 0, plaqueWidth, p.cards.H)
	}
	return p
}

// isNarrow reports whether a seat's player lies along its foot. At a table of four or five that holds for a far seat
// that has grown only a little since somebody left.
func (st *seating) isNarrow(seat play.Seat) bool {
	r := st.seats[seat]
	return r.W < narrowSeat || len(st.names) > 3 && seat != st.anchor && r.W < 1.5*narrowSeat
}

func (st *seating) cardArea(seat play.Seat) scene.Rect { return st.plans[seat].cards }

var captionStyle = scene.Style{Size: 11, Color: ui.Muted}

func (st *seating) paintSeat(seat play.Seat) {
	r, player := st.seats[seat], st.view.Players[seat]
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

	if r.W == goneWidth {
		st.paintGone(seat, r.Inset(gap))
		return
	}
	parts := st.plans[seat].seatParts
	cards := parts.cards
	if bare := len(st.permanentsOf(seat, func(play.Object) bool { return true })) == 0; bare && !player.Lost {
		side := min(cards.W, cards.H) * 0.6
		watermark := st.emblem(seat, around(cards.Center(), side, side))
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
	st.paintDie(seat, takeBottom(&r, seatFoot))
	st.paintName(seat, takeBottom(&r, nameHeight))
	st.Text(r, st.names[seat]+" is out of the game.", ui.Centered(ui.Tinted(ui.Small, ui.Muted)))
}

// paintPlayer paints a player's corner. Their die is the part nearest the lane, where attacks come from.
func (st *seating) paintPlayer(seat play.Seat, r scene.Rect) {
	const nameHeight, pilesHeight, tallestDie = 20, 48, 96
	var die, name, piles scene.Rect
	if r.W > seatColumn {
		die = ui.Within(r, 0, 0, r.H*1.15, r.H)
		name = ui.Within(r, die.W+4, -2, min(r.W-die.W-4, 170), nameHeight)
		piles = ui.Within(name, 0, nameHeight+1, name.W, pilesHeight)
	} else {
		take := takeBottom
		if seat == st.anchor {
			take = takeTop
		}
		die = take(&r, min(r.H-nameHeight-pilesHeight-2*gap, tallestDie))
		die = around(die.Center(), min(die.W, die.H*1.2), die.H)
		name, piles = take(&r, nameHeight), take(&r, pilesHeight)
	}
	st.paintName(seat, name)
	st.paintPiles(seat, piles)
	st.paintDie(seat, die)
}

func (st *seating) paintName(seat play.Seat, r scene.Rect) {
	const emblem = 16
	style := st.shrunk(st.names[seat], st.sized(scene.Style{Size: 14, Font: scene.Bold, Middle: true}), r.W-emblem-gap)
	if st.deciding(seat) {
		style.Color = ui.Gold
	}
	name := ui.Clipped(st.env.Ruler, st.names[seat], style, r.W-emblem-gap, keepNumber)
	r = around(r.Center(), st.env.Ruler.Width(name, style)+emblem+gap, r.H)
	st.Add(st.emblem(seat, ui.Within(r, 0, (r.H-emblem)/2, emblem, emblem)))
	st.Text(ui.Within(r, emblem+gap-1, 0, r.W-emblem, r.H), name, style)
}

func (st *seating) paintPiles(seat play.Seat, r scene.Rect) {
	type pile struct {
		caption string
		zone    card.Zone
		count   int
		cards   []play.Object
	}
	player := st.view.Players[seat]
	piles := []pile{
		{"Deck", card.Library, player.LibrarySize, st.faceUpTop(seat)},
		{"Hand", card.Hand, player.HandSize, player.Hand},
		{"Grave", card.Graveyard, len(player.Graveyard), player.Graveyard},
	}
	if len(player.Exile) > 0 {
		piles = append(piles, pile{"Exile", card.Exiled, len(player.Exile), player.Exile})
	}
	for i, p := range piles {
		place := ui.Column(r, i, len(piles), 0)
		if place.W < 29 { // beside two commanders at a table of five
			p.caption = p.caption[:1]
		}
		st.Text(ui.Within(place, -3, place.H-13, place.W+6, 15), p.caption, ui.Centered(captionStyle))
		place.H -= 14
		st.paintPile(seat, p.zone, place, p.count, p.cards)
	}
}

func (st *seating) paintDie(seat play.Seat, r scene.Rect) {
	player, refs := st.view.Players[seat], []play.Ref{seat.Ref()}
	st.cards.putObjects(scene.Node{
		ID: nodeID(seat.Ref()), Kind: scene.KindSeat, Rect: r, Label: st.names[seat], Tint: st.colors[seat], Seat: int(seat),
		Glow: st.cards.glowOf(refs), Die: scene.Die{Life: player.Life, From: player.Life, Out: player.Lost},
	}, refs)
	if life := st.ask.outlook.Life; life != nil && (life[seat] != player.Life || st.ask.outlook.Loses.Has(seat)) {
		tint := ui.Danger
		if life[seat] > player.Life {
			tint = ui.Good
		}
		at := scene.Point{X: r.Right() - 14, Y: r.Y + 4}
		if seat == st.anchor { // clear of the arrows, which come from above
			at = scene.Point{X: r.Right(), Y: r.Center().Y}
		}
		label := fmt.Sprintf("→ %d", life[seat])
		if life[seat] > 0 && st.ask.outlook.Loses.Has(seat) {
			label, tint = "→ out", ui.Danger
		}
		st.badge(at, label, tint)
	}
	if player.Shield > 0 {
		st.paintTags(ui.Within(r, 0, 5, r.W, r.H), scene.Strip, []tag{shieldTag(player.Shield)})
	}
	if foot := (scene.Point{X: r.Center().X + gap, Y: r.Bottom() - 4}); player.Mana.Total() > 0 {
		st.badge(foot, symbols(player.Mana), darkTint)
	} else if player.AttackTax > 0 {
		st.badge(foot, fmt.Sprintf("{%d} to attack", player.AttackTax), ui.Gold)
	}
}

func symbols(pool mana.Pool) string {
	var parts []string
	for color, n := range pool {
		if symbol := "{" + mana.Color(color).Letter() + "}"; n > 3 {
			parts = append(parts, fmt.Sprintf("%d × %s", n, symbol))
		} else if n > 0 {
			parts = append(parts, strings.Repeat(symbol, int(n)))
		}
	}
	return strings.Join(parts, " ")
}

func pileID(seat play.Seat, zone card.Zone) scene.ID {
	return nodeID(seat.Ref()) + scene.ID("/"+zone.String())
}

// paintPile paints a zone as a pile that opens with a click. The cards are those that may be seen.
func (st *seating) paintPile(seat play.Seat, zone card.Zone, r scene.Rect, count int, cards []play.Object) {
	n := scene.Node{
		ID: pileID(seat, zone), Kind: scene.KindPile, Rect: around(r.Center(), min(r.H*0.74, 30), min(r.H, 42)),
		Count: count, Zone: zone.String(), Seat: int(seat),
	}
	what := thing{note: fmt.Sprintf("%s's %s: %s.", st.names[seat], zone, gamelog.Count(count, "card"))}
	var control ui.Control
	if len(cards) > 0 {
		control.Click = func() { st.tray.browse(seat, zone) }
	}
	if len(cards) > 0 && (zone != card.Hand || seat != st.view.Viewer) {
		what.card = cards[len(cards)-1].Card
		n.Card.Face = cardface.Of(what.card)
	}
	for _, o := range cards {
		if _, placed := st.cards.spots[o.Ref]; !placed && zone != card.Hand {
			st.cards.spots[o.Ref] = n.Rect
			n.Glow = max(n.Glow, st.cards.glowOf([]play.Ref{o.Ref}))
		}
	}
	if zone == card.Hand && st.game.CanLook(seat) {
		control.Click, what.note = func() { st.game.Look(seat) }, what.note+" Click to look at it in private."
	}
	st.things[n.ID] = what
	st.Put(n, control)
}

// keepNumber clips a name, but not the number that tells it from its namesake.
func keepNumber(name []rune, n int) string {
	if last := name[len(name)-1]; n > 0 && unicode.IsDigit(last) {
		return ui.KeepStart(name, n-1) + string(last)
	}
	return ui.KeepStart(name, n)
}
