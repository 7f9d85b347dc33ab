package precons

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
)

// Kind is the way in which a deck is meant to be played.
type Kind uint8

// The kinds.
const (
	Duel Kind = iota
	Commander
	Planechase
	Archenemy
	Pack // half of a Jumpstart deck
)

// KindOf goes by the words of a deck's type, of which MTGJSON has dozens.
func KindOf(l Listing) Kind {
	switch says := func(word string) bool { return strings.Contains(l.Type, word) }; {
	case says("Jumpstart"):
		return Pack
	case says("Commander"), says("Brawl"):
		return Commander
	case says("Planechase"):
		return Planechase
	case says("Archenemy"):
		return Archenemy
	}
	return Duel
}

// Rivals lists the other decks of a deck's kind, the most fitting first: those of its type and set, which were made
// to be played against it, and then those of its type and time. The seed orders those that fit alike.
func Rivals(l Listing, all []Listing, seed uint64) []Listing {
	rivals := slices.DeleteFunc(slices.Clone(all), func(other Listing) bool {
		return KindOf(other) != KindOf(l) || themeOf(other.Name) == themeOf(l.Name)
	})
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(rivals), func(i, j int) { rivals[i], rivals[j] = rivals[j], rivals[i] })
	const year = 365 * 24 * time.Hour
	apart := map[string]time.Duration{}
	for _, other := range rivals {
		distance := min(released(other).Sub(released(l)).Abs(), 50*year)
		if other.Code != l.Code {
			distance += year
		}
		if other.Type != l.Type {
			distance += 100 * year
		}
		apart[other.FileName] = distance
	}
	slices.SortStableFunc(rivals, func(a, b Listing) int { return cmp.Compare(apart[a.FileName], apart[b.FileName]) })
	seen := map[string]bool{}
	return slices.DeleteFunc(rivals, func(other Listing) bool {
		repeated := seen[themeOf(other.Name)]
		seen[themeOf(other.Name)] = true
		return repeated
	})
}

// themeOf is the same for a deck's editions, and for a pack's versions, as in "Goblins (2)".
func themeOf(name string) string {
	theme, _, _ := strings.Cut(strings.Replace(name, " Collector's Edition", "", 1), " (")
	return theme
}

func released(l Listing) time.Time {
	date, _ := time.Parse(time.DateOnly, l.ReleaseDate) // one with no date is far from all others
	return date
}

// Shuffled is two packs as one deck.
func Shuffled(a, b decks.Deck) decks.Deck {
	deck := decks.New(themeOf(a.Name)+" and "+themeOf(b.Name), slices.Concat(a.Cards, b.Cards), nil)
	deck.Draft = true
	return deck
}
