package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Result is how one document fared.
type Result struct {
	Name    string
	Err     error  // nil if it passed, or else "FILE:LINE: cause"
	Invalid bool   // it never ran: it has an unknown key, card or label, or an impossible position
	Gap     string // the card that kept it from running, since it is not automatic
}

// RunFile runs each document in a file. Its own error is for a file that cannot be read as YAML at all.
func RunFile(path string, cards Cards) ([]Result, error) {
	documents, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return mapped(documents, func(root *yamltree.Node) Result {
		result := Result{Name: titleOf(root)}
		s, err := load(root, cards)
		if gap, is := errors.AsType[*gapError](err); is {
			result.Gap = gap.card
		} else if err != nil {
			result.Invalid = true
		} else {
			err = guarded(timeLimit, root.Line, func(ctx context.Context) error { return s.run(ctx, s.catalog) })
		}
		result.Err = inFile(path, err)
		return result
	}), nil
}

// gapError is for a document that is sound, but holds a card that is not automatic.
type gapError struct {
	line int
	card string
}

func (e *gapError) Error() string { return fmt.Sprintf("%d: %s is not automatic", e.line, e.card) }

// Position is where a file's first document starts. rules.FromPosition accepts it with a catalog of its cards.
func Position(path string, cards Cards) (play.Position, error) {
	documents, err := readFile(path)
	if err != nil {
		return play.Position{}, err
	}
	s, err := load(documents[0], cards)
	if _, byHand := errors.AsType[*gapError](err); err != nil && !byHand { // which a person can play
		return play.Position{}, inFile(path, err)
	}
	return s.position, nil
}

// scenario is one document, read and checked.
type scenario struct {
	line     int
	source   Cards
	position play.Position
	held     []*card.Card // what the position has at least one of
	gap      string       // the first of those that is not automatic
	catalog  *rules.Catalog
	labels   map[string]play.ID // the players' names too
	script   []Step
	listed   int // names in the script's lists, with counts written out
}

func titleOf(root *yamltree.Node) string {
	return cmp.Or(strings.Join(strings.Fields(root.Get("name").OptionalText()), " "), "untitled")
}

func newScenario(root *yamltree.Node, cards Cards) *scenario {
	return &scenario{line: root.Line, source: cards, labels: map[string]play.ID{}}
}

// load reads a document under guard, since checking its position starts a game.
func load(root *yamltree.Node, cards Cards) (*scenario, error) {
	s := newScenario(root, cards)
	return s, guarded(timeLimit, root.Line, func(context.Context) error { return s.read(root) })
}

func (s *scenario) read(root *yamltree.Node) error {
	root.Only("name", "rule", "players", "active", "step", "damage", "variant", "planes", "script")
	s.readPosition(root)
	for _, n := range root.Get("script").Items() {
		if root.Err() == nil {
			s.script = append(s.script, s.readStep(n))
		}
	}
	if root.Err() == nil && s.gap != "" {
		return &gapError{s.line, s.gap}
	}
	return root.Err()
}

func readFile(path string) ([]*yamltree.Node, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, yamltree.MaxBytes+1))
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	documents, err := yamltree.Parse(data)
	if err == nil && len(documents) == 0 {
		err = &yamltree.Error{Line: 1, Cause: "the file holds no scenario"}
	}
	return documents, inFile(path, err)
}

// inFile puts a file's name before an error that begins with a line number.
func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s:%w", path, err)
}
