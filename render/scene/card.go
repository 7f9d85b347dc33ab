package scene

// Card is a card as it lies on the table.
type Card struct {
	Face Face
	Form Form

	Stats    string // current power and toughness, if they are shown
	Trend    Trend
	Damage   int
	Counters int     // +1/+1 counters
	Copies   int     // above 1, a stack of identical cards with its count
	Fan      float32 // how far to the right each of up to MostFanned copies lies from the one over it
	Icons    Icons
	Note     string  // a strip's second line, such as "4 of 6 ready"
	Turn     float32 // 0 is upright, 1 sideways; Rect is the upright card
	Dim      bool

	Loyalty    int // a planeswalker's, on the battlefield
	Hone       int // hone counters
	RingBearer bool
	Commander  bool
}

// MostFanned is how many copies of a card a fan shows.
const MostFanned = 7

// spread is how far a fan reaches beyond its top card.
func (c *Card) spread() float32 { return c.Fan * float32(min(max(c.Copies, 1), MostFanned)-1) }

// Face is what is printed on a card. It is comparable, to serve as a cache key.
type Face struct {
	Name     string
	Cost     string // "{2}{G}{G}"
	TypeLine string
	Text     string // paragraphs are separated by newlines
	Stats    string // "2/3", a planeswalker's loyalty, or empty
	Colors   Colors // a land has the colours it makes
	Frame    Frame
	Rarity   Rarity
	Token    bool

	Hybrid    bool // either of its two colours casts it, so its frame is half of each and not gold
	Foil      bool
	Adventure Half // or any other second spell that the Layout shows
	Layout    Layout

	Likeness string // a type line, by which a card with no picture of its own borrows one
}

// Half is a second spell that is printed on a card. The zero Half is none.
type Half struct{ Name, Cost, TypeLine, Text string }

// Layout is how a card's face is divided.
type Layout uint8

// The layouts.
const (
	PlainLayout Layout = iota
	SplitLayout        // the Adventure is an equal half, with its own picture
	SagaLayout         // paragraphs that begin as "I, II — " are chapters
	FrontLayout        // the front of a double-faced card; an Adventure with no Text only names the back
	BackLayout         // the back of one
)

// Form is how much of a card is drawn.
type Form uint8

// The forms, from most to least detail.
const (
	Full    Form = iota // the whole card at 5:7, from 110 to 400 units wide
	Tile                // name, picture and numbers at 5:6, from 60 to 150 wide
	Chip                // picture and numbers in a square from 30 to 56 wide
	Strip               // thumbnail, name and Note in a bar from 22 to 44 high
	Tab                 // the name alone, 15 high, edged with the node's Tint
	Picture             // the picture alone, cropped to any shape
	Back                // face down, at 5:7
	Cube                // no card but a six-sided die, with the symbol in Note on its face
)

// Trend compares a creature's numbers with its printed ones.
type Trend uint8

// The trends.
const (
	AsPrinted Trend = iota
	Raised
	Lowered
)

// Colors is a set of Magic's five colours.
type Colors uint8

// The five colours.
const (
	White Colors = 1 << iota
	Blue
	Black
	Red
	Green
)

// Frame is the style of a card's border.
type Frame uint8

// The frames.
const (
	CreatureFrame Frame = iota
	SpellFrame
	EnchantmentFrame
	ArtifactFrame
	LandFrame
	PlaneswalkerFrame
	PlaneFrame // a Full one that is wider than it is high lies on its side, as planes do
	SchemeFrame
)

// Rarity colours the set mark.
type Rarity uint8

// The rarities.
const (
	Common Rarity = iota
	Uncommon
	Rare
	Mythic
)

// Icons is a set of small signs on a tile.
type Icons uint32

// The icons, most important first.
const (
	Asleep Icons = 1 << iota // summoning sick
	Goaded
	Flying
	Deathtouch
	FirstStrike
	DoubleStrike
	Trample
	Menace
	Reach
	Lifelink
	Indestructible
	Hexproof
	Vigilance
	Haste
	Defender
	Ward
	Unblockable
	Protection
	Shroud
	Landwalk
)
