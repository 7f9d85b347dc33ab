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

import "sync/atomic"

// Phrase is a kind of thing that words can say. Add all its rules before any parsing; after that it may be shared.
type Phrase[T any] struct{ rules ruleSet }

// Match is a value, and the place after the words that said it.
type Match[T any] struct {
	Value T
	End   int
}

var phrases atomic.Int32

// New makes a phrase with no rules.
func New[T any]() *Phrase[T] {
	return &Phrase[T]{ruleSet{id: phrases.Add(1)}}
}

// Func adds a rule that reads the words itself, for what is an open class: numbers, symbols, subtypes.
func (p *Phrase[T]) Func(read func(in *Input, at int, found []Match[T]) []Match[T]) {
	p.rules.others = append(p.rules.others, &rule{read: func(in *Input, at int, found []match) []match {
		for _, m := range read(in, at, nil) {
			found = append(found, match{m.Value, m.End})
		}
		return found
	}})
}

// Keep has the phrase drop the values that fail a test, so that a rule can turn down what fills its holes.
func (p *Phrase[T]) Keep(test func(T) bool) {
	p.rules.keep = func(v value) bool { return test(as[T](v)) }
}

// Whole lists the readings that take all of the input.
func (p *Phrase[T]) Whole(in *Input) []T {
	var readings []T
	for _, m := range p.rules.at(in, 0) {
		if m.end == len(in.Words) {
			readings = append(readings, as[T](m.value))
		}
	}
	if in.Exhausted() {
		return nil
	}
	return readings
}

// At lists the phrase's matches at a place.
func (p *Phrase[T]) At(in *Input, at int) []Match[T] {
	var found []Match[T]
	for _, m := range p.rules.at(in, at) {
		found = append(found, Match[T]{as[T](m.value), m.end})
	}
	return found
}
