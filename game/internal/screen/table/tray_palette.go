package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/handtools"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// paintPalette fills the tray with every tool, by group. Typing narrows them down.
func (tp *trayPanel) paintPalette() {
	const rows, headingHeight, tallest = 6, 18, 34
	title := "Tools: click one, or type to find it"
	if tp.tray.query != "" {
		title = "Tools with “" + tp.tray.query + "”"
	}
	r, head := tp.openTray(title, 0)
	shut := button{label: "Close", id: "tray/close", do: tp.ask.togglePalette}
	tp.paintButton(ui.Within(head, head.W-102, 0, 102, head.H), shut)
	across := 0
	for _, group := range handtools.Palette {
		across += (len(group.Tools) + rows - 1) / rows
	}
	places, matching := layout.Columns(r, across), tp.ask.matchingWords()
	height := min((r.H-headingHeight)/rows-gap, tallest)
	for _, group := range handtools.Palette {
		tp.line(ui.Within(places[0], 0, 0, places[0].W, headingHeight), group.Title, ui.Middled(ui.Small))
		for tools := range slices.Chunk(group.Tools, rows) {
			column := places[0]
			places = places[1:]
			layout.TakeTop(&column, headingHeight)
			for _, tool := range tools {
				b := tp.ask.toolButton(tool, "palette")
				b.on = tp.tray.query != "" && tool.Name == tp.ask.draft.Answer.Word
				b.do = tp.ask.guarded(b.do)
				if !slices.Contains(matching, tool.Name) {
					b.do, b.on = nil, false
				}
				tp.paintButton(layout.TakeTop(&column, height), b)
			}
		}
	}
}
