package learn

import (
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	guest           = "Guest"
	nameID scene.ID = "learner name"
)

// learners are the names on offer: whoever is learning, others who have, and those whom the table remembers.
func (s *screen) learners() (names []string) {
	remembered := s.Env.Settings.Get().Names()
	for _, name := range slices.Concat([]string{s.progress.Learner()}, s.progress.Learners(), remembered) {
		same := func(other string) bool { return strings.EqualFold(other, name) }
		if name == "" || slices.ContainsFunc(names, same) {
			continue
		}
		if i := slices.IndexFunc(remembered, same); i >= 0 {
			names = append(names, remembered[i])
		} else {
			names = append(names, cases.Title(language.Und).String(name))
		}
	}
	return names
}

// paintLearners asks whose progress is meant. Anyone who is not on offer types their name.
func (s *screen) paintLearners(r scene.Rect) {
	const caption, width, most = 128, 104, 5
	s.Text(ui.Within(r, 0, 0, caption, r.H), "Who is learning?", ui.Middled(page.Note))
	names := s.learners()
	names = names[:min(len(names), most)]
	slices.Sort(names)
	place := ui.Within(r, caption, 0, width, r.H)
	for _, name := range append([]string{""}, names...) {
		label := guest
		if name != "" {
			label = s.Clipped(page.WithoutBraces(name), ui.Body, width-12, ui.KeepStart)
		}
		button := scene.Node{
			ID: scene.ID("learner/" + name), Rect: place, Label: label,
			On: strings.EqualFold(name, s.progress.Learner()),
		}
		s.Press(button, func() { s.progress.SwitchTo(name) })
		place.X += width + gap/2
	}
	place.W = min(r.Right()-place.X, 170)
	s.Field(scene.Node{ID: nameID, Rect: place, Label: s.newcomer, Style: ui.Body, On: s.naming}, func() { s.naming = true })
	if !s.naming {
		s.Text(ui.Within(place, 10, 0, place.W-10, place.H), "Type a new name", ui.Middled(page.Note))
	}
}

// typeName takes from the input what belongs to a new name, and returns the rest. Leaving the field in any way but
// by Esc or a right click makes that person the learner.
func (s *screen) typeName(in ui.Input) ui.Input {
	s.naming = s.naming || page.Typing(in) && s.InFocus() == nameID
	if !s.naming {
		return in
	}
	s.newcomer = s.Edit(page.NameBox(nameID, s.newcomer), &in)
	cancelled := slices.Contains(in.Keys, ui.Escape) || in.RightClick
	if !s.LeavesField(nameID, &in) {
		return in
	}
	if strings.TrimSpace(s.newcomer) != "" && !cancelled {
		s.progress.SwitchTo(s.newcomer)
	}
	s.newcomer, s.naming = "", false
	s.Blur()
	return in
}
