package odds

import (
	_ "embed"
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	senses = 8                                // the numbers that the network learns for each mark
	width  = (featureCount + senses + 1) &^ 1 // even, for dot
	inputs = 2 * width                        // for a player, and the mean for their opponents
	hidden = 40
)

// Network gives each player a strength, and turns the strengths into chances (a softmax).
type Network struct {
	Senses  [markCount][senses]float32
	Weights [hidden][inputs]float32
	Biases  [hidden]float32
	Outputs [hidden]float32
}

//go:embed network.bin
var trained []byte

// Trained is the network that the selfplay program arrived at. Do not change it.
var Trained = sync.OnceValue(func() *Network {
	n := new(Network)
	if read, err := binary.Decode(trained, binary.LittleEndian, n); err != nil || read != len(trained) {
		panic("odds: network.bin does not fit the features; train it again") // any test finds this
	}
	return n
})

// MarshalBinary writes the network as network.bin holds it.
func (n *Network) MarshalBinary() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n) }

// Chances are the chances of winning of the players still in a game, in seat order.
type Chances [play.MaxSeats]float32

// pass is the network's work on one position.
type pass struct {
	in  [play.MaxSeats][inputs]float32
	mid [play.MaxSeats][hidden]float32
}

// Chances estimates a position.
func (n *Network) Chances(players []Features) Chances {
	return softmax(n.strengths(players, new(pass)), len(players))
}

func (n *Network) strengths(players []Features, p *pass) (strengths [play.MaxSeats]float32) {
	var all [width]float32
	for i := range players {
		n.perceive(&players[i], (*[width]float32)(p.in[i][:width]))
		for k := range width {
			all[k] += p.in[i][k]
		}
	}
	each := 1 / float32(len(players)-1)
	for i := range players {
		for k := range width {
			p.in[i][width+k] = (all[k] - p.in[i][k]) * each
		}
		for h := range hidden {
			p.mid[i][h] = max(n.Biases[h]+dot(&n.Weights[h], &p.in[i]), 0)
			strengths[i] += n.Outputs[h] * p.mid[i][h]
		}
	}
	return strengths
}

func softmax(strengths [play.MaxSeats]float32, players int) (chances Chances) {
	highest := slices.Max(strengths[:players])
	var sum float32
	for i := range players {
		chances[i] = float32(math.Exp(float64(strengths[i] - highest)))
		sum += chances[i]
	}
	for i := range players {
		chances[i] /= sum
	}
	return chances
}

// perceive lays out a player's sums, and after them the sums of their marks' senses.
func (n *Network) perceive(player *Features, dst *[width]float32) {
	const most = 4 // so that a freak board does not swamp the rest
	var sum [senses]float32
	for _, mark := range player.Marks {
		for k, x := range &n.Senses[mark] {
			sum[k] += x
		}
	}
	copy(dst[:], player.Sums[:])
	for k, x := range sum {
		dst[featureCount+k] = min(max(x, -most), most)
	}
}

// dot keeps four sums, so that the processor can work on them at once.
func dot(a, b *[inputs]float32) float32 {
	const quarter = inputs / 4
	var first, second, third, fourth float32
	for k := range quarter {
		first += a[k] * b[k]
		second += a[quarter+k] * b[quarter+k]
		third += a[2*quarter+k] * b[2*quarter+k]
		fourth += a[3*quarter+k] * b[3*quarter+k]
	}
	return first + second + third + fourth
}
