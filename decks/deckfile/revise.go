package deckfile

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ErrCannotRevise is Revise's error for a file that it cannot edit without loss.
var ErrCannotRevise = errors.New("the file cannot hold this deck as it is laid out")

// Revise writes the list as an edit of a file in the Text format. Comments, headings, blank lines and the order of
// the cards stay as their owner typed them. The result is UTF-8, and reads back with the list's cards and name.
func (l List) Revise(file []byte) ([]byte, error) {
	text, err := decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrCannotRevise, err)
	}
	r := revision{cards: l.cards, lines: strings.Split(strings.TrimRight(text, "\n"), "\n"), below: map[int][]string{}}
	reader := textReader{tally: newTally(l.cards)}
	reader.readRows(r.lines)
	r.rows = reader.rows
	if slices.ContainsFunc(r.rows, func(row textRow) bool { return !reader.cards.knows(row.name) }) {
		return nil, ErrCannotRevise // the line may be a remark, which must not be taken out as a card
	}
	r.setFacts(l, reader.Draft)
	r.setBoard(l.Main, true)
	r.setBoard(l.Sideboard, false)

	revised := r.text()
	if bytes.Contains(file, []byte("\r\n")) {
		revised = strings.ReplaceAll(revised, "\n", "\r\n")
	}
	back, err := Reader{Cards: l.cards.imported}.Read(strings.NewReader(revised), "")
	if err != nil || !l.sameAs(back) {
		return nil, ErrCannotRevise
	}
	return []byte(revised), nil
}

func (l List) sameAs(other List) bool {
	return plainName(l.Name) == other.Name && l.Draft == other.Draft && other.Format == Text && len(other.Notes) == 0 &&
		maps.Equal(counts(l.Main), counts(other.Main)) && maps.Equal(counts(l.Sideboard), counts(other.Sideboard))
}

func counts(entries []Entry) map[string]int {
	byKey := map[string]int{}
	for _, e := range entries {
		byKey[keyOf(e.Name)] += e.Count
	}
	return byKey
}

// revision is a file that is being edited. Its lines keep their numbers until the end.
type revision struct {
	cards   lookup
	lines   []string
	rows    []textRow
	dropped []int            // indexes of lines
	below   map[int][]string // the new lines under each old one
}

func (r *revision) text() string {
	var lines []string
	for i, line := range r.lines {
		if !slices.Contains(r.dropped, i) {
			lines = append(lines, line)
		}
		lines = append(lines, r.below[i]...)
	}
	return strings.Join(lines, "\n") + "\n"
}

func (r *revision) setFacts(l List, wasDraft bool) {
	for i, line := range r.lines {
		m := fact.FindStringSubmatch(strings.TrimSpace(line))
		switch {
		case m == nil:
		case isNameFact(m[1]):
			r.lines[i] = nameMark + plainName(l.Name)
			if l.Draft && !wasDraft {
				r.below[i] = []string{draftMark}
			}
		case isFormatFact(m[1]) && isDraftWord(m[2]) && !l.Draft:
			r.dropped = append(r.dropped, i)
		}
	}
}

// setBoard makes the lines of the deck, or of the sideboard, add up to the entries.
func (r *revision) setBoard(entries []Entry, inDeck bool) {
	rows := slices.DeleteFunc(slices.Clone(r.rows), func(row textRow) bool { return row.board.inDeck() != inDeck })
	left := counts(entries)
	lastOf := map[string]int{}
	for i, row := range rows {
		lastOf[r.spelledKey(row.name)] = i
	}
	for i, row := range rows {
		key, had := r.spelledKey(row.name), copies(rows[i:i+1], anyBoard)
		count := min(had, left[key])
		if lastOf[key] == i {
			count = left[key]
		}
		left[key] -= count
		if count != had {
			r.setCount(row, count)
		}
	}
	added := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return left[keyOf(e.Name)] == 0 })
	if len(added) > 0 {
		r.add(strings.TrimSuffix(lines(plainLine, added), "\n"), rows, inDeck)
	}
	// Without a heading, the counts decide where the sideboard starts, and they have changed.
	if !inDeck && len(rows) > 0 && rows[0].afterBlank && !rows[0].placed {
		r.below[rows[0].line-2] = append(r.below[rows[0].line-2], sideboardHeading)
	}
}

func (r *revision) spelledKey(name string) string {
	if c := r.cards.find(name); c != nil {
		name = c.Name
	}
	return keyOf(name)
}

var trailingComment = regexp.MustCompile(`\s(#|//)`)

func (r *revision) setCount(row textRow, count int) {
	line := &r.lines[row.line-1]
	switch {
	case count == 0 && trailingComment.MatchString(row.text):
		*line = "# " + row.text // what was said about the card outlives it
	case count == 0:
		r.dropped = append(r.dropped, row.line-1)
	case row.count == "":
		*line = strings.Replace(*line, row.name, strconv.Itoa(count)+" "+row.name, 1)
	default:
		*line = strings.Replace(*line, row.count, strconv.Itoa(count), 1)
	}
}

// add puts new lines under the last of their board's, or else starts the board at the end of the file.
func (r *revision) add(text string, rows []textRow, inDeck bool) {
	under := len(r.lines) - 1
	rows = slices.DeleteFunc(slices.Clone(rows), func(row textRow) bool {
		return row.board == commander || row.board == companion || sideboardMark.MatchString(row.text)
	})
	switch {
	case len(rows) > 0:
		under = rows[len(rows)-1].line - 1
	case inDeck:
		text = "\n// Main\n" + text
	case r.lines[under] != sideboardHeading:
		text = "\n" + sideboardHeading + "\n" + text
	}
	r.below[under] = append(r.below[under], text)
}
