// Package cardsearch finds cards by Scryfall's everyday search syntax, fast enough to search at each key.
//
// It goes by printed facts, and compiles a card only to show it, or to tell whether it is automatic. That is too slow
// to do for all cards at once, so Find leaves those that it is unsure of to a goroutine, and says so.
//
// Start at Index.Find. query.go parses a search, and keywords.go has a test for each word such as "t:" or "cmc",
// with those of colours and costs in colors.go and cost.go. checker.go is the goroutine that compiles.
package cardsearch

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Index is all the cards that can be searched. Any number of goroutines may use one.
type Index struct {
	imported *oraclefile.Cards
	entries  []Entry
	ready    chan struct{} // closed once there are entries
	checker  checker
}

// BuiltIn is the index of the built-in cards, by colour and cost, with the lands last.
var BuiltIn = sync.OnceValue(func() *Index {
	x := &Index{ready: make(chan struct{})}
	x.load()
	return x
})

var latest struct {
	sync.Mutex
	index *Index
}

// Of is the index of the built-in cards and some imported ones, with the most played first. It is made in the
// background, and kept until other cards are asked for.
func Of(imported *oraclefile.Cards) *Index {
	if imported == nil {
		return BuiltIn()
	}
	latest.Lock()
	defer latest.Unlock()
	if latest.index == nil || latest.index.imported != imported {
		latest.index = &Index{imported: imported, ready: make(chan struct{})}
		go latest.index.load()
	}
	return latest.index
}

// source is what an entry is made of.
type source struct {
	facts   *card.Printed
	rank    int // by how much it is played, from 1
	builtIn *card.Card
	printed *card.Printed // a built-in card's facts among the imported ones
}

// load makes the entries in the order in which they are searched, since reading them is mostly waiting for memory.
func (x *Index) load() {
	defer close(x.ready)
	sources := builtInSources()
	places := map[string]int{}
	for i, s := range sources {
		places[s.facts.Name] = i
	}
	for p, rank := range x.imported.All() {
		rank = cmp.Or(rank, math.MaxInt)
		if i, isBuiltIn := places[p.Name]; isBuiltIn {
			sources[i].printed, sources[i].rank = p, rank
		} else {
			sources = append(sources, source{facts: p, rank: rank})
		}
	}
	slices.SortStableFunc(sources, func(a, b source) int { return cmp.Compare(a.rank, b.rank) })
	x.entries = make([]Entry, len(sources))
	for i, s := range sources {
		x.entries[i].fill(s)
	}
}

func builtInSources() (sources []source) {
	var entries []*Entry
	for _, c := range pool.Cards() {
		e := new(Entry)
		e.fill(source{facts: decks.Facts(c), builtIn: c})
		entries = append(entries, e)
	}
	slices.SortFunc(entries, byColorAndCost)
	for _, e := range entries {
		sources = append(sources, source{facts: e.Facts, rank: math.MaxInt, builtIn: e.builtIn})
	}
	return sources
}

func byColorAndCost(a, b *Entry) int {
	return cmp.Or(
		cmp.Compare(a.Types&card.Lands, b.Types&card.Lands), cmp.Compare(a.colorRank(), b.colorRank()),
		cmp.Compare(a.ManaValue, b.ManaValue), cmp.Compare(a.Facts.Name, b.Facts.Name),
	)
}

// Ready reports whether Find would answer at once.
func (x *Index) Ready() bool {
	select {
	case <-x.ready:
		return true
	default:
		return false
	}
}

// Has reports whether some card passes a test.
func (x *Index) Has(test func(*Entry) bool) bool {
	<-x.ready
	for i := range x.entries {
		if test(&x.entries[i]) {
			return true
		}
	}
	return false
}

// Results are the cards that a search has found so far.
type Results struct {
	Unsure int // more cards may match, once they have been compiled

	imported *oraclefile.Cards
	entries  []*Entry
}

// Len counts the cards.
func (r Results) Len() int { return len(r.entries) }

// Card compiles one of them.
func (r Results) Card(i int) *card.Card {
	e := r.entries[i]
	if e.builtIn != nil {
		return e.builtIn
	}
	return cmp.Or(r.imported.Find(e.Facts.Name), pool.Compile(e.Facts))
}

// Find lists the cards that admit lets in and that match a query: first those whose names are most like its words.
func (x *Index) Find(q Query, admit func(*Entry) bool) Results {
	<-x.ready
	var byLikeness [unlike + 1][]*Entry
	var doubtful []*Entry
	for i := range x.entries {
		e := &x.entries[i]
		if !admit(e) {
			continue
		}
		switch q.matches(e) {
		case yes:
			likeness := q.likeness(e)
			byLikeness[likeness] = append(byLikeness[likeness], e)
		case unsure:
			doubtful = append(doubtful, e)
		}
	}
	x.checker.want(doubtful)
	return Results{len(doubtful), x.imported, slices.Concat(byLikeness[:]...)}
}

// How like a query's words a card's name is.
const (
	sameName = iota
	beginsWith
	holdsPhrase
	holdsWords
	unlike
)

func (q Query) likeness(e *Entry) int {
	switch {
	case q.phrase == "" || e.isNamed(q.phrase):
		return sameName
	case strings.HasPrefix(e.name, q.phrase):
		return beginsWith
	case strings.Contains(e.name, q.phrase):
		return holdsPhrase
	case !slices.ContainsFunc(q.words, func(word string) bool { return !strings.Contains(e.name, word) }):
		return holdsWords
	}
	return unlike
}
