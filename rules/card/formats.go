package card

// Format is a way to play that has its own list of legal cards, by Scryfall's name for it, such as "modern".
type Format string

// Legality is a card's standing in a format.
type Legality string

// The standings. A card that is not in a format at all has none of them.
const (
	Legal      Legality = "legal"
	Restricted Legality = "restricted" // to one copy
	Banned     Legality = "banned"
)
