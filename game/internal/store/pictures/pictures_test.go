package pictures_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	fake "github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall/scryfalltest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/pictures"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

var blue = color.RGBA{0, 0, 255, 255}

func await(t *testing.T, l *pictures.Library, done func(pictures.Status) bool) pictures.Status {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(l.Status()); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("stuck at %+v", l.Status())
		}
	}
	return l.Status()
}

func atRest(s pictures.Status) bool { return s.Looking == 0 && !s.Phase.Running() }

// open has files in the player's folder.
func open(t *testing.T, server *fake.Server, files map[string][]byte) *pictures.Library {
	home := t.TempDir()
	for name, data := range files {
		path := filepath.Join(home, "pictures", name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, data, 0o600) != nil {
			t.Fatalf("cannot write %s", path)
		}
	}
	l := pictures.Open(home, server.URL)
	await(t, l, atRest)
	return l
}

func fetch(t *testing.T, l *pictures.Library) pictures.Status {
	l.Fetch()
	return await(t, l, atRest)
}

func photos(l *pictures.Library, name string) (art, whole scene.Photo) {
	if l.Album() == nil {
		return nil, nil
	}
	return l.Album()(new(cardface.Of(pool.Find(name))))
}

func colorOf(p scene.Photo) color.RGBA { return p.Develop(image.Pt(20, 20)).RGBAAt(5, 5) }

// only misses all but some cards.
func only(names ...string) func(fake.Identifier, *fake.Printing) bool {
	return func(id fake.Identifier, _ *fake.Printing) bool { return slices.Contains(names, id.Name) }
}

func TestOwnImagesAreMatchedByNameWithoutTheNetwork(t *testing.T) {
	server := fake.New(t, fake.Quirks{})
	for file, matches := range map[string]bool{
		"Dwynen's Elite.png": true, "dwynens-elite.JPG": true, "Dwynen’s_Élite.png": true, "GN3/Dwynen's Elite2.fullborder.jpg": true,
		"Dwynen's Elite (GN3) 97.webp": true, "Dwynen's Elite.txt": false, "._Dwynen's Elite.png": false, "Dwynen.png": false,
	} {
		l := open(t, server, map[string][]byte{file: fake.PNG(50, 70, blue)})
		if art, whole := photos(l, "Dwynen's Elite"); (art != nil) != matches || (whole != nil) != matches {
			t.Errorf("%s gives %v and %v", file, art, whole)
		}
	}
	if len(server.Requests()) > 0 {
		t.Errorf("asked for %v", server.Requests())
	}
}

func TestArtIsCroppedFromAWholeCardAndNothingIsStretched(t *testing.T) {
	card := image.NewRGBA(image.Rect(0, 0, 100, 140))
	draw.Draw(card, card.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(card, image.Rect(9, 14, 91, 77), image.NewUniform(blue), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, card); err != nil {
		t.Fatal(err)
	}
	l := open(t, fake.New(t, fake.Quirks{}), map[string][]byte{"Forest.png": file.Bytes(), "Island.png": fake.PNG(90, 60, blue)})
	art, whole := photos(l, "Forest")
	for _, size := range []image.Point{{30, 60}, {60, 30}} {
		if got := art.Develop(size); got.Rect.Size() != size || got.RGBAAt(0, 0) != blue || got.RGBAAt(size.X-1, size.Y-1) != blue {
			t.Errorf("the art at %v shows some frame", size)
		}
	}
	if got := whole.Develop(image.Pt(200, 70)).Rect.Size(); got != image.Pt(50, 70) {
		t.Errorf("the whole card is %v", got)
	}
	if art, whole := photos(l, "Island"); art == nil || whole != nil {
		t.Errorf("a landscape image gives %v and %v", art, whole)
	}
	if _, whole := l.Album()(&scene.Face{Name: "Forest", Text: "One ability alone."}); whole != nil {
		t.Error("an ability is shown as its whole card")
	}
}

func TestABadFileIsNamedAndOurArtStays(t *testing.T) {
	sound := fake.PNG(50, 70, blue)
	l := open(t, fake.New(t, fake.Quirks{}), map[string][]byte{"Forest.jpg": []byte("oops"), "Island.png": sound[:len(sound)-30]})
	if art, _ := photos(l, "Forest"); art != nil || !strings.HasPrefix(l.Status().Skipped, "Forest.jpg is not") {
		t.Errorf("%v, with %+v", art, l.Status())
	}
	if art, _ := photos(l, "Island"); art.Develop(image.Pt(9, 9)) != nil {
		t.Error("half a file was shown")
	}
}

func TestAFetchSkipsMissesAndBadImagesAndLeavesOwnOnesOnTop(t *testing.T) {
	server := fake.New(t, fake.Quirks{Edit: only("Forest", "Island", "Swamp", "Plains"), Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/normal/Plains" {
			http.NotFound(w, r)
		}
		return r.URL.Path == "/art_crop/Swamp" || r.URL.Path == "/normal/Plains"
	}})
	l := open(t, server, map[string][]byte{"Island.png": fake.PNG(50, 70, blue)})
	if s := fetch(t, l); s.Progress != (pictures.Progress{Phase: pictures.Finished, Fetched: 2, Broken: 2, Missing: s.Cards - 4}) {
		t.Fatalf("%+v", s)
	}
	if art, whole := photos(l, "Forest"); colorOf(art) != fake.ArtColor || colorOf(whole) != fake.WholeColor {
		t.Error("the fetched images are mixed up")
	}
	if art, _ := photos(l, "Island"); colorOf(art) != blue {
		t.Error("the player's own image lost")
	}
	if art, whole := photos(l, "Swamp"); art != nil || whole != nil {
		t.Error("half a card was kept")
	}
}

