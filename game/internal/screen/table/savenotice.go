package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// saveNotice is the warning that the game is not saving itself.
type saveNotice struct {
	*painter
	*snapshot
	exits *exits

	cause     string // empty while all is well
	dismissed bool
}

// paintSaving adds what is about files to any view of the table.
func (sv *saveNotice) paintSaving() {
	if sv.guided() {
		return
	}
	sv.Shortcut('S'|ui.Ctrl, sv.exits.saveAs)
	sv.Shortcut('O'|ui.Ctrl, sv.exits.openSave)
	sv.paintSaveNotice()
}

func (sv *saveNotice) checkSaving() (changed bool) {
	var cause string
	if err := sv.game.SaveTrouble(); err != nil {
		cause = err.Error()
	}
	changed = cause != sv.cause
	if changed {
		sv.cause, sv.dismissed = cause, false
	}
	return changed
}

func (sv *saveNotice) paintSaveNotice() {
	if sv.cause == "" || sv.dismissed {
		return
	}
	const width, buttons, margin = 720, 180, 12
	words := fmt.Sprintf("This game is not being saved: %s. You can play on.", sv.cause)
	style := sv.sized(scene.Style{Size: 14, Middle: true})
	textWidth := float32(width - buttons - 3*margin)
	panel := scene.Rect{
		X: sv.whole().Center().X - width/2,
		Y: 2 * gap,
		W: width,
		H: max(sv.heightOf(words, style, textWidth), 28) + 2*margin,
	}
	sv.putPanel(scene.Node{ID: "unsaved", Rect: panel, Tint: ui.Danger, On: true})
	sv.Text(scene.Rect{X: panel.X + margin, Y: panel.Y, W: textWidth, H: panel.H}, words, style)
	sv.paintButtons(ui.Around(scene.Point{X: panel.Right() - margin - buttons/2, Y: panel.Center().Y}, buttons, 28),
		button{label: "Save as", do: sv.exits.saveAs}, button{label: "Dismiss", do: func() { sv.dismissed = true }})
}
