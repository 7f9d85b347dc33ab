package window

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// dumper keeps a file that tells other programs what is on screen, and where.
type dumper struct {
	path     string // empty for none
	outdated bool
}

type dumpedScene struct {
	Prompt string       `json:"prompt"`
	Nodes  []dumpedNode `json:"nodes"`
}

type dumpedNode struct {
	ID       scene.ID `json:"id,omitempty"`
	Kind     string   `json:"kind"`
	Label    string   `json:"label"`
	Zone     string   `json:"zone,omitempty"`
	Seat     *int     `json:"seat,omitempty"`
	Life     *int     `json:"life,omitempty"`
	Count    int      `json:"count,omitempty"`
	Stats    string   `json:"stats,omitempty"`
	Glow     string   `json:"glow,omitempty"`
	Tapped   bool     `json:"tapped,omitempty"`
	Primary  bool     `json:"primary,omitempty"`
	On       bool     `json:"on,omitempty"`
	Disabled bool     `json:"disabled,omitempty"`
	Focused  bool     `json:"focused,omitempty"`
	Veiled   bool     `json:"veiled,omitempty"` // behind a dialog
	X        int      `json:"x"`
	Y        int      `json:"y"`
	W        int      `json:"w"`
	H        int      `json:"h"`
}

// kindNames leaves out the kinds that are mere decoration.
var kindNames = map[scene.Kind]string{
	scene.KindPanel: "panel", scene.KindPlace: "panel",
	scene.KindText: "text", scene.KindButton: "button", scene.KindField: "field",
	scene.KindBadge: "badge", scene.KindCard: "card", scene.KindSeat: "seat", scene.KindPile: "pile",
	scene.KindMeter: "meter", scene.KindLink: "link",
}

var glowNames = map[scene.Glow]string{
	scene.GlowPlayable: "playable", scene.GlowTarget: "target", scene.GlowSelected: "selected",
	scene.GlowAttacking: "attacking", scene.GlowBlocking: "blocking", scene.GlowPaying: "paying",
	scene.GlowActive: "active",
}

func newDumper(path string) (*dumper, error) {
	if path == "" {
		return &dumper{}, nil
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return nil, fmt.Errorf("there is no folder %s to dump the scene in", filepath.Dir(path))
	}
	if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file that the scene can be dumped to", path)
	}
	path, err := filepath.Abs(path) // a file dialog may change the working directory
	return &dumper{path: path}, err
}

func (d *dumper) write(s *scene.Scene, view viewport) error {
	if d.path == "" || !d.outdated {
		return nil
	}
	d.outdated = false
	data, err := json.Marshal(dumpScene(s, view))
	if err == nil {
		err = atomicfile.Write(d.path, data)
	}
	if err != nil {
		return fmt.Errorf("dumping the scene: %w", err)
	}
	return nil
}

func dumpScene(s *scene.Scene, view viewport) dumpedScene {
	nodes := []dumpedNode{}
	for i := range s.Nodes {
		n := &s.Nodes[i]
		box := view.inPixels(n.Bounds()).Intersect(image.Rectangle{Max: view.pixels})
		switch {
		case n.Kind == scene.KindShade && n.ID != "" && box.Size() == view.pixels:
			nodes = veiled(nodes)
		case kindNames[n.Kind] == "" || n.Fade >= 1 || box.Empty():
		case n.Kind != scene.KindPanel || n.ID != "":
			nodes = append(nodes, dumpNode(n, box))
		}
	}
	return dumpedScene{s.Prompt, nodes}
}

// veiled marks the nodes behind a dialog, and drops their buttons, which can no longer be pressed.
func veiled(nodes []dumpedNode) []dumpedNode {
	for i := range nodes {
		nodes[i].Veiled = true
	}
	return slices.DeleteFunc(nodes, func(n dumpedNode) bool { return n.Kind == kindNames[scene.KindButton] })
}

func dumpNode(n *scene.Node, box image.Rectangle) dumpedNode {
	d := dumpedNode{
		ID: n.ID, Kind: kindNames[n.Kind], Label: n.Label, Zone: n.Zone, Count: n.Count, Glow: glowNames[n.Glow],
		Primary: n.Primary, On: n.On, Disabled: n.Disabled, Focused: n.Focused,
		X: box.Min.X, Y: box.Min.Y, W: box.Dx(), H: box.Dy(),
	}
	if n.Kind == scene.KindSeat && n.Seat < 0 {
		d.Kind, d.Count = "die", n.Die.Life // it shows a roll, not a life total
		return d
	}
	if n.Zone != "" || n.Kind == scene.KindSeat || n.Kind == scene.KindLink {
		d.Seat = &n.Seat
	}
	switch {
	case n.Kind == scene.KindSeat:
		d.Life = &n.Die.Life
	case n.Kind != scene.KindCard && n.Kind != scene.KindPile:
	case n.Card.Form == scene.Back:
		d.Label = ""
	case n.Card.Form == scene.Picture && n.Zone == "":
		d.Kind, d.Label = "picture", n.Card.Face.Name
	default:
		d.Label, d.Stats = n.Card.Face.Name, n.Card.Stats
		d.Count = max(n.Count, n.Card.Copies)
		d.Tapped = n.Card.Turn >= 0.5 && n.Card.Form != scene.Tab // which always lies on its side
	}
	return d
}
