package deckfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// textReader reads the formats that have a card to a line. People mix them, so it reads them all at once.
type textReader struct {
	*tally
	rows  []textRow
	board board

	inSlashes bool // the board was named by a // heading, so the next one ends it
	inForge   bool // where sections of other names hold no cards of the deck
	inAbout   bool // among Arena's or Forge's facts about the deck
	sectioned bool // headings or marks say where cards go, so a blank line does not
	blank     bool // since the last card
}

type textRow struct {
	row
	text       string
	afterBlank bool
}

var (
	fact             = regexp.MustCompile(`(?i)^(?://|#)?\s*(name|deck ?name|format|deck type|author|creator|source|date|layout main|layout sideboard)\s*[:=]\s*(.*)$`)
	arenaName        = regexp.MustCompile(`(?i)^name\s+(.*)$`)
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
	for i, line := range lines {
		r.readLine(i+1, strings.TrimSpace(line))
	}
	if t.Format = textFormatOf(text); t.Format == deckstats {
		t.Name = strings.TrimSuffix(t.Name, " from deckstats.net")
	}
	if !slices.ContainsFunc(r.rows, func(r textRow) bool { return r.count != "" || known(r.name) }) && len(r.rows) > 0 {
		return errors.New("it is not a deck: no line has a count or the name of a known card")
	}
	r.dropWords()
	r.findSideboard()
	return r.addRows()
}

func (r *textReader) readLine(line int, text string) {
	slashes := strings.HasPrefix(text, "//")
	switch {
	case fold(text) == "":
		r.blank, r.inAbout = true, false
		if r.board == companion {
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
		card := parseCard(line, text)
		r.sectioned = r.sectioned || card.board != mainDeck
		card.board = max(card.board, r.board)
		r.rows = append(r.rows, textRow{card, text, r.blank && len(r.rows) > 0})
		r.blank, r.inAbout = false, false
	}
}

// readFact reads a line about the deck as a whole.
func (r *textReader) readFact(text string) bool {
	if m := arenaName.FindStringSubmatch(text); m != nil && r.inAbout {
		r.Name = m[1]
		return true
	}
	m := fact.FindStringSubmatch(text)
	if m == nil {
		return false
	}
	switch fold(m[1]) {
	case "name", "deckname":
		r.Name = m[2]
	case "format", "decktype":
		r.Draft = slices.Contains([]string{"draft", "sealed", "limited"}, fold(m[2]))
	}
	return true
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
	case word == "about" || word == "metadata":
		r.inAbout = true
		return true
	case word == "total":
		return true
	case isBoard:
		r.board, r.inSlashes = named, slashes
	case slices.Contains(groups, word), bracketed && !r.inForge:
		if slashes && r.inSlashes {
			r.board = mainDeck
		}
	case bracketed, (word == "tokens" || word == "maybe") && !slashes:
		r.board = leftOut
	default:
		return false
	}
	r.sectioned, r.inAbout = true, false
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
		case !row.isWords(onTop, apart, counted, len(r.rows)):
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
func (r textRow) isWords(onTop, apart bool, counted, rows int) bool {
	switch {
	case known(r.name):
		return r.count == "" && onTop && apart && counted == rows-1 && r.board == mainDeck
	case r.count != "":
		return onTop && yearThenWords.MatchString(r.text) && rows > 1
	}
	if _, slip := nearest(r.name); slip && r.name == r.text {
		return false
	}
	usuallyCounted := counted*2 >= rows
	return isProse(r.name) || keyOf(r.name) == "" || onTop && (apart || usuallyCounted) || usuallyCounted && r.text[0] == '*'
}

// findSideboard decides whether a blank line starts one, as it does in MTGO's files.
func (r *textReader) findSideboard() {
	var breaks, last, before, total int
	for i, row := range r.rows {
		if row.board != mainDeck {
			return
		}
		if row.afterBlank {
			breaks, last, before = breaks+1, i, total
		}
		n, _ := parseCount(cmp.Or(row.count, "1")) // a bad count is reported when its row is added
		total += n
	}
	switch {
	case breaks == 0:
	case breaks == 1 && !r.sectioned && blankStartsSideboard(before, total-before):
		for i := range r.rows[last:] {
			r.rows[last+i].board = sideboard
		}
	case total != 60 && (before == 40 || before == 60) || breaks == 1 && !r.sectioned && total-before <= usualSideboard:
		r.note(r.rows[last].line, `the cards from here on are in the main deck; write "Sideboard" above them if they are not`)
	}
}

const usualSideboard = 15

// blankStartsSideboard goes by the number of cards before and after it. Those that just complete a deck are part of it.
func blankStartsSideboard(before, after int) bool {
	return after <= usualSideboard && before+after != 60 && before+after != 40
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
