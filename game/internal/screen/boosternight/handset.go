package boosternight

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Handset is the page of one person's phone, for a Board to fill in.
type Handset struct {
	phone.Page
	Seat int

	w      *phone.Writer
	phones *phones
	frozen bool // nothing may be moved
}

// Ask says that the game waits for this person. The moment tells this question from those before it.
func (h *Handset) Ask(title string, moment ...int) {
	h.Prompt.Title, h.Question = title, fmt.Sprint(moment)
}

// Move offers a move, or nothing if it is nil.
func (h *Handset) Move(name string, do func()) phone.Control {
	if h.frozen {
		return ""
	}
	return h.w.Control(name, do)
}

// Button is a button that makes a move.
func (h *Handset) Button(label string, do func()) phone.Button {
	return phone.Button{Label: label, Control: h.Move("button/"+label, do)}
}

// Main sets the prompt's gold button.
func (h *Handset) Main(label string, do func()) { h.Prompt.Main = new(h.Button(label, do)) }

// Choice adds a lesser button to the prompt.
func (h *Handset) Choice(label string, do func()) {
	h.Prompt.Choices = append(h.Prompt.Choices, h.Button(label, do))
}

// Card is a card that can be zoomed, and that makes a move when it is touched, unless that is nil.
func (h *Handset) Card(c packs.Card, move func(), tags ...phone.Tag) phone.Card {
	shown := h.zoomable(c, phone.Whole)
	shown.Tags, shown.Pick = tags, h.Move("pick/"+c.Name, move)
	if shown.Pick != "" {
		shown.Glow = phone.GlowOf(scene.GlowTarget)
	}
	return shown
}

// Strip is a card made small, beside a note.
func (h *Handset) Strip(c packs.Card, note string) phone.Card {
	shown := h.zoomable(c, phone.Strip)
	shown.Note, shown.Color = note, h.Color
	return shown
}

// Large is a card that can be read as it lies.
func (h *Handset) Large(c packs.Card) phone.Card { return h.zoomable(c, phone.Large) }

func (h *Handset) zoomable(c packs.Card, shape phone.Shape) phone.Card {
	face := Card("", scene.Rect{}, c, scene.Full).Card.Face
	shown := h.w.Card(face, shape)
	shown.Zoom = h.w.Control("zoom/"+face.Name, func() { h.phones.zoomed[h.Seat] = face })
	return shown
}

// Add puts a row under those before, unless it is empty.
func (h *Handset) Add(row phone.Row) {
	if !row.Empty() {
		h.Tabs[0].Rows = append(h.Tabs[0].Rows, row)
	}
}

// Tag is a word to pin to a card.
func Tag(label string, tint scene.Color) phone.Tag {
	return phone.Tag{Label: label, Color: phone.ColorOf(tint)}
}
