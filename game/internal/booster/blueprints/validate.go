package blueprints

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
)

// Validate refuses a stored game that the rules could not have led to.
func (g *Game) Validate(seats int) error {
	players := len(g.Players)
	switch {
	case players != seats:
		return fmt.Errorf("it has %d players for %d seats", players, seats)
	case g.Active < 0 || g.Active >= players || g.Turns < 0:
		return errors.New("it is nobody's turn")
	case !slices.Contains([]Step{Drawing, Discarding, Revealing, finished}, g.Step):
		return fmt.Errorf("%q is not a step", g.Step)
	}
	all := slices.Concat(g.Deck, g.Discards)
	for seat, p := range g.Players {
		if err := p.validate(seat == g.Active, g.Step); err != nil {
			return fmt.Errorf("player %d: %w", seat+1, err)
		}
		all = append(all, p.Hand...)
	}
	if err := packs.Whole(all); err != nil {
		return err
	}
	if len(all) != players*packs.Size || !winnable(all, players) {
		return errors.New("cards are missing or have been changed")
	}
	return nil
}

func (p Player) validate(active bool, step Step) error {
	size := HandSize
	if active && step == Discarding {
		size++
	}
	if len(p.Hand) != size {
		return fmt.Errorf("the hand has %d cards, not %d", len(p.Hand), size)
	}
	if err := packs.Whole(p.Hand); err != nil {
		return err
	}
	for i, b := range p.Built {
		known := slices.Contains(Locations[:], b.Location) && !Player{Built: p.Built[:i]}.Has(b.Location)
		isAHand := len(b.Cards) == HandSize && packs.Whole(b.Cards) == nil
		if !known || !isAHand || b.Location.Progress(b.Cards) < HandSize {
			return fmt.Errorf("%q cannot have been built", b.Location)
		}
	}
	won := len(p.Built) == len(Locations)
	if won != (active && step == finished) || active && step == Revealing && len(p.Ready()) == 0 {
		return fmt.Errorf("what is built does not fit the step %q", step)
	}
	return nil
}
