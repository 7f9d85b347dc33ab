package deckfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/kitchentable-game/kitchentable/decks/internal/spelling"
)

// documents are the files that people mistake for text, by how they begin.
var documents = map[string]string{
	"PK\x03\x04": "a spreadsheet, document or archive", "\xd0\xcf\x11\xe0": "a spreadsheet or document",
	"%PDF": "a PDF", `{\rtf`: "rich text",
}

// decode reads text in whichever encoding it was saved.
func decode(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, largestFile+1))
	if err != nil {
		return "", err
	}
	if len(data) > largestFile {
		return "", fmt.Errorf("it is larger than %d MB", largestFile>>20)
	}
	for start, kind := range documents {
		if bytes.HasPrefix(data, []byte(start)) {
			return "", fmt.Errorf("it is %s; save it as plain text or CSV", kind)
		}
	}
	if data, err = encodingOf(data).NewDecoder().Bytes(data); err != nil {
		return "", err
	}
	if bytes.ContainsAny(data, "\x00\x01\x02\x03") {
		return "", errors.New("it is not text")
	}
	return spelling.Tidy(string(data)), nil
}

var (
	codeFence       = regexp.MustCompile("(?m)^ *```\\w* *$")
	commentsOnATree = regexp.MustCompile(`^(\s*(?:(?://|#).*\n\s*)+)(?:\{\s*"|<[?\pL])`)
)

// unwrapped blanks what a chat or a person may put around a deck: a code fence, or comments above JSON or XML.
// Lines keep their numbers.
func unwrapped(text string) string {
	text = codeFence.ReplaceAllString(text, "")
	if m := commentsOnATree.FindStringSubmatch(text); m != nil {
		return strings.Repeat("\n", strings.Count(m[1], "\n")) + text[len(m[1]):]
	}
	return text
}

// encodingOf tells apart those in which Notepad and Excel save a deck, not all of which begin with a mark.
func encodingOf(data []byte) encoding.Encoding {
	var zeros [2]int // at even and odd offsets: in UTF-16 one half of most letters is zero
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")) || zeros[1] > len(data)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")) || zeros[0] > len(data)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data) || bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8
	}
	return charmap.Windows1252
}
