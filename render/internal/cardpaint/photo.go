package cardpaint

import (
	"image"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// CloseUpWidth is the width from which a full card is there to be read, and so is shown as its whole photo.
const CloseUpWidth = 200

// Print is a painted card.
type Print struct {
	Image *image.RGBA
	Photo image.Rectangle // the pixels that show a photo, which may not be dimmed
	Whole bool            // the photo is the whole card, which nothing may cover
}

// WithPhotos gives a design the photos that it has use for at a width.
func (d Design) WithPhotos(album scene.Album, f *scene.Face, width float32) Design {
	if album == nil || d.Form == scene.Back || d.Form == scene.Tab {
		return d
	}
	d.art, d.whole = album(f)
	if d.Form != scene.Full || width < CloseUpWidth {
		d.whole = nil
	}
	return d
}

// photo fills r with the real card's art, and reports whether there is any.
func (p *painter) photo(r scene.Rect, radius float32) bool {
	box := p.Pixels(r)
	if p.art == nil || p.artist == nil || box.Empty() {
		return false
	}
	picture := p.art.Develop(box.Size())
	if picture == nil {
		return false
	}
	p.Picture(r, radius, picture)
	p.print.Photo = box
	return true
}

// wholePhoto shows the real card in place of ours, and reports whether there is one.
// With no artist it leaves a blank, so that our frame does not flash up first.
func (p *painter) wholePhoto(r scene.Rect) bool {
	if p.whole == nil {
		return false
	}
	if p.artist != nil {
		picture := p.whole.Develop(p.Pixels(r).Size())
		if picture == nil {
			return false
		}
		box := picture.Rect.Add(p.Pixels(r).Size().Sub(picture.Rect.Size()).Div(2))
		units := func(pixels int) float32 { return float32(pixels) / p.Scale }
		p.Picture(paint.Rect(units(box.Min.X), units(box.Min.Y), units(box.Dx()), units(box.Dy())), p.radius, picture)
		p.print.Photo = p.Pixels(r)
	}
	p.print.Whole = true
	return true
}
