package gamelog

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// List joins words as prose does: "a, b and c".
func List(words []string) string { return joined(words, " and ") }

// Either joins words as choices: "a, b or c".
func Either(words []string) string { return joined(words, " or ") }

func joined(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + conjunction + words[last]
}

// Capital begins a sentence with a capital letter.
func Capital(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[size:]
}

// Punctuated drops the full stop after a name that ends its own sentence.
func Punctuated(sentences string) string { return strings.ReplaceAll(sentences, "!.", "!") }

// Count is a number of things: "1 card", "2 cards".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// some is Count for a sentence: "a Zombie token", "an Angel token", "2 Zombie tokens".
func some(n int, noun string) string {
	switch {
	case n != 1:
		return Count(n, noun)
	case strings.ContainsAny(noun[:1], "AEIOUaeiou"):
		return "an " + noun
	default:
		return "a " + noun
	}
}

// Times is how often: "once", "twice", "3 times".
func Times(n int) string {
	return cmp.Or(map[int]string{1: "once", 2: "twice"}[n], Count(n, "time"))
}
