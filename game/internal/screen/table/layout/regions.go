// Package layout is the table's geometry. It deals in rectangles alone, and paints nothing.
//
// Start at [Divide], which shares the canvas out into [Regions]. cut.go takes pieces off a rectangle, and fit.go lays
// upright cards out in one. Package rows does that for permanents.
package layout

import (
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Lengths that whatever is painted in the regions must know.
const (
	Gap         = 6   // between neighbours
	GoneWidth   = 96  // of the seat of a player who has left the game
	PlaneAspect = 1.4 // its width over its height
	DieColumn   = 62  // at the left of the plane
)

const (
	sideWidth   = 262
	stripHeight = 26
	railWidth   = 11
	laneHeight  = 14
)

// Regions are the fixed parts of the table.
type Regions struct {
	Felt, Board scene.Rect // with its rail, and without
	Lane        scene.Rect // the bare felt between the near seat and the far ones, along which attacks run
	Seats       []scene.Rect
	Strip       scene.Rect // of the turn's steps
	Speech      scene.Rect // where a lesson speaks
	Hand, Side  scene.Rect
	Plane       scene.Rect // empty outside Planechase
}

// Bands are the heights of what lies under the felt. A table may do without either.
type Bands struct{ Hand, Speech float32 }

// Divide shares out a canvas. The anchor sits at the bottom, and the others across the table in turn order.
func Divide(size scene.Point, seats int, anchor play.Seat, under Bands) Regions {
	const margin, overHand = 4, 8 // costs stand above the cards in hand
	r := Regions{Seats: make([]scene.Rect, seats)}
	r.Side = scene.Rect{X: size.X - sideWidth - Gap, Y: Gap, W: sideWidth, H: size.Y - 2*Gap}
	r.Felt = scene.Rect{X: margin, Y: margin, W: r.Side.X - Gap - margin, H: size.Y - margin - Gap}
	r.Hand = TakeBottom(&r.Felt, under.Hand)
	r.Felt.H -= overHand - Gap
	if under.Speech > 0 {
		r.Speech = TakeBottom(&r.Felt, under.Speech)
		r.Felt.H += Gap / 2
	}
	r.Strip = TakeBottom(&r.Felt, stripHeight)
	r.Felt.H += Gap / 2
	r.Board = r.Felt.Inset(railWidth)

	share := float32(0.5)
	if seats > 3 { // the far seats are narrow, and need the depth
		share = 0.36
	}
	own, far := r.Board, r.Board
	own.H = float32(int((r.Board.H - laneHeight) * share))
	own.Y, far.H = r.Board.Bottom()-own.H, r.Board.H-laneHeight-own.H
	r.Lane = scene.Rect{X: far.X, Y: far.Bottom(), W: far.W, H: laneHeight}
	for i, place := range append([]scene.Rect{own}, Columns(far, seats-1)...) {
		r.Seats[(int(anchor)+i)%seats] = place
	}
	return r
}

// Without is the regions with the far seats of those who have gone made narrow, so that the rest have their room.
func (r Regions) Without(gone play.Seats, anchor play.Seat) Regions {
	far, gone := len(r.Seats)-1, gone&^anchor.Set()
	if gone == 0 || gone.Len() == far {
		return r
	}
	width := (r.Board.W - Gap*float32(far-1) - GoneWidth*float32(gone.Len())) / float32(far-gone.Len())
	x := r.Board.X
	for i := range far {
		seat := (int(anchor) + 1 + i) % len(r.Seats)
		place := &r.Seats[seat]
		place.X, place.W = x, width
		if gone.Has(play.Seat(seat)) {
			place.W = GoneWidth
		}
		x += place.W + Gap
	}
	return r
}

// WithPlane is the regions with a place for the plane and its die, at the right of the near seat.
func (r Regions) WithPlane(anchor play.Seat) Regions {
	const tallest = 230
	own := &r.Seats[anchor]
	width := float32(int(min(own.H, tallest)*PlaneAspect)) + DieColumn
	own.W -= width + Gap
	r.Plane = scene.Rect{X: own.Right() + Gap, Y: own.Y, W: width, H: own.H}
	return r
}
