package window

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"

	winchester "github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/winchesterscreen"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// atBoosterNight starts the program with packs that are always the same.
func atBoosterNight(t *testing.T, home string) *typist {
	p := startUp(t, home)
	night := boosternight.Open(p.env, home, winchester.Game)
	night.Seed, p.env.Boosters, p.env.LeftBooster = func() uint64 { return 7 }, night.Hub, night.Left
	p.env.Settings.Change(func(s *settings.Settings) { s.AISpeed = settings.InstantSpeed })
	p.Screen = p.env.Menu()
	p.Settle()
	p.point("Booster night")
	return p
}

func (p *typist) drafting() bool { return strings.HasSuffix(p.Scene().Prompt, "take a pile") }

// pick takes a pile in one of three ways: by a card in it, by its button, or after a hint by its key or, once, by Enter.
func (p *typist) pick(way int) {
	switch way % 3 {
	case 0:
		p.ClickNode(p.Must(func(n *scene.Node) bool { return strings.HasPrefix(n.Zone, "pile") }))
	case 1:
		p.ClickNode(p.Must(func(n *scene.Node) bool { return strings.HasPrefix(n.Label, "Take pile") }))
	default:
		p.keys('H')
		if way == 5 {
			p.Press(ui.Enter)
		} else {
			p.Press(ui.Key(strings.TrimPrefix(p.Scene().Prompt, "Pile ")[0]))
		}
	}
	p.Settle()
}

// idleUntil plays nothing and blocks nothing, and picks whatever it must.
func (p *typist) idleUntil(label string) {
	for steps := 0; !p.Shows(label); steps++ {
		if steps > 1000 {
			p.t.Fatalf("stuck at %q", p.Scene().Prompt)
		}
		if _, ok := p.Find(uitest.Primary, func(n *scene.Node) bool { return !n.Disabled }); ok {
			p.keys(ui.Space)
		} else {
			p.ClickNode(p.Must(func(n *scene.Node) bool { return n.Glow == scene.GlowTarget }))
			p.Settle()
		}
	}
}

func TestADraftAgainstTheAIIsPlayedToTheEndOfItsMatchAcrossRestarts(t *testing.T) {
	home := t.TempDir()
	p := atBoosterNight(t, home)
	p.point("Play", "Open the packs")
	for way := 0; p.drafting(); way++ {
		if p.pick(way); way == 4 {
			before := p.table()
			p = atBoosterNight(t, home)
			p.point("Continue")
			p.expectTable(before)
		}
	}
	p.keys(ui.Space)
	p.expect("Deck 40 / 40")
	p.point("Clear")
	if p.point("+ {G} Forest"); !p.Must(uitest.Labelled("Done")).Disabled {
		t.Error("a deck of one card can be done")
	}

	p = atBoosterNight(t, home)
	p.point("Continue", "Build the deck")
	p.expect("Deck 1 / 40")
	p.point("Suggested build", "+ {U} Island", "Done", "Start the match")
	if game := p.lastGame(); len(game.Decks[0]) != 41 || len(game.Decks[1]) != 40 {
		t.Fatalf("decks of %d and %d", len(game.Decks[0]), len(game.Decks[1]))
	}
	p.idleUntil("Next game")
	p.expect("Bramble wins game 1")
	p.check(p.env.Games.Flush())
	p = atBoosterNight(t, home)
	p.choose("Continue", "Sideboard")
	p.ClickNode(p.Must(func(n *scene.Node) bool { return strings.HasPrefix(string(n.ID), "offer/") }))
	p.choose("+ {R} Mountain", "Done", "Play first")
	if size := len(p.lastGame().Decks[0]); size != 43 {
		t.Fatalf("%d cards after sideboarding", size)
	}
	p.point("Menu", "Concede", "Yes, concede")
	p.expect("Bramble wins the match 2–0")
	if p.check(p.env.Games.Flush()); atBoosterNight(t, home).Shows("Continue") {
		t.Error("a draft that was played out can be continued")
	}
}

func TestTwoPeopleDraftInTheOpenAndBuildBehindTheCurtain(t *testing.T) {
	p := atBoosterNight(t, t.TempDir())
	p.point("Play", "Person")
	p.choose("Player 1")
	p.Type("Ann")
	p.keys(ui.Enter)
	p.choose("Open the packs")
	for p.drafting() {
		p.pick(2)
	}
	for _, name := range []string{"Ann", "Player 2"} {
		if p.choose("Build the deck"); p.Scene().Prompt != "Pass to "+name || len(p.FindAll(uitest.OfKind(scene.KindCard))) > 0 {
			t.Fatalf("no curtain at %q", p.Scene().Prompt)
		}
		p.choose("I am " + name)
		p.expect(name + "'s deck")
		p.choose("Done")
	}
	p.choose("Start the match")
	if table := p.lastGame().Table; !table.IsMatch() || table.People() != 2 || table.Chairs[0].Name != "Ann" || len(table.Warnings()) > 0 {
		t.Errorf("the match is at %+v", table)
	}
}

func TestTheTitleContinuesWhicheverGameWasLeftLast(t *testing.T) {
	home := homeWith(t, fileOf(t, savetest.Play(t, "human:red,easy:blue", 1, 50)))
	atBoosterNight(t, home).point("Play", "Open the packs")
	draftLeft := func(when time.Time) *typist {
		if err := os.Chtimes(filepath.Join(home, "boosters", "winchester.json"), when, when); err != nil {
			t.Fatal(err)
		}
		return startUp(t, home)
	}
	later := time.Now().Add(time.Hour)
	p := draftLeft(later)
	p.expect("Player 1 against Bramble\nWinchester Draft")
	if p.point("Continue"); !p.drafting() {
		t.Errorf("Continue led to %q", p.Scene().Prompt)
	}
	p = draftLeft(later)
	p.point("Continue Magic")
	p.expect("Hint")

	if p = draftLeft(time.Unix(1, 0)); p.Shows("Continue Magic") {
		t.Error("the duel is offered twice")
	}
	p.point("Continue")
	p.expect("Hint")
}

func TestADraftOffersRememberedNamesAndKeepsItsColoursInTheMatch(t *testing.T) {
	p := atBoosterNight(t, t.TempDir())
	p.seatRivals(setup.Human)
	p.point("Play", "Person", "Ben", "Open the packs")
	for p.drafting() {
		p.pick(2)
	}
	for _, name := range []string{"Ann", "Ben"} {
		p.choose("Build the deck", "I am "+name, "Done")
	}
	p.choose("Start the match")
	for seat, name := range []string{"Ann", "Ben"} {
		die := p.Must(uitest.WithID(scene.ID(fmt.Sprint("seat/", seat))))
		if die.Label != name || die.Tint != boosternight.Color(seat) {
			t.Errorf("seat %d is %s in %v", seat, die.Label, die.Tint)
		}
	}
}
