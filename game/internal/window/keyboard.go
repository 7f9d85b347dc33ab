package window

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 50 * time.Millisecond
)

var namedKeys = map[ebiten.Key]ui.Key{
	ebiten.KeyEnter: ui.Enter, ebiten.KeyNumpadEnter: ui.Enter, ebiten.KeyEscape: ui.Escape,
	ebiten.KeySpace: ui.Space, ebiten.KeyTab: ui.Tab, ebiten.KeyBackspace: ui.Backspace,
	ebiten.KeyArrowLeft: ui.Left, ebiten.KeyArrowRight: ui.Right, ebiten.KeyArrowUp: ui.Up, ebiten.KeyArrowDown: ui.Down,
	ebiten.KeyPageUp: ui.PageUp, ebiten.KeyPageDown: ui.PageDown, ebiten.KeyHome: ui.Home, ebiten.KeyEnd: ui.End,
	ebiten.KeyF1: ui.F1, ebiten.KeyF11: ui.F11, ebiten.KeyDelete: ui.Delete,
}

// Only keys that move about repeat: a held Space must not answer prompt after prompt.
var repeatable = []ui.Key{ui.Tab, ui.Backspace, ui.Delete, ui.Left, ui.Right, ui.Up, ui.Down, ui.PageUp, ui.PageDown}

type keyboard struct {
	repeating  bool
	held       ebiten.Key
	nextRepeat time.Time
}

// keys lists the keys pressed or repeated in this tick.
func (k *keyboard) keys(now time.Time) []ui.Key {
	pressed := inpututil.AppendJustPressedKeys(nil)
	for _, key := range pressed {
		k.repeating, k.held, k.nextRepeat = slices.Contains(repeatable, namedKeys[key]), key, now.Add(repeatDelay)
	}
	k.repeating = k.repeating && inpututil.KeyPressDuration(k.held) > 0
	if k.repeating && now.After(k.nextRepeat) {
		pressed, k.nextRepeat = append(pressed, k.held), now.Add(repeatInterval)
	}
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		return nil // it is for the system, or for typing an accent
	}
	var keys []ui.Key
	for _, key := range pressed {
		if translated, ok := translate(key, ebiten.KeyName(key)); ok {
			keys = append(keys, translated|modifiers())
		}
	}
	return keys
}

// translate goes by the letter printed on a key in the player's layout, and
// by the key's place if that is not a Latin one.
func translate(key ebiten.Key, printed string) (ui.Key, bool) {
	if named, ok := namedKeys[key]; ok {
		return named, true
	}
	printed = strings.ToUpper(printed)
	place := strings.TrimPrefix(strings.TrimPrefix(key.String(), "Digit"), "Numpad")
	switch {
	case isOneOf(printed, 'A', 'Z'):
		return ui.Key(printed[0]), true
	case isOneOf(place, '0', '9'), isOneOf(place, 'A', 'Z') && len(printed) != 1:
		return ui.Key(place[0]), true
	}
	return 0, false
}

func isOneOf(s string, first, last byte) bool { return len(s) == 1 && first <= s[0] && s[0] <= last }

func modifiers() ui.Key {
	var held ui.Key
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		held |= ui.Shift
	}
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		held |= ui.Ctrl
	}
	return held
}
