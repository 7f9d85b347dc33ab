package mtgjson_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson/mtgjsontest"
)

func TestABusyServiceIsAskedAgainAFewTimes(t *testing.T) {
	listing := mtgjson.Listing{FileName: "Hot&Cold?_X", Name: "Hot"}
	server := mtgjsontest.New(t, mtgjsontest.Deck{Listing: listing, Main: "4 Blaze"})
	client := mtgjson.Client{Address: server.URL + "/"}
	server.Failures.Store(2)
	if data, err := client.Deck(t.Context(), listing); err != nil || !bytes.Contains(data, []byte("Blaze")) {
		t.Errorf("got %s, %v", data, err)
	}
	server.Failures.Store(9)
	if _, err := client.List(t.Context()); !errors.Is(err, mtgjson.ErrBusy) || server.Requests.Load() != 6 {
		t.Errorf("got %v after %d requests", err, server.Requests.Load())
	}
	server.Close()
	if _, err := client.List(t.Context()); !errors.Is(err, mtgjson.ErrOffline) {
		t.Errorf("got %v", err)
	}
}

func packed(text string) []byte {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return b.Bytes()
}

func listFrom(t *testing.T, handler http.HandlerFunc) ([]mtgjson.Listing, error) {
	server := httptest.NewServer(handler)
	defer server.Close()
	return mtgjson.Client{Address: server.URL}.List(t.Context())
}

func sending(file []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(file) }
}

func TestAWrongReplyIsNamed(t *testing.T) {
	other := mtgjsontest.New(t)
	for want, handler := range map[string]http.HandlerFunc{
		"not a gzip file":     sending([]byte("<html>Sign in to this network</html>")),
		"cut short":           sending(packed(`{"data":[]}`)[:20]),
		"more than 16 MB":     sending(packed(strings.Repeat(" ", 17<<20))),
		"not a list of decks": sending(packed(`{"data":{}}`)),
		"lists no decks":      sending(packed(`{}`)),
		"404 Not Found":       http.NotFound,
		"302 Found":           http.RedirectHandler(other.URL+"/DeckList.json.gz", http.StatusFound).ServeHTTP,
	} {
		if _, err := listFrom(t, handler); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if other.Requests.Load() > 0 {
		t.Error("a redirect to another host was followed")
	}
}

func TestAnOddLineOfTheListIsLeftOut(t *testing.T) {
	const file = `{"data":[{"name":7},{"name":"No file"},{"name":"Hot","fileName":"Hot_X","releaseDate":null}]}`
	if list, err := listFrom(t, sending(packed(file))); err != nil || len(list) != 1 || list[0].Name != "Hot" {
		t.Errorf("got %v, %v", list, err)
	}
}
