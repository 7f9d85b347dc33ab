package menu

import (
	"fmt"
	"math/rand/v2"

	"github.com/kitchentable-game/kitchentable/decks"
	boarding "github.com/kitchentable-game/kitchentable/game/internal/ai/sideboard"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/curtain"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Sideboarder opens a screen that swaps a deck's cards with its sideboard's, and hands the result to done.
type Sideboarder func(env *app.Env, title string, deck decks.Deck, done func(decks.Deck) ui.Screen) ui.Screen

// interlude is the screen between the games of a match. It shows no card of either deck.
type interlude struct {
	page.Page
	table     setup.Table // of the next game
	sideboard Sideboarder
	boarded   [2]bool
	curtain   func() // paints it, if it is down
}

// Interlude follows a game that has left its match undecided: the players sideboard, and the loser says who starts.
func Interlude(env *app.Env, last save.Game, sideboard Sideboarder) ui.Screen {
	next := last.NextTable()
	for seat, chair := range next.Chairs {
		if chair.Who != setup.Normal && chair.Who != setup.Hard {
			continue
		}
		if deck, changed := boarding.Against(chair.Resolve(), boarding.Seen(last.Events, play.Seat(seat))); changed {
			next.Chairs[seat] = chair.With(deck)
			next.Chairs[seat].List.StandIns = chair.List.StandIns
		}
	}
	return &interlude{Page: page.New(env), table: next, sideboard: sideboard}
}

func (m *interlude) Update(in ui.Input) ui.Screen { return m.Run(m, in, m.paint) }

func (m *interlude) paint() {
	m.Surface()
	if m.curtain != nil {
		m.curtain()
		return
	}
	m.Scene.Prompt = fmt.Sprint("Game ", m.table.Match.Played+1)
	sheet := m.Stage(290, 110, 700, 500)
	m.Panel(sheet)
	r := sheet.Inset(30)
	m.Text(within(r, 0, -8, r.W, 44), m.Scene.Prompt, ui.Centered(ui.Heading))
	muted := ui.Centered(m.Sized(scene.Style{Size: 16, Color: ui.Muted}))
	m.Text(within(r, 0, 36, r.W, 26), standing(m.table, m.table.Match), muted)
	for seat := range m.table.Chairs {
		m.player(within(r, 0, 82+float32(seat)*104, r.W, 94), seat)
	}
	m.whoStarts(within(r, 0, r.H-128, r.W, 128))
	m.Escape(scene.Node{Rect: m.Stage(24, 18, 120, 36), Label: "Main menu"}, func() { m.Next = m.Env.Menu() })
}

func (m *interlude) player(r scene.Rect, seat int) {
	chair, color := m.table.Chairs[seat], m.table.Colors()[seat]
	deck := chair.Resolve()
	m.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: color})
	m.Add(ui.Emblem(within(r, 20, (r.H-44)/2, 44, 44), seat, color))
	m.Text(within(r, 82, 20, 290, 28), chair.Name, ui.Middled(ui.Bold(20)))
	m.Text(within(r, 82, 50, 290, 24), deck.Name, ui.Middled(m.Sized(ui.Body)))
	score := ui.Centered(scene.Style{Size: 44, Font: scene.Title, Color: ui.Gold})
	m.Text(within(r, r.W-76, 0, 60, r.H), fmt.Sprint(m.table.Match.Wins[seat]), score)
	button := scene.Node{ID: chairID(seat, "sideboard"), Rect: within(r, r.W-250, (r.H-42)/2, 160, 42), Label: "Sideboard"}
	if m.boarded[seat] {
		button.Label = "Sideboard again"
	}
	switch {
	case chair.Who != setup.Human:
	case len(deck.Sideboard) == 0 && !m.boarded[seat]:
		m.Text(button.Rect, "No sideboard", ui.Centered(page.Note))
	case m.table.People() > 1 && !m.table.OpenHands:
		m.Press(button, func() { m.curtain = func() { m.paintCurtain(seat) } })
	default:
		m.Press(button, func() { m.openSideboard(seat) })
	}
}

func (m *interlude) paintCurtain(seat int) {
	name, color := m.table.Chairs[seat].Name, m.table.Colors()[seat]
	const note = "Please look away while they sideboard."
	lift, _ := curtain.Paint(&m.Canvas, name, seat, color, note, m.Sized(scene.Style{Size: 16}))
	m.Press(scene.Node{Rect: lift, Label: "I am " + name, Primary: true}, func() { m.openSideboard(seat) })
	m.Escape(scene.Node{Rect: m.Stage(24, 18, 84, 36), Label: "Back"}, func() { m.curtain = nil })
}

func (m *interlude) openSideboard(seat int) {
	chair := &m.table.Chairs[seat]
	m.Next = m.sideboard(m.Env, chair.Name+"'s sideboard", chair.Resolve(), func(deck decks.Deck) ui.Screen {
		*chair, m.boarded[seat] = chair.With(deck), true
		return &interlude{Page: page.New(m.Env), table: m.table, sideboard: m.sideboard, boarded: m.boarded}
	})
}

// whoStarts asks a person. An AI plays first, since a turn's lead is worth more than a card in a duel.
func (m *interlude) whoStarts(r scene.Rect) {
	chooser := m.table.Match.Chooser
	chair, words, row := m.table.Chairs[chooser-1], within(r, 0, 0, r.W, 62), within(r, 90, r.H-54, r.W-180, 54)
	style := ui.Centered(m.Sized(scene.Style{Size: 16}))
	if chair.Who != setup.Human {
		m.Text(words, chair.Name+" has the choice, and plays first.", style)
		start := scene.Node{Rect: within(row, row.W/4, 0, row.W/2, row.H), Label: "Start the game", Primary: true}
		m.Press(start, func() { m.start(chooser) })
		return
	}
	m.Text(words, chair.Name+" chooses who starts.\nWhoever plays first skips their first draw.", style)
	m.Press(scene.Node{Rect: column(row, 0, 2, 12), Label: "Play first", Primary: true}, func() { m.start(chooser) })
	second := scene.Node{Rect: column(row, 1, 2, 12), Label: "Draw first", Style: scene.Style{Size: 17}}
	m.Press(second, func() { m.start(3 - chooser) })
}

func (m *interlude) start(starter int) {
	m.table.Match.Starter, m.table.Seed = starter, rand.Uint64()
	m.Next = m.Env.Table(m.table)
}
