package text

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// phrase joins the words that are not empty.
func phrase(words ...string) string { return strings.Join(nonEmpty(words), " ") }

func nonEmpty(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "" })
}

// when is a list of the word, or of nothing.
func when(holds bool, word string) []string {
	if holds {
		return []string{word}
	}
	return nil
}

// only is the word, or nothing.
func only(holds bool, word string) string { return either(holds, word, "") }

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// list is "a", "a and b" or "a, b, and c", without the empty items.
func list(items []string, conjunction string) string {
	items = nonEmpty(items)
	if len(items) <= 2 {
		return strings.Join(items, " "+conjunction+" ")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + ", " + conjunction + " " + items[last]
}

func capitalized(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// stopped ends a sentence, unless a quoted one has.
func stopped(s string) string {
	return s + only(!strings.HasSuffix(s, `."`) && !strings.HasSuffix(s, "."), ".")
}

func sentence(s string) string { return capitalized(stopped(s)) }

// number spells out the numbers that count things.
func number(n int) string {
	words := [...]string{
		"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
	}
	if n >= 0 && n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func ordinal(n int) string {
	words := [...]string{"first", "second", "third", "fourth", "fifth"}
	if n >= 1 && n <= len(words) {
		return words[n-1]
	}
	return strconv.Itoa(n) + "th"
}

func indefinite(noun string) string {
	if rest, ok := strings.CutPrefix(noun, "other "); ok {
		return "another " + rest
	}
	return either(strings.IndexAny(noun, "aeiouAEIOU8") == 0, "an ", "a ") + noun
}

func plural(noun string) string {
	switch {
	case slices.Contains([]string{"Equipment", "Merfolk", "Kor", "Kavu", "Aetherborn"}, noun), strings.HasSuffix(noun, "s"):
		return noun
	case strings.HasSuffix(noun, "f"):
		return strings.TrimSuffix(noun, "f") + "ves"
	case strings.HasSuffix(noun, "ry"), strings.HasSuffix(noun, "ly"), strings.HasSuffix(noun, "my"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

// gerund turns "pay 2 life" into "paying 2 life".
func gerund(action string) string {
	verb, rest, _ := strings.Cut(action, " ")
	return phrase(strings.TrimSuffix(verb, "e")+"ing", rest)
}

// voice is how a predicate agrees with its subject.
type voice struct {
	singular bool   // "draws" rather than "draw"
	their    string // the subject's possessive
}

var imperative = voice{their: "your"}

// says conjugates the verb that a predicate begins with.
func (v voice) says(predicate ...string) string {
	verb, rest, _ := strings.Cut(phrase(predicate...), " ")
	switch {
	case verb == "be":
		verb = either(v.singular, "is", "are")
	case !v.singular:
	case verb == "have":
		verb = "has"
	case strings.HasSuffix(verb, "ch"):
		verb += "es"
	case strings.HasSuffix(verb, "y") && !strings.HasSuffix(verb, "ay") && !strings.HasSuffix(verb, "oy"):
		verb = strings.TrimSuffix(verb, "y") + "ies"
	default:
		verb += "s"
	}
	return phrase(verb, rest)
}
