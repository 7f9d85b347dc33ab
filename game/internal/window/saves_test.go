package window

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// typist uses the whole program, short of its window, by the keyboard alone.
type typist struct {
	*uitest.Driver
	t   *testing.T
	env *app.Env
}

func withoutTheCoach(s *settings.Settings) { s.Seasoned = true }

func startUp(t *testing.T, home string) *typist {
	c := standIn(home)
	c.confined = "" // these tests keep files in several folders
	p := &typist{t: t, env: newEnv(c)}
	p.env.Settings.Change(withoutTheCoach)
	t.Cleanup(func() { _ = p.env.Games.Flush() })
	p.Driver = uitest.New(t, p.env.Menu())
	return p
}

func (p *typist) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *typist) keys(keys ...ui.Key) {
	for _, key := range keys {
		p.Press(key)
		p.Settle()
	}
}

func (p *typist) choose(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		for tabs := 0; len(p.FindAll(uitest.Labelled(label), uitest.Focused)) == 0; tabs++ {
			if p.Press(ui.Tab); tabs > 300 {
				p.t.Fatalf("Tab never reaches %q at %q", label, p.Scene().Prompt)
			}
		}
		p.keys(ui.Enter)
	}
}

func (p *typist) expect(words string) {
	p.t.Helper()
	p.Must(func(n *scene.Node) bool { return strings.Contains(n.Label, words) })
}

func (p *typist) sitDown(seats string) {
	table, err := setup.ParseSeats(seats)
	p.check(err)
	p.Screen = p.env.Table(table)
	p.Settle()
}

// table lists what the table asks, and the cards on it.
func (p *typist) table() []string {
	shown := []string{p.Scene().Prompt}
	for _, n := range p.FindAll(uitest.OfKind(scene.KindCard), func(n *scene.Node) bool { return n.Zone != "" }) {
		shown = append(shown, n.Zone+" "+n.Card.Face.Name)
	}
	slices.Sort(shown[1:])
	return shown
}

func (p *typist) expectTable(want []string) {
	p.t.Helper()
	if got := p.table(); !slices.Equal(got, want) {
		p.t.Fatalf("the table shows %q, want %q", got, want)
	}
}

func (p *typist) games() int { return len(slices.Collect(p.env.Games.Games())) }

