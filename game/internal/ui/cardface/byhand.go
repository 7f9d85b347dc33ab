package cardface

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
)

// HandMark is the symbol before a line that is done by hand.
const HandMark = "{HAND}"

// ByHand lists the lines of a card, which may be nil, that are done by hand.
func ByHand(c *card.Card) []string {
	if c == nil || c.Form == nil {
		return nil
	}
	return oracle.ByHand(c)
}

// Marked is some of a card's text, with or without its reminders, with a mark on each line that is done by hand.
func Marked(c *card.Card, text string) string {
	byHand := ByHand(c)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		endsWith := func(words string) bool { // they lack any cost that the engine takes
			words = strings.TrimSpace(WithoutReminders(words))
			return words != "" && strings.HasSuffix(WithoutReminders(line), words)
		}
		if strings.HasPrefix(line, "•") || !slices.ContainsFunc(byHand, endsWith) {
			continue
		}
		if numerals, rest, isChapter := strings.Cut(line, " — "); isChapter && strings.Trim(numerals, "IVX, ") == "" {
			lines[i] = numerals + " — " + HandMark + " " + rest
		} else if cost, rest, isLoyalty := strings.Cut(line, ": "); isLoyalty && strings.Trim(cost, "+−0123456789X") == "" {
			lines[i] = cost + ": " + HandMark + " " + rest
		} else {
			lines[i] = HandMark + " " + line
		}
	}
	return strings.Join(lines, "\n")
}