func TestACancelledFetchResumesWhereItStopped(t *testing.T) {
	var stalled atomic.Bool
	server := fake.New(t, fake.Quirks{Edit: only("Plains", "Forest"), Intercept: func(_ http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/normal/Forest" && !stalled.Swap(true) {
			<-r.Context().Done()
		}
		return false
	}})
	l := open(t, server, nil)
	l.Fetch()
	await(t, l, func(pictures.Status) bool { return stalled.Load() })
	l.Cancel()
	if s := await(t, l, atRest); s.Phase != pictures.Cancelled || s.Fetched != 1 {
		t.Fatalf("%+v", s)
	}
	before := len(server.Requests())
	l = pictures.Open(filepath.Dir(l.Folder()), server.URL)
	await(t, l, atRest)
	if s := fetch(t, l); s.Fetched != 2 || slices.Contains(server.Requests()[before:], "/normal/Plains") {
		t.Errorf("%+v after %v", s, server.Requests()[before:])
	}
}

func TestAPauseIsShownAndCanBeCancelled(t *testing.T) {
	l := open(t, fake.New(t, fake.Quirks{Intercept: func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusTooManyRequests)
		return true
	}}), nil)
	l.Fetch()
	await(t, l, func(s pictures.Status) bool { return s.Phase == pictures.Waiting })
	if l.Cancel(); await(t, l, atRest).Phase != pictures.Cancelled {
		t.Errorf("%+v", l.Status())
	}
}

func TestOfflineIsSaidAndOurArtStays(t *testing.T) {
	server := fake.New(t, fake.Quirks{})
	server.Close()
	if l := open(t, server, nil); fetch(t, l).Phase != pictures.Offline || l.Album() != nil {
		t.Errorf("%+v", l.Status())
	}
}

func TestAGameFetchesBothSidesOfItsOwnCardsAndNoOthers(t *testing.T) {
	server := fake.New(t, fake.Quirks{Edit: func(id fake.Identifier, p *fake.Printing) bool {
		if id.Name == "Tadpole" {
			p.Faces = []fake.Printing{{Name: "Tadpole", Images: p.Images}, {Name: "Toad", Images: p.Images}}
			p.Name, p.Images = "Tadpole // Toad", nil
		}
		return true
	}})
	tadpole := pool.Compile(&card.Printed{Name: "Tadpole // Toad", Layout: "transform", Faces: []card.PrintedFace{
		{Name: "Tadpole", ManaCost: "{G}", TypeLine: "Creature — Frog", Power: "1", Toughness: "1"},
		{Name: "Toad", TypeLine: "Creature — Frog", Power: "3", Toughness: "3"},
	}})
	l, deck := open(t, server, nil), []*card.Card{tadpole, pool.Find("Forest"), tadpole}
	l.Use(deck)
	if await(t, l, atRest); len(server.Requests()) > 0 {
		t.Fatalf("using a deck asked for %v", server.Requests())
	}
	const questions, images = 2, 6
	for range 2 { // the second time, all are on disk
		l.FetchOnly(deck)
		if s := await(t, l, atRest); s.Fetched != 3 || s.Missing != 0 || len(server.Requests()) != questions+images {
			t.Fatalf("%+v after %v", s, server.Requests())
		}
	}
	if _, whole := l.Album()(new(cardface.Of(tadpole.Back))); whole == nil {
		t.Error("the back has no picture")
	}
}
