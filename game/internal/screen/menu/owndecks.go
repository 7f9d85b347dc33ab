package menu

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// SetUpWith is the set-up screen, once a deck has been handed to a chair, or to app.AnyChair.
func SetUpWith(env *app.Env, chair int, deck decks.Deck) ui.Screen {
	s := newSetUp(env)
	if chair == app.AnyChair && len(deck.Commanders) == 0 && s.table().Variant == play.Commander {
		s.change(func(t *setup.Table) { t.Variant = play.NoVariant }) // that was for some other deck
	}
	if chairs := s.table().Chairs; chair < 0 || chair >= len(chairs) {
		chair = max(slices.IndexFunc(chairs, func(c setup.Chair) bool { return c.Who == setup.Human }), 0)
	}
	s.chosen = chair
	s.giveOwn(deck)
	s.choose(chair)
	return s
}

// giveOwn is give, and makes it a Commander table if the deck has a commander.
func (s *setUp) giveOwn(deck decks.Deck) {
	s.give(deck)
	if len(deck.Commanders) > 0 {
		s.change(func(t *setup.Table) { t.Variant = play.Commander })
	}
}

// choose puts a chair's deck on show, among others of its kind.
func (s *setUp) choose(chair int) {
	s.chosen = chair
	s.showOwn(s.table().Chairs[chair].List != nil)
}

func (s *setUp) showOwn(own bool) {
	s.own, s.half = own, nil
	if own {
		s.saved = s.Env.Decks.Saved()
		s.ownPage = max(slices.IndexFunc(s.saved, s.isChosen), 0) / boxesAcross
	}
}

func (s *setUp) isChosen(item deckdir.Item) bool {
	chair := s.table().Chairs[s.chosen]
	return reflect.DeepEqual(chair.With(item.Deck.Known()), chair)
}

func (s *setUp) ownDecks(r scene.Rect) {
	row, foot := within(r, 0, 0, r.W, boxHeight), within(r, 0, boxHeight+14, r.W, 36)
	if len(s.saved) == 0 {
		s.Panel(row)
		const invitation = "The decks that you save appear here.\nBuild one, or drop a deck file on the window."
		s.Text(row, invitation, ui.Centered(page.Note))
	}
	from, to := s.Pages(&s.ownPage, len(s.saved), boxesAcross, row, within(foot, foot.W-280, 0, 280, foot.H))
	for i, item := range s.saved[from:to] {
		s.deckBox(column(row, i, boxesAcross, boxGap), scene.ID("own/"+item.File), item.Deck, s.isChosen(item), func() {
			if setup.Playable(item.Deck.Known()) != nil || slices.ContainsFunc(item.Deck.Cards, decks.IsUnknown) {
				s.build(&item) // which says what is wrong with it
			} else {
				s.giveOwn(item.Deck.Known())
			}
		})
	}
	s.Press(scene.Node{Rect: within(foot, 0, 0, 200, foot.H), Label: "Build or import a deck"}, func() { s.build(nil) })
	s.Press(scene.Node{Rect: within(foot, 206, 0, 150, foot.H), Label: "Decks to play"}, func() {
		s.Next, s.away = s.Env.Precons(s.chosen, s), true
	})
}

// chosenItem is the file that the chosen chair's deck came from, or else a copy of the deck.
func (s *setUp) chosenItem() *deckdir.Item {
	deck, saved := s.table().Chairs[s.chosen].Resolve(), s.Env.Decks.Saved()
	if i := slices.IndexFunc(saved, s.isChosen); i >= 0 {
		return &saved[i]
	}
	if deck.Key != "" {
		deck = decks.New("My "+deck.Name, deck.Cards, nil)
	}
	return &deckdir.Item{Deck: deck}
}

func (s *setUp) build(item *deckdir.Item) {
	s.Next, s.away = s.Env.Build(item, s.chosen, s), true
}
