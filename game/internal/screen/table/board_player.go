package table

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// paintPlayer paints a player's corner. Their die is the part nearest the lane, where attacks come from.
func (st *seating) paintPlayer(seat play.Seat, r scene.Rect) {
	const nameHeight, pilesHeight, tallestDie = 20, 48, 96
	var die, name, piles scene.Rect
	if r.W > seatColumn {
		die = ui.Within(r, 0, 0, r.H*1.15, r.H)
		name = ui.Within(r, die.W+4, -2, min(r.W-die.W-4, 170), nameHeight)
		piles = ui.Within(name, 0, nameHeight+1, name.W, pilesHeight)
	} else {
		take := layout.TakeBottom
		if seat == st.anchor {
			take = layout.TakeTop
		}
		die = take(&r, min(r.H-nameHeight-pilesHeight-2*gap, tallestDie))
		die = ui.Around(die.Center(), min(die.W, die.H*1.2), die.H)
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
	r = ui.Around(r.Center(), st.env.Ruler.Width(name, style)+emblem+gap, r.H)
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
		ID: nodeID(seat.Ref()), Kind: scene.KindSeat, Rect: r, Label: st.names[seat],
		Tint: st.colors[seat], Seat: int(seat),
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
		ID: pileID(seat, zone), Kind: scene.KindPile, Rect: ui.Around(r.Center(), min(r.H*0.74, 30), min(r.H, 42)),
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
		control.Click = func() { st.game.Look(seat) }
		what.note += " Click to look at it in private."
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

var captionStyle = scene.Style{Size: 11, Color: ui.Muted}

// paintGauges lays gauges in a row. Their names are cut short until all fit.
func (st *seating) paintGauges(seat play.Seat, r scene.Rect) {
	const apart, longest = 3, 16
	gauges := st.gaugesOf(seat)
	labels := make([]string, len(gauges))
	for letters := longest; letters >= 0; letters-- {
		var width float32
		for i, g := range gauges {
			labels[i] = g.label(letters)
			width += st.tagWidth(labels[i]) + apart
		}
		if width <= r.W+apart {
			break
		}
	}
	for i, g := range gauges {
		n := tag{label: labels[i], tint: g.tint}.node(ui.Within(r, 0, 0, st.tagWidth(labels[i]), r.H))
		if n.Rect.W > r.W { // the die's tooltip has them all
			return
		}
		n.ID = scene.ID(fmt.Sprint(nodeID(seat.Ref()), "/gauge/", i))
		st.things[n.ID] = g.about
		st.Put(n, ui.Control{})
		r.X, r.W = r.X+n.Rect.W+apart, r.W-n.Rect.W-apart
	}
}
