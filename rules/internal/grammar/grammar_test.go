package grammar

import (
	"slices"
	"strings"
	"testing"
)

// sums reads "one plus two", bracketing a longer sum in every way.
func sums() *Phrase[string] {
	number, sum := New[string](), New[string]()
	Words(number, "[the] one(s)", "1")
	Words(number, "two|pair", "2")
	Rule1(number, "twice _", sum, func(s string) string { return "2*(" + s + ")" })
	Rule1(sum, "_", number, func(n string) string { return n })
	Rule2(sum, "_ plus _", number, sum, func(n, rest string) string { return n + "+" + rest })
	return sum
}

func TestEveryReadingIsFound(t *testing.T) {
	for text, want := range map[string][]string{
		"the ones plus pair": {"1+2"},
		"twice one plus two": {"2*(1)+2", "2*(1+2)"},
		"one plus":           nil,
		"one two":            nil,
		"":                   nil,
	} {
		got := sums().Whole(NewInput(strings.Fields(text)))
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestEndlessAmbiguityIsGivenUp(t *testing.T) {
	in := NewInput(strings.Fields(strings.Repeat("twice one plus ", 60) + "two"))
	if got := sums().Whole(in); got != nil || !in.Exhausted() {
		t.Errorf("found %d readings", len(got))
	}
}
