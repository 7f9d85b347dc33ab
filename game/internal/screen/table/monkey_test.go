package table

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
)

// Random gestures at a table must never cause a fault, or leave a player with nothing to press.
func TestRandomInputLeavesTheTablePlayable(t *testing.T) {
	keys := []ui.Key{
		ui.Space, ui.Space, ui.Enter, ui.Tab, ui.Escape, ui.Left, ui.Down, ui.PageUp, 'A', 'H', 'I', 'K', 'N',
		'P', 'U', '1', '3', 'Z' | ui.Ctrl, 'Y' | ui.Ctrl,
	}
	for seed, r := range []*robot{
		deal(t, "human:red,normal:green", 0),
		deal(t, "human:blue,human:black,normal:white", 1),
		deal(t, "human:green,human:white,random:red,human:blue,easy:black", 2),
		dealFromPool(t, "human:red,easy:red", 3),
		dealFromPool(t, "human:red,random:red,human:red,easy:red,easy:red", 4),
		sitAt(t, load(t, "mechanics"), 2),
	} {
		m := uitest.NewMonkey(r.Driver, uint64(seed))
		m.Keys, m.Fancy = keys, uitest.Sparing("Settings", "Save as", "Open a file", "Main menu", "Leave", "Restart", "Concede", "Replay", "Rematch")
		for range 1500 {
			if r.table.status.Wait == session.Over {
				break
			}
			play := m.Play
			if r.table.dialog != nil { // keys could reach the buttons that leave
				play = m.Click
			}
			if g := play(); r.Screen != ui.Screen(r.table) {
				t.Fatalf("seed %d: after %s the table gave way: %s", seed, g.Account, r.Describe())
			}
		}
		if r.table.view.Turn.Number < 3 {
			t.Errorf("seed %d: the game only reached turn %d", seed, r.table.view.Turn.Number)
		}
	}
}
