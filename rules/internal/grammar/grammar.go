// Package grammar finds every way in which a list of words fits some rules. It knows nothing of Magic.
//
// A Phrase is a set of rules that each make a value of one type. A rule is a template of words and holes, and a
// function from what fills the holes to the phrase's value:
//
//	grammar.Rule2(clause, "_ draw(s) _ card(s)", players, number, func(who Who, n Number) Clause { ... })
//
// In a template, _ is a hole, a|b is either word, word(s) is that word with or without the ending, and [some
// words] may be left out. Optional words have no holes among them.
//
// Rules are not ordered, and none shadows another: a caller gets all the readings, so it can tell when there are
// two. Each phrase is tried once at each place, which keeps the work polynomial, and a budget bounds it all the
// same. A rule must not begin with its own phrase, directly or not: write a list as an item and then the rest.
package grammar

import (
	"slices"
	"sync/atomic"
)

// Phrase is a kind of thing that words can say. Add all its rules before any parsing; after that it may be shared.
type Phrase[T any] struct {
	id     int32
	byWord map[string][]rule[T] // those that must begin with that word
	others []rule[T]
	keep   func(T) bool
}

// Match is a value, and the place after the words that said it.
type Match[T any] struct {
	Value T
	End   int
}

// rule appends its matches at a place.
type rule[T any] struct {
	needs wordSet // it cannot match unless the words to come include these
	match func(in *Input, at int, found []Match[T]) []Match[T]
}

var phrases atomic.Int32

// New makes a phrase with no rules.
func New[T any]() *Phrase[T] {
	return &Phrase[T]{id: phrases.Add(1), byWord: map[string][]rule[T]{}}
}

// Func adds a rule that reads the words itself, for what is an open class: numbers, symbols, subtypes.
func (p *Phrase[T]) Func(match func(in *Input, at int, found []Match[T]) []Match[T]) {
	p.others = append(p.others, rule[T]{match: match})
}

// Keep has the phrase drop the values that fail a test, so that a rule can turn down what fills its holes.
func (p *Phrase[T]) Keep(test func(T) bool) { p.keep = test }

// Whole lists the readings that take all of the input.
func (p *Phrase[T]) Whole(in *Input) []T {
	var readings []T
	for _, m := range p.At(in, 0) {
		if m.End == len(in.Words) {
			readings = append(readings, m.Value)
		}
	}
	if in.Exhausted() {
		return nil
	}
	return readings
}

// At lists the phrase's matches at a place. Do not change the list.
func (p *Phrase[T]) At(in *Input, at int) []Match[T] {
	if in.Exhausted() {
		return nil
	}
	key := place{p.id, int32(at)}
	if tried, known := in.tried[key]; known {
		found, _ := tried.([]Match[T])
		return found
	}
	in.tried[key] = nil
	var found []Match[T]
	if at < len(in.Words) {
		found = try(in, at, p.byWord[in.Words[at]], found)
	}
	found = try(in, at, p.others, found)
	if p.keep != nil {
		found = slices.DeleteFunc(found, func(m Match[T]) bool { return !p.keep(m.Value) })
	}
	if len(found) > 0 {
		in.tried[key] = found
	}
	return found
}

func try[T any](in *Input, at int, rules []rule[T], found []Match[T]) []Match[T] {
	for i := range rules {
		if in.ahead[at].covers(&rules[i].needs) {
			found = rules[i].match(in, at, found)
		}
	}
	return found
}
