package paint

import "github.com/kitchentable-game/kitchentable/render/scene"

// Brush is what a shape is filled with: a Color or a Gradient.
type Brush interface {
	load(scale float32) ramp
}

// Gradient blends evenly spaced colours along a line.
type Gradient struct {
	From, To scene.Point
	Colors   []Color
}

// Down is a gradient from the top of r to its bottom.
func Down(r scene.Rect, colors ...Color) Gradient {
	return Gradient{From: Pt(r.X, r.Y), To: Pt(r.X, r.Bottom()), Colors: colors}
}

// Across is a gradient from the left of r to its right.
func Across(r scene.Rect, colors ...Color) Gradient {
	return Gradient{From: Pt(r.X, r.Y), To: Pt(r.Right(), r.Y), Colors: colors}
}

// Slant is a gradient from the top left of r to its bottom right.
func Slant(r scene.Rect, colors ...Color) Gradient {
	return Gradient{From: Pt(r.X, r.Y), To: Pt(r.Right(), r.Bottom()), Colors: colors}
}

// ramp is a brush worked out for one scale.
type ramp struct {
	steps  []pixel
	x, y   float32 // where the first step lies, in pixels
	dx, dy float32 // steps for each pixel
}

func (c Color) load(float32) ramp { return ramp{steps: []pixel{c.pixel()}} }

func (g Gradient) load(scale float32) ramp {
	dx, dy := (g.To.X-g.From.X)*scale, (g.To.Y-g.From.Y)*scale
	length := max(Hypot(dx, dy), 1)
	steps := make([]pixel, min(int(length)+1, 256))
	last, spans := float32(len(steps)-1), len(g.Colors)-1
	for i := range steps {
		t := float32(i) / last * float32(spans)
		span := min(int(t), spans-1)
		steps[i] = g.Colors[span].Mix(g.Colors[span+1], t-float32(span)).pixel()
	}
	rate := last / (length * length)
	return ramp{steps, g.From.X*scale - 0.5, g.From.Y*scale - 0.5, dx * rate, dy * rate}
}

func (r *ramp) at(x, y int) pixel {
	px, py := float32(x)-r.x, float32(y)-r.y
	step := px*r.dx + py*r.dy
	return r.steps[min(max(int(step), 0), len(r.steps)-1)]
}

// run paints a row of pixels that starts at (x, y), covering cover/255 of each.
func (r *ramp) run(row []uint8, x, y int, cover uint32) {
	switch p := r.at(x, y).times(cover); {
	case cover == 0:
	case r.dx != 0:
		for ; len(row) >= 4; x, row = x+1, row[4:] {
			r.at(x, y).times(cover).over(row)
		}
	case p>>24 == 255:
		p.over(row)
		for done := 4; done < len(row); done *= 2 {
			copy(row[done:], row[:done])
		}
	default:
		for ; len(row) >= 4; row = row[4:] {
			p.over(row)
		}
	}
}
