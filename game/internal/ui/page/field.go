package page

import (
	"slices"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Field paints a node as a text box, which shows the end of a long text while it is On.
func (p *Page) Field(n scene.Node, click func()) {
	keep := ui.KeepStart
	if n.On {
		keep = ui.KeepEnd
	}
	n.Kind, n.Label = scene.KindField, p.Clipped(n.Label, n.Style, n.Rect.W-28, keep)
	p.Put(n, ui.Control{Click: click})
}

// Typing reports whether the input would edit a field.
func Typing(in ui.Input) bool { return len(in.Typed) > 0 || slices.Contains(in.Keys, ui.Backspace) }

// Edited is a text of at most longest characters, after what the input types and erases.
func Edited(text string, in ui.Input, longest int) string {
	runes := []rune(text)
	if slices.Contains(in.Keys, ui.Backspace) {
		runes = runes[:max(len(runes)-1, 0)]
	}
	for _, r := range WithoutBraces(string(in.Typed)) {
		if len(runes) < longest && unicode.IsPrint(r) && (r != ' ' || len(runes) > 0) {
			runes = append(runes, r)
		}
	}
	return string(runes)
}

// WithoutBraces keeps words from being drawn as mana symbols.
var WithoutBraces = strings.NewReplacer("{", "", "}", "").Replace

// SearchID is the ID of a page's search field.
const SearchID scene.ID = "search"

const longestSearch = 40

// SearchField paints the page's search field. It shows a caret if it is active and has any text.
func (p *Page) SearchField(r scene.Rect, text string, active bool) {
	p.Field(scene.Node{ID: SearchID, Rect: r, Label: text, Style: ui.Body, On: active && text != ""}, func() { p.Focus(SearchID) })
	if text == "" {
		p.Text(ui.Within(r, 11, 0, r.W-11, r.H), "Type to search", ui.Middled(Note))
	}
}

// Searching reports whether the keys are the search field's: no button has the focus.
func (p *Page) Searching() bool { return p.InFocus() == "" || p.InFocus() == SearchID }

// TypeSearch sends what is typed to a search, wherever the focus is, and reports whether that changed it.
func (p *Page) TypeSearch(text *string, in *ui.Input) bool {
	// Space presses a button that has the focus, so it is typed only when none has.
	searching, edited := p.Searching(), Edited(*text, *in, longestSearch)
	if searching && slices.Contains(in.Keys, ui.Space) {
		in.Keys = nil
	}
	if edited == *text || !searching && string(in.Typed) == " " {
		return false
	}
	*text = edited
	p.Focus(SearchID)
	p.Refresh()
	return true
}
