package widget

import (
	"image"
	"math"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// silhouette is the solid pixels of an image, whatever their colour.
func silhouette(img *image.RGBA) string {
	var solid []byte
	for i := 3; i < len(img.Pix); i += 4 {
		solid = append(solid, img.Pix[i]/240)
	}
	return string(solid)
}

func TestGlowsAndEmblemsDifferInShapeAsWellAsColour(t *testing.T) {
	size, seen := paint.Pt(40, 40), map[string]bool{}
	for glow := range scene.GlowActive + 1 {
		seen[silhouette(Aura{Size: size, Radius: 6, Glow: glow}.Paint(1))] = true
	}
	for emblem := range scene.Anchor + 1 {
		seen[silhouette(Emblem{Size: size, Emblem: emblem}.Paint(1))] = true
	}
	if want := int(scene.GlowActive+1) + int(scene.Anchor+1); len(seen) != want {
		t.Errorf("%d shapes, want %d", len(seen), want)
	}
}

func TestTheWoodMeetsItself(t *testing.T) {
	for y := float32(0); y < woodHeight; y++ {
		if left, right := figure(0, y), figure(woodWidth, y); math.Abs(float64(left-right)) > 0.01 {
			t.Fatalf("at height %v the ends are %v and %v", y, left, right)
		}
	}
}

func TestALongLabelStaysInItsRectangle(t *testing.T) {
	label := Label{Text: "Every word of this is more than there is room for", Size: paint.Pt(80, 20), Style: scene.Style{Align: scene.Center}}
	if got := label.Paint(1).Rect; got.Dx() < 50 || !got.In(image.Rect(0, 0, 80, 20).Inset(-4)) {
		t.Errorf("it covers %v", got)
	}
}
