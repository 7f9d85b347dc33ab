package builder

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// player has opened the builder from the title screen.
type player struct {
	*uitest.Driver
	t         testing.TB
	env       *app.Env
	clipboard string
	game      *session.Session
}

func open(t testing.TB, home string) *player {
	env := &app.Env{Ruler: render.NewRuler(), Settings: settings.Open(home), Games: savedir.Open(home), Decks: deckdir.Open(home), Play: func(sound.Cue) {}}
	env.Phones = phonetest.NewComputer().Room(t)
	p := &player{t: t, env: env}
	w := Workshop{Env: env, Files: menu.NewFiles(env, nil), Paste: func() (string, error) { return p.clipboard, nil }, Copy: func(text string) error {
		p.clipboard = text
		return nil
	}}
	env.LeftBooster, env.Learned = func() *app.Unfinished { return nil }, func() bool { return false }
	env.Build, env.Menu = w.Open, func() ui.Screen { return menu.Title(env, "") }
	env.Table = func(at setup.Table) ui.Screen {
		at.Seed = 1
		game, err := session.New(at)
		if p.game = game; err != nil {
			t.Fatal(err)
		}
		return table.Show(env, game)
	}
	p.Driver = uitest.New(t, env.Menu())
	p.click("Deck builder")
	return p
}

func (p *player) click(names ...string) {
	p.t.Helper()
	p.ClickNamed(names...)
}

func (p *player) node(id scene.ID) scene.Node { return p.Must(uitest.WithID(id)) }

func (p *player) paste(text string) {
	p.clipboard = text
	p.Press('V' | ui.Ctrl)
}

func listed(deck decks.Deck) string {
	list := deckfile.Of(deck)
	return fmt.Sprint(list.Name, list.Main, list.Sideboard)
}

func (p *player) expect(want string) {
	p.t.Helper()
	if got := listed(p.Screen.(*builder).item.Deck); got != want {
		p.t.Fatalf("got %s, want %s", got, want)
	}
}

func (p *player) see(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.Must(func(n *scene.Node) bool { return strings.Contains(n.Label, label) })
	}
}

func TestADeckIsBuiltSavedAndPlayedByPointer(t *testing.T) {
	home := t.TempDir()
	p := open(t, home)
	p.click("filter/{R}", "filter/Creatures")
	for _, n := range p.FindAll(func(n *scene.Node) bool { return strings.HasPrefix(string(n.ID), "offer/") })[:9] {
		p.click(slices.Repeat([]string{string(n.ID)}, 4)...)
	}
	p.click("Clear filters", "filter/{R}", "filter/Instants")
	p.DragNode(p.node("offer/Lightning Bolt"), p.node(tabIDs[sideboard]))
	p.click("Suggest lands")
	p.see("Deck 60 / 60", "Sideboard 1", "This deck is legal.")
	p.click("Save and play", "Start game")

	saved, err := deckfile.Open(filepath.Join(home, "decks", "new-deck-1.txt"))
	if err != nil || !slices.Equal(p.game.Decklist(0), saved.Deck().Cards) || len(saved.Problems()) > 0 {
		t.Fatalf("saved %+v, %v", saved, err)
	}
	for range 30 {
		if p.Settle(); len(p.FindAll(uitest.In("battlefield", 0), uitest.Labelled("Mountain"))) > 0 {
			return
		}
		if land, ok := p.Find(uitest.In("hand", 0), uitest.Labelled("Mountain"), func(n *scene.Node) bool { return n.Glow == scene.GlowPlayable }); ok {
			p.ClickNode(land)
		} else {
			p.ClickNode(p.Must(uitest.Primary))
		}
	}
	t.Error("no Mountain reached the battlefield")
}

