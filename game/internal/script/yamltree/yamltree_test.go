package yamltree

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const plain = "a: [1, x y]\nb:\n  - {c: null}\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		plain, wide, "\ufeff" + plain, strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"),
		strings.ReplaceAll(plain, " ", "\u00a0"), "%YAML 1.2\n---\n" + plain + "...\n", "# note\n---\n---\n" + plain + "---\n",
		`{"a": ["1", 'x y'], "b": [{"c": ~}]}`, "a:\n- !!int 1\n- >\n  x\n  y\nb:\n- c:\n", "<<: {a: 0, b: [c: null]}\na: [1, x y]",
	} {
		documents, err := Parse([]byte(text))
		if got := fmt.Sprint(documents); err != nil || got != "[{a: [1, x y], b: [{c: null}]}]" {
			t.Errorf("%q gives %s, %v", text, got, err)
		}
	}
}

func TestAMalformedOrOversizedFileNamesItsLineAndCause(t *testing.T) {
	bomb, keys := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n", ""
	for i := range 9 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 10))
	}
	for i := range maxKeys + 1 {
		keys += fmt.Sprintf("k%d: 1\n", i)
	}
	for _, c := range []struct{ text, want string }{
		{"a: 1\nb: [1, 2\n", "2: malformed YAML"},
		{"a: 1\n---\nb: 1\nb: 2\n", `4: malformed YAML: mapping key "b" already defined`},
		{"a: 1\nb: *c\n", "2: malformed YAML: no anchor &c"},
		{"a: &a [*a]\n", "1: malformed YAML: no anchor &a"},
		{"a: 1\nb: \xe9\n", "2: this is not UTF-8"},
		{strings.Repeat("#", MaxBytes+1), "1: the file is larger"},
		{"\n" + strings.Repeat("[", 10_000), "2: lists and maps are nested"},
		{strings.Repeat("- ", 10_000), "1: lists and maps are nested"},
		{"a: &a 1\nb: [" + strings.Repeat("*a, ", maxAliases+1) + "]", "2: the file has more than 1000 aliases"},
		{bomb, "6: the file holds more than 200000 values"},
		{strings.Repeat("&a ", 10_000), "1: lists and maps are nested"},
		{strings.Repeat("a\n---\n", maxDocuments+1), "4001: the file has more than 2000 documents"},
		{strings.Repeat("-\n", maxTokens+1), "50001: a document has more than 50000 words"},
		{keys, "201: a map has more than 200 keys"},
		{strings.Repeat("k", maxKeyLength+1) + ": 1", "1: a key is longer"},
	} {
		if _, err := Parse([]byte(c.text)); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%.40q gives %v, want %s", c.text, err, c.want)
		}
	}
}
