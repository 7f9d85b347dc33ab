package save_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
)

func sample(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", name+save.Extension))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func unpacked(t testing.TB, file []byte) string {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// resealed gives an edited text the checksum that another release would have written.
func resealed(text string) []byte {
	body, _, _ := strings.Cut(text, `{"checksum"`)
	return fmt.Appendf(nil, `%s{"checksum":"%08x"}`, body, crc32.ChecksumIEEE([]byte(strings.ReplaceAll(body, "\n", ""))))
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	file := sample(t, "v1/finished")
	text := unpacked(t, file)
	edit := func(from, to string) string { return strings.Replace(text, from, to, 1) }
	flipped := slices.Clone(file)
	flipped[len(file)/2] ^= 0x10
	for _, bad := range []struct{ file, cause string }{
		{"", "it is empty"},
		{" \r\n", "it is empty"},
		{"4 Lightning Bolt\n20 Mountain\n", "not a Kitchen Table save"},
		{`{"version": 1, "volume": 0.7}`, "not a Kitchen Table save"},
		{"\x89PNG\r\n\x1a\n\x00", "not a Kitchen Table save"},
		{edit(`"version":1,"turn":27`, `"version":3,"turn":[]`), "from a newer Kitchen Table"},
		{edit(`"version":1`, `"version":0`), "no version 0"},
		{edit(`"life":20`, `"life":99`), "edited or damaged: its checksum"},
		{edit(`"seat":2,"question"`, `"seat":2 "question"`), "edited or damaged: line 4"},
		{edit(`"Swamp"`, `"Swomp"`), "edited or damaged"},
		{strings.ReplaceAll(text, "\n", "\r"), "edited or damaged: line 1"},
		{strings.TrimSpace(text) + ",", "edited or damaged: line"},
		{text + text, "something follows"},
		{string(flipped), "edited or damaged"},
		{strings.Repeat("x", 3<<20), "too large"},
		{edit("\n", strings.Repeat("\n{}", 600_000)+"\n"), "too large"},
		{string(resealed(edit(`"Swamp"`, `"Black Lotus"`))), `no card named "Black Lotus"`},
		{string(resealed(edit(`"seat":2,"question"`, `"seat":3,"question"`))), "no seat 3"},
		{string(resealed(edit(`"mulligan"`, `"scoop"`))), `"scoop" is unknown`},
	} {
		if _, err := save.Read(strings.NewReader(bad.file)); err == nil || !strings.Contains(err.Error(), bad.cause) {
			t.Errorf("%.40q: got %v, want %q", bad.file, err, bad.cause)
		}
	}
}

func TestAFileCutAnywhereIsSaidToBeCutShort(t *testing.T) {
	packed := sample(t, "v1/mulligans")
	for _, file := range []string{string(packed), strings.TrimSpace(unpacked(t, packed))} {
		for n := 2; n < len(file); n++ {
			if _, err := save.Read(strings.NewReader(file[:n])); err == nil || err.Error() != "it is cut short" {
				t.Fatalf("cut to %d of %d bytes: %v", n, len(file), err)
			}
		}
	}
}

func TestAnUnpackedSaveSurvivesAWindowsEditor(t *testing.T) {
	file := sample(t, "v1/finished")
	text := "\ufeff" + strings.ReplaceAll(unpacked(t, file), "\n", " \r\n\r\n")
	if !slices.Equal(read(t, []byte(text)).Events, read(t, file).Events) {
		t.Error("the events differ")
	}
}

func TestChangedRulesStopAGameAtTheLastDecisionThatMatches(t *testing.T) {
	text := unpacked(t, sample(t, "v1/finished"))
	last := strings.LastIndex(text, `"kind":"lost"`)
	g := read(t, resealed(text[:last]+strings.Replace(text[last:], "lost", "shuffled", 1)))
	engine, reached, err := g.Restore(len(g.Moves))
	if err != nil || reached >= len(g.Moves) {
		t.Fatalf("reached %d of %d: %v", reached, len(g.Moves), err)
	}
	if _, over := engine.Result(); over || engine.Turn().Number != 27 || engine.Decision().Seat != g.Moves[reached].Seat {
		t.Errorf("stopped at %+v in turn %d", engine.Decision(), engine.Turn().Number)
	}
}

// FuzzRead mends each input's checksum too, so as to reach the decoder and the engine.
func FuzzRead(f *testing.F) {
	f.Add(sample(f, "v1/mulligans"))
	f.Add([]byte(unpacked(f, sample(f, "v1/mulligans"))))
	f.Add([]byte(unpacked(f, sample(f, "v1/staged-report"))))
	f.Fuzz(func(t *testing.T, file []byte) {
		for _, file := range [][]byte{file, resealed(string(file))} {
			g, err := save.Read(bytes.NewReader(file))
			if err != nil {
				continue
			}
			gamelog.Tell(g.Events, g.Names())
			if again := read(t, encode(t, g)); !slices.Equal(again.Events, g.Events) {
				t.Error("the events changed in being saved again")
			}
			if engine, _, err := g.Restore(len(g.Moves)); err == nil {
				if err := engine.Verify(); err != nil {
					t.Error(err)
				}
			}
		}
	})
}
