package art

import (
	"math"
	"math/rand/v2"
)

// scenery is a kind of backdrop: a sky with a light in it, then ranks of silhouettes that darken as they near.
type scenery struct {
	rays, motes int
	ranks       int
	horizon     float64 // where the farthest rank stands, as a share of the height
	relief      float64 // how far the ground rises and falls, in units
	crags       int     // corners along the ground; many make it smooth
	hanging     bool    // the ground is mirrored overhead
	prop        prop
	props       int // to a rank
}

var sceneries = map[string]scenery{
	"none":      {},
	"aura":      {rays: 14, motes: 36},
	"night":     {motes: 60, ranks: 2, horizon: 0.8, relief: 8, crags: 40},
	"fields":    {rays: 9, motes: 10, ranks: 3, horizon: 0.68, relief: 6, crags: 40},
	"peaks":     {rays: 5, motes: 24, ranks: 3, horizon: 0.62, relief: 24, crags: 13},
	"cavern":    {motes: 30, ranks: 3, horizon: 0.74, relief: 17, crags: 23, hanging: true},
	"sea":       {rays: 6, motes: 14, ranks: 4, horizon: 0.68, relief: 2, crags: 40, prop: wave, props: 9},
	"clouds":    {rays: 10, motes: 8, ranks: 3, horizon: 0.74, relief: 4, crags: 40, prop: cloud, props: 9},
	"forest":    {rays: 7, motes: 26, ranks: 3, horizon: 0.74, relief: 5, crags: 40, prop: trunk, props: 4},
	"pines":     {rays: 5, motes: 18, ranks: 3, horizon: 0.7, relief: 7, crags: 40, prop: pine, props: 10},
	"graveyard": {motes: 16, ranks: 3, horizon: 0.72, relief: 6, crags: 40, prop: grave, props: 6},
	"city":      {rays: 7, motes: 12, ranks: 3, horizon: 0.76, crags: 1, prop: tower, props: 7},
	"hall":      {rays: 6, motes: 20, ranks: 2, horizon: 0.82, crags: 1, prop: pillar, props: 4},
}

func (s scenery) paint(c *canvas, random *rand.Rand) {
	sun := point{c.size.x * between(random, 0.42, 0.58), c.size.y * between(random, 0.34, 0.44)}
	c.paintSky(sun)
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

func (c *canvas) paintSky(sun point) {
	sunX, sunY := c.view.Transform(sun.x, sun.y)
	reach := c.size.x * 0.72 * c.scale()
	for y := range c.bounds.Dy() {
		row := c.pixels[y*c.bounds.Dx():][:c.bounds.Dx()]
		for x := range row {
			row[x] = c.at(float32(0.04 + point{float64(x), float64(y)}.distance(point{sunX, sunY})/reach))
		}
	}
}

// paintRank paints one rank of ground and props. Nearness runs from 0 to 1.
func (s scenery) paintRank(c *canvas, random *rand.Rand, nearness float64) {
	level := c.size.y * (s.horizon + (0.96-s.horizon)*nearness)
	top, foot := c.at(float32(0.52+0.4*nearness)), c.at(float32(0.36+0.55*nearness))
	paint := func(polygons ...polyline) { c.paintGraded(c.toPixels(polygons...), top, foot, 1, 1) }
	for i := range s.props {
		across := (float64(i) + between(random, 0.15, 0.85)) / float64(s.props)
		// Near props stand aside, so that they frame the subject.
		aside := 0.5 + math.Copysign(math.Pow(math.Abs(2*across-1), 0.8-0.6*nearness), across-0.5)*0.53
		paint(s.prop(random, point{aside * c.size.x, level + s.relief}, 0.7+0.6*nearness)...)
	}
	paint(s.ground(random, c.size, level, c.size.y))
	if s.hanging {
		paint(s.ground(random, c.size, c.size.y-level-10, 0))
	}
}

// ground is a band between a rolling edge around level and a straight one at base.
func (s scenery) ground(random *rand.Rand, size point, level, base float64) polyline {
	phase, roughness := random.Float64()*2*math.Pi, 0.05
	if s.crags < 30 {
		roughness = 0.7
	}
	band := polyline{{size.x, base}, {0, base}}
	for i := range s.crags + 1 {
		t := float64(i) / float64(s.crags)
		rise := (1-roughness)*math.Sin(phase+7*t) + roughness*random.Float64()*float64(i%2*2-1)*1.3
		band = append(band, point{t * size.x, level - rise*s.relief})
	}
	return band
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
