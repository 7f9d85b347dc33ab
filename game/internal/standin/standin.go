// Package standin finds an automatic card to take the place of each that is not, so that the AI can play any deck.
//
// Start at For. likeness.go sums a card up from its printed words, and distance.go weighs the differences.
package standin

import (
	"cmp"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Swap is a card that is not automatic, and its stand-in.
type Swap struct{ Original, StandIn *card.Card }

// Swaps are a deck's, in the order of its list.
type Swaps []Swap

// For chooses a stand-in for each of a deck's cards that needs one, from the built-in cards and the imported ones.
// The same cards always give the same choice.
//
// A stand-in is not in the deck already, unless it is a basic land, and is within its original's colour identity.
// So a legal number of copies stays legal. A commander's is a legendary creature whose identity covers the original's.
func For(deck, commanders []*card.Card, imported *oraclefile.Cards) Swaps {
	var swaps Swaps
	list := decks.Deck{Cards: slices.Concat(commanders, deck)}.List()
	taken := map[string]bool{}
	for _, e := range list {
		taken[e.Card.Name] = true
	}
	for _, e := range list {
		if len(e.Card.Gaps) == 0 {
			continue
		}
		wanted := want{likeness: likenessOf(decks.Facts(e.Card)), commands: slices.Contains(commanders, e.Card)}
		if standIn := candidatesFor(imported).nearest(wanted, taken); standIn != nil {
			taken[standIn.Name] = true
			swaps = append(swaps, Swap{e.Card, standIn})
		}
	}
	return swaps
}

// In returns some cards with the stand-ins in their places.
func (swaps Swaps) In(cards []*card.Card) []*card.Card {
	cards = slices.Clone(cards)
	for i, c := range cards {
		if at := slices.IndexFunc(swaps, func(s Swap) bool { return s.Original == c }); at >= 0 {
			cards[i] = swaps[at].StandIn
		}
	}
	return cards
}

// candidates are all the cards that might stand in. Few of them are ever compiled.
type candidates struct {
	imported *oraclefile.Cards
	all      []likeness
}

var latest struct {
	sync.Mutex
	*candidates
}

func candidatesFor(imported *oraclefile.Cards) *candidates {
	latest.Lock()
	defer latest.Unlock()
	if latest.candidates == nil || latest.imported != imported {
		latest.candidates = newCandidates(imported)
	}
	return latest.candidates
}

func newCandidates(imported *oraclefile.Cards) *candidates {
	cs := &candidates{imported: imported}
	for _, c := range pool.Cards() {
		cs.all = append(cs.all, likenessOf(decks.Facts(c)))
	}
	for p := range imported.All() {
		if pool.Find(p.Faces[0].Name) == nil {
			cs.all = append(cs.all, likenessOf(p))
		}
	}
	return cs
}

// nearest is the automatic card that is most like what is wanted.
func (cs *candidates) nearest(wanted want, taken map[string]bool) *card.Card {
	type ranked struct {
		*likeness
		distance int
	}
	var ranking []ranked
	for i := range cs.all {
		if c := &cs.all[i]; c.kinds&basic != 0 || !taken[c.name] {
			ranking = append(ranking, ranked{c, wanted.distanceTo(c)})
		}
	}
	for len(ranking) > 0 { // one of the first few is nearly always automatic, so this is quicker than sorting
		best := slices.MinFunc(ranking, func(a, b ranked) int { return cmp.Compare(a.distance, b.distance) })
		if c := cs.imported.Find(best.name); c != nil && len(c.Gaps) == 0 && c.Name == best.name {
			return c
		}
		ranking = slices.DeleteFunc(ranking, func(r ranked) bool { return r == best })
	}
	return nil
}