func fileOf(t *testing.T, game save.Game) []byte {
	file, err := game.Encode(time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func homeWith(t *testing.T, files ...[]byte) string {
	home, saves := t.TempDir(), fstest.MapFS{}
	for i, file := range files {
		saves["saves/"+string(rune('a'+i))+save.Extension] = &fstest.MapFile{Data: file}
	}
	if err := os.CopyFS(home, saves); err != nil {
		t.Fatal(err)
	}
	return home
}

func TestContinueIsTheFirstButtonAndResumesTheSameDecision(t *testing.T) {
	home := t.TempDir()
	p := startUp(t, home)
	p.sitDown("human:green,normal:red")
	p.keys(ui.Space, ui.Space, ui.Space, ui.Space)
	want := p.table()
	p.check(p.env.Games.Flush())

	p = startUp(t, home)
	if first := p.FindAll(uitest.OfKind(scene.KindButton))[0]; first.Label != "Continue" || !first.Primary {
		t.Fatalf("the first button is %+v", first)
	}
	p.keys(ui.Enter)
	p.expectTable(want)
	p.keys(ui.Space, ui.Escape)
	if p.choose("Main menu", "Play a new game"); p.games() != 2 {
		t.Errorf("there are %d games, want the old and the new", p.games())
	}
}

func TestTheUndoKeysTakeADecisionBackAndMakeItAgain(t *testing.T) {
	p := startUp(t, t.TempDir())
	p.sitDown("human:green,normal:red")
	p.keys('Z' | ui.Ctrl)
	p.expect("There is no decision to take back.")
	before := p.table()
	p.keys(ui.Space)
	after := p.table()
	for _, redo := range []ui.Key{'Y' | ui.Ctrl, 'Z' | ui.Ctrl | ui.Shift} {
		p.keys('Z' | ui.Ctrl)
		p.expectTable(before)
		p.keys(redo)
		p.expectTable(after)
	}
}

func TestTakingBackAnotherPersonsChoiceAsksFirstAndDrawsTheCurtain(t *testing.T) {
	p := startUp(t, t.TempDir())
	p.sitDown("human:green,human:red")
	p.point("I go first")
	curtain := p.table()
	first := strings.TrimPrefix(curtain[0], "Pass to ")
	p.keys(ui.Space, ui.Space, ui.Space)
	second := p.table()
	p.keys('Z' | ui.Ctrl)
	p.expect("Take back " + first + "'s choice?")
	p.keys(ui.Space)
	p.expectTable(second)
	p.keys('Z'|ui.Ctrl, 'Y')
	p.expectTable(curtain)
}

func TestAGameSavedAsAFileOpensFromThePicker(t *testing.T) {
	p, folder := startUp(t, t.TempDir()), t.TempDir()
	p.sitDown("human:green,normal:red")
	want := p.table()
	p.keys('S' | ui.Ctrl)
	p.Type(filepath.Join(folder, "Friday night"))
	p.keys(ui.Enter)
	p.expect(filepath.Join(folder, "Friday night.ktsave"))

	p.keys(ui.Enter, ui.Space, 'S'|ui.Ctrl)
	p.Type("Friday night")
	p.keys(ui.Enter)
	p.expect("Replace the file?")
	p.keys(ui.Enter, 'O'|ui.Ctrl)
	p.choose("Friday night.ktsave")
	p.expectTable(want)
}

func TestTheSystemsDialogIsWaitedForAndThePickerStandsInIfItFails(t *testing.T) {
	home := homeWith(t, fileOf(t, savetest.Play(t, "human:red,easy:blue", 1, savetest.ToTheEnd)))
	p, replies := startUp(t, home), make(chan filedialog.Reply, 1)
	ask := func(context.Context, filedialog.Request) <-chan filedialog.Reply { return replies }
	wireSaves(p.env, computer{dialogs: ask})
	for reply, want := range map[filedialog.Reply]string{
		{}: "History", {Err: os.ErrInvalid}: "Type a name", {Path: filepath.Join(home, "saves", "a.ktsave")}: "Life totals",
	} {
		p.choose("Open a save")
		p.expect("Choose a file in the window")
		replies <- reply
		p.Settle()
		p.expect(want)
		p.keys(ui.Escape)
	}
}

func TestCancelClosesTheSystemsDialog(t *testing.T) {
	p := startUp(t, t.TempDir())
	var dialog context.Context
	wireSaves(p.env, computer{dialogs: func(ctx context.Context, _ filedialog.Request) <-chan filedialog.Reply {
		dialog = ctx
		return nil
	}})
	p.choose("Open a save")
	p.choose("Cancel")
	if p.expect("History"); dialog.Err() == nil {
		t.Error("the dialog is still open")
	}
}

func TestADroppedSaveOpensAndAnyOtherFileIsExplained(t *testing.T) {
	p := startUp(t, t.TempDir())
	for want, file := range map[string][]byte{
		"x.ktsave cannot be opened: it is not a Kitchen Table save": []byte("shopping list"),
		"Player 1 keeps": fileOf(t, savetest.Play(t, "human:red,easy:blue", 3, 2)),
	} {
		p.Screen = openDropped(p.env, fstest.MapFS{"x.ktsave": {Data: file}}, p.Screen)
		p.Settle()
		p.expect(want)
	}
}

func TestADamagedLastGameIsNamedAndLeftAsItIs(t *testing.T) {
	file := fileOf(t, savetest.Play(t, "human:red,easy:blue", 1, 200))
	file = file[:len(file)-100]
	home := homeWith(t, file)
	p := startUp(t, home)
	p.choose("Continue")
	p.expect("a.ktsave cannot be opened: it is cut short")
	if now, _ := os.ReadFile(filepath.Join(home, "saves", "a.ktsave")); !slices.Equal(now, file) {
		t.Error("the file has changed")
	}
}

func TestASaveFromOtherRulesGoesOnFromItsLastMatchInANewFile(t *testing.T) {
	game := savetest.Play(t, "human:red,easy:blue", 1, savetest.ToTheEnd)
	game = game.Until(game.TurnStarts()[4] + 5)
	game.Moves[len(game.Moves)-2].Seat ^= 1
	p := startUp(t, homeWith(t, fileOf(t, game)))
	p.choose("Continue")
	p.expect("2 moves earlier")
	if p.keys(ui.Enter, ui.Space); p.games() != 2 {
		t.Errorf("there are %d games, want the old and its continuation", p.games())
	}
}

func TestPlayGoesOnWithANoticeWhileTheDiskRefusesTheSave(t *testing.T) {
	home := t.TempDir()
	p := startUp(t, home)
	p.check(os.WriteFile(filepath.Join(home, "saves"), nil, 0o600))
	p.sitDown("human:green,normal:red")
	_ = p.env.Games.Flush()
	p.keys(ui.Space)
	p.expect("This game is not being saved")
	want := p.table()
	p.keys(ui.Escape)
	p.choose("Main menu")
	p.expect("The last game could not be saved")
	p.choose("Continue")
	p.expectTable(want)

	p.check(os.Remove(filepath.Join(home, "saves")))
	p.check(p.env.Games.Flush())
	if p.Settle(); p.Shows("Dismiss") {
		t.Error("the notice outlasts the trouble")
	}
}

func TestAPanicAtTheTableKeepsTheGameAndOffersTheLastGoodDecision(t *testing.T) {
	home := t.TempDir()
	p := startUp(t, home)
	p.sitDown("human:green,normal:red")
	want := p.table()
	p.env.Play = func(c sound.Cue) {
		if c != sound.Click {
			panic("a broken loudspeaker")
		}
	}
	p.keys(ui.Space)
	p.expect("A broken loudspeaker.")
	p.expect(filepath.Join(home, "reports"))
	p.keys(ui.Space)
	p.expectTable(want)
}

func TestHistoryKeepsEachDecksRecordAndDeletesOnlyWhenTold(t *testing.T) {
	mirror := fileOf(t, savetest.Play(t, "human:red,easy:red", 1, savetest.ToTheEnd))
	p := startUp(t, homeWith(t, mirror, mirror, fileOf(t, savetest.Play(t, "human:red,easy:blue", 1, 50))))
	p.choose("History")
	p.expect("Won 2 of 4 games")
	p.choose("Delete", "Keep it")
	if p.games() != 3 {
		t.Error("a game was deleted unasked")
	}
	p.choose("Delete", "Delete it")
	if p.games() != 2 {
		t.Error("no game was deleted")
	}
}

func watch(t *testing.T) *typist {
	p := startUp(t, homeWith(t, fileOf(t, savetest.Play(t, "easy:white,easy:black,easy:green", 1, savetest.ToTheEnd))))
	p.choose("History", "Watch")
	return p
}

func TestAReplayStepsBothWaysAndShowsHandsOnlyIfWanted(t *testing.T) {
	p := watch(t)
	p.keys(ui.PageDown, ui.PageDown, ui.PageDown, ui.PageDown, ui.PageUp)
	p.expect("Turn 3 of")
	want := p.table()
	p.keys(ui.Right, ui.Right, ui.Right, ui.Left, ui.Left, ui.Left)
	p.expectTable(want)
	for _, shown := range []bool{false, true} {
		for seat := range 3 {
			if hand := p.FindAll(uitest.OfKind(scene.KindCard), uitest.In("hand", seat)); len(hand) > 0 != shown {
				t.Errorf("seat %d shows %d cards", seat, len(hand))
			}
		}
		p.keys('H')
	}
	p.keys(ui.Space)
	p.expect("wins the game.")
	p.keys(ui.Escape)
	p.expect("Each deck's record")
}

func TestAReplayIsScrubbedAlongItsChart(t *testing.T) {
	p := watch(t)
	chart := p.Must(uitest.WithID("life chart")).Rect
	p.Drag(chart.Center(), scene.Point{X: chart.Right() + 50})
	p.expect("wins the game.")
}

func TestTakingOverAReplayStartsANewGameAndKeepsTheOld(t *testing.T) {
	p := watch(t)
	p.keys(ui.PageDown, ui.PageDown, ui.PageDown, ui.PageDown, 'T', ui.Space)
	p.expect("Your main phase")
	if p.expect("Turn 4:"); p.games() != 2 {
		t.Errorf("there are %d games, want the finished one and its branch", p.games())
	}
}

func TestAPanicInARestoreIsReportedAsAFault(t *testing.T) {
	home := t.TempDir()
	p := startUp(t, home)
	game := savetest.Play(t, "human:green,easy:red,easy:blue,easy:black,easy:white", 1, 4)
	game.Events = slices.Clip(game.Events[:game.EventsAfter(1)]) // nothing in a file can do this
	p.Screen = p.env.Show(game, p.Screen)
	p.Settle()
	p.expect("A bug in Kitchen Table")
	p.expect("3 moves earlier")
	reports, _ := filepath.Glob(filepath.Join(home, "reports", "*"))
	if len(reports) != 1 {
		t.Fatalf("the reports are %q", reports)
	}
	if report, err := save.ReadFile(reports[0], save.Read); err != nil || report.Fault.Move == nil || report.Fault.Stack == "" {
		t.Errorf("the report's fault is %+v: %v", report.Fault, err)
	}
}

func TestOpenASaveListsTheUnfinishedGames(t *testing.T) {
	p := startUp(t, homeWith(t, fileOf(t, savetest.Play(t, "human:red,easy:blue", 1, 50))))
	p.point("Open a save")
	p.expect("Open a file")
	p.point("Continue")
	p.expect("Your main phase")
}
