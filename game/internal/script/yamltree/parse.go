// Package yamltree reads YAML of bounded size into values that know their lines.
//
// Start at Parse and Node. limits.go refuses, before it is parsed, a file that would take too much time or memory.
package yamltree

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// Parse reads the documents of a file, leaving out empty ones. Its error is an *Error.
func Parse(data []byte) ([]*Node, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	parts := splitDocuments(lexer.Tokenize(text))
	if len(parts) > maxDocuments {
		line := parts[maxDocuments][0].Position.Line
		return nil, &Error{line, fmt.Sprintf("the file has more than %d documents", maxDocuments)}
	}
	var roots []*Node
	var limits shape
	values := 0
	for _, part := range parts {
		if err := limits.check(part); err != nil {
			return nil, err
		}
		file, err := parser.Parse(part, 0)
		if err != nil {
			return nil, syntaxError(err, part[0])
		}
		for _, document := range file.Docs {
			if document.Body == nil {
				continue
			}
			b := builder{anchors: map[string]*Node{}, first: new(*Error)}
			root := b.build(document.Body)
			if values += root.size; values > maxValues {
				root.Failf(tooManyValues, maxValues)
			}
			if err := root.Err(); err != nil {
				return nil, err
			}
			roots = append(roots, root)
		}
	}
	return roots, nil
}

// splitDocuments cuts at each "---" and "...", because the parser drops all that follows an empty document.
func splitDocuments(tokens token.Tokens) []token.Tokens {
	var parts []token.Tokens
	fresh := true
	for _, t := range tokens {
		switch {
		case t.Type == token.DocumentHeaderType || t.Type == token.DocumentEndType:
			fresh = true
		case t.Type == token.CommentType:
		case fresh:
			parts, fresh = append(parts, token.Tokens{t}), false
		default:
			parts[len(parts)-1] = append(parts[len(parts)-1], t)
		}
	}
	// What comes before a "---" and starts with % is a directive, such as "%YAML 1.2".
	return slices.DeleteFunc(parts, func(part token.Tokens) bool {
		return part[0].Type == token.DirectiveType && part[0].Position.Line == part[len(part)-1].Position.Line
	})
}

func syntaxError(err error, near *token.Token) error {
	if located := yaml.Error(nil); errors.As(err, &located) {
		return &Error{cmp.Or(located.GetToken(), near).Position.Line, "malformed YAML: " + located.GetMessage()}
	}
	return &Error{near.Position.Line, "malformed YAML: " + err.Error()}
}

// builder turns one document's syntax into Nodes. An alias shares its anchor's Node.
type builder struct {
	anchors map[string]*Node
	first   **Error
}

func (b *builder) build(syntax ast.Node) *Node {
	n := &Node{Line: syntax.GetToken().Position.Line, size: 1, first: b.first}
	switch syntax := syntax.(type) {
	case *ast.NullNode:
	case *ast.AnchorNode:
		n = b.build(syntax.Value)
		b.anchors[syntax.Name.GetToken().Value] = n
	case *ast.AliasNode:
		name := syntax.Value.GetToken().Value
		if anchored := b.anchors[name]; anchored != nil {
			return anchored
		}
		n.Failf("malformed YAML: no anchor &%s comes before its alias", name)
	case *ast.SequenceNode:
		n.kind = list
		for _, item := range syntax.Values {
			n.add(b.build(item))
		}
	case *ast.MappingNode:
		b.fill(n, syntax.Values...)
	case *ast.MappingValueNode:
		b.fill(n, syntax)
	case *ast.MappingKeyNode:
		return b.build(syntax.Value)
	case *ast.TagNode: // the reader knows what type each value should be
		return b.build(syntax.Value)
	case *ast.LiteralNode:
		n.kind, n.text = scalar, strings.TrimSpace(syntax.Value.Value)
	default:
		n.kind, n.text = scalar, strings.TrimSpace(syntax.GetToken().Value)
	}
	return n
}

func (b *builder) fill(n *Node, fields ...*ast.MappingValueNode) {
	n.kind = mapping
	var merged []*Node
	for _, field := range fields {
		key, value := b.build(field.Key), b.build(field.Value)
		switch {
		case !field.Key.IsMergeKey():
			if n.Get(key.Text()) != nil {
				key.Failf("the key %q appears twice", key.text)
			}
			n.set(key, value)
		case value.IsMap():
			merged = append(merged, value)
		default:
			merged = append(merged, value.Items()...)
		}
	}
	for _, other := range merged {
		for key, value := range other.Fields() {
			if n.Get(key.text) == nil {
				n.set(key, value)
			}
		}
	}
}

func (n *Node) set(key, value *Node) {
	if len(n.keys) == maxKeys {
		key.Failf(tooManyKeys, maxKeys)
		return
	}
	n.keys = append(n.keys, key)
	n.add(value)
}

func (n *Node) add(item *Node) {
	n.items = append(n.items, item)
	if n.size = min(n.size+item.size, maxValues+1); n.size > maxValues {
		n.Failf(tooManyValues, maxValues)
	}
}
