package hometest

import (
	"math/rand/v2"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Heap is a position in which two or three players have lands enough, and automatic cards at random in hand, library
// and graveyard.
func Heap(corpus *oraclefile.Cards, seats int, seed uint64) play.Position {
	const hand, library = 10, 7
	luck, names := rand.New(rand.NewPCG(seed, 0)), corpus.Names()
	position := play.Position{Step: play.Main1, Random: seed}
	for seat, name := range []string{"Ann", "Ben", "Cal"}[:seats] {
		position.Players = append(position.Players, play.PlayerPosition{Name: name, Life: 30})
		place := func(c *card.Card, zone card.Zone) {
			ref := play.Ref(play.FirstID) + play.Ref(len(position.Cards))
			placed := play.Placement{Ref: ref, Card: c, Owner: play.Seat(seat), Zone: zone}
			position.Cards = append(position.Cards, placed)
		}
		for _, land := range slices.Repeat([]string{"Plains", "Island", "Swamp", "Mountain", "Forest"}, 3) {
			place(pool.Find(land), card.Battlefield)
		}
		for _, zone := range slices.Concat(
			slices.Repeat([]card.Zone{card.Hand}, hand),
			slices.Repeat([]card.Zone{card.Library}, library),
			slices.Repeat([]card.Zone{card.Graveyard}, 3),
		) {
			c := corpus.Find(names[luck.IntN(len(names))])
			for len(c.Gaps) > 0 || c.Is(card.Planes|card.Phenomena|card.Schemes) {
				c = corpus.Find(names[luck.IntN(len(names))])
			}
			place(c, zone)
		}
	}
	return position
}
