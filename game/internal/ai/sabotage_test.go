package ai_test

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The arena verifies each position and refuses an illegal answer. Each answer for a controlled seat must also be
// the controller's own, and the same in a world that the controller cannot tell from this one.
func TestAControllerAnswersLegallyAndFromWhatItKnows(t *testing.T) {
	puppetry := pool.Compile(&card.Printed{Name: "Puppetry", Layout: "normal", Faces: []card.PrintedFace{{
		Name: "Puppetry", ManaCost: "{4}", TypeLine: "Sorcery", Text: "You control target player during their next turn.",
	}}})
	box, controlled := decks.Box(), 0
	for seed := range len(box) {
		game := arena.Game{Setup: rules.Setup{Seed: uint64(seed)}, Check: true}
		var cards []*card.Card
		for seat := range 2 + seed%2 {
			deck := slices.Concat(box[(seed+seat)%len(box)].Cards, slices.Repeat([]*card.Card{puppetry}, 6))
			game.Setup.Players = append(game.Setup.Players, rules.Player{Name: string(rune('A' + seat)), Deck: deck})
			game.Players = append(game.Players, ai.New([]ai.Level{ai.Normal, ai.Random, ai.Easy}[seat], ai.Options{}))
			cards = append(cards, deck...)
		}
		var err error
		if game.Setup.Catalog, err = pool.CatalogFor(cards); err != nil {
			t.Fatal(err)
		}
		decisions, witness := 0, ai.New(ai.Normal, ai.Options{})
		game.Apply = func(g *rules.Game, answer play.Answer) error {
			if seat := g.Decision().Seat; seat != 0 && g.Decider(seat) == 0 {
				controlled++
				var world rules.Game
				g.Sample(0, 99, &world)
				want := witness.Decide(t.Context(), &world, ai.Seed(uint64(seed), decisions))
				if answer.Play != want.Play || !slices.Equal(answer.Picks, want.Picks) || !slices.Equal(answer.Pairs, want.Pairs) {
					t.Errorf("game %d, decision %d: got %+v, want %+v", seed, decisions, answer, want)
				}
			}
			decisions++
			return g.Apply(answer)
		}
		if out := game.Play(t.Context()); out.Err != nil {
			t.Errorf("game %d: %v", seed, out.Err)
		}
	}
	if controlled == 0 {
		t.Error("the first seat never controlled another")
	}
}
