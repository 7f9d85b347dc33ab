// Package render draws a scene.Scene with Ebitengine. It knows no rules.
//
// Everything is painted once in memory, at the exact size in pixels at which it
// is shown, and kept as a sprite. A frame is then a run of quads that batch.
//
// Start at [Renderer.Draw]. node.go draws each kind of node, card.go and marks.go the cards, and batch.go the quads.
// store.go owns the sprites, shelf.go finds them, and studio.go paints cards in the background. A sprite is found by
// its description and its scale, so whatever changes an image must be in the description. The painting itself is in the
// packages under internal. Package scene says what there is to draw.
package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/internal/art"
	"github.com/kitchentable-game/kitchentable/render/internal/die"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Renderer draws scenes, and keeps what it has painted for the next frame.
// It is for one goroutine at a time.
type Renderer struct {
	store   store
	shelves shelves
	cards   *studio
	dice    dice
	album   scene.Album

	batch batch

	// Of the frame being drawn.
	scale, cardText float32

	closeUp, closeUpBefore placed // of this frame, and of the one before

	// Scratch space.
	rows, columns []span
	shaft         []station
	top           scene.Card // of a pile
}

// New returns a Renderer. It needs no display until it draws.
func New() *Renderer {
	go typeset.Preload() // while the window opens
	r := &Renderer{store: store{budget: spriteBudget}, dice: dice{onShow: map[scaled[die.Seat]]*tumbler{}}}
	r.cards = newStudio(&r.store, keepingThumbnails(art.Portrait))
	return r
}

// SetAlbum has photos of real cards shown in place of our pictures, or none if it is nil.
func (r *Renderer) SetAlbum(album scene.Album) { r.album = album }

// Draw paints s on dst, with scale pixels to a layout unit. It reports false
// while pictures are still being painted, when another Draw will look better.
func (r *Renderer) Draw(dst *ebiten.Image, s *scene.Scene, scale float64) (complete bool) {
	if !(scale > 0) {
		return true
	}
	r.batch.dst, r.scale, r.cardText = dst, float32(scale), max(s.CardText, 1)
	r.closeUp, r.closeUpBefore = placed{}, r.closeUp
	r.dice.begin(r.store.frame)
	r.store.nextFrame()
	r.cards.begin()
	for i := range s.Nodes {
		if n := &s.Nodes[i]; n.Fade < 1 {
			r.node(n)
		}
	}
	r.batch.flush()
	return r.cards.end() && !r.dice.lagging
}

// NewRuler returns a Ruler that agrees with Draw. It needs no display and is safe for concurrent use.
func NewRuler() scene.Ruler { return typeset.NewRuler() }

// Icon returns the window's icon in several sizes.
func Icon() []image.Image {
	var icons []image.Image
	for _, side := range []int{16, 32, 48, 128} {
		icons = append(icons, art.Picture("Icon", 0, side, side))
	}
	return icons
}
