package pictures

import (
	"image"
	"io"
	"math"
	"os"
	"sync"

	"golang.org/x/image/draw"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/imagefile"
)

// use is what a photo takes from its file.
type use uint8

const (
	wholeCard use = iota // all of a card
	allArt               // art, from a file that holds nothing else
	artOfCard            // art, from the place where most cards have it
)

// photo is a scene.Photo in a file.
type photo struct {
	path     string
	modified int64 // so that a changed file is another photo
	use      use
}

// darkroom lets one image be in memory at a time, however many cards are being painted.
var darkroom sync.Mutex

// Develop implements scene.Photo.
func (p photo) Develop(size image.Point) *image.RGBA {
	darkroom.Lock()
	defer darkroom.Unlock()
	src, err := readFile(p.path, imagefile.Decode)
	if err != nil {
		return nil
	}
	part := src.Bounds()
	switch p.use {
	case wholeCard:
		size = fitted(part.Size(), size)
	case artOfCard:
		part = cropped(artWindow(part), size)
	case allArt:
		part = cropped(part, size)
	}
	dst := image.NewRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Scale(dst, dst.Rect, src, part, draw.Src, nil)
	return dst
}

func readFile[T any](path string, read func(io.ReadSeeker) (T, error)) (result T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return result, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	return read(file)
}

// fitted is the largest size of a shape that fits a room.
func fitted(shape, room image.Point) image.Point {
	k := min(float64(room.X)/float64(shape.X), float64(room.Y)/float64(shape.Y))
	side := func(n int) int { return max(int(math.Round(float64(n)*k)), 1) }
	return image.Pt(side(shape.X), side(shape.Y))
}

// cropped is the largest part of r that has a shape. It looks a little high, where faces are.
func cropped(r image.Rectangle, shape image.Point) image.Rectangle {
	size := fitted(shape, r.Size())
	corner := r.Min.Add(image.Pt((r.Dx()-size.X)/2, (r.Dy()-size.Y)/3))
	return image.Rectangle{corner, corner.Add(size)}
}

// artWindow keeps inside the art of both the old frame and the new.
func artWindow(card image.Rectangle) image.Rectangle {
	at := func(x, y int) image.Point { return card.Min.Add(image.Pt(card.Dx()*x/100, card.Dy()*y/100)) }
	return image.Rectangle{at(12, 12), at(88, 53)}
}

// cardShaped reports whether an image is about 5:7, and so shows a whole card.
func cardShaped(size image.Point) bool { return 100*size.X >= 66*size.Y && 100*size.X <= 77*size.Y }
