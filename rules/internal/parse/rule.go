package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
)

// These add rules to a phrase whose meaning waits for a scope. The function is given the scope and the holes at once.

// fixed adds a rule whose meaning needs no scope.
func fixed[T ~func(*scope) R, R any](p *grammar.Phrase[T], template string, value R) {
	grammar.Words(p, template, func(*scope) R { return value })
}

func rule0[T ~func(*scope) R, R any](p *grammar.Phrase[T], template string, mean func(*scope) R) {
	grammar.Words(p, template, mean)
}

func rule1[T ~func(*scope) R, R, A any](
	p *grammar.Phrase[T], template string, pA *grammar.Phrase[A], mean func(*scope, A) R,
) {
	grammar.Rule1(p, template, pA, func(a A) T { return func(s *scope) R { return mean(s, a) } })
}

func rule2[T ~func(*scope) R, R, A, B any](
	p *grammar.Phrase[T], template string, pA *grammar.Phrase[A], pB *grammar.Phrase[B], mean func(*scope, A, B) R,
) {
	grammar.Rule2(p, template, pA, pB, func(a A, b B) T { return func(s *scope) R { return mean(s, a, b) } })
}

func rule3[T ~func(*scope) R, R, A, B, C any](
	p *grammar.Phrase[T], template string, pA *grammar.Phrase[A], pB *grammar.Phrase[B], pC *grammar.Phrase[C],
	mean func(*scope, A, B, C) R,
) {
	grammar.Rule3(p, template, pA, pB, pC, func(a A, b B, c C) T {
		return func(s *scope) R { return mean(s, a, b, c) }
	})
}

func rule4[T ~func(*scope) R, R, A, B, C, D any](
	p *grammar.Phrase[T], template string,
	pA *grammar.Phrase[A], pB *grammar.Phrase[B], pC *grammar.Phrase[C], pD *grammar.Phrase[D],
	mean func(*scope, A, B, C, D) R,
) {
	grammar.Rule4(p, template, pA, pB, pC, pD, func(a A, b B, c C, d D) T {
		return func(s *scope) R { return mean(s, a, b, c, d) }
	})
}

// alias lets a phrase be said as another, within a template.
func alias[T any](p *grammar.Phrase[T], template string, other *grammar.Phrase[T]) {
	grammar.Rule1(p, template, other, func(value T) T { return value })
}

// only is the part of a phrase that passes a test.
func only[T any](p *grammar.Phrase[T], test func(T) bool) *grammar.Phrase[T] {
	part := grammar.New[T]()
	alias(part, "_", p)
	part.Keep(test)
	return part
}

// optional is a phrase within a template, or else no words and the zero value.
func optional[T any](template string, p *grammar.Phrase[T]) *grammar.Phrase[T] {
	var none T
	either := grammar.New[T]()
	grammar.Words(either, "", none)
	alias(either, template, p)
	return either
}

// saying is whether some words are there.
func saying(template string) *grammar.Phrase[bool] {
	return table(map[string]bool{template: true, "": false})
}

// table is a phrase with a value for each template.
func table[T any](values map[string]T) *grammar.Phrase[T] {
	p := grammar.New[T]()
	for template, value := range values {
		grammar.Words(p, template, value)
	}
	return p
}

// lookup adds a rule for the single words that a function knows.
func lookup[T any](p *grammar.Phrase[T], read func(word string) (T, bool)) {
	p.Func(func(in *grammar.Input, at int, found []grammar.Match[T]) []grammar.Match[T] {
		if at < len(in.Words) {
			if value, ok := read(in.Words[at]); ok {
				return append(found, grammar.Match[T]{Value: value, End: at + 1})
			}
		}
		return found
	})
}

// beginning is the part of a phrase whose first word passes a test.
func beginning[T any](p *grammar.Phrase[T], test func(word string) bool) *grammar.Phrase[T] {
	part := grammar.New[T]()
	part.Func(func(in *grammar.Input, at int, found []grammar.Match[T]) []grammar.Match[T] {
		if at < len(in.Words) && test(in.Words[at]) {
			return append(found, p.At(in, at)...)
		}
		return found
	})
	return part
}

// startingWith is the part of a phrase that begins with one of some words.
func startingWith[T any](p *grammar.Phrase[T], words ...string) *grammar.Phrase[T] {
	return beginning(p, func(word string) bool { return slices.Contains(words, word) })
}

// notStartingWith is the rest of it.
func notStartingWith[T any](p *grammar.Phrase[T], words ...string) *grammar.Phrase[T] {
	return beginning(p, func(word string) bool { return !slices.Contains(words, word) })
}

func prepend[T any](first T, rest []T) []T { return slices.Concat([]T{first}, rest) }

// repeated is one or more of an item, with some words between them.
func repeated[T any](item *grammar.Phrase[T], between string) *grammar.Phrase[[]T] {
	items := grammar.New[[]T]()
	grammar.Rule1(items, "_", item, func(one T) []T { return []T{one} })
	grammar.Rule2(items, "_ "+between+" _", item, items, prepend)
	return items
}

// series is two or more of an item, as "a and b" or "a, b, and c", with any of some conjunctions.
func series[T any](item *grammar.Phrase[T], conjunction string) *grammar.Phrase[[]T] {
	pair := func(a, b T) []T { return []T{a, b} }
	items, tail := grammar.New[[]T](), grammar.New[[]T]()
	grammar.Rule2(items, "_ "+conjunction+" _", item, item, pair)
	grammar.Rule2(items, "_ , _", item, tail, prepend)
	grammar.Rule2(tail, "_ , "+conjunction+" _", item, item, pair)
	grammar.Rule2(tail, "_ , _", item, tail, prepend)
	return items
}

// list is one item, or a series.
func list[T any](item *grammar.Phrase[T], conjunction string) *grammar.Phrase[[]T] {
	items := series(item, conjunction)
	grammar.Rule1(items, "_", item, func(one T) []T { return []T{one} })
	return items
}

// runAll runs meanings in order.
func runAll[T ~func(*scope) R, R any](s *scope, meanings []T) []R {
	var results []R
	for _, mean := range meanings {
		results = append(results, mean(s))
	}
	return results
}

// runIf runs a meaning that may be nil.
func runIf[T ~func(*scope) R, R any](s *scope, mean T) (result R) {
	if mean == nil {
		return result
	}
	return mean(s)
}
