package motion

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

func TestAPinnedNodeTravelsWithItsCardAndStaysOverIt(t *testing.T) {
	layout := func(x float32, zone string) *scene.Scene {
		return &scene.Scene{Nodes: []scene.Node{
			{ID: "card", Kind: scene.KindCard, Zone: zone, Rect: scene.Rect{X: x, W: 64, H: 64}},
			{ID: Pinned("card", 0), Kind: scene.KindBadge, Rect: scene.Rect{X: x + 8, W: 16, H: 16}},
		}}
	}
	var stage Stage
	stage.Follow(layout(0, "hand"))
	moved := layout(512, "battlefield")
	stage.Follow(moved)
	stage.Advance(travelTime / 2)
	nodes := stage.Compose(moved, len(moved.Nodes)).Nodes
	if card, tag := nodes[0], nodes[1]; card.ID != "card" || card.Rect.X <= 0 || card.Rect.X >= 512 || tag.Rect.X != card.Rect.X+8 {
		t.Errorf("halfway, %s is at %v and %s at %v", card.ID, card.Rect, tag.ID, tag.Rect)
	}
}
