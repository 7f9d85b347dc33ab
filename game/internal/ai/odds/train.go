package odds

import (
	"math"
	"math/rand/v2"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Record is one game to learn from.
type Record struct {
	Players []Features   // of every position, end to end
	Alive   []play.Seats // in each position
	Winner  play.Seat
}

type example struct {
	players []Features
	target  Chances
}

// Train fits a new network by stochastic gradient descent, and calls done after each pass over the games.
func Train(games []Record, epochs int, dice *rand.Rand, done func(*Network)) *Network {
	n := new(Network)
	for h := range hidden {
		for k := range inputs {
			n.Weights[h][k] = float32(dice.NormFloat64() / math.Sqrt(inputs))
		}
		n.Biases[h], n.Outputs[h] = 0.2, float32(dice.NormFloat64()/math.Sqrt(hidden))
	}
	var examples []example
	for epoch := range epochs {
		examples = examples[:0]
		for i := range games {
			examples = n.appendExamples(examples, &games[i], min(float32(epoch), 1)*trust)
		}
		dice.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		var scratch pass
		for i := range examples {
			left := 1 - (float32(epoch)+float32(i)/float32(len(examples)))/float32(epochs)
			n.learn(&examples[i], firstRate*left*left, &scratch)
		}
		done(n)
	}
	return n
}

const (
	firstRate = 0.006
	// trust is how much of each position's target is the network's own view of the next
	// rather than what followed it, which takes most of the luck out: TD(λ), with λ = 1 − trust.
	trust = 0.3
)

func (n *Network) appendExamples(dst []example, game *Record, trust float32) []example {
	var bySeat Chances
	bySeat[game.Winner] = 1
	end := len(game.Players)
	for at := len(game.Alive) - 1; at >= 0; at-- {
		alive := game.Alive[at]
		e := example{players: game.Players[end-alive.Len() : end]}
		end -= alive.Len()
		view, i := n.Chances(e.players), 0
		for seat := range alive.All {
			e.target[i] = bySeat[seat]
			bySeat[seat] += trust * (view[i] - bySeat[seat])
			i++
		}
		dst = append(dst, e)
	}
	return dst
}

func (n *Network) learn(e *example, rate float32, p *pass) {
	chances := n.forward(e.players, p)
	for i := range e.players {
		step := rate * (e.target[i] - chances[i])
		for h, mid := range &p.mid[i] {
			if mid == 0 {
				continue
			}
			back := step * n.Outputs[h]
			n.Outputs[h] += step * mid
			n.Biases[h] += back
			for k, x := range &p.in[i] {
				n.Weights[h][k] += back * x
			}
		}
	}
}

// Loss is the mean surprise, in nats, at who won the games.
func (n *Network) Loss(games []Record) float64 {
	var examples []example
	for i := range games {
		examples = n.appendExamples(examples, &games[i], 0)
	}
	var sum float64
	for _, e := range examples {
		for i, chance := range n.Chances(e.players) {
			if e.target[i] > 0 {
				sum -= math.Log(float64(chance))
			}
		}
	}
	return sum / float64(len(examples))
}
