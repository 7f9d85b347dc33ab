// Package sideboard changes a deck between the games of a match, by the spells that its opponent was seen to cast.
// It takes out answers that have little to answer, and brings in those that have much.
package sideboard

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	// fewestSeen is how many spells say enough about a deck.
	fewestSeen = 4
	// mostSwaps keeps a deck to its own plan.
	mostSwaps = 6
	// A card's fit is 1 if it is as good here as anywhere. One comes in if it is above that, or if it replaces one
	// that is below idle, and only if it is better by the margin.
	idle, margin = 0.5, 0.25
)

// Seen lists the spells that a seat's opponents cast in its sight.
func Seen(events []play.Event, seat play.Seat) (spells []*card.Card) {
	for _, e := range events {
		if e = e.For(seat); e.Kind == play.SpellCast && e.Seat != seat && e.Card != nil {
			spells = append(spells, e.Card)
		}
	}
	return spells
}

// Against returns a deck with cards swapped one for one with its sideboard's, and reports whether any were.
func Against(deck decks.Deck, seen []*card.Card) (decks.Deck, bool) {
	if len(seen) < fewestSeen {
		return deck, false
	}
	j := judge{worth.NewAppraiser(worth.Tuned), seen}
	var colors mana.Colors
	for _, c := range deck.Cards {
		if land := j.Profile(c); c.Is(card.Lands) && !land.Fetches {
			colors |= land.Makes()
		}
	}
	out := j.ranked(deck.Cards, func(c *card.Card) bool { return !slices.Contains(deck.Commanders, c) })
	in := j.ranked(deck.Sideboard, func(c *card.Card) bool { return len(c.Gaps) == 0 && j.Profile(c).CastableWith(colors) })
	slices.Reverse(in)
	main, side, swaps := slices.Clone(deck.Cards), slices.Clone(deck.Sideboard), 0
	for ; swaps < min(len(in), len(out), mostSwaps); swaps++ {
		comes, goes := in[swaps], out[swaps]
		if comes.fit < goes.fit+margin || comes.fit <= 1 && goes.fit >= idle {
			break
		}
		main[goes.place], side[comes.place] = side[comes.place], main[goes.place]
	}
	boarded := decks.New(deck.Name, main, side)
	boarded.Draft, boarded.Format = deck.Draft, deck.Format
	boarded.Commanders, boarded.Planes, boarded.Schemes = deck.Commanders, deck.Planes, deck.Schemes
	return boarded, swaps > 0
}

type candidate struct {
	place      int
	fit, value float64
}

// ranked lists some nonland cards, the worst against this opponent first.
func (j judge) ranked(cards []*card.Card, may func(*card.Card) bool) (list []candidate) {
	for place, c := range cards {
		if p := j.Profile(c); !c.Is(card.Lands) && may(c) {
			list = append(list, candidate{place, j.fit(p), p.Promise / float64(1+p.Cost)})
		}
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.fit, b.fit), cmp.Compare(a.value, b.value)) })
	return list
}
