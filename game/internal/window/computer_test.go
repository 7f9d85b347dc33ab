package window

import (
	"context"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// standIn is a computer with no sound, network or system dialogs, a clipboard of its own, and no folder but home.
func standIn(home string) computer {
	clipboard := "4 Lightning Bolt\n4 Serra Angle\n20 Mountain\n"
	return computer{
		home: home, confined: home, seed: rand.Uint64,
		network: phone.Computer{Addresses: func() []netip.Addr { return nil }, Wake: func() {}},
		play:    func(sound.Cue, float64) {},
		paste:   func() (string, error) { return clipboard, nil },
		copy: func(text string) error {
			clipboard = text
			return nil
		},
	}
}

func TestAConfinedPickerWritesOnlyInItsFolder(t *testing.T) {
	outer := t.TempDir()
	home, game := filepath.Join(outer, "home"), savetest.Play(t, "human:red,easy:blue", 1, savetest.ToTheEnd)
	if err := os.Mkdir(home, 0o700); err != nil {
		t.Fatal(err)
	}
	saveAs := func(c computer, typed, want string) {
		t.Helper()
		env := newEnv(c)
		d := uitest.New(t, env.SaveAs(game, env.Menu()))
		if typed != "" {
			if !d.Must(uitest.Labelled("Up")).Disabled || d.Shows("Home") {
				t.Error("the picker offers a way out of its folder")
			}
			d.Type(typed)
			d.Press(ui.Enter)
		}
		d.Must(func(n *scene.Node) bool { return strings.Contains(n.Label, want) })
	}
	c := standIn(home)
	for _, path := range []string{"..", "../a", "b/../../a", home + "2", filepath.Join(outer, "a"), home + "/../a"} {
		saveAs(c, path, "may be used")
	}
	saveAs(c, "a", "Saved")
	c.dialogs = func(context.Context, filedialog.Request) <-chan filedialog.Reply {
		reply := make(chan filedialog.Reply, 1)
		reply <- filedialog.Reply{Path: home} // which is outside, once it has its extension
		return reply
	}
	saveAs(c, "", "Not saved")
	if entries, err := os.ReadDir(outer); err != nil || len(entries) != 1 {
		t.Errorf("beside the folder are %v: %v", entries, err)
	}
}
