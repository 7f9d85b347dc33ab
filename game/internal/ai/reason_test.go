package ai_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/rules"
)

// hintsFor follows every hint for three turns of a duel, and returns their reasons.
func hintsFor(t *testing.T, first, second string) (reasons []string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "position.yaml")
	if err := os.WriteFile(path, []byte("players:\n  - {name: A, "+first+"}\n  - {name: B, "+second+"}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	position, err := scenario.Position(path)
	if err != nil {
		t.Fatal(err)
	}
	g, err := rules.FromPosition(pool.Catalog(), position)
	if err != nil {
		t.Fatal(err)
	}
	adviser := ai.New(ai.Normal, quickly)
	for stop := g.Turn().Number + 3; g.Turn().Number < stop && g.Alive().Len() > 1; {
		answer, why := adviser.Advise(t.Context(), g, 0)
		if reasons = append(reasons, why); g.Apply(answer) != nil {
			t.Fatalf("%q came with an illegal answer", why)
		}
	}
	return reasons
}

func TestHintsWordThePlaysBeyondTheBox(t *testing.T) {
	const nothing, garruk = "life: 20", "{card: Garruk Wildspeaker, counters: {loyalty: 5}}"
	for _, c := range []struct{ first, second, want string }{
		{"battlefield: [4 Island], hand: [Aarakocra Sneak]", nothing, "It should take the initiative, which moves you a room further every turn."},
		{"battlefield: [4 Island], hand: [Aarakocra Sneak]", nothing, "Forge brings you most, counting the rooms that it leads to."},
		{"battlefield: [4 Island], hand: [Aarakocra Sneak]", "battlefield: [Serra Angel]", "It keeps the initiative with you."},
		{"battlefield: [4 Mountain, Mirkwood Meditator], hand: [Stirring Bard]", "battlefield: [2 Grizzly Bears]",
			"Creatures that stay at home guard the initiative."},
		{"battlefield: [Island, Hill Giant, Grizzly Bears], hand: [Birthday Escape]", nothing, "The Ring tempts you, which makes its bearer stronger."},
		{"battlefield: [Island, Hill Giant, Grizzly Bears], hand: [Birthday Escape]", nothing,
			"It gains most from the Ring, since no creature with greater power can block the bearer."},
		{"battlefield: [5 Island], hand: [Mind Control]", "battlefield: [Serra Angel]", "It puts Serra Angel on your side."},
		{"battlefield: [3 Swamp], hand: [Bilbo's Deadly Slice]", "battlefield: [2 Plains, Serra Angel], hand: [Slip On the Ring]", "It saves Serra Angel."},
		{"battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}]", nothing, "It adds loyalty to Jace Beleren, and you get one such ability each turn."},
		{"battlefield: [" + garruk + "]", nothing, "It is worth the loyalty, and you get one such ability each turn."},
		{"battlefield: [Hill Giant]", "battlefield: [" + garruk + "]", "It should take 3 loyalty from Garruk Wildspeaker."},
		{"hand: [Gruul Guildgate]", nothing, "It enters tapped, so play it on a turn when you can spare the mana."},
		{"hand: [Evolving Wilds], library: [Forest]", nothing, "It fetches a land of the colour that you need, which will be ready next turn."},
		{"battlefield: [4 Mountain], hand: [Gundabad Opportunist], library: [Hill Giant]", nothing, "This turn is your last chance to play it from exile."},
		{"battlefield: [3 Plains], hand: [Patient Instructor, Mending Hands]", nothing,
			"You can spare it, and discarding a card that is not a land gives you a token."},
	} {
		if reasons := hintsFor(t, c.first, c.second); !slices.Contains(reasons, c.want) {
			t.Errorf("no hint said %q, but: %q", c.want, slices.Compact(slices.Sorted(slices.Values(reasons))))
		}
	}
}
