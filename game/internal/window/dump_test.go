package window

import (
	"encoding/json"
	"image"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

func expectDump(t *testing.T, want string, nodes ...scene.Node) {
	t.Helper()
	got, err := json.Marshal(dumpScene(&scene.Scene{Nodes: nodes}, fit(image.Pt(2560, 1440))).Nodes)
	if err != nil || string(got) != want {
		t.Errorf("%v\n got: %s\nwant: %s", err, got, want)
	}
}

var (
	place = scene.Rect{X: 100, Y: 100, W: 50, H: 70}
	bolt  = scene.Face{Name: "Bolt"}
)

func TestATappedCardIsDumpedWhereItLiesInPixels(t *testing.T) {
	expectDump(t, `[{"id":"c","kind":"card","label":"Bolt","zone":"battlefield","seat":0,"tapped":true,"x":180,"y":220,"w":140,"h":100}]`,
		scene.Node{ID: "c", Kind: scene.KindCard, Rect: place, Zone: "battlefield", Card: scene.Card{Face: bolt, Turn: 1}})
}

func TestAFaceDownCardIsDumpedWithNoName(t *testing.T) {
	expectDump(t, `[{"kind":"card","label":"","zone":"hand","seat":1,"x":200,"y":200,"w":100,"h":140}]`,
		scene.Node{Kind: scene.KindCard, Label: "Bolt", Rect: place, Zone: "hand", Seat: 1, Card: scene.Card{Face: bolt, Form: scene.Back}})
}

func TestWhatCannotBeSeenIsNotDumped(t *testing.T) {
	expectDump(t, "[]",
		scene.Node{Kind: scene.KindText, Rect: place, Fade: 1},
		scene.Node{Kind: scene.KindText, Rect: scene.Rect{Y: 720, W: 50, H: 50}})
}

func TestADialogVeilsSeatsAndHidesButtons(t *testing.T) {
	expectDump(t, `[{"kind":"seat","label":"Sam","seat":0,"life":0,"veiled":true,"x":200,"y":200,"w":100,"h":140}]`,
		scene.Node{Kind: scene.KindSeat, Label: "Sam", Rect: place},
		scene.Node{Kind: scene.KindButton, Rect: place, Primary: true},
		scene.Node{ID: "veil", Kind: scene.KindShade, Rect: scene.Rect{W: 1280, H: 720}})
}
