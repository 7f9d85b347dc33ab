package art

import (
	"bytes"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

func TestEveryLikenessIsAFigure(t *testing.T) {
	if len(likenesses()) == 0 {
		t.Fatal("there are no likenesses")
	}
	for word, slugs := range likenesses() {
		for _, slug := range slugs {
			if _, err := embedded.figure(slug); err != nil {
				t.Errorf("%s: %v", word, err)
			}
		}
	}
}

func TestACardWithNoFigureBorrowsOneThatSuitsIt(t *testing.T) {
	for likeness, want := range map[string]string{
		"Creature — Human Knight":  "white-knight",
		"Artifact Creature — Newt": "flametongue-kavu",
		"Instant":                  "blaze",
		"Legendary Artifact":       "forge",
	} {
		face := scene.Face{Name: "No Such Card", Colors: scene.Red, Likeness: likeness}
		if got := suited(face); !slices.Contains(got, want) {
			t.Errorf("%s is one of %v, want %s among them", likeness, got, want)
		}
		if bytes.Equal(Portrait(face, 40, 30).Pix, Picture(face.Name, face.Colors, 40, 30).Pix) {
			t.Errorf("%s has only scenery", likeness)
		}
	}
}
