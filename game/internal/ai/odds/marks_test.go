package odds

import (
	"hash/fnv"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
)

// The network knows marks by number, so renumbering a verb or a keyword would quietly scramble what it has learned.
func TestMarksAreThoseThatTheNetworkLearned(t *testing.T) {
	const learned = 0x476d9d53
	digest := fnv.New32a()
	for _, deck := range decks.Box() {
		for _, c := range deck.Cards {
			for _, mark := range MarksOf(c) {
				digest.Write([]byte{byte(mark), byte(mark >> 8)})
			}
		}
	}
	if got := digest.Sum32(); got != learned {
		t.Errorf("the box's marks come to %#x, not %#x: keep the order of package card's constants, or train again", got, learned)
	}
}
