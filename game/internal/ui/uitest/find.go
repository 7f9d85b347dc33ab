package uitest

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Match is a test that a node may pass.
type Match func(*scene.Node) bool

// Labelled matches a node by its label, or a card by its name.
func Labelled(label string) Match { return func(n *scene.Node) bool { return labelOf(n) == label } }

// WithID matches a node by its ID.
func WithID(id scene.ID) Match { return func(n *scene.Node) bool { return n.ID == id } }

// OfKind matches nodes of one kind.
func OfKind(kind scene.Kind) Match { return func(n *scene.Node) bool { return n.Kind == kind } }

// In matches the nodes in one of a seat's zones.
func In(zone string, seat int) Match {
	return func(n *scene.Node) bool { return n.Zone == zone && n.Seat == seat }
}

// Primary matches the screen's main button.
func Primary(n *scene.Node) bool { return n.Primary }

// Focused matches the node that has the keyboard's focus.
func Focused(n *scene.Node) bool { return n.Focused }

// Scene is what is on screen. The next tick may overwrite it.
func (d *Driver) Scene() *scene.Scene { return d.Screen.Frame().Scene }

// FindAll lists the nodes that pass every match, from the bottom up. It leaves
// out those that are invisible or under a veil over the whole screen.
func (d *Driver) FindAll(matches ...Match) []scene.Node {
	var found []scene.Node
	s := d.Scene()
	for i := range s.Nodes {
		n := &s.Nodes[i]
		if n.Kind == scene.KindShade && n.Rect == (scene.Rect{W: s.Size.X, H: s.Size.Y}) && n.ID != "" {
			found = nil
		}
		if n.Fade < 1 && !slices.ContainsFunc(matches, func(m Match) bool { return !m(n) }) {
			found = append(found, *n)
		}
	}
	return found
}

// Find returns the topmost node of those that FindAll lists.
func (d *Driver) Find(matches ...Match) (scene.Node, bool) {
	found := d.FindAll(matches...)
	if len(found) == 0 {
		return scene.Node{}, false
	}
	return found[len(found)-1], true
}

// Must is Find, for a node that has to be there.
func (d *Driver) Must(matches ...Match) scene.Node {
	d.t.Helper()
	n, ok := d.Find(matches...)
	if !ok {
		d.t.Fatalf("no such node: %s", d.Describe())
	}
	return n
}

// Shows reports whether a label, or a card's name, is on screen.
func (d *Driver) Shows(label string) bool { return len(d.FindAll(Labelled(label))) > 0 }

// Aim is where to point at a node: its middle, unless the screen has the method
// of ui.Canvas that finds a part which nothing covers.
func (d *Driver) Aim(n scene.Node) scene.Point {
	type reacher interface {
		Reaches(scene.ID) (scene.Point, bool)
	}
	if screen, ok := d.Screen.(reacher); ok {
		if p, ok := screen.Reaches(n.ID); ok {
			return p
		}
	}
	return n.Bounds().Center()
}

// Describe says what is on screen, for a test that fails.
func (d *Driver) Describe() string {
	var labels []string
	for _, n := range d.FindAll(func(n *scene.Node) bool { return labelOf(n) != "" }) {
		labels = append(labels, labelOf(&n))
	}
	return fmt.Sprintf("the screen asks %q and shows %q", d.Scene().Prompt, labels)
}

func labelOf(n *scene.Node) string {
	if n.Kind == scene.KindCard && n.Card.Form != scene.Back {
		return n.Card.Face.Name
	}
	return n.Label
}
