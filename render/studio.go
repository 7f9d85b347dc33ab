package render

import (
	"cmp"
	"image"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/render/internal/cardpaint"
	"github.com/kitchentable-game/kitchentable/render/internal/memo"
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	// patience is how long a frame waits for new cards before it shows them without their pictures.
	patience = 10 * time.Millisecond
	// maxStretch is how far from its size a moving card's image may be before another is painted.
	maxStretch = 1.4
	// maxPixels bounds what is being painted at once, and so the heap. A larger backdrop is enlarged.
	maxPixels = 1920 * 1080
	// sketchPixels is the size of the quick, blurred picture that stands in for a backdrop.
	sketchPixels = 240 * 135
)

// studio paints cards in the background, and finds the best image there is in the meantime.
type studio struct {
	store  *store
	artist cardpaint.Artist
	prints map[cardpaint.Design][]*proof

	underway map[order]bool
	finished chan result
	easels   int // how many cards are painted at once

	// The sizes that had no finished image in this frame and in the one before.
	missed, missedBefore map[order]bool
	later                []order
	waited               time.Duration
}

// format is a size in pixels at a scale.
type format struct {
	size  image.Point
	scale float32
}

func (f format) pixels() int { return f.size.X * f.size.Y }

// within lowers the scale until the format has no more than a number of pixels.
func (f format) within(pixels int) format {
	if f.pixels() <= pixels {
		return f
	}
	k := math.Sqrt(float64(pixels) / float64(f.pixels()))
	return format{image.Pt(max(int(float64(f.size.X)*k), 1), max(int(float64(f.size.Y)*k), 1)), f.scale * float32(k)}
}

type order struct {
	design cardpaint.Design
	format
}

type result struct {
	order
	cardpaint.Print
}

// proof is one image of a design. A draft is a quick stand-in.
type proof struct {
	*sprite
	format
	draft bool
	photo image.Rectangle // as in cardpaint.Print
	whole bool
}

func (p *proof) fulfils(o order) bool { return p.format == o.format && !p.draft }

func newStudio(s *store, artist cardpaint.Artist) *studio {
	// More easels than cores, since they are refilled only once a frame.
	easels := min(4*runtime.GOMAXPROCS(0), 16)
	return &studio{
		store: s, artist: artist, easels: easels, finished: make(chan result, easels),
		prints: map[cardpaint.Design][]*proof{}, underway: map[order]bool{},
		missed: map[order]bool{}, missedBefore: map[order]bool{},
	}
}

// keepingThumbnails remembers an artist's small pictures, since a strip is painted afresh whenever its note changes.
func keepingThumbnails(artist cardpaint.Artist) cardpaint.Artist {
	type subject struct {
		face          scene.Face
		width, height int
	}
	thumbnails := memo.New[subject, *image.RGBA](64)
	return func(face scene.Face, width, height int) *image.RGBA {
		picture := func() *image.RGBA { return artist(face, width, height) }
		if width*height > 100*100 {
			return picture()
		}
		return thumbnails.Get(subject{face, width, height}, picture)
	}
}

func (o order) paint(artist cardpaint.Artist) cardpaint.Print {
	return o.design.Paint(paint.Pt(float32(o.size.X)/o.scale, float32(o.size.Y)/o.scale), o.scale, artist)
}

// begin takes in the cards finished since the last frame.
func (s *studio) begin() {
	s.missed, s.missedBefore, s.waited = s.missedBefore, s.missed, 0
	clear(s.missed)
	for len(s.finished) > 0 {
		s.receive(<-s.finished)
	}
}

// end starts the orders that were put off so as not to slow the frame, and
// reports whether every card had its finished image.
func (s *studio) end() bool {
	for _, o := range slices.Backward(s.later) { // what is on top comes first
		s.start(o)
	}
	s.later = s.later[:0]
	return len(s.missed) == 0
}

