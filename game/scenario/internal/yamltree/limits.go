package yamltree

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/token"
	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that Parse reads.
const MaxBytes = 1 << 20

const (
	maxDepth     = 16
	maxAliases   = 1000
	maxValues    = 200_000
	maxKeys      = 200
	maxKeyLength = 200

	tooManyValues = "the file holds more than %d values once its aliases are written out"
	tooManyKeys   = "a map has more than %d keys"
)

// decode turns a file as any editor saves it into UTF-8 with Unix line ends.
func decode(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", &Error{1, fmt.Sprintf("the file is larger than %d bytes", MaxBytes)}
	}
	data, _, err := transform.Bytes(encodings.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", &Error{1, "the file is not text: " + err.Error()}
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	unreadable := func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && r != '\n' && r != '\t' }
	if at := strings.IndexFunc(text, unreadable); at >= 0 {
		return "", &Error{1 + strings.Count(text[:at], "\n"), "this is not UTF-8 text; save the file as UTF-8"}
	}
	return text, nil
}

// level is a list or map that is open at some point in a file.
type level struct{ column, keys int }

// checkShape applies the limits that must hold before parsing, whose cost grows
// with the square of a file's depth and of a map's size.
func checkShape(tokens token.Tokens) error {
	var open []level
	brackets, aliases := 0, 0
	indent := func(column int) {
		for len(open) > 0 && open[len(open)-1].column > column {
			open = open[:len(open)-1]
		}
		if len(open) == 0 || open[len(open)-1].column < column {
			open = append(open, level{column: column})
		}
	}
	for _, t := range tokens {
		isKey := t.NextType() == token.MappingValueType
		switch {
		case t.Type == token.DocumentHeaderType || t.Type == token.DocumentEndType:
			open, brackets = nil, 0
		case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
			open, brackets = append(open, level{}), brackets+1
		case (t.Type == token.SequenceEndType || t.Type == token.MappingEndType) && brackets > 0:
			open, brackets = open[:len(open)-1], brackets-1
		case t.Type == token.AliasType:
			aliases++
		case brackets == 0 && (isKey || t.Type == token.SequenceEntryType || t.Type == token.MappingKeyType):
			indent(t.Position.Column)
		}
		keys := 0
		if isKey && len(open) > 0 {
			open[len(open)-1].keys++
			keys = open[len(open)-1].keys
		}
		switch line := t.Position.Line; {
		case len(open) > maxDepth:
			return &Error{line, fmt.Sprintf("lists and maps are nested more than %d deep", maxDepth)}
		case aliases > maxAliases:
			return &Error{line, fmt.Sprintf("the file has more than %d aliases", maxAliases)}
		case keys > maxKeys:
			return &Error{line, fmt.Sprintf(tooManyKeys, maxKeys)}
		case isKey && len(t.Value) > maxKeyLength:
			return &Error{line, fmt.Sprintf("a key is longer than %d bytes", maxKeyLength)}
		}
	}
	return nil
}
