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
			if i%fadeEvery == 0 {
				n.fade(firstFade * left * left)
			}
		}
		done(n)
	}
	return n
}

const (
	firstRate = 0.005
	// senseRate scales that for the senses of marks.
	senseRate = 0.25
	// Every so many examples the senses fade by a share, so that a rare mark keeps little of the luck of its games.
	fadeEvery, firstFade = 10_000, 0.015
	// trust is how much of each position's target is the network's own view of the next
	// rather than what followed it, which takes most of the luck out: TD(λ), with λ = 1 − trust.
	trust = 0.3
)

func (n *Network) appendExamples(dst []example, game *Record, trust float32) []example {
	var bySeat Chances
	bySeat[game.Winner] = 1
	end, scratch := len(game.Players), new(pass)
	for at := len(game.Alive) - 1; at >= 0; at-- {
		alive := game.Alive[at]
		e := example{players: game.Players[end-alive.Len() : end]}
		end -= alive.Len()
		view, i := Chances{}, 0
		if trust > 0 {
			view = n.forward(e.players, scratch)
		}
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
	var own, rivals [play.MaxSeats][senses]float32 // how each player's strength would have the senses change
	for i := range e.players {
		step := rate * (e.target[i] - chances[i])
		for h, mid := range &p.mid[i] {
			if mid == 0 {
				continue
			}
			back := step * n.Outputs[h]
			n.Outputs[h] += step * mid
			n.Biases[h] += back
			weights := &n.Weights[h]
			for k := range senses {
				own[i][k] += back * weights[featureCount+k]
				rivals[i][k] += back * weights[width+featureCount+k]
			}
			for k, x := range &p.in[i] {
				weights[k] += back * x
			}
		}
	}
	for i := range e.players {
		for j := range e.players {
			for k := 0; k < senses && j != i; k++ {
				own[i][k] += rivals[j][k] / float32(len(e.players)-1)
			}
		}
		n.sense(e.players[i].Marks, &own[i])
	}
}

// sense moves the senses of some marks.
func (n *Network) sense(marks []Mark, by *[senses]float32) {
	for _, mark := range marks {
		for k, x := range by {
			n.Senses[mark][k] += senseRate * x
		}
	}
}

func (n *Network) fade(share float32) {
	for mark := range n.Senses {
		for k := range senses {
			n.Senses[mark][k] *= 1 - share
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
