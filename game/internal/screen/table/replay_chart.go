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
func (rp *replayer) paintReplayHands() {
	rp.Add(scene.Node{Kind: scene.KindPanel, Rect: rp.Hand})
	if r := rp.Hand.Inset(8); rp.ShowsHands() {
		rp.paintAllHands(r)
	} else {
		rp.paintChart(r)
	}
}

// paintAllHands gives each seat a row.
func (rp *replayer) paintAllHands(r scene.Rect) {
	const label, widest, tallest, apart = 96, 170, 44, 3
	height := (r.H + apart) / float32(len(rp.names))
	for seat, player := range rp.view.Players {
		row := scene.Rect{X: r.X, Y: r.Y + float32(seat)*height, W: r.W, H: height - apart}
		rp.paintLegend(ui.Within(row, 0, 0, label-gap, row.H), play.Seat(seat))
		cards := singly(rp.order.sorted(player.Hand))
		step := min((row.W-label+apart)/float32(max(len(cards), 1)), widest)
		if step < row.H*2 {
			shown := int((row.W-label)/(row.H*2)) - 1
			step = (row.W - label + apart) / float32(shown+1)
			browse := func() { rp.tray.browse(play.Seat(seat), card.Hand) }
			centre := scene.Point{X: row.Right() - (step-apart)/2, Y: row.Center().Y}
			more := button{label: fmt.Sprint("+", len(cards)-shown), do: browse}
			rp.paintButton(ui.Around(centre, step-apart, min(row.H, tallest)), more)
			cards = cards[:shown]
		}
		for i, g := range cards {
			centre := scene.Point{X: row.X + label + float32(i)*step + (step-apart)/2, Y: row.Center().Y}
			place := ui.Around(centre, step-apart, min(row.H, tallest))
			rp.cards.paintGroup(g, rows.Place{Rect: place, Form: scene.Strip})
		}
	}
}

func (rp *replayer) paintLegend(r scene.Rect, seat play.Seat) {
	rp.Add(rp.emblem(seat, ui.Around(scene.Point{X: r.X + 9, Y: r.Center().Y}, 16, 16)))
	rp.Text(ui.Within(r, 22, 0, r.W-22, r.H), rp.names[seat], ui.Tinted(ui.Middled(bold(13)), rp.colors[seat]))
}

// paintChart is the life totals with their axes and key.
func (rp *replayer) paintChart(r scene.Rect) {
	const key, axis = 112, 26
	tick := scene.Style{Size: 11, Color: ui.Muted, Align: scene.Right, Middle: true}
	rp.Text(scene.Rect{X: r.X + 2, Y: r.Y, W: key, H: 20}, "Life totals", ui.Middled(titled(15)))
	for seat := range play.Seat(len(rp.names)) {
		rp.paintLegend(ui.Within(r, 0, 26+24*float32(seat), key-gap, 22), seat)
	}
	plot := scene.Rect{X: r.X + key + axis, Y: r.Y + 8, W: r.W - key - axis - 12, H: r.H - 28}
	top := rp.highestLife()
	for life := 0; life <= top; life += (top + 39) / 40 * 10 {
		y := plot.Bottom() - plot.H*float32(life)/float32(top)
		rp.paintStroke(scene.Point{X: plot.X, Y: y}, scene.Point{X: plot.Right(), Y: y}, ui.Muted, 0.88)
		rp.Text(scene.Rect{X: plot.X - axis - 10, Y: y - 8, W: axis, H: 16}, strconv.Itoa(life), tick)
	}
	every := (len(rp.Turns) + 39) / 40 * 5
	for i, place := range rp.Turns {
		if turn := rp.LastTurn - (len(rp.Turns) - 1 - i); turn > 0 && turn%every == 0 {
			centre := scene.Point{X: rp.across(plot, rp.beatAt(place)), Y: plot.Bottom() + 13}
			rp.Text(ui.Around(centre, 60, 16), fmt.Sprint("turn ", turn), ui.Centered(tick))
		}
	}
	rp.paintLives(plot)
}

// paintLives draws a line for each seat and a cursor, and takes a click or a drag to move that.
func (rp *replayer) paintLives(plot scene.Rect) {
	rp.plot = plot
	rp.things[chartID] = thing{note: "Each player's life through the game. Click or drag to go to any moment.", side: true}
	rp.Put(scene.Node{ID: chartID, Kind: scene.KindText, Rect: plot.Inset(-gap)}, ui.Control{})
	top, x := rp.highestLife(), rp.across(plot, rp.beatAt(rp.Place()))
	rp.paintStroke(scene.Point{X: x, Y: plot.Y - 4}, scene.Point{X: x, Y: plot.Bottom() + 4}, ui.Gold, 0)
	var marks []scene.Node
	for seat, lives := range rp.lives {
		at := func(beat int) scene.Point { // a hair apart, so that equal totals all show
			apart := 1.5 * (float32(seat) - float32(len(rp.lives)-1)/2)
			return scene.Point{
				X: rp.across(plot, beat),
				Y: plot.Bottom() - plot.H*float32(max(lives[beat], 0))/float32(top) + apart,
			}
		}
		var path []scene.Point
		for beat, life := range lives {
			if beat == 0 || beat == len(lives)-1 || life != lives[beat-1] || life != lives[beat+1] {
				path = append(path, at(beat))
			}
		}
		rp.Add(scene.Node{Kind: scene.KindLine, Path: path, Tint: rp.colors[seat]})
		marks = append(marks, rp.emblem(play.Seat(seat), ui.Around(at(len(lives)-1), 14, 14)))
	}
	rp.Scene.Nodes = append(rp.Scene.Nodes, marks...)
}

func (rp *replayer) highestLife() int {
	top := 20
	for _, lives := range rp.lives {
		top = max(top, slices.Max(lives))
	}
	return top
}

// beatAt is the index of the last beat at or before a place.
func (rp *replayer) beatAt(place int) int {
	i, _ := slices.BinarySearch(rp.Beats, place+1)
	return i - 1
}

func (rp *replayer) across(plot scene.Rect, beat int) float32 {
	return plot.X + plot.W*float32(beat)/float32(max(len(rp.Beats)-1, 1))
}
