package paint

import (
	"math"
	"testing"
)

// inked is the painted area in square layout units.
func inked(c *Canvas) (area float64) {
	for i := 3; i < len(c.Image.Pix); i += 4 {
		area += float64(c.Image.Pix[i]) / 255
	}
	return area / float64(c.Scale*c.Scale)
}

func TestShapesCoverTheirTrueArea(t *testing.T) {
	r := Rect(-20, -20, 40, 40)
	for name, test := range map[string]struct {
		draw func(*Canvas)
		area float64
	}{
		"box":      {func(c *Canvas) { c.Box(r, 10, White) }, 1600 - (4-math.Pi)*100},
		"ring":     {func(c *Canvas) { c.Ring(r, 20, 2, White) }, math.Pi * (400 - 324)},
		"square":   {func(c *Canvas) { c.Ring(r, 0, 2, White) }, 1600 - 36*36},
		"oval":     {func(c *Canvas) { c.Fill(Oval(r), White) }, math.Pi * 400},
		"triangle": {func(c *Canvas) { c.Fill(Area("M0 0 L20 0 L0 20 Z"), White) }, 200},
		"stroke":   {func(c *Canvas) { c.Fill(Stroke("M-10 0 L10 0", 10), White) }, 200 + math.Pi*25},
		"clipped":  {func(c *Canvas) { c.Box(Rect(0, 0, 500, 500), 0, White) }, 900},
	} {
		for _, scale := range []float32{1, 1.5, 2} {
			c := NewCanvas(r.Inset(-10), scale)
			if test.draw(c); math.Abs(inked(c)/test.area-1) > 0.02 {
				t.Errorf("%s at %v covers %.1f, want %.1f", name, scale, inked(c), test.area)
			}
		}
	}
}

func TestAGradientRunsThroughItsColours(t *testing.T) {
	r := Rect(0, 0, 101, 1)
	c := NewCanvas(r, 1)
	c.Box(r, 0, Across(r, Hex(0xff0000), Hex(0x00ff00), Hex(0x0000ff)))
	if left, middle, right := c.Image.RGBAAt(0, 0), c.Image.RGBAAt(50, 0), c.Image.RGBAAt(100, 0); min(left.R, middle.G, right.B) < 245 {
		t.Errorf("got %v, %v and %v", left, middle, right)
	}
}
