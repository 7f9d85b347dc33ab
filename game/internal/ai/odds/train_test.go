package odds

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// trainedOn learns from games of one position. The first seat has the strong deck, and holds a mark in half of them.
func trainedOn(winsWithMark, winsWithout float64) (withMark, without float32) {
	const games, mark = 20_000, 7
	dice := rand.New(rand.NewPCG(1, 2))
	plain, marked := []Features{{}, {}}, []Features{{Marks: []Mark{mark}}, {}}
	var records []Record
	for n := range games {
		game := Record{Players: plain, Alive: []play.Seats{0b11}, Decks: []string{"strong", "weak"}, Winner: 1}
		wins := winsWithout
		if n%2 == 0 {
			game.Players, wins = marked, winsWithMark
		}
		if dice.Float64() < wins {
			game.Winner = 0
		}
		records = append(records, game)
	}
	network := Train(records, 2, dice, func(*Network) {})
	return network.Chances(marked)[0], network.Chances(plain)[0]
}

func TestACardGetsNoCreditForItsDeck(t *testing.T) {
	if with, without := trainedOn(0.85, 0.85); math.Abs(float64(with-without)) > 0.05 {
		t.Errorf("a card that changes nothing takes the chance from %.2f to %.2f", without, with)
	}
}

func TestACardGetsCreditForItsWins(t *testing.T) {
	if with, without := trainedOn(0.85, 0.55); with-without < 0.2 {
		t.Errorf("a card that wins three more games in ten takes the chance only from %.2f to %.2f", without, with)
	}
}
