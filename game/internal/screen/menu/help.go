package menu

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// helped is a chair with the name and the help that it would start a game with.
func (s *setUp) helped(i int) setup.Chair {
	return s.Env.Settings.Get().Helped(s.table().Named()).Chairs[i]
}

// changeHelp edits the chosen chair's help. A person's is kept under their name, and an AI's with its chair.
func (s *setUp) changeHelp(edit func(*setup.Help)) {
	chair := s.helped(s.chosen)
	if chair.Who != setup.Human {
		s.change(func(t *setup.Table) { edit(&t.Chairs[s.chosen].Help) })
		return
	}
	s.remember(chair.Name, func(p *settings.Person) { edit(&p.Help) })
}

func (s *setUp) remember(name string, edit func(*settings.Person)) {
	s.Env.Settings.Change(func(all *settings.Settings) { all.Remember(name, edit) })
}

// helpButton opens a chair's help. Over its cover it says how that differs from an ordinary game's.
func (s *setUp) helpButton(r, cover scene.Rect, i int) {
	help := s.helped(i).Help
	s.Press(scene.Node{ID: chairID(i, "help"), Rect: r, Label: "Help…", On: help != setup.Help{}}, func() {
		s.choose(i)
		s.helping = true
	})
	var marks []string
	if help.OpenHand {
		marks = append(marks, "open")
	}
	if help.Life != 0 && help.Life != s.table().UsualLife(i) {
		marks = append(marks, fmt.Sprint(help.Life, " life"))
	}
	if len(marks) > 0 {
		badge := within(cover, 12, 4, cover.W-24, 20)
		s.Add(scene.Node{Kind: scene.KindBadge, Rect: badge, Label: strings.Join(marks, ", "), Tint: ui.Cool})
	}
}

func (s *setUp) helpSheet() {
	const rowHeight, controlWidth = 58, 150
	chair := s.helped(s.chosen)
	aids := coach.Aids(chair.Who)
	body, foot := s.Dialog("Help for "+chair.Name, "Done", 700, float32(len(aids)+1)*rowHeight, func() { s.helping = false })
	row := func(i int, name, meaning string) (control scene.Rect) {
		r := within(body, 0, float32(i)*rowHeight, body.W, rowHeight)
		s.Text(within(r, 0, 4, r.W-controlWidth, 20), name, ui.Strong)
		s.Text(within(r, 0, 26, r.W-controlWidth-8, 24), meaning, scene.Style{Size: 13, Color: ui.Muted})
		return within(r, r.W-controlWidth, 8, controlWidth, 34)
	}
	for i, aid := range aids {
		lit := page.Index(aid.On(chair.Help))
		choice := page.Choice{ID: scene.ID("help/" + aid.Name), Labels: []string{"Off", "On"}, Lit: lit}
		choice.Pick = func(picked int) {
			if picked != lit {
				s.changeHelp(aid.Toggle)
			}
		}
		s.Choice(row(i, aid.Name, aid.Meaning), choice)
	}
	usual := s.table().UsualLife(s.chosen)
	meaning := fmt.Sprintf("The usual is %d. More for a beginner, or less for a teacher, evens out a game.", usual)
	s.lifeStepper(row(len(aids), "Starting life", meaning), cmp.Or(chair.Help.Life, usual), usual)
	switch {
	case chair.Who != setup.Human:
	case len(s.Env.Settings.Get().Person(chair.Name).Told) > 0:
		forget := func() { s.remember(chair.Name, (*settings.Person).Forget) }
		s.Button(within(foot, 0, 0, 230, foot.H), coach.StartOver, forget)
	default:
		s.Text(foot, "All this is remembered for the name "+chair.Name+".", ui.Middled(page.Note))
	}
}

func (s *setUp) lifeStepper(r scene.Rect, life, usual int) {
	const step = 5
	button := func(column int, label string, to int) {
		n := scene.Node{
			ID: scene.ID("help/life/" + label), Rect: ui.Column(r, column, 3, 4), Label: label,
			Disabled: to < 1 || to > setup.MostLife,
		}
		if to == usual {
			to = 0
		}
		s.Press(n, func() { s.changeHelp(func(h *setup.Help) { h.Life = to }) })
	}
	button(0, "−", (life-1)/step*step)
	s.Text(ui.Column(r, 1, 3, 4), strconv.Itoa(life), ui.Centered(ui.Bold(18)))
	button(2, "+", life/step*step+step)
}
