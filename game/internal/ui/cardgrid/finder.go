package cardgrid

import (
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Scope is the cards that a deck can use. The zero Scope is all of them.
type Scope struct {
	Format     card.Format
	Outside    mana.Colors   // the colours that its identity lacks
	Commanders bool          // only those that may be one
	PartnerOf  *card.Printed // only those that may command with it
}

func (s *Scope) admits(e *cardsearch.Entry) bool {
	return e.Identity&s.Outside == 0 && (s.Format == "" || e.IsIn(s.Format)) &&
		(!s.Commanders || e.Commands) && (s.PartnerOf == nil || decks.CanPartner(s.PartnerOf, e.Facts))
}

// Finder remembers a search, so that it is made again only when it changes, or when more of it may be known.
type Finder struct {
	Found     cardsearch.Results
	Err       error // why the search makes no sense; Found is then from the last that did
	Elsewhere int   // if nothing is found, how many cards would be outside the scope

	asked   question
	waiting bool // for the index
	since   time.Duration
}

type question struct {
	index  *cardsearch.Index
	filter Filter
	scope  Scope
}

// Ask searches, unless the index is still being made.
func (f *Finder) Ask(index *cardsearch.Index, filter Filter, scope Scope) {
	if q := (question{index, filter, scope}); q != f.asked {
		f.asked, f.waiting = q, true
		if index.Ready() {
			f.Search()
		}
	}
}

// Search makes the last search again, and waits for the index if it must.
func (f *Finder) Search() {
	f.waiting, f.since, f.Elsewhere = false, 0, 0
	found, err := f.asked.filter.find(f.asked.index, f.asked.scope)
	if f.Err = err; err != nil {
		f.Found.Unsure = 0
		return
	}
	f.Found = found
	if found.Len()+found.Unsure == 0 && f.asked.scope != (Scope{}) {
		unscoped := f.asked.filter
		unscoped.automatic = false
		all, _ := unscoped.find(f.asked.index, Scope{})
		f.Elsewhere = all.Len()
	}
}

// Waiting reports whether the cards are still being read.
func (f *Finder) Waiting() bool { return f.waiting }

// Busy reports whether more cards may yet be found.
func (f *Finder) Busy() bool { return f.waiting || f.Found.Unsure > 0 }

// Urgent reports whether it is Busy, and has not yet found a page of cards.
func (f *Finder) Urgent() bool {
	const page = 40
	return f.waiting || f.Busy() && f.Found.Len() < page
}

// Poll lets time pass, and reports whether it has searched again.
func (f *Finder) Poll(elapsed time.Duration) bool {
	const pause = 400 * time.Millisecond
	f.since += elapsed
	due := f.Busy() && f.asked.index.Ready() && (f.Urgent() || f.since >= pause)
	if due {
		f.Search()
	}
	return due
}
