package blueprints

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
)

// View is all that the AI is told: its own cards, and the one on offer.
type View struct {
	Player
	Step    Step
	Discard packs.Card // the top one, or the zero Card
}

// View is what the active player goes by.
func (g *Game) View() View {
	return View{Player: g.Players[g.Active], Step: g.Step, Discard: packs.Top(g.Discards)}
}

// Choose is the AI's move.
func Choose(v View) Move {
	switch v.Step {
	case Revealing:
		return Move{Action: Build, Location: v.Ready()[0]}
	case Discarding:
		spare, _ := v.spare(v.Hand)
		return Move{Action: Discard, Card: spare}
	case Drawing, finished:
	}
	if v.Discard.Card != nil {
		if _, worth := v.spare(append(slices.Clone(v.Hand), v.Discard)); worth.better(v.worth(v.Hand), true) {
			return Move{Action: TakeDiscard}
		}
	}
	return Move{Action: DrawFromDeck}
}

// spare is the card that six can best do without, and the worth of the other five. Of equals it is the one held
// longest, so that two players cannot sit for ever on the cards that each other needs.
func (v View) spare(six []packs.Card) (spare int, best worth) {
	for i := range six {
		if w := v.worth(slices.Delete(slices.Clone(six), i, i+1)); i == 0 || w.better(best, false) {
			spare, best = i, w
		}
	}
	return spare, best
}

// worth is how near a hand is to its nearest location, and then to all of them.
type worth struct{ nearest, overall int }

// better compares hands. A card in sight must bring the nearest location nearer, or a blind draw is worth more.
func (w worth) better(other worth, nearestOnly bool) bool {
	return w.nearest > other.nearest || w.nearest == other.nearest && !nearestOnly && w.overall > other.overall
}

func (v View) worth(hand []packs.Card) (w worth) {
	for ease, l := range Locations {
		if v.Has(l) {
			continue
		}
		// As many parts of a harder location are worth more, since a new hand seldom has them.
		near := l.Progress(hand)*len(Locations) - ease
		w.nearest, w.overall = max(w.nearest, near), w.overall+near
	}
	for _, c := range hand {
		if c.Foil {
			w.overall += len(Locations)
		}
	}
	return w
}
