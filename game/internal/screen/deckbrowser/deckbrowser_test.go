package deckbrowser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson/mtgjsontest"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/deckbrowser"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const juggler = `{"name":"Tin Juggler","layout":"normal","type_line":"Artifact","oracle_text":"Juggle."}`

func deck(name, kind, code, main string) mtgjsontest.Deck {
	d := mtgjsontest.Deck{Listing: mtgjson.Listing{FileName: name, Name: name, Type: kind, Code: code}, Main: main}
	if kind == "Commander Deck" {
		d.Commander = "1 Nogi, Draco-Zealot"
	}
	return d
}

var shop = []mtgjsontest.Deck{
	deck("Circus", "Duel Deck", "A", "15 Tin Juggler\n45 Mountain"),
	deck("Woods", "Duel Deck", "A", "60 Forest"),
	deck("Crumbs", "Duel Deck", "A", "9 Forest"),
	deck("Lost", "Duel Deck", "A", ""),
	deck("Marsh", "Theme Deck", "B", "60 Swamp"),
	deck("Peaks", "Commander Deck", "C", "99 Mountain"),
	deck("Crags", "Commander Deck", "C", "99 Mountain"),
	deck("Fields", "Jumpstart", "J", "20 Plains"), deck("Isles", "Jumpstart", "J", "20 Island"),
	deck("Bogs", "Jumpstart", "J", "20 Swamp"), deck("Trees", "Jumpstart", "J", "20 Forest"),
}

type visitor struct {
	*uitest.Driver
	t      *testing.T
	env    *app.Env
	shelf  precons.Shelf
	server *mtgjsontest.Server
	dealt  setup.Table
}

func arrive(t *testing.T, home string) *visitor {
	v := &visitor{t: t, server: mtgjsontest.New(t, shop...)}
	v.shelf = precons.Shelf{Home: home, Client: mtgjson.Client{Address: v.server.URL}}
	v.env = &app.Env{Ruler: render.NewRuler(), Settings: settings.Open(home), Decks: deckdir.Open(home)}
	v.env.Play = func(sound.Cue) {}
	v.env.Phones = phonetest.NewComputer().Room(t)
	v.env.Table = func(table setup.Table) ui.Screen {
		if v.dealt = table; table.Validate() != nil {
			t.Error(table.Validate())
		}
		return page.Message(v.env, v.Screen, "Dealt", "")
	}
	v.open()
	return v
}

func (v *visitor) open() {
	v.Driver = uitest.New(v.t, deckbrowser.Open(v.env, v.shelf, app.AnyChair, nil))
	v.Settle()
}

// stocked has the cards and the list, from an earlier visit.
func stocked(t *testing.T) *visitor {
	v := arrive(t, hometest.Import(t, strings.NewReader(juggler)))
	if _, err := v.shelf.FetchList(t.Context()); err != nil {
		t.Fatal(err)
	}
	v.server.Requests.Store(0)
	v.open()
	return v
}

func (v *visitor) click(ids ...scene.ID) {
	v.t.Helper()
	for _, id := range ids {
		v.ClickNode(v.Must(uitest.WithID(id)))
		v.Settle()
	}
}

func (v *visitor) see(words string) {
	v.t.Helper()
	v.Must(func(n *scene.Node) bool { return strings.Contains(n.Label, words) })
}

func (v *visitor) expectRequests(want int32) {
	v.t.Helper()
	if got := v.server.Requests.Load(); got != want {
		v.t.Errorf("%d requests were made, want %d", got, want)
	}
}

func (v *visitor) seated() (names []string) {
	for _, chair := range v.dealt.Chairs {
		names = append(names, chair.Resolve().Name)
	}
	return names
}

func TestTheCardsAndThenTheListAreAskedFor(t *testing.T) {
	arrive(t, t.TempDir()).see("Get all cards")
	v := arrive(t, hometest.Import(t, strings.NewReader(juggler)))
	v.expectRequests(0)
	v.server.Failures.Store(3)
	v.click("get")
	v.see("too busy")
	v.click("get")
	v.see("75% automatic")
	v.see("Cannot be had")
	v.Type("theme b")
	v.see("1 deck")
}

func TestALaterVisitDownloadsOnlyWhatIsAskedFor(t *testing.T) {
	v := stocked(t)
	v.click("kind/Commander", "kind/All decks")
	v.expectRequests(0)
	v.click("deck/Circus")
	v.see("45 of 60 cards are automatic")
	v.expectRequests(1)
	v.click("online")
	v.expectRequests(7)
}

func TestOneClickStartsAGameAgainstADeckOfTheSameProduct(t *testing.T) {
	v := stocked(t)
	v.click("deck/Crumbs/play")
	v.see("too few known cards")
	v.click("deck/Circus/play")
	if got := fmt.Sprint(v.seated(), v.dealt.Variant, v.dealt.People()); got != "[Circus Woods] none 1" {
		t.Errorf("dealt %s", got)
	}
}

func TestACommanderDeckGetsFourSeatsWithTheBoxFillingIn(t *testing.T) {
	v := stocked(t)
	v.click("deck/Peaks/play")
	if got := fmt.Sprint(v.seated()[:2], v.dealt.Variant, len(v.dealt.Chairs)); got != "[Peaks Crags] commander 4" {
		t.Errorf("dealt %s", got)
	}
}

func TestWithNoNetworkTheDecksThatAreHereArePlayed(t *testing.T) {
	v := stocked(t)
	v.click("deck/Circus", "deck/Marsh")
	v.server.Close()
	v.open()
	v.click("deck/Woods/play")
	v.see("you may be offline")
	v.click("deck/Circus/play")
	if got := fmt.Sprint(v.seated()); got != "[Circus Marsh]" {
		t.Errorf("dealt %s", got)
	}
}

func TestJumpstartShufflesTwoPacksForEachSeat(t *testing.T) {
	v := stocked(t)
	v.click("kind/Jumpstart")
	v.click("deck/Fields/play")
	v.see("Pick one more pack")
	v.click("deck/Bogs", "deck/Isles", "start")
	own, rival := v.dealt.Chairs[0].Resolve(), v.dealt.Chairs[1].Resolve()
	if own.Name != "Fields and Isles" || len(own.Problems()) > 0 || len(own.Cards) != 40 {
		t.Errorf("the player has %v", own)
	}
	if rival.Name != "Bogs and Trees" && rival.Name != "Trees and Bogs" {
		t.Errorf("the rival has %s", rival.Name)
	}
}

func TestFromSetUpADeckGoesToTheChosenChair(t *testing.T) {
	v := stocked(t)
	v.Driver = uitest.New(t, deckbrowser.Open(v.env, v.shelf, 1, nil))
	v.click("deck/Peaks/play")
	v.expectRequests(1)
	v.dealt = v.env.Settings.Get().LastTable
	if got := fmt.Sprint(v.seated(), v.dealt.Variant); got != "[Boundless Elves Peaks] commander" {
		t.Errorf("set up %s", got)
	}
}

func TestRandomInputDealsOnlyValidTables(t *testing.T) {
	v := stocked(t)
	browser := v.Screen
	v.env.Build = func(*deckdir.Item, int, ui.Screen) ui.Screen { return browser }
	v.Watch = func() { v.Screen = browser }
	monkey := uitest.NewMonkey(v.Driver, 1)
	monkey.Keys, monkey.Words = []ui.Key{ui.Enter, ui.Tab, ui.Backspace, ui.PageDown}, []string{"s"}
	for range 400 {
		monkey.Play()
		v.Settle()
	}
	if v.dealt.Chairs == nil {
		t.Error("no game was dealt")
	}
}
