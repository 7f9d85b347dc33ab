package ui

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Control is how a node answers to input. Any part may be nil.
type Control struct {
	Click  func() // by the pointer, or Enter while it has the focus
	Key    Key    // a shortcut for Click; Space always clicks the primary button
	Drag   func() // it has begun to be dragged
	Drop   func(onto scene.ID, at scene.Point)
	Scroll func(lines int) // by the wheel anywhere over it; positive is up
	Cancel func()          // Esc or a right click anywhere; the topmost Cancel gets it

	Backdrop bool // it lies behind other controls, and the focus passes over it
}

type control struct {
	Control
	id      scene.ID
	area    scene.Rect
	primary bool
}

// Canvas collects a screen's nodes and their controls. A screen calls Handle on
// each tick, and lays itself out again from Clear when anything has changed.
// Hover, focus and dragging carry over by node ID.
type Canvas struct {
	Scene scene.Scene

	controls []control
	pointer
	focused    scene.ID
	byKeyboard bool // the keys were used more lately than the pointer
}

// Clear empties the canvas for a new layout.
func (c *Canvas) Clear() {
	c.Scene.Nodes, c.Scene.Prompt, c.controls = c.Scene.Nodes[:0], "", c.controls[:0]
}

// Add paints a node that takes no input.
func (c *Canvas) Add(n scene.Node) { c.Scene.Nodes = append(c.Scene.Nodes, n) }

// Put paints a node that can be hovered and, unless it is disabled, controlled. It needs an ID.
// A button whose ID is taken gets another, since labels serve as IDs and two may read alike.
func (c *Canvas) Put(n scene.Node, ctl Control) {
	for n.Kind == scene.KindButton && c.find(n.ID) != nil {
		n.ID += "'"
	}
	if n.Disabled {
		ctl = Control{}
	}
	n.Hovered = n.ID == c.hovered && !c.byKeyboard && ctl.Click != nil
	n.Focused = n.ID == c.focused && c.byKeyboard
	c.Add(n)
	c.controls = append(c.controls, control{ctl, n.ID, n.Bounds(), n.Primary})
}

// Area adds a control with nothing to paint.
func (c *Canvas) Area(id scene.ID, r scene.Rect, ctl Control) {
	c.controls = append(c.controls, control{Control: ctl, id: id, area: r})
}

// Text paints a label.
func (c *Canvas) Text(r scene.Rect, label string, style scene.Style) {
	c.Add(scene.Node{Kind: scene.KindText, Rect: r, Label: label, Style: style})
}

// Button paints a plain button whose label is its ID.
func (c *Canvas) Button(r scene.Rect, label string, click func()) {
	c.Put(scene.Node{ID: scene.ID(label), Kind: scene.KindButton, Rect: r, Label: label}, Control{Click: click})
}

// Modal veils all that has been painted and takes its controls away. Esc or a
// click on the veil calls dismiss, if it is not nil.
func (c *Canvas) Modal(dismiss func()) {
	whole := scene.Rect{W: c.Scene.Size.X, H: c.Scene.Size.Y}
	c.controls = c.controls[:0]
	veil := scene.Node{ID: "veil", Kind: scene.KindShade, Rect: whole}
	c.Put(veil, Control{Click: dismiss, Cancel: dismiss, Backdrop: true})
}

// Shortcut adds a key that has no button.
func (c *Canvas) Shortcut(key Key, do func()) { c.Area("", scene.Rect{}, Control{Key: key, Click: do}) }

// HasShortcut reports whether a key would press something.
func (c *Canvas) HasShortcut(key Key) bool {
	return c.topmost(func(ctl *control) bool { return ctl.Click != nil && ctl.Key == key }) != nil
}

// ClickOf is what clicking a node would do, or nil.
func (c *Canvas) ClickOf(id scene.ID) func() {
	if ctl := c.find(id); ctl != nil {
		return ctl.Click
	}
	return nil
}

// Handle runs the controls that the input sets off, and reports whether the
// screen needs laying out again. It runs at most one, since that may outdate the rest.
func (c *Canvas) Handle(in Input) (changed bool) {
	resized := c.Scene.Size != in.Size
	c.Scene.Size = in.Size
	if len(in.Keys) > 0 && c.handleKey(in.Keys[0]) {
		return true
	}
	return c.handlePointer(in) || resized
}

// Focus moves the keyboard's focus to a node.
func (c *Canvas) Focus(id scene.ID) { c.focused, c.byKeyboard = id, true }

// Focused is the node that has the focus, while the keys are in use.
func (c *Canvas) Focused() scene.ID {
	if !c.byKeyboard {
		return ""
	}
	return c.focused
}

// Blur takes the focus away.
func (c *Canvas) Blur() { c.focused = "" }

// Pointed is the node that the player is attending to: under the pointer, or in focus.
func (c *Canvas) Pointed() scene.ID {
	if c.byKeyboard {
		return c.focused
	}
	return c.hovered
}

// Reaches reports whether some point of the node is on the canvas, uncovered and clickable.
func (c *Canvas) Reaches(id scene.ID) (scene.Point, bool) {
	ctl := c.find(id)
	if ctl == nil {
		return scene.Point{}, false
	}
	whole := scene.Rect{W: c.Scene.Size.X, H: c.Scene.Size.Y}
	for _, across := range [...]float32{.5, .25, .75, .1, .9, .03, .97} {
		for _, down := range [...]float32{.5, .25, .75, .1, .9} {
			p := scene.Point{X: ctl.area.X + ctl.area.W*across, Y: ctl.area.Y + ctl.area.H*down}
			if whole.Contains(p) && c.at(p, "") == id {
				return p, true
			}
		}
	}
	return scene.Point{}, false
}

// is never holds for the empty ID, which stands both for a shortcut and for nothing pointed at.
func (ctl *control) is(id scene.ID) bool { return id != "" && ctl.id == id }

func (c *Canvas) find(id scene.ID) *control {
	return c.topmost(func(ctl *control) bool { return ctl.is(id) })
}

func (c *Canvas) topmost(wanted func(*control) bool) *control {
	for i := range slices.Backward(c.controls) {
		if wanted(&c.controls[i]) {
			return &c.controls[i]
		}
	}
	return nil
}

func (c *Canvas) at(p scene.Point, except scene.ID) scene.ID {
	if ctl := c.topmost(func(ctl *control) bool { return ctl.id != except && ctl.area.Contains(p) }); ctl != nil {
		return ctl.id
	}
	return ""
}

func (c *Canvas) cancel() bool {
	c.pressed, c.dragging = "", false
	if ctl := c.topmost(func(ctl *control) bool { return ctl.Cancel != nil }); ctl != nil {
		ctl.Cancel()
	}
	return true
}
