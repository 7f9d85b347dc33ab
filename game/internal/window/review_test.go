package window

import (
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

func TestAReviewLeadsBackIntoTheGame(t *testing.T) {
	p := startUp(t, homeWith(t, fileOf(t, savetest.Play(t, "human:red,normal:green", 3, savetest.ToTheEnd))))
	p.choose("History")
	p.ClickLabel("Review")
	for p.Screen.Frame().Busy {
		time.Sleep(10 * time.Millisecond)
		p.Tick()
	}
	p.expect("Chance to win")
	p.expect("your chances went from")

	p.choose("See the table")
	if prompt := p.Scene().Prompt; !strings.HasPrefix(prompt, "Replay: ") {
		t.Fatalf("the table asks %q", prompt)
	}
	p.keys(ui.Escape)
	p.choose("Try it again")
	if prompt := p.Scene().Prompt; strings.HasPrefix(prompt, "Replay: ") || !p.Shows("Undo") {
		t.Fatal(p.Describe())
	}
}
