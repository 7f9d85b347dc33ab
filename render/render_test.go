package render

import (
	"bytes"
	"image"
	"image/draw"
	"math"
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/internal/cardpaint"
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func alone(n scene.Node) *scene.Scene {
	return &scene.Scene{Size: paint.Pt(200, 200), Nodes: []scene.Node{n}}
}

func tile() scene.Node {
	return scene.Node{Kind: scene.KindCard, Rect: box(40, 40, 80, 96), Card: scene.Card{Form: scene.Tile, Face: faces[0], Stats: "5/5"}}
}

func plainArtist(_ scene.Face, width, height int) *image.RGBA {
	return image.NewRGBA(image.Rect(0, 0, width, height))
}

// allDiffer fails if any two of the nodes look the same, or if any is invisible.
func allDiffer(t *testing.T, nodes []scene.Node) {
	t.Helper()
	r := New()
	seen := map[string]int{string(shoot(t, r, &scene.Scene{Size: paint.Pt(200, 200)}, 1).Pix): -1}
	for i, n := range nodes {
		look := string(shoot(t, r, alone(n), 1).Pix)
		if j, ok := seen[look]; ok {
			t.Errorf("node %d looks like node %d (-1 is nothing): %+v", i, j, n)
		}
		seen[look] = i
	}
}

func variants(base scene.Node, changes ...func(*scene.Node)) []scene.Node {
	nodes := []scene.Node{base}
	for _, change := range changes {
		n := base
		change(&n)
		nodes = append(nodes, n)
	}
	return nodes
}

func everyKindAndForm() (nodes []scene.Node) {
	n := tile()
	n.Label, n.Count, n.Path = "Sam", 3, []scene.Point{{X: 10, Y: 10}, {X: 150, Y: 90}}
	for n.Kind = range scene.KindMeter + 1 {
		nodes = append(nodes, n)
	}
	n.Kind = scene.KindCard
	for n.Card.Form = range scene.Back + 1 {
		if n.Card.Form != scene.Tile {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func TestEveryKindAndFormHasItsOwnLook(t *testing.T) { allDiffer(t, everyKindAndForm()) }

func TestEveryStateOfATileShows(t *testing.T) {
	nodes := variants(tile(),
		func(n *scene.Node) { n.Hovered = true }, func(n *scene.Node) { n.Focused = true },
		func(n *scene.Node) { n.Fade = 0.5 }, func(n *scene.Node) { n.Card.Dim = true },
		func(n *scene.Node) { n.Card.Turn = 0.5 }, func(n *scene.Node) { n.Card.Turn = 1 },
		func(n *scene.Node) { n.Card.Damage = 2 }, func(n *scene.Node) { n.Card.Counters = 2 },
		func(n *scene.Node) { n.Card.Copies = 2 },
		func(n *scene.Node) { n.Card.Trend = scene.Raised }, func(n *scene.Node) { n.Card.Trend = scene.Lowered })
	for n := tile(); n.Glow < scene.GlowActive; {
		n.Glow++
		nodes = append(nodes, n)
	}
	for n, icon := tile(), scene.Asleep; icon <= scene.Defender; icon <<= 1 {
		n.Card.Icons = icon
		nodes = append(nodes, n)
	}
	allDiffer(t, nodes)
}

func TestEveryStateOfAButtonShows(t *testing.T) {
	allDiffer(t, variants(scene.Node{Kind: scene.KindButton, Rect: box(20, 20, 120, 32), Label: "Go"},
		func(n *scene.Node) { n.Hovered = true }, func(n *scene.Node) { n.Focused = true },
		func(n *scene.Node) { n.On = true }, func(n *scene.Node) { n.Disabled = true },
		func(n *scene.Node) { n.Primary = true }))
}

// shows reports whether shot holds want, with its origin at a pixel, to within rounding.
func shows(shot, want *image.RGBA, at image.Point) bool {
	for y := want.Rect.Min.Y; y < want.Rect.Max.Y; y++ {
		for x := range 4 * want.Rect.Dx() {
			a, b := want.Pix[want.PixOffset(want.Rect.Min.X, y)+x], shot.Pix[shot.PixOffset(want.Rect.Min.X+at.X, y+at.Y)+x]
			if max(a, b)-min(a, b) > 2 {
				return false
			}
		}
	}
	return true
}

func TestACardThatComesToRestIsSharpAtAnyScale(t *testing.T) {
	r, n := New(), tile()
	r.cards.artist, n.Card.Stats = plainArtist, ""
	for _, scale := range []float32{1, 1.37, 2} {
		for _, n.Rect = range []scene.Rect{box(40, 40, 80, 96), box(30.3, 20.6, 84.2, 101.1)} {
			shot := shoot(t, r, alone(n), float64(scale))
			size := paint.Pt(paint.Snap(n.Rect.W, scale), paint.Snap(n.Rect.H, scale))
			want := cardpaint.DesignOf(&n.Card, n.Tint).Paint(size, scale, plainArtist).Image
			if !shows(shot, want, r.pixels(paint.Pt(n.Rect.X, n.Rect.Y))) {
				t.Errorf("%v at scale %v is not its painted image pixel for pixel", n.Rect, scale)
			}
		}
	}
}

func TestAStretchedButtonLooksLikeOnePaintedAtFullSize(t *testing.T) {
	n := scene.Node{Kind: scene.KindButton, Rect: box(20, 20, 150, 40), Primary: true}
	want := widget.Button{Size: paint.Pt(150, 40), Primary: true}.Paint(1.5)
	if !shows(shoot(t, New(), alone(n), 1.5), want, image.Pt(30, 30)) {
		t.Error("they differ")
	}
}

func TestAGrowingCardIsNotPaintedForEveryFrame(t *testing.T) {
	var pictures atomic.Int32
	r, n := New(), tile()
	r.cards.artist = func(face scene.Face, width, height int) *image.RGBA {
		pictures.Add(1)
		return plainArtist(face, width, height)
	}
	shoot(t, r, alone(n), 1)
	inFrame(t, func(screen *ebiten.Image) {
		for range 60 {
			n.Rect.W, n.Rect.H = n.Rect.W+1, n.Rect.H+1.2
			r.Draw(screen, alone(n), 1)
		}
	})
	if got := pictures.Load(); got > 3 {
		t.Errorf("painted %d pictures in 60 frames", got)
	}
}

func TestASlowPictureLeavesTheFrameIncompleteButNotBlank(t *testing.T) {
	r, n, release := New(), tile(), make(chan struct{})
	r.cards.artist = func(face scene.Face, width, height int) *image.RGBA {
		<-release
		return plainArtist(face, width, height)
	}
	inFrame(t, func(*ebiten.Image) {
		dst := ebiten.NewImage(200, 200)
		if r.Draw(dst, alone(n), 1) {
			t.Error("complete before the picture was painted")
		}
		if _, _, _, alpha := dst.At(80, 80).RGBA(); alpha != 0xffff {
			t.Error("nothing stands in for the card")
		}
		close(release)
		settle(r, dst, alone(n), 1)
	})
}

func TestAHugeBackdropIsPaintedWithinBoundsAndStillFillsItsRectangle(t *testing.T) {
	var most atomic.Int64
	r, n := New(), scene.Node{Kind: scene.KindCard, Rect: box(0, 0, 1280, 720), Card: scene.Card{Form: scene.Picture}}
	r.cards.artist = func(face scene.Face, width, height int) *image.RGBA {
		most.Store(max(most.Load(), int64(width*height)))
		white := plainArtist(face, width, height)
		draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
		return white
	}
	n.Rect.X, n.Rect.Y = 200-n.Rect.W, 200-n.Rect.H
	if corner := shoot(t, r, alone(n), 3).RGBAAt(597, 597); corner.A != 255 || most.Load() > maxPixels {
		t.Errorf("painted %d pixels, and the far corner is %v", most.Load(), corner)
	}
}

func TestSpritesStayWithinTheirBudgetAndComeBack(t *testing.T) {
	r, n := New(), tile()
	r.cards.artist, r.store.budget = plainArtist, 400<<10
	kept := n
	kept.Card.Face, kept.Rect.X = faces[1], 110
	both := alone(n)
	both.Nodes = append(both.Nodes, kept)
	first := shoot(t, r, both, 1)
	for i := range 30 {
		other := n
		other.Card.Face.Name, other.Card.Damage = string(rune('A'+i)), i
		shoot(t, r, &scene.Scene{Size: both.Size, Nodes: []scene.Node{other, kept}}, 1)
	}
	if r.store.bytes > r.store.budget*5/4 || len(r.cards.prints) > 10 || len(r.shelves.chips) > 10 {
		t.Errorf("kept %d bytes, %d cards and %d chips", r.store.bytes, len(r.cards.prints), len(r.shelves.chips))
	}
	if !bytes.Equal(shoot(t, r, both, 1).Pix, first.Pix) {
		t.Error("a card looks different once it has been dropped or moved to a new page")
	}
}

func TestOddNodesAreDrawnWithoutAPanic(t *testing.T) {
	s := &scene.Scene{Size: paint.Pt(200, 200)}
	for _, n := range everyKindAndForm() {
		n.Label, n.Card.Face.Cost, n.Card.Icons, n.Focused = "\xff{\n\t{G", "{", math.MaxUint32, true
		n.Count, n.Die, n.Emblem, n.Glow, n.Style.Font = -1, scene.Die{Life: -1 << 30, From: 1 << 30, Rolling: 9}, 99, 99, 99
		for _, n.Rect = range []scene.Rect{{}, box(5, 5, -9, 9), box(5, 5, 1, 1), box(5, 5, 4, 300), box(-50, 5, 300, 4)} {
			n.Path = n.Path[:max(len(n.Path)-1, 0)]
			s.Nodes = append(s.Nodes, n)
		}
	}
	if shot := shoot(t, New(), s, 1); shot.RGBAAt(6, 6).A == 0 {
		t.Error("nothing was drawn")
	}
}

func TestTheWindowIconComesInSeveralSquares(t *testing.T) {
	icons := Icon()
	if len(icons) < 2 {
		t.Fatalf("got %d icons", len(icons))
	}
	for _, icon := range icons {
		size := icon.Bounds().Size()
		if _, _, _, alpha := icon.At(size.X/2, size.Y/2).RGBA(); size.X != size.Y || alpha == 0 {
			t.Errorf("the icon of size %v is blank or not square", size)
		}
	}
}

func TestARollingDieLagsAndThenCatchesUp(t *testing.T) {
	r, n := New(), scene.Node{Kind: scene.KindSeat, Rect: box(40, 40, 84, 76), Die: scene.Die{Life: 20}}
	shoot(t, r, alone(n), 1)
	n.Die = scene.Die{From: 20, Life: 12, Rolling: 0.5}
	inFrame(t, func(screen *ebiten.Image) {
		if r.Draw(screen, alone(n), 1) {
			t.Error("the frame painted the new pose itself")
		}
	})
	if !bytes.Equal(shoot(t, r, alone(n), 1).Pix, shoot(t, New(), alone(n), 1).Pix) {
		t.Error("it never reaches the pose")
	}
}

func TestACloseUpStaysUntilTheNextIsReadyButNeverComesBack(t *testing.T) {
	r, n, release := New(), closeUp(), make(chan struct{})
	defer close(release)
	n.Card.Icons, n.Card.Damage = 0, 0
	first := shoot(t, r, alone(n), 1)
	r.cards.artist = func(face scene.Face, width, height int) *image.RGBA {
		<-release
		return plainArtist(face, width, height)
	}
	n.Card.Face = faces[1]
	showsFirst := func(s *scene.Scene) bool {
		pixels := make([]byte, len(first.Pix))
		inFrame(t, func(*ebiten.Image) {
			dst := ebiten.NewImage(200, 200)
			r.Draw(dst, s, 1)
			dst.ReadPixels(pixels)
		})
		return bytes.Equal(pixels, first.Pix)
	}
	if !showsFirst(alone(n)) {
		t.Error("a stand-in flashed up")
	}
	if showsFirst(&scene.Scene{}) || showsFirst(alone(n)) {
		t.Error("a card came back after a curtain")
	}
}
