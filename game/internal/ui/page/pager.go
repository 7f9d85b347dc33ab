package page

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Pages lets the wheel over an area, the page keys and two buttons turn the pages
// of a list, size items at a time. It returns the items of the page to show.
func (p *Page) Pages(shown *int, items, size int, area, buttons scene.Rect) (from, to int) {
	last := max(items-1, 0) / size
	turn := func(by int) { *shown = min(max(*shown+by, 0), last) }
	turn(0)
	if last > 0 {
		p.Area("pages", area, ui.Control{Scroll: func(lines int) { turn(-min(max(lines, -1), 1)) }})
		previous := scene.Node{Rect: ui.Column(buttons, 0, 3, 0), Label: "Previous", Disabled: *shown == 0}
		p.PressKey(previous, ui.PageUp, func() { turn(-1) })
		p.Text(buttons, fmt.Sprintf("%d of %d", *shown+1, last+1), ui.Centered(Note))
		next := scene.Node{Rect: ui.Column(buttons, 2, 3, 0), Label: "Next", Disabled: *shown == last}
		p.PressKey(next, ui.PageDown, func() { turn(+1) })
	}
	return *shown * size, min((*shown+1)*size, items)
}
