package pictures

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall"
	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Progress is how the last fetch is going, or how it went.
type Progress struct {
	Phase   Phase
	Fetched int       // cards whose images are on disk, from this fetch or earlier ones
	Missing int       // cards of which the service has no picture
	Broken  int       // cards whose images did not arrive sound
	Until   time.Time // the end of Waiting
	Trouble string    // why it Failed
}

// Phase is a stage of a fetch.
type Phase uint8

// The phases. From Finished on, they are the ways to end.
const (
	Idle Phase = iota
	Fetching
	Waiting // the service has asked for a pause
	Finished
	Cancelled
	Offline
	Failed
)

// Running reports whether a fetch is under way.
func (p Phase) Running() bool { return p == Fetching || p == Waiting }

// Fetch begins to fetch the images of all the cards in use that are not on disk yet, so it resumes too.
func (l *Library) Fetch() { l.FetchOnly(l.inUse()) }

// FetchOnly is Fetch for some cards, which it puts to Use. They wait their turn if a fetch is under way.
func (l *Library) FetchOnly(cards []*card.Card) {
	l.Use(cards)
	running := false
	l.change(func(s *Status) {
		l.queued = append(l.queued, cards...)
		running = s.Phase.Running()
		if !running {
			s.Progress = Progress{Phase: Fetching, Fetched: s.Fetched}
		}
	})
	if !running {
		ctx, cancel := context.WithCancel(context.Background())
		l.cancel = cancel
		go func() {
			defer cancel()
			l.fetchQueued(ctx)
		}()
	}
}

func (l *Library) fetchQueued(ctx context.Context) {
	for cards := l.takeQueued(nil); cards != nil; {
		err := l.fetch(ctx, cards)
		err = cmp.Or(ctx.Err(), err)
		l.read()
		cards = l.takeQueued(err)
	}
}

// takeQueued empties the queue. After an error, or if there is nothing to take, it returns nil and ends the fetch in
// the same step, so that no cards can be queued behind a fetch that has stopped.
func (l *Library) takeQueued(err error) (cards []*card.Card) {
	l.change(func(s *Status) {
		if err == nil {
			cards = l.queued
		}
		l.queued = nil
		if cards == nil {
			s.Phase, s.Trouble = ending(err)
		}
	})
	return cards
}

// Cancel stops a fetch. What has arrived is kept.
func (l *Library) Cancel() { l.cancel() }

func ending(err error) (Phase, string) {
	switch {
	case err == nil:
		return Finished, ""
	case errors.Is(err, context.Canceled):
		return Cancelled, ""
	case errors.Is(err, scryfall.ErrOffline):
		return Offline, ""
	}
	if disk, ok := errors.AsType[*fs.PathError](err); ok {
		return Failed, "pictures cannot be saved: " + disk.Err.Error()
	}
	return Failed, err.Error()
}

// lacking lists the sides of cards that are not on disk, and the cards to ask for them by.
func (l *Library) lacking(cards []*card.Card) (sides, asked []*card.Card) {
	for _, c := range cards {
		before := len(sides)
		for _, side := range sidesOf(c) {
			if _, have := l.fetchedEntry(side); !have && !slices.Contains(sides, side) {
				sides = append(sides, side)
			}
		}
		if len(sides) > before {
			asked = append(asked, c)
		}
	}
	return sides, asked
}

func (l *Library) fetch(ctx context.Context, cards []*card.Card) error {
	wanted, asked := l.lacking(cards)
	if err := os.MkdirAll(l.fetchedFolder(), 0o700); err != nil {
		return err
	}
	found, err := l.client.Find(ctx, asked)
	if err != nil {
		return err
	}
	pictured := slices.DeleteFunc(slices.Clone(wanted), func(c *card.Card) bool { return found[c] == scryfall.Links{} })
	l.change(func(s *Status) { s.Missing += len(wanted) - len(pictured) })
	for _, c := range pictured {
		if err := l.fetchCard(ctx, c, found[c]); err != nil {
			return err
		}
	}
	return nil
}

// fetchCard returns only the errors that the next card would meet too.
func (l *Library) fetchCard(ctx context.Context, c *card.Card, links scryfall.Links) error {
	for u, link := range []string{wholeCard: links.Whole, allArt: links.Art} {
		data, err := l.client.Download(ctx, link)
		if err != nil {
			if ctx.Err() != nil || errors.Is(err, scryfall.ErrOffline) || errors.Is(err, scryfall.ErrBusy) {
				return err
			}
			l.change(func(s *Status) { s.Broken++ })
			break
		}
		if err := atomicfile.Write(l.fetchedPath(c, use(u)), data); err != nil {
			return err
		}
	}
	if _, whole := l.fetchedEntry(c); whole {
		l.change(func(s *Status) { s.Fetched = min(s.Fetched+1, s.Cards) })
	}
	return nil
}

// sleep is the client's, and shows a wait that is long enough to notice.
func (l *Library) sleep(ctx context.Context, wait time.Duration) error {
	if wait > time.Second {
		l.change(func(s *Status) { s.Phase, s.Until = Waiting, time.Now().Add(wait) })
		defer l.change(func(s *Status) { s.Phase = Fetching })
	}
	return scryfall.Wait(ctx, wait)
}
