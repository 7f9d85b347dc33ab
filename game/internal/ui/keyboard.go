package ui

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

var directions = map[Key]scene.Point{Left: {X: -1}, Right: {X: 1}, Up: {Y: -1}, Down: {Y: 1}}

func (c *Canvas) handleKey(key Key) bool {
	if key == Escape {
		return c.cancel()
	}
	ctl := c.topmost(func(ctl *control) bool {
		return ctl.Click != nil && (ctl.Key == key || key == Space && ctl.primary)
	})
	if ctl == nil && key == Enter && c.byKeyboard {
		ctl = c.find(c.focused)
	}
	direction, isArrow := directions[key]
	switch {
	case ctl != nil && ctl.Click != nil:
		ctl.Click()
	case key == Tab:
		c.focusNext(+1)
	case key == Tab|Shift:
		c.focusNext(-1)
	case isArrow:
		c.focusToward(direction)
	default:
		return false
	}
	return true
}

func (ctl *control) focusable() bool { return ctl.Click != nil && ctl.area.W > 0 && !ctl.Backdrop }

func (c *Canvas) focusNext(step int) {
	n := len(c.controls)
	i := slices.IndexFunc(c.controls, func(ctl control) bool { return ctl.is(c.focused) })
	if i < 0 && step < 0 {
		i = 0
	}
	for range n {
		if i = (i + step + n) % n; c.controls[i].focusable() {
			c.focused, c.byKeyboard = c.controls[i].id, true
			return
		}
	}
}

// focusToward moves to the nearest control in a direction, preferring those in line.
func (c *Canvas) focusToward(direction scene.Point) {
	current := c.find(c.focused)
	if current == nil {
		c.focusNext(+1)
		return
	}
	const offLinePenalty = 2.5
	from, nearest := current.area.Center(), math.Inf(1)
	c.byKeyboard = true
	for i := range c.controls {
		ctl := &c.controls[i]
		dx, dy := ctl.area.Center().X-from.X, ctl.area.Center().Y-from.Y
		along, aside := float64(dx*direction.X+dy*direction.Y), math.Abs(float64(dx*direction.Y+dy*direction.X))
		if far := along + offLinePenalty*aside; ctl.focusable() && along > 1 && far < nearest {
			c.focused, nearest = ctl.id, far
		}
	}
}
