// Package spelling tells when two spellings are of one name.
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
