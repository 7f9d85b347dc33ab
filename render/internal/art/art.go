// Package art paints the picture on each card: a vector figure from package assets, shaded and
// composed over seeded scenery that is lit in the card's colours. docs/developers/art.md describes the figures' format.
//
// Start at [Picture], or at [Portrait] for a card that may borrow a figure (likeness.go, restage.go). library.go and
// figure.go read figures, paint.go shades them, and scenery.go and props.go paint what is behind. The same arguments
// must always give the same picture, so all chance is seeded.
package art

import (
	"hash/fnv"
	"image"
	"math/rand/v2"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// smallestScale is the fewest pixels to a figure's unit at which ink lines and rim light keep their weight.
// Smaller pictures are painted at twice the size and halved.
const smallestScale = 0.7

// Picture paints the named card or token, cropped to cover width by height pixels. A name with no figure gets
// scenery alone. The same arguments always give the same picture, and it is safe for concurrent use.
func Picture(name string, colors scene.Colors, width, height int) *image.RGBA {
	return paint(embedded.figureOrNone(slug(name)), name, colors, width, height)
}

func (l *library) figureOrNone(slug string) *figure {
	fig, err := l.figure(slug)
	if err != nil { // Tests parse every embedded figure, so this name has none.
		return emptyFigure()
	}
	return fig
}

func paint(fig *figure, name string, colors scene.Colors, width, height int) *image.RGBA {
	if width <= 0 || height <= 0 {
		return image.NewRGBA(image.Rectangle{})
	}
	oversample := 1
	if coverScale(fig.size, width, height) < smallestScale {
		oversample = 2
	}
	c := newCanvas(fig.size, width*oversample, height*oversample, paletteOf(colors, fig))
	fig.scenery.paint(c, seeded(name))
	for _, s := range fig.shapes {
		c.paint(s)
	}
	return c.image(oversample)
}

var (
	accentsAndApostrophes = regexp.MustCompile(`[\pM'’]`)
	wordBreaks            = regexp.MustCompile(`[^\pL\pN]+`)
)

// slug turns "Dáin's Company" into "dains-company". Accents go because file systems disagree on how to store them.
func slug(name string) string {
	plain := accentsAndApostrophes.ReplaceAllString(norm.NFD.String(strings.ToLower(name)), "")
	return strings.Trim(wordBreaks.ReplaceAllString(plain, "-"), "-")
}

func seeded(name string) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return rand.New(rand.NewPCG(hash.Sum64(), 0))
}
