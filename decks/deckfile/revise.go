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

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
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
	if slices.ContainsFunc(r.rows, func(row textRow) bool { return row.count == "" && !reader.cards.knows(row.name) }) {
		return nil, ErrCannotRevise // the line may be a remark, which must not be taken out as a card
	}
	commanders, rest := l.led()
	r.setFacts(l, reader.List)
	r.setBoard(commanders, commander)
	r.setBoard(rest, mainDeck)
	r.setBoard(l.Sideboard, sideboard)
	r.setBoard(slices.Concat(l.Planes, l.Schemes), beside)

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
		maps.Equal(counts(l.Main), counts(other.Main)) && maps.Equal(counts(l.Sideboard), counts(other.Sideboard)) &&
		l.BuiltFor == other.BuiltFor && slices.Equal(sortedKeys(l.Commanders), sortedKeys(other.Commanders)) &&
		maps.Equal(counts(slices.Concat(l.Planes, l.Schemes)), counts(slices.Concat(other.Planes, other.Schemes)))
}

func sortedKeys(names []string) (keys []string) {
	for _, name := range names {
		keys = append(keys, keyOf(name))
	}
	slices.Sort(keys)
	return keys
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

func (r *revision) setFacts(l, old List) {
	for i, line := range r.lines {
		m := fact.FindStringSubmatch(strings.TrimSpace(line))
		switch {
		case m == nil:
		case isNameFact(m[1]):
			r.lines[i] = nameMark + plainName(l.Name)
			if l.Draft && !old.Draft {
				r.below[i] = []string{draftMark}
			}
			if l.BuiltFor != "" && l.BuiltFor != old.BuiltFor {
				r.below[i] = append(r.below[i], formatMark+decks.FormatTitle(l.BuiltFor))
			}
		case !isFormatFact(m[1]):
		case isDraftWord(m[2]) && !l.Draft, formatNamed(m[2]) != "" && formatNamed(m[2]) != l.BuiltFor:
			r.dropped = append(r.dropped, i)
		}
	}
}

// setBoard makes the lines of a board add up to the entries.
func (r *revision) setBoard(entries []Entry, on board) {
	rows := slices.DeleteFunc(slices.Clone(r.rows), func(row textRow) bool { return r.boardOf(row) != on })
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
	switch {
	case len(added) == 0:
	case on == commander:
		r.addCommanders(added, rows)
	default:
		r.add(strings.TrimSuffix(lines(plainLine, added), "\n"), rows, on)
	}
	// Without a heading, the counts decide where the sideboard starts, and they have changed.
	if on == sideboard && len(rows) > 0 && rows[0].afterBlank && !rows[0].placed {
		r.below[rows[0].line-2] = append(r.below[rows[0].line-2], sideboardHeading)
	}
}

// boardOf is where a row's card ends up.
func (r *revision) boardOf(row textRow) board {
	if c := r.cards.find(row.name); c != nil && row.board != leftOut && c.Is(card.Planes|card.Phenomena|card.Schemes) {
		return beside
	}
	if row.board == companion {
		return sideboard
	}
	return row.board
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
func (r *revision) add(text string, rows []textRow, on board) {
	under := len(r.lines) - 1
	rows = slices.DeleteFunc(slices.Clone(rows), func(row textRow) bool {
		return row.board == companion || sideboardMark.MatchString(row.text)
	})
	switch {
	case len(rows) > 0:
		under = rows[len(rows)-1].line - 1
	case on == beside:
		text = "\nPlanes\n" + text // schemes too are told by their type
	case on == mainDeck:
		text = "\n// Main\n" + text
	case r.lines[under] != sideboardHeading:
		text = "\n" + sideboardHeading + "\n" + text
	}
	r.below[under] = append(r.below[under], text)
}

// addCommanders puts marked lines under the last commander's, or else above the first card.
func (r *revision) addCommanders(added []Entry, rows []textRow) {
	under := len(r.lines) - 1
	if len(rows) > 0 {
		under = rows[len(rows)-1].line - 1
	} else if len(r.rows) > 0 {
		under = max(r.rows[0].line-2, 0)
	}
	r.below[under] = append(r.below[under], strings.TrimSuffix(lines("%d %s *CMDR*\n", added), "\n"))
}
