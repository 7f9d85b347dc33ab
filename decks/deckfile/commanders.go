package deckfile

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/internal/limit"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// inferCommanders follows the conventions of the programs that cannot name a commander. MTGO, XMage and Cockatrice
// keep it in the sideboard, and a plain list of a hundred cards begins or ends with it.
func (t *tally) inferCommanders() {
	if len(t.Commanders) > 0 || t.Format == Text || t.Draft {
		return
	}
	main, side := t.Size()
	for n := mostCommanders; n > 0; n-- {
		switch {
		case len(t.Sideboard) >= n && t.completedBy(n) && t.canLead(t.Sideboard[:n], side == n):
			leaders := t.Sideboard[:n]
			t.takeCommanders(leaders, side > n, "the first in the sideboard")
			t.Main, t.Sideboard = summed(slices.Concat(t.Main, leaders)), t.Sideboard[n:]
		case main != commanderSize || len(t.Main) < n || !t.isSingleton():
			continue
		case t.canLead(t.Main[:n], false):
			t.takeCommanders(t.Main[:n], true, "the first of 100 cards")
		case t.canLead(t.Main[len(t.Main)-n:], false):
			t.takeCommanders(t.Main[len(t.Main)-n:], true, "the last of 100 cards")
		default:
			continue
		}
		return
	}
}

// completedBy reports whether the main deck lacks only its commanders. One of sixty is for Brawl if it looks so.
func (l List) completedBy(commanders int) bool {
	size := total(l.Main) + commanders
	return size == commanderSize || size == usualSize && len(l.Main) > usualSize/3 && l.isSingleton()
}

func (l List) isSingleton() bool {
	return !slices.ContainsFunc(l.Main, func(e Entry) bool {
		c := l.cards.find(e.Name)
		return e.Count > 1 && c != nil && e.Count > limit.Of(c, 1)
	})
}

// canLead reports whether some entries may be the commanders. Unless their place leaves no doubt, they must be
// known, and have all the colours of the deck.
func (l List) canLead(entries []Entry, noDoubt bool) bool {
	var leaders []*card.Card
	for _, e := range entries {
		if e.Count > 1 {
			return false
		}
		leaders = append(leaders, l.cards.find(e.Name))
	}
	switch {
	case slices.Contains(leaders, nil):
		return noDoubt
	case len(leaders) == 1 && !decks.CanCommand(decks.Facts(leaders[0])):
		return false
	case len(leaders) == 2 && !decks.CanPartner(decks.Facts(leaders[0]), decks.Facts(leaders[1])):
		return false
	}
	return noDoubt || decks.Identity(l.Deck().Cards...)&^decks.Identity(leaders...) == 0
}

func (t *tally) takeCommanders(leaders []Entry, guessed bool, why string) {
	for _, e := range leaders {
		t.Commanders = append(t.Commanders, e.Name)
		if guessed {
			t.note(t.lineOf[e.Name], "took %s, %s, as the commander", quoted(e.Name), why)
		}
	}
}

// led parts the main deck into one copy of each commander, and the rest.
func (l List) led() (commanders, rest []Entry) {
	for _, e := range l.Main {
		if slices.Contains(l.Commanders, e.Name) {
			commanders = append(commanders, Entry{e.Name, 1})
			e.Count--
		}
		if e.Count > 0 {
			rest = append(rest, e)
		}
	}
	slices.SortFunc(commanders, func(a, b Entry) int {
		return slices.Index(l.Commanders, a.Name) - slices.Index(l.Commanders, b.Name)
	})
	return commanders, rest
}