func TestCardsMoveByClickRightClickAndDrag(t *testing.T) {
	p := open(t, t.TempDir())
	p.DragNode(p.node("offer/Kor Duelist"), p.node("offer/Path to Exile"))
	p.expect("New deck[] []")
	p.Drag(p.Aim(p.node("offer/Kor Duelist")), scene.Point{X: 850, Y: 400})
	p.click("offer/Kor Duelist", "offer/Path to Exile", "offer/Path to Exile")
	p.RightClick()
	p.HoverNode(p.node("row/Kor Duelist"))
	p.click("row/Kor Duelist/more", "row/Kor Duelist/across")
	p.expect("New deck[{Kor Duelist 2} {Path to Exile 1}] [{Kor Duelist 1}]")
	p.DragNode(p.node("row/Path to Exile"), p.node("offer/Kor Duelist"))
	p.expect("New deck[{Kor Duelist 2}] [{Kor Duelist 1}]")
	p.click("Undo", "Undo")
	p.expect("New deck[{Kor Duelist 3} {Path to Exile 1}] []")
}

func TestADeckIsBuiltByKeyboardAlone(t *testing.T) {
	p := open(t, t.TempDir())
	p.Press(ui.Tab, ui.Tab, ui.Tab)
	p.Type("Burn it")
	p.Press(ui.Enter)
	p.Type("lightning b")
	p.Press(ui.Enter, ui.Enter, ui.Enter, ui.Enter, ui.Enter, ui.Escape)
	p.see("Lightning Bolt has 5 copies")
	for range 100 {
		if p.Press(ui.Tab); p.node("row/Lightning Bolt").Focused {
			break
		}
	}
	p.Press(ui.Space, 'L'|ui.Ctrl, 'S'|ui.Ctrl)
	if saved := p.env.Decks.Saved(); len(saved) != 1 || listed(saved[0].Deck) != "Burn it[{Lightning Bolt 4} {Mountain 20}] []" {
		t.Fatalf("saved %v", saved)
	}
	p.Press(ui.Enter | ui.Ctrl)
	p.see("Not legal, but you may play it.")
}

func TestTheArrowKeysReachEveryRowOfALongList(t *testing.T) {
	p := open(t, t.TempDir())
	p.click("Your decks", "{W} Glorious Combat", "row/Kor Duelist")
	for range 30 {
		if p.Press(ui.Down); p.Screen.(*builder).Focused() == "row/Plains" {
			return
		}
	}
	t.Error("the lands are out of reach")
}

func TestUnsavedWorkOutlastsOtherDecksAndTheProgram(t *testing.T) {
	home := t.TempDir()
	p := open(t, home)
	p.paste("Name: First\n9 Forest")
	p.click("Save", "row/Forest")
	p.paste("Name: Second\n5 Island")

	p = open(t, home)
	p.click("Your decks", "item/first-1.txt")
	p.expect("First[{Forest 8}] []")
	p.click("Your decks")
	p.see("Second")
	p.click("Revert", "Sure?", "Close")
	p.expect("First[{Forest 9}] []")
	p.click("Back", "Deck builder")
	p.expect("Second[{Island 5}] []")
}

func TestADiskThatRefusesLosesNothingInThisRun(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "decks"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p := open(t, home)
	p.click("offer/Kor Duelist", "Save")
	p.see("cannot be written")
	p.click("OK", "Back", "Deck builder")
	p.expect("New deck[{Kor Duelist 1}] []")
}

func TestAnImportKeepsAnUnknownCardUntilAClickMendsIt(t *testing.T) {
	p := open(t, t.TempDir())
	p.paste("Name: ../../{W}out\n4 Lightnin Bolt\n20 Mountain")
	p.see("4 Lightnin Bolt", "20 of these 24 cards", "Get all cards")
	p.click("Change to Lightning Bolt", "Go on", "Save")
	if _, err := os.Stat(filepath.Join(p.env.Decks.Folder(), "wout-1.txt")); err != nil {
		t.Error(err)
	}
	p.paste("0 Forest")
	p.see(`has the count "0"`)
	p.expect("../../Wout[{Lightning Bolt 4} {Mountain 20}] []")
}

