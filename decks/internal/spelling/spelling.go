// Package spelling sees through the ways in which people and their programs spell the same words.
package spelling

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold keeps only what tells words apart: letters and digits, without case or accents.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, strings.ReplaceAll(strings.ToLower(norm.NFKD.String(text)), "æ", "ae"))
}

// Tidy makes line endings and spaces plain, and drops the marks that editors hide in text.
func Tidy(text string) string { return tidy.Replace(text) }

var tidy = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u0085", "\n",
	"\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u3000", " ",
	"\ufeff", "", "\u200b", "", "\u200e", "", "\u00ad", "", "\x1a", "",
)
