package art

import (
	"bytes"
	"fmt"
	"image"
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

func TestANameChoosesTheFigureOfAnythingButACreature(t *testing.T) {
	for face, want := range map[scene.Face]string{
		{Name: "Staff of Flames", Likeness: "Artifact"}:       "stock/staff",
		{Name: "Flame Staff", Likeness: "Artifact"}:           "stock/staff",
		{Name: "Newt Towers", Likeness: "Land"}:               "stock/tower",
		{Name: "Staff Weaver", Likeness: "Creature — Spider"}: "stock/spider",
	} {
		if got := suited(face); !slices.Equal(got, []string{want}) {
			t.Errorf("%s is one of %v, want %s", face.Name, got, want)
		}
	}
}

func TestCardsThatBorrowOneFigureLookDifferent(t *testing.T) {
	const cards, least = 12, 12
	var tiles []*image.RGBA
	for i := range cards {
		face := scene.Face{Name: fmt.Sprint("Spinner ", i), Colors: scene.Green, Likeness: "Creature — Spider"}
		tile := Portrait(face, 35, 25)
		for j, other := range tiles {
			if d := difference(tile, other); d < least {
				t.Errorf("spinners %d and %d differ by %d, want at least %d", i, j, d, least)
			}
		}
		tiles = append(tiles, tile)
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
