package menu

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/standin"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// standIns is the screen before a game in which some cards are not automatic.
type standIns struct {
	page.Page
	table setup.Table
	swaps []standin.Swaps // by chair, whether or not it takes them
	start func(setup.Table) ui.Screen

	chosen, listPage int
	shown            standin.Swap
}

// StandIns lists each deck's cards that are not automatic, with their stand-ins, and lets people choose whether to
// take those. It goes on to start, and at once if there are no such cards.
func StandIns(env *app.Env, table setup.Table, start func(setup.Table) ui.Screen) ui.Screen {
	table.Chairs = slices.Clone(table.Chairs)
	s := &standIns{Page: page.New(env), table: table, start: start}
	for chair := range table.Chairs {
		s.swaps = append(s.swaps, table.Swaps(chair, env.Decks.Reader().Cards))
	}
	first := slices.IndexFunc(s.swaps, func(swaps standin.Swaps) bool { return len(swaps) > 0 })
	if first < 0 {
		return start(table)
	}
	s.choose(first)
	return s
}

func (s *standIns) Update(in ui.Input) ui.Screen { return s.Run(s, in, s.paint) }

func (s *standIns) choose(chair int) { s.chosen, s.listPage, s.shown = chair, 0, s.swaps[chair][0] }

func (s *standIns) paint() {
	s.Header("Cards that are not automatic", func() { s.Next = newSetUp(s.Env) })
	s.paintTabs(s.Stage(24, 68, 1232, 40))
	sheet := s.Stage(24, 116, 1232, 520)
	s.Panel(sheet)
	chair := &s.table.Chairs[s.chosen]
	s.paintList(within(sheet, 20, 14, 620, sheet.H-28), chair.TakesStandIns())

	const cardWidth, cardHeight = 274, 384
	cards := within(sheet, sheet.W-2*cardWidth-32, 14, cardWidth, cardHeight)
	s.Text(within(cards, 0, 0, cardWidth, 20), "In the deck", page.Caption)
	s.Add(decksheet.Card(within(cards, 0, 26, cardWidth, cardHeight), s.shown.Original, scene.Full))
	if chair.TakesStandIns() {
		s.Text(within(cards, cardWidth+12, 0, cardWidth, 20), "Its stand-in", page.Caption)
		s.Add(decksheet.Card(within(cards, cardWidth+12, 26, cardWidth, cardHeight), s.shown.StandIn, scene.Full))
	}
	s.Text(within(cards, 0, cardHeight+36, 2*cardWidth+12, 80), howPlayed(*chair), s.Sized(page.Note))

	if chair.Who == setup.Human {
		s.Choice(s.Stage(24, 656, 400, 40), page.Choice{
			ID: "stand-ins", Labels: []string{"Play them by hand", "Take stand-ins"}, Lit: page.Index(chair.StandIns),
			Pick: func(i int) { chair.StandIns = i == 1 },
		})
	}
	start := scene.Node{Rect: s.Stage(1036, 648, 220, 56), Label: "Start game", Primary: true, Style: ui.Bold(20)}
	s.Press(start, func() { s.Next = s.start(s.table) })
}

func howPlayed(chair setup.Chair) string {
	switch {
	case chair.Who != setup.Human:
		return "The AI cannot play a card by hand. It gets the automatic card that is nearest in colours, " +
			"type, cost and role."
	case chair.StandIns:
		return "You get the automatic card that is nearest in colours, type, cost and role. Your saved deck does not change."
	default:
		return "The table does what it understands of these cards. You carry out the lines marked {HAND}, " +
			"with tools that it offers."
	}
}

func (s *standIns) paintTabs(r scene.Rect) {
	for i, chair := range s.table.Chairs {
		label := chair.Name + ": all automatic"
		if n := len(s.swaps[i]); n > 0 && chair.TakesStandIns() {
			label = chair.Name + ": " + gamelog.Count(n, "stand-in")
		} else if n > 0 {
			label = fmt.Sprintf("%s: %d by hand", chair.Name, n)
		}
		place := column(r, i, len(s.table.Chairs), 6)
		tab := scene.Node{ID: chairID(i, "stand-ins"), Rect: place, On: i == s.chosen, Disabled: len(s.swaps[i]) == 0}
		tab.Label = s.Clipped(label, ui.Body, place.W-16, ui.KeepEnd)
		s.Press(tab, func() { s.choose(i) })
	}
}

func (s *standIns) paintList(r scene.Rect, swapped bool) {
	const rows, rowHeight, arrowWidth = 15, 30, 40
	swaps := s.swaps[s.chosen]
	from, to := s.Pages(&s.listPage, len(swaps), rows, r, within(r, 0, r.H-34, 290, 34))
	for i, swap := range swaps[from:to] {
		row := within(r, 0, float32(i)*rowHeight, (r.W-arrowWidth)/2, rowHeight-3)
		pointed := paintStrip(&s.Page, row, "original", swap.Original)
		if swapped {
			s.Text(within(row, row.W, 0, arrowWidth, row.H), "→", ui.Centered(ui.Body))
			row.X += row.W + arrowWidth
			pointed = paintStrip(&s.Page, row, swap.Original.Name, swap.StandIn) || pointed
		}
		if pointed {
			s.shown = swap
		}
	}
}
