package deckfile

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

var errTooDeep = fmt.Errorf("it is nested more than %d deep", deepest)

// formatByRoot tells the XML formats by their outermost element, folded.
var formatByRoot = map[string]Format{"cockatricedeck": Cockatrice, "deck": mtgoDek}

// readXML reads Cockatrice's files and MTGO's.
func (t *tally) readXML(text string) error {
	d := xml.NewDecoder(strings.NewReader(text))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
	var open []string
	zone := mainDeck
	for {
		line, _ := d.InputPos()
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			if open = append(open, fold(token.Name.Local)); len(open) > deepest {
				return errTooDeep
			}
			if err := t.readElement(line, open, token.Attr, &zone); err != nil {
				return err
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if len(open) == 2 && open[1] == "deckname" && len(t.Name) < 4*longestDeckName {
				t.Name += string(token)
			}
		}
	}
}

func (t *tally) readElement(line int, open []string, attributes []xml.Attr, zone *board) error {
	values := map[string]string{}
	for _, a := range attributes {
		values[fold(a.Name.Local)] = a.Value
	}
	switch element := open[len(open)-1]; {
	case len(open) == 1:
		if t.Format = formatByRoot[element]; t.Format == "" {
			return fmt.Errorf("it is XML or HTML that begins with %s, not a deck from MTGO or Cockatrice",
				quoted(element))
		}
	case element == "zone":
		named, ok := boards[fold(values["name"])]
		*zone = named
		if !ok {
			*zone = leftOut
		}
	case element == "card":
		return t.add(row{line, values["number"], values["name"], *zone})
	case element == "cards":
		r := row{line, values["quantity"], values["name"], mainDeck}
		if yes, _ := isYes(values["sideboard"], sideboard); yes {
			r.board = sideboard
		}
		return t.add(r)
	}
	return nil
}

// jsonReader walks MTGJSON's tokens, since unmarshalling would lose the line numbers.
type jsonReader struct {
	*tally
	*json.Decoder
	text       string
	line, seen int // the line that the first seen bytes end on
}

func (t *tally) readJSON(text string) error {
	t.Format = mtgJSON
	r := jsonReader{tally: t, Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	r.UseNumber()
	_, err := r.value(nil)
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return fmt.Errorf("line %d: it is not well-formed JSON: %w", r.currentLine(), err)
	}
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON ends too soon")
	case err == nil && r.More():
		return fmt.Errorf("line %d: something follows the end of the JSON", r.currentLine())
	}
	return err
}

func (r *jsonReader) currentLine() int {
	offset := int(r.InputOffset())
	r.line, r.seen = r.line+strings.Count(r.text[r.seen:offset], "\n"), offset
	return r.line
}

// value reads the value that a path of folded keys leads to, and returns it if it is a string or number.
func (r *jsonReader) value(path []string) (string, error) {
	token, err := r.Token()
	switch {
	case err != nil || token == nil:
		return "", err
	case token != json.Delim('{') && token != json.Delim('['):
		return fmt.Sprint(token), nil
	case len(path) >= deepest:
		return "", errTooDeep
	case token == json.Delim('{'):
		return "", r.object(path)
	}
	for r.More() {
		if _, err := r.value(append(path, "")); err != nil {
			return "", err
		}
	}
	_, err = r.Token()
	return "", err
}

func (r *jsonReader) object(path []string) error {
	var found row
	for r.More() {
		token, err := r.Token()
		if err != nil {
			return err
		}
		key := strings.ToLower(fmt.Sprint(token))
		value, err := r.value(append(path, key))
		switch {
		case err != nil:
			return err
		case key == "name":
			found.name, found.line = value, r.currentLine()
		case key == "count":
			found.count, found.line = value, max(found.line, r.currentLine())
		}
	}
	if _, err := r.Token(); err != nil {
		return err
	}
	return r.place(path, found)
}

// place uses an object's name and count if it is the deck, or a card on one of its boards.
func (r *jsonReader) place(path []string, found row) error {
	if len(path) > 0 && path[0] == "data" {
		path = path[1:]
	}
	if len(path) == 0 && found.name != "" {
		r.Name = found.name
	}
	if len(path) != 2 || path[1] != "" {
		return nil
	}
	switch named, isBoard := boards[path[0]]; {
	case slices.Contains(besideWords, path[0]):
		found.board = beside
	case isBoard:
		found.board = named
	default:
		return nil
	}
	found.line = max(found.line, 1)
	return r.add(found)
}
