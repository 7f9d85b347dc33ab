package window

import (
	"fmt"
	"os"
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

// firstScreen is the main menu, or else the table that the options ask for.
func firstScreen(env *app.Env, o Options) (ui.Screen, error) {
	if !o.Play {
		return env.Menu(), nil
	}
	if o.Load != "" {
		screen, err := load(env, o.Load, env.Menu())
		if err != nil {
			return nil, Unopened(o.Load, err)
		}
		return screen, nil
	}
	if o.Scenario != "" {
		return openScenario(env, o.Scenario, o.Seed)
	}
	t := env.Settings.Get().LastTable.Named()
	if o.Seats != "" {
		var err error
		if t, err = setup.ParseSeats(o.Seats); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrBadOption, err)
		}
	}
	if o.Variant != play.NoVariant {
		t.VariantOptions = setup.VariantOptions{Variant: o.Variant, OwnPlanes: o.OwnPlanes, FreeForAll: o.FreeForAll}
	}
	if err := t.Validate(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadOption, err)
	}
	for _, warning := range t.Warnings() {
		fmt.Fprintln(os.Stderr, "warning:", warning)
	}
	t.Seed = o.Seed
	for i := range t.Chairs {
		t.Chairs[i].StandIns = t.Chairs[i].StandIns || o.StandIns
	}
	if len(t.WithStandIns(env.Decks.Reader().Cards).StandInNotes()) > 0 { // which are shown first
		return env.Table(t), nil
	}
	return deal(env, t)
}

// openScenario seats a person at a scenario's first player, and AI at the rest.
func openScenario(env *app.Env, path string, seed uint64) (ui.Screen, error) {
	position, err := scenario.Position(path)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadOption, err)
	}
	t := setup.Table{Seed: seed, OrderedBlockers: position.Options.OrderedBlockers}
	for seat, player := range position.Players {
		deck := nearestDeck(position, play.Seat(seat))
		t.Chairs = append(t.Chairs, setup.Chair{Name: player.Name, Who: setup.Normal, Deck: deck.Key})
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
