package phonetest

import (
	"math/rand/v2"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
)

// Cards lists those in some tabs.
func Cards(tabs ...phone.Tab) (cards []phone.Card) {
	for _, tab := range tabs {
		for _, row := range tab.Rows {
			cards = append(cards, row.Cards...)
		}
	}
	return cards
}

// Buttons lists those of a page's sheet, or else of its prompt and of some of its tabs.
func Buttons(page *phone.Page, tabs ...phone.Tab) (buttons []phone.Button) {
	if page.Sheet != nil {
		buttons, tabs = slices.Clone(page.Sheet.Buttons), []phone.Tab{{Rows: page.Sheet.Rows}}
	} else if buttons = slices.Clone(page.Prompt.Choices); page.Prompt.Main != nil {
		buttons = append(buttons, *page.Prompt.Main)
	}
	for _, tab := range tabs {
		for _, row := range tab.Rows {
			buttons = append(buttons, row.Buttons...)
		}
	}
	return buttons
}

// Thumb picks something to touch, at random but with a will to play on. It keeps to the first tab, other than to zoom.
func Thumb(page *phone.Page, luck *rand.Rand) phone.Control {
	var weighted []phone.Control
	add := func(weight int, controls ...phone.Control) {
		if controls = slices.DeleteFunc(controls, func(c phone.Control) bool { return c == "" }); len(controls) > 0 {
			weighted = append(weighted, slices.Repeat([]phone.Control{controls[luck.IntN(len(controls))]}, weight)...)
		}
	}
	var buttons, picks, plays, steps, zooms []phone.Control
	for _, b := range Buttons(page, page.Tabs[0]) {
		buttons = append(buttons, b.Control)
	}
	if page.Sheet != nil {
		add(12, buttons...)
		add(1, page.Sheet.Close)
		return weighted[luck.IntN(len(weighted))]
	}
	counters := []*phone.Counter{page.Prompt.Counter}
	for _, row := range page.Tabs[0].Rows {
		for i := range row.Counters {
			counters = append(counters, &row.Counters[i])
		}
	}
	for _, c := range Cards(page.Tabs[0]) {
		picks = append(picks, c.Pick)
		counters = append(counters, c.Counter)
		if c.Glow == "playable" && c.Pick == "" {
			plays = append(plays, c.Zoom)
		}
	}
	for _, c := range counters {
		if c != nil {
			steps = append(steps, c.Less, c.More, c.Most)
		}
	}
	for _, c := range Cards(page.Tabs...) {
		zooms = append(zooms, c.Zoom)
	}
	if main := page.Prompt.Main; main != nil {
		add(10, main.Control)
	}
	add(2, buttons...)
	add(16, picks...)
	add(30, plays...)
	add(4, steps...)
	add(1, zooms...)
	return weighted[luck.IntN(len(weighted))]
}
