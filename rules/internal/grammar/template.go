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

// add files a rule under the words that it can begin with.
func (set *ruleSet) add(template string, build func(filling) value, holes ...*ruleSet) {
	r := &rule{stretches: split(template, len(holes)), holes: holes, build: build}
	for _, stretch := range r.stretches {
		for _, word := range stretch[0] {
			if !slices.ContainsFunc(stretch, func(words []string) bool { return !slices.Contains(words, word) }) {
				r.needs.add(word)
			}
		}
	}
	var firsts []string
	for _, words := range r.stretches[0] {
		if len(words) == 0 {
			set.others = append(set.others, r)
			return
		}
		firsts = append(firsts, words[0])
	}
	if set.byWord == nil {
		set.byWord = map[string][]*rule{}
	}
	slices.Sort(firsts)
	for _, word := range slices.Compact(firsts) {
		set.byWord[word] = append(set.byWord[word], r)
	}
}
