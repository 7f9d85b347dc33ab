// Package splitmix is the engine's generator of chance, SplitMix64, for its clients. Its whole state is one word
// that a file can hold, and a seed gives the same numbers in every release.
package splitmix

import "github.com/kitchentable-game/kitchentable/rules/internal/state"

// Next advances a state, for which any value will do, and returns its next number.
func Next(word *uint64) uint64 { return (*state.Random)(word).Next() }

// Nth is what Next would return after n calls that began from a seed.
func Nth(seed, n uint64) uint64 {
	var step uint64 // that each call adds to the state
	Next(&step)
	word := seed + n*step
	return Next(&word)
}
