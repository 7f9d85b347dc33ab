package ui

import (
	"math"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// dragThreshold is how far a press must travel to be a drag rather than a click.
const dragThreshold = 8

type pointer struct {
	position, pressedAt scene.Point
	down, dragging      bool
	hovered, pressed    scene.ID
	wheel               float32 // a trackpad scrolls by fractions of a line
}

// Dragged is the node being dragged, if any, and where the pointer is.
func (c *Canvas) Dragged() (scene.ID, scene.Point) {
	if !c.dragging {
		return "", c.position
	}
	return c.pressed, c.position
}

func (c *Canvas) handlePointer(in Input) bool {
	before, byKeyboard := c.pointer, c.byKeyboard
	c.position, c.down = in.Pointer, in.Down
	if c.position != before.position || c.down {
		c.byKeyboard = false
	}
	dragged, _ := c.Dragged()
	c.hovered = c.at(c.position, dragged)

	switch {
	case in.RightClick:
		return c.cancel()
	case c.down && !before.down:
		c.pressed, c.pressedAt = c.hovered, c.position
	case c.down:
		c.beginDrag()
	case before.down:
		c.release()
		return true
	case in.Wheel != 0 && c.scroll(in.Wheel):
		return true
	}
	return c.hovered != before.hovered || c.byKeyboard != byKeyboard || c.dragging && c.pointer != before
}

func (c *Canvas) beginDrag() {
	ctl := c.find(c.pressed)
	if c.dragging || ctl == nil || ctl.Drop == nil || distance(c.position, c.pressedAt) < dragThreshold {
		return
	}
	c.dragging = true
	if ctl.Drag != nil {
		ctl.Drag()
	}
}

func (c *Canvas) release() {
	ctl, dragging := c.find(c.pressed), c.dragging
	c.pressed, c.dragging = "", false
	switch {
	case ctl == nil:
	case dragging && ctl.Drop != nil:
		ctl.Drop(c.hovered, c.position)
	case !dragging && ctl.id == c.hovered && ctl.Click != nil:
		c.focused = ctl.id
		ctl.Click()
	}
}

func (c *Canvas) scroll(by float32) bool {
	c.wheel += by
	lines := int(c.wheel)
	c.wheel -= float32(lines)
	ctl := c.topmost(func(ctl *control) bool { return ctl.Scroll != nil && ctl.area.Contains(c.position) })
	if ctl == nil || lines == 0 {
		return false
	}
	ctl.Scroll(lines)
	return true
}

func distance(a, b scene.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }
