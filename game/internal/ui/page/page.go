// Package page is what form-like screens are made of: an update loop, a stage
// to lay out on, buttons that sound, choices, text fields, pagers and dialogs.
//
// A screen embeds a Page, and paints itself afresh whenever anything changes:
//
//	func (s *screen) Update(in ui.Input) ui.Screen { return s.Run(s, in, s.paint) }
//
// Start at [Page.Run]. widgets.go has the buttons and choices, and dialog.go what lies over a screen. field.go lays out
// text fields, and editor.go edits their text. A page notices only its own input and the settings: any other change
// shows only after [Page.Refresh].
package page

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// The stage is the least canvas, in the middle of the real one.
const (
	stageWidth  = 1280
	stageHeight = 720
)

// Page is embedded in a screen.
type Page struct {
	ui.Canvas
	Env   *app.Env
	Next  ui.Screen         // a control sets it to leave the screen
	Shown settings.Settings // as they were when the page was laid out

	changed, stale bool
	fields         fields
}

// New is a blank page.
func New(env *app.Env) Page { return Page{Env: env} }

// Run is the Update of the screen that embeds the page. Space and Enter both
// press what has the focus, or else the main button.
func (p *Page) Run(screen ui.Screen, in ui.Input, paint func()) ui.Screen {
	if slices.Contains(in.Keys, ui.Space) || slices.Contains(in.Keys, ui.Enter) {
		in.Keys = []ui.Key{ui.Space}
		if p.InFocus() != "" {
			in.Keys = []ui.Key{ui.Enter}
		}
	}
	return p.Step(screen, in, paint)
}

// Step is Run for a screen that has its own use for Space and Enter.
func (p *Page) Step(screen ui.Screen, in ui.Input, paint func()) ui.Screen {
	p.Next = screen
	handled := p.Handle(in)
	if p.pointAtField(in) {
		p.Refresh()
	}
	if p.changed = handled || p.stale || !reflect.DeepEqual(p.Shown, p.Env.Settings.Get()); p.changed {
		p.Shown, p.stale = p.Env.Settings.Get(), false
		p.Clear()
		p.Scene.CardText = p.Shown.TextSize.Scale()
		p.dropFields()
		paint()
	}
	return p.Next
}

// Refresh has the page painted again, for a change that neither a control nor the settings made.
func (p *Page) Refresh() { p.stale = true }

// Frame is the page as last laid out.
func (p *Page) Frame() ui.Frame {
	return ui.Frame{Scene: &p.Scene, Changed: p.changed, Caret: p.fields.caret}
}

// InFocus is the node that was painted with the keyboard's focus, if any was.
func (p *Page) InFocus() scene.ID {
	if i := slices.IndexFunc(p.Scene.Nodes, func(n scene.Node) bool { return n.Focused }); i >= 0 {
		return p.Scene.Nodes[i].ID
	}
	return ""
}

// Whole is the canvas.
func (p *Page) Whole() scene.Rect { return scene.Rect{W: p.Scene.Size.X, H: p.Scene.Size.Y} }

// Stage is a rectangle on a stage of 1280×720 in the middle of the canvas.
func (p *Page) Stage(x, y, w, h float32) scene.Rect {
	return ui.Within(scene.Rect{X: (p.Scene.Size.X - stageWidth) / 2, Y: (p.Scene.Size.Y - stageHeight) / 2}, x, y, w, h)
}

// Clicking adds the sound of a click to an action.
func (p *Page) Clicking(act func()) func() {
	return func() {
		act()
		p.Env.Play(sound.Click)
	}
}
