package art

import (
	"math"
	"math/rand/v2"
	"slices"
)

// scenery is a kind of backdrop: a sky with a light in it, then ranks of silhouettes that darken as they near.
type scenery struct {
	rays, motes int
	ranks       int
	horizon     float64 // where the farthest rank stands, as a share of the height
	relief      float64 // how far the ground rises and falls, in units
	rugged      bool
	wet         bool // what stands in it belongs in no other
	prop        prop
	props       int     // to a rank
	scatter     float64 // how far a prop strays, as a share of the gap between them
}

var sceneries = map[string]scenery{
	"none":      {},
	"aura":      {rays: 14, motes: 36},
	"night":     {motes: 60, ranks: 2, horizon: 0.8, relief: 8},
	"fields":    {rays: 9, motes: 10, ranks: 3, horizon: 0.68, relief: 6},
	"peaks":     {rays: 5, motes: 24, ranks: 3, horizon: 0.6, relief: 22, rugged: true},
	"cavern":    {motes: 30, ranks: 3, horizon: 0.78, relief: 8, rugged: true, prop: dripstone, props: 8, scatter: 0.4},
	"sea":       {rays: 6, motes: 14, ranks: 4, horizon: 0.68, relief: 2, wet: true, prop: wave, props: 9, scatter: 0.4},
	"clouds":    {rays: 10, motes: 8, ranks: 3, horizon: 0.74, relief: 4, prop: cloud, props: 9, scatter: 0.4},
	"forest":    {rays: 7, motes: 26, ranks: 3, horizon: 0.74, relief: 5, prop: oak, props: 4, scatter: 0.3},
	"pines":     {rays: 5, motes: 18, ranks: 3, horizon: 0.7, relief: 7, prop: pine, props: 10, scatter: 0.4},
	"graveyard": {motes: 16, ranks: 3, horizon: 0.72, relief: 6, prop: grave, props: 6, scatter: 0.4},
	"city":      {rays: 7, motes: 12, ranks: 3, horizon: 0.76, prop: tower, props: 6, scatter: 0.4},
	"hall":      {rays: 6, motes: 20, ranks: 3, horizon: 0.78, prop: pillar, props: 2},
}

func (s scenery) paint(c *canvas, random *rand.Rand) {
	if s.motes == 0 { // "none": the figure brings its own backdrop.
		for i := range c.pixels {
			c.pixels[i] = c.sky
		}
		return
	}
	sun := point{c.size.x * between(random, 0.42, 0.58), c.size.y * between(random, 0.34, 0.44)}
	c.paintSky(sun, random)
	for i := range s.rays {
		angle := (float64(i) + random.Float64()*0.6) * 2 * math.Pi / float64(s.rays)
		ray := polyline{sun, sun.step(angle, c.size.x), sun.step(angle+between(random, 0.06, 0.22), c.size.x)}
		c.paintGraded(c.toPixels(ray), c.light, c.light, 0.1, 0.1)
	}
	for rank := range s.ranks {
		s.paintRank(c, random, float64(rank)/float64(s.ranks-1))
	}
	for range s.motes {
		mote := disc(point{random.Float64() * c.size.x, random.Float64() * c.size.y}, between(random, 0.25, 0.9))
		opacity := float32(between(random, 0.25, 0.8))
		c.paintGraded(c.toPixels(mote), c.light, c.light, opacity, opacity)
	}
}

// paintSky shades outwards from the sun, through slanting wisps of cloud.
func (c *canvas) paintSky(sun point, random *rand.Rand) {
	sunX, sunY := c.view.Transform(sun.x, sun.y)
	reach, perPixel := c.size.x*0.68*c.scale(), float32(1/c.scale())
	clouds, drift := billows(), random.Float32()*noiseSide
	for y := range c.bounds.Dy() {
		row := c.pixels[y*c.bounds.Dx():][:c.bounds.Dx()]
		for x := range row {
			u, v := float32(x)*perPixel, float32(y)*perPixel
			out := float32(point{float64(x), float64(y)}.distance(point{sunX, sunY}) / reach)
			wisp := clouds.at(drift+u*0.4, drift+v*0.9+u*0.25, noiseSide)
			row[x] = c.at(unit(0.05 + out*0.92 + wisp*(0.05+0.25*out)))
		}
	}
}

// paintRank paints one rank of ground and props. Nearness runs from 0 to 1.
func (s scenery) paintRank(c *canvas, random *rand.Rand, nearness float64) {
	level := c.size.y * (s.horizon + (0.96-s.horizon)*nearness)
	top, foot := c.at(float32(0.5+0.42*nearness)), c.at(float32(0.3+0.62*nearness))
	paint := func(polygons ...polyline) {
		c.paintGraded(c.toPixels(polygons...), top, foot, float32(0.6+0.4*nearness), 1)
	}
	for i := range s.props {
		across := (float64(i) + 0.5 + between(random, -s.scatter, s.scatter)) / float64(s.props)
		// Near props stand aside, so that they frame the subject.
		aside := 0.5 + math.Copysign(math.Pow(math.Abs(2*across-1), 0.8-0.6*nearness), across-0.5)*0.55
		paint(s.prop(random, point{aside * c.size.x, level + s.relief}, 0.7+0.6*nearness)...)
	}
	skyline := s.skyline(random, c.size.x, level)
	paint(append(polyline{{c.size.x, c.size.y}, {0, c.size.y}}, skyline...))
	if s.rugged {
		c.paintGraded(c.toPixels(sunnySlopes(skyline)...), c.light, c.sky, float32(0.4-0.25*nearness), 0)
	}
}

// skyline is the top edge of the ground: rolling, or broken into crags.
func (s scenery) skyline(random *rand.Rand, width, level float64) polyline {
	const corners = 48
	phase := random.Float64() * 2 * math.Pi
	line := make(polyline, corners+1)
	for i := range line {
		t := float64(i) / corners
		rise := math.Sin(phase + 7*t)
		if s.rugged {
			rise = 0.4*rise + 0.8 - math.Abs(math.Asin(math.Sin(phase+11*t))) + between(random, -0.1, 0.1)
		}
		line[i] = point{t * width, level - rise*s.relief}
	}
	return line
}

// sunnySlopes gives a facet to the left of each summit.
func sunnySlopes(skyline polyline) (facets []polyline) {
	start := 0
	for i, p := range skyline[:len(skyline)-1] {
		if skyline[i+1].y < p.y {
			continue
		}
		if rise := skyline[start].y - p.y; i-start > 1 {
			spur := polyline{
				{p.x - rise*0.15, p.y + rise*0.5}, {p.x + rise*0.15, p.y + rise*0.8}, {p.x - rise*0.3, p.y + rise*1.7},
			}
			facets = append(facets, slices.Concat(skyline[start:i+1], spur))
		}
		start = i + 1
	}
	return facets
}

// toPixels converts polygons from units, in place.
func (c *canvas) toPixels(polygons ...polyline) []polyline {
	for _, polygon := range polygons {
		for i, p := range polygon {
			polygon[i].x, polygon[i].y = c.view.Transform(p.x, p.y)
		}
	}
	return polygons
}

func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }
