package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func (t *Table) saveAs() { t.next = t.env.SaveAs(t.game.Record(), t) }

func (t *Table) openSave() { t.next = t.env.Open(t) }

func (t *Table) watchAgain() { t.next = t.env.Show(t.game.Record(), t) }

// paintSaving adds what is about files to any view of the table.
func (t *Table) paintSaving() {
	if t.guided() {
		return
	}
	t.Shortcut('S'|ui.Ctrl, t.saveAs)
	t.Shortcut('O'|ui.Ctrl, t.openSave)
	t.paintSaveNotice()
}

// saveNotice is the warning that the game is not saving itself.
type saveNotice struct {
	cause     string // empty while all is well
	dismissed bool
}

func (t *Table) checkSaving() (changed bool) {
	var cause string
	if err := t.game.SaveTrouble(); err != nil {
		cause = err.Error()
	}
	if changed = cause != t.unsaved.cause; changed {
		t.unsaved = saveNotice{cause: cause}
	}
	return changed
}

func (t *Table) paintSaveNotice() {
	if t.unsaved.cause == "" || t.unsaved.dismissed {
		return
	}
	const width, buttons, margin = 720, 180, 12
	words, style := fmt.Sprintf("This game is not being saved: %s. You can play on.", t.unsaved.cause), t.sized(scene.Style{Size: 14, Middle: true})
	textWidth := float32(width - buttons - 3*margin)
	panel := scene.Rect{X: t.whole().Center().X - width/2, Y: 2 * gap, W: width, H: max(t.heightOf(words, style, textWidth), 28) + 2*margin}
	t.Put(scene.Node{ID: "unsaved", Kind: scene.KindPanel, Rect: panel, Tint: ui.Danger, On: true}, ui.Control{})
	t.Text(scene.Rect{X: panel.X + margin, Y: panel.Y, W: textWidth, H: panel.H}, words, style)
	t.paintButtons(around(scene.Point{X: panel.Right() - margin - buttons/2, Y: panel.Center().Y}, buttons, 28),
		button{label: "Save as", do: t.saveAs}, button{label: "Dismiss", do: func() { t.unsaved.dismissed = true }})
}
