package scryfall_test

import (
	"context"
	"errors"
	"image/color"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/imagefile"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall"
	fake "github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall/scryfalltest"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// rig is a client that notes its waits in place of sitting through them.
type rig struct {
	*scryfall.Client
	server *fake.Server
	waits  []time.Duration
}

func newRig(t *testing.T, quirks fake.Quirks) *rig {
	r := &rig{server: fake.New(t, quirks)}
	r.Client = scryfall.New(r.server.URL, func(ctx context.Context, wait time.Duration) error {
		r.waits = append(r.waits, wait)
		return ctx.Err()
	})
	return r
}

func always(answer http.HandlerFunc) fake.Quirks {
	return fake.Quirks{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		answer(w, r)
		return true
	}}
}

func status(code int) fake.Quirks {
	return always(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) })
}

var one = []*card.Card{pool.Find("Doom Blade")}

func TestThePoolIsAskedForInSpacedBatchesAndMatchedByName(t *testing.T) {
	r, cards := newRig(t, fake.Quirks{}), slices.Concat(pool.Cards(), pool.Tokens())
	found, err := r.Find(t.Context(), cards)
	if batches := (len(cards) + 74) / 75; err != nil || len(r.server.Requests()) != batches || len(r.waits) != batches-1 {
		t.Fatalf("%d requests and %d waits for %d batches: %v", len(r.server.Requests()), len(r.waits), batches, err)
	}
	if slices.Max(r.waits) > time.Second/2 {
		t.Errorf("waited %v", r.waits)
	}
	for _, c := range cards {
		if !strings.Contains(found[c].Whole, "/normal/"+url.PathEscape(c.Name)) {
			t.Errorf("%s is at %q", c.Name, found[c].Whole)
		}
	}
}

func TestMissesAreAskedForAgainAndOnlyTheRightPicturesKept(t *testing.T) {
	r := newRig(t, fake.Quirks{Edit: func(id fake.Identifier, p *fake.Printing) bool {
		switch id.Name {
		case "Zombify":
			return id.Set == ""
		case "Doom Blade":
			p.Status = "placeholder"
		case "Forest":
			p.Name, p.Faces, p.Images = "Back // Forest", []fake.Printing{{Name: "Back"}, {Name: "Forest", Images: p.Images}}, nil
		case "Angel":
			return id.Set == "tgn3"
		case "Dragon":
			p.Power = "5"
		case "Treasure":
			p.Layout = "normal"
		}
		return id.Name != "Island"
	}})
	want := map[*card.Card]bool{
		pool.Find("Zombify"): true, pool.Find("Forest"): true, pool.FindToken("Angel"): true,
		pool.Find("Doom Blade"): false, pool.Find("Island"): false, pool.FindToken("Dragon"): false, pool.FindToken("Treasure"): false,
	}
	var cards []*card.Card
	for c := range want {
		cards = append(cards, c)
	}
	found, err := r.Find(t.Context(), cards)
	for c, kept := range want {
		if _, ok := found[c]; ok != kept || err != nil {
			t.Errorf("%s: found is %v: %v", c.Name, ok, err)
		}
	}
}

func TestA429IsWaitedOutForThirtySecondsOrLonger(t *testing.T) {
	date := time.Now().Add(5 * time.Minute).UTC().Format(http.TimeFormat)
	for header, want := range map[string]time.Duration{"": 30, "2": 30, "-9": 30, "soon": 30, "90": 90, date: 300} {
		var refused atomic.Bool
		r := newRig(t, fake.Quirks{Intercept: func(w http.ResponseWriter, _ *http.Request) bool {
			if refused.Swap(true) {
				return false
			}
			w.Header().Set("Retry-After", header)
			w.WriteHeader(http.StatusTooManyRequests)
			return true
		}})
		found, err := r.Find(t.Context(), one)
		if len(found) != 1 || len(r.waits) != 1 || r.waits[0].Round(30*time.Second) != want*time.Second {
			t.Errorf("Retry-After %q: found %v after %v: %v", header, found, r.waits, err)
		}
	}
}

