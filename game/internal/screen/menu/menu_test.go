package menu_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/pictures"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// player sits before the title screen. A game that starts is noted, and ends at once.
type player struct {
	*uitest.Driver
	t       *testing.T
	env     *app.Env
	started []setup.Table
}

func open(t *testing.T, home string) *player {
	p := &player{t: t, env: &app.Env{
		Phones: phonetest.NewComputer().Room(t),
		Ruler:  render.NewRuler(), Settings: settings.Open(home), Games: savedir.Open(home),
		Pictures: pictures.Open(home, ""), Play: func(sound.Cue) {},
	}}
	p.env.LeftBooster, p.env.Learned = func() *app.Unfinished { return nil }, func() bool { return false }
	p.env.Menu = func() ui.Screen { return menu.Title(p.env, "") }
	p.env.Options = func(back ui.Screen) ui.Screen { return menu.Options(p.env, back) }
	p.env.Table = func(table setup.Table) ui.Screen {
		p.started = append(p.started, table)
		return p.env.Menu()
	}
	p.Driver = uitest.New(t, p.env.Menu())
	return p
}

func (p *player) click(names ...string) {
	p.t.Helper()
	p.ClickNamed(names...)
}

func (p *player) tabTo(id scene.ID) {
	p.t.Helper()
	for range 100 {
		if _, ok := p.Find(uitest.WithID(id), uitest.Focused); ok {
			return
		}
		p.Press(ui.Tab)
	}
	p.t.Fatalf("Tab never reaches %s", id)
}

func (p *player) expectChairs(want ...setup.Chair) {
	p.t.Helper()
	if len(p.started) != 1 || !slices.Equal(p.started[0].Chairs, want) {
		p.t.Fatalf("started %v, want one game of %v", p.started, want)
	}
}

func chair(name string, who setup.Who, deck string) setup.Chair {
	return setup.Chair{Name: name, Who: who, Deck: deck}
}

func TestOneClickStartsAPersonAgainstANormalAI(t *testing.T) {
	p := open(t, t.TempDir())
	p.click("Play")
	p.expectChairs(chair("Player 1", setup.Human, "green"), chair("Red", setup.Normal, "red"))
	if p.Press(ui.Enter); p.started[0].Seed == p.started[1].Seed {
		t.Error("two games have the same shuffles")
	}
}

func TestQuitQuits(t *testing.T) {
	p := open(t, t.TempDir())
	if p.click("Quit"); p.Screen != nil {
		t.Error("still running")
	}
}

func TestATableIsArrangedAndRemembered(t *testing.T) {
	home := t.TempDir()
	p := open(t, home)
	p.click("New table", "Add a seat", "deck/black", "chair/2/who/Hard AI", "Add a seat", "chair/1/remove", "chair/0/name")
	p.Type("Mary Ann")
	p.click("In order", "Open", "Off", "Start game")
	want := []setup.Chair{chair("Mary Ann", setup.Human, "green"), chair("Black", setup.Hard, "black"), chair("White", setup.Normal, "white")}
	p.expectChairs(want...)

	tomorrow := open(t, home)
	tomorrow.click("Play")
	tomorrow.expectChairs(want...)
	if got := tomorrow.started[0]; !got.OrderedBlockers || !got.OpenHands || got.Undo != setup.UndoOff {
		t.Errorf("the options were lost: %+v", got)
	}
}

func TestATableKeepsTwoToFiveChairs(t *testing.T) {
	p := open(t, t.TempDir())
	if p.click("New table", "Add a seat", "Add a seat", "Add a seat"); p.Shows("Add a seat") {
		t.Error("a sixth seat is offered")
	}
	if p.click("chair/4/remove", "chair/0/remove", "chair/0/remove"); p.Shows("×") {
		t.Error("one of the last two seats can be removed")
	}
}

