package table

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Random gestures at a table must never cause a fault, or leave a player with nothing to press.
func TestRandomInputLeavesTheTablePlayable(t *testing.T) {
	keys := []ui.Key{ui.Space, ui.Space, ui.Enter, ui.Tab, ui.Escape, ui.Left, ui.Down, ui.PageUp, 'A', 'H', 'I', 'K', 'N', 'P', 'U', '1', '3', 'Z' | ui.Ctrl, 'Y' | ui.Ctrl}
	leaves := func(n *scene.Node) bool {
		return slices.Contains([]string{"Settings", "Save as", "Open a save", "Main menu", "Leave", "Restart", "Concede", "Replay", "Rematch"}, n.Label)
	}
	for seed, r := range []*robot{
		deal(t, "human:red,normal:green", 0),
		deal(t, "human:blue,human:black,normal:white", 1),
		deal(t, "human:green,human:white,random:red,human:blue,easy:black", 2),
		dealWider(t, "human:red,easy:red", 3),
		dealWider(t, "human:red,random:red,human:red,easy:red,easy:red", 4),
		sitAt(t, load(t, "wider"), 2),
	} {
		luck := rand.New(rand.NewPCG(uint64(seed), 0))
		somewhere := func() scene.Point {
			nodes := r.FindAll(func(n *scene.Node) bool {
				return n.ID != "" && n.Kind != scene.KindShade && n.ID != "dialog" && !leaves(n)
			})
			if glowing := r.FindAll(func(n *scene.Node) bool { return n.Glow == scene.GlowPlayable || n.Glow == scene.GlowTarget }); len(glowing) > 0 && luck.IntN(2) == 0 {
				nodes = glowing
			}
			if len(nodes) == 0 {
				t.Fatalf("nothing can be pressed at %q", r.Scene().Prompt)
			}
			return r.Aim(nodes[luck.IntN(len(nodes))])
		}
		for range 1500 {
			if r.table.status.Wait == session.Over {
				break
			}
			switch gesture := luck.IntN(12); {
			case gesture < 4 || r.table.dialog != nil:
				r.Click(somewhere())
			case gesture < 6:
				r.Hold(somewhere())
				r.Press(ui.Space) // the game may move on under a drag
				r.Release(scene.Point{X: luck.Float32() * r.table.board.W, Y: luck.Float32() * r.Size.Y})
			case gesture < 8:
				r.Drag(somewhere(), somewhere())
			case gesture < 11:
				r.Press(keys[luck.IntN(len(keys))])
			default:
				r.Size = scene.Point{X: 1280 + 400*luck.Float32(), Y: 720 + 200*luck.Float32()}
			}
			if r.Wait(time.Duration(luck.IntN(900)) * time.Millisecond); r.Screen != ui.Screen(r.table) {
				t.Fatalf("seed %d: the table gave way to %q", seed, r.Scene().Prompt)
			}
		}
		if r.table.view.Turn.Number < 3 {
			t.Errorf("seed %d: the game only reached turn %d", seed, r.table.view.Turn.Number)
		}
	}
}
