package deckfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// row is one mention of a card, in any format.
type row struct {
	line  int
	count string // as written
	name  string
	board board
}

// tally gathers a file's rows into a List.
type tally struct {
	List
	total    int
	spelling map[string]string // of each unknown card, by key, as it was first met
	lineOf   map[string]int    // on which each card was last met
}

func newTally(cards lookup) *tally {
	return &tally{
		List:     List{Main: []Entry{}, Sideboard: []Entry{}, Unknown: []Unknown{}, Notes: []Note{}, cards: cards},
		spelling: map[string]string{},
		lineOf:   map[string]int{},
	}
}

func (t *tally) note(line int, format string, args ...any) {
	t.Notes = append(t.Notes, Note{line, fmt.Sprintf(format, args...)})
}

func (t *tally) skip(line int, text string) {
	t.note(line, "left out %s, which is not a card", quoted(text))
}

func quoted(text string) string { return strconv.Quote(shortened(oneLine(text), longestDeckName/2)) }

func (t *tally) add(r row) error {
	name, _ := t.splitName(r.name)
	name = shortened(norm.NFC.String(oneLine(name)), longestCardName)
	entries := t.entriesFor(r.board, name)
	if entries == nil {
		t.note(r.line, "left out %s, which is in neither the deck nor the sideboard", quoted(name))
		return nil
	}
	if keyOf(name) == "" {
		return fmt.Errorf("line %d: a count has no card's name", r.line)
	}
	count, err := parseCount(r.count)
	if err != nil {
		return fmt.Errorf("line %d: %s has %w", r.line, quoted(name), err)
	}
	if t.total += count; t.total > decks.Largest {
		return fmt.Errorf("line %d: it lists more than %d cards", r.line, decks.Largest)
	}
	name = t.spell(r.line, name, count)
	t.lineOf[name] = r.line
	if r.board == commander && entries == &t.Main && !slices.Contains(t.Commanders, name) {
		t.Commanders = append(t.Commanders, name)
	}
	*entries = withEntry(*entries, Entry{name, count})
	return nil
}

// entriesFor is where a card goes, or nil if it is left out. A plane or a scheme has only one place.
func (t *tally) entriesFor(on board, name string) *[]Entry {
	switch c := t.cards.find(name); {
	case on == leftOut:
		return nil
	case c != nil && c.Is(card.Planes|card.Phenomena):
		return &t.Planes
	case c != nil && c.Is(card.Schemes):
		return &t.Schemes
	case on == beside:
		return nil
	case on.inDeck():
		return &t.Main
	}
	return &t.Sideboard
}

// spell gives every mention of a card the same name, and reports an unknown one.
func (t *tally) spell(line int, name string, count int) string {
	if c := t.cards.find(name); c != nil {
		return t.cards.spelled(c)
	}
	t.Unknown = append(t.Unknown, Unknown{Line: line, Name: name, Count: count, Suggestion: t.cards.suggest(name)})
	key := keyOf(name)
	if t.spelling[key] == "" {
		t.spelling[key] = name
	}
	return t.spelling[key]
}

// wholeNumber allows a spreadsheet's 4.0 and 4,00, but not 1.000, which may be a thousand.
var wholeNumber = regexp.MustCompile(`(?i)^['x×+]? ?(\d+)(?:[.,]00?)? ?[x×]?$`)

func parseCount(text string) (int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, fmt.Errorf("no count; give it one from 1 to %d", decks.Largest)
	}
	if m := wholeNumber.FindStringSubmatch(text); m != nil {
		if n, err := strconv.Atoi(m[1]); err == nil && n >= 1 && n <= decks.Largest {
			return n, nil
		}
	}
	return 0, fmt.Errorf("the count %s, which is not a whole number from 1 to %d", quoted(text), decks.Largest)
}
