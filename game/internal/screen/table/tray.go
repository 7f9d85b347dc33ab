package table

import (
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	leastTrayHeight = 300
	shareMargin     = 12                     // keeps one recipient's buttons apart from the next one's
	dwellTime       = 700 * time.Millisecond // over a crowded seat before it spreads out
)

// trayState is about the tray: the panel that shows cards which are not laid out
// on the table, for a question or because a person has opened a pile or a crowded seat.
type trayState struct {
	browsing bool
	seat     play.Seat
	zone     card.Zone
	hovering bool // it opened by itself, and closes when the pointer leaves
	hidden   bool // a question's cards are put aside, to look at the table
	page     int
	dwell    time.Duration
	rect     scene.Rect
}

// trayItem is one place in the tray: objects, or else a spell, ability or player.
type trayItem struct {
	group
	ref   play.Ref
	badge string
	apart bool // it is in the second of two sets
	unfit bool // it is only to be looked at
}

func (t *Table) browse(seat play.Seat, zone card.Zone) {
	if t.tray.browsing && !t.tray.hovering && t.tray.seat == seat && t.tray.zone == zone {
		t.tray = trayState{}
		return
	}
	t.tray = trayState{browsing: true, seat: seat, zone: zone, hidden: t.tray.hidden}
}

// followPointer spreads out a crowded seat that the pointer rests on, and closes it when the pointer leaves.
func (t *Table) followPointer(in ui.Input, moved bool) (changed bool) {
	if t.tray.hovering && !t.tray.rect.Contains(in.Pointer) {
		t.tray = trayState{hidden: t.tray.hidden}
		return true
	}
	over := t.things[t.Pointed()]
	if !over.near || !t.crowded.Has(over.refs[0].Seat()) || !t.cardArea(over.refs[0].Seat()).Contains(in.Pointer) || t.tray.rect.W > 0 || t.dialog != nil {
		t.tray.dwell = 0
		return false
	}
	if moved { // a pointer that was merely left here by a click asks for nothing
		t.tray.dwell = 1
	} else if t.tray.dwell > 0 {
		t.tray.dwell += in.Elapsed
	}
	if t.tray.dwell < dwellTime {
		return false
	}
	t.browse(over.refs[0].Seat(), card.Battlefield)
	t.tray.hovering = true
	return true
}

func (t *Table) paintTray() {
	if t.showsMap() {
		t.paintMap()
		return
	}
	title, items := t.trayContents()
	t.tray.rect = (scene.Rect{})
	if len(items) == 0 {
		t.tray.browsing, t.tray.hovering = false, false
		return
	}
	panel := t.board
	panel.H = max(t.lane.Center().Y-panel.Y, leastTrayHeight)
	if seat := t.seats[t.tray.seat]; t.tray.browsing && t.tray.zone == card.Battlefield {
		panel.Y = max(seat.Bottom()-panel.H, panel.Y)
	}
	t.tray.rect = panel
	t.Put(scene.Node{ID: "tray", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	r := panel.Inset(10)
	head := takeTop(&r, 24)
	t.Text(head, title, scene.Style{Size: 17, Font: scene.Title, Color: ui.Gold, Middle: true})

	f, first := t.fitTray(r, items)
	for i, place := range f.places {
		t.paintTrayItem(first+i, items[first+i], place, f.form)
	}
	t.paintTrayButtons(head, first > 0, first+len(f.places) < len(items))
}

// fitTray lays out the current page of items, and returns the index of its first.
func (t *Table) fitTray(r scene.Rect, items []trayItem) (f fitting, first int) {
	sizes := trayCells
	if t.tray.browsing && t.tray.zone == card.Battlefield {
		sizes = tileCells
	}
	if t.dividing() {
		sizes = []cell{{scene.Tile, 124 + 2*shareMargin, 200}, {scene.Tile, 92 + 2*shareMargin, 162}}
	}
	if f = fit(r, len(items), sizes); len(f.places) < len(items) {
		perPage := len(f.places)
		t.tray.page = min(t.tray.page, (len(items)-1)/perPage)
		first = t.tray.page * perPage
		f.places = f.places[:min(perPage, len(items)-first)]
	}
	f.shift(float32(int(r.W-f.bounds.W)/2), 0)
	return f, first
}

func (t *Table) dividing() bool {
	return !t.tray.browsing && t.draft != nil && t.draft.Question == play.AssignDamage
}

func (t *Table) paintTrayButtons(head scene.Rect, earlier, later bool) {
	var buttons []button
	if earlier || later {
		buttons = []button{{label: "Previous"}, {label: "Next"}}
		if earlier {
			buttons[0].do = func() { t.tray.page-- }
		}
		if later {
			buttons[1].do = func() { t.tray.page++ }
		}
	}
	if t.tray.browsing {
		buttons = append(buttons, button{label: "Close", id: "tray/close", do: func() { t.tray = trayState{hidden: t.tray.hidden} }})
	} else if t.draft != nil {
		buttons = append(buttons, button{label: "See the table", do: func() { t.tray.hidden = true }})
	}
	width := float32(len(buttons)) * 108
	t.paintButtons(scene.Rect{X: head.Right() - width, Y: head.Y, W: width, H: head.H}, buttons...)
}

func (t *Table) paintTrayItem(index int, item trayItem, r scene.Rect, form scene.Form) {
	if t.dividing() {
		r.X, r.W = r.X+shareMargin, r.W-2*shareMargin
		r.H = r.W * 1.2
		t.paintShare(index, r)
	}
	var n scene.Node
	refs := []play.Ref{item.ref}
	if stacked, ok := t.item(item.ref); ok {
		n = t.itemNode(stacked, r, form)
	} else if seat := item.ref.Seat(); seat != play.NoSeat {
		life := t.view.Players[seat].Life
		n = scene.Node{
			ID: nodeID(item.ref), Kind: scene.KindSeat, Rect: r, Label: t.names[seat], Tint: t.colors[seat],
			Seat: int(seat), Die: scene.Die{Life: life, From: life},
		}
	} else {
		n, refs = t.cardNode(item.group, r, form), item.refs()
		n.Card.Dim, n.Card.Turn = n.Card.Dim || n.Card.Turn > 0 || item.unfit, 0
	}
	n.ID = "tray/" + n.ID
	t.putObjects(n, refs)
	if n.Zone == card.Battlefield.String() {
		t.paintTags(r, form, t.tagsOf(item.group))
	}
	if item.badge != "" {
		tint := ui.Gold
		if item.apart {
			tint = ui.Cool
		}
		t.badge(scene.Point{X: r.Center().X, Y: r.Y + r.H*0.42}, item.badge, tint)
	}
}
