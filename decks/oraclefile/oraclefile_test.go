package oraclefile_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
)

const legal = `"legalities":{"vintage":"legal"}`

var rows = []string{
	`{"object":"card","name":"Æon Tinker","layout":"normal","type_line":"Creature — Elf","mana_cost":"{G}",` +
		`"colors":["G"],"power":"1","toughness":"2","rarity":"rare",` + legal + `}`,
	`{"name":"Hither // Yon","layout":"split",` + legal + `,"card_faces":[` +
		`{"name":"Hither","type_line":"Instant","mana_cost":"{U}"},{"name":"Yon","type_line":"Instant","mana_cost":"{R}"}]}`,
	`{"name":"Yon","layout":"normal","type_line":"Sorcery",` + legal + `}`,
	`{"name":"Serra Angel","layout":"normal","type_line":"Land"}`,
	`{"name":"Æon Tinker","layout":"token","type_line":"Token Creature — Elf"}`,
	`{"name":"Odd One","layout":"not_yet_invented","type_line":"Creature — Elf","power":"1","toughness":"1"}`,
}

func lines(rows ...string) string { return strings.Join(rows, "\n") + "\n" }

func zipped(text string) string {
	var b strings.Builder
	w := gzip.NewWriter(&b)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return b.String()
}

func stored(t testing.TB, index []byte) *oraclefile.Cards {
	path := filepath.Join(t.TempDir(), "cards")
	if err := os.WriteFile(path, index, 0o600); err != nil {
		t.Fatal(err)
	}
	return oraclefile.Open(path)
}

