package table

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/rows"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const chartID scene.ID = "life chart"

// paintReplayHands fills the hand's place with every hand, or else with the chart of life totals.
func (t *Table) paintReplayHands() {
	t.Add(scene.Node{Kind: scene.KindPanel, Rect: t.hand})
	if r := t.hand.Inset(8); t.replay.ShowsHands() {
		t.paintAllHands(r)
	} else {
		t.paintChart(r)
	}
}

// paintAllHands gives each seat a row.
func (t *Table) paintAllHands(r scene.Rect) {
	const label, widest, tallest, apart = 96, 170, 44, 3
	height := (r.H + apart) / float32(len(t.names))
	for seat, player := range t.view.Players {
		row := scene.Rect{X: r.X, Y: r.Y + float32(seat)*height, W: r.W, H: height - apart}
		t.paintLegend(scene.Rect{X: row.X, Y: row.Y, W: label - gap, H: row.H}, play.Seat(seat), t.names[seat])
		cards := singly(t.order.sorted(player.Hand))
		step := min((row.W-label+apart)/float32(max(len(cards), 1)), widest)
		if step < row.H*2 {
			shown := int((row.W-label)/(row.H*2)) - 1
			step = (row.W - label + apart) / float32(shown+1)
			more := button{label: fmt.Sprint("+", len(cards)-shown), do: func() { t.browse(play.Seat(seat), card.Hand) }}
			t.paintButton(around(scene.Point{X: row.Right() - (step-apart)/2, Y: row.Center().Y}, step-apart, min(row.H, tallest)), more)
			cards = cards[:shown]
		}
		for i, g := range cards {
			centre := scene.Point{X: row.X + label + float32(i)*step + (step-apart)/2, Y: row.Center().Y}
			t.paintGroup(g, rows.Place{Rect: around(centre, step-apart, min(row.H, tallest)), Form: scene.Strip})
		}
	}
}

func (t *Table) paintLegend(r scene.Rect, seat play.Seat, label string) {
	t.Add(scene.Node{Kind: scene.KindEmblem, Rect: around(scene.Point{X: r.X + 9, Y: r.Center().Y}, 16, 16), Emblem: scene.Emblem(seat), Tint: t.colors[seat]})
	t.Text(scene.Rect{X: r.X + 22, Y: r.Y, W: r.W - 22, H: r.H}, label, scene.Style{Size: 13, Font: scene.Bold, Middle: true, Color: t.colors[seat]})
}

// paintChart is the life totals with their axes and key.
func (t *Table) paintChart(r scene.Rect) {
	const key, axis = 112, 26
	v, tick := t.replay, scene.Style{Size: 11, Color: ui.Muted, Align: scene.Right, Middle: true}
	t.Text(scene.Rect{X: r.X + 2, Y: r.Y, W: key, H: 20}, "Life totals", scene.Style{Size: 15, Font: scene.Title, Color: ui.Gold, Middle: true})
	for seat, name := range t.names {
		t.paintLegend(scene.Rect{X: r.X, Y: r.Y + 26 + 24*float32(seat), W: key - gap, H: 22}, play.Seat(seat), name)
	}
	plot := scene.Rect{X: r.X + key + axis, Y: r.Y + 8, W: r.W - key - axis - 12, H: r.H - 28}
	top := v.highestLife()
	for life := 0; life <= top; life += (top + 39) / 40 * 10 {
		y := plot.Bottom() - plot.H*float32(life)/float32(top)
		t.Add(scene.Node{Kind: scene.KindLine, Path: []scene.Point{{X: plot.X, Y: y}, {X: plot.Right(), Y: y}}, Tint: ui.Muted, Fade: 0.88})
		t.Text(scene.Rect{X: plot.X - axis - 10, Y: y - 8, W: axis, H: 16}, strconv.Itoa(life), tick)
	}
	every := (len(v.Turns) + 39) / 40 * 5
	for i, place := range v.Turns {
		if turn := v.LastTurn - (len(v.Turns) - 1 - i); turn > 0 && turn%every == 0 {
			t.Text(around(scene.Point{X: v.across(plot, v.beatAt(place)), Y: plot.Bottom() + 13}, 60, 16), fmt.Sprint("turn ", turn), ui.Centered(tick))
		}
	}
	t.paintLives(plot)
}

// paintLives draws a line for each seat and a cursor, and takes a click or a drag to move that.
func (t *Table) paintLives(plot scene.Rect) {
	v := t.replay
	v.plot = plot
	t.things[chartID] = thing{note: "Each player's life through the game. Click or drag to go to any moment.", side: true}
	t.Put(scene.Node{ID: chartID, Kind: scene.KindText, Rect: plot.Inset(-gap)}, ui.Control{})
	top, x := v.highestLife(), v.across(plot, v.beatAt(v.Place()))
	t.Add(scene.Node{Kind: scene.KindLine, Path: []scene.Point{{X: x, Y: plot.Y - 4}, {X: x, Y: plot.Bottom() + 4}}, Tint: ui.Gold})
	var marks []scene.Node
	for seat, lives := range v.lives {
		at := func(beat int) scene.Point { // a hair apart, so that equal totals all show
			apart := 1.5 * (float32(seat) - float32(len(v.lives)-1)/2)
			return scene.Point{X: v.across(plot, beat), Y: plot.Bottom() - plot.H*float32(max(lives[beat], 0))/float32(top) + apart}
		}
		var path []scene.Point
		for beat, life := range lives {
			if beat == 0 || beat == len(lives)-1 || life != lives[beat-1] || life != lives[beat+1] {
				path = append(path, at(beat))
			}
		}
		t.Add(scene.Node{Kind: scene.KindLine, Path: path, Tint: t.colors[seat]})
		mark := around(at(len(lives)-1), 14, 14)
		marks = append(marks, scene.Node{Kind: scene.KindEmblem, Rect: mark, Emblem: scene.Emblem(seat), Tint: t.colors[seat]})
	}
	t.Scene.Nodes = append(t.Scene.Nodes, marks...)
}

func (v *viewer) highestLife() int {
	top := 20
	for _, lives := range v.lives {
		top = max(top, slices.Max(lives))
	}
	return top
}

// beatAt is the index of the last beat at or before a place.
func (v *viewer) beatAt(place int) int {
	i, _ := slices.BinarySearch(v.Beats, place+1)
	return i - 1
}

func (v *viewer) across(plot scene.Rect, beat int) float32 {
	return plot.X + plot.W*float32(beat)/float32(max(len(v.Beats)-1, 1))
}
