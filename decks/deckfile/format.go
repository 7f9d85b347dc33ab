package deckfile

import "regexp"

// Format is a kind of deck file, named as on the command line.
type Format string

// The formats that can be written as well as read.
const (
	Text       Format = "text" // the table's own
	Arena      Format = "arena"
	MTGO       Format = "mtgo"
	Forge      Format = "forge"
	XMage      Format = "xmage"
	Cockatrice Format = "cockatrice"
)

// The formats that can only be read.
const (
	mtgoDek     Format = "dek"
	moxfield    Format = "moxfield"
	archidekt   Format = "archidekt"
	spreadsheet Format = "csv"
	deckstats   Format = "deckstats"
	workstation Format = "mws"
	mtgJSON     Format = "mtgjson"
	mtgWTF      Format = "mtg.wtf"
	rulebook    Format = "rulebook"
)

// Extension is how the name of a file that is written in the format ends.
func (f Format) Extension() string {
	switch f { //nolint:exhaustive // the rest are plain text, or are never written
	case Forge, XMage:
		return ".dck"
	case Cockatrice:
		return ".cod"
	}
	return ".txt"
}

// signs are the marks of the text formats, most telling first. They only name a
// format: one grammar reads them all.
var signs = []struct {
	format Format
	mark   *regexp.Regexp
}{
	{Forge, sign(`\[(metadata|main)\]`)},
	{XMage, sign(`(name:|layout |(sb: *)?\d+ \[\w+:\w+\] )`)},
	{workstation, sign(`// (deck file for magic workstation|name :)`)},
	{mtgWTF, sign(`(// source:|\d.* \[(foil|\w+:\w+)\])`)},
	{deckstats, sign(`(//name:|//\[?(main|sideboard)|(sb: *)?\d+ \[[\w#]*\] )`)},
	{Text, sign(`// name:`)},
	{archidekt, sign(`\d+x .* \(\w+\).* [\[^]`)},
	{moxfield, sign(`(mainboard:|\d.*\) \S+ (\*[fe]\*|#))`)},
	{Arena, sign(`((about|deck|commander|companion) *$|\d.* \(\w+\))`)},
	{rulebook, sign(`- \d`)},
}

func sign(lineStart string) *regexp.Regexp { return regexp.MustCompile(`(?im)^[ \t]*` + lineStart) }

func textFormatOf(text string) Format {
	const enough = 8 << 10
	for _, s := range signs {
		if s.mark.MatchString(text[:min(len(text), enough)]) {
			return s.format
		}
	}
	return MTGO
}
