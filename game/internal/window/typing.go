package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// textInput reads what is typed. While a field takes typing it goes through the system's input method, with which
// Japanese, Chinese and Korean are composed.
type textInput struct {
	composer  textinput.Composer
	composing string
	failed    bool // the input method has, so plain characters must do
}

// read adds to a tick's input what was typed, and takes away the keys that went into composing it.
// The caret is in pixels, and empty if no field takes typing.
func (t *textInput) read(in *ui.Input, caret image.Rectangle) {
	if caret.Empty() || t.failed {
		t.composer.Cancel()
		in.Typed = ebiten.AppendInputChars(nil)
		return
	}
	composed := t.composing != ""
	t.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: caret} }
	t.composer.OnComposition = func(c *textinput.Composition) { t.composing = c.Text() }
	t.composer.OnCommit = func(c *textinput.Commit) { in.Typed = append(in.Typed, []rune(c.Text())...) }
	// A plain letter counts as handled too, and an Enter in the same tick must not be lost with it.
	handled, err := t.composer.Update()
	if handled && (composed || t.composing != "") {
		in.Keys = nil
	}
	in.Composing, t.failed = t.composing, err != nil
}
