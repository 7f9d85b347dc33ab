package render

import (
	"image"
	"image/draw"

	"github.com/kitchentable-game/kitchentable/render/internal/art"
	"github.com/kitchentable-game/kitchentable/render/internal/cardpaint"
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Picture prepares an image of one node, for use outside the window: a card without its marks, an emblem, or a text
// that is one symbol. A card has a margin of a tenth of its width all round, for its cost and its shadow.
//
// The album, which may be nil, is asked at once. The painting needs no display and may be done on any goroutine. It
// gives nil for any other node.
func Picture(n scene.Node, scale float32, album scene.Album) (painting func() image.Image) {
	size := paint.Pt(n.Rect.W, n.Rect.H)
	switch symbols := typeset.Symbols(n.Label); {
	case n.Kind == scene.KindCard:
		design := cardpaint.DesignOf(&n.Card, n.Tint).WithPhotos(album, &n.Card.Face, size.X)
		return func() image.Image {
			framed := paint.NewCanvas(paint.Sized(size).Inset(-size.X/10), scale).Image
			draw.Draw(framed, framed.Rect, design.Paint(size, scale, art.Portrait).Image, framed.Rect.Min, draw.Src)
			return framed
		}
	case n.Kind == scene.KindEmblem:
		return func() image.Image { return widget.Emblem{Size: size, Emblem: n.Emblem, Tint: n.Tint}.Paint(scale) }
	case n.Kind == scene.KindText && len(symbols) == 1:
		return func() image.Image {
			c := paint.NewCanvas(paint.Sized(size), scale)
			typeset.Symbol(c, symbols[0], paint.Sized(size))
			return c.Image
		}
	}
	return func() image.Image { return nil }
}
