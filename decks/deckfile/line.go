package deckfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The grammar of a card's line, which is the union of every text format's.
const (
	number     = `[-−+]?\d+(?:[.,]\d+)*(?:e\+?\d+)?`
	afterCount = `(?:\s*×\s*|\s*x[\s,;]+|\s*[,;:|]\s*|\s+[-–]\s+|\s+)`
)

var (
	bullet        = regexp.MustCompile(`^(?:[-*–—>]\s+|[•·▪●]\s*|\d+[.)]\s+(\d))`)
	sideboardMark = regexp.MustCompile(`(?i)^(SB|sideboard)(\s*:\s*|\s+)`)
	leadingCount  = regexp.MustCompile(`(?i)^(?:[x×]\s?)?"?(` + number + `\.?)"?` + afterCount + `(.*)$`)
	gluedCount    = regexp.MustCompile(`^(\d+)[xX]?(\pL.*)$`)
	leadingSet    = regexp.MustCompile(`^\[[^\]]*\]\s*`)
	trailingCount = regexp.MustCompile(`(?i)^(.*\S)[\s,;]+\(?[x×]\s?(` + number + `)\)?$`)
	looseCount    = regexp.MustCompile(`(?i)^(.*?)[\s,;:]+(?:- )?[("]?(` + number + `)x?[)"]?$`)
	afterName     = regexp.MustCompile(`\s[(\[#*^<{]|[|\t]`)
	categories    = regexp.MustCompile(`\[([^\]]*)\]`)
	labels        = regexp.MustCompile(`\^[^^]*\^|\s#.*`)
	commanderMark = regexp.MustCompile(`(?i)^commanders?\s*:\s*`)
	commanderTag  = regexp.MustCompile(`(?i)\*CMDR\*|#.*!commander\s*$`)
)

// parseCard reads a line as a card on the main deck, unless it says otherwise. Its count may be empty.
func (t *tally) parseCard(line int, text string) textRow {
	r := textRow{row: row{line: line}, text: text}
	text = bullet.ReplaceAllString(text, "$1")
	if mark := sideboardMark.FindString(text); mark != "" {
		r.board, text = sideboard, text[len(mark):]
	} else if mark := commanderMark.FindString(text); mark != "" {
		r.board, text = commander, text[len(mark):]
	}
	r.count, text = t.splitCount(text)
	var rest string
	r.name, rest = t.splitName(leadingSet.ReplaceAllString(text, ""))
	for _, m := range categories.FindAllStringSubmatch(labels.ReplaceAllString(rest, ""), -1) {
		r.board = max(r.board, boardOfCategories(m[1]))
		r.category, _ = firstCategory(m[1])
	}
	for cell := range strings.SplitSeq(rest, "\t") { // as pasted from a spreadsheet
		r.board = max(r.board, boards[fold(cell)])
	}
	if commanderTag.MatchString(rest) {
		r.board = commander
	}
	return r
}

func (t *tally) splitCount(text string) (count, rest string) {
	if m := leadingCount.FindStringSubmatch(text); m != nil {
		return m[1], m[2]
	}
	uncommented, _, _ := strings.Cut(text, " #")
	if before, _, found := strings.Cut(uncommented, " //"); found && trailingCount.MatchString(before) {
		uncommented = before
	}
	if m := trailingCount.FindStringSubmatch(strings.TrimSpace(uncommented)); m != nil {
		return m[2], m[1]
	}
	// Other numbers could be part of a name, or a collector's number, so they count only beside a known name.
	if m := gluedCount.FindStringSubmatch(text); m != nil && t.cards.knows(m[2]) {
		return m[1], m[2]
	}
	if m := looseCount.FindStringSubmatch(uncommented); m != nil {
		if t.cards.knows(m[1]) || strings.HasPrefix(text[len(m[1]):], "\t") {
			return m[2], m[1]
		}
	}
	return "", text
}

// splitName parts a name from the set, tags and comments that follow it.
func (t *tally) splitName(text string) (name, rest string) {
	name = strings.TrimSpace(text)
	if at := afterName.FindStringIndex(name); at != nil && !t.cards.knows(name) {
		name, rest = name[:at[0]], name[at[0]:]
	}
	name = strings.TrimRight(name, " *+,;")
	if len(name) > 2 && name[0] == '"' && name[len(name)-1] == '"' {
		name = name[1 : len(name)-1]
	}
	return name, rest
}

// headingWord folds a line that may be a heading, without its counts, as in "Sideboard (15 cards)".
func headingWord(text string) string {
	word := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, fold(text))
	if word == "cards" || word == "cardstotal" {
		return "total"
	}
	return strings.TrimSuffix(strings.TrimSuffix(word, "cards"), "card")
}

// isProse reports whether an uncounted line is written as no card's name is.
func isProse(text string) bool {
	const mostWords = 7
	words := strings.Fields(text)
	if len(words) > mostWords || strings.ContainsAny(text, ":=0123456789") {
		return true
	}
	// A name has capitals throughout, or was typed with none.
	return text != strings.ToLower(text) && slices.ContainsFunc(words, func(word string) bool {
		return len(word) > len("with") && word == strings.ToLower(word) && fold(word) != ""
	})
}
