package page

import (
	"slices"
	"strings"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	fieldMargin = 9 // between a field's edge and its text, as the renderer draws it
	doubleClick = 400 * time.Millisecond
)

// fields are a page's text boxes. One at a time has the editor.
type fields struct {
	editor editor
	laid   map[scene.ID]laidField
	caret  scene.Rect // where typing will appear; empty if nothing takes it

	down, selecting bool // the button, and whether it went down in a field
	sincePress      time.Duration
	pressedAt       scene.Point
}

// laidField is a field as it was last painted, with its whole text.
type laidField struct {
	scene.Node
	click func()
}

// Field paints a node as a text box. While it is On it has a caret, and Edit should be given the input.
// Click is called as the button goes down, and again as it comes up.
func (p *Page) Field(n scene.Node, click func()) {
	if p.fields.laid == nil {
		p.fields.laid = map[scene.ID]laidField{}
	}
	p.fields.laid[n.ID] = laidField{n, click}
	if n.Kind = scene.KindField; n.On {
		p.showCaret(&n)
	}
	p.Put(n, ui.Control{Click: click})
}

// dropFields forgets the fields that have been painted, for a new layout or under a dialog.
func (p *Page) dropFields() {
	clear(p.fields.laid)
	p.fields.caret = scene.Rect{}
}

// showCaret labels a node with the part of its text that fits around the caret. What is being composed looks selected.
func (p *Page) showCaret(n *scene.Node) {
	room := n.Rect.W - 2*fieldMargin - 2
	p.fields.editor.attach(n.ID, n.Label)
	e := p.fields.editor
	if e.composing != "" {
		e.replace(e.composing)
		e.anchor -= len(e.composing)
	}
	fits := func(from, to int) bool { return p.Env.Ruler.Width(e.text[from:to], n.Style) <= room }
	places := letterStarts(e.text)
	// The text scrolls no more than it must to show the caret, and never so far as to leave room at the end.
	start := slices.IndexFunc(places, func(from int) bool {
		return from >= e.caret || fits(from, len(e.text)) || from >= e.first && fits(from, e.caret)
	})
	first, last := min(places[start], e.caret), e.caret
	for _, to := range places {
		if to > last && !fits(first, to) {
			break
		}
		last = max(last, to)
	}
	if e.composing == "" {
		p.fields.editor.first = first
	}
	n.Label = e.text[first:last]
	n.Caret, n.Anchor = last-e.caret, last-max(first, min(e.anchor, last))
	p.fields.caret = ui.Within(n.Rect, fieldMargin+p.Env.Ruler.Width(e.text[first:e.caret], n.Style), 0, 1, n.Rect.H)
}

// pointAtField puts the caret where a field is pressed, selects by a drag or a double click, and reports any change.
func (p *Page) pointAtField(in ui.Input) bool {
	f, e := &p.fields, &p.fields.editor
	pressed := in.Down && !f.down
	f.down, f.selecting = in.Down, f.selecting && in.Down
	f.sincePress += in.Elapsed
	if f.selecting {
		before := e.caret
		e.caret = p.placeAt(in.Pointer.X)
		return e.caret != before
	}
	field, ok := f.laid[p.Pointed()]
	if !pressed || !ok {
		return false
	}
	const slack = 3 // that the hand moves between two clicks
	near := scene.Rect{X: f.pressedAt.X, Y: f.pressedAt.Y}.Inset(-slack).Contains(in.Pointer)
	twice := near && f.sincePress < doubleClick && field.On
	f.sincePress, f.pressedAt, f.selecting = 0, in.Pointer, !twice
	if !field.On {
		*e = editor{}
	}
	e.attach(field.ID, field.Label)
	e.caret = p.placeAt(in.Pointer.X)
	if e.anchor = e.caret; twice {
		e.selectWord()
	}
	field.click()
	return true
}

// placeAt is the place in the edited text that is nearest to a point across the canvas.
func (p *Page) placeAt(x float32) int {
	e := p.fields.editor
	field := p.fields.laid[e.id]
	width := func(to int) float32 { return p.Env.Ruler.Width(e.text[:to], field.Style) }
	x += width(min(e.first, len(e.text))) - field.Rect.X - fieldMargin
	places := letterStarts(e.text)
	for i, at := range places[:len(places)-1] {
		if x < (width(at)+width(places[i+1]))/2 {
			return at
		}
	}
	return len(e.text)
}

// Typing reports whether the input would start to edit a field that has the focus.
func Typing(in ui.Input) bool {
	return len(in.Typed) > 0 || in.Composing != "" || slices.ContainsFunc(in.Keys, func(key ui.Key) bool {
		return slices.Contains([]ui.Key{ui.Backspace, ui.Delete, 'A' | ui.Ctrl, 'V' | ui.Ctrl}, key)
	})
}

// Edit is a box's text after what the input types, pastes and erases. It takes from the input the keys that it uses.
func (p *Page) Edit(box Box, in *ui.Input) string {
	e := &p.fields.editor
	if len(in.Typed)+len(in.Keys) == 0 && in.Composing == e.composing {
		return box.Text
	}
	before := *e
	e.attach(box.ID, box.Text)
	e.composing = in.Composing
	e.insert(string(in.Typed), box)
	in.Keys = slices.DeleteFunc(slices.Clone(in.Keys), func(key ui.Key) bool {
		used, err := e.useClipboard(key, in.Clipboard, box)
		if err != nil {
			p.Env.Play(sound.Refuse)
		}
		return used || e.press(key)
	})
	if *e != before {
		p.Refresh()
	}
	return e.text
}

// LeavesField reports whether the input ends the typing in a field. What leads to another control stays in the input.
// Any other key, and a right click, are taken out, so that they do not also press something or close the page.
func (p *Page) LeavesField(id scene.ID, in *ui.Input) bool {
	pressed := func(keys ...ui.Key) bool { return len(in.Keys) > 0 && slices.Contains(keys, in.Keys[0]) }
	movesOn := pressed(ui.Tab, ui.Tab|ui.Shift, ui.Up, ui.Down) || in.Down && p.Pointed() != id
	ends := pressed(ui.Enter, ui.Escape) || in.RightClick
	if !movesOn {
		in.Keys, in.RightClick = nil, false
	}
	if movesOn || ends {
		p.Refresh()
	}
	return movesOn || ends
}

// SelectAll selects a box's text, so that the first key replaces it.
func (p *Page) SelectAll(box Box) {
	p.fields.editor = editor{id: box.ID, text: box.Text, caret: len(box.Text)}
}

// WithoutBraces keeps words from being drawn as mana symbols.
var WithoutBraces = strings.NewReplacer("{", "", "}", "").Replace
