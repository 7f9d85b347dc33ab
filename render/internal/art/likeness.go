package art

import (
	"image"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/assets"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Portrait paints a card. One with no figure of its own borrows one that suits its Likeness, picked by its name,
// lit in its own colours, over scenery of its own, and as often as not facing the other way.
func Portrait(face scene.Face, width, height int) *image.RGBA {
	slugs := suited(face)
	if _, err := embedded.figure(slug(face.Name)); err == nil || len(slugs) == 0 {
		return Picture(face.Name, face.Colors, width, height)
	}
	luck := seeded(face.Name)
	borrowed := *embedded.figureOrNone(slugs[luck.IntN(len(slugs))])
	borrowed.light, borrowed.sky = nil, nil
	picture := paint(&borrowed, face.Name, face.Colors, width, height)
	if luck.IntN(2) == 0 {
		mirror(picture)
	}
	return picture
}

var colorWords = [...]string{"white", "blue", "black", "red", "green"}

// suited lists the figures for a card's first subtype that has any, or else for its last type, in its colours.
func suited(face scene.Face) (slugs []string) {
	types, subtypes, _ := strings.Cut(strings.ToLower(face.Likeness), "—")
	for subtype := range strings.FieldsSeq(subtypes) {
		if slugs = likenesses()[subtype]; slugs != nil {
			return slugs
		}
	}
	for _, kind := range slices.Backward(strings.Fields(types)) {
		for i, color := range colorWords {
			if face.Colors&(1<<i) != 0 {
				slugs = append(slugs, likenesses()[color+"-"+kind]...)
			}
		}
		if slugs == nil {
			slugs = likenesses()[kind]
		}
		if slugs != nil {
			return slugs
		}
	}
	return nil
}

var likenesses = sync.OnceValue(func() map[string][]string {
	data, _ := fs.ReadFile(assets.Art, "art/likenesses.txt") // a test reads it
	figures := map[string][]string{}
	for line := range strings.Lines(string(data)) {
		if words, slugs, found := strings.Cut(line, ":"); found && !strings.HasPrefix(line, "#") {
			for word := range strings.FieldsSeq(words) {
				figures[word] = strings.Fields(slugs)
			}
		}
	}
	return figures
})

func mirror(picture *image.RGBA) {
	size := picture.Rect.Size()
	for y := range size.Y {
		for x := range size.X / 2 {
			left, right := picture.RGBAAt(x, y), picture.RGBAAt(size.X-1-x, y)
			picture.SetRGBA(x, y, right)
			picture.SetRGBA(size.X-1-x, y, left)
		}
	}
}
