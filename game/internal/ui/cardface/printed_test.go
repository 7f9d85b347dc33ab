package cardface

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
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
