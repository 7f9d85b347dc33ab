package page

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Box is a field's text, and what may be typed into it.
type Box struct {
	ID      scene.ID
	Text    string
	Longest int  // characters
	Braces  bool // are allowed, although what is between them may be drawn as a mana symbol
}

// NameBox is a Box for a player's name.
func NameBox(id scene.ID, name string) Box { return Box{ID: id, Text: name, Longest: 16} }

func (b Box) allows(r rune) bool {
	if r == '{' || r == '}' {
		return b.Braces
	}
	// Joiners and tags cannot be seen, but Persian words, emoji and flags are spelled with them.
	return unicode.IsPrint(r) || unicode.In(r, unicode.Join_Control, unicode.Other_Grapheme_Extend)
}

// CanBeTyped reports whether the box's text is one that a player could have put there.
func (b Box) CanBeTyped() bool {
	refused := func(r rune) bool { return !b.allows(r) }
	return utf8.RuneCountInString(b.Text) <= b.Longest && !strings.ContainsFunc(b.Text, refused)
}

// editor is the caret and the selection in one field. Its places are offsets in bytes.
type editor struct {
	id        scene.ID
	text      string
	caret     int
	anchor    int    // the selection's other end; the caret if there is none
	composing string // by an input method, and not yet part of the text
	first     int    // on show, of a text too long for its field
}

// attach starts afresh, at the end, unless the editor has this very text.
func (e *editor) attach(id scene.ID, text string) {
	if e.id != id || e.text != text {
		*e = editor{id: id, text: text, caret: len(text), anchor: len(text)}
	}
}

func (e *editor) selection() (from, to int) { return min(e.caret, e.anchor), max(e.caret, e.anchor) }

// insert puts in place of the selection as much of a text as the box allows.
func (e *editor) insert(text string, box Box) {
	from, to := e.selection()
	before, after := e.text[:from], e.text[to:]
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !box.allows(r):
			return -1
		}
		return r
	}, text)
	if before+after == "" {
		text = strings.TrimLeft(text, " ")
	}
	room, fits := box.Longest-utf8.RuneCountInString(before+after), 0
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		if room -= len(letters.Runes()); room < 0 {
			break
		}
		_, fits = letters.Positions()
	}
	if fits > 0 {
		e.replace(text[:fits])
	}
}

func (e *editor) replace(text string) {
	from, to := e.selection()
	e.text = e.text[:from] + text + e.text[to:]
	e.caret = from + len(text)
	e.anchor = e.caret
}

// press does what a key does in a field, and reports whether it is such a key.
func (e *editor) press(key ui.Key) bool {
	byWord, extends := key&ui.Ctrl != 0, key&ui.Shift != 0
	from, to := e.selection()
	plain := key &^ (ui.Ctrl | ui.Shift)
	switch {
	case key == 'A'|ui.Ctrl:
		e.anchor, e.caret = 0, len(e.text)
		return true
	case plain == ui.Backspace, plain == ui.Delete:
		if from == to {
			e.caret = e.next(plain == ui.Delete, byWord)
		}
		e.replace("")
		return true
	case key == ui.Left && from < to:
		e.caret = from
	case key == ui.Right && from < to:
		e.caret = to
	case plain == ui.Left, plain == ui.Right:
		e.caret = e.next(plain == ui.Right, byWord)
	case plain == ui.Home:
		e.caret = 0
	case plain == ui.End:
		e.caret = len(e.text)
	default:
		return false
	}
	if !extends {
		e.anchor = e.caret
	}
	return true
}

// next is the place a letter or a word from the caret.
func (e *editor) next(forward, byWord bool) int {
	places := letterStarts(e.text)
	if byWord {
		places = slices.DeleteFunc(places, func(at int) bool { return !e.startsWord(at) })
	}
	i, exact := slices.BinarySearch(places, e.caret)
	switch {
	case !forward:
		i--
	case exact:
		i++
	}
	return places[max(0, min(i, len(places)-1))]
}

// startsWord holds at both ends of the text too.
func (e *editor) startsWord(at int) bool {
	before, _ := utf8.DecodeLastRuneInString(e.text[:at])
	here, _ := utf8.DecodeRuneInString(e.text[at:])
	return at == 0 || at == len(e.text) || partsWords(before) && !partsWords(here)
}

func partsWords(r rune) bool { return r == ' ' || r == '/' || r == '\\' }

// selectWord selects the word around the caret.
func (e *editor) selectWord() {
	e.anchor = strings.LastIndexFunc(e.text[:e.caret], partsWords) + 1
	if end := strings.IndexFunc(e.text[e.caret:], partsWords); end >= 0 {
		e.caret += end
	} else {
		e.caret = len(e.text)
	}
}

// useClipboard copies, cuts or pastes. It reports whether the key is one for that, and whether the clipboard failed.
func (e *editor) useClipboard(key ui.Key, clipboard ui.Clipboard, box Box) (used bool, err error) {
	from, to := e.selection()
	switch {
	case key != 'V'|ui.Ctrl && key != 'C'|ui.Ctrl && key != 'X'|ui.Ctrl:
		return false, nil
	case clipboard == nil:
	case key == 'V'|ui.Ctrl:
		var text string
		if text, err = clipboard.Read(); err == nil {
			e.insert(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "), box)
		}
	case from < to:
		if err = clipboard.Write(e.text[from:to]); err == nil && key == 'X'|ui.Ctrl {
			e.replace("")
		}
	}
	return true, err
}

// letterStarts are the places where a caret can stand, with the text's end. An emoji or an accented letter may be
// several runes.
func letterStarts(text string) []int {
	places := []int{0}
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		_, end := letters.Positions()
		places = append(places, end)
	}
	return places
}
