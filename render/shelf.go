package render

import (
	"image"

	"github.com/kitchentable-game/kitchentable/render/internal/cardpaint"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
)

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
		found = s.keep(from, scaled[P]{what, scale}, what.Paint(scale))
	}
	found.used = from.frame
	return found
}

func (s *shelf[P]) keep(from *store, key scaled[P], painted *image.RGBA) *sprite {
	if *s == nil {
		*s = shelf[P]{}
	}
	added := from.add(painted, func() { delete(*s, key) })
	(*s)[key] = added
	return added
}

type shelves struct {
	wood    shelf[widget.Wood]
	naps    shelf[widget.Nap]
	rails   shelf[widget.Rail]
	seams   shelf[widget.Seam]
	blank   shelf[widget.Blank]
	panels  shelf[widget.Panel]
	buttons shelf[widget.Button]
	wells   shelf[widget.Well]
	pills   shelf[widget.Pill]
	labels  shelf[widget.Label]
	entries shelf[widget.Entry]
	auras   shelf[widget.Aura]
	emblems shelf[widget.Emblem]
	bearers shelf[cardpaint.Bearer]
	codes   shelf[widget.Code]
	meters  shelf[widget.Meter]
	edges   shelf[widget.Edges]
	heads   shelf[widget.Head]
	stats   shelf[cardpaint.Stats]
	chips   shelf[cardpaint.Chip]
	badges  shelf[cardpaint.Badges]
}
