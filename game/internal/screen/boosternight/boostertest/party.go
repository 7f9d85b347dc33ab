package boostertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Party is a game under way. A test plays it on screen, and reads its save to learn what is hidden.
type Party[State any] struct {
	Player
	ByKeys bool // Choose uses no pointer

	t    testing.TB
	home string
	game boosternight.Game
}

// Begin deals a game in which people take the first seats.
func Begin[State any](t testing.TB, g boosternight.Game, seats, people int) *Party[State] {
	p := &Party[State]{t: t, home: t.TempDir(), game: g}
	p.Player = Open(t, p.home, g)
	p.Use(g.Key + "/Play")
	for range seats - g.Least {
		p.Use("Add a seat")
	}
	for seat := 1; seat < people && g.Rivals != boosternight.NoAI; seat++ {
		p.Use(fmt.Sprintf("seat/%d/who/Person", seat))
	}
	p.Use("Open the packs")
	return p
}

// Resume continues the game that is stored in the test's testdata.
func Resume[State any](t testing.TB, g boosternight.Game) *Party[State] {
	p := &Party[State]{t: t, home: t.TempDir(), game: g}
	if err := os.CopyFS(filepath.Join(p.home, "boosters"), os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	p.Reopen()
	return p
}

// Reopen starts the program again and continues the game.
func (p *Party[State]) Reopen() {
	p.Player = Open(p.t, p.home, p.game)
	p.Use(p.game.Key + "/Continue")
}

// Closed starts the program again, and reports whether the game is no longer offered.
func (p *Party[State]) Closed() bool { return !Open(p.t, p.home, p.game).Shows("Continue") }

// Carry drags a node to a point, and lets the screen settle.
func (p *Party[State]) Carry(id scene.ID, to scene.Point) {
	p.Drag(p.Aim(p.Must(uitest.WithID(id))), to)
	p.Settle()
}

// Saved is the game as it was last saved.
func (p *Party[State]) Saved() *State {
	var file struct{ State *State }
	data, err := os.ReadFile(filepath.Join(p.home, "boosters", p.game.Key+".json"))
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil {
		p.t.Fatal(err)
	}
	return file.State
}

// Choose is Use for one node, by Tab and Enter if the party is played ByKeys.
func (p *Party[State]) Choose(id scene.ID) {
	p.t.Helper()
	p.Must(uitest.WithID(id))
	if !p.ByKeys {
		p.Use(string(id))
		return
	}
	for tabs := 0; !p.Must(uitest.WithID(id)).Focused; tabs++ {
		p.Press(ui.Tab)
		if tabs > len(p.Scene().Nodes) {
			p.t.Fatalf("Tab never reaches %s", id)
		}
	}
	p.Press(ui.Enter)
	p.Settle()
}

// Lift lifts the curtain if it is down, after checking that there is no card behind it, and reports whether it was.
func (p *Party[State]) Lift() bool {
	p.t.Helper()
	name, down := strings.CutPrefix(p.Scene().Prompt, "Pass to ")
	if down {
		if i := slices.IndexFunc(p.Scene().Nodes, func(n scene.Node) bool { return n.Kind == scene.KindCard }); i >= 0 {
			p.t.Fatalf("behind the curtain lies %+v", p.Scene().Nodes[i])
		}
		p.Choose(scene.ID("I am " + name))
	}
	return down
}

// ShowsOnly fails the test if the scene has the face of any other card, in sight or not.
func (p *Party[State]) ShowsOnly(allowed ...[]packs.Card) {
	p.t.Helper()
	cards := slices.Concat(allowed...)
	for _, n := range p.Scene().Nodes {
		name := n.Card.Face.Name
		if name != "" && !slices.ContainsFunc(cards, func(c packs.Card) bool { return c.Name == name }) {
			p.t.Fatalf("%q shows %s", p.Scene().Prompt, name)
		}
	}
}
