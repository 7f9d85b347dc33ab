// Package scryfalltest is a stand-in for Scryfall on the loopback interface.
package scryfalltest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/decks/pool"
)

// The plain colours of the images that it serves.
var (
	WholeColor = color.RGBA{200, 40, 40, 255}
	ArtColor   = color.RGBA{40, 200, 40, 255}
)

// Identifier is one card in a question.
type Identifier struct{ Name, Set string }

// Printing is one card in an answer.
type Printing struct {
	Name      string            `json:"name"`
	Layout    string            `json:"layout"`
	Power     string            `json:"power,omitempty"`
	Toughness string            `json:"toughness,omitempty"`
	Status    string            `json:"image_status"`
	Images    map[string]string `json:"image_uris,omitempty"`
	Faces     []Printing        `json:"card_faces,omitempty"`
}

// Quirks are how a Server departs from having sound images of every card. Any may be nil.
type Quirks struct {
	// Cards is its file of all cards.
	Cards []byte
	// Edit may change a card's printing, or return false to miss it.
	Edit func(Identifier, *Printing) bool
	// Intercept sees each request first, and returns true if it has answered.
	Intercept func(http.ResponseWriter, *http.Request) bool
}

// Server answers POST /cards/collection, GET /normal/NAME, GET /art_crop/NAME, GET /bulk-data/oracle_cards
// and GET CardsPath.
type Server struct {
	*httptest.Server
	quirks Quirks

	mu       sync.Mutex
	requests []string
}

// New starts a server that lasts as long as the test, and fails it for a request that breaks the service's rules.
func New(t testing.TB, quirks Quirks) *Server {
	s := &Server{quirks: quirks}
	whole, art := PNG(50, 70, WholeColor), PNG(60, 44, ArtColor)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.requests = append(s.requests, r.URL.Path)
		s.mu.Unlock()
		if !strings.HasPrefix(r.UserAgent(), "KitchenTable/") || r.Header.Get("Accept") == "" {
			t.Errorf("a request has the headers %v", r.Header)
		}
		switch {
		case quirks.Intercept != nil && quirks.Intercept(w, r):
		case r.Method == http.MethodPost && r.URL.Path == "/cards/collection":
			s.answer(t, w, r)
		case r.URL.Path == "/bulk-data/oracle_cards":
			const description = `{"object":"bulk_data","jsonl_download_uri":"http://%s%s","compressed_size":%d}`
			_, _ = fmt.Fprintf(w, description, r.Host, CardsPath, len(quirks.Cards)) // the client may have gone
		case r.URL.Path == CardsPath:
			w.Header().Set("ETag", TagOf(quirks.Cards))
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(quirks.Cards))
		case strings.HasPrefix(r.URL.Path, "/normal/"):
			_, _ = w.Write(whole) // the client may have gone
		default:
			_, _ = w.Write(art) // likewise
		}
	}))
	t.Cleanup(s.Close)
	return s
}

// CardsPath is where the file of all cards is.
const CardsPath = "/oracle-cards.jsonl.gz"

// TagOf is the ETag that a file is served with.
func TagOf(file []byte) string { return fmt.Sprintf(`"%x"`, crc32.ChecksumIEEE(file)) }

// Requests lists the paths that have been asked for.
func (s *Server) Requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// answer goes backwards, to catch a client that matches by position.
func (s *Server) answer(t testing.TB, w http.ResponseWriter, r *http.Request) {
	var question struct{ Identifiers []Identifier }
	if err := json.NewDecoder(r.Body).Decode(&question); err != nil || len(question.Identifiers) > 75 {
		t.Errorf("a question names %d cards: %v", len(question.Identifiers), err)
	}
	found := []Printing{}
	for _, id := range slices.Backward(question.Identifiers) {
		p := Printing{Name: id.Name, Layout: "normal", Status: "highres_scan", Images: map[string]string{}}
		for _, kind := range []string{"normal", "art_crop"} {
			p.Images[kind] = s.URL + "/" + kind + "/" + url.PathEscape(id.Name)
		}
		// A token that copies a card has its name, and is told from it by its set.
		token := pool.FindToken(id.Name)
		if token != nil && (pool.Find(id.Name) == nil || strings.HasPrefix(id.Set, "t")) {
			p.Layout, p.Power, p.Toughness = "token", strconv.Itoa(token.Power), strconv.Itoa(token.Toughness)
		}
		if s.quirks.Edit == nil || s.quirks.Edit(id, &p) {
			found = append(found, p)
		}
	}
	_ = json.NewEncoder(w).Encode(map[string][]Printing{"data": found}) // the client may have gone
}

// PNG is a file of one colour.
func PNG(width, height int, c color.Color) []byte {
	plain := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(plain, plain.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, plain) // a buffer never fails
	return file.Bytes()
}
