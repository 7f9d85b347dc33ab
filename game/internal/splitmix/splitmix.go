// Package splitmix is SplitMix64, for chance that a file must hold: its whole state is one word, and a seed gives the
// same numbers in every release. The engine keeps its own, since to share one would be to export it.
package splitmix

// step is what each number adds to the state.
const step = 0x9e3779b97f4a7c15

// Next advances a state, for which any value will do, and returns its next number.
func Next(word *uint64) uint64 {
	*word += step
	z := *word
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Nth is what Next would return after n calls that began from a seed.
func Nth(seed, n uint64) uint64 {
	word := seed + n*step
	return Next(&word)
}
