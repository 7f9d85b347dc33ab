package page

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// SearchID is the ID of a page's search field.
const SearchID scene.ID = "search"

const longestSearch = 200

// SearchField paints the page's search field. It shows a caret if it is active and has any text or the focus.
func (p *Page) SearchField(r scene.Rect, text string, active bool) {
	composing := p.fields.editor.id == SearchID && p.fields.editor.composing != ""
	field := scene.Node{ID: SearchID, Rect: r, Label: text, Style: ui.Body}
	field.On = active && (text != "" || composing || p.Focused() == SearchID)
	if active {
		p.fields.caret = ui.Within(r, fieldMargin, 0, 1, r.H)
	}
	p.Field(field, func() { p.Focus(SearchID) })
	if text == "" && !composing {
		p.Text(ui.Within(r, 13, 0, r.W-13, r.H), "Type to search", ui.Middled(Note))
	}
}

// Searching reports whether the keys are the search field's: no button has the focus.
func (p *Page) Searching() bool { return p.InFocus() == "" || p.InFocus() == SearchID }

// TypeSearch sends what is typed to a search, wherever the focus is, and reports whether that changed it.
func (p *Page) TypeSearch(text *string, in *ui.Input) bool {
	// Space presses a button that has the focus, so it is typed only when none has.
	if !p.Searching() && string(in.Typed) == " " {
		return false
	}
	if p.Searching() && slices.Contains(in.Keys, ui.Space) {
		in.Keys = nil
	}
	isOwn := func(key ui.Key) bool { return p.searchTakes(key, *text, in.Clipboard) }
	own := *in
	own.Keys = slices.DeleteFunc(slices.Clone(in.Keys), func(key ui.Key) bool { return !isOwn(key) })
	if len(own.Keys) > 0 {
		in.Keys = nil
	}
	edited := p.Edit(Box{ID: SearchID, Text: *text, Longest: longestSearch, Braces: true}, &own)
	if edited == *text {
		return false
	}
	*text = edited
	p.Focus(SearchID)
	return true
}

// searchTakes reports whether a key is the search field's, rather than the page's. An arrow at the end of the text
// moves the focus on, and several lines on the clipboard are not for a search.
func (p *Page) searchTakes(key ui.Key, text string, clipboard ui.Clipboard) bool {
	engaged := p.InFocus() == SearchID || p.Searching() && p.fields.editor.id == SearchID
	switch {
	case key == ui.Backspace:
		return true
	case key == 'V'|ui.Ctrl && engaged && clipboard != nil:
		pasted, err := clipboard.Read()
		return err == nil && !strings.ContainsAny(strings.TrimSpace(pasted), "\r\n")
	case key == 'C'|ui.Ctrl, key == 'X'|ui.Ctrl:
		return engaged
	}
	tried := p.fields.editor
	tried.attach(SearchID, text)
	before := tried
	return engaged && tried.press(key) && tried != before
}
