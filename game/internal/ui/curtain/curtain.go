// Package curtain paints what is on screen while the laptop changes hands.
package curtain

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Paint asks for the laptop to be passed to a seat, with a note in a style of the player's text size.
// It returns the places of the button that lifts the curtain, and of a lesser one under the panel.
func Paint(c *ui.Canvas, name string, seat int, color scene.Color, note string, style scene.Style) (lift, under scene.Rect) {
	const width, height, buttonWidth = 560, 380, 340
	c.Scene.Prompt = "Pass to " + name
	r := scene.Rect{X: (c.Scene.Size.X - width) / 2, Y: (c.Scene.Size.Y - height) / 2, W: width, H: height}
	c.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: color, On: true})
	c.Add(ui.Emblem(ui.Within(r, (width-96)/2, 40, 96, 96), seat, color))
	title := ui.Centered(scene.Style{Size: 38, Font: scene.Title, Color: ui.Gold})
	c.Text(ui.Within(r, 32, 148, width-64, 56), c.Scene.Prompt, title)
	c.Text(ui.Within(r, 32, 210, width-64, 80), note, ui.Centered(style))
	const left = (width - buttonWidth) / 2
	return ui.Within(r, left, height-82, buttonWidth, 50), ui.Within(r, left, height+19, buttonWidth, 34)
}
