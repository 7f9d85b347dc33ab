package yamltree

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Error is a problem on one line of a file.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("%d: %s", e.Line, e.Cause) }

// Node is a value in a document. A nil Node is a key that was left out, and reads as empty.
//
// Reading a node as what it is not gives a zero value and records the problem,
// so that a caller can read a whole document and then ask Err once.
type Node struct {
	Line int

	kind  kind
	text  string
	keys  []*Node // of a map, in step with items
	items []*Node
	size  int     // in values, with aliases written out
	first **Error // the document's first problem
}

type kind uint8

const (
	null kind = iota
	scalar
	list
	mapping
)

// Err is the first problem found in the node's document, as an *Error.
func (n *Node) Err() error {
	if *n.first == nil {
		return nil
	}
	return *n.first
}

// Failf records a problem with a node, unless the document already has one.
func (n *Node) Failf(format string, args ...any) {
	if n != nil && *n.first == nil {
		*n.first = &Error{n.Line, fmt.Sprintf(format, args...)}
	}
}

// Unknown records that a word is none of those known, and suggests the nearest.
func (n *Node) Unknown(what, word string, known []string) {
	if n == nil || n.Err() != nil {
		return
	}
	const shown, few = 60, 16
	word = fmt.Sprintf("%.*s", shown, word)
	hint, least := "", len(word)/3+1
	if len(known) <= few {
		hint = "; use " + strings.Join(known, ", ")
	}
	for _, other := range known {
		if strings.HasPrefix(other, word+",") {
			hint = fmt.Sprintf("; a name with a comma needs quotes: %q", other)
			break
		}
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(other)); d < least {
			hint, least = fmt.Sprintf("; did you mean %q?", other), d
		}
	}
	n.Failf("unknown %s %q%s", what, word, hint)
}

// IsNull reports whether the value is null or left out.
func (n *Node) IsNull() bool { return n == nil || n.kind == null }

// IsMap reports whether the value is a map.
func (n *Node) IsMap() bool { return n != nil && n.kind == mapping }

// String writes the value on one line.
func (n *Node) String() string {
	var parts []string
	for i, item := range n.items {
		parts = append(parts, item.String())
		if n.kind == mapping {
			parts[i] = n.keys[i].text + ": " + parts[i]
		}
	}
	switch {
	case n.kind == null:
		return "null"
	case n.kind == list:
		return "[" + strings.Join(parts, ", ") + "]"
	case n.kind == mapping:
		return "{" + strings.Join(parts, ", ") + "}"
	case n.text == "":
		return `""`
	}
	return n.text
}

// Wanted records that the value is not what belongs in its place.
func (n *Node) Wanted(what string) {
	if n != nil && n.Err() == nil {
		n.Failf("wanted %s, found %.60s", what, n)
	}
}

// Text reads any scalar as it was written.
func (n *Node) Text() string {
	if n == nil || n.kind != scalar {
		n.Wanted("a word or a name")
		return ""
	}
	return n.text
}

// OptionalText is Text, or empty for null.
func (n *Node) OptionalText() string {
	if n.IsNull() {
		return ""
	}
	return n.Text()
}

// Int reads a whole number within bounds, or gives a default if the key was left out.
func (n *Node) Int(least, most, otherwise int) int {
	if n == nil {
		return otherwise
	}
	value, err := strconv.Atoi(n.text)
	if err != nil || value < least || value > most {
		n.Wanted(fmt.Sprintf("a whole number from %d to %d", least, most))
		return otherwise
	}
	return value
}

// Bool reads true or false.
func (n *Node) Bool() bool {
	if n == nil {
		return false
	}
	word := strings.ToLower(n.text)
	if !slices.Contains([]string{"true", "false", "yes", "no"}, word) {
		n.Wanted("true or false")
	}
	return word == "true" || word == "yes"
}

// OneOf reads one of some words, and gives its index. Without one that is 0.
func (n *Node) OneOf(what string, words ...string) int {
	i := slices.Index(words, n.Text())
	if i < 0 {
		n.Unknown(what, n.Text(), words)
	}
	return max(i, 0)
}

// Items reads a list. A lone scalar is a list of one.
func (n *Node) Items() []*Node {
	switch {
	case n.IsNull():
		return nil
	case n.kind == scalar:
		return []*Node{n}
	case n.kind == mapping:
		n.Wanted("a list")
		return nil
	}
	return n.items
}

// Fields reads a map's keys and values in order.
func (n *Node) Fields() iter.Seq2[*Node, *Node] {
	if !n.IsNull() && !n.IsMap() {
		n.Wanted("keys and values")
	}
	return func(yield func(key, value *Node) bool) {
		for i := 0; n != nil && i < len(n.keys) && yield(n.keys[i], n.items[i]); i++ {
		}
	}
}

// Only checks that a map has no other keys than these.
func (n *Node) Only(keys ...string) {
	for key := range n.Fields() {
		key.OneOf("key", keys...)
	}
}

// Get is the value of a map's key, or nil.
func (n *Node) Get(name string) *Node {
	for key, value := range n.Fields() {
		if key.text == name {
			return value
		}
	}
	return nil
}

// Need is Get for a key that must be there.
func (n *Node) Need(name string) *Node {
	value := n.Get(name)
	if value == nil {
		n.Failf("the key %q is missing", name)
	}
	return value
}
