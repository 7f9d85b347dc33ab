package state

import (
	"math/bits"
)

// Random is a SplitMix64 generator. It is ours so that a seed means the same
// game in every release, and one word so that it copies with the state.
type Random uint64

// Next returns 64 random bits.
func (r *Random) Next() uint64 {
	*r += 0x9e3779b97f4a7c15
	return Mix(uint64(*r))
}

// Mix scrambles a word.
func Mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 up to n, exclusive.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Next(), uint64(n))
	return int(high)
}

// Shuffle puts cards in a random order.
func Shuffle[Card comparable](r *Random, cards []Card) {
	for i := len(cards) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
}
