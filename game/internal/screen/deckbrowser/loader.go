package deckbrowser

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson"
	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
)

// loader reads and downloads decks one at a time, on a goroutine that lives only while some are wanted.
type loader struct {
	shelf precons.Shelf

	mu      sync.Mutex
	wishes  []wish
	loaded  map[precons.Listing]loaded
	cancel  context.CancelFunc // nil unless the goroutine runs
	changes int
	outage  error // why nothing more is downloaded until the player asks again
}

// wish is for a deck. It is downloaded only if the player has asked for that.
type wish struct {
	precons.Listing
	download bool
}

// loaded is what became of a wish.
type loaded struct {
	deck   decks.Deck
	err    error
	absent bool // it has not been downloaded
}

func (l loaded) ok() bool { return !l.absent && l.err == nil }

func newLoader(shelf precons.Shelf) *loader {
	return &loader{shelf: shelf, loaded: map[precons.Listing]loaded{}}
}

// want replaces the wishes that wait.
func (l *loader) want(wishes []wish) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.wishes = wishes
	if l.cancel == nil && slices.ContainsFunc(wishes, l.isOpen) {
		var ctx context.Context
		ctx, l.cancel = context.WithCancel(context.Background())
		go l.run(ctx)
	}
}

func (l *loader) isOpen(w wish) bool {
	got, tried := l.loaded[w.Listing]
	return !tried || got.absent && w.download && l.outage == nil
}

func (l *loader) run(ctx context.Context) {
	for w, ok := l.next(ctx); ok; w, ok = l.next(ctx) {
		deck, kept := l.shelf.Deck(w.Listing)
		got := loaded{deck: deck, absent: !kept}
		if !kept && w.download {
			got.deck, got.err = l.shelf.FetchDeck(ctx, w.Listing)
			got.absent = false
		}
		l.record(ctx, w, got)
	}
}

func (l *loader) next(ctx context.Context) (wish, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if ctx.Err() != nil {
		return wish{}, false
	}
	i := slices.IndexFunc(l.wishes, l.isOpen)
	if i < 0 {
		l.cancel()
		l.cancel = nil
		l.changes++
		return wish{}, false
	}
	return wish{l.wishes[i].Listing, l.wishes[i].download && l.outage == nil}, true
}

func (l *loader) record(ctx context.Context, w wish, got loaded) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if ctx.Err() != nil {
		return
	}
	if errors.Is(got.err, mtgjson.ErrOffline) || errors.Is(got.err, mtgjson.ErrBusy) {
		l.outage, got = got.err, loaded{absent: true}
	}
	l.loaded[w.Listing] = got
	l.changes++
}

// get reports whether nothing more will come of a wish.
func (l *loader) get(w wish) (got loaded, settled bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	got, tried := l.loaded[w.Listing]
	got.absent = got.absent || !tried
	return got, !l.isOpen(w)
}

// progress is how a loader stands.
type progress struct {
	changes int
	working bool
	outage  error
}

func (l *loader) progress() progress {
	l.mu.Lock()
	defer l.mu.Unlock()
	return progress{l.changes, l.cancel != nil, l.outage}
}

// retry forgets every failure.
func (l *loader) retry() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.outage = nil
	for listing, got := range l.loaded {
		if got.err != nil {
			delete(l.loaded, listing)
		}
	}
}

// stop gives up what is being downloaded.
func (l *loader) stop() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cancel != nil {
		l.cancel()
	}
	l.cancel, l.wishes = nil, nil
}
