package grammar

import (
	"hash/maphash"
	"slices"
)

// budget is how many partial matches one input may make.
const budget = 200_000

// Input is some words, and what has been found out about them. It is for one goroutine.
type Input struct {
	Words []string

	ahead    []wordSet // by place: the words from there on
	tried    map[place][]match
	spent    int
	furthest int
}

type place struct{ phrase, at int32 }

// NewInput readies words for parsing.
func NewInput(words []string) *Input {
	in := &Input{Words: words, ahead: make([]wordSet, len(words)+1), tried: make(map[place][]match, 8*len(words))}
	for at := len(words) - 1; at >= 0; at-- {
		in.ahead[at] = in.ahead[at+1]
		in.ahead[at].add(words[at])
	}
	return in
}

// Exhausted reports whether parsing gave up, because the words could be grouped in too many ways.
func (in *Input) Exhausted() bool { return in.spent > budget }

// Furthest is the place of the first word that no rule got past, which is usually where a gap is.
func (in *Input) Furthest() int { return in.furthest }

// take reports whether some words come at a place, and if so counts a partial match and returns the place after them.
func (in *Input) take(words []string, at int) (end int, said bool) {
	end = at + len(words)
	if end > len(in.Words) || !slices.Equal(in.Words[at:end], words) || in.Exhausted() {
		return 0, false
	}
	in.spent++
	in.furthest = max(in.furthest, end)
	return end, true
}

// wordSet is a Bloom filter, which lets most rules be passed over without trying them.
type wordSet [4]uint64

var wordSeed = maphash.MakeSeed()

func (s *wordSet) add(word string) {
	bit := uint8(maphash.String(wordSeed, word))
	s[bit/64] |= 1 << (bit % 64)
}

func (s *wordSet) covers(other *wordSet) bool {
	return other[0]&^s[0]|other[1]&^s[1]|other[2]&^s[2]|other[3]&^s[3] == 0
}
