package deckfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// textReader reads the formats that have a card to a line. People mix them, so it reads them all at once.
type textReader struct {
	*tally
	rows  []textRow
	board board

	hasRows  bool // some line is neither a heading nor a comment
	hasCards bool // and has a count or a known name

	inSlashes bool // the board was named by a // heading, so the next one ends it
	inForge   bool // where sections of other names hold no cards of the deck
	inAbout   bool // among Arena's or Forge's facts about the deck
	sectioned bool // headings or marks say where cards go, so a blank line does not
	inTokens  bool // under a heading that may be a category, or a list of tokens
	blank     bool // since the last card
	headed    bool // there has been a heading since the last card
}

type textRow struct {
	row
	text       string
	category   string // the first in its brackets
	afterBlank bool
	placed     bool // by a mark of its own, or a heading just above
	inTokens   bool
}

var (
	fact = regexp.MustCompile(`(?i)^(?://|#)?\s*` +
		`(name|deck ?name|format|deck type|author|creator|source|date|layout main|layout sideboard)\s*[:=]\s*(.*)$`)
	forgeSection     = regexp.MustCompile(`^\[[\pL ]+\]$`)
	glossedSideboard = regexp.MustCompile(`(?i)^(//|#)?\s*sideboard\s*([-–(]|for |vs|against )`)
	yearThenWords    = regexp.MustCompile(`^(199|20\d)\d\s`)
)

func (t *tally) readLines(text string) error {
	if len(text) > largestText {
		return fmt.Errorf("it is more than %d KB of text", largestText>>10)
	}
	if strings.Count(text, "\n") > mostLines {
		return fmt.Errorf("it has more than %d lines", mostLines)
	}
	lines := strings.Split(text, "\n")
	if header, ok := findHeader(lines); ok {
		return t.readCSV(lines, header)
	}
	r := textReader{tally: t}
	r.readRows(lines)
	if t.Format = textFormatOf(text); t.Format == deckstats {
		t.Name = strings.TrimSuffix(t.Name, " from deckstats.net")
	}
	if !r.hasCards && r.hasRows {
		return errors.New("it is not a deck: no line has a count or the name of a known card")
	}
	return r.addRows()
}

// readRows finds the lines that are cards, and the board of each.
func (r *textReader) readRows(lines []string) {
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	categories := r.findCategories(lines)
	for i, line := range lines {
		if kind := categories[i]; kind != noHeading {
			r.readCategory(i+1, line, kind)
		} else {
			r.readLine(i+1, line)
		}
	}
	r.keepTokenMakers()
	r.dropWords()
	r.placeBlocks()
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#")
}

func (r *textReader) readLine(line int, text string) {
	slashes := strings.HasPrefix(text, "//")
	switch {
	case fold(text) == "":
		r.blank, r.inAbout = true, false
		if r.board == companion || r.board == commander && !r.headed {
			r.board = mainDeck
		}
	case r.readFact(text), r.readHeading(text, slashes):
	case slashes:
		r.sectioned = r.sectioned || len(r.rows) > 0
		if r.inSlashes {
			r.board = mainDeck
		}
	case strings.HasPrefix(text, "#"), r.inAbout && strings.Contains(text, "="):
	default:
		r.readCard(r.parseCard(line, text))
	}
}

func (r *textReader) readCard(card textRow) {
	r.hasRows = true
	r.hasCards = r.hasCards || card.count != "" || r.cards.knows(card.name)
	r.sectioned = r.sectioned || !card.board.inDeck()
	card.placed = r.headed || card.board != mainDeck
	card.afterBlank = r.blank && len(r.rows) > 0
	card.inTokens = r.inTokens
	if card.board != commander || r.board == leftOut {
		card.board = max(card.board, r.board)
	}
	r.rows = append(r.rows, card)
	r.blank, r.headed, r.inAbout = false, false, false
}

// readFact reads a line about the deck as a whole.
func (r *textReader) readFact(text string) bool {
	if word, name, _ := strings.Cut(text, " "); r.inAbout && isWordForName(word) {
		r.Name = name
		return true
	}
	m := fact.FindStringSubmatch(text)
	if m == nil {
		return false
	}
	switch {
	case isNameFact(m[1]):
		r.Name = m[2]
	case isFormatFact(m[1]):
		r.Draft = r.Draft || isDraftWord(m[2])
		r.BuiltFor = cmp.Or(formatNamed(m[2]), r.BuiltFor)
	}
	return true
}

