// Package menu holds the screens around a game: the title, the set-up of a
// table, the settings, the history, and the dialogs about files.
package menu

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/cue"
	"github.com/kitchentable-game/kitchentable/game/internal/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// The pages are laid out on a stage of this size, in the middle of the canvas.
const (
	stageWidth  = 1280
	stageHeight = 720
)

// page is what the screens have in common. The settings are their only model:
// a control changes them, and the page is laid out again from what they say.
type page struct {
	ui.Canvas
	env     *app.Env
	next    ui.Screen
	shown   settings.Settings
	changed bool
}

// update is the Update of the screen that embeds the page.
func (p *page) update(screen ui.Screen, in ui.Input, layOut func()) ui.Screen {
	p.next = screen
	p.changed = p.Handle(p.asInAForm(in)) || !reflect.DeepEqual(p.shown, p.env.Settings.Get())
	if p.changed {
		p.layOut(layOut)
	}
	return p.next
}

func (p *page) layOut(paint func()) {
	p.shown, p.changed = p.env.Settings.Get(), true
	p.Clear()
	paint()
}

// asInAForm makes Space and Enter alike: they press what has the focus, or else the main button.
func (p *page) asInAForm(in ui.Input) ui.Input {
	if slices.Contains(in.Keys, ui.Space) || slices.Contains(in.Keys, ui.Enter) {
		in.Keys = []ui.Key{ui.Space}
		if p.focus() != "" {
			in.Keys = []ui.Key{ui.Enter}
		}
	}
	return in
}

func (p *page) focus() scene.ID {
	if i := slices.IndexFunc(p.Scene.Nodes, func(n scene.Node) bool { return n.Focused }); i >= 0 {
		return p.Scene.Nodes[i].ID
	}
	return ""
}

// Frame is the page as last laid out.
func (p *page) Frame() ui.Frame { return ui.Frame{Scene: &p.Scene, Changed: p.changed} }

func (p *page) whole() scene.Rect { return scene.Rect{W: p.Scene.Size.X, H: p.Scene.Size.Y} }

// stage is a rectangle on the stage.
func (p *page) stage(x, y, w, h float32) scene.Rect {
	return within(scene.Rect{X: (p.Scene.Size.X - stageWidth) / 2, Y: (p.Scene.Size.Y - stageHeight) / 2}, x, y, w, h)
}

var within, column = ui.Within, ui.Column

// sized is a style of running text at the size that the player has set.
func (p *page) sized(style scene.Style) scene.Style {
	style.Size *= p.shown.TextSize.Scale()
	return style
}

// clicking adds the sound of a click to an action.
func (p *page) clicking(act func()) func() {
	return func() {
		act()
		p.env.Play(cue.Click)
	}
}
