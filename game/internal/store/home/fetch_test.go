package home_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall/scryfalltest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

func cups(kind string, n int) []byte {
	var file []byte
	for i := range n {
		file = fmt.Appendf(file, `{"name":"%s Cup %d","layout":"normal","type_line":"Artifact"}`+"\n", kind, i)
	}
	return file
}

// fetch fetches from a stand-in without waiting, and returns how often it would have, and the first progress that it reports.
func fetch(ctx context.Context, folder string, server *scryfalltest.Server) (waits int, first int64, err error) {
	client := scryfall.New(server.URL, func(_ context.Context, _ time.Duration) error {
		waits++
		return nil
	})
	first = -1
	_, err = home.FetchCards(ctx, folder, client, func(p home.Progress) {
		if first < 0 {
			first = p.Done
		}
	})
	return waits, first, err
}

// cutOff answers the first request for the file with its first half.
func cutOff(file []byte) func(http.ResponseWriter, *http.Request) bool {
	var done bool
	return func(w http.ResponseWriter, r *http.Request) bool {
		if done || r.URL.Path != scryfalltest.CardsPath {
			return false
		}
		done = true
		w.Header().Set("ETag", scryfalltest.TagOf(file))
		w.Header().Set("Content-Length", fmt.Sprint(len(file)))
		_, _ = w.Write(file[:len(file)/2])
		return true
	}
}

func TestADownloadThatWasCutOffGoesOnUnlessTheFileHasChanged(t *testing.T) {
	old := cups("Tin", 5000)
	for _, now := range [][]byte{old, cups("Oak", 6000)} {
		folder := t.TempDir()
		server := scryfalltest.New(t, scryfalltest.Quirks{Cards: now, Intercept: cutOff(old)})
		if _, _, err := fetch(t.Context(), folder, server); !strings.Contains(fmt.Sprint(err), "cut off") || !home.Unfinished(folder) {
			t.Fatalf("the first try gives %v", err)
		}
		_, first, err := fetch(t.Context(), folder, server)
		if resumed := first > int64(len(old)/2); err != nil || resumed != slices.Equal(old, now) {
			t.Errorf("the second try starts at %d, and gives %v", first, err)
		}
		files, _ := os.ReadDir(folder)
		if got, want := len(home.Cards(folder).Names()), strings.Count(string(now), "\n"); got != want || len(files) != 1 {
			t.Errorf("there are %d cards of %d, and the files %v", got, want, files)
		}
	}
}

func TestAFetchThatFailsNamesItsCauseAndLeavesTheCards(t *testing.T) {
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	text := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, body) }
	}
	const described = "/bulk-data/oracle_cards"
	for _, c := range []struct {
		path  string
		reply http.HandlerFunc
		want  string
		waits int
	}{
		{described, status(http.StatusForbidden), "403", 0},
		{described, status(http.StatusTooManyRequests), "too busy", 3},
		{described, text("<html>"), "makes no sense", 0},
		{described, text(`{"jsonl_download_uri":"cards.jsonl"}`), "not trusted", 0},
		{scryfalltest.CardsPath, status(http.StatusBadGateway), "502", 3},
		{scryfalltest.CardsPath, text("<html>\n"), "not a list of Scryfall's cards", 0},
		{scryfalltest.CardsPath, func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9000000000") }, "too large", 0},
	} {
		folder := t.TempDir()
		if _, err := home.ImportCards(folder, strings.NewReader(string(cups("Elm", 2)))); err != nil {
			t.Fatal(err)
		}
		server := scryfalltest.New(t, scryfalltest.Quirks{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == c.path {
				c.reply(w, r)
			}
			return r.URL.Path == c.path
		}})
		waits, _, err := fetch(t.Context(), folder, server)
		if !strings.Contains(fmt.Sprint(err), c.want) || waits != c.waits {
			t.Errorf("got %v after the waits %v, want %q after %v", err, waits, c.want, c.waits)
		}
		if home.Cards(folder).Find("Elm Cup 1") == nil || home.Unfinished(folder) {
			t.Errorf("after %v the cards are gone, or a download is left", err)
		}
	}
}
