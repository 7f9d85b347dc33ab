package splitmix

import "testing"

func TestASeedGivesTheNumbersOfSplitMix64(t *testing.T) {
	const seed = 1234567
	word := uint64(seed)
	for n, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if next, nth := Next(&word), Nth(seed, uint64(n)); next != want || nth != want {
			t.Errorf("number %d is %d by Next and %d by Nth, want %d", n, next, nth, want)
		}
	}
}
