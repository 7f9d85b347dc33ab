package menu

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// pager is which page of a long list is on show.
type pager struct{ size, page int }

// pages lets the wheel over a list, the page keys and two buttons turn its pages, and returns the items to show.
func (p *page) pages(list *pager, items int, area, buttons scene.Rect) (from, to int) {
	last := max(items-1, 0) / list.size
	turn := func(by int) { list.page = min(max(list.page+by, 0), last) }
	if turn(0); last > 0 {
		p.Area("pages", area, ui.Control{Scroll: func(lines int) { turn(-min(max(lines, -1), 1)) }})
		button := func(place int, label string, key ui.Key, by int, disabled bool) {
			n := scene.Node{ID: scene.ID(label), Kind: scene.KindButton, Rect: column(buttons, place, 3, 0), Label: label, Disabled: disabled}
			p.Put(n, ui.Control{Key: key, Click: p.clicking(func() { turn(by) })})
		}
		button(0, "Previous", ui.PageUp, -1, list.page == 0)
		p.Text(buttons, fmt.Sprintf("%d of %d", list.page+1, last+1), ui.Centered(note))
		button(2, "Next", ui.PageDown, +1, list.page == last)
	}
	return list.page * list.size, min((list.page+1)*list.size, items)
}
