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

// Portrait paints a card. One with no figure of its own borrows one that suits its name and its Likeness, and
// stages it in a way of its own.
func Portrait(face scene.Face, width, height int) *image.RGBA {
	slugs := suited(face)
	if _, err := embedded.figure(slug(face.Name)); err == nil || len(slugs) == 0 {
		return Picture(face.Name, face.Colors, width, height)
	}
	luck := seeded(face.Name)
	borrowed := embedded.figureOrNone(slugs[luck.IntN(len(slugs))])
	return paint(restaged(borrowed, face.Colors, luck), face.Name, face.Colors, width, height)
}

var colorWords = [...]string{"white", "blue", "black", "red", "green"}

// suited lists the figures for a word of a card's name, or else for its subtypes, or else for its last type in its
// colours.
func suited(face scene.Face) (slugs []string) {
	types, subtypes, _ := strings.Cut(strings.ToLower(face.Likeness), "—")
	kinds := strings.Fields(types)
	if slugs = forName(face.Name, kinds); slugs != nil {
		return slugs
	}
	for subtype := range strings.FieldsSeq(subtypes) {
		if slugs = likenesses()[subtype]; slugs != nil {
			return slugs
		}
	}
	for _, kind := range slices.Backward(kinds) {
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

// forName goes by the noun that heads a name: "Sword of Fire" is a sword, and "Fire Sword" is too.
// A creature is not what it is named after.
func forName(name string, kinds []string) []string {
	mark := "~"
	switch {
	case len(kinds) == 0, slices.Contains(kinds, "creature"), slices.Contains(kinds, "planeswalker"):
		return nil
	case slices.Contains(kinds, "land"), slices.Contains(kinds, "plane"):
		mark = "@"
	}
	head, tail, _ := strings.Cut(slug(name), "-of-")
	words := strings.Split(tail+"-"+head, "-")
	for _, word := range slices.Backward(words) {
		for _, form := range [...]string{word, strings.TrimSuffix(word, "s")} {
			if slugs := likenesses()[mark+form]; slugs != nil {
				return slugs
			}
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
