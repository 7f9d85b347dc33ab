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

// arrow draws a shaft that widens towards its head.
func (r *Renderer) arrow(n *scene.Node) {
	if len(n.Path) < 2 {
		return
	}
	from, tip := n.Path[0], n.Path[len(n.Path)-1]
	if paint.Hypot(tip.X-from.X, tip.Y-from.Y) < widget.HeadLength {
		return
	}
	if r.shaft = r.shaft[:0]; len(n.Path) == 2 {
		r.shaft = bow(r.shaft, from, tip)
	} else {
		r.shaft = route(r.shaft, n.Path)
	}
	shaft, opacity := r.shaft, 1-paint.Clamp(n.Fade)
	color := paint.Or(n.Tint, paint.Gold).Alpha(opacity)
	r.ribbon(shaft, 2*widget.ArrowOutline, 1, paint.Black.Alpha(0.8*opacity))

	head, heading := r.shelves.heads.get(r, widget.Head{}), shaft[len(shaft)-1].heading
	var place ebiten.GeoM
	place.Rotate(math.Atan2(float64(heading.Y), float64(heading.X)))
	place.Translate(float64(tip.X*r.scale), float64(tip.Y*r.scale))
	r.batch.use(head, ebiten.FilterLinear)
	r.batch.quad(head.bounds, head.bounds, &place, tinting(color))

	r.ribbon(shaft, 0, 1, color)
	r.ribbon(shaft, -5.5, 2.5, color.Lighter(0.6).Alpha(0.7))
}

// bow curves upwards from a point to just inside the head of an arrow.
func bow(shaft []station, from, tip scene.Point) []station {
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
	return tapered(curve(shaft, from, pull, end, 24))
}

// route follows a path with its corners rounded, to just inside the head of an arrow.
func route(shaft []station, path []scene.Point) []station {
	const radius = 46
	last := len(path) - 1
	end := toward(path[last], path[last-1], widget.HeadLength*0.62, 1)
	shaft = append(shaft, station{at: path[0], heading: heading(path[0], path[1])})
	for i := 1; i < last; i++ {
		next, share := path[i+1], float32(0.5)
		if i == last-1 {
			next, share = end, 1
		}
		before := toward(path[i], shaft[len(shaft)-1].at, radius, 1)
		after := toward(path[i], next, radius, share)
		shaft = curve(shaft, before, path[i], after, 10)
	}
	return tapered(append(shaft, station{at: end, heading: heading(path[last-1], path[last])}))
}

// toward goes some distance from one point to another, but no more than a share of the way.
func toward(from, to scene.Point, distance, share float32) scene.Point {
	return between(from, to, min(distance/max(paint.Hypot(to.X-from.X, to.Y-from.Y), 1e-3), share))
}

// curve appends the stations of a quadratic curve.
func curve(shaft []station, from, pull, to scene.Point, steps int) []station {
	for i := range steps + 1 {
		t := float32(i) / float32(steps)
		a, b := between(from, pull, t), between(pull, to, t)
		shaft = append(shaft, station{at: between(a, b, t), heading: heading(a, b)})
	}
	return shaft
}

func tapered(shaft []station) []station {
	for i := range shaft {
		shaft[i].width = 2.8 + 5*float32(i)/float32(len(shaft)-1)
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
		ends := []station{{paint.Pt(a.X-lap.X, a.Y-lap.Y), h, width}, {paint.Pt(b.X+lap.X, b.Y+lap.Y), h, width}}
		r.ribbon(ends, 0, 1, color)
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
