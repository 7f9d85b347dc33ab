package wedding

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
)

// View is all that the AI is told: its own cards, and those that lie face up.
type View struct {
	Player
	Discards   []packs.Card
	Discarding bool
	Later      int // its turns after this one
}

// View is what the active player goes by.
func (g *Game) View() View {
	seat := g.Active()
	return View{Player: g.Players[seat], Discards: g.Discards, Discarding: g.Discarding, Later: g.TurnsLeft(seat) - 1}
}

// Choose is the AI's move. It weighs each depth of the discard pile against an average card from the deck.
func Choose(v View) Move {
	if v.Discarding {
		spare, _ := v.spare(v.Hand)
		return Move{Action: Discard, Card: spare}
	}
	move, best := Move{Action: DrawFromDeck}, v.blindDraw()
	for i := range slices.Backward(v.Discards) {
		if _, worth := v.spare(slices.Concat(v.Hand, v.Discards[i:])); worth > best {
			move, best = Move{Action: TakeDiscards, Card: i}, worth
		}
	}
	return move
}

func (v View) blindDraw() float64 {
	cards, sum := pool.Cards(), 0.0
	for _, c := range cards {
		_, worth := v.spare(append(slices.Clip(v.Hand), packs.Card{Card: c}))
		sum += worth
	}
	return sum / float64(len(cards))
}

// spare is the card that a hand can best do without, and the worth of the rest.
func (v View) spare(hand []packs.Card) (spare int, best float64) {
	for i := range hand {
		if worth := v.worth(slices.Delete(slices.Clone(hand), i, i+1)); i == 0 || worth > best {
			spare, best = i, worth
		}
	}
	return spare, best
}

// worth is a hand's score, and some of it back for each clashing card that a later turn can replace.
func (v View) worth(hand []packs.Card) float64 {
	const regained = 1.2 // of the two points between a card that clashes and one that suits
	bill := Itemise(v.Theme, hand)
	return float64(bill.Total()) + regained*float64(min(bill.Count(Item.Clashes), v.Later))
}
