package deckfile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// role is what a column holds.
type role uint8

const (
	otherColumn role = iota
	nameColumn
	countColumn
	boardColumn
	sideboardColumn // this and the rest hold yes or no
	commanderColumn
	maybeColumn
)

var roles = map[string]role{
	"name": nameColumn, "cardname": nameColumn, "card": nameColumn,
	"quantity": countColumn, "count": countColumn, "qty": countColumn, "amount": countColumn, "copies": countColumn,
	"board": boardColumn, "category": boardColumn, "categories": boardColumn, "section": boardColumn,
	"sideboarded": sideboardColumn, "sideboard": sideboardColumn, "insideboard": sideboardColumn,
	"issideboard": sideboardColumn, "side": sideboardColumn, "sb": sideboardColumn,
	"commander": commanderColumn, "iscommander": commanderColumn, "maybeboard": maybeColumn,
}

// asksAbout is the board that each yes/no column puts a card on.
var asksAbout = map[role]board{sideboardColumn: sideboard, commanderColumn: commander, maybeColumn: leftOut}

// header is the row that names a table's columns.
type header struct {
	index     int // among the file's lines
	separator rune
	columns   []role
}

// findHeader looks for a header, which may be under some title rows.
func findHeader(lines []string) (found header, ok bool) {
	const mostTitleRows = 30
	for i, line := range lines[:min(len(lines), mostTitleRows)] {
		for _, separator := range ",;\t|" {
			cells, err := newCSVReader(line, separator, true).Read()
			filled := slices.DeleteFunc(slices.Clone(cells), isBlank)
			if err != nil || len(filled) < 2 || isAboutTheDeck(lines[:i+1]) {
				continue
			}
			h := header{i, separator, rolesOf(cells)}
			if h.has(nameColumn) && h.has(countColumn) {
				return h, true
			}
			if !ok && (h.has(nameColumn) || h.has(countColumn)) {
				found, ok = h, true
			}
		}
	}
	return found, ok
}

// isAboutTheDeck reports whether the last line gives a deck's name in a text format, and so may hold any words.
func isAboutTheDeck(lines []string) bool {
	line := strings.TrimSpace(lines[len(lines)-1])
	underAbout := len(lines) > 1 && slices.Contains(aboutWords, fold(lines[len(lines)-2]))
	return strings.HasPrefix(line, "//") || fact.MatchString(line) || underAbout
}

func isBlank(cell string) bool { return fold(cell) == "" }

func rolesOf(cells []string) []role {
	columns := make([]role, len(cells))
	for i, cell := range cells {
		columns[i] = roles[fold(cell)]
	}
	return columns
}

func (h header) has(r role) bool { return slices.Contains(h.columns, r) }

func newCSVReader(text string, separator rune, lazy bool) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, lazy, separator != '\t'
	return r
}

func (t *tally) readCSV(lines []string, h header) error {
	t.Format = spreadsheet
	if !h.has(nameColumn) {
		return fmt.Errorf(`line %d: no column is headed "Name" or "Card Name"`, h.index+1)
	}
	if !h.has(countColumn) {
		t.note(h.index+1, `no column is headed "Quantity", "Count" or "Qty", so each row is one card`)
	}
	for i, title := range lines[:h.index] {
		if !isBlank(title) {
			t.skip(i+1, strings.Trim(title, string(h.separator)))
		}
	}
	// The titles become empty lines, so that the reader's line numbers are the file's.
	text := strings.Repeat("\n", h.index) + strings.Join(lines[h.index:], "\n")
	// A stray quote is forgiven, unless forgiving it would swallow the rows below.
	_, strictErr := newCSVReader(text, h.separator, false).ReadAll()
	r := newCSVReader(text, h.separator, strictErr != nil)
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		line, _ := r.FieldPos(0)
		if strictErr != nil && strings.Contains(strings.Join(cells, ""), "\n") {
			return fmt.Errorf("line %d: a quotation mark is not closed", line)
		}
		if err := t.readRecord(line, h, cells); err != nil {
			return err
		}
	}
}

func (t *tally) readRecord(line int, h header, cells []string) error {
	filled := slices.DeleteFunc(slices.Clone(cells), isBlank)
	if len(filled) == 0 || slices.Equal(rolesOf(cells), h.columns) {
		return nil
	}
	r, err := h.row(line, h.rejoined(t.cards, cells))
	if err != nil {
		return err
	}
	_, countErr := parseCount(r.count)
	isTotal := slices.ContainsFunc(filled[:min(2, len(filled))], func(cell string) bool {
		return strings.HasSuffix(headingWord(cell), "total")
	})
	isRemark := len(filled) == 1 && countErr != nil
	if !t.cards.knows(r.name) && (isTotal || isRemark) || isBlank(r.name) && len(filled) == 1 {
		t.skip(line, strings.Join(filled, " "))
		return nil
	}
	before := len(t.Unknown)
	err = t.add(r)
	if len(t.Unknown) > before && slices.ContainsFunc(cells, isSetOfTokens) {
		t.Unknown[before].Token, t.Unknown[before].Suggestion = true, ""
	}
	return err
}

// isSetOfTokens reports whether a cell is a set's name such as "Game Night Tokens". A category is just "Tokens".
func isSetOfTokens(cell string) bool { return strings.HasSuffix(cell, " Tokens") }

// rejoined mends a known name that was typed with a comma and no quotes.
func (h header) rejoined(cards lookup, cells []string) []string {
	i := slices.Index(h.columns, nameColumn)
	if i+1 < len(cells) && !cards.knows(cells[i]) && cards.knows(cells[i]+cells[i+1]) {
		return slices.Replace(cells, i, i+2, cells[i]+", "+cells[i+1])
	}
	return cells
}

func (h header) row(line int, cells []string) (row, error) {
	r := row{line: line}
	if !h.has(countColumn) {
		r.count = "1"
	}
	fields := map[role]*string{nameColumn: &r.name, countColumn: &r.count}
	for i, cell := range cells[:min(len(cells), len(h.columns))] {
		cell = oneLine(cell)
		on, asks := asksAbout[h.columns[i]]
		switch field := fields[h.columns[i]]; {
		case asks:
			yes, understood := isYes(cell, on)
			if !understood && on != commander { // that column may name the deck's commander
				return row{}, fmt.Errorf("line %d: column %d says %s, and should say yes or no",
					line, i+1, quoted(cell))
			}
			if yes {
				r.board = max(r.board, on)
			}
		case h.columns[i] == boardColumn && fold(cell) == "maybe":
			r.board = leftOut
		case h.columns[i] == boardColumn:
			r.board = max(r.board, boardOfCategories(cell))
		case field == nil || cell == "":
		case *field != "" && *field != cell:
			const disagreement = "line %d: two columns disagree, with %s and %s; remove or rename one"
			return row{}, fmt.Errorf(disagreement, line, quoted(*field), quoted(cell))
		default:
			*field = cell
		}
	}
	return r, nil
}
