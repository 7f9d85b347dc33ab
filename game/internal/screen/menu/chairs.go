package menu

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// whoLabels are in the order of setup.Who. Random is for the command line only.
var whoLabels = []string{"Person", "Easy AI", "Normal AI", "Hard AI"}

func chairID(i int, part string) scene.ID { return scene.ID(fmt.Sprintf("chair/%d/%s", i, part)) }

func (s *setUp) chairs(r scene.Rect) {
	const gap = 6
	height := (r.H - gap*(play.MaxSeats-1)) / play.MaxSeats
	for i := range play.MaxSeats {
		row := within(r, 0, float32(i)*(height+gap), r.W, height)
		if seated := len(s.table().Chairs); i < seated {
			s.chair(row, i)
		} else {
			s.emptyChair(row, i, i == seated)
		}
	}
}

func (s *setUp) chair(r scene.Rect, i int) {
	t := s.table()
	chair, color := t.Chairs[i], t.Colors()[i]
	deck, choose := chair.Resolve(), func() { s.choose(i) }
	seat := scene.Node{ID: chairID(i, "deck"), Kind: scene.KindPanel, Rect: r, Tint: color, On: i == s.chosen}
	s.Put(seat, ui.Control{Click: s.Clicking(choose)})
	s.Add(decksheet.Cover(within(r, 10, 10, 116, r.H-20), deck))
	s.role(within(r, 10, 10, 116, r.H-20), i)
	s.Add(ui.Emblem(within(r, 136, 15, 26, 26), i, color))
	s.nameField(within(r, 170, 11, 156, 34), i)
	style := ui.Middled(ui.Bold(14))
	s.Text(within(r, 336, 9, 154, 38), s.Clipped(decksheet.Symbols(deck)+" "+deck.Name, style, 240, ui.KeepStart), style)
	if len(t.Chairs) > play.MinSeats {
		remove := scene.Node{
			ID: chairID(i, "remove"), Rect: within(r, r.W-40, 13, 30, 30), Label: "×", Style: scene.Style{Size: 20},
		}
		s.Press(remove, func() { s.removeChair(i) })
	}
	seatAs := func(who int) {
		choose()
		s.change(func(t *setup.Table) { t.Chairs[i].Who = setup.Who(who) })
	}
	who := page.Choice{ID: chairID(i, "who"), Labels: whoLabels, Lit: int(chair.Who), Pick: seatAs}
	s.Choice(within(r, 136, r.H-44, r.W-216, 34), who)
	s.helpButton(within(r, r.W-72, r.H-44, 62, 34), within(r, 10, 10, 116, r.H-20), i)
}

func (s *setUp) emptyChair(r scene.Rect, i int, next bool) {
	s.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Fade: 0.62})
	if next {
		// It has the ID of the chair that it adds, which so takes over the keyboard's focus.
		add := scene.Node{
			ID: chairID(i, "deck"), Rect: within(r, (r.W-180)/2, (r.H-42)/2, 180, 42), Label: "Add a seat",
		}
		s.Press(add, s.addChair)
	} else {
		sign := ui.Emblem(within(r, (r.W-30)/2, (r.H-30)/2, 30, 30), i, ui.Muted)
		sign.Fade = 0.8
		s.Add(sign)
	}
}

// addChair seats an AI with a deck that nobody plays yet.
func (s *setUp) addChair() {
	s.change(func(t *setup.Table) {
		unplayed := slices.DeleteFunc(decks.Box(), func(deck decks.Deck) bool {
			return slices.ContainsFunc(t.Chairs, func(c setup.Chair) bool { return c.Deck == deck.Key })
		})
		t.Chairs = append(t.Chairs, setup.Chair{Who: setup.Normal, Deck: unplayed[0].Key})
	})
	s.choose(len(s.table().Chairs) - 1)
}

func (s *setUp) removeChair(i int) {
	s.change(func(t *setup.Table) {
		t.Chairs = slices.Delete(t.Chairs, i, i+1)
		if t.Archenemy >= i {
			t.Archenemy = max(t.Archenemy-1, 0)
		}
	})
	if s.chosen >= i {
		s.choose(max(s.chosen-1, 0))
	}
}

// nameField shows a name that was typed, or else the one that the chair will be given.
func (s *setUp) nameField(r scene.Rect, i int) {
	field := scene.Node{
		ID: chairID(i, "name"), Rect: r, Style: scene.Style{Size: 15},
		Label: s.table().Chairs[i].Name, On: s.naming && i == s.chosen,
	}
	if !field.On {
		field.Label = s.table().Named().Chairs[i].Name
	}
	s.Field(field, func() {
		s.choose(i)
		s.naming = true
	})
}

// typeName takes from the input what belongs to a name, and returns the rest.
// Typing in a field that has the focus needs no Enter first.
func (s *setUp) typeName(in ui.Input) ui.Input {
	for i := range s.table().Chairs {
		if page.Typing(in) && s.InFocus() == chairID(i, "name") {
			s.choose(i)
			s.naming = true
		}
	}
	if !s.naming {
		return in
	}
	box := page.NameBox(chairID(s.chosen, "name"), s.table().Chairs[s.chosen].Name)
	if name := s.Edit(box, &in); name != box.Text {
		s.change(func(t *setup.Table) { t.Chairs[s.chosen].Name = name })
	}
	s.naming = !s.LeavesField(box.ID, &in)
	return in
}
