package table

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const seatColumn = 116

var captionStyle = scene.Style{Size: 11, Color: ui.Muted}

func (t *Table) paintSeat(seat play.Seat) {
	r, player := t.seats[seat], t.view.Players[seat]
	panel := scene.Node{ID: nodeID(seat.Ref()) + "/panel", Kind: scene.KindPanel, Rect: r, Tint: t.colors[seat], Seat: int(seat)}
	control := ui.Control{Backdrop: true, Click: func() {
		if t.crowded.Has(seat) {
			t.browse(seat, card.Battlefield)
		}
	}}
	if player.Lost {
		panel.Tint, panel.Fade = scene.Color{}, 0.35
	} else if seat == t.view.Turn.Active {
		panel.Glow = scene.GlowActive
	}
	if t.draft != nil && t.draft.Offers(seat.Ref()) && seat != t.draft.Seat {
		control.Click = t.guarded(func() { t.click([]play.Ref{seat.Ref()}) })
	}
	t.things[panel.ID] = thing{refs: []play.Ref{seat.Ref()}, near: true}
	t.Put(panel, control)

	t.paintPlayer(seat, scene.Rect{X: r.X + gap, Y: r.Y + gap, W: seatColumn - gap, H: min(r.H-2*gap, 200)})
	t.paintPlaques(seat)
	if player.Lost && t.view.Decision.Question != play.GameOver {
		t.Text(t.cardArea(seat), t.names[seat]+" is out of the game.", ui.Centered(ui.Tinted(ui.Body, ui.Muted)))
	}
}

func (t *Table) paintPlayer(seat play.Seat, r scene.Rect) {
	player, name := t.view.Players[seat], takeTop(&r, 18)
	t.Add(scene.Node{Kind: scene.KindEmblem, Rect: scene.Rect{X: name.X + 2, Y: name.Y + 1, W: 16, H: 16}, Emblem: scene.Emblem(seat), Tint: t.colors[seat]})
	style := scene.Style{Size: 14, Font: scene.Bold, Middle: true}
	if t.deciding(seat) {
		style.Color = ui.Gold
	}
	t.Text(scene.Rect{X: name.X + 22, Y: name.Y, W: name.W - 16, H: name.H}, ui.Clipped(t.env.Ruler, t.names[seat], style, name.W-17, keepNumber), style)

	piles := columns(takeBottom(&r, min(r.H*0.42, 58)), 3)
	for i, caption := range [...]string{"Deck", "Hand", "Grave"} {
		under := scene.Rect{X: piles[i].X - 3, Y: piles[i].Bottom() - 12, W: piles[i].W + 6, H: 15}
		t.Text(under, caption, ui.Centered(captionStyle))
		piles[i].H -= 13
	}
	die := scene.Node{
		ID: nodeID(seat.Ref()), Kind: scene.KindSeat, Rect: around(r.Center(), min(r.W-4, r.H*1.3), min(r.H+10, r.W)), Label: t.names[seat],
		Tint: t.colors[seat], Seat: int(seat), Glow: t.glowOf([]play.Ref{seat.Ref()}),
		Die: scene.Die{Life: player.Life, From: player.Life, Out: player.Lost},
	}
	t.putObjects(die, []play.Ref{seat.Ref()})
	t.paintPile(seat, card.Library, piles[0], player.LibrarySize, nil)
	t.paintPile(seat, card.Hand, piles[1], player.HandSize, player.Hand)
	t.paintPile(seat, card.Graveyard, piles[2], len(player.Graveyard), player.Graveyard)

	if life := t.outlook.Life; life != nil && life[seat] != player.Life {
		tint := ui.Danger
		if life[seat] > player.Life {
			tint = ui.Good
		}
		t.badge(scene.Point{X: r.Right() - 18, Y: r.Y + 8}, fmt.Sprintf("→ %d", life[seat]), tint)
	}
	if player.Shield > 0 {
		t.paintTags(scene.Rect{X: r.X, Y: r.Y + 5, W: r.W, H: r.H}, scene.Strip, []tag{shieldTag(player.Shield)})
	}
	if foot := (scene.Point{X: r.Center().X, Y: r.Bottom() - 4}); player.Mana.Total() > 0 {
		t.badge(foot, symbols(player.Mana), darkTint)
	} else if player.AttackTax > 0 {
		t.badge(foot, fmt.Sprintf("{%d} to attack", player.AttackTax), ui.Gold)
	}
}

// deciding reports whether the table waits for a seat. An AI's priority does not show, lest the wait give its hand away.
func (t *Table) deciding(seat play.Seat) bool {
	d := t.view.Decision
	return d.Seat == seat && (t.status.Wait == session.Asking || d.Question != play.Priority && d.Question != play.GameOver)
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
func (t *Table) paintPile(seat play.Seat, zone card.Zone, r scene.Rect, count int, cards []play.Object) {
	n := scene.Node{
		ID: pileID(seat, zone), Kind: scene.KindPile, Rect: around(r.Center(), min(r.H*0.74, 30), min(r.H, 42)),
		Count: count, Zone: zone.String(), Seat: int(seat),
	}
	what := thing{note: fmt.Sprintf("%s's %s: %s.", t.names[seat], zone, gamelog.Count(count, "card"))}
	var control ui.Control
	if len(cards) > 0 {
		control.Click = func() { t.browse(seat, zone) }
	}
	if len(cards) > 0 && (zone != card.Hand || seat != t.view.Viewer) {
		what.card = cards[len(cards)-1].Card
		n.Card.Face = cardface.Of(what.card)
	}
	for _, o := range cards {
		if _, placed := t.spots[o.Ref]; !placed && zone != card.Hand {
			t.spots[o.Ref] = n.Rect
			n.Glow = max(n.Glow, t.glowOf([]play.Ref{o.Ref}))
		}
	}
	if zone == card.Hand && t.game.CanLook(seat) {
		control.Click, what.note = func() { t.game.Look(seat) }, what.note+" Click to look at it in private."
	}
	t.things[n.ID] = what
	t.Put(n, control)
}

// keepNumber clips a name, but not the number that tells it from its namesake.
func keepNumber(name []rune, n int) string {
	if last := name[len(name)-1]; n > 0 && unicode.IsDigit(last) {
		return ui.KeepStart(name, n-1) + string(last)
	}
	return ui.KeepStart(name, n)
}
