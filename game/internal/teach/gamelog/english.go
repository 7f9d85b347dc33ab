package gamelog

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/card"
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
func Capital(sentence string) string { return withFirst(sentence, unicode.ToUpper) }

// Lowered begins a sentence with a small letter, so that it can go on from another.
func Lowered(sentence string) string { return withFirst(sentence, unicode.ToLower) }

func withFirst(sentence string, change func(rune) rune) string {
	if sentence == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(sentence)
	return string(change(first)) + sentence[size:]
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
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	default:
		return Count(n, "time")
	}
}

// Owned names a card and whose it is: "Ann's Fog Bank".
func Owned(player string, c *card.Card) string { return possessive(player, c) + c.Name }

// possessive goes before a card's name. It is empty for a player who is called after that card, as an AI is after its
// commander, since "Ann's Ann the Bold" would only stammer.
func possessive(player string, c *card.Card) string {
	if c != nil && setup.ShortName(c) == player {
		return ""
	}
	return player + "'s "
}
