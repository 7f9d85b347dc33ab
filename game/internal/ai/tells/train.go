package tells

import (
	"math"
	"math/rand/v2"
)

const (
	firstRate = 0.02
	// Every so many hands the senses fade by a share, so that a rare mark keeps little of its one card's habits.
	fadeEvery, firstFade = 2000, 0.02
)

// Train fits a new network to some hands by stochastic gradient descent, and calls done after each pass over them.
func Train(hands []Hand, epochs int, dice *rand.Rand, done func(*Network)) *Network {
	n := randomNetwork(dice)
	for epoch := range epochs {
		for i, at := range dice.Perm(len(hands)) {
			left := 1 - (float32(epoch)+float32(i)/float32(len(hands)))/float32(epochs)
			n.learn(&hands[at], firstRate*left*left)
			if i%fadeEvery == 0 {
				n.fade(firstFade * left * left)
			}
		}
		done(n)
	}
	return n
}

func randomNetwork(dice *rand.Rand) *Network {
	n := new(Network)
	for h := range hidden {
		for k := range inputs {
			n.Weights[h][k] = float32(dice.NormFloat64() / math.Sqrt(inputs))
		}
		n.Biases[h], n.Outputs[h] = 0.2, float32(dice.NormFloat64()/math.Sqrt(hidden))
	}
	return n
}

func (n *Network) learn(hand *Hand, rate float32) {
	var p pass
	held, _ := hand.count()
	for i, chance := range n.chances(hand) {
		suspect := &hand.Suspects[i]
		n.strength(hand, suspect, &p)
		n.nudge(suspect, &p, rate*(float32(suspect.Held)-float32(held)*float32(chance)))
	}
}

// nudge moves the strength of the suspect that a pass was made for.
func (n *Network) nudge(suspect *Suspect, p *pass, step float32) {
	var sensed [senses]float32
	for h, mid := range &p.mid {
		if mid == 0 {
			continue
		}
		back, weights := step*n.Outputs[h], &n.Weights[h]
		n.Outputs[h] += step * mid
		n.Biases[h] += back
		for k := range senses {
			sensed[k] += back * weights[k]
		}
		for k, x := range &p.in {
			weights[k] += back * x
		}
	}
	for _, mark := range suspect.Marks {
		for k, x := range sensed {
			n.Senses[mark][k] += x / 4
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

// Insight is how much likelier the network finds the cards that were held than a blind guess would, in nats a card.
func (n *Network) Insight(hands []Hand) float64 {
	sum, cards := 0.0, 0
	for i := range hands {
		held, copies := hands[i].count()
		for j, chance := range n.chances(&hands[i]) {
			suspect := &hands[i].Suspects[j]
			sum += float64(suspect.Held) * math.Log(chance*float64(copies)/float64(suspect.Copies))
		}
		cards += held
	}
	return sum / float64(cards)
}
