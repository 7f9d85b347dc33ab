package menu

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var aboutSections = []struct{ heading, text string }{
	{"A fan project", "Kitchen Table is an unofficial, free fan project. Magic: The Gathering and its cards " +
		"belong to Wizards of the Coast, who have not approved or endorsed it. It ships none of their art: the " +
		"pictures that come with it are its own."},
	{"Built with", "The Go language and the Ebitengine game library, with Oto for sound, go-text for lettering, " +
		"and oksvg for the pictures. The typefaces are STIX Two Text and Liberation Sans. All of these are free " +
		"software, each under its own licence."},
}

// about says what the program is, and whose the game is.
type about struct {
	page.Overlay
	back ui.Screen
}

func newAbout(env *app.Env, back ui.Screen) *about { return &about{page.Over(env, back), back} }

func (a *about) Update(in ui.Input) ui.Screen { return a.Run(a, in, a.paint) }

func (a *about) paint() {
	const width, heading, gap = 600, 24, 14
	style, height := a.Sized(scene.Style{Size: 15}), float32(0)
	for _, s := range aboutSections {
		height += heading + a.Height(s.text, style, width) + gap
	}
	a.Still()
	r, foot := a.Dialog("About Kitchen Table", "Close", width, height-gap, func() { a.Next = a.back })
	for _, s := range aboutSections {
		words := within(r, 0, heading, width, a.Height(s.text, style, width))
		a.Text(within(r, 0, 0, width, heading), s.heading, ui.Tinted(ui.Strong, ui.Gold))
		a.Text(words, s.text, style)
		r.Y = words.Bottom() + gap
	}
	a.Line(foot, "Version "+app.Version(), ui.Middled(page.Note))
}
