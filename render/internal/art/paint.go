package art

import "math"

// Lengths in a figure's units.
const (
	inkWidth     = 0.55
	rimWidth     = 1.2
	castDistance = 1.5
	finestSolid  = 0.9 // Anything thinner has no room for shading.
)

func (c *canvas) paint(s shape) {
	polygons := s.outline(c.view)
	thickness := thicknessOf(polygons)
	switch {
	case s.finish == glow:
		c.paintGlow(polygons, s.style, thickness)
	case s.finish == haze:
		c.paintHaze(polygons, s.style, thickness)
	case s.finish == fade:
		c.paintGraded(polygons, s.paint, s.paint, s.opacity, 0)
	case (s.finish == solid || s.finish == soft) && thickness > finestSolid*c.scale():
		c.paintSolid(polygons, s.style, thickness)
	default:
		c.paintGraded(polygons, s.paint, s.paint, s.opacity, s.opacity)
	}
}

// paintGraded fills polygons with a colour and an opacity that change from their top to their foot.
func (c *canvas) paintGraded(polygons []polyline, top, foot rgb, topOpacity, footOpacity float32) {
	whole, area := boundsOf(polygons), c.cover(polygons, 0, 0)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		t := float32(y-whole.Min.Y) / float32(whole.Dy())
		color, opacity := top.mix(foot, t), topOpacity+(footOpacity-topOpacity)*t
		row, first := c.row(area, y)
		for x := range row {
			if covered := c.sharp.at(first + x); covered > 0 {
				row[x] = row[x].mix(color, covered*opacity)
			}
		}
	}
}

// paintBlurred calls shade for each pixel that the blurred polygons reach.
func (c *canvas) paintBlurred(polygons []polyline, radius int, shade func(under rgb, sharp, blurred float32) rgb) {
	area := c.cover(polygons, 2*radius, radius)
	if area.Empty() {
		return
	}
	c.blurred.blur(&c.sharp, &c.scratch, radius)
	c.blurred.blur(&c.blurred, &c.scratch, radius)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, first := c.row(area, y)
		for x := range row {
			if blurred := c.blurred.at(first + x); blurred > 0 {
				row[x] = shade(row[x], c.sharp.at(first+x), blurred)
			}
		}
	}
}

func (c *canvas) paintHaze(polygons []polyline, s style, thickness float64) {
	c.paintBlurred(polygons, wholePixels(min(thickness/2, 10*c.scale())), func(under rgb, _, blurred float32) rgb {
		return under.mix(s.paint, blurred*s.opacity)
	})
}

// paintGlow surrounds the shape with a halo, and heats its middle towards white.
func (c *canvas) paintGlow(polygons []polyline, s style, thickness float64) {
	core := s.paint.brightened(1.45).mix(white, 0.18)
	c.spill(polygons, s, thickness)
	radius := wholePixels(min(thickness*0.6+c.scale(), 6*c.scale()))
	c.paintBlurred(polygons, radius, func(under rgb, sharp, blurred float32) rgb {
		halo := under.lit(s.paint, min(0.7, blurred*1.4)*s.opacity)
		return halo.mix(s.paint.mix(core, unit(blurred*2-0.7)), sharp*s.opacity)
	})
}

// spill casts a glowing shape's light on whatever is near it.
func (c *canvas) spill(polygons []polyline, s style, thickness float64) {
	whole, reach := boundsOf(polygons), min(thickness*5, 30*c.scale())
	lit := whole.Inset(-int(reach))
	center, area := lit.Min.Add(lit.Max).Div(2), lit.Intersect(c.bounds)
	strength := 0.26 * s.opacity * unit(float32(thickness/c.scale())/4)
	perX, perY := 2/float32(lit.Dx()), 2/float32(lit.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy := float32(y-center.Y) * perY
		row, _ := c.row(area, y)
		for x := range row {
			dx := float32(area.Min.X+x-center.X) * perX
			if near := 1 - dx*dx - dy*dy; near > 0 {
				row[x] = row[x].lit(s.paint, near*near*strength)
			}
		}
	}
}

