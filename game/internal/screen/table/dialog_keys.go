package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// The keys that work in several places. The others stand with their buttons.
const (
	manualKey    ui.Key = 'G'
	whyKey       ui.Key = 'W'
	referenceKey ui.Key = 'R'
	endTurnKey   ui.Key = 'E'
	mapKey       ui.Key = 'U'
)

var shortcuts = []struct{ keys, does string }{
	{"Space", "The main button"},
	{"Tab, arrows", "Move the focus, and read the card there"},
	{"Enter", "Click what has the focus"},
	{"Esc", "Cancel, or open the menu"},
	{"1 to 9", "Click that card in your hand"},
	{"A", "All attack"},
	{"E", "End the turn"},
	{"L", "All that has happened since your last turn"},
	{"N", "Answer no"},
	{"M", "Take a mulligan"},
	{"Page Up, Page Down, End", "Raise, lower or max out a number"},
	{"P", "Pass until your turn"},
	{"I", "Interrupt at the next chance"},
	{"K", "Hold priority after your next play"},
	{"F", "Full control"},
	{"B, T", "Do a card's line by hand; show all the tools"},
	{"O", "The Oracle text, and how we read it"},
	{"H", "Hint"},
	{"W", "Ask why, about what you point at"},
	{"R", "The “On your turn” card"},
	{"U", "The map of Undercity"},
	{"G", "The manual, at what you point at"},
	{"Ctrl+Z, Ctrl+Y", "Undo, redo"},
	{"Ctrl+S, Ctrl+O", "Save as, open a save"},
	{"F11", "Full screen"},
}

func (mn *menus) openShortcuts() {
	mn.dialog = func() {
		const rowHeight = 18
		r := mn.openDialog("Keys", 520, float32(len(shortcuts))*(rowHeight+gap)+50, mn.closeDialog)
		keyStyle := scene.Style{Size: 14, Font: scene.Bold, Align: scene.Right, Color: ui.Gold}
		for _, shortcut := range shortcuts {
			row := layout.TakeTop(&r, rowHeight)
			mn.Text(ui.Within(row, 0, 0, 200, row.H), shortcut.keys, keyStyle)
			mn.Text(ui.Within(row, 220, 0, row.W-220, row.H), shortcut.does, ui.Body)
		}
		mn.paintButton(ui.Around(layout.TakeBottom(&r, 38).Center(), 200, 38), button{
			label: "Close", primary: true, key: ui.F1, do: mn.closeDialog,
		})
	}
}
