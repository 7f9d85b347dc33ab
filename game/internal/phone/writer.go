package phone

import (
	"image"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Control names something that can be touched. The empty one does nothing.
type Control string

// Address is where a phone finds a picture.
type Address string

// Artist takes an order for a picture of a node, and returns what paints it on any goroutine. Cards are ordered on the
// Room's.
type Artist func(n scene.Node, scale float32) (paint func() image.Image)

// Writer gives a Page its controls and pictures. They are all that its phone can then use and fetch.
type Writer struct {
	seat     *seat
	artist   Artist
	controls map[Control]func(typed string)
}

// Control offers an action, or nothing if that is nil. Its name should stay the same from one Page to the next, for as
// long as it means the same.
func (w *Writer) Control(name string, do func()) Control {
	if do == nil {
		return ""
	}
	return w.offer(Control(name), func(string) { do() })
}

// Button is a button that is named by its label.
func (w *Writer) Button(label string, do func()) Button {
	return Button{Label: label, Control: w.Control("button/"+label, do)}
}

// Field calls set with its whole text whenever that changes.
func (w *Writer) Field(hint, text string, set func(string)) *Field {
	return &Field{Hint: hint, Text: text, Control: w.offer(Control("field/"+hint), set)}
}

func (w *Writer) offer(name Control, do func(string)) Control {
	const longest = 120 // so that a touch fits a message, whatever the label
	if letters := []rune(name); len(letters) > longest {
		name = Control(letters[:longest])
	}
	for w.controls[name] != nil {
		name += "'"
	}
	w.controls[name] = do
	return name
}

// subject is what a picture shows, and how large.
type subject struct {
	kind          scene.Kind
	card          scene.Card
	emblem        scene.Emblem
	tint          scene.Color
	width, height float32
	scale         float32
}

func (s subject) node() scene.Node {
	return scene.Node{Kind: s.kind, Rect: scene.Rect{W: s.width, H: s.height}, Card: s.card, Emblem: s.emblem, Tint: s.tint}
}

// Card is a card of a shape, with its name and picture. A face with no name is a card's back.
func (w *Writer) Card(face scene.Face, shape Shape) Card {
	if shape == Large {
		return Card{Name: face.Name, Shape: shape, Picture: w.CloseUp(scene.Card{Face: face})}
	}
	s := subject{kind: scene.KindCard, card: scene.Card{Face: face}, width: 110, height: 154, scale: 3}
	if shape != Whole {
		s.card.Form, s.width, s.height = scene.Tile, 80, 96
	}
	if face.Name == "" {
		s.card.Form = scene.Back
	}
	return Card{Name: face.Name, Shape: shape, Picture: w.seat.address(s, w.artist)}
}

// CloseUp is a picture of a card that is large enough to read.
func (w *Writer) CloseUp(c scene.Card) Address {
	c = scene.Card{Face: c.Face, Stats: c.Stats, Trend: c.Trend, Loyalty: c.Loyalty}
	if c.Face.Name == "" {
		c.Form = scene.Back
	}
	return w.seat.address(subject{kind: scene.KindCard, card: c, width: 250, height: 350, scale: 2.4}, w.artist)
}

// Sign is a picture of a seat's emblem.
func (w *Writer) Sign(seat int, tint scene.Color) Address {
	s := subject{kind: scene.KindEmblem, emblem: scene.Emblem(seat), tint: tint, width: 28, height: 28, scale: 3}
	return w.seat.address(s, w.artist)
}
