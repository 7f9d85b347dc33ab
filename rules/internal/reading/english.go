package reading

import (
	"slices"
	"strconv"
	"strings"
)

// words joins the parts that are not empty with spaces.
func words(parts ...string) string { return strings.Join(present(parts), " ") }

// commas joins the parts that are not empty with commas.
func commas(parts ...string) string { return strings.Join(present(parts), ", ") }

func present(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

// list puts a conjunction between the parts that are not empty.
func list(parts []string, conjunction string) string {
	return strings.Join(present(parts), " "+conjunction+" ")
}

func each[T any](items []T, read func(T) string) []string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = read(item)
	}
	return parts
}

// members reads the members of a bit set.
func members[Member ~uint8, Set ~uint8 | ~uint16 | ~uint32](set Set, read func(Member) string) []string {
	var parts []string
	for m := Member(0); set>>m != 0; m++ {
		if set>>m&1 != 0 {
			parts = append(parts, read(m))
		}
	}
	return parts
}

func when(holds bool, text string) string { return either(holds, text, "") }

func either(holds bool, then, otherwise string) string {
	if holds {
		return then
	}
	return otherwise
}

// optional reads a node after some words, unless it is nil.
func optional[Node any](before string, node Node, read func(Node) string) string {
	if any(node) == nil {
		return ""
	}
	return words(before, read(node))
}

// aside puts any remarks in parentheses.
func aside(remarks ...string) string {
	text := commas(remarks...)
	return when(text != "", "("+text+")")
}

// grouped puts parentheses around more than one word.
func grouped(text string) string { return either(strings.Contains(text, " "), "("+text+")", text) }

func capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func indefinite(noun string) string {
	if rest, found := strings.CutPrefix(noun, "other "); found {
		return "another " + rest
	}
	first := strings.TrimLeft(noun, "(")
	vowel := first != "" && strings.ContainsAny(first[:1], "aeiouAEIOU")
	return either(vowel, "an ", "a ") + noun
}

// plural adds the ending of a plural noun, which is also that of a verb in the third person.
func plural(word string) string {
	ends := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
	}
	switch {
	case ends("Plains", "folk", "Equipment"):
		return word
	case ends("lf", "rf"):
		return word[:len(word)-1] + "ves"
	case ends("s", "x", "ch", "sh"):
		return word + "es"
	case ends("y") && !ends("ay", "ey", "oy"):
		return word[:len(word)-1] + "ies"
	default:
		return word + "s"
	}
}

var numerals = [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

func numeral(n int) string {
	if 0 <= n && n < len(numerals) {
		return numerals[n]
	}
	return strconv.Itoa(n)
}

var ordinals = [...]string{1: "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"}

func ordinal(n int) string {
	if 0 < n && n < len(ordinals) {
		return ordinals[n]
	}
	return "number " + strconv.Itoa(n)
}
