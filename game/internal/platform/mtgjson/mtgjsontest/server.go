// Package mtgjsontest is a stand-in for MTGJSON on the loopback interface.
package mtgjsontest

import (
	"compress/gzip"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson"
)

// Deck is one that the stand-in lists. Its boards are lines such as "4 Blaze". With no Main, its file is missing.
type Deck struct {
	mtgjson.Listing
	Commander, Main string
}

// Server serves some decks until its test ends.
type Server struct {
	*httptest.Server
	Requests atomic.Int32
	Failures atomic.Int32 // how many of the next requests get a 503
}

// New starts a server.
func New(t testing.TB, decks ...Deck) *Server {
	files, list := map[string][]byte{}, []mtgjson.Listing{}
	for _, d := range decks {
		list = append(list, d.Listing)
		if d.Main != "" {
			files["/decks/"+d.FileName+".json.gz"] = wrapped(deckFile{d.Listing, board(d.Commander), board(d.Main)})
		}
	}
	files["/DeckList.json.gz"] = wrapped(list)
	s := &Server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.Requests.Add(1)
		switch file, found := files[r.URL.Path]; {
		case s.Failures.Add(-1) >= 0:
			w.WriteHeader(http.StatusServiceUnavailable)
		case !found:
			http.NotFound(w, r)
		default:
			packed := gzip.NewWriter(w)
			_, _ = packed.Write(file) // the client may have gone
			_ = packed.Close()
		}
	}))
	t.Cleanup(s.Close)
	return s
}

type deckFile struct {
	mtgjson.Listing
	Commander []line `json:"commander"`
	Main      []line `json:"mainBoard"`
}

type line struct {
	Count int    `json:"count"`
	Name  string `json:"name"`
}

func board(text string) []line {
	lines := []line{}
	for text := range strings.Lines(text) {
		number, name, _ := strings.Cut(strings.TrimSpace(text), " ")
		count, _ := strconv.Atoi(number) // a test may want a bad one
		lines = append(lines, line{count, name})
	}
	return lines
}

func wrapped[T any](data T) []byte {
	file, _ := json.Marshal(map[string]T{"data": data}) // it holds only strings and numbers
	return file
}