func (s *studio) receive(r result) *proof {
	delete(s.underway, r.order)
	return s.keep(r, false)
}

func (s *studio) keep(r result, draft bool) *proof {
	p, design := &proof{format: r.format, draft: draft, photo: r.Photo, whole: r.Whole}, r.design
	p.sprite = s.store.add(r.Image, func() {
		s.prints[design] = slices.DeleteFunc(s.prints[design], func(q *proof) bool { return q == p })
		if len(s.prints[design]) == 0 {
			delete(s.prints, design)
		}
	})
	s.prints[design] = append(s.prints[design], p)
	return p
}

// get returns the image to show for an order. A card that is changing size
// borrows its nearest image, and gets its own once it has come to rest.
func (s *studio) get(o order) *proof {
	o.format = o.within(maxPixels)
	best := s.nearest(o)
	switch {
	case best != nil && best.fulfils(o):
	case best == nil || !s.painting(o.design) && (best.draft || stretch(best.size, o.size) > maxStretch):
		if best = cmp.Or(s.rush(o), best); best == nil {
			best = s.keep(s.draft(o), true)
		}
	case s.missedBefore[o]:
		s.later = append(s.later, o)
	}
	if !best.fulfils(o) {
		s.missed[o] = true
	}
	best.used = s.store.frame
	return best
}

// pending reports whether an order has no image at all yet, and if so has it painted without waiting.
func (s *studio) pending(o order) bool {
	o.format = o.within(maxPixels)
	if s.nearest(o) != nil {
		return false
	}
	s.start(o)
	s.missed[o] = true
	return true
}

func (s *studio) draft(o order) result {
	if o.design.Form == scene.Picture && o.pixels() > maxPixels/4 {
		o.format = o.within(sketchPixels)
		return result{o, o.paint(s.artist)}
	}
	return result{o, o.paint(nil)}
}

func (s *studio) nearest(o order) (best *proof) {
	least := math.Inf(1)
	for _, p := range s.prints[o.design] {
		if p.fulfils(o) {
			return p
		}
		cost := stretch(p.size, o.size)
		if p.draft {
			cost += 100
		}
		if cost < least {
			best, least = p, cost
		}
	}
	return best
}

// stretch is 1 for equal sizes, and grows as they differ.
func stretch(a, b image.Point) float64 {
	x, y := float64(a.X)/float64(b.X), float64(a.Y)/float64(b.Y)
	return max(x, 1/x, y, 1/y)
}

func (s *studio) painting(d cardpaint.Design) bool {
	for o := range s.underway {
		if o.design == d {
			return true
		}
	}
	return false
}

// start begins an order if an easel is free, or else leaves the next frame to ask again. A design is
// painted at one size at a time, so that resizing the window does not pile up backdrops.
func (s *studio) start(o order) {
	if s.store.frame == 1 { // the driver needs every core to get a window's first frame out
		return
	}
	pixels := o.pixels()
	for other := range s.underway {
		pixels += other.pixels()
	}
	if len(s.underway) >= s.easels || pixels > maxPixels && len(s.underway) > 0 || s.painting(o.design) {
		return
	}
	if best := s.nearest(o); best != nil && best.fulfils(o) { // it was put off, and has arrived since
		return
	}
	s.underway[o] = true
	go func() { s.finished <- result{o, o.paint(s.artist)} }()
}

// rush starts an order and waits for it while the frame has patience, so that a single new card does not flash blank.
func (s *studio) rush(o order) *proof {
	if s.waited >= patience {
		s.later = append(s.later, o)
		return nil
	}
	s.start(o)
	began := time.Now()
	defer func() { s.waited += time.Since(began) }()
	for timeout := time.After(patience - s.waited); s.underway[o]; {
		select {
		case r := <-s.finished:
			if p := s.receive(r); r.order == o {
				return p
			}
		case <-timeout:
			return nil
		}
	}
	return nil
}
