package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// dialogSheet is a dialog that a gesture has opened, as a sheet of its cards, words and buttons. It paints the dialog
// on a canvas that nobody sees, so whatever dialog the laptop gains works on a phone too.
func (hs *handset) dialogSheet() *phone.Sheet {
	hs.Scene.Size = scene.Point{X: 1280, Y: 720}
	hs.clearFor(divide(hs.Scene.Size, len(hs.names), hs.seat, bands{hand: handHeight}))
	hs.dialog()
	sheet, words := &phone.Sheet{Title: hs.Scene.Prompt, Close: hs.w.Control("close", hs.closeDialog)}, phone.Row{}
	for _, n := range hs.Scene.Nodes {
		switch {
		case n.Kind == scene.KindCard:
			sheet.Pictures = append(sheet.Pictures, hs.w.CloseUp(n.Card))
		case n.Kind == scene.KindText && n.Label != sheet.Title:
			words.Lines = append(words.Lines, forTouch(n.Label))
		case n.Kind == scene.KindButton && n.Label != "Cancel" && n.Label != "Close":
			sheet.Buttons = append(sheet.Buttons, hs.button(button{label: n.Label, on: n.On, primary: n.Primary, do: hs.ClickOf(n.ID)}))
		}
	}
	sheet.Rows = []phone.Row{words}
	return sheet
}
