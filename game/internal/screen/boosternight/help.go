package boosternight

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// help shows a game's rules, in two columns.
type help struct {
	page.Overlay
	about About
	back  ui.Screen
}

func helpFor(env *app.Env, about About, back ui.Screen) ui.Screen {
	return &help{page.Over(env, back), about, back}
}

func (h *help) Update(in ui.Input) ui.Screen { return h.Run(h, in, h.paint) }

func (h *help) paint() {
	const width, gap, heading, tallest = 1040, 36, 28, 540
	style := h.Sized(scene.Style{Size: 15})
	heightOf := func(topics []Topic) (height float32) {
		for _, topic := range topics {
			height += heading + h.Height(topic.Text, style, (width-gap)/2) + 10
		}
		return height
	}
	topics, split := h.about.Help, 0
	taller := func(at int) float32 { return max(heightOf(topics[:at]), heightOf(topics[at:])) }
	for at := range topics {
		if taller(at+1) <= taller(split) {
			split = at + 1
		}
	}
	for taller(split) > tallest && style.Size > ui.Small.Size {
		style.Size--
	}
	h.Still()
	body, _ := h.Dialog(h.about.Name, "Got it", width, taller(split), func() { h.Next = h.back })
	for i, column := range [][]Topic{topics[:split], topics[split:]} {
		r := ui.Column(body, i, 2, gap)
		for j, topic := range column {
			top := heightOf(column[:j])
			title := scene.Style{Size: 18, Font: scene.Title, Color: ui.Gold}
			h.Text(ui.Within(r, 0, top, r.W, heading), topic.Heading, title)
			h.Text(ui.Within(r, 0, top+heading, r.W, h.Height(topic.Text, style, r.W)), topic.Text, style)
		}
	}
}
