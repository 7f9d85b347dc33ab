package table

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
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

// The sizes to try, from the most generous down. Few sizes mean few pictures to paint.
var (
	tileCells = layout.Cells(scene.Tile, 1.2, 108, 96, 84, 72)
	trayCells = slices.Concat(layout.Cells(scene.Full, 1.4, 176, 150, 120), tileCells)
	// shareCells have room for the buttons that divide combat damage.
	shareCells = []layout.Cell{
		{Form: scene.Tile, Width: 124 + 2*shareMargin, Height: 200},
		{Form: scene.Tile, Width: 92 + 2*shareMargin, Height: 162},
	}
)

// trayState is about the tray: the panel that shows cards which are not laid out
// on the table, for a question or because a person has opened a pile or a crowded seat.
type trayState struct {
	browsing bool
	seat     play.Seat
	zone     card.Zone
	hovering bool // it opened by itself, and closes when the pointer leaves
	hidden   bool // a question's cards are put aside, to look at the table
	palette  bool // it shows all the tools for playing by hand
	page     int
	query    string // typed to search a long list of words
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

// tint is its badge's.
func (item trayItem) tint() scene.Color {
	if item.apart {
		return ui.Cool
	}
	return ui.Gold
}

// trayPanel paints the tray.
type trayPanel struct {
	*painter
	*snapshot
	ask        *asking
	cards      *cardPainter
	seating    *seating
	dungeonMap *dungeonMap
	tray       *trayState
}

// browse opens a zone in the tray, or closes it if it is open.
func (s *trayState) browse(seat play.Seat, zone card.Zone) {
	if s.browsing && !s.hovering && s.seat == seat && s.zone == zone {
		*s = trayState{}
		return
	}
	*s = trayState{browsing: true, seat: seat, zone: zone, hidden: s.hidden}
}

// close ends the browsing, and leaves a question's cards as they were.
func (s *trayState) close() { *s = trayState{hidden: s.hidden} }

// followPointer spreads out a crowded seat that the pointer rests on, and closes it when the pointer leaves.
func (tp *trayPanel) followPointer(in ui.Input, moved bool) (changed bool) {
	if tp.tray.hovering && !tp.tray.rect.Contains(in.Pointer) {
		tp.tray.close()
		return true
	}
	over := tp.things[tp.Pointed()]
	overCrowd := over.near && tp.seating.crowded.Has(over.refs[0].Seat()) &&
		tp.seating.cardArea(over.refs[0].Seat()).Contains(in.Pointer)
	if !overCrowd || tp.tray.rect.W > 0 || tp.dialog != nil {
		tp.tray.dwell = 0
		return false
	}
	if moved { // a pointer that was merely left here by a click asks for nothing
		tp.tray.dwell = 1
	} else if tp.tray.dwell > 0 {
		tp.tray.dwell += in.Elapsed
	}
	if tp.tray.dwell < dwellTime {
		return false
	}
	tp.tray.browse(over.refs[0].Seat(), card.Battlefield)
	tp.tray.hovering = true
	return true
}

func (tp *trayPanel) paintTray() {
	if tp.dungeonMap.showsMap() {
		tp.paintTrayButtons(tp.dungeonMap.paintMap(), false, false)
		return
	}
	if tp.ask.showsPalette() {
		tp.paintPalette()
		return
	}
	if tp.ask.listsWords() && !tp.tray.browsing && !tp.tray.hidden {
		tp.paintWords()
		return
	}
	title, items := tp.trayContents()
	tp.tray.rect = scene.Rect{}
	if len(items) == 0 {
		tp.tray.browsing, tp.tray.hovering = false, false
		return
	}
	r, head := tp.openTray(title, len(items))
	f, first := tp.fitTray(r, items)
	for i, place := range f.Places {
		tp.paintTrayItem(first+i, items[first+i], place, f.Form)
	}
	tp.paintTrayButtons(head, first > 0, first+len(f.Places) < len(items))
}

// openTray paints the panel and its title, and returns the room for its contents and for its buttons.
func (tp *trayPanel) openTray(title string, items int) (r, head scene.Rect) {
	panel := tp.Board
	panel.H = max(tp.Lane.Center().Y-panel.Y, leastTrayHeight)
	if seat := tp.Seats[tp.tray.seat]; tp.tray.browsing && tp.tray.zone == card.Battlefield {
		const trim, step = 50, 10 // its margins and its head
		least := tileCells[len(tileCells)-1:]
		holdsAll := func() bool {
			return len(layout.Fit(scene.Rect{W: panel.W - trim, H: panel.H - trim}, items, least).Places) == items
		}
		for panel.H+step <= tp.Board.H && !holdsAll() {
			panel.H += step // a whole board is better seen at once than in pages
		}
		panel.Y = max(seat.Bottom()-panel.H, panel.Y)
	}
	tp.tray.rect = panel
	tp.putPanel(scene.Node{ID: "tray", Rect: panel, On: true})
	r = panel.Inset(10)
	head = layout.TakeTop(&r, 24)
	tp.Text(head, title, ui.Middled(titled(17)))
	return r, head
}

// fitTray lays out the current page of items, and returns the index of its first.
func (tp *trayPanel) fitTray(r scene.Rect, items []trayItem) (f layout.Fitting, first int) {
	sizes := trayCells
	if tp.tray.browsing && tp.tray.zone == card.Battlefield {
		sizes = tileCells
	}
	if tp.dividing() {
		sizes = shareCells
	}
	return tp.fitPage(r, len(items), sizes)
}

func (tp *trayPanel) fitPage(r scene.Rect, n int, sizes []layout.Cell) (f layout.Fitting, first int) {
	f = layout.Fit(r, n, sizes)
	if len(f.Places) < n {
		perPage := len(f.Places)
		tp.tray.page = min(tp.tray.page, (n-1)/perPage)
		first = tp.tray.page * perPage
		f.Places = f.Places[:min(perPage, n-first)]
	}
	f.Shift(float32(int(r.W-f.Bounds.W)/2), 0)
	return f, first
}

func (tp *trayPanel) dividing() bool {
	return !tp.tray.browsing && tp.ask.draft != nil && tp.ask.draft.Question == play.AssignDamage
}

func (tp *trayPanel) paintTrayButtons(head scene.Rect, earlier, later bool) {
	var buttons []button
	if earlier || later {
		buttons = []button{{label: "Previous"}, {label: "Next"}}
		if earlier {
			buttons[0].do = func() { tp.tray.page-- }
		}
		if later {
			buttons[1].do = func() { tp.tray.page++ }
		}
	}
	if tp.tray.browsing {
		buttons = append(buttons, button{label: "Close", id: "tray/close", do: tp.tray.close})
	} else if tp.ask.draft != nil {
		buttons = append(buttons, button{label: "See the table", do: func() { tp.tray.hidden = true }})
	}
	width := float32(len(buttons)) * 108
	tp.paintButtons(scene.Rect{X: head.Right() - width, Y: head.Y, W: width, H: head.H}, buttons...)
}

func (tp *trayPanel) paintTrayItem(index int, item trayItem, r scene.Rect, form scene.Form) {
	if tp.dividing() {
		r.X, r.W = r.X+shareMargin, r.W-2*shareMargin
		r.H = r.W * 1.2
		tp.paintShare(index, r)
	}
	var n scene.Node
	refs := []play.Ref{item.ref}
	if stacked, ok := tp.item(item.ref); ok {
		n = tp.cards.itemNode(stacked, r, form)
	} else if seat := item.ref.Seat(); seat != play.NoSeat {
		life := tp.view.Players[seat].Life
		n = scene.Node{
			ID: nodeID(item.ref), Kind: scene.KindSeat, Rect: r, Label: tp.names[seat], Tint: tp.colors[seat],
			Seat: int(seat), Die: scene.Die{Life: life, From: life},
		}
	} else {
		n, refs = tp.cards.cardNode(item.group, r, form), item.refs()
		n.Card.Dim, n.Card.Turn = n.Card.Dim || n.Card.Turn > 0 || item.unfit, 0
	}
	n.ID = "tray/" + n.ID
	tp.cards.putObjects(n, refs)
	if n.Zone == card.Battlefield.String() {
		tp.paintTags(r, form, tp.cards.tagsOf(item.group))
	}
	if item.badge != "" {
		tp.badge(scene.Point{X: r.Center().X, Y: r.Y + r.H*0.42}, item.badge, item.tint())
	}
}

// paintShare paints, under a recipient of combat damage, how much it gets and the buttons that change that.
func (tp *trayPanel) paintShare(i int, under scene.Rect) {
	d := tp.ask.draft
	row := layout.Columns(scene.Rect{X: under.X - 2, Y: under.Bottom() + 6, W: under.W + 4, H: 26}, 3)
	shift := func(r scene.Rect, label string, by int) {
		n := scene.Node{ID: shareID(i, label), Kind: scene.KindButton, Rect: r, Label: label}
		tp.Put(n, ui.Control{Click: tp.ask.guarded(func() { d.Shift(i, by) })})
	}
	shift(row[0], "−", -1)
	tp.Text(row[1].Inset(-4), strconv.Itoa(d.Answer.Pairs[i].Amount),
		ui.Centered(scene.Style{Size: 18, Font: scene.Bold, Color: ui.Gold}))
	shift(row[2], "+", +1)
	note := fmt.Sprintf("%d is lethal", d.Form.Lethal[i])
	if recipient := d.Answer.Pairs[i].To; recipient.IsPlayer() {
		note = tp.nameOf(recipient)
	} else if o := tp.objects[recipient]; isPlaneswalker(o) {
		note = fmt.Sprintf("%d loyalty", o.Loyalty)
	}
	tp.Text(scene.Rect{X: under.X, Y: row[0].Bottom() + 2, W: under.W, H: 16}, note, ui.Centered(ui.Small))
}

func shareID(recipient int, label string) scene.ID {
	return scene.ID(fmt.Sprintf("share/%d/%s", recipient, label))
}
