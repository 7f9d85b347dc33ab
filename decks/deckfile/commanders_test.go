package deckfile_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
)

// readerOfLegends knows two partners, a plane and a scheme.
func readerOfLegends(t *testing.T) deckfile.Reader {
	t.Helper()
	const partner = `"layout":"normal","type_line":"Legendary Creature — Elf","oracle_text":"Partner"`
	index, _, err := oraclefile.Import(strings.NewReader(`{"name":"Ann","mana_cost":"{G}",` + partner + "}\n" +
		`{"name":"Bob","mana_cost":"{R}",` + partner + "}\n" +
		`{"name":"Far Shore","layout":"planar","type_line":"Plane — Sea"}` + "\n" +
		`{"name":"Plot","layout":"scheme","type_line":"Ongoing Scheme"}`))
	path := filepath.Join(t.TempDir(), "cards")
	if err != nil || os.WriteFile(path, index, 0o600) != nil {
		t.Fatal(err)
	}
	return deckfile.Reader{Cards: oraclefile.Open(path)}
}

func readWith(t *testing.T, reader deckfile.Reader, text string) deckfile.List {
	t.Helper()
	list, err := reader.Read(strings.NewReader(text), "")
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return list
}

func TestACommanderIsFoundWhereAProgramWithoutThemKeepsIt(t *testing.T) {
	reader := readerOfLegends(t)
	for _, c := range [][2]string{
		{"99 [A:1] Forest\nSB: 1 [A:2] Ann", "100+0 [Ann] []"},
		{"98 Forest\nSB: 1 Ann\nSB: 1 Bob", "100+0 [Ann Bob] []"},
		{"99 Forest\nSB: 1 Made Up", "100+0 [Made Up] []"},
		{`<Deck><Cards Quantity="99" Name="Forest"/><Cards Quantity="1" Sideboard="true" Name="Ann"/></Deck>`,
			"100+0 [Ann] []"},
		{"99 Forest\nSB: 1 Ann\nSB: 2 Blaze", "100+2 [Ann] [2]"},
		{"1 Ann\n99 Forest", "100+0 [Ann] [1]"},
		{"1 Ann\n1 Bob\n\n98 Mountain", "100+0 [Ann Bob] [1 2]"},
		{"99 Forest\n1 Ann", "100+0 [Ann] [2]"},

		{"99 Forest\nSB: 1 Blaze", "99+1 [] []"},
		{"99 Forest\nSB: 1 Bob\nSB: 2 Blaze", "99+3 [] []"},
		{"100 Forest\nSB: 1 Ann", "100+1 [] []"},
		{"1 Ann\n99 Island", "100+0 [] []"},
		{"1 Ann\n4 Grizzly Bears\n95 Forest", "100+0 [] []"},
		{"// NAME: Ours\n99 Forest\n\nSideboard\n1 Ann", "99+1 [] []"},
	} {
		if got := outline(readWith(t, reader, c[0])); got != c[1] {
			t.Errorf("%q read as %s, want %s", c[0], got, c[1])
		}
	}
}

func TestEveryFormatKeepsCommandersPlanesAndSchemes(t *testing.T) {
	reader := readerOfLegends(t)
	summary := func(l deckfile.List) string {
		main, side := l.Size()
		return fmt.Sprint(main, side, l.Commanders, l.Planes, l.Schemes)
	}
	for text, want := range map[string]string{
		"Commander\n1 Ann\n\n99 Forest":                           "100 0 [Ann] [] []",
		"Commander\n1 Bob\n1 Ann\n\n98 Forest\nSB: 3 Blaze":       "100 3 [Bob Ann] [] []",
		"60 Forest\n\nPlanes\n1 Far Shore\n\nSchemes\n2 Plot":     "60 0 [] [{Far Shore 1}] [{Plot 2}]",
		"1 Ann *CMDR*\n99 Forest\n1 Plot\n\nMaybeboard\n1 Plot\n": "100 0 [Ann] [] [{Plot 1}]",
	} {
		list := reader.Of(readWith(t, reader, text).Deck())
		for _, format := range []deckfile.Format{
			deckfile.Text, deckfile.Arena, deckfile.MTGO, deckfile.Forge, deckfile.XMage, deckfile.Cockatrice,
		} {
			data, _ := list.Encode(format)
			if got := summary(readWith(t, reader, string(data))); got != want {
				t.Errorf("%s gave %s, want %s:\n%s", format, got, want, data)
			}
		}
	}
}

func TestARevisionChangesTheCommanderAndTheFormat(t *testing.T) {
	reader := readerOfLegends(t)
	for old, want := range map[string]string{
		"// NAME: x\n# mine\n1 Ann\n1 Bob\n9 Forest\n": "// NAME: x\n// FORMAT: Commander\n# mine\n1 Bob *CMDR*\n" +
			"1 Ann\n9 Forest\n",
		"// NAME: x\n// FORMAT: Modern\nCommander\n1 Ann\n\nDeck\n1 Bob\n9 Forest\n": "// NAME: x\n" +
			"// FORMAT: Commander\nCommander\n1 Bob *CMDR*\n\nDeck\n9 Forest\n1 Ann\n",
	} {
		list := readWith(t, reader, old)
		list.Commanders, list.BuiltFor = []string{"Bob"}, "commander"
		if got, err := list.Revise([]byte(old)); err != nil || !bytes.Equal(got, []byte(want)) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestARevisionChangesThePlanes(t *testing.T) {
	reader := readerOfLegends(t)
	list := readWith(t, reader, "// NAME: x\n9 Forest\n2 Far Shore")
	for old, want := range map[string]string{
		"// NAME: x\n9 Forest\n":                    "// NAME: x\n9 Forest\n\nPlanes\n2 Far Shore\n",
		"// NAME: x\n1 Far Shore\n9 Forest\n1 Plot": "// NAME: x\n2 Far Shore\n9 Forest\n",
	} {
		if got, err := list.Revise([]byte(old)); err != nil || string(got) != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
