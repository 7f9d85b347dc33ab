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
func (vw *viewer) paintReplayHands() {
	vw.Add(scene.Node{Kind: scene.KindPanel, Rect: vw.hand})
	if r := vw.hand.Inset(8); vw.ShowsHands() {
		vw.paintAllHands(r)
	} else {
		vw.paintChart(r)
	}
}

// paintAllHands gives each seat a row.
func (vw *viewer) paintAllHands(r scene.Rect) {
	const label, widest, tallest, apart = 96, 170, 44, 3
	height := (r.H + apart) / float32(len(vw.names))
	for seat, player := range vw.view.Players {
		row := scene.Rect{X: r.X, Y: r.Y + float32(seat)*height, W: r.W, H: height - apart}
		vw.paintLegend(scene.Rect{X: row.X, Y: row.Y, W: label - gap, H: row.H}, play.Seat(seat), vw.names[seat])
		cards := singly(vw.order.sorted(player.Hand))
		step := min((row.W-label+apart)/float32(max(len(cards), 1)), widest)
		if step < row.H*2 {
			shown := int((row.W-label)/(row.H*2)) - 1
			step = (row.W - label + apart) / float32(shown+1)
			more := button{label: fmt.Sprint("+", len(cards)-shown), do: func() { vw.tray.browse(play.Seat(seat), card.Hand) }}
			vw.paintButton(
				around(scene.Point{X: row.Right() - (step-apart)/2, Y: row.Center().Y}, step-apart, min(row.H, tallest)),
				more,
			)
			cards = cards[:shown]
		}
		for i, g := range cards {
			centre := scene.Point{X: row.X + label + float32(i)*step + (step-apart)/2, Y: row.Center().Y}
			vw.cards.paintGroup(g, rows.Place{Rect: around(centre, step-apart, min(row.H, tallest)), Form: scene.Strip})
		}
	}
}

func (vw *viewer) paintLegend(r scene.Rect, seat play.Seat, label string) {
	vw.Add(
		scene.Node{
			Kind:   scene.KindEmblem,
			Rect:   around(scene.Point{X: r.X + 9, Y: r.Center().Y}, 16, 16),
			Emblem: scene.Emblem(seat),
			Tint:   vw.colors[seat],
		},
	)
	vw.Text(
		scene.Rect{X: r.X + 22, Y: r.Y, W: r.W - 22, H: r.H},
		label,
		scene.Style{Size: 13, Font: scene.Bold, Middle: true, Color: vw.colors[seat]},
	)
}

// paintChart is the life totals with their axes and key.
func (vw *viewer) paintChart(r scene.Rect) {
	const key, axis = 112, 26
	tick := scene.Style{Size: 11, Color: ui.Muted, Align: scene.Right, Middle: true}
	vw.Text(
		scene.Rect{X: r.X + 2, Y: r.Y, W: key, H: 20},
		"Life totals",
		scene.Style{Size: 15, Font: scene.Title, Color: ui.Gold, Middle: true},
	)
	for seat, name := range vw.names {
		vw.paintLegend(scene.Rect{X: r.X, Y: r.Y + 26 + 24*float32(seat), W: key - gap, H: 22}, play.Seat(seat), name)
	}
	plot := scene.Rect{X: r.X + key + axis, Y: r.Y + 8, W: r.W - key - axis - 12, H: r.H - 28}
	top := vw.highestLife()
	for life := 0; life <= top; life += (top + 39) / 40 * 10 {
		y := plot.Bottom() - plot.H*float32(life)/float32(top)
		vw.Add(
			scene.Node{
				Kind: scene.KindLine,
				Path: []scene.Point{{X: plot.X, Y: y}, {X: plot.Right(), Y: y}},
				Tint: ui.Muted,
				Fade: 0.88,
			},
		)
		vw.Text(scene.Rect{X: plot.X - axis - 10, Y: y - 8, W: axis, H: 16}, strconv.Itoa(life), tick)
	}
	every := (len(vw.Turns) + 39) / 40 * 5
	for i, place := range vw.Turns {
		if turn := vw.LastTurn - (len(vw.Turns) - 1 - i); turn > 0 && turn%every == 0 {
			vw.Text(
				around(scene.Point{X: vw.across(plot, vw.beatAt(place)), Y: plot.Bottom() + 13}, 60, 16),
				fmt.Sprint("turn ", turn),
				ui.Centered(tick),
			)
		}
	}
	vw.paintLives(plot)
}

// paintLives draws a line for each seat and a cursor, and takes a click or a drag to move that.
func (vw *viewer) paintLives(plot scene.Rect) {
	vw.plot = plot
	vw.things[chartID] = thing{note: "Each player's life through the game. Click or drag to go to any moment.", side: true}
	vw.Put(scene.Node{ID: chartID, Kind: scene.KindText, Rect: plot.Inset(-gap)}, ui.Control{})
	top, x := vw.highestLife(), vw.across(plot, vw.beatAt(vw.Place()))
	vw.Add(
		scene.Node{
			Kind: scene.KindLine,
			Path: []scene.Point{{X: x, Y: plot.Y - 4}, {X: x, Y: plot.Bottom() + 4}},
			Tint: ui.Gold,
		},
	)
	var marks []scene.Node
	for seat, lives := range vw.lives {
		at := func(beat int) scene.Point { // a hair apart, so that equal totals all show
			apart := 1.5 * (float32(seat) - float32(len(vw.lives)-1)/2)
			return scene.Point{
				X: vw.across(plot, beat),
				Y: plot.Bottom() - plot.H*float32(max(lives[beat], 0))/float32(top) + apart,
			}
		}
		var path []scene.Point
		for beat, life := range lives {
			if beat == 0 || beat == len(lives)-1 || life != lives[beat-1] || life != lives[beat+1] {
				path = append(path, at(beat))
			}
		}
		vw.Add(scene.Node{Kind: scene.KindLine, Path: path, Tint: vw.colors[seat]})
		mark := around(at(len(lives)-1), 14, 14)
		marks = append(
			marks,
			scene.Node{Kind: scene.KindEmblem, Rect: mark, Emblem: scene.Emblem(seat), Tint: vw.colors[seat]},
		)
	}
	vw.Scene.Nodes = append(vw.Scene.Nodes, marks...)
}

func (vw *viewer) highestLife() int {
	top := 20
	for _, lives := range vw.lives {
		top = max(top, slices.Max(lives))
	}
	return top
}

// beatAt is the index of the last beat at or before a place.
func (vw *viewer) beatAt(place int) int {
	i, _ := slices.BinarySearch(vw.Beats, place+1)
	return i - 1
}

func (vw *viewer) across(plot scene.Rect, beat int) float32 {
	return plot.X + plot.W*float32(beat)/float32(max(len(vw.Beats)-1, 1))
}
