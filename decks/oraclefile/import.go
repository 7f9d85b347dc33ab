// Package oraclefile gives a player all of Magic's cards, from a bulk file of Scryfall's that they supply.
//
// Import boils such a file down to an index of printed facts, which Open reads back. A card is compiled only when
// it is looked up, so an index never goes stale as the compiler learns. docs/developers/file-formats.md describes it.
//
// bulkfile.go cuts Scryfall's file into rows, row.go reads one, and index.go reads the index that Cards searches.
package oraclefile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"slices"
)

// The limits of an index, which are over ten times what all cards need.
const (
	mostCards    = 1_000_000
	largestIndex = 256 << 20
)

// Summary is what became of a file's rows.
type Summary struct {
	Cards   int      // different ones
	Skipped int      // rows that made no sense; tokens and further printings are not counted
	Reasons []string // for the first few of those, as in "row 12: it has no name"
}

// Import reads Scryfall's oracle_cards or default_cards, as JSON Lines or one array, gzipped or not, and returns an
// index for Open. It skips a row that makes no sense, but refuses a file in which many do not. Its errors are
// clauses about the file, such as "it is cut short".
func Import(file io.Reader) (index []byte, summary Summary, err error) {
	in := importer{byName: map[string]entry{}}
	if err := eachRow(file, in.add); err != nil {
		return nil, Summary{}, err
	}
	in.Cards = len(in.byName)
	switch {
	case in.Skipped > 0 && (in.Cards == 0 || in.Skipped > max(fewOddRows, in.sound/10)):
		return nil, Summary{}, in.wrongFile()
	case in.Cards == 0:
		return nil, Summary{}, errors.New("it holds no cards")
	}
	return in.index(), in.Summary, nil
}

// Resembles reports whether a file begins as one of Scryfall's does. It reads only the first row.
func Resembles(file io.Reader) (resembles bool) {
	_ = eachRow(file, func(_ int, text []byte) error { // an error leaves it false
		_, _, err := readRow(text)
		resembles = err == nil
		return io.EOF
	})
	return resembles
}

// fewOddRows is how many rows may make no sense in a file of any size, and how many are reported.
const fewOddRows = 10

type importer struct {
	Summary
	byName map[string]entry
	sound  int // rows
	size   int // of the index
}

// entry is a card's line of the index.
type entry struct {
	standing standing
	line     []byte
}

func (in *importer) add(number int, text []byte) error {
	p, standing, err := readRow(text)
	if err != nil {
		return in.skip(number, err)
	}
	in.sound++
	if p == nil {
		return nil
	}
	old, repeated := in.byName[p.Name]
	if repeated && old.standing <= standing {
		return nil
	}
	facts, _ := json.Marshal(p) // it holds nothing that JSON cannot
	line := slices.Concat([]byte(p.Name), []byte{'\t'}, facts, []byte{'\n'})
	in.byName[p.Name] = entry{standing, line}
	in.size += len(line) - len(old.line)
	if len(in.byName) > mostCards || in.size > largestIndex {
		return errors.New("it is too large: it has more than a million different cards, or 256 MB of their text")
	}
	return nil
}

func (in *importer) skip(number int, why error) error {
	const hopeless = 1000
	in.Skipped++
	if len(in.Reasons) < fewOddRows {
		in.Reasons = append(in.Reasons, fmt.Sprintf("row %d: %v", number, why))
	}
	if in.Skipped > hopeless+in.sound {
		return in.wrongFile()
	}
	return nil
}

func (in *importer) wrongFile() error {
	if in.sound == 0 {
		return fmt.Errorf("it is not a list of Scryfall's cards (%s)", in.Reasons[0])
	}
	return fmt.Errorf("too many of its rows make no sense (%s)", in.Reasons[0])
}

// index lists legal cards first, since of two names that are spelled alike a look-up finds the earlier.
func (in *importer) index() []byte {
	entries := slices.SortedFunc(maps.Values(in.byName), func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.standing, b.standing), bytes.Compare(a.line, b.line))
	})
	sum := crc32.NewIEEE()
	for _, e := range entries {
		sum.Write(e.line)
	}
	first, _ := json.Marshal(header{formatName, version, sum.Sum32()}) // it holds nothing that JSON cannot
	index := append(slices.Grow(first, in.size+1), '\n')
	for _, e := range entries {
		index = append(index, e.line...)
	}
	return index
}
