package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/internal/die"
	"github.com/kitchentable-game/kitchentable/render/internal/face"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
)

// spriteBudget is how many bytes of textures are kept, unless one frame needs more.
const spriteBudget = 96 << 20

// sprite is a painted image. Its bounds are in pixels from the corner of the thing it shows.
type sprite struct {
	image  *ebiten.Image // nil if there is nothing to see
	bounds image.Rectangle
	used   int    // the last frame that drew it
	forget func() // takes it off its shelf
}

// bytes includes an allowance for bookkeeping, so that tiny sprites cannot pile up in the heap.
func (s *sprite) bytes() int { return 4*s.bounds.Dx()*s.bounds.Dy() + 8<<10 }

// store owns every sprite, and drops the least recently drawn when they outgrow its budget.
type store struct {
	sprites              []*sprite
	bytes, budget, frame int
}

func (s *store) add(painted *image.RGBA, forget func()) *sprite {
	added := &sprite{bounds: painted.Rect, used: s.frame, forget: forget}
	if !painted.Rect.Empty() {
		added.image = ebiten.NewImage(painted.Rect.Dx(), painted.Rect.Dy())
		added.image.WritePixels(painted.Pix)
	}
	s.sprites = append(s.sprites, added)
	s.bytes += added.bytes()
	return added
}

func (s *store) nextFrame() {
	if s.bytes > s.budget {
		slices.SortFunc(s.sprites, func(a, b *sprite) int { return cmp.Compare(a.used, b.used) })
		dropped := 0
		for _, old := range s.sprites {
			if s.bytes <= s.budget*3/4 || old.used == s.frame {
				break
			}
			if old.image != nil {
				old.image.Deallocate()
			}
			old.forget()
			s.bytes -= old.bytes()
			dropped++
		}
		s.sprites = slices.Delete(s.sprites, 0, dropped)
	}
	s.frame++
}

// paintable is a description of an image that serves as its key.
type paintable interface {
	comparable
	Paint(scale float32) *image.RGBA
}

// shelf holds the sprites of one type of description.
type shelf[P paintable] map[scaled[P]]*sprite

type scaled[P paintable] struct {
	what  P
	scale float32
}

// get returns the sprite for a description, painting it if need be.
func (s *shelf[P]) get(r *Renderer, what P) *sprite { return s.at(&r.store, what, r.scale) }

func (s *shelf[P]) at(from *store, what P, scale float32) *sprite {
	found, ok := (*s)[scaled[P]{what, scale}]
	if !ok {
		found = s.stock(from, scaled[P]{what, scale})
	}
	found.used = from.frame
	return found
}

func (s *shelf[P]) stock(from *store, key scaled[P]) *sprite {
	if *s == nil {
		*s = shelf[P]{}
	}
	added := from.add(key.what.Paint(key.scale), func() { delete(*s, key) })
	(*s)[key] = added
	return added
}

type shelves struct {
	wood    shelf[widget.Wood]
	blank   shelf[widget.Blank]
	panels  shelf[widget.Panel]
	buttons shelf[widget.Button]
	wells   shelf[widget.Well]
	pills   shelf[widget.Pill]
	labels  shelf[widget.Label]
	entries shelf[widget.Entry]
	auras   shelf[widget.Aura]
	emblems shelf[widget.Emblem]
	meters  shelf[widget.Meter]
	edges   shelf[widget.Edges]
	heads   shelf[widget.Head]
	seats   shelf[die.Seat]
	stats   shelf[face.Stats]
	chips   shelf[face.Chip]
	badges  shelf[face.Badges]
}