func TestATableIsArrangedByKeyboardAlone(t *testing.T) {
	p := open(t, t.TempDir())
	for _, id := range []scene.ID{"New table", "chair/2/deck", "chair/2/who/Person", "deck/blue"} {
		p.tabTo(id)
		p.Press(ui.Space)
	}
	p.tabTo("chair/2/name")
	p.Type("Zoë Kx")
	p.Press(ui.Backspace, ui.Enter)
	p.tabTo("decklist")
	p.Press(ui.Enter)
	p.Must(uitest.Labelled("Close"), uitest.Focused)
	p.Press(ui.Escape)
	p.Must(uitest.Labelled("Decklist"), uitest.Focused)
	p.tabTo("Start game")
	p.Press(ui.Enter)
	p.expectChairs(chair("Player 1", setup.Human, "green"), chair("Red", setup.Normal, "red"), chair("Zoë K", setup.Human, "blue"))
}

func TestANameIsShortPlainAndEndsWithEscape(t *testing.T) {
	p := open(t, t.TempDir())
	p.click("New table", "chair/0/name")
	p.Type(" {G}" + strings.Repeat("山", 30))
	p.Press(ui.Escape)
	if field := p.Must(uitest.WithID("chair/0/name")); field.On || field.Label != "G"+strings.Repeat("山", 15) {
		t.Errorf("the field holds %q, with caret %v", field.Label, field.On)
	}
}

func TestEveryCardOfEveryDeckCanBeRead(t *testing.T) {
	p := open(t, t.TempDir())
	p.click("New table")
	read := func(group, name string) {
		p.HoverNode(p.Must(uitest.WithID(scene.ID(group + name))))
		p.Must(uitest.Labelled(name), func(n *scene.Node) bool { return n.Card.Form == scene.Full && n.Rect.W > 300 })
	}
	for _, deck := range decks.Box() {
		p.click("deck/" + deck.Key)
		for _, c := range deck.KeyCards {
			read("key/", c.Name)
		}
		p.click("Decklist")
		for _, e := range deck.List() {
			read("list/", e.Card.Name)
		}
		p.click("Close")
	}
}

func TestEverySettingCanBeChanged(t *testing.T) {
	home := t.TempDir()
	p := open(t, home)
	p.click("Settings")
	track := p.Must(uitest.WithID("volume")).Rect
	p.Drag(track.Center(), scene.Point{X: track.X + track.W/5, Y: track.Y + 200})
	p.click("louder", "Muted", "Full screen", "Largest", "Reduced", "Instant")
	p.Press(ui.Escape)

	want := settings.Settings{
		Volume: 0.3, Muted: true, FullScreen: true, ReducedMotion: true,
		TextSize: settings.LargestText, AISpeed: settings.InstantSpeed, LastTable: setup.Default(),
	}
	if got := settings.Open(home).Get(); !reflect.DeepEqual(got, want) || !p.Shows("Play") {
		t.Errorf("got %+v, want %+v and the title screen", got, want)
	}
}

func TestADamagedSettingsFileIsMentioned(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "settings.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	open(t, home).Must(func(n *scene.Node) bool { return strings.Contains(n.Label, "is damaged") })
}

func TestAStillScreenIsNotDrawnAgain(t *testing.T) {
	p := open(t, t.TempDir())
	p.click("New table")
	p.Tick()
	if p.Tick(); p.Screen.Frame().Changed {
		t.Error("changed with no input")
	}
}

func TestAllTextFitsAtTheLargestSize(t *testing.T) {
	p := open(t, t.TempDir())
	for _, name := range []string{
		"Settings", "Largest", "Done", "New table", "Add a seat", "Add a seat", "Add a seat", "In order", "Until a reveal",
		"deck/white", "Decklist", "Close", "deck/blue", "deck/black", "Decklist", "Close", "deck/red", "deck/green", "Decklist", "Close", "Back",
	} {
		p.click(name)
		for _, n := range p.FindAll() {
			if r := n.Rect; r.X < 0 || r.Y < 0 || r.Right() > p.Size.X || r.Bottom() > p.Size.Y {
				t.Errorf("after %s, %q%s is off the screen", name, n.Label, n.ID)
			}
			if n.Kind == scene.KindText && float32(len(p.env.Ruler.Wrap(n.Label, n.Style, n.Rect.W)))*n.Style.Size*scene.LineSpacing > n.Rect.H {
				t.Errorf("after %s, %q does not fit", name, n.Label)
			}
		}
	}
}
