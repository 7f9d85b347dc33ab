package packs

import (
	"math/bits"

	"github.com/kitchentable-game/kitchentable/game/internal/splitmix"
)

// Luck is a source of chance that is one word, so that a game's file can hold it. Any value is a seed.
type Luck uint64

// Uint64 is the next number of a SplitMix64 sequence.
func (l *Luck) Uint64() uint64 { return splitmix.Next((*uint64)(l)) }

// IntN is a number from 0 to n-1.
func (l *Luck) IntN(n int) int {
	high, _ := bits.Mul64(l.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts a pile in random order.
func Shuffle[T any](l *Luck, pile []T) {
	for i := len(pile) - 1; i > 0; i-- {
		j := l.IntN(i + 1)
		pile[i], pile[j] = pile[j], pile[i]
	}
}
