package menu_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	fake "github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall/scryfalltest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/pictures"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func openPictureSettings(t *testing.T, server *fake.Server) *player {
	p := open(t, t.TempDir())
	p.env.Pictures = pictures.Open(t.TempDir(), server.URL)
	p.click("Settings")
	p.Settle()
	return p
}

func (p *player) awaitWords(words string) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		p.Tick()
		if _, ok := p.Find(func(n *scene.Node) bool { return strings.Contains(n.Label, words) }); ok {
			return
		}
	}
	p.t.Fatalf("the screen never says %q: %+v", words, p.env.Pictures.Status())
}

func TestPicturesAreFetchedCancelledAndResumedByKeyboard(t *testing.T) {
	var stalled atomic.Bool
	server := fake.New(t, fake.Quirks{
		Edit: func(id fake.Identifier, _ *fake.Printing) bool { return id.Name != "Zombify" },
		Intercept: func(_ http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == "/normal/Doom Blade" && !stalled.Swap(true) {
				<-r.Context().Done()
			}
			return false
		},
	})
	p := openPictureSettings(t, server)
	if p.tabTo("fetch"); len(server.Requests()) > 0 {
		t.Fatalf("asked for %v before the button was pressed", server.Requests())
	}
	for p.Press(ui.Enter); !stalled.Load(); time.Sleep(time.Millisecond) {
		p.awaitWords("Fetching")
	}
	p.Press(ui.Enter)
	p.awaitWords("Stopped. What has arrived is kept.")
	if !p.Shows("Resume") {
		t.Error("nothing offers to resume")
	}
	p.Press(ui.Enter)
	p.awaitWords("Done. Scryfall has no picture of 1 card.")
}

func TestTheSettingsSayWhenScryfallIsOutOfReach(t *testing.T) {
	server := fake.New(t, fake.Quirks{})
	server.Close()
	p := openPictureSettings(t, server)
	p.click("Fetch pictures")
	p.awaitWords("you may be offline")
	if p.click("Ours only"); !p.env.Settings.Get().OurArtOnly {
		t.Error("our art was not chosen")
	}
}
