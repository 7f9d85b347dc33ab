package typeset

import (
	"image"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"github.com/kitchentable-game/kitchentable/render/internal/memo"
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// smallText is the size in pixels up to which letters are fitted to the pixel grid and cached.
const smallText = 40

var (
	outlines = memo.New[letter, paint.Shape](memoSize / 8)
	masks    = memo.New[cast, *image.Alpha](memoSize)
)

// outline is the letter's shape at size 1, standing on the origin.
func (l letter) outline() paint.Shape {
	return outlines.Get(l, func() paint.Shape {
		faceLock.Lock()
		defer faceLock.Unlock()
		const traced = 16 // curves are flattened at this size, to a 64th of its units
		data, _ := l.face.GlyphDataOutline(l.id)
		k := traced / float64(l.face.Upem())
		at := func(p opentype.SegmentPoint) fixed.Point26_6 {
			return rasterx.ToFixedP(float64(p.X)*k, -float64(p.Y)*k)
		}
		return paint.Trace(func(pen rasterx.Adder) {
			for _, s := range data.Segments {
				switch a := s.Args; s.Op {
				case opentype.SegmentOpMoveTo:
					pen.Stop(true)
					pen.Start(at(a[0]))
				case opentype.SegmentOpLineTo:
					pen.Line(at(a[0]))
				case opentype.SegmentOpQuadTo:
					pen.QuadBezier(at(a[0]), at(a[1]))
				case opentype.SegmentOpCubeTo:
					pen.CubeBezier(at(a[0]), at(a[1]), at(a[2]))
				}
			}
		}).Map(func(p scene.Point) scene.Point { return paint.Pt(p.X/traced, p.Y/traced) })
	})
}

// cast is a letter at a size in pixels, moved right by some quarters of a pixel.
type cast struct {
	letter
	size, squeeze float32
	quarters      int
}

func (c cast) mask() *image.Alpha {
	if c.size > smallText {
		return c.place(func(y float32) float32 { return y }).Mask(1)
	}
	return masks.Get(c, func() *image.Alpha {
		mask := c.place(c.gridFit()).Mask(1)
		for i, a := range mask.Pix { // thin strokes look washed out unless partial cover counts for more
			mask.Pix[i] += uint8(int(a) * (255 - int(a)) / 640)
		}
		return mask
	})
}

func (c cast) place(height func(float32) float32) paint.Shape {
	return c.outline().Map(func(p scene.Point) scene.Point {
		return paint.Pt(p.X*c.size*(1-c.squeeze)+float32(c.quarters)/4, -height(-p.Y*c.size))
	})
}

// gridFit returns a function that stretches heights so that the tops of small
// letters and of capitals fall on whole pixels, which keeps small text crisp.
func (c cast) gridFit() func(float32) float32 {
	faceLock.Lock()
	defer faceLock.Unlock()
	k := c.size / float32(c.face.Upem())
	low, high := c.face.LineMetric(font.XHeight)*k, c.face.LineMetric(font.CapHeight)*k
	lowFit := paint.Round(low + 0.2)
	highFit := max(paint.Round(high+0.1), lowFit+1)
	return func(y float32) float32 {
		switch {
		case low <= 0 || high <= low:
			return y
		case y <= low:
			return y * lowFit / low
		case y <= high:
			return lowFit + (y-low)*(highFit-lowFit)/(high-low)
		}
		return y - high + highFit
	}
}