// paintSolid models a shape lit from the upper left. Comparing its mask with shifted copies finds the crescent of
// shadow, the highlight, the rim light, the ink line and the shadow that it casts on the shapes behind it.
func (c *canvas) paintSolid(polygons []polyline, s style, thickness float64) {
	ink, rim, cast := wholePixels(inkWidth*c.scale()), wholePixels(rimWidth*c.scale()), wholePixels(castDistance*c.scale())
	depth := wholePixels(min(thickness*0.42, 7*c.scale()))
	area := c.cover(polygons, cast, max(depth, cast))
	if area.Empty() {
		return
	}
	c.blurred.blur(&c.sharp, &c.scratch, depth)
	diagonal := func(n int) int { return n + n*2/3*c.sharp.Stride }
	toShadow, toGleam := diagonal(depth), -rim*c.sharp.Stride-rim/2
	toRim, toCaster := diagonal(rim), -cast*c.sharp.Stride-cast/2
	tones := c.tonesOf(s.paint)
	inkStrength := s.opacity * s.opacity * unit(float32(2*inkWidth*c.scale())-0.2)
	if s.finish == soft {
		inkStrength = 0
	}
	rimStrength := unit(float32(thickness/c.scale()-1) / 3)
	ring, whole := c.sharp.ring(ink), boundsOf(polygons)

	for y := area.Min.Y; y < area.Max.Y; y++ {
		base := tones.bright.mix(tones.dim, float32(y-whole.Min.Y)/float32(whole.Dy()))
		base = base.mix(tones.shadow, c.gloom(y))
		row, first := c.row(area, y)
		body := c.body[y*c.bounds.Dx()+area.Min.X:]
		for x, p := range row {
			i := first + x
			if c.blurred.Pix[i] == 0 && c.sharp.Pix[i+toCaster] == 0 {
				continue
			}
			covered := c.sharp.at(i)
			if covered < 1 {
				p = p.mix(p.times(tones.shade), c.sharp.at(i+toCaster)*body[x]*s.opacity*0.6)
				p = p.mix(tones.ink, c.sharp.most(i, ring)*inkStrength)
			}
			if covered > 0 {
				color := base.mix(tones.gleam, 0.2*(1-c.blurred.at(i-toShadow))+0.35*(1-c.sharp.at(i+toGleam)))
				color = color.mix(tones.shadow, 0.55*(1-c.sharp.at(i+toShadow))+0.45*(1-c.blurred.at(i+toShadow)))
				color = color.mix(tones.rim, (1-c.sharp.at(i+toRim))*(1-0.85*body[x])*rimStrength)
				p = p.mix(color, covered*s.opacity)
				body[x] = max(body[x], covered*s.opacity)
			}
			row[x] = p
		}
	}
}

// gloom sinks the foot of the picture into shadow, which draws the eye up to faces.
func (c *canvas) gloom(y int) float32 {
	down := float32((float64(y) - c.view.F) / (c.size.y * c.scale()))
	return 0.45 * unit(2.5*down-1.5)
}

// tones are the colours that one paint takes under the picture's light. Shade is what shadows multiply by.
type tones struct{ gleam, bright, dim, shadow, ink, rim, shade rgb }

func (p palette) tonesOf(paint rgb) tones {
	shade := rgb{0.42, 0.34, 0.5}.mix(p.sky, 0.25)
	paint = paint.times(white.mix(p.light, 0.14))
	return tones{
		gleam:  paint.brightened(1.3).lit(p.light.mix(white, 0.5), 0.35),
		bright: paint.brightened(1.05),
		dim:    paint.mix(paint.times(shade), 0.25),
		shadow: paint.times(shade).mix(p.deep, 0.12),
		ink:    paint.scaled(0.2).mix(p.deep, 0.55),
		rim:    paint.mix(p.light, 0.6).lit(p.light, 0.6),
		shade:  shade,
	}
}

// ring gives the offsets in Pix of eight points on a circle.
func (m *mask) ring(radius int) (offsets [8]int) {
	for i := range offsets {
		p := point{}.step(float64(i)*math.Pi/4, float64(radius))
		offsets[i] = int(math.Round(p.x)) + int(math.Round(p.y))*m.Stride
	}
	return offsets
}

// most is the greatest cover on a ring around the pixel at i.
func (m *mask) most(i int, ring [8]int) float32 {
	var most uint8
	for _, offset := range ring {
		most = max(most, m.Pix[i+offset])
	}
	return float32(most) / 255
}

func unit(v float32) float32 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}
