package menu

import (
	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// setUp is the screen on which the next table is arranged.
type setUp struct {
	page.Page
	chosen   int  // the chair whose deck is on show
	naming   bool // typing goes to the chosen chair's name
	listing  bool // the decklist is open
	helping  bool // the chosen chair's help is open
	listPage int
	half     *decks.Deck // that waits for another

	own     bool // the player's own decks are on offer
	saved   []deckdir.Item
	ownPage int
	away    bool // in the builder, which may change them
}

func newSetUp(env *app.Env) *setUp {
	s := &setUp{Page: page.New(env)}
	s.choose(0)
	return s
}

func (s *setUp) Update(in ui.Input) ui.Screen {
	naming, returned := s.naming, s.away
	s.away = false
	if returned {
		s.showOwn(s.own)
	}
	in = s.typeName(in)
	if s.naming != naming || returned {
		s.Refresh()
	}
	return s.Run(s, in, s.paint)
}

func (s *setUp) table() setup.Table { return s.Env.Settings.Get().LastTable }

func (s *setUp) change(edit func(*setup.Table)) {
	s.Env.Settings.Change(func(all *settings.Settings) { edit(&all.LastTable) })
}

func (s *setUp) paint() {
	s.Header("New table", func() { s.Next = s.Env.Menu() })
	s.Scene.Prompt = "Set up a table"

	s.Text(s.Stage(276, 18, 276, 38), "Pick a seat, then a deck or two halves.", ui.RightAligned(page.Note))

	chairs := s.Stage(24, 68, 532, 524)
	s.chairs(chairs)
	pointed := s.deckBoxes(s.Stage(568, 68, 688, 524))
	s.rules(s.Stage(24, 604, 996, 100), s.variant(s.Stage(568, 19, 688, 36)))
	s.length(s.Stage(1036, 606, 220, 32))
	start := scene.Node{Rect: s.Stage(1036, 648, 220, 56), Label: "Start game", Primary: true, Style: ui.Bold(20)}
	s.Press(start, func() {
		s.Env.Phones.Invited = s.handsChoice().Lit == handsOnPhones // even if other people had them last
		s.Next = s.start()
	})
	s.Notice(s.Stage(568, 62, 688, 0), s.Env.Settings.Notice())

	switch {
	case s.helping:
		s.helpSheet()
	case s.listing:
		s.decklist(s.table().Chairs[s.chosen].Resolve())
	case pointed != nil:
		s.Add(scene.Node{Kind: scene.KindPanel, Rect: chairs, Fade: 0.06})
		s.Add(decksheet.Card(within(chairs, (chairs.W-350)/2, (chairs.H-490)/2, 350, 490), pointed, scene.Full))
	}
}

// length is the set-up's choice between a game and a match.
func (s *setUp) length(r scene.Rect) {
	t := s.table()
	c := page.Choice{ID: "length", Labels: []string{"One game", "Best of three"}}
	for i, label := range c.Labels {
		n := scene.Node{
			ID: c.ButtonID(i), Rect: column(r, i, 2, 4), Label: label, On: i == page.Index(t.IsMatch()),
			Disabled: i == 1 && len(t.Chairs) != 2,
		}
		s.Press(n, func() { s.change(func(t *setup.Table) { t.BestOfThree = i == 1 }) })
	}
}

// rule is a table option, with what each of its choices means.
type rule struct {
	page.Choice
	meanings []string
}

// rules paints the table's options, and explains whichever of those or of some others is pointed at.
func (s *setUp) rules(r scene.Rect, others []rule) {
	const buttonWidth, gap = 103, 18
	s.Panel(r)
	hint, x := "Point at an option to see what it does.", float32(16)
	for _, rule := range s.tableRules() {
		width := buttonWidth * float32(len(rule.Labels))
		s.Text(within(r, x, 9, width, 18), string(rule.ID), page.Caption)
		s.Choice(within(r, x, 30, width, 32), rule.Choice)
		x += width + gap
	}
	for _, rule := range append(others, s.tableRules()...) {
		for i, meaning := range rule.meanings {
			if s.Pointed() == rule.ButtonID(i) {
				hint = meaning
			}
		}
	}
	s.Text(within(r, 16, 66, r.W-32, 28), hint, ui.Middled(s.Sized(page.Note)))
}

const handsOpen, handsOnPhones = 1, 2

// handsChoice stores no wish for phones, since no later run may open a port unasked.
func (s *setUp) handsChoice() page.Choice {
	room := s.Env.Phones
	c := page.Choice{ID: "Hands", Labels: []string{"Hidden", "Open", "On phones"}, Lit: page.Index(s.table().OpenHands)}
	if room.Invited || room.On() && c.Lit != handsOpen {
		c.Lit = handsOnPhones
	}
	c.Pick = func(i int) {
		s.change(func(t *setup.Table) { t.OpenHands = i == handsOpen })
		if room.Invited = i == handsOnPhones; !room.Invited {
			room.Close()
		}
	}
	return c
}

func (s *setUp) tableRules() []rule {
	t := s.table()
	pick := func(set func(*setup.Table, int)) func(int) {
		return func(i int) { s.change(func(t *setup.Table) { set(t, i) }) }
	}
	return []rule{{
		page.Choice{
			ID: "Several blockers", Labels: []string{"Divide freely", "In order"},
			Lit:  page.Index(t.OrderedBlockers),
			Pick: pick(func(t *setup.Table, i int) { t.OrderedBlockers = i == 1 }),
		},
		[]string{
			"Today's rule: an attacker divides its damage among its blockers in any way.",
			"The box's rule: blockers are put in order, and each must be dealt lethal damage before the next gets any.",
		},
	}, {
		s.handsChoice(),
		[]string{
			"People see only their own cards, and a curtain falls when the laptop is passed.",
			"Hands are played face up, with no curtain. Good for teaching.",
			"Each person scans a code as the game starts, and holds their hand on their own phone.",
		},
	}, {
		page.Choice{
			ID: "Undo", Labels: []string{"Automatic", "Free", "Until a reveal", "Off"}, Lit: int(t.Undo),
			Pick: pick(func(t *setup.Table, i int) { t.Undo = setup.UndoRule(i) }),
		},
		[]string{
			"Free for one person. With several, only until something hidden has been seen.",
			"Any decision can be taken back, as far as the start of the game.",
			"A decision can be taken back until something hidden has been seen, such as a drawn card.",
			"Every decision stands.",
		},
	}}
}
