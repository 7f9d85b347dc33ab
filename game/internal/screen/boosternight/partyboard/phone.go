package partyboard

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
)

// AsksPhone reports whether a phone may move, as Playing does for the laptop. If not, it tells the phone whose turn it is.
func (t *Turns) AsksPhone(h *boosternight.Handset, active int) bool {
	h.Prompt.Title = t.Seats[active].Name + "'s turn"
	if len(t.news) > 0 {
		h.Prompt.Detail = t.news[len(t.news)-1]
	}
	return h.Seat == active && t.linger == 0 && t.looker == boosternight.Nobody
}

// AddNews gives a phone a tab of the latest moves, newest first.
func (t *Turns) AddNews(h *boosternight.Handset) {
	lines := slices.Clone(t.news)
	slices.Reverse(lines)
	h.Tabs = slices.Insert(h.Tabs, 1, phone.Tab{Name: "Log", Rows: []phone.Row{{Title: "Latest moves", Lines: lines}}})
}
