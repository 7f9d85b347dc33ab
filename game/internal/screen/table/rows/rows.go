// Package rows lays a seat's permanents out as cards: creatures toward the middle of the table and the rest behind
// or beside them, in centred lines, as large as there is room for. It deals in sizes alone.
//
// Start at [Lay], which tries sizes from the largest down. line.go measures and places one row at one size.
package rows

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	// TabWidth is how much shows of a card that is tucked under another.
	TabWidth = 17

	aspect  = 1.2
	spacing = 5
	// leastTile is the narrowest card that has room for its name.
	leastTile = 56
	// widestTight is the widest that cards are laid with no room to turn. Larger ones would rather shrink a little.
	widestTight = 96
	// stackedHeight is the height from which a seat always has its back row behind its front row.
	stackedHeight = 200
)

// The widths to try, from the most generous down. Few sizes mean few pictures to paint.
var (
	frontWidths = []float32{132, 120, 108, 96, 84, 72, 62, 56, 50, 46, 42, 38, 34, 28}
	backWidths  = []float32{84, 70, 62, 56, 48, 42, 34, 28}
)

// Pile is one card, or several that are alike.
type Pile struct {
	Copies int
	Tabs   int // cards tucked under it
	Tapped bool
	Fanned bool // its copies are spread out
}

// Slot is piles that stay side by side: one, or the untapped and the tapped of one kind of land.
type Slot []Pile

// Place is where a pile lies.
type Place struct {
	Rect scene.Rect // of its top card when upright
	Form scene.Form
	Fan  float32
}

// Row is the places of the first slots, by slot and by pile.
type Row struct {
	Slots [][]Place
	More  scene.Rect // stands for the slots that did not fit, if any
}

// Layout is both of a seat's rows.
type Layout struct {
	Front, Back Row
	Nameless    bool // the back row's cards are too small for names
	Crowded     bool // the front row's cards are too small for names, or some card has no place
}

// size is a width of card, and whether each keeps the room to turn without moving its neighbours.
type size struct {
	width float32
	roomy bool
}

func (s size) height() float32 { return float32(int(s.width * aspect)) }

func (s size) form() scene.Form {
	if s.width < leastTile {
		return scene.Chip
	}
	return scene.Tile
}

// Lay lays a seat out in an area. Its front row is at the top if it faces up the screen, and otherwise at the bottom.
func Lay(area scene.Rect, front, back []Slot, facesUp bool) Layout {
	for _, frontWidth := range frontWidths {
		for _, backWidth := range backWidths {
			if backWidth > max(frontWidth*0.82, min(frontWidth, leastTile)) || backWidth < frontWidth*0.52 {
				continue
			}
			for _, roomy := range [...]bool{true, false} {
				if !roomy && frontWidth > widestTight {
					continue
				}
				rows := pair{line{front, size{frontWidth, roomy}}, line{back, size{backWidth, roomy}}}
				if layout, fits := rows.lay(area, facesUp); fits {
					return layout
				}
			}
		}
	}
	return overflow(area, front, back, facesUp)
}

// Memo is Lay for one seat, which works a layout out again only when its cards or its room change.
type Memo struct {
	area        scene.Rect
	front, back []Slot
	facesUp     bool
	layout      Layout
}

// Lay is the package's Lay. It keeps the slots, which must not be changed afterwards.
func (m *Memo) Lay(area scene.Rect, front, back []Slot, facesUp bool) Layout {
	same := func(a, b []Slot) bool { return slices.EqualFunc(a, b, slices.Equal) }
	if area != m.area || facesUp != m.facesUp || !same(front, m.front) || !same(back, m.back) {
		*m = Memo{area, front, back, facesUp, Lay(area, front, back, facesUp)}
	}
	return m.layout
}

// pair is both rows at one choice of sizes.
type pair struct{ front, back line }

func (p pair) lay(area scene.Rect, facesUp bool) (Layout, bool) {
	frontArea, backArea, fits := p.stacked(area, facesUp)
	if !fits && area.H < stackedHeight {
		frontArea, backArea, fits = p.beside(area)
	}
	if !fits {
		return Layout{}, false
	}
	return Layout{
		Front: p.front.place(frontArea), Back: p.back.place(backArea),
		Nameless: p.back.form() == scene.Chip, Crowded: p.front.form() == scene.Chip,
	}, true
}

// stacked keeps a line for each row even while it is empty, so that a first creature moves no land.
func (p pair) stacked(area scene.Rect, facesUp bool) (front, back scene.Rect, fits bool) {
	frontHeight, backHeight := p.front.heightIn(area.W), p.back.heightIn(area.W)
	spare := area.H - frontHeight - backHeight - spacing
	front, back = split(area, frontHeight+spare/2, facesUp)
	return front, back, spare >= 0
}

// beside puts the back row in a block on the left, and centres the two together.
func (p pair) beside(area scene.Rect) (front, back scene.Rect, fits bool) {
	const apart = 24
	frontWidth, backWidth := p.front.widthIn(area.H, area.W), p.back.widthIn(area.H, area.W)
	frontWidth = max(frontWidth, p.front.height())
	spare := area.W - frontWidth - backWidth - apart
	back = scene.Rect{X: area.X + spare/2, Y: area.Y, W: backWidth, H: area.H}
	front = scene.Rect{X: back.Right() + apart, Y: area.Y, W: frontWidth, H: area.H}
	return front, back, spare >= 0 && p.front.height() <= area.H
}

// split cuts an area into a front part of some height, and the rest.
func split(area scene.Rect, frontHeight float32, facesUp bool) (front, back scene.Rect) {
	front, back = area, area
	front.H, back.H = frontHeight, area.H-frontHeight-spacing
	if facesUp {
		back.Y = front.Bottom() + spacing
	} else {
		front.Y = back.Bottom() + spacing
	}
	return front, back
}

// overflow lays out as much as fits at the least size. The back row has a third of the room, or all that is spare.
func overflow(area scene.Rect, front, back []Slot, facesUp bool) Layout {
	least := size{width: frontWidths[len(frontWidths)-1]}
	frontLine, backLine := line{front, least}, line{back, least}
	pitch := least.height() + spacing
	lines := float32(int((area.H + spacing) / pitch))
	backHeight := max(float32(int(lines/3)), 1)*pitch - spacing
	backHeight = min(backLine.heightIn(area.W), max(backHeight, area.H-frontLine.heightIn(area.W)-spacing))
	frontArea, backArea := split(area, area.H-backHeight-spacing, facesUp)
	return Layout{Front: frontLine.placeSome(frontArea), Back: backLine.placeSome(backArea), Nameless: true, Crowded: true}
}
