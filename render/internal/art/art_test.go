package art

import (
	"bytes"
	"image"
	"image/color"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kitchentable-game/kitchentable/assets"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

type subject struct {
	name   string
	colors scene.Colors
}

// subjects lists everything that needs a picture.
func subjects() []subject {
	var all []subject
	for _, c := range slices.Concat(pool.Cards(), pool.Tokens(), pool.Extras()) {
		if slices.ContainsFunc(all, func(s subject) bool { return s.name == c.Name }) {
			continue // A token that copies a card shares its picture.
		}
		// Both types hold a bit for each colour, in the same order.
		all = append(all, subject{c.Name, scene.Colors(c.Colors & mana.AnyColor)})
		if c.Is(card.Dungeons) {
			for _, room := range c.Abilities {
				all = append(all, subject{name: room.Word})
			}
		}
	}
	return append(all, subject{name: "Title"}, subject{name: "Card Back"}, subject{name: "Icon"})
}

func TestEveryCardAndTokenHasAFigureThatParses(t *testing.T) {
	for _, s := range subjects() {
		if fig, err := embedded.figure(slug(s.name)); err != nil {
			t.Error(err)
		} else if len(fig.shapes) == 0 || !hasFigure(s.name) {
			t.Errorf("%s has no figure", s.name)
		}
	}
}

func TestEveryFigureBelongsToACardOrToken(t *testing.T) {
	files, err := fs.Glob(assets.Art, "art/*.svg")
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d figures: %v", len(files), err)
	}
	all := subjects()
	for _, file := range files {
		named := func(s subject) bool { return slug(s.name)+".svg" == path.Base(file) }
		if !slices.ContainsFunc(all, named) {
			t.Errorf("nothing is named like %s", file)
		}
	}
}

// difference is the mean difference of two pictures' colour channels, from 0 to 255.
func difference(a, b *image.RGBA) int {
	total := 0
	for i := range a.Pix {
		total += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return total / (len(a.Pix) / 4 * 3)
}

func TestNoTwoTilesAreNearlyAlike(t *testing.T) {
	const least = 12
	all := subjects()
	var tiles []*image.RGBA
	for _, s := range all {
		tile := Picture(s.name, s.colors, 35, 25)
		for i, other := range tiles {
			if d := difference(tile, other); d < least {
				t.Errorf("%s and %s differ by %d, want at least %d", s.name, all[i].name, d, least)
			}
		}
		tiles = append(tiles, tile)
	}
}

func TestAPictureFillsAnySize(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {3, 400}, {400, 3}, {70, 50}, {333, 251}, {640, 200}} {
		img := Picture("Serra Angel", scene.White, size.X, size.Y)
		if img.Rect.Size() != size || !img.Opaque() {
			t.Errorf("asked for %v, got %v with opaque %v", size, img.Rect.Size(), img.Opaque())
		}
	}
	if img := Picture("Serra Angel", scene.White, -4, 0); !img.Rect.Empty() {
		t.Errorf("a size with no area gave %v", img.Rect)
	}
}

func TestANameWithNoFigureGetsItsOwnSceneryInItsColours(t *testing.T) {
	for _, name := range []string{"", "No Such Card", "../parts/heads", "龍"} {
		if hasFigure(name) {
			t.Errorf("hasFigure(%q) is true", name)
		}
	}
	sky := func(colors scene.Colors) color.RGBA { return Picture("No Such Card", colors, 40, 30).RGBAAt(6, 8) }
	if red, blue := sky(scene.Red), sky(scene.Blue); red.R <= red.B || blue.B <= blue.R {
		t.Errorf("the red sky is %v and the blue sky %v", red, blue)
	}
	if bytes.Equal(Picture("One", 0, 40, 30).Pix, Picture("Two", 0, 40, 30).Pix) {
		t.Error("two names have the same scenery")
	}
}

func TestPicturesPaintedAtOnceAreTheSame(t *testing.T) {
	var pictures [4]*image.RGBA
	var painters sync.WaitGroup
	for i := range pictures {
		painters.Go(func() { pictures[i] = Picture("Shivan Dragon", scene.Red, 80, 60) })
	}
	painters.Wait()
	for _, other := range pictures[1:] {
		if !bytes.Equal(pictures[0].Pix, other.Pix) {
			t.Error("the pictures differ")
		}
	}
}

func TestSlugsDropPunctuationAndAccents(t *testing.T) {
	for name, want := range map[string]string{
		"Dwynen's Elite":         "dwynens-elite",
		"Nogi, Draco-Zealot":     "nogi-draco-zealot",
		"The Eagles Are Coming!": "the-eagles-are-coming",
		"Soothing of Sméagol":    "soothing-of-smeagol",
		"Da\u0301in’s Company":   "dains-company",
	} {
		if got := slug(name); got != want {
			t.Errorf("slug(%q) = %q, want %q", name, got, want)
		}
	}
}

func BenchmarkPicture(b *testing.B) {
	all := subjects()
	for _, size := range []image.Point{{70, 50}, {200, 150}, {400, 300}} {
		b.Run(strings.Trim(size.String(), "()"), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				s := all[i%len(all)]
				Picture(s.name, s.colors, size.X, size.Y)
			}
		})
	}
}

func BenchmarkTitle(b *testing.B) {
	for b.Loop() {
		Picture("Title", 0, 1280, 720)
	}
}

func hasFigure(name string) bool {
	_, err := embedded.figure(slug(name))
	return err == nil
}