func imported(t testing.TB, file string) ([]byte, oraclefile.Summary) {
	t.Helper()
	index, summary, err := oraclefile.Import(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return index, summary
}

func TestAFileGivesTheSameCardsHoweverItWasSaved(t *testing.T) {
	want, summary := imported(t, lines(rows...))
	if summary.Cards != 5 || summary.Skipped != 0 {
		t.Fatalf("got %+v", summary)
	}
	array := "[\n" + strings.Join(rows, ",\n") + "\n]"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(array)
	for name, file := range map[string]string{
		"an array":          array,
		"gzipped":           zipped(lines(rows...)),
		"a gzipped array":   zipped(array),
		"with a mark":       "\ufeff" + lines(rows...),
		"UTF-16":            wide,
		"Windows lines":     strings.Join(rows, "\r\n\r\n"),
		"old Mac lines":     strings.Join(rows, "\r") + "\r",
		"over 1 MB of them": strings.Repeat(strings.Join(rows, "\r")+"\r", 2000),
		"several printings": lines(slices.Concat(rows, rows)...),
		"a playtest namesake first": lines(`{"name":"Yon","layout":"normal","type_line":"Land"}`) +
			lines(rows...),
	} {
		if got, _ := imported(t, file); !bytes.Equal(got, want) {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestTypographyDoesNotChangeACard(t *testing.T) {
	const plain = `{"name":"Léa's Pet // Go On","layout":"split","card_faces":[` +
		`{"name":"Léa's Pet","type_line":"Creature — Elf","oracle_text":"Elves have \"{T}: Add {G}.\"\nIt can't block."},` +
		`{"name":"Go On","type_line":"Instant"}]}`
	want, _ := imported(t, plain)
	for name, changes := range map[string][]string{
		"no-break spaces":  {" ", "\u00a0"},
		"escaped ones":     {" ", `\u00a0`},
		"curly quotes":     {"'", "’", `\"{`, "“{", `.\"`, ".”"},
		"loose accents":    {"é", "e\u0301"},
		"spaces at an end": {`Go On"`, `Go On "`},
		"Windows lines":    {`\n`, `\r\n`},
	} {
		if got, _ := imported(t, strings.NewReplacer(changes...).Replace(plain)); !bytes.Equal(got, want) {
			t.Errorf("%s give\n%s", name, got)
		}
	}
}

func TestRowsAreNumberedAlikeWhateverEndsALine(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		file := iotest.OneByteReader(strings.NewReader(rows[0] + end + end + rows[1] + ","))
		_, got, err := oraclefile.Import(file)
		if err != nil || !slices.Equal(got.Reasons, []string{"row 3: it is not a JSON object"}) {
			t.Errorf("%q gives %+v, %v", end, got, err)
		}
	}
}

func TestACardIsFoundByAnyFacesName(t *testing.T) {
	index, _ := imported(t, lines(rows...))
	cards := stored(t, index)
	for name, want := range map[string]string{
		"aeon tinker": "Æon Tinker", "Hither": "Hither // Yon", "hither/yon": "Hither // Yon", "Yon": "Yon",
	} {
		if c := cards.Find(name); c == nil || c.Printed.Name != want || c != cards.Find(want) {
			t.Errorf("%q finds %+v", name, c)
		}
	}
	if cards.Find("serra angel") != pool.Find("Serra Angel") {
		t.Error("a built-in card does not win")
	}
	if cards.Find("Nowhere") != nil || cards.Find("") != nil {
		t.Error("a card is found that is not there")
	}
	if c := cards.Find("Odd One"); len(c.Gaps) == 0 {
		t.Error("a new layout is not a gap")
	}
}

func TestAnOddRowIsReportedAndSkipped(t *testing.T) {
	for row, want := range map[string]string{
		`{"name":`:                 "row 2: it is not a JSON object",
		`{"name":"Cup","power":3}`: `row 2: its "power" is the wrong kind of value`,
		`{"layout":"normal"}`:      "row 2: it has no name",
		`{"object":"ruling"}`:      `row 2: it is a Scryfall "ruling", not a card`,
		`{"name":"A\u001b","layout":"normal","type_line":"Land"}`: "row 2: its text has a control character",
	} {
		_, got := imported(t, lines(rows[0], row, rows[1]))
		if got.Cards != 2 || !slices.Equal(got.Reasons, []string{want}) {
			t.Errorf("%s gives %+v", row, got)
		}
	}
}

// endless is a file that never ends.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestAFileThatIsCutOffWrongOrOversizedIsRefusedWithItsCause(t *testing.T) {
	whole, array := lines(rows...), "["+strings.Join(rows, ",")+"]"
	packed := zipped(array)
	flipped := []byte(packed)
	flipped[len(flipped)-6]++
	latin, _ := charmap.Windows1252.NewEncoder().String(strings.Repeat(whole, 20))
	of := strings.NewReader
	for i, c := range []struct {
		file io.Reader
		want string
	}{
		{of(""), "holds no cards"},
		{of("[]"), "holds no cards"},
		{of(whole[:len(whole)-9]), "cut short"},
		{of(whole[:len(whole)-9] + "\n"), "cut short"},
		{of(`{“name”:“Yon”}`), "quotation marks are curly"},
		{of(`[{“name”:“Yon”}]`), "quotation marks are curly"},
		{of("[\n\u00a0\u00a0" + rows[0] + "]"), "no-break spaces"},
		{of(array[:len(array)-1]), "cut short"},
		{of(array[:len(array)-9]), "cut short"},
		{of(packed[:len(packed)-3]), "cut short"},
		{of(zipped(whole)[:100]), "cut short"},
		{of(string(flipped)), "damaged"},
		{of(array + array), "something follows"},
		{of("[" + rows[0] + ",oops]"), "row 2 is not JSON"},
		{of("4 Lightning Bolt\n"), "not a list of Scryfall's cards"},
		{of(`{"object":"bulk_data"}`), "only describes a file"},
		{of("PK\x03\x04"), "zip archive"},
		{of(latin), "not UTF-8"},
		{endless('x'), "more than 1 MB"},
		{io.MultiReader(of("["), endless(' ')), "more than 1 MB"},
		{endless('\n'), "too large"},
	} {
		if _, _, err := oraclefile.Import(c.file); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("file %d gives %v, want %q", i, err, c.want)
		}
	}
}

func TestAnIndexThatCannotBeReadSaysWhy(t *testing.T) {
	index, _ := imported(t, lines(rows...))
	for want, data := range map[string][]byte{
		"damaged": index[:len(index)-5],
		"newer":   bytes.Replace(index, []byte(`"version":1`), []byte(`"version":2`), 1),
	} {
		if cards := stored(t, data); !strings.Contains(fmt.Sprint(cards.Err()), want) || cards.Find("Yon") != nil {
			t.Errorf("got %v, want %q", cards.Err(), want)
		}
	}
	if err := oraclefile.Open(filepath.Join(t.TempDir(), "none")).Err(); err != nil {
		t.Error(err)
	}
}

func TestTheFirstVersionOfTheIndexOpens(t *testing.T) {
	cards := oraclefile.Open("testdata/v1.ktcards")
	if p := cards.Printed("Hither"); p == nil || p.Faces[1].ManaCost != "{R}" {
		t.Errorf("got %+v, %v", p, cards.Err())
	}
}

func FuzzAnyFileGivesAnIndexThatOpensOrAnError(f *testing.F) {
	f.Add(lines(rows...))
	f.Add("[" + rows[1] + "]")
	f.Fuzz(func(t *testing.T, file string) {
		index, summary, err := oraclefile.Import(strings.NewReader(file))
		if err != nil {
			return
		}
		if cards := stored(t, index); len(cards.Names()) != summary.Cards {
			t.Errorf("%d of %d cards open: %v", len(cards.Names()), summary.Cards, cards.Err())
		}
	})
}

func TestARankThatIsOddDoesNotCostTheCard(t *testing.T) {
	for text, want := range map[string]int{`12`: 12, `12.0`: 12, `"12"`: 12, `null`: 0, `"NaN"`: 0, `[]`: 0, `-1`: 0} {
		index, _ := imported(t, `{"name":"Yon","layout":"normal","type_line":"Sorcery","edhrec_rank":`+text+`}`)
		ranks := slices.Collect(maps.Values(maps.Collect(stored(t, index).All())))
		if !slices.Equal(ranks, []int{want}) {
			t.Errorf("%s gave %v, want %d", text, ranks, want)
		}
	}
}
