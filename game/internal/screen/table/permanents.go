package table

import (
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const mostTabs = 2

func (t *Table) cardArea(seat play.Seat) scene.Rect {
	r := t.seats[seat]
	area := scene.Rect{X: r.X + seatColumn + 10, Y: r.Y + gap, W: r.W - seatColumn - 20, H: r.H - 2*gap}
	if plaques := t.plaqueWidth(seat); plaques > 0 {
		area.W -= plaques + 4
	}
	return area
}

// frontRow is the permanents that stand toward the middle of the table.
const frontRow = card.Creatures | card.Planeswalkers

// seatOf is where a permanent lies: with the player whom it enchants, or else with its controller.
func seatOf(o play.Object) play.Seat {
	if o.AttachedTo.IsPlayer() {
		return o.AttachedTo.Seat()
	}
	return o.Controller
}

// paintPermanents puts each seat's creatures and planeswalkers toward the middle of the table, and
// the rest in a row behind them. What is attached tucks under its host if there
// is room, and otherwise stays in its controller's row.
func (t *Table) paintPermanents() {
	attached := map[play.Ref][]play.Object{}
	t.honed = map[play.Ref]int{}
	for _, o := range t.view.Battlefield {
		t.honed[o.AttachedTo] += o.Hone
		if o.AttachedTo != 0 && len(attached[o.AttachedTo]) < mostTabs {
			attached[o.AttachedTo] = append(attached[o.AttachedTo], o)
		}
	}
	rows := make([]scene.Rect, len(t.names))
	for seat := range play.Seat(len(t.names)) {
		area, take, height := t.cardArea(seat), takeTop, float32(30)
		if seat == t.anchor {
			take = takeBottom
		}
		if area.H > 200 {
			height = 42
		}
		rows[seat] = take(&area, height)
		creatures := t.stack(t.permanentsOf(seat, func(o play.Object) bool { return o.Card.Is(card.Creatures) }))
		for i := range creatures {
			creatures[i].tucked = attached[creatures[i].first().Ref]
		}
		t.paintRow(seat, area, append(creatures, singly(t.permanentsOf(seat, isPlaneswalker))...), creatureCells)
	}
	for seat := range play.Seat(len(t.names)) {
		t.paintSupport(seat, rows[seat])
	}
}

func (t *Table) paintSupport(seat play.Seat, row scene.Rect) {
	if exile := t.view.Players[seat].Exile; len(exile) > 0 {
		const caption, pile = 32, 30
		row.W -= caption + pile
		t.Text(scene.Rect{X: row.Right(), Y: row.Y, W: caption, H: row.H}, "Exile", ui.Centered(captionStyle))
		t.paintPile(seat, card.Exiled, scene.Rect{X: row.Right() + caption, Y: row.Y, W: pile, H: row.H}, len(exile), exile)
	}
	lands := t.permanentsOf(seat, func(o play.Object) bool { return o.Card.Is(card.Lands) })
	others := t.permanentsOf(seat, func(o play.Object) bool { return !o.Card.Is(card.Lands|frontRow) && t.nodes[o.Ref] == "" })
	landGroups, otherGroups := t.stack(lands), t.stack(others)
	all := slices.Concat(landGroups, otherGroups)
	if fit(row, all, supportCells).form == scene.Chip { // lands keep their strips for as long as they can
		const landWidth = 126
		first, rest := row, row
		first.W = landWidth * float32(len(landGroups))
		if rest.X, rest.W = first.Right(), row.W-first.W; rest.W > 0 && len(fit(rest, otherGroups, supportCells).places) == len(otherGroups) {
			t.paintRow(seat, first, landGroups, supportCells)
			row, all = rest, otherGroups
		}
	}
	t.paintRow(seat, row, all, supportCells)
}

func (t *Table) permanentsOf(seat play.Seat, wanted func(play.Object) bool) []play.Object {
	var objects []play.Object
	for _, o := range t.view.Battlefield {
		if seatOf(o) == seat && wanted(o) {
			objects = append(objects, o)
		}
	}
	return t.order.sorted(objects)
}

// paintRow fits groups into an area. If even chips will not fit, those that
// matter now come first, and the last place is a button that spreads the seat out.
func (t *Table) paintRow(seat play.Seat, area scene.Rect, groups []group, sizes []cell) {
	f := fit(area, groups, sizes)
	shown := len(f.places)
	if f.form == scene.Chip {
		t.crowded |= seat.Set()
	}
	if shown < len(groups) {
		shown--
		slices.SortStableFunc(groups, func(a, b group) int { return t.urgency(b) - t.urgency(a) })
		t.paintMore(seat, card.Battlefield, f.places[shown], groups[shown:])
	} else if shown > 0 {
		f.setApart(groups, area.Right())
	}
	for i, g := range groups[:shown] {
		if f.form != scene.Tile {
			g.tucked = nil
		}
		t.paintGroup(g, f.places[i], f.form)
	}
}

func (t *Table) urgency(g group) int {
	if glow := t.glowOf(g.refs()); glow != scene.NoGlow && glow != scene.GlowPaying {
		return 1
	}
	return 0
}

// paintMore paints the button that stands for what did not fit.
func (t *Table) paintMore(seat play.Seat, zone card.Zone, r scene.Rect, hidden []group) {
	id := pileID(seat, zone) + "/more/" + nodeID(hidden[0].first().Ref)
	for _, g := range hidden {
		for _, ref := range g.refs() {
			t.spots[ref] = r
		}
	}
	t.things[id] = thing{refs: []play.Ref{seat.Ref()}, near: true}
	label := "+" + strconv.Itoa(len(hidden))
	t.Put(scene.Node{ID: id, Kind: scene.KindButton, Rect: r, Label: label, Style: scene.Style{Size: 11, Font: scene.Bold}, Seat: int(seat)},
		ui.Control{Click: func() { t.browse(seat, zone) }})
}