func isWordForName(word string) bool {
	return !strings.ContainsAny(word, "=:") && slices.Contains(nameWords, fold(word))
}

func isNameFact(word string) bool { return slices.Contains([]string{"name", "deckname"}, fold(word)) }
func isFormatFact(word string) bool {
	return slices.Contains([]string{"format", "decktype"}, fold(word))
}

// formatNamed is the format that a word names, or empty.
func formatNamed(word string) card.Format {
	if format := card.Format(fold(word)); slices.Contains(decks.Formats(), format) {
		return format
	}
	return ""
}

func isDraftWord(word string) bool {
	return slices.Contains([]string{"draft", "sealed", "limited"}, fold(word))
}

func (r *textReader) readHeading(text string, slashes bool) bool {
	word := headingWord(text)
	if glossedSideboard.MatchString(text) {
		word = "sideboard"
	}
	named, isBoard := boards[word]
	bracketed := forgeSection.MatchString(text)
	r.inForge = r.inForge || bracketed && (word == "metadata" || word == "main")
	switch {
	case slices.Contains(aboutWords, word) && (word == "metadata" || !isComment(text)):
		r.inAbout = true
		return true
	case word == "total":
		return true
	case isBoard:
		r.board, r.inSlashes, r.inTokens = named, slashes, false
	case word == "planes" && unicode.IsDigit(rune(text[0])): // as in "20 Planes", for Plains
		return false
	case slices.Contains(besideWords, word) && !slashes && (r.inForge || !bracketed):
		r.board, r.inTokens = beside, false
	case slices.Contains(groups, word), bracketed && !r.inForge:
		if slashes && r.inSlashes || r.board == commander {
			r.board = mainDeck
		}
	case bracketed, slices.Contains(extras, word) && !slashes:
		r.board, r.inTokens = leftOut, word == "tokens" && !bracketed
	default:
		return false
	}
	r.sectioned, r.headed, r.inAbout = true, true, false
	return true
}

// dropWords takes out the rows that are a title or a remark rather than a card.
func (r *textReader) dropWords() {
	counted := 0
	for _, row := range r.rows {
		if row.count != "" {
			counted++
		}
	}
	var cards []textRow
	blank := false
	for i, row := range r.rows {
		onTop, apart := len(cards) == 0, i+1 < len(r.rows) && r.rows[i+1].afterBlank
		blank = !onTop && (blank || row.afterBlank)
		switch {
		case !row.isWords(r.cards, onTop, apart, counted, len(r.rows)):
			row.afterBlank, blank = blank, false
			cards = append(cards, row)
		case onTop && r.Name == "":
			r.Name = row.text
			r.note(row.line, "took %s as the deck's name", quoted(row.text))
		default:
			r.skip(row.line, row.text)
		}
	}
	r.rows = cards
}

// isWords judges a row by whether it is above every card, whether a blank line
// follows it, and how many of the file's rows have a count.
func (r textRow) isWords(cards lookup, onTop, apart bool, counted, rows int) bool {
	switch {
	case cards.knows(r.name):
		return r.count == "" && onTop && apart && counted == rows-1 && r.board == mainDeck
	case r.count != "":
		return onTop && yearThenWords.MatchString(r.text) && rows > 1
	}
	if r.name == r.text && cards.suggest(r.name) != "" {
		return false
	}
	usuallyCounted := counted*2 >= rows
	isTitle, isFootnote := onTop && (apart || usuallyCounted), usuallyCounted && r.text[0] == '*'
	return isProse(r.name) || keyOf(r.name) == "" || isTitle && r.board != commander || isFootnote
}

func (r *textReader) addRows() error {
	for _, row := range r.rows {
		repeated := row.board == companion && slices.ContainsFunc(r.rows, func(other textRow) bool {
			return other.board == sideboard && other.name == row.name
		})
		row.count = cmp.Or(row.count, "1")
		if !repeated {
			if err := r.add(row.row); err != nil {
				return err
			}
		}
	}
	return nil
}
