package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// station is a point on a ribbon, with the way it is heading and its width there.
type station struct {
	at, heading scene.Point
	width       float32
}

// arrow draws a bowed shaft that widens towards its head.
func (r *Renderer) arrow(n *scene.Node) {
	if len(n.Path) < 2 {
		return
	}
	from, tip := n.Path[0], n.Path[len(n.Path)-1]
	if paint.Hypot(tip.X-from.X, tip.Y-from.Y) < widget.HeadLength {
		return
	}
	shaft, opacity := bow(from, tip), 1-paint.Clamp(n.Fade)
	color := paint.Or(n.Tint, paint.Gold).Alpha(opacity)
	r.ribbon(shaft[:], 2*widget.ArrowOutline, 1, paint.Black.Alpha(0.8*opacity))

	head, heading := r.shelves.heads.get(r, widget.Head{}), shaft[len(shaft)-1].heading
	var place ebiten.GeoM
	place.Rotate(math.Atan2(float64(heading.Y), float64(heading.X)))
	place.Translate(float64(tip.X*r.scale), float64(tip.Y*r.scale))
	r.batch.use(head, ebiten.FilterLinear)
	r.batch.quad(head.bounds, head.bounds, &place, tinting(color))

	r.ribbon(shaft[:], 0, 1, color)
	r.ribbon(shaft[:], -5.5, 2.5, color.Lighter(0.6).Alpha(0.7))
}

// bow curves upwards from a point to just inside the head of an arrow.
func bow(from, tip scene.Point) (shaft [25]station) {
	dx, dy := tip.X-from.X, tip.Y-from.Y
	bend := min(0.16, 70/paint.Hypot(dx, dy))
	if dx < 0 {
		bend = -bend
	}
	pull := paint.Pt(from.X+dx/2+dy*bend, from.Y+dy/2-dx*bend)
	last := heading(pull, tip)
	end := paint.Pt(tip.X-last.X*widget.HeadLength*0.62, tip.Y-last.Y*widget.HeadLength*0.62)
	if paint.Hypot(dx, dy) < 2*widget.HeadLength {
		pull = between(from, end, 0.5)
	}
	for i := range shaft {
		t := float32(i) / float32(len(shaft)-1)
		a, b := between(from, pull, t), between(pull, end, t)
		shaft[i] = station{between(a, b, t), heading(a, b), 2.4 + 6*t}
	}
	return shaft
}

func between(a, b scene.Point, t float32) scene.Point {
	return paint.Pt(a.X+(b.X-a.X)*t, a.Y+(b.Y-a.Y)*t)
}

func heading(from, to scene.Point) scene.Point {
	length := max(paint.Hypot(to.X-from.X, to.Y-from.Y), 1e-3)
	return paint.Pt((to.X-from.X)/length, (to.Y-from.Y)/length)
}

func (r *Renderer) line(n *scene.Node) {
	const width = 2
	color := paint.Or(n.Tint, paint.Cream).Alpha(1 - paint.Clamp(n.Fade))
	for i := 1; i < len(n.Path); i++ {
		a, b := n.Path[i-1], n.Path[i]
		h := heading(a, b)
		lap := paint.Pt(h.X*width/4, h.Y*width/4) // closes the gaps at corners
		r.ribbon([]station{{paint.Pt(a.X-lap.X, a.Y-lap.Y), h, width}, {paint.Pt(b.X+lap.X, b.Y+lap.Y), h, width}}, 0, 1, color)
	}
}

// ribbon draws a band through stations, made wider by extra. Its edges fade
// over a number of pixels, which smooths them without multisampling.
func (r *Renderer) ribbon(stations []station, extra, feather float32, color paint.Color) {
	plain := r.usePlain()
	for i, s := range stations {
		width := max(s.width+extra, 0) * r.scale
		core := max(width-feather, 0) / 2
		solid := color.Alpha(paint.Clamp(width / feather))
		for j, offset := range [4]float32{-core - feather, -core, core, core + feather} {
			shade := solid
			if j == 0 || j == 3 {
				shade.A = 0
			}
			r.batch.add(paint.Pt(s.at.X*r.scale-s.heading.Y*offset, s.at.Y*r.scale+s.heading.X*offset), plain, tinting(shade))
		}
		if i > 0 {
			r.batch.join(4)
		}
	}
}
