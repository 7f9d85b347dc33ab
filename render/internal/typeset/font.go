package typeset

import (
	"bytes"
	"io"
	"log"
	"sync"

	"codeberg.org/go-fonts/stix/stix2textbold"
	"codeberg.org/go-fonts/stix/stix2textmedium"
	"github.com/go-fonts/liberation/liberationsansbold"
	"github.com/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// Font is a typeface.
type Font uint8

// The typefaces. The first three are those of package scene.
const (
	Plain Font = iota
	Bold
	Title
	Book // the serif of rules text
)

var embeddedFaces = [...]func() *font.Face{
	Plain: parseOnce(liberationsansregular.TTF),
	Bold:  parseOnce(liberationsansbold.TTF),
	Title: parseOnce(stix2textbold.TTF),
	Book:  parseOnce(stix2textmedium.TTF),
}

// Preload parses the typefaces ahead of their first use.
func Preload() {
	for _, parse := range embeddedFaces {
		parse()
	}
}

func parseOnce(file []byte) func() *font.Face {
	return sync.OnceValue(func() *font.Face {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic("typeset: embedded font: " + err.Error())
		}
		return face
	})
}

// systemFonts are indexed only when a text first needs one. It is nil if there are none.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if fonts.UseSystemFonts("") != nil {
		return nil
	}
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	return fonts
})

// ResolveFace finds a face that can draw r. Failing that it returns the plain
// one, which draws an empty box.
func (f Font) ResolveFace(r rune) *font.Face {
	for _, own := range [...]Font{min(f, Book), Plain} {
		face := embeddedFaces[own]()
		if _, ok := face.NominalGlyph(r); ok {
			return face
		}
	}
	if fonts := systemFonts(); fonts != nil {
		fonts.SetScript(language.LookupScript(r))
		if face := fonts.ResolveFace(r); face != nil && hasOutline(face, r) {
			return face
		}
	}
	return embeddedFaces[Plain]()
}

// hasOutline is false for missing glyphs and for coloured emoji.
func hasOutline(face *font.Face, r rune) bool {
	id, found := face.NominalGlyph(r)
	outline, _ := face.GlyphDataOutline(id)
	return found && len(outline.Segments) > 0
}
