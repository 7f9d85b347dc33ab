package tells

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
)

const (
	senses = 4 // the numbers that the network learns for each mark
	inputs = playerSigns + cardSigns + senses
	hidden = 32
)

// Network gives each suspect a strength: the logarithm of the odds that a copy of it is held.
type Network struct {
	Senses  [odds.Facts][senses]float32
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
		panic("tells: network.bin does not fit the signs; train it again") // any test finds this
	}
	return n
})

// MarshalBinary writes the network as network.bin holds it.
func (n *Network) MarshalBinary() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, n) }

// pass is the network's work on one suspect.
type pass struct {
	in  [inputs]float32
	mid [hidden]float32
}

// chances are how likely one card of a hand is to be each of its suspects.
func (n *Network) chances(hand *Hand) (chances []float64) {
	var p pass
	total := 0.0
	for i := range hand.Suspects {
		suspect := &hand.Suspects[i]
		chances = append(chances, float64(suspect.Copies)*math.Exp(float64(n.strength(hand, suspect, &p))))
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

func (n *Network) strength(hand *Hand, suspect *Suspect, p *pass) (strength float32) {
	*p = pass{}
	copy(p.in[senses:], hand.Signs[:])
	copy(p.in[senses+playerSigns:], suspect.Signs[:])
	for _, mark := range suspect.Marks {
		for k, x := range &n.Senses[mark] {
			p.in[k] += x
		}
	}
	for h := range hidden {
		sum := n.Biases[h]
		for k, x := range &p.in {
			sum += n.Weights[h][k] * x
		}
		p.mid[h] = max(sum, 0)
		strength += n.Outputs[h] * p.mid[h]
	}
	return strength
}
