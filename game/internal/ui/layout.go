package ui

import (
	"sort"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Within is a rectangle placed from another's top left corner.
func Within(r scene.Rect, x, y, w, h float32) scene.Rect {
	return scene.Rect{X: r.X + x, Y: r.Y + y, W: w, H: h}
}

// Column is the ith of n equal columns of a rectangle.
func Column(r scene.Rect, i, n int, gap float32) scene.Rect {
	width := (r.W - gap*float32(n-1)) / float32(n)
	return Within(r, float32(i)*(width+gap), 0, width, r.H)
}

// Clipped is as much of a text as fits on one line. Keep gives n of its characters, with an ellipsis for the rest.
func Clipped(ruler scene.Ruler, text string, style scene.Style, width float32, keep func(text []rune, n int) string) string {
	if ruler.Width(text, style) <= width {
		return text
	}
	runes := []rune(text)
	tooMany := sort.Search(len(runes), func(n int) bool { return ruler.Width(keep(runes, n), style) > width })
	return keep(runes, max(tooMany-1, 0))
}

// KeepStart clips a text's end.
func KeepStart(text []rune, n int) string { return string(text[:n]) + "…" }

// KeepEnd clips a text's start.
func KeepEnd(text []rune, n int) string { return "…" + string(text[len(text)-n:]) }

// Around is a rectangle with its middle at a point.
func Around(centre scene.Point, width, height float32) scene.Rect {
	return scene.Rect{X: centre.X - width/2, Y: centre.Y - height/2, W: width, H: height}
}
