package window

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var boardedCard = pool.Find("Lightning Bolt")

// seatRivals has Ann, with a sideboard, face Ben at the next table.
func (p *typist) seatRivals(ben setup.Who) {
	green, _ := decks.Find("green")
	ann := setup.Chair{Name: "Ann"}.With(decks.New("Elves", green.Cards, []*card.Card{boardedCard}))
	p.env.Settings.Change(func(s *settings.Settings) {
		s.AISpeed, s.LastTable.Chairs = settings.InstantSpeed, []setup.Chair{ann, {Name: "Ben", Who: ben, Deck: "red"}}
	})
}

func (p *typist) point(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.ClickLabel(label)
		p.Settle()
	}
}

// liftCurtain is for a table at which the laptop may be changing hands.
func (p *typist) liftCurtain() {
	for _, label := range []string{"I am Ann", "I am Ben"} {
		if p.Shows(label) {
			p.point(label)
		}
	}
}

func (p *typist) concedeAs(name string) {
	p.t.Helper()
	p.liftCurtain()
	p.point("Menu", "Concede", "Concede as "+name, "Yes, concede as "+name)
}

func (p *typist) lastGame() save.Game {
	for entry := range p.env.Games.Games() {
		game, _, err := p.env.Games.Load(entry.Path)
		p.check(err)
		return game
	}
	p.t.Fatal("no game was saved")
	return save.Game{}
}

func (p *typist) expectGame(first play.Seat, boarded bool) {
	p.t.Helper()
	game := p.lastGame()
	engine, _, err := game.Restore(0)
	p.check(err)
	rolled := slices.ContainsFunc(game.Events, func(e play.Event) bool { return e.Kind == play.Rolled })
	if starter := engine.Decision().Seat; first != play.NoSeat && starter != first || rolled != (first == play.NoSeat) {
		p.t.Fatalf("seat %d starts, want %d; rolled is %v", starter, first, rolled)
	}
	if slices.Contains(game.Decks[0], boardedCard) != boarded {
		p.t.Fatalf("the sideboard's card should be in the deck: %v", boarded)
	}
}

func TestTwoPeoplePlayAMatchByPointerAcrossRestarts(t *testing.T) {
	home := t.TempDir()
	p := startUp(t, home)
	restart := func() {
		p.check(p.env.Games.Flush())
		p = startUp(t, home)
	}
	p.seatRivals(setup.Human)
	p.point("New table", "Best of three", "Start game")
	p.concedeAs("Ann")
	p.expect("Ben wins game 1")
	p.expect("Ben leads 1–0")

	restart()
	p.point("Continue", "Sideboard")
	if p.Scene().Prompt != "Pass to Ann" || len(p.FindAll(uitest.OfKind(scene.KindCard))) > 0 {
		t.Fatalf("no curtain hides the sideboard at %q", p.Scene().Prompt)
	}
	p.point("I am Ann", boardedCard.Name, "Done")
	p.expect("Ann chooses who starts")
	p.point("Draw first")

	restart()
	p.expect("Game 2")
	p.expectGame(1, true)
	p.point("Continue")
	p.concedeAs("Ben")
	p.expect("Level at 1–1")
	p.point("Next game")
	p.expect("Ben chooses who starts")
	p.point("Draw first")
	p.expectGame(0, true)
	p.concedeAs("Ben")
	p.expect("Ann wins the match 2–1")
	if p.check(p.env.Games.Flush()); startUp(t, home).Shows("Continue") {
		t.Error("a match that is over can be continued")
	}
	p.point("Rematch")
	p.expectGame(play.NoSeat, false)
}

func TestAMatchAgainstTheAINeedsNoCurtainOrPointer(t *testing.T) {
	p := startUp(t, t.TempDir())
	p.seatRivals(setup.Easy)
	p.choose("New table", "Best of three", "Start game")
	concede := func() {
		p.keys(ui.Escape)
		p.choose("Concede", "Yes, concede")
	}
	concede()
	p.choose("Next game", "Sideboard", boardedCard.Name, "Done", "Play first")
	p.expectGame(0, true)
	concede()
	p.expect("Ben wins the match 2–0")
}

func TestAnAIThatLostPlaysFirst(t *testing.T) {
	p := startUp(t, t.TempDir())
	table := setup.Default().Named()
	table.BestOfThree = true
	p.Screen = p.env.NextGame(save.Game{Table: table, Events: []play.Event{{Kind: play.GameEnded, Seat: 0}}})
	p.Settle()
	p.point("Start the game")
	p.expectGame(1, false)
}
