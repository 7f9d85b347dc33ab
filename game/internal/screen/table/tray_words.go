package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// paintWords fills the tray with a page of the question's choices.
func (tp *trayPanel) paintWords() {
	const searchWidth, titleWidth = 220, 300
	r, head := tp.openTray(tp.ask.sourceTitle(), 0)
	size := layout.Cell{Width: 180, Height: 28}
	if tp.ask.searchesWords() {
		field := ui.Within(head, titleWidth, 0, searchWidth, head.H)
		tp.Add(scene.Node{Kind: scene.KindField, Rect: field, Label: tp.tray.query, Style: ui.Body, On: true})
		if tp.tray.query == "" {
			tp.Text(ui.Within(field, 16, 0, field.W-16, field.H), "Type to search", ui.Middled(ui.Small))
		}
	} else if slices.ContainsFunc(tp.ask.draft.Words, isLong) {
		size = layout.Cell{Width: r.W, Height: 52}
	}
	words := tp.ask.matchingWords()
	if len(words) == 0 {
		tp.Text(r, "Nothing matches.", ui.Centered(ui.Body))
	}
	f, first := tp.fitPage(r, len(words), []layout.Cell{size})
	for i, place := range f.Places {
		b := tp.ask.wordButton(words[first+i])
		n := scene.Node{
			ID: scene.ID("button/" + b.label), Kind: scene.KindButton, Rect: place, Label: b.label, Style: wayStyle,
			On: b.on, Disabled: b.do == nil,
		}
		if size.Width < r.W {
			n.Style = tp.shrunk(b.label, wayStyle, place.W-gap)
		}
		tp.things[n.ID] = thing{card: b.card}
		tp.Put(n, ui.Control{Click: tp.ask.guarded(b.do)})
	}
	tp.paintTrayButtons(head, first > 0, first+len(f.Places) < len(words))
}
