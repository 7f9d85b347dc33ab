package ui

import "github.com/kitchentable-game/kitchentable/render/scene"

// The colours of text and marks.
var (
	Gold   = scene.Color{R: 244, G: 188, B: 72}
	Muted  = scene.Color{R: 172, G: 168, B: 158}
	Danger = scene.Color{R: 232, G: 88, B: 68}
	Good   = scene.Color{R: 104, G: 200, B: 120}
	Track  = scene.Color{R: 70, G: 62, B: 56} // of a bar's empty part
	Cool   = scene.Color{R: 104, G: 180, B: 244}
)

// The styles of text.
var (
	Heading = scene.Style{Size: 26, Font: scene.Title, Color: Gold}
	Strong  = scene.Style{Size: 15, Font: scene.Bold}
	Body    = scene.Style{Size: 14}
	Small   = scene.Style{Size: 12, Color: Muted}
)

// Centered is the style, centred both ways.
func Centered(s scene.Style) scene.Style {
	s.Align, s.Middle = scene.Center, true
	return s
}

// Tinted is the style in another colour.
func Tinted(s scene.Style, c scene.Color) scene.Style {
	s.Color = c
	return s
}

// Middled is the style, centred from top to bottom.
func Middled(s scene.Style) scene.Style {
	s.Middle = true
	return s
}

// RightAligned is the style, set against the right edge and centred from top to bottom.
func RightAligned(s scene.Style) scene.Style {
	s.Align, s.Middle = scene.Right, true
	return s
}

// Bold is bold text of a size.
func Bold(size float32) scene.Style { return scene.Style{Size: size, Font: scene.Bold} }

// Emblem is a node that shows a seat's sign.
func Emblem(r scene.Rect, seat int, tint scene.Color) scene.Node {
	return scene.Node{Kind: scene.KindEmblem, Rect: r, Emblem: scene.Emblem(seat), Tint: tint}
}
