package art

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"
)

var (
	sheetDir = flag.String("sheets", "", "write contact sheets to this `directory`")
	only     = flag.String("only", "", "put on the sheets only names that match this `regexp`")
)

func TestContactSheetsAreWritten(t *testing.T) {
	if *sheetDir == "" {
		t.Skip("give -sheets a directory to write them")
	}
	wanted, err := regexp.Compile(*only)
	if err != nil {
		t.Fatal(err)
	}
	chosen := slices.DeleteFunc(subjects(), func(s subject) bool { return !wanted.MatchString(s.name) })
	if len(chosen) == 0 {
		t.Fatalf("no name matches %q", *only)
	}
	write(t, "large.png", contactSheet(t, chosen, image.Pt(320, 240), 6, true))

	rand.Shuffle(len(chosen), func(i, j int) { chosen[i], chosen[j] = chosen[j], chosen[i] })
	write(t, "tiles.png", contactSheet(t, chosen, image.Pt(70, 50), 10, false))
	var key strings.Builder
	for _, s := range chosen {
		key.WriteString(s.name + "\n")
	}
	write(t, "tiles.txt", []byte(key.String()))
	t.Log("the sheets are in", *sheetDir)
}

func contactSheet(t *testing.T, all []subject, size image.Point, columns int, named bool) []byte {
	cell := size.Add(image.Pt(4, 4))
	if named {
		cell.Y += inconsolata.Regular8x16.Height
	}
	sheet := image.NewRGBA(image.Rect(0, 0, cell.X*min(columns, len(all)), cell.Y*((len(all)+columns-1)/columns)))
	draw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, draw.Src)
	for i, s := range all {
		picture := Picture(s.name, s.colors, size.X, size.Y)
		at := picture.Rect.Add(image.Pt(i%columns*cell.X, i/columns*cell.Y))
		draw.Draw(sheet, at, picture, image.Point{}, draw.Src)
		if named {
			pen := font.Drawer{Dst: sheet, Src: image.White, Face: inconsolata.Regular8x16, Dot: fixed.P(at.Min.X, at.Max.Y+14)}
			pen.DrawString(s.name)
		}
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, sheet); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

func write(t *testing.T, name string, data []byte) {
	if err := os.WriteFile(filepath.Join(*sheetDir, name), data, 0o644); err != nil {
		t.Fatal(err)
	}
}