func TestAFileFromAnotherProgramIsNeverWrittenOver(t *testing.T) {
	const text = "Deck\n1 Sol Ring\n9 Forest\n"
	p := open(t, t.TempDir())
	path := filepath.Join(p.env.Decks.Folder(), "theirs.txt")
	if err := errors.Join(os.Mkdir(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	p.click("Your decks", "item/theirs.txt", "Go on", "row/Forest", "Save")
	if data, _ := os.ReadFile(path); string(data) != text || len(p.env.Decks.Saved()) != 2 {
		t.Errorf("the file holds %q", data)
	}
}

func TestAnExportIsImportedAgain(t *testing.T) {
	p, path := open(t, t.TempDir()), filepath.Join(t.TempDir(), "out")
	p.paste("Name: Trip\n9 Forest\nSB: 1 Blaze")
	p.click("Export", "export/forge/copy", "export/cockatrice/file")
	p.Type(path)
	p.click("Save", "OK", "row/Forest", "Import")
	p.Type(path + ".cod")
	p.click("Open")
	p.expect("Trip[{Forest 9}] [{Blaze 1}]")
	if !strings.Contains(p.clipboard, "[Main]\n9 Forest") {
		t.Errorf("copied %q", p.clipboard)
	}
}

func TestTheTableRemembersADeckAsLastSavedWithoutItsFile(t *testing.T) {
	home := t.TempDir()
	p := open(t, home)
	p.paste("Name: Woods\n60 Forest")
	p.click("Save and play", "Edit in the builder", "row/Forest", "Save", "Your decks", "Delete", "Sure?")
	if got := listed(settings.Open(home).Get().LastTable.Chairs[0].Resolve()); got != "Woods[{Forest 59}] []" || len(p.env.Decks.Saved()) > 0 {
		t.Errorf("remembered %s", got)
	}
}

func TestAnyTwoHalvesOrAnOwnDeckAreChosenAtSetUp(t *testing.T) {
	p := open(t, t.TempDir())
	p.paste("Name: Woods\n60 Forest")
	p.click("Save", "Back", "New table", "half/angels", "half/dragons", "chair/1/deck", "decks/Your decks", "own/woods-1.txt", "Start game")
	if chairs := p.game.Table().Chairs; chairs[0].Deck != "angels+dragons" || chairs[1].Resolve().Name != "Woods" {
		t.Errorf("seated %v", chairs)
	}
}

func TestSuggestedLandsFollowTheCurveAndTheColours(t *testing.T) {
	for text, want := range map[string]string{
		"37 Kor Outfitter\n3 Island":                      "[{Kor Outfitter 37} {Plains 23}]",
		"10 Shivan Dragon":                                "[{Shivan Dragon 10} {Mountain 27}]",
		"18 Doom Blade\n18 Abrade":                        "[{Doom Blade 18} {Abrade 18} {Swamp 12} {Mountain 12}]",
		"Format: draft\n22 Serra Angel\n1 Lightning Bolt": "[{Serra Angel 22} {Lightning Bolt 1} {Plains 13} {Mountain 4}]",
	} {
		list, _ := deckfile.Read(strings.NewReader(text), "")
		if got := fmt.Sprint(deckfile.Of(decks.Deck{Cards: manabase.WithLands(list.Deck(), nil)}).Main); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestASampleHandDrawsNoMoreThanTheDeckHolds(t *testing.T) {
	p := open(t, t.TempDir())
	p.paste("6 Forest\n2 Blaze")
	p.click("Sample hand", "Draw a card", "Draw a card")
	p.see("6 lands and 2 spells")
}

func TestATestIsWonSometimesByABoxDeckAndNeverByLands(t *testing.T) {
	p := open(t, t.TempDir())
	p.paste("60 Forest")
	b := p.Screen.(*builder)
	wins := func(deck decks.Deck) int {
		running := startTrial(deck, 4)
		b.show(running)
		p.Settle()
		p.see("28 of 28 games")
		p.click("Close")
		return running.total.wins
	}
	if lands, box := wins(b.item.Deck), wins(decks.Box()[0]); lands != 0 || box == 0 || box == 28 {
		t.Errorf("lands won %d, and the box deck %d", lands, box)
	}
	p.click("Test against the ready decks", "Stop")
	if p.Screen.Frame().Busy {
		t.Error("the test goes on")
	}
}

func TestSideboardingOnlySwapsAndEndsLegal(t *testing.T) {
	p := open(t, t.TempDir())
	list, _ := deckfile.Read(strings.NewReader("56 Mountain\n4 Blaze\nSB: 2 Abrade"), "Burn")
	var got decks.Deck
	p.Screen = Sideboard(p.env, "Sam's sideboard", list.Deck(), func(deck decks.Deck) ui.Screen {
		got = deck
		return p.env.Menu()
	})
	p.Tick()
	if p.click("row/Blaze", "Done"); !reflect.DeepEqual(got, decks.Deck{}) {
		t.Fatal("left with 59 cards")
	}
	p.click("offer/Abrade", "Done")
	if listed(got) != "Burn[{Mountain 56} {Blaze 3} {Abrade 1}] [{Abrade 1} {Blaze 1}]" || len(p.env.Decks.Latest()) > 0 {
		t.Errorf("got %s", listed(got))
	}
}

// Against the blue deck, these games include copies of a flicker spell whose target has gone.
func TestAThemedDeckFinishesEveryGameOfItsTrial(t *testing.T) {
	deck, _ := decks.Find("initiative")
	running := startTrial(deck, 40)
	defer running.cancel()
	for range running.games {
		if r := <-running.results; r.Err != nil {
			t.Errorf("against %s: %v", running.rivals[r.rival].Name, r.Err)
		}
	}
}

func TestADeckThatChangedOnDiskIsNotWrittenOver(t *testing.T) {
	home := t.TempDir()
	p := open(t, home)
	p.paste("// NAME: Hot\n4 Blaze")
	p.Press('S' | ui.Ctrl)
	const edited = "// NAME: Hot\n4 Blaze\n9 Forest\n"
	path := filepath.Join(home, "decks", "hot-1.txt")
	if err := os.WriteFile(path, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	p.click("format", "Draft, 40", "Save")
	p.see("Both decks are kept", "Hot (2)")
	if got, _ := os.ReadFile(path); string(got) != edited {
		t.Errorf("the file holds %q", got)
	}
}

func TestXMageIsGivenTheTextThatItPastes(t *testing.T) {
	p := open(t, t.TempDir())
	p.paste("4 Soothing of Sméagol")
	if p.click("Export", "export/xmage/copy"); p.clipboard != "4 Soothing of Smeagol\n" {
		t.Errorf("copied %q", p.clipboard)
	}
}

func (p *player) Read() (string, error) { return p.clipboard, nil }

func (p *player) Write(text string) error {
	p.clipboard = text
	return nil
}

func TestCtrlKeysEditTheNameAndLeaveItOnlyForAShortcut(t *testing.T) {
	p := open(t, t.TempDir())
	p.Clipboard = p
	p.paste("// NAME: Old\n4 Blaze")
	p.click("name")
	p.Press('A'|ui.Ctrl, 'Q'|ui.Ctrl)
	p.Type("Very ")
	p.paste("hot")
	p.expect("Very hot[{Blaze 4}] []")
	p.Press('S' | ui.Ctrl)
	p.see("Saved")
}

func TestALineIsPastedIntoTheSearchAndAListIntoTheDeck(t *testing.T) {
	p := open(t, t.TempDir())
	p.Clipboard = p
	p.click("search")
	p.paste("abrade\n")
	p.Press(ui.Home, ui.Delete)
	if got := p.node("search").Label; got != "brade" {
		t.Errorf("the search is %q", got)
	}
	p.paste("4 Blaze\n2 Forest")
	p.expect("Pasted deck[{Blaze 4} {Forest 2}] []")
}

func TestAPastedDeckIsNamedAfterItsCommanderAndUnlikeAnyOther(t *testing.T) {
	home := t.TempDir()
	const led = "Commander\n1 Nogi, Draco-Zealot\nDeck\n9 Mountain"
	for _, c := range [][2]string{
		{"4 Blaze\n2 Forest", "Pasted deck"}, {"4 Abrade\n2 Forest", "Pasted deck 2"}, {led, "Nogi, Draco-Zealot"},
	} {
		p := open(t, home)
		p.paste(c[0])
		if got := p.Screen.(*builder).item.Deck.Name; got != c[1] {
			t.Errorf("%q is called %q, not %q", c[0], got, c[1])
		}
		p.Press('S' | ui.Ctrl)
	}
}
