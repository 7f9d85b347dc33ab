package scene

// Color is an opaque sRGB colour. The zero Color means the node's default.
type Color struct{ R, G, B uint8 }

// Style is how a label is set. The zero Style is 14-unit plain text at the top left.
type Style struct {
	Size   float32
	Font   Font
	Align  Align
	Middle bool // centred vertically
	Color  Color
}

// Font is one of the table's typefaces.
type Font uint8

// The typefaces.
const (
	Plain Font = iota
	Bold
	Title // the serif of card names and headings
)

// Align is horizontal alignment.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// LineSpacing is the height of a line of text as a multiple of its size.
const LineSpacing = 1.3

// Ruler measures text as the renderer will set it.
type Ruler interface {
	// Width is the width of text on one line.
	Width(text string, style Style) float32
	// Wrap breaks text into lines no wider than width.
	Wrap(text string, style Style, width float32) []string
}
