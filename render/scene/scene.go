// Package scene describes one frame as plain data: a list of nodes with ids,
// rectangles and text. Screens build a Scene, and package render draws it.
//
// Lengths are in layout units. A canvas is at least 1280×720 of them, and the
// renderer multiplies them by the window's scale.
package scene

// Scene is everything on screen. Nodes are painted in order, last on top.
type Scene struct {
	Size   Point
	Prompt string // what the screen is asking, in one line
	Nodes  []Node

	CardText float32 // how much larger than usual the words on cards are set, as far as they fit; zero means 1
}

// ID names a node from one frame to the next. Decoration has none.
type ID string

// Kind says what a node draws and which of its fields matter.
type Kind uint8

// The kinds of node.
const (
	KindSurface Kind = iota // the table top, filling Rect
	KindPanel               // a rounded box, washed from the left with Tint if set
	KindShade               // a translucent veil over what was painted before
	KindText                // Label in Style, wrapped to Rect
	KindButton              // Label; Primary, On, Disabled
	KindField               // a one-line text box holding Label; On shows the caret
	KindBadge               // a small pill with Label, filled with Tint
	KindCard                // Card
	KindSeat                // Die on a platform of Tint
	KindPile                // Count face-down cards, or Card on top if it has a name
	KindEmblem              // Emblem in Tint
	KindArrow               // Path in Tint, with a head at its end
	KindLine                // Path in Tint, as straight segments with no head
	KindMeter               // Count of five pips filled with Tint
	KindFelt                // the playing surface, inside a padded rail
	KindPlace               // one seat's part of the felt, lit in Tint; brighter if On
	KindLink                // a QR code of Label, for Seat
)

// Node is one thing on screen.
type Node struct {
	ID    ID
	Kind  Kind
	Rect  Rect
	Label string // may hold symbols such as {W}, {2} and {T}
	Style Style
	Tint  Color
	Glow  Glow
	Fade  float32 // 0 is opaque, 1 invisible

	Primary  bool // the screen's main button
	On       bool // a lit toggle, tab or step
	Flat     bool // a button that is only its label, until it is lit or pointed at
	Disabled bool
	Hovered  bool
	Focused  bool // has the keyboard's focus

	// In a field that is On, the caret and the selection's other end, in bytes before the end of the Label.
	Caret, Anchor int

	Count  int
	Card   Card
	Die    Die
	Emblem Emblem
	Path   []Point // from start to end; an arrow rounds its corners, or bows if it has none

	// Where a card or seat belongs, for programs that read the scene.
	Zone string
	Seat int
}

// Glow is an outline that says what can be done with a node. Each differs in
// shape as well as in colour.
type Glow uint8

// The glows.
const (
	NoGlow       Glow = iota
	GlowPlayable      // can be played, or can attack or block
	GlowTarget        // can be picked for the open question
	GlowSelected      // has been picked
	GlowAttacking
	GlowBlocking
	GlowPaying // automatic payment would tap it
	GlowActive // the seat whose turn it is
)

// Die is a twenty-sided spindown, rolling from From to Life as Rolling falls
// from 1 to 0. Above 20 a second die joins it.
type Die struct {
	Life, From int
	Rolling    float32
	Out        bool // its player has left the game
}

// Emblem is a seat's sign, so that seats differ by more than colour.
type Emblem uint8

// One emblem for each seat.
const (
	Crown Emblem = iota
	Tower
	Moon
	Star
	Key
	Anchor
)
