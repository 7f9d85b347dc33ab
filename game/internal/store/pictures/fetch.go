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

// Fetch begins to fetch the images that are not on disk yet, so it resumes too.
func (l *Library) Fetch() {
	if l.Status().Phase.Running() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	l.cancel = cancel
	l.change(func(s *Status) { s.Progress = Progress{Phase: Fetching, Fetched: s.Fetched} })
	go func() {
		defer cancel()
		err := l.fetch(ctx)
		err = cmp.Or(ctx.Err(), err)
		l.read()
		l.change(func(s *Status) { s.Phase, s.Trouble = ending(err) })
	}()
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

func (l *Library) fetch(ctx context.Context) error {
	wanted := slices.DeleteFunc(slices.Clone(l.cards), func(c *card.Card) bool {
		_, have := l.fetchedEntry(c)
		return have
	})
	if err := os.MkdirAll(l.fetchedFolder(), 0o700); err != nil {
		return err
	}
	found, err := l.client.Find(ctx, wanted)
	if err != nil {
		return err
	}
	l.change(func(s *Status) { s.Missing = len(wanted) - len(found) })
	for _, c := range wanted {
		if links, ok := found[c]; ok {
			if err := l.fetchCard(ctx, c, links); err != nil {
				return err
			}
		}
	}
	return nil
}

// fetchCard returns only the errors that the next card would meet too.
func (l *Library) fetchCard(ctx context.Context, c *card.Card, links scryfall.Links) error {
	for u, link := range []string{wholeCard: links.Whole, allArt: links.Art} {
		data, err := l.client.Download(ctx, link)
		if err != nil && (ctx.Err() != nil || errors.Is(err, scryfall.ErrOffline) || errors.Is(err, scryfall.ErrBusy)) {
			return err
		} else if err != nil {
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
