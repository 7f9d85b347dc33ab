package render

import (
	"image"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

func TestAPictureOfACardHasAClearMarginAndAnyOtherNodeHasNone(t *testing.T) {
	n := scene.Node{Kind: scene.KindCard, Rect: scene.Rect{W: 100, H: 140}, Card: scene.Card{Face: scene.Face{Name: "Shock"}}}
	picture := Picture(n, 2, nil)()
	bounds := picture.Bounds()
	_, _, _, corner := picture.At(bounds.Min.X, bounds.Min.Y).RGBA()
	_, _, _, middle := picture.At(bounds.Min.X+120, bounds.Min.Y+160).RGBA()
	if bounds.Size() != image.Pt(240, 320) || corner != 0 || middle != 0xffff {
		t.Errorf("the picture is %v, with an alpha of %d at its corner and %d in its middle", bounds.Size(), corner, middle)
	}
	if Picture(scene.Node{Kind: scene.KindText, Rect: n.Rect, Label: "{nonsense}"}, 2, nil)() != nil {
		t.Error("a text that is no symbol has a picture")
	}
}