func TestABusyServiceIsTriedFourTimesAndThenLeftInPeace(t *testing.T) {
	r := newRig(t, status(http.StatusTooManyRequests))
	if _, err := r.Find(t.Context(), one); !errors.Is(err, scryfall.ErrBusy) || len(r.server.Requests()) != 4 {
		t.Fatalf("%v after %d requests", err, len(r.server.Requests()))
	}
	r.waits = nil
	if _, _ = r.Find(t.Context(), one); len(r.waits) != 4 {
		t.Errorf("trying again waited only %v", r.waits)
	}
}

func TestARefusalIsNotRetried(t *testing.T) {
	for _, code := range []int{400, 403, 404} {
		r := newRig(t, status(code))
		if _, err := r.Find(t.Context(), one); !errors.Is(err, scryfall.Refusal(code)) || len(r.server.Requests()) != 1 {
			t.Errorf("%d: %v after %d requests", code, err, len(r.server.Requests()))
		}
	}
}

func TestAnAnswerThatIsNoListOfCardsIsAnError(t *testing.T) {
	for _, body := range []string{"<html>Sign in to the hotel's network</html>", "{}", `{"data": 7}`} {
		r := newRig(t, always(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(body)) }))
		if _, err := r.Find(t.Context(), one); err == nil {
			t.Errorf("%s was accepted", body)
		}
	}
}

func TestBrokenAndHugeImagesAreRefused(t *testing.T) {
	sound := fake.PNG(50, 70, color.White)
	wide := slices.Concat([]byte("\xff\xd8\xff\xe0\x00\x07JFIF\x00"), []byte("\xff\xc0\x00\x0b\x08\xea\x60\xea\x60\x01\x01\x11\x00")) // says it is 60,000 square
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"sound": {sound, nil}, "empty": {nil, imagefile.ErrBroken}, "text": {[]byte("not found"), imagefile.ErrBroken},
		"cut short": {sound[:len(sound)-30], imagefile.ErrBroken},
		"wide":      {wide, imagefile.ErrHuge}, "long": {slices.Concat(sound, make([]byte, imagefile.MaxBytes)), imagefile.ErrHuge},
	} {
		r := newRig(t, always(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(c.file) }))
		if _, err := r.Download(t.Context(), r.server.URL); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
}

func TestAStandInCannotSendTheClientElsewhere(t *testing.T) {
	other := fake.New(t, fake.Quirks{})
	r := newRig(t, always(func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, other.URL, http.StatusFound) }))
	for _, link := range []string{other.URL, r.server.URL} {
		if _, err := r.Download(t.Context(), link); err == nil || len(other.Requests()) > 0 {
			t.Errorf("%s: %v, and the other server saw %v", link, err, other.Requests())
		}
	}
}

func TestAFaultOfTheServiceIsRetriedAfterLongerAndLongerWaits(t *testing.T) {
	var faults atomic.Int32
	r := newRig(t, fake.Quirks{Intercept: func(w http.ResponseWriter, _ *http.Request) bool {
		if faults.Add(1) > 2 {
			return false
		}
		w.WriteHeader(http.StatusBadGateway)
		return true
	}})
	if found, err := r.Find(t.Context(), one); len(found) != 1 || len(r.waits) != 2 || r.waits[1] <= r.waits[0] {
		t.Errorf("found %v after %v: %v", found, r.waits, err)
	}
	r = newRig(t, status(http.StatusServiceUnavailable))
	if _, err := r.Find(t.Context(), one); !errors.Is(err, scryfall.Refusal(503)) || len(r.server.Requests()) != 4 {
		t.Errorf("%v after %d requests", err, len(r.server.Requests()))
	}
}

func TestTheNewNamesOfPicturesComeFirst(t *testing.T) {
	for _, old := range []string{"", "old"} {
		r := newRig(t, fake.Quirks{Edit: func(_ fake.Identifier, p *fake.Printing) bool {
			p.Images = map[string]string{"grid": "whole.webp", "art": "art.webp", "normal": old, "art_crop": old}
			return true
		}})
		if found, err := r.Find(t.Context(), one); found[one[0]] != (scryfall.Links{Whole: "whole.webp", Art: "art.webp"}) {
			t.Errorf("found %v: %v", found, err)
		}
	}
}
