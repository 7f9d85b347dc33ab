package boosternight

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/boosterdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Night is the booster games at one laptop.
type Night struct {
	Seed func() uint64 // of each game that is dealt

	env   *app.Env
	games []Game
	saves *boosterdir.Dir
}

// Open readies the games, which save themselves under home.
func Open(env *app.Env, home string, games ...Game) *Night {
	games = slices.Clone(games)
	for i := range games {
		games[i].prose = proseOf(games[i].Key)
	}
	return &Night{Seed: rand.Uint64, env: env, games: games, saves: boosterdir.Open(home)}
}

// hub is the screen on which a game is picked.
type hub struct {
	page.Page
	night   *Night
	saved   []*boosterdir.Sitting // by game
	left    []*app.Unfinished     // by game
	trouble string
}

// Hub shows the games. It fits app.Env.Boosters.
func (n *Night) Hub() ui.Screen {
	if n.env.Phones != nil {
		n.env.Phones.Rest()
	}
	h := &hub{Page: page.New(n.env), night: n}
	for _, g := range n.games {
		saved, err := n.saves.Load(g.files)
		h.saved, h.left = append(h.saved, saved), append(h.left, n.left(g, saved))
		if err != nil {
			h.trouble = fmt.Sprintf("The last game of %s cannot be continued: %v. Its file is kept.", g.Name, err)
		}
	}
	return h
}

// Left is the unfinished game that was played last, if any. It fits app.Env.LeftBooster.
func (n *Night) Left() (last *app.Unfinished) {
	for _, g := range n.games {
		// The hub reports a file that cannot be read.
		if saved, _ := n.saves.Load(g.files); saved.Unfinished() && (last == nil || saved.Saved.After(last.Saved)) {
			last = n.left(g, saved)
		}
	}
	return last
}

// left is the way back into a sitting, or into the match that it led to. It is nil once all is over.
func (n *Night) left(g Game, s *boosterdir.Sitting) *app.Unfinished {
	if s.Unfinished() {
		game := &app.Unfinished{Progress: g.Name, Saved: s.Saved, Resume: func(ui.Screen) ui.Screen { return n.seat(g, s) }}
		for _, seat := range withNames(s.Seats) {
			game.Players = append(game.Players, seat.Name)
		}
		game.Together = g.Team
		return game
	}
	if s != nil {
		if prelude, ok := s.State.(boosterdir.Prelude); ok {
			return n.env.LeftMatch(prelude.MatchID())
		}
	}
	return nil
}

func (h *hub) Update(in ui.Input) ui.Screen { return h.Run(h, in, h.paint) }

func (h *hub) paint() {
	const width, gap = 236, 13
	h.Header("Booster night", func() { h.Next = h.Env.Menu() })
	note := ui.RightAligned(scene.Style{Size: 15, Color: ui.Muted})
	h.Text(h.Stage(400, 18, 856, 38), "Five games to play with freshly opened packs. Each saves itself as you go.", note)
	left := (1280 - float32(len(h.saved))*(width+gap) + gap) / 2
	for i, g := range h.night.games {
		h.box(h.Stage(left+float32(i)*(width+gap), 76, width, 620), g, h.saved[i], h.left[i])
	}
	h.Notice(h.Stage(400, 10, 856, 0), h.trouble)
}

func (h *hub) box(r scene.Rect, g Game, saved *boosterdir.Sitting, left *app.Unfinished) {
	h.Panel(r)
	r = r.Inset(12)
	h.Add(g.cover(ui.Within(r, 0, 0, r.W, 190)))
	h.Text(ui.Within(r, 0, 196, r.W, 62), g.Name, ui.Centered(scene.Style{Size: 22, Font: scene.Title, Color: ui.Gold}))
	h.Text(ui.Within(r, 0, 258, r.W, 38), g.facts(), ui.Centered(page.Caption))
	g.blurb(&h.Page, ui.Within(r, 0, 306, r.W, 196))

	button := func(r scene.Rect, label string, lit bool, screen func() ui.Screen) {
		n := scene.Node{ID: scene.ID(g.Key + "/" + label), Rect: r, On: lit, Style: scene.Style{Size: 16}}
		h.Entry(n, page.To(label, screen))
	}
	start, main := func() ui.Screen { return h.night.seating(g, saved) }, ui.Within(r, 0, r.H-88, r.W, 46)
	if left != nil {
		button(ui.Column(main, 0, 2, 6), "Continue", true, func() ui.Screen { return left.Resume(h) })
		button(ui.Column(main, 1, 2, 6), "New game", false, start)
	} else {
		button(main, "Play", true, start)
	}
	button(ui.Within(r, 0, r.H-36, r.W, 36), "Rules", false, func() ui.Screen { return helpFor(h.Env, g.About, h) })
}

func (a About) cover(r scene.Rect) scene.Node {
	return scene.Node{Kind: scene.KindCard, Rect: r, Card: scene.Card{Face: scene.Face{Name: a.Cover}, Form: scene.Picture}}
}

// blurb is set at the player's text size, or as near to it as fits.
func (a About) blurb(p *page.Page, r scene.Rect) {
	style := p.Sized(scene.Style{Size: 15, Align: scene.Center})
	for p.Height(a.Blurb, style, r.W) > r.H && style.Size > ui.Small.Size {
		style.Size--
	}
	p.Text(r, a.Blurb, style)
}

// deal begins a game, in place of the last of its kind.
func (n *Night) deal(g Game, seats []Seat) ui.Screen {
	t := n.seat(g, &boosterdir.Sitting{Seats: seats, State: g.deal(packs.Luck(n.Seed()), withNames(seats))})
	t.Save()
	return t
}
