package table

import (
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	gap          = 6
	sideWidth    = 262
	handHeight   = 168
	promptHeight = 132
	stripHeight  = 26
	railWidth    = 11
	laneHeight   = 14
	goneWidth    = 96 // of the seat of a player who has left the game
)

// regions are the fixed parts of the table.
type regions struct {
	felt, board scene.Rect // with its rail, and without
	lane        scene.Rect // the bare felt between the near seat and the far ones, along which attacks run
	seats       []scene.Rect
	strip       scene.Rect // of the turn's steps
	speech      scene.Rect // where a lesson speaks
	hand, side  scene.Rect
	plane       scene.Rect // empty outside Planechase
}

// bands are the heights of what lies under the felt. A table may do without either.
type bands struct{ hand, speech float32 }

// divide shares out a canvas. The anchor sits at the bottom, and the others across the table in turn order.
func divide(size scene.Point, seats int, anchor play.Seat, under bands) regions {
	const margin, overHand = 4, 8 // costs stand above the cards in hand
	r := regions{seats: make([]scene.Rect, seats)}
	r.side = scene.Rect{X: size.X - sideWidth - gap, Y: gap, W: sideWidth, H: size.Y - 2*gap}
	r.felt = scene.Rect{X: margin, Y: margin, W: r.side.X - gap - margin, H: size.Y - margin - gap}
	r.hand = takeBottom(&r.felt, under.hand)
	r.felt.H -= overHand - gap
	if under.speech > 0 {
		r.speech = takeBottom(&r.felt, under.speech)
		r.felt.H += gap / 2
	}
	r.strip = takeBottom(&r.felt, stripHeight)
	r.felt.H += gap / 2
	r.board = r.felt.Inset(railWidth)

	share := float32(0.5)
	if seats > 3 { // the far seats are narrow, and need the depth
		share = 0.36
	}
	own, far := r.board, r.board
	own.H = float32(int((r.board.H - laneHeight) * share))
	own.Y, far.H = r.board.Bottom()-own.H, r.board.H-laneHeight-own.H
	r.lane = scene.Rect{X: far.X, Y: far.Bottom(), W: far.W, H: laneHeight}
	for i, place := range append([]scene.Rect{own}, columns(far, seats-1)...) {
		r.seats[(int(anchor)+i)%seats] = place
	}
	return r
}

// without is the regions with the far seats of those who have gone made narrow, so that the rest have their room.
func (r regions) without(gone play.Seats, anchor play.Seat) regions {
	far, gone := len(r.seats)-1, gone&^anchor.Set()
	if gone == 0 || gone.Len() == far {
		return r
	}
	width := (r.board.W - gap*float32(far-1) - goneWidth*float32(gone.Len())) / float32(far-gone.Len())
	x := r.board.X
	for i := range far {
		seat := (int(anchor) + 1 + i) % len(r.seats)
		place := &r.seats[seat]
		if place.X, place.W = x, width; gone.Has(play.Seat(seat)) {
			place.W = goneWidth
		}
		x += place.W + gap
	}
	return r
}

// overlap is the area that two rectangles share.
func overlap(a, b scene.Rect) float32 {
	return max(min(a.Right(), b.Right())-max(a.X, b.X), 0) * max(min(a.Bottom(), b.Bottom())-max(a.Y, b.Y), 0)
}

// columns cuts a rectangle into n equal ones side by side.
func columns(r scene.Rect, n int) []scene.Rect {
	cut := make([]scene.Rect, n)
	width := (r.W - gap*float32(n-1)) / float32(n)
	for i := range cut {
		cut[i] = scene.Rect{X: r.X + float32(i)*(width+gap), Y: r.Y, W: width, H: r.H}
	}
	return cut
}

// takeTop cuts a band off the top of r, and the gap under it.
func takeTop(r *scene.Rect, height float32) scene.Rect {
	band := scene.Rect{X: r.X, Y: r.Y, W: r.W, H: height}
	r.Y, r.H = r.Y+height+gap, r.H-height-gap
	return band
}

// takeBottom cuts a band off the bottom of r, and the gap over it.
func takeBottom(r *scene.Rect, height float32) scene.Rect {
	band := scene.Rect{X: r.X, Y: r.Bottom() - height, W: r.W, H: height}
	r.H -= height + gap
	return band
}

func around(centre scene.Point, width, height float32) scene.Rect {
	return scene.Rect{X: centre.X - width/2, Y: centre.Y - height/2, W: width, H: height}
}
