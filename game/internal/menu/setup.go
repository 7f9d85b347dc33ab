package menu

import (
	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/shelf"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// setUp is the screen on which the next table is arranged.
type setUp struct {
	page
	chosen   int  // the chair whose deck is on show
	naming   bool // typing goes to the chosen chair's name
	listing  bool // the decklist is open
	listPage pager
	half     *decks.Deck // that waits for another

	own       bool // the player's own decks are on offer
	saved     []shelf.Item
	shelfPage pager
	away      bool // in the builder, which may change them
}

func newSetUp(env *app.Env) *setUp {
	s := &setUp{page: page{env: env}}
	s.choose(0)
	return s
}

func (s *setUp) Update(in ui.Input) ui.Screen {
	naming, returned := s.naming, s.away
	if s.away = false; returned {
		s.showOwn(s.own)
	}
	next := s.update(s, s.typeName(in), s.paint)
	if s.naming != naming || returned {
		s.layOut(s.paint)
	}
	return next
}

func (s *setUp) table() setup.Table { return s.env.Settings.Get().LastTable }

func (s *setUp) change(edit func(*setup.Table)) {
	s.env.Settings.Change(func(all *settings.Settings) { edit(&all.LastTable) })
}

func (s *setUp) paint() {
	s.Scene.Prompt = "Set up a table"
	s.Add(scene.Node{Kind: scene.KindSurface, Rect: s.whole()})
	s.escape(scene.Node{Rect: s.stage(24, 18, 84, 36), Label: "Back"}, func() { s.next = s.env.Menu() })
	s.Text(s.stage(126, 14, 150, 44), "New table", middled(ui.Heading))

	s.Text(s.stage(276, 18, 276, 38), "Pick a seat, then a deck or two halves.", scene.Style{Size: 14, Color: ui.Muted, Align: scene.Right, Middle: true})

	chairs := s.stage(24, 68, 532, 524)
	s.chairs(chairs)
	pointed := s.deckBoxes(s.stage(568, 68, 688, 524))
	s.rules(s.stage(24, 604, 996, 100))
	s.length(s.stage(1036, 606, 220, 32))
	s.button(scene.Node{Rect: s.stage(1036, 648, 220, 56), Label: "Start game", Primary: true, Style: scene.Style{Size: 20, Font: scene.Bold}}, func() { s.next = s.deal() })
	s.notice(s.stage(568, 12, 688, 0), s.env.Settings.Notice())

	switch {
	case s.listing:
		s.decklist(deckOf(s.table().Chairs[s.chosen]))
	case pointed != nil:
		s.Add(scene.Node{Kind: scene.KindPanel, Rect: chairs, Fade: 0.06})
		s.Add(cardNode(within(chairs, (chairs.W-350)/2, (chairs.H-490)/2, 350, 490), pointed, scene.Full))
	}
}

// rule is a table option, with what each of its choices means.
type rule struct {
	choice
	meanings []string
}

// rules paints the table's options, and explains the one that is pointed at.
func (s *setUp) rules(r scene.Rect) {
	const buttonWidth, gap = 114, 26
	s.panel(r)
	hint, x := "Point at an option to see what it does.", float32(16)
	for _, rule := range s.tableRules() {
		width := buttonWidth * float32(len(rule.labels))
		s.Text(within(r, x, 9, width, 18), string(rule.id), caption)
		s.choice(within(r, x, 30, width, 32), rule.choice)
		for i, meaning := range rule.meanings {
			if s.Pointed() == rule.buttonID(i) {
				hint = meaning
			}
		}
		x += width + gap
	}
	s.Text(within(r, 16, 66, r.W-32, 28), hint, middled(s.sized(note)))
}

func (s *setUp) tableRules() []rule {
	t := s.table()
	pick := func(set func(*setup.Table, int)) func(int) {
		return func(i int) { s.change(func(t *setup.Table) { set(t, i) }) }
	}
	return []rule{{
		choice{"Several blockers", []string{"Divide freely", "In order"}, index(t.OrderedBlockers), pick(func(t *setup.Table, i int) { t.OrderedBlockers = i == 1 })},
		[]string{
			"Today's rule: an attacker divides its damage among its blockers in any way.",
			"The box's rule: blockers are put in order, and each must be dealt lethal damage before the next gets any.",
		},
	}, {
		choice{"Hands", []string{"Hidden", "Open"}, index(t.OpenHands), pick(func(t *setup.Table, i int) { t.OpenHands = i == 1 })},
		[]string{
			"People see only their own cards, and a curtain falls when the laptop is passed.",
			"Hands are played face up, with no curtain. Good for teaching.",
		},
	}, {
		choice{"Undo", []string{"Automatic", "Free", "Until a reveal", "Off"}, int(t.Undo), pick(func(t *setup.Table, i int) { t.Undo = setup.UndoRule(i) })},
		[]string{
			"Free for one person. With several, only until something hidden has been seen.",
			"Any decision can be taken back, as far as the start of the game.",
			"A decision can be taken back until something hidden has been seen, such as a drawn card.",
			"Every decision stands.",
		},
	}}
}
