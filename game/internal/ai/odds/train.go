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
	Decks   []string     // the name of each seat's
	Winner  play.Seat
}

const (
	firstRate = 0.012
	// senseRate scales that for the senses of marks.
	senseRate = 0.25
	// Every so many examples the senses fade by a share, so that a rare mark keeps little of the luck of its games.
	fadeEvery, firstFade = 10_000, 0.02
	// trust is how much of each position's target is the network's own view of the next
	// rather than what followed it, which takes most of the luck out: TD(λ), with λ = 1 − trust.
	trust = 0.45
)

// trainer is a network that is learning.
type trainer struct {
	*Network
	// edges are how strong each deck is, which is learned beside the network and then thrown away. Without them a card
	// would get the credit for the deck that it is a sign of, and look better in a hand than played.
	edges    map[string]*float32
	examples []example
	pass
}

type example struct {
	players []Features
	edges   []*float32 // by player
	target  Chances
}

// Train fits a new network by stochastic gradient descent, and calls done after each pass over the games.
func Train(games []Record, epochs int, dice *rand.Rand, done func(*Network)) *Network {
	t := trainer{Network: randomNetwork(dice), edges: map[string]*float32{}}
	for epoch := range epochs {
		t.examples = t.examples[:0]
		for i := range games {
			t.addExamples(&games[i], min(float32(epoch), 1)*trust)
		}
		dice.Shuffle(len(t.examples), func(i, j int) { t.examples[i], t.examples[j] = t.examples[j], t.examples[i] })
		for i := range t.examples {
			left := 1 - (float32(epoch)+float32(i)/float32(len(t.examples)))/float32(epochs)
			t.learn(&t.examples[i], firstRate*left*left)
			if i%fadeEvery == 0 {
				t.fade(firstFade * left * left)
			}
		}
		done(t.Network)
	}
	return t.Network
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

// addExamples goes through a game from its end.
func (t *trainer) addExamples(game *Record, trust float32) {
	var bySeat, view Chances
	var e example
	bySeat[game.Winner] = 1
	end := len(game.Players)
	for at := len(game.Alive) - 1; at >= 0; at-- {
		alive := game.Alive[at]
		e.players = game.Players[end-alive.Len() : end]
		end -= alive.Len()
		if len(e.edges) != alive.Len() {
			e.edges = t.edgesOf(game, alive)
		}
		if trust > 0 {
			view = t.estimate(&e)
		}
		i := 0
		for seat := range alive.All {
			e.target[i] = bySeat[seat]
			bySeat[seat] += trust * (view[i] - bySeat[seat])
			i++
		}
		t.examples = append(t.examples, e)
	}
}

func (t *trainer) edgesOf(game *Record, alive play.Seats) (edges []*float32) {
	for seat := range alive.All {
		deck := game.Decks[seat]
		if t.edges[deck] == nil {
			t.edges[deck] = new(float32)
		}
		edges = append(edges, t.edges[deck])
	}
	return edges
}

func (t *trainer) estimate(e *example) Chances {
	strengths := t.strengths(e.players, &t.pass)
	for i, edge := range e.edges {
		strengths[i] += *edge
	}
	return softmax(strengths, len(e.players))
}

func (t *trainer) learn(e *example, rate float32) {
	chances := t.estimate(e)
	var own, rivals [play.MaxSeats][senses]float32 // how each player's strength would have the senses change
	for i := range e.players {
		step := rate * (e.target[i] - chances[i])
		*e.edges[i] += step
		for h, mid := range &t.mid[i] {
			if mid == 0 {
				continue
			}
			back := step * t.Outputs[h]
			t.Outputs[h] += step * mid
			t.Biases[h] += back
			weights := &t.Weights[h]
			for k := range senses {
				own[i][k] += back * weights[featureCount+k]
				rivals[i][k] += back * weights[width+featureCount+k]
			}
			for k, x := range &t.in[i] {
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
		t.sense(e.players[i].Marks, &own[i])
	}
}

// sense moves the senses of some marks.
func (t *trainer) sense(marks []Mark, by *[senses]float32) {
	for _, mark := range marks {
		for k, x := range by {
			t.Senses[mark][k] += senseRate * x
		}
	}
}

func (t *trainer) fade(share float32) {
	for mark := range t.Senses {
		for k := range senses {
			t.Senses[mark][k] *= 1 - share
		}
	}
}

// Loss is the mean surprise, in nats, at who won the games. It knows nothing of their decks.
func (n *Network) Loss(games []Record) float64 {
	t := trainer{Network: n, edges: map[string]*float32{}}
	for i := range games {
		t.addExamples(&games[i], 0)
	}
	var sum float64
	for _, e := range t.examples {
		for i, chance := range t.estimate(&e) {
			if e.target[i] > 0 {
				sum -= math.Log(float64(chance))
			}
		}
	}
	return sum / float64(len(t.examples))
}
