package cardface

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func TestACompiledCardShowsWhatIsPrinted(t *testing.T) {
	const reminded = "Prowess (This reminder is long enough to push the rules of the card off its face.)"
	c := pool.Compile(&card.Printed{Name: "Oddment", Layout: "normal", Faces: []card.PrintedFace{{
		Name: "Oddment", ManaCost: "{1}{G/P}", TypeLine: "Creature — Newt", Power: "*", Toughness: "3",
		Text: reminded + "\nOddment's power is equal to the number of lands you control.",
	}}})
	face := Of(c)
	if want := "Prowess\nOddment's power is equal to the number of lands you control."; face.Text != want {
		t.Errorf("its text is %q", face.Text)
	}
	if face.Stats != "*/3" || face.Cost != "{1}{G/P}" || face.Likeness != "Creature — Newt" {
		t.Errorf("its face is %+v", face)
	}
	if got := Reminders(c); !slices.Equal(got, []string{reminded}) {
		t.Errorf("its reminders are %q", got)
	}
}

func TestEachLayoutHasItsFrameAndShowsWhatCanBePlayed(t *testing.T) {
	first := card.PrintedFace{Name: "Ebb", ManaCost: "{U}", TypeLine: "Instant", Text: "Draw a card."}
	second := card.PrintedFace{Name: "Flow", ManaCost: "{R}", TypeLine: "Sorcery", Text: "You gain 2 life."}
	for layout, want := range map[string]struct {
		layout scene.Layout
		colors scene.Colors
		other  string
	}{
		"split":     {scene.SplitLayout, scene.Blue | scene.Red, second.Text},
		"modal_dfc": {scene.FrontLayout, scene.Blue, second.Text},
		"transform": {scene.FrontLayout, scene.Blue, ""},
	} {
		f := Of(pool.Compile(&card.Printed{Name: "Ebb // Flow", Layout: layout, Faces: []card.PrintedFace{first, second}}))
		if f.Layout != want.layout || f.Colors != want.colors || f.Adventure.Name != "Flow" || f.Adventure.Text != want.other {
			t.Errorf("%s: %+v", layout, f)
		}
	}
}
