package grammar

import (
	"fmt"
	"slices"
	"strings"
)

// spellings are the ways of saying one stretch of a template between its holes.
type spellings [][]string

// split reads a template as the stretches before, between and after its holes.
func split(template string, holes int) []spellings {
	parts := strings.Split(template, "_")
	if len(parts) != holes+1 {
		panic(fmt.Sprintf("template %q should have %d holes", template, holes))
	}
	stretches := make([]spellings, len(parts))
	for i, part := range parts {
		stretches[i] = spell(part)
	}
	return stretches
}

func spell(stretch string) spellings {
	if before, rest, found := strings.Cut(stretch, "["); found {
		optional, after, closed := strings.Cut(rest, "]")
		if !closed {
			panic(fmt.Sprintf("%q has no closing bracket", stretch))
		}
		return append(spell(before+" "+optional+" "+after), spell(before+" "+after)...)
	}
	all := spellings{nil}
	for field := range strings.FieldsSeq(stretch) {
		var longer spellings
		for _, word := range forms(field) {
			for _, start := range all {
				longer = append(longer, append(slices.Clip(start), word))
			}
		}
		all = longer
	}
	return all
}

func forms(field string) []string {
	var words []string
	for word := range strings.SplitSeq(field, "|") {
		stem, ending, found := strings.Cut(word, "(")
		words = append(words, stem)
		if found {
			words = append(words, stem+strings.TrimSuffix(ending, ")"))
		}
	}
	return words
}

// each calls next with the place after each spelling that the input has at a place.
func (s spellings) each(in *Input, at int, next func(end int)) {
	for _, words := range s {
		end := at + len(words)
		if end <= len(in.Words) && slices.Equal(in.Words[at:end], words) && !in.Exhausted() {
			in.spent++
			in.furthest = max(in.furthest, end)
			next(end)
		}
	}
}

// add files a rule under the words that it can begin with.
func (p *Phrase[T]) add(stretches []spellings, match func(in *Input, at int, found []Match[T]) []Match[T]) {
	r := rule[T]{match: match}
	for _, stretch := range stretches {
		for _, word := range stretch[0] {
			if !slices.ContainsFunc(stretch, func(words []string) bool { return !slices.Contains(words, word) }) {
				r.needs.add(word)
			}
		}
	}
	var firsts []string
	for _, words := range stretches[0] {
		if len(words) == 0 {
			p.others = append(p.others, r)
			return
		}
		firsts = append(firsts, words[0])
	}
	slices.Sort(firsts)
	for _, word := range slices.Compact(firsts) {
		p.byWord[word] = append(p.byWord[word], r)
	}
}
