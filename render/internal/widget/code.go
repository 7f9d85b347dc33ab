package widget

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/boombuler/barcode/qr"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Code is a QR code on white.
type Code struct {
	Size scene.Point
	Text string
}

// Paint draws the code as large as fits with whole pixels to a module, which cameras read best. It leaves the white
// blank if the text is too long for any code.
func (c Code) Paint(scale float32) *image.RGBA {
	const quietZone = 4 // modules on each side
	r := paint.Sized(c.Size)
	canvas := paint.NewCanvas(r, scale)
	canvas.Box(r, 6, paint.White)
	code, err := qr.Encode(c.Text, qr.L, qr.Auto)
	if err != nil {
		return canvas.Image
	}
	room, modules := canvas.Image.Rect.Size(), code.Bounds().Dx()
	side := min(room.X, room.Y) / (modules + 2*quietZone)
	corner := room.Sub(image.Pt(modules*side, modules*side)).Div(2)
	for y := range modules {
		for x := range modules {
			if color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				module := image.Rect(x*side, y*side, (x+1)*side, (y+1)*side).Add(corner)
				draw.Draw(canvas.Image, module, image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return canvas.Image
}
