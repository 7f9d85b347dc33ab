package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// spriteBudget is how many bytes of textures are kept, unless one frame needs more.
	spriteBudget = 96 << 20
	// pageSide is the size of the textures that small sprites share, so that one draw call can show many.
	pageSide = 2048
	// largeSide is the width or height above which a sprite has a texture to itself.
	largeSide = 400
	// overhead is charged for each sprite, so that tiny ones cannot pile up in the heap.
	overhead = 2 << 10
)

// sprite is a painted image.
type sprite struct {
	bounds image.Rectangle // in pixels from the corner of the thing it shows
	page   *ebiten.Image
	shift  image.Point // from bounds to its place on the page
	used   int         // the last frame that drew it
	forget func()      // takes it off its shelf
}

func (s *sprite) region() *ebiten.Image {
	return s.page.SubImage(s.bounds.Add(s.shift)).(*ebiten.Image)
}

func (s *sprite) large() bool { return max(s.bounds.Dx(), s.bounds.Dy()) > largeSide }

// slot is the room it takes on a page: with a gap, so that smoothing never
// reads a neighbour, and a rounded height, so that it can share a row.
func (s *sprite) slot() image.Point { return image.Pt(s.bounds.Dx()+1, s.bounds.Dy()/8*8+8) }

func (s *sprite) bytes() int { return 4*s.slot().X*s.slot().Y + overhead }

// store owns every sprite, and drops the least recently drawn when they outgrow its budget.
type store struct {
	sprites              []*sprite
	bytes, budget, frame int

	pages  []*ebiten.Image
	rows   map[int]image.Point // on the last page, the next free place in the open row of each height
	bottom int                 // of its lowest row
}

func (s *store) add(painted *image.RGBA, forget func()) *sprite {
	added := &sprite{bounds: painted.Rect, used: s.frame, forget: forget}
	s.place(added)
	if !painted.Rect.Empty() {
		added.region().WritePixels(painted.Pix)
	}
	s.sprites = append(s.sprites, added)
	s.bytes += added.bytes()
	return added
}

// place finds a sprite somewhere to be.
func (s *store) place(sp *sprite) {
	if sp.large() {
		sp.page, sp.shift = newTexture(sp.slot()), sp.bounds.Min.Mul(-1)
		return
	}
	slot := sp.slot()
	at, open := s.rows[slot.Y]
	if !open || at.X+slot.X > pageSide {
		if len(s.pages) == 0 || s.bottom+slot.Y > pageSide {
			s.pages, s.rows, s.bottom = append(s.pages, newTexture(image.Pt(pageSide, pageSide))), map[int]image.Point{}, 1
		}
		at = image.Pt(1, s.bottom)
		s.bottom += slot.Y
	}
	s.rows[slot.Y] = at.Add(image.Pt(slot.X, 0))
	sp.page, sp.shift = s.pages[len(s.pages)-1], at.Sub(sp.bounds.Min)
}

// newTexture is kept out of Ebitengine's own atlas, which never gives memory back while any part is in use.
func newTexture(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

func (s *store) nextFrame() {
	if s.bytes > s.budget && s.dropOldest() {
		s.repack()
	}
	s.frame++
}

// dropOldest goes down to half the budget, sparing the last frame's sprites. It
// does nothing, and reports so, if that would not be worth repacking for.
func (s *store) dropOldest() bool {
	slices.SortFunc(s.sprites, func(a, b *sprite) int { return cmp.Compare(b.used, a.used) })
	kept, bytes := 0, 0
	for ; kept < len(s.sprites) && (bytes < s.budget/2 || s.sprites[kept].used == s.frame); kept++ {
		bytes += s.sprites[kept].bytes()
	}
	if s.bytes-bytes < s.budget/4 {
		return false
	}
	for _, old := range s.sprites[kept:] {
		old.forget()
		if old.large() {
			old.page.Deallocate()
		}
	}
	s.sprites, s.bytes = slices.Delete(s.sprites, kept, len(s.sprites)), bytes
	return true
}

// repack copies the small sprites to fresh pages, closing the gaps between them.
func (s *store) repack() {
	worn := s.pages
	s.pages, s.rows = nil, nil
	for _, sp := range s.sprites {
		if sp.large() {
			continue
		}
		old := sp.region()
		s.place(sp)
		options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		corner := sp.bounds.Min.Add(sp.shift)
		options.GeoM.Translate(float64(corner.X), float64(corner.Y))
		sp.page.DrawImage(old, &options)
	}
	for _, page := range worn {
		page.Deallocate()
	}
}
