package window

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// openScenario seats a person at a scenario's first player, and AI at the rest.
func openScenario(env *app.Env, path string, seed uint64) (ui.Screen, error) {
	position, err := scenario.Position(path)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadOption, err)
	}
	t := setup.Table{Seed: seed, OrderedBlockers: position.Options.OrderedBlockers}
	for seat, player := range position.Players {
		t.Chairs = append(t.Chairs, setup.Chair{Name: player.Name, Who: setup.Normal, Deck: nearestDeck(position, play.Seat(seat)).Key})
	}
	t.Chairs[0].Who = setup.Human
	game, err := session.FromPosition(t, position)
	if err != nil {
		return nil, err
	}
	return seat(env, game, env.Games.NewSlot()), nil
}

// nearestDeck is the deck that most of a seat's cards outside its library come
// from. It gives the seat its colour, and its cards in a rematch.
func nearestDeck(position play.Position, seat play.Seat) decks.Deck {
	shared := func(deck decks.Deck) (n int) {
		for _, c := range position.Cards {
			if c.Owner == seat && c.Zone != card.Library && slices.Contains(deck.Cards, c.Card) {
				n++
			}
		}
		return n
	}
	return slices.MaxFunc(decks.Box(), func(a, b decks.Deck) int { return shared(a) - shared(b) })
}
