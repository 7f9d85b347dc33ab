package builder

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var within, column = ui.Within, ui.Column

var (
	caption = ui.Middled(page.Caption)
	plain   = scene.Style{Size: 14, Middle: true}
	small   = scene.Style{Size: 13}
	figure  = ui.RightAligned(ui.Bold(14))
	aside   = ui.Centered(page.Note)
)

// sheet is a dialog whose main button closes it.
func (b *builder) sheet(title, closing string, width, height float32) (body, foot scene.Rect) {
	return b.Dialog(title, closing, width, height, b.closeDialog)
}

func (b *builder) show(d dialog) {
	b.dialog = d
	b.Refresh()
	b.Blur()
}

func (b *builder) closeDialog() {
	if running, ok := b.dialog.(*trial); ok {
		running.cancel()
	}
	b.dialog = nil
}

// notice is a dialog of a few words.
type notice struct{ title, text string }

func (n notice) paint(b *builder) {
	const width = 520
	style := ui.Centered(scene.Style{Size: 15})
	body, _ := b.sheet(n.title, "OK", width, b.Height(n.text, style, width))
	b.Text(body, n.text, style)
}
