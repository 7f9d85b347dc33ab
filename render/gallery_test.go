package render

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var galleryDir = flag.String("gallery", "", "a folder for pictures of everything the renderer draws")

func TestGallery(t *testing.T) {
	if *galleryDir == "" {
		t.Skip("give -gallery a folder to get pictures to look at")
	}
	for name, s := range map[string]*scene.Scene{"table": table(5), "cards": cardGallery(), "furniture": furnitureGallery(), "frames": frameGallery()} {
		for scale := 1.0; scale <= 2; scale++ {
			var file bytes.Buffer
			if err := png.Encode(&file, shoot(t, New(), s, scale)); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(filepath.Join(*galleryDir, fmt.Sprintf("%s-%gx.png", name, scale)), file.Bytes(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func cardGallery() *scene.Scene {
	s := newSketch()
	for i := range faces {
		x := float32(i)
		s.card(scene.Full, i, box(10+x*128, 10, 120, 168))
		busy(s.card(scene.Tile, i, box(16+x*80, 524, 62, 74)), i)
		busy(s.card(scene.Chip, i%creatures, box(830+x*52, 524, 30+x*2, 30+x*2)), i)
		n := s.card(scene.Tile, i%creatures, box(16+x*100, 616, 80, 96))
		if n.Glow, n.Focused, n.Hovered = scene.Glow(i%8), i >= 8, i == 0; i == 7 {
			n.Card.Turn = 0.55
		}
		s.card(scene.Strip, i, box(10+x*135, 726, 128, 22+x*2)).Card.Note = "2 ready"
	}
	for i, face := range []int{1, 6, 8, 7, 9} {
		s.card(scene.Full, face, box(10+float32(i)*238, 188, 230, 322))
	}
	s.card(scene.Back, 0, box(1210, 188, 120, 168))
	s.card(scene.Picture, 0, box(1210, 370, 140, 70))
	s.card(scene.Tab, equipment, box(1030, 600, 76, 15)).Tint = tints[2]
	for i, width := range []float32{80, 62, 110} {
		n := s.card(scene.Tile, i+1, box(1028+float32(i)*96, 614-float32(i/2)*30, width, width*1.2))
		n.Card.Stats, n.Card.Trend, n.Card.Damage, n.Card.Counters, n.Card.Icons = "12/12", scene.Trend(1+i%2), 3, 10, 0x7ffc
	}
	return &s.Scene
}

// frameGallery has the rarer kinds of face and mark.
func frameGallery() *scene.Scene {
	s := newSketch()
	for i, f := range []scene.Face{
		{Name: "Shivan Dragon", Cost: "{4}{R}{R}", TypeLine: "Creature — Dragon", Text: "Flying", Stats: "5/5", Colors: scene.Red, Foil: true},
		{Name: "Angel", Cost: "{2}{W/U}{2/B}", TypeLine: "Creature", Text: "{T}: Add {C}.", Stats: "*/*", Colors: scene.White | scene.Blue, Hybrid: true},
		{Name: "Demon", Cost: "{B}{G}", TypeLine: "Creature", Text: "Menace", Stats: "2/2", Colors: scene.Black | scene.Green},
		{Name: "Plains", TypeLine: "Land — Gate", Text: "{T}: Add {R} or {W}.", Colors: scene.Red | scene.White, Frame: scene.LandFrame},
		{
			Name: "Dragon Mage", Cost: "{3}{R}{R}", TypeLine: "Legendary Planeswalker",
			Text: "+1: Draw a card.\n−8: Take a turn.", Stats: "6", Colors: scene.Red,
			Frame: scene.PlaneswalkerFrame,
		},
		{Name: "Angler Turtle", Cost: "{4}{U}{U}", TypeLine: "Creature", Text: "Vigilance\nWard {2}", Stats: "6/5", Colors: scene.Blue, Adventure: scene.Half{
			Name: "Gone Fishing", Cost: "{3}{U}", TypeLine: "Instant — Adventure",
			Text: "Exile two target creatures and/or lands you control, then return them to the battlefield under their owner's control.",
		}},
	} {
		x := 4 + float32(i)*227
		for form, r := range []scene.Rect{box(x, 8, 224, 314), box(x+130, 336, 84, 100), box(x+140, 456, 48, 48), box(x, 520, 200, 28), box(x, 570, 90, 15)} {
			c := &s.add(scene.KindCard, r).Card
			*c = scene.Card{Face: f, Form: scene.Form(form), RingBearer: i == 2, Icons: scene.Ward * scene.Icons(i/5)}
			if c.Stats = f.Stats; i == 4 {
				c.Loyalty = 12
			} else if i == 3 {
				c.Hone = 2
			}
		}
		s.add(scene.KindCard, box(x, 336, 120, 168)).Card.Face = f
	}
	s.card(scene.Tile, 5, box(120, 600, 130, 156)).Card.Icons = scene.Ward | scene.Unblockable | scene.Protection | scene.Shroud | scene.Landwalk
	s.add(scene.KindEmblem, box(20, 620, 64, 64)).Emblem = scene.Anchor
	return &s.Scene
}

func furnitureGallery() *scene.Scene {
	s := newSketch()
	s.add(scene.KindPanel, box(8, 8, 1000, 420))
	for i := range 10 {
		n := s.labelled(scene.KindButton, box(24+float32(i%5)*150, 24+float32(i/5)*50, 136, 36), "Pay {2}{G}")
		n.Primary, n.Hovered, n.On, n.Disabled, n.Focused = i >= 5, i%5 == 1, i%5 == 2, i%5 == 3, i%5 == 4
	}
	s.labelled(scene.KindField, box(790, 24, 200, 34), "Sam").On = true
	s.labelled(scene.KindField, box(790, 74, 200, 34), "A name that is much too long for its box")
	for i, tint := range tints {
		x := 24 + float32(i)*150
		s.labelled(scene.KindBadge, box(x, 128, 64, 18), "will die").Tint = tint
		emblem := s.add(scene.KindEmblem, box(x+76, 122, 32, 32))
		emblem.Emblem, emblem.Tint = scene.Emblem(i), tint
		meter := s.add(scene.KindMeter, box(x, 164, 90, 12))
		meter.Count, meter.Tint = i+1, tint
		s.add(scene.KindPile, box(770+float32(i)*46, 128, 36, 50)).Count = i * i * 3
	}
	for i, size := range []float32{11, 14, 30} {
		text := "{W}{U}{B}{R}{G}{C}{X}{12}{W/U}{T}: Zoë Дмитрий Ελένη 山田 שלום עולם مرحبا 🙂 → −3"
		s.labelled(scene.KindText, box(24, 190+float32(i)*22, 970, 40), text).Style = scene.Style{Size: size, Font: scene.Font(i)}
	}
	for i := range 15 {
		for j, width := range []float32{58, 40} {
			n := s.card(scene.Tile, 5, box(22+float32(i)*65, 284+float32(j)*80, width, width*1.2))
			n.Card.Icons, n.Card.Stats, n.Card.Form = 1<<i, "", scene.Tile+scene.Form(j)
		}
	}
	dice := []scene.Die{{Life: 20}, {Life: 17}, {Life: 6}, {Life: 1}, {Life: 24}, {Life: 112}, {}, {Life: -12}, {Out: true}, {Life: 12, From: 17, Rolling: 0.6}}
	for i, die := range dice {
		for j, size := range []scene.Point{{X: 84, Y: 76}, {X: 56, Y: 52}, {X: 132, Y: 120}} {
			n := s.add(scene.KindSeat, box(10+float32(i)*135, [...]float32{450, 545, 620}[j], size.X, size.Y))
			n.Die, n.Tint = die, tints[i%5]
		}
	}
	s.path(scene.KindArrow, tints[4], paint.Pt(1030, 400), paint.Pt(1340, 60))
	s.path(scene.KindArrow, tints[2], paint.Pt(1100, 30), paint.Pt(1050, 110))
	s.path(scene.KindLine, tints[1], paint.Pt(1040, 200), paint.Pt(1100, 200), paint.Pt(1100, 140), paint.Pt(1200, 60))
	s.add(scene.KindShade, box(1200, 280, 160, 140))
	return &s.Scene
}
