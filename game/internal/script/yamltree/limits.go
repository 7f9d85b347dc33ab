package yamltree

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/token"
	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that Parse reads.
const MaxBytes = 512 << 10

const (
	maxDocuments = 2000
	maxTokens    = 50_000 // in one document
	maxDepth     = 16
	maxAliases   = 1000
	maxValues    = 200_000
	maxKeys      = 200
	maxKeyLength = 200

	tooManyValues = "the file holds more than %d values once its aliases are written out"
	tooManyKeys   = "a map has more than %d keys"
)

// decode turns a file as any editor saves it, or as pasted from a web page, into plain UTF-8.
func decode(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", &Error{1, fmt.Sprintf("the file is larger than %d bytes", MaxBytes)}
	}
	data, _, err := transform.Bytes(encodings.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", &Error{1, "the file is not text: " + err.Error()}
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(data))
	unreadable := func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && r != '\n' && r != '\t' }
	if at := strings.IndexFunc(text, unreadable); at >= 0 {
		return "", &Error{1 + strings.Count(text[:at], "\n"), "this is not UTF-8 text; save the file as UTF-8"}
	}
	return text, nil
}

// level is a list or map that is open at some point in a document.
type level struct{ column, keys int }

// shape follows a file token by token, to apply the limits that must hold before
// parsing: its cost grows with the square of a document's depth and length.
type shape struct {
	open     []level
	brackets int // how many of those are in flow style
	marks    int // anchors and tags in a row, which nest too
	aliases  int
}

func (s *shape) check(document token.Tokens) error {
	s.open, s.brackets = nil, 0
	for i, t := range document {
		keys, problem := s.follow(t), ""
		switch {
		case i == maxTokens:
			problem = fmt.Sprintf("a document has more than %d words and symbols", maxTokens)
		case len(s.open)+s.marks > maxDepth:
			problem = fmt.Sprintf("lists and maps are nested more than %d deep", maxDepth)
		case s.aliases > maxAliases:
			problem = fmt.Sprintf("the file has more than %d aliases", maxAliases)
		case keys > maxKeys:
			problem = fmt.Sprintf(tooManyKeys, maxKeys)
		case keys > 0 && len(t.Value) > maxKeyLength:
			problem = fmt.Sprintf("a key is longer than %d bytes", maxKeyLength)
		default:
			continue
		}
		return &Error{t.Position.Line, problem}
	}
	return nil
}

// follow takes in one token. If that is a key, it returns how many its map has so far.
func (s *shape) follow(t *token.Token) (keys int) {
	isKey := t.NextType() == token.MappingValueType
	switch {
	case t.Type == token.AnchorType || t.Type == token.TagType:
		s.marks++
		return 0
	case t.PreviousType() == token.AnchorType: // its name
		return 0
	case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
		s.open, s.brackets = append(s.open, level{}), s.brackets+1
	case (t.Type == token.SequenceEndType || t.Type == token.MappingEndType) && s.brackets > 0:
		s.open, s.brackets = s.open[:len(s.open)-1], s.brackets-1
	case t.Type == token.AliasType:
		s.aliases++
	case s.brackets == 0 && (isKey || t.Type == token.SequenceEntryType || t.Type == token.MappingKeyType):
		s.indent(t.Position.Column)
	}
	s.marks = 0
	if !isKey || len(s.open) == 0 {
		return 0
	}
	innermost := &s.open[len(s.open)-1]
	innermost.keys++
	return innermost.keys
}

func (s *shape) indent(column int) {
	s.open = slices.DeleteFunc(s.open, func(l level) bool { return l.column > column })
	if len(s.open) == 0 || s.open[len(s.open)-1].column < column {
		s.open = append(s.open, level{column: column})
	}
}
