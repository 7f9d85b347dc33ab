package rows

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// line is slots at one size, which wrap onto more lines where they must.
type line struct {
	slots []Slot
	size
}

// body is the width of a pile's top card and its tabs.
func (s size) body(p Pile) float32 {
	width := s.width
	if p.Tapped {
		width = s.height()
	}
	return width + float32(p.Tabs)*TabWidth
}

// under is how many of a pile's copies show from under its top card.
func (p Pile) under() float32 {
	if !p.Fanned {
		return 0
	}
	return float32(min(p.Copies, scene.MostFanned) - 1)
}

// measure is the width of a slot's cards without their fans, and how many cards show in those.
func (s size) measure(slot Slot) (bodies, fanned float32) {
	for _, p := range slot {
		bodies, fanned = bodies+s.body(p)+spacing, fanned+p.under()
	}
	return bodies - spacing, fanned
}

// slotWidth does not depend on what is tapped, if the size is roomy.
func (s size) slotWidth(slot Slot) float32 {
	bodies, fanned := s.measure(slot)
	if !s.roomy {
		return bodies + fanned*s.width*0.1
	}
	var copies, tabs int
	for _, p := range slot {
		copies, tabs = copies+p.Copies, tabs+p.Tabs
	}
	width := s.height() + float32(tabs)*TabWidth
	if slot[0].Fanned && copies > 1 {
		width += spacing + s.width + float32(min(copies-2, scene.MostFanned))*s.width*0.18
	}
	return width
}

// first is how many slots the first line of some width takes, and how wide they are.
func (l line) first(width float32) (n int, used float32) {
	used = -spacing
	for _, slot := range l.slots {
		next := used + spacing + l.slotWidth(slot)
		if next > width+0.01 {
			break
		}
		n, used = n+1, next
	}
	return n, used
}

// heightIn is the height of the lines in some width. It is that of one if there is nothing, and infinite if a slot
// is too wide.
func (l line) heightIn(width float32) float32 {
	lines := 0
	for ; len(l.slots) > 0; lines++ {
		n, _ := l.first(width)
		if n == 0 {
			return float32(math.Inf(1))
		}
		l.slots = l.slots[n:]
	}
	return float32(max(lines, 1))*(l.height()+spacing) - spacing
}

// widthIn is the least width in which the lines have no more than some height. It is over most if there is none.
func (l line) widthIn(height, most float32) float32 {
	const step = 8
	var whole, widest float32
	for _, slot := range l.slots {
		whole, widest = whole+l.slotWidth(slot)+spacing, max(widest, l.slotWidth(slot))
	}
	lines := max(float32(int((height+spacing)/(l.height()+spacing))), 1)
	width := max(whole/lines-spacing, widest)
	for width <= most && l.heightIn(width) > height {
		width += step
	}
	return width
}

// place centres the lines in an area that they fit.
func (l line) place(area scene.Rect) (row Row) {
	y := area.Y + (area.H-l.heightIn(area.W))/2
	for ; len(l.slots) > 0; y += l.height() + spacing {
		n, used := l.first(area.W)
		x := area.X + (area.W-used)/2
		for _, slot := range l.slots[:n] {
			row.Slots = append(row.Slots, l.placeSlot(slot, scene.Point{X: x, Y: y}))
			x += l.slotWidth(slot) + spacing
		}
		l.slots = l.slots[n:]
	}
	return row
}

// placeSome places as many slots as fit an area, and then a place for the rest.
func (l line) placeSome(area scene.Rect) Row {
	if l.heightIn(area.W) <= area.H {
		return l.place(area)
	}
	all, more := l.slots, Slot{{Copies: 1}}
	for n := len(all) - 1; n >= 0; n-- {
		l.slots = append(slices.Clip(all[:n]), more)
		if l.heightIn(area.W) <= area.H {
			break
		}
	}
	row := l.place(area)
	last := len(row.Slots) - 1
	return Row{Slots: row.Slots[:last], More: row.Slots[last][0].Rect}
}

// placeSlot keeps the top card of a fan at the slot's left end, so that it stays under the pointer as lands are tapped.
func (s size) placeSlot(slot Slot, at scene.Point) []Place {
	bodies, fanned := s.measure(slot)
	spare, fan := s.slotWidth(slot)-bodies, float32(0)
	if fanned > 0 {
		fan = max(min(spare/fanned, s.width*0.36), 0)
	} else if len(slot) == 1 {
		at.X += spare / 2
	}
	places := make([]Place, len(slot))
	for i, p := range slot {
		card := s.body(p) - float32(p.Tabs)*TabWidth
		places[i] = Place{Rect: scene.Rect{X: at.X + (card-s.width)/2, Y: at.Y, W: s.width, H: s.height()}, Form: s.form()}
		if p.under() > 0 {
			places[i].Fan = fan
		}
		at.X += s.body(p) + p.under()*fan + spacing
	}
	return places
}
