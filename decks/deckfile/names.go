package deckfile

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/decks/internal/spelling"
)

// The most characters that are kept of a name.
const (
	longestDeckName = 80
	longestCardName = 150
)

// fold keeps only what tells words apart: letters and digits, without case or accents.
func fold(text string) string { return spelling.Fold(text) }

// secondCard is a count and a name after a slash.
var secondCard = regexp.MustCompile(`(?i)^[/\s]*\d+x?\s*\pL`)

// keyOf is the same for every spelling of a card's name. A two-part card goes by its first part.
func keyOf(name string) string {
	first, second, _ := strings.Cut(name, "/")
	if secondCard.MatchString(second) { // it is two cards on one line, and neither may go unnoticed
		return fold(name)
	}
	return fold(first)
}

// unaccented is a name as XMage and MTGO spell it.
func unaccented(name string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(strings.ReplaceAll(name, "Æ", "Ae"))))
}

// plainName makes a deck's name one short line of printable text.
func plainName(name string) string { return shortened(oneLine(name), longestDeckName) }

// oneLine makes every run of spaces and control codes one space. Of the marks that cannot be seen it keeps those
// that words and emoji are spelled with: the joiners, and the tags in flags.
func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Cf, r) && !unicode.In(r, unicode.Join_Control, unicode.Other_Grapheme_Extend):
			return -1
		}
		return r
	}, text)), " ")
}

func shortened(text string, most int) string {
	for i := range text {
		most--
		if most < 0 {
			return strings.TrimSpace(text[:i])
		}
	}
	return text
}
