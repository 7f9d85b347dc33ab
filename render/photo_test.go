package render

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// plainPhoto is all one colour. The zero plainPhoto cannot be read.
type plainPhoto color.RGBA

var artPhoto, wholePhoto = plainPhoto{10, 250, 130, 255}, plainPhoto{250, 10, 240, 255}

func (p plainPhoto) Develop(size image.Point) *image.RGBA {
	if p == (plainPhoto{}) {
		return nil
	}
	plain := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(plain, plain.Rect, image.NewUniform(color.RGBA(p)), image.Point{}, draw.Src)
	return plain
}

func (p plainPhoto) pixelsIn(shot *image.RGBA) int {
	return bytes.Count(shot.Pix, []byte{p.R, p.G, p.B, p.A})
}

func shootWith(t *testing.T, art, whole scene.Photo, n scene.Node) *image.RGBA {
	r := New()
	r.SetAlbum(func(*scene.Face) (_, _ scene.Photo) { return art, whole })
	return shoot(t, r, &scene.Scene{Size: scene.Point{X: 300, Y: 400}, Nodes: []scene.Node{n}}, 1)
}

func closeUp() scene.Node {
	n := tile()
	n.Rect, n.Card.Form, n.Card.Icons, n.Card.Damage = box(20, 20, 230, 322), scene.Full, scene.Flying, 3
	return n
}

func TestRealArtSitsInOurFrameAndOnlyTheFrameIsDimmed(t *testing.T) {
	for _, n := range variants(tile(),
		func(n *scene.Node) { n.Card.Turn = 1 }, func(n *scene.Node) { n.Card.Form = scene.Chip },
		func(n *scene.Node) { n.Card.Form, n.Rect = scene.Strip, box(9, 9, 150, 40) },
		func(n *scene.Node) { n.Card.Form, n.Rect = scene.Full, box(9, 9, 116, 162) },
	) {
		lit := shootWith(t, artPhoto, wholePhoto, n)
		n.Card.Dim = true
		dim := shootWith(t, artPhoto, wholePhoto, n)
		if art := artPhoto.pixelsIn(lit); art < 1000 || artPhoto.pixelsIn(dim) != art || wholePhoto.pixelsIn(lit) > 0 || bytes.Equal(lit.Pix, dim.Pix) {
			t.Errorf("form %d shows %d pixels of art, and %d when dimmed", n.Card.Form, art, artPhoto.pixelsIn(dim))
		}
	}
}

func TestACloseUpIsTheWholePhotoWithNothingOverIt(t *testing.T) {
	const corners = 200
	n := closeUp()
	n.Card.Dim = true
	if got := wholePhoto.pixelsIn(shootWith(t, artPhoto, wholePhoto, n)); got < 230*322-corners {
		t.Errorf("only %d of its %d pixels show", got, 230*322)
	}
}

func TestAPhotoThatCannotBeReadLeavesOurCard(t *testing.T) {
	if !bytes.Equal(shootWith(t, plainPhoto{}, plainPhoto{}, closeUp()).Pix, shootWith(t, nil, nil, closeUp()).Pix) {
		t.Error("it looks different")
	}
}
