package boosternight

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/boosterdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// seating is the screen on which a game's seats are filled.
type seating struct {
	page.Page
	night    *Night
	game     Game
	seats    []Seat
	replaces bool // an unfinished game
	naming   int  // the seat that typing goes to, or Nobody
}

func (n *Night) seating(g Game, last *boosterdir.Sitting) ui.Screen {
	s := &seating{Page: page.New(n.env), night: n, game: g, seats: []Seat{{}}, replaces: last.Unfinished(), naming: Nobody}
	if last != nil {
		s.seats = slices.Clone(last.Seats)
	}
	for len(s.seats) < g.Least {
		s.seats = append(s.seats, g.newcomer())
	}
	for i, seat := range s.seats {
		if names := s.unseated(); seat.IsPerson() && seat.Name == "" && len(names) > 0 {
			s.seats[i].Name = names[0]
		}
	}
	return s
}

func seatID(i int, part string) scene.ID { return scene.ID(fmt.Sprintf("seat/%d/%s", i, part)) }

func (s *seating) Update(in ui.Input) ui.Screen { return s.Run(s, s.typeName(in), s.paint) }

// typeName takes from the input what belongs to a name, and returns the rest.
func (s *seating) typeName(in ui.Input) ui.Input {
	for i := range s.seats {
		if page.Typing(in) && s.InFocus() == seatID(i, "name") {
			s.naming = i
		}
	}
	if s.naming == Nobody {
		return in
	}
	box := page.NameBox(seatID(s.naming, "name"), s.seats[s.naming].Name)
	s.seats[s.naming].Name = s.Edit(box, &in)
	if s.LeavesField(box.ID, &in) {
		s.naming = Nobody
	}
	return in
}

func (s *seating) paint() {
	const rowHeight, gap = 88, 10
	g := s.game
	s.Header(g.Name, func() { s.Next = s.night.Hub() })
	for i := range g.Most {
		row := s.Stage(24, 76+float32(i)*(rowHeight+gap), 800, rowHeight)
		if i < len(s.seats) {
			s.seat(row, i)
			continue
		}
		s.Add(scene.Node{Kind: scene.KindPanel, Rect: row, Fade: 0.62})
		if i == len(s.seats) {
			add := func() { s.seats = append(s.seats, g.newcomer()) }
			s.Button(ui.Within(row, (row.W-180)/2, 23, 180, 42), "Add a seat", add)
		}
	}
	about := s.Stage(840, 76, 416, 578)
	s.Panel(about)
	r := about.Inset(16)
	s.Add(g.cover(ui.Within(r, 0, 0, r.W, 230)))
	s.Text(ui.Within(r, 0, 238, r.W, 38), g.facts(), ui.Centered(page.Caption))
	g.blurb(&s.Page, ui.Within(r, 8, 286, r.W-16, 146))
	s.PressKey(scene.Node{Rect: ui.Within(r, 0, r.H-104, r.W, 38), Label: "Rules"}, ui.F1, func() {
		s.Next = helpFor(s.Env, g.About, s)
	})
	start := scene.Node{Rect: ui.Within(r, 0, r.H-56, r.W, 56), Primary: true, Style: ui.Bold(20)}
	s.Entry(start, page.To("Open the packs", s.start))
}

func (s *seating) start() ui.Screen {
	deal := func() ui.Screen { return s.night.deal(s.game, s.seats) }
	if !s.replaces {
		return deal()
	}
	warning := "A game of " + s.game.Name + " is under way. A new one takes its place."
	return page.Confirm(s.Env, s, "Start again?", warning, page.To("Start a new game", deal))
}

func (s *seating) seat(r scene.Rect, i int) {
	s.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: Color(i)})
	s.Add(Emblem(ui.Within(r, 20, 22, 44, 44), i))
	field := scene.Node{
		ID: seatID(i, "name"), Rect: ui.Within(r, 84, 14, 220, 40), Label: s.seats[i].Name,
		Style: scene.Style{Size: 17}, On: s.naming == i,
	}
	if !field.On {
		field.Label = withNames(s.seats)[i].Name
	}
	s.Field(field, func() { s.naming = i })
	if s.seats[i].IsPerson() {
		s.offerNames(ui.Within(r, 84, 60, 648, 22), i)
	}
	if s.game.Rivals != NoAI {
		s.who(ui.Within(r, 324, 14, 408, 40), i)
	}
	if len(s.seats) > s.game.Least {
		remove := scene.Node{
			ID: seatID(i, "remove"), Rect: ui.Within(r, r.W-52, 27, 34, 34), Label: "×", Style: scene.Style{Size: 20},
		}
		s.Press(remove, func() { s.seats = slices.Delete(s.seats, i, i+1) })
	}
}

func (s *seating) who(r scene.Rect, i int) {
	labels, players := []string{"Person", "AI"}, []setup.Who{setup.Human, setup.Normal}
	if s.game.Rivals == AILevels {
		labels = []string{"Person", "Easy AI", "Normal AI", "Hard AI"}
		players = []setup.Who{setup.Human, setup.Easy, setup.Normal, setup.Hard}
	}
	s.Choice(r, page.Choice{
		ID: seatID(i, "who"), Labels: labels, Lit: slices.Index(players, s.seats[i].Who),
		Pick: func(n int) { s.seats[i].Who = players[n] },
	})
}

// unseated lists the people whom the table remembers, and who have no seat yet.
func (s *seating) unseated() []string {
	return slices.DeleteFunc(s.Env.Settings.Get().Names(), func(name string) bool {
		seated := slices.ContainsFunc(s.seats, func(seat Seat) bool { return strings.EqualFold(seat.Name, name) })
		return seated || !isTypable(name)
	})
}

// offerNames paints a button for each such person, as far as there is room, that gives them a seat.
func (s *seating) offerNames(r scene.Rect, i int) {
	style, right := scene.Style{Size: 12}, r.Right()
	for _, name := range s.unseated() {
		if r.W = s.Env.Ruler.Width(name, style) + 20; r.Right() > right {
			return
		}
		s.Press(scene.Node{ID: seatID(i, "be/"+name), Rect: r, Label: name, Style: style}, func() { s.seats[i].Name = name })
		r.X += r.W + 4
	}
}
