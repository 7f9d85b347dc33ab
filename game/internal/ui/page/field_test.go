package page_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// evenRuler makes each rune ten units wide.
type evenRuler struct{ scene.Ruler }

func (evenRuler) Width(text string, _ scene.Style) float32 {
	return 10 * float32(utf8.RuneCountInString(text))
}

// form is a page with one field, in which twelve runes fit and twenty can be typed.
type form struct {
	page.Page
	*uitest.Driver
	box    page.Box
	copied string
}

func newForm(t *testing.T, text string) *form {
	env := &app.Env{Ruler: evenRuler{}, Settings: settings.Open(t.TempDir()), Play: func(sound.Cue) {}}
	f := &form{Page: page.New(env), box: page.Box{ID: "field", Text: text, Longest: 20}}
	f.Driver = uitest.New(t, f)
	f.Clipboard = f
	return f
}

func (f *form) Read() (string, error) { return f.copied, nil }

func (f *form) Write(text string) error {
	f.copied = text
	return nil
}

func (f *form) Update(in ui.Input) ui.Screen {
	f.box.Text = f.Edit(f.box, &in)
	return f.Step(f, in, func() {
		f.Field(scene.Node{ID: f.box.ID, Rect: scene.Rect{W: 140, H: 30}, Label: f.box.Text, On: true}, func() {})
	})
}

// shown is the field's label, with a bar for the caret or brackets for the selection.
func (f *form) shown() string {
	n := f.Frame().Scene.Nodes[0]
	from, to := len(n.Label)-max(n.Caret, n.Anchor), len(n.Label)-min(n.Caret, n.Anchor)
	if from == to {
		return n.Label[:from] + "|" + n.Label[from:]
	}
	return n.Label[:from] + "[" + n.Label[from:to] + "]" + n.Label[to:]
}

func (f *form) expect(t *testing.T, want string) {
	t.Helper()
	if got := f.shown(); got != want {
		t.Errorf("the field shows %q, want %q", got, want)
	}
}

func TestKeysMoveSelectAndErase(t *testing.T) {
	for want, keys := range map[string][]ui.Key{
		"red de|ck":  {ui.Left, ui.Left},
		"|ed deck":   {ui.Home, ui.Backspace, ui.Delete},
		"red [deck]": {ui.Left | ui.Ctrl | ui.Shift},
		"[re]d deck": {ui.Home, ui.Right | ui.Shift, ui.Right | ui.Shift},
		"red |":      {ui.Backspace | ui.Ctrl},
		"|deck":      {ui.Home, ui.Delete | ui.Ctrl},
		"|red deck":  {'A' | ui.Ctrl, ui.Left},
		"|":          {'A' | ui.Ctrl, ui.Delete},
		"deck|red ":  {ui.Left | ui.Ctrl, ui.End | ui.Shift, 'X' | ui.Ctrl, ui.Home, 'V' | ui.Ctrl},
		"red deckk|": {ui.Left | ui.Shift, 'C' | ui.Ctrl, ui.Right, 'V' | ui.Ctrl},
	} {
		f := newForm(t, "red deck")
		f.Driver.Press(keys...)
		f.expect(t, want)
	}
}

func TestALetterOfSeveralRunesStaysWhole(t *testing.T) {
	f := newForm(t, "")
	f.Type("a👩\u200d🚀e\u0301")
	f.Driver.Press(ui.Left)
	f.expect(t, "a👩\u200d🚀|e\u0301")
	f.Driver.Press(ui.Backspace)
	f.expect(t, "a|e\u0301")
}

func TestWhatIsPastedIsMadeOnePlainLineThatFits(t *testing.T) {
	f := newForm(t, "old")
	f.copied = " one\r\n{two}\x00" + strings.Repeat("x", 1<<20)
	f.Driver.Press('A'|ui.Ctrl, 'V'|ui.Ctrl)
	if f.box.Text != "one two xxxxxxxxxxxx" {
		t.Errorf("the text is %q", f.box.Text)
	}
}

func TestALongTextScrollsToKeepTheCaretOnShow(t *testing.T) {
	f := newForm(t, "abcdefghijklmnop")
	f.expect(t, "efghijklmnop|")
	f.Driver.Press(ui.Left, ui.Left)
	f.expect(t, "efghijklmn|op")
	f.Driver.Press(ui.Home | ui.Shift)
	f.expect(t, "[abcdefghijkl]")
}

func TestThePointerPlacesTheCaretAndSelects(t *testing.T) {
	f := newForm(t, "red deck")
	button := func(x float32, down bool) {
		f.Update(ui.Input{Size: f.Size, Pointer: scene.Point{X: 9 + x, Y: 15}, Down: down})
	}
	button(12, true)
	f.expect(t, "r|ed deck")
	button(58, true)
	button(58, false)
	f.expect(t, "r[ed de]ck")
	f.Wait(time.Second)
	button(50, true)
	button(50, false)
	button(50, true)
	f.expect(t, "red [deck]")
}

func TestWhatIsBeingComposedIsShownButIsNotYetText(t *testing.T) {
	f := newForm(t, "ab")
	f.Driver.Press(ui.Left)
	f.Composing = "やま"
	f.Tick()
	if f.expect(t, "a[やま]b"); f.box.Text != "ab" || f.Frame().Caret.X != 39 {
		t.Errorf("the text is %q, and the caret at %v", f.box.Text, f.Frame().Caret)
	}
	f.Composing = ""
	f.Type("山")
	f.expect(t, "a山|b")
}

func TestNoInputBreaksAField(t *testing.T) {
	keys := []ui.Key{ui.Left, ui.Right, ui.Home, ui.End, ui.Backspace, ui.Delete, 'A', 'C', 'V', 'X'}
	texts := rapid.SampledFrom([]string{"", "", "", "a", " ", "long words ", "\u0301", "\u200d", "🇫", "山"})
	rapid.Check(t, func(r *rapid.T) {
		f := newForm(t, "")
		for range 60 {
			key := rapid.SampledFrom(keys).Draw(r, "key") | ui.Key(rapid.IntRange(0, 3).Draw(r, "held"))*ui.Shift
			f.Update(ui.Input{
				Size: f.Size, Keys: []ui.Key{key}, Typed: []rune(texts.Draw(r, "typed")), Composing: texts.Draw(r, "composing"),
				Pointer: scene.Point{X: rapid.Float32Range(-20, 160).Draw(r, "x"), Y: 15}, Down: rapid.Bool().Draw(r, "down"),
			})
			if !f.box.CanBeTyped() || !utf8.ValidString(f.box.Text+f.shown()) {
				r.Fatalf("%q is shown as %q", f.box.Text, f.shown())
			}
		}
	})
}
