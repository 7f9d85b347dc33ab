package cardsearch

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Folded is a text as searches compare it: without case, accents, commas or apostrophes.
func Folded(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\'' || r == ',' || r >= utf8.RuneSelf && (r == '’' || unicode.Is(unicode.Mn, r)) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// WithoutReminders is rules text less what it has in brackets. The spaces around those stay.
func WithoutReminders(text string) string {
	before, rest, opened := strings.Cut(text, "(")
	if !opened {
		return text
	}
	_, after, _ := strings.Cut(rest, ")")
	return before + WithoutReminders(after)
}

func rulesOf(p *card.Printed) (rules string) {
	for _, f := range p.Faces {
		rules += WithoutReminders(f.Text) + "\n"
	}
	return rules
}

func colorsOf(f card.PrintedFace) (colors mana.Colors) {
	letters := strings.Join(f.Colors, "")
	if f.Colors == nil {
		letters = f.ManaCost
	}
	for color := range mana.AnyColor.All {
		if strings.Contains(letters, color.Letter()) {
			colors |= color.Set()
		}
	}
	return colors
}
