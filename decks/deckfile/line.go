package deckfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The grammar of a card's line, which is the union of every text format's.
const number = `[-−+]?\d+(?:[.,]\d+)*(?:e\+?\d+)?`

var (
	bullet        = regexp.MustCompile(`^(?:[-*–—>]\s+|[•·▪●]\s*|\d+[.)]\s+(\d))`)
	sideboardMark = regexp.MustCompile(`(?i)^(SB|sideboard)(\s*:\s*|\s+)`)
	leadingCount  = regexp.MustCompile(`(?i)^(?:[x×]\s?)?"?(` + number + `\.?)"?(?:\s*×\s*|\s*x[\s,;]+|\s*[,;:|]\s*|\s+[-–]\s+|\s+)(.*)$`)
	gluedCount    = regexp.MustCompile(`^(\d+)[xX]?(\pL.*)$`)
	leadingSet    = regexp.MustCompile(`^\[[^\]]*\]\s*`)
	trailingCount = regexp.MustCompile(`(?i)^(.*\S)[\s,;]+\(?[x×]\s?(` + number + `)\)?$`)
	looseCount    = regexp.MustCompile(`(?i)^(.*?)[\s,;:]+(?:- )?[("]?(` + number + `)x?[)"]?$`)
	afterName     = regexp.MustCompile(`\s[(\[#*^<{]|[|\t]`)
	categories    = regexp.MustCompile(`\[([^\]]*)\]`)
)

// parseCard reads a line as a card on the main deck, unless it says otherwise. Its count may be empty.
func parseCard(line int, text string) row {
	r := row{line: line}
	text = bullet.ReplaceAllString(text, "$1")
	if mark := sideboardMark.FindString(text); mark != "" {
		r.board, text = sideboard, text[len(mark):]
	}
	r.count, text = splitCount(text)
	var rest string
	r.name, rest = splitName(leadingSet.ReplaceAllString(text, ""))
	for _, m := range categories.FindAllStringSubmatch(rest, -1) {
		r.board = max(r.board, boardOfTags(m[1]))
	}
	for cell := range strings.SplitSeq(rest, "\t") { // as pasted from a spreadsheet
		r.board = max(r.board, boards[fold(cell)])
	}
	return r
}

func splitCount(text string) (count, rest string) {
	if m := leadingCount.FindStringSubmatch(text); m != nil {
		return m[1], m[2]
	}
	uncommented, _, _ := strings.Cut(text, " #")
	if m := trailingCount.FindStringSubmatch(strings.TrimSpace(uncommented)); m != nil {
		return m[2], m[1]
	}
	// Other numbers could be part of a name, or a collector's number, so they count only beside a known name.
	if m := gluedCount.FindStringSubmatch(text); m != nil && known(m[2]) {
		return m[1], m[2]
	}
	if m := looseCount.FindStringSubmatch(uncommented); m != nil && (known(m[1]) || strings.HasPrefix(text[len(m[1]):], "\t")) {
		return m[2], m[1]
	}
	return "", text
}

// splitName parts a name from the set, tags and comments that follow it.
func splitName(text string) (name, rest string) {
	name = strings.TrimSpace(text)
	if at := afterName.FindStringIndex(name); at != nil && !known(name) {
		name, rest = name[:at[0]], name[at[0]:]
	}
	name = strings.TrimRight(name, " *+,;")
	if len(name) > 2 && name[0] == '"' && name[len(name)-1] == '"' {
		name = name[1 : len(name)-1]
	}
	return name, rest
}

// boardOfTags reads a list of categories, such as "Ramp,Sideboard{noPrice}".
func boardOfTags(tags string) board {
	found := mainDeck
	for tag := range strings.SplitSeq(tags, ",") {
		word, flags, _ := strings.Cut(tag, "{")
		if b := boards[fold(word)]; b != mainDeck {
			found = max(found, b)
		} else if strings.Contains(fold(flags), "nodeck") {
			found = leftOut
		}
	}
	return found
}

// groups are the folded headings that sort cards without moving them to another board.
var groups = strings.Fields(`creature creatures land lands spell spells otherspells noncreaturespells other instant instants
	sorcery sorceries instantsandsorceries instantssorceries instantsandsorc artifact artifacts enchantment enchantments
	planeswalker planeswalkers battle battles equipment basiclands total`)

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
