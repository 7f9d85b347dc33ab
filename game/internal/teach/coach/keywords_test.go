package coach

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func TestAnImportedCardLinksToEachKeywordOnceAndRemindsOfThoseThatTheTableCannotExplain(t *testing.T) {
	const convoke = "Convoke (Friends may lend a hand with this, if they have nothing better to do today.)"
	c := pool.Compile(&card.Printed{Name: "Odd Newt", Layout: "normal", Faces: []card.PrintedFace{{
		Name: "Odd Newt", ManaCost: "{3}{R}", TypeLine: "Creature — Newt", Power: "1", Toughness: "1",
		Text: "Haste (It is in a hurry.)\n" + convoke + "\nCascade",
	}}})
	if got, want := Terms(c, c.Keywords), []string{"haste", "cascade", "convoke"}; !slices.Equal(got, want) {
		t.Errorf("its terms are %q, want %q", got, want)
	}
	if got, want := cardface.Reminders(c), []string{convoke}; !slices.Equal(got, want) {
		t.Errorf("its reminders are %q, want %q", got, want)
	}
}
