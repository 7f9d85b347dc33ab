package render

import (
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/widget"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func (r *Renderer) node(n *scene.Node) {
	at := r.spot(n.Rect, n.Fade)
	switch {
	case n.Kind == scene.KindArrow:
		r.arrow(n)
	case n.Kind == scene.KindLine:
		r.line(n)
	case at.box.Empty():
	case n.Kind == scene.KindCard:
		r.card(n, at)
	case n.Kind == scene.KindPile:
		r.pile(n, at)
	default:
		radius := r.furniture(n, at)
		r.aura(n, at, radius)
	}
}

// furniture draws the kinds of node that are neither cards nor paths, and returns the radius of their corners.
func (r *Renderer) furniture(n *scene.Node, at spot) float32 {
	switch n.Kind {
	case scene.KindSurface:
		r.surface(at)
	case scene.KindFelt:
		r.felt(at)
	case scene.KindPlace:
		r.place(n, at)
		return widget.PlaceRadius
	case scene.KindShade:
		r.shade(n, at)
	case scene.KindPanel:
		r.panel(n, at)
		return widget.PanelRadius
	case scene.KindText:
		r.label(n, widget.Label{Style: n.Style, Ink: paint.Or(n.Tint, paint.Cream)}, 0)
		return 3
	case scene.KindButton:
		r.button(n, at)
	case scene.KindField:
		r.field(n, at)
	case scene.KindBadge:
		pill := widget.Pill{Size: r.size(at), Tint: n.Tint}
		r.put(r.shelves.pills.get(r, pill), at)
		r.caption(n, pill.Ink(), scene.Style{Size: 12, Font: scene.Bold}, 2)
		return min(pill.Size.Y/2, 20)
	case scene.KindSeat:
		r.seat(n, at)
		return widget.PanelRadius
	case scene.KindEmblem:
		r.put(r.shelves.emblems.get(r, widget.Emblem{Size: r.size(at), Emblem: n.Emblem, Tint: n.Tint}), at)
	case scene.KindMeter:
		r.put(r.shelves.meters.get(r, widget.Meter{Size: r.size(at), Count: n.Count, Tint: n.Tint}), at)
	case scene.KindLink:
		r.put(r.shelves.codes.get(r, widget.Code{Size: r.size(at), Text: n.Label}), at)
	case scene.KindCard, scene.KindPile, scene.KindArrow, scene.KindLine: // not furniture
	}
	return widget.ButtonRadius
}

func (r *Renderer) panel(n *scene.Node, at spot) {
	size := r.capped(at, 240, 160)
	if n.Tint != (scene.Color{}) {
		size = r.capped(at, 480, 160)
	}
	panel := widget.Panel{Size: size, Tint: n.Tint, On: n.On, Hovered: n.Hovered}
	if n.Disabled {
		at = at.dimmed(0.7)
	}
	r.putExtended(r.shelves.panels.get(r, panel), size, at, tiled)
}

func (r *Renderer) button(n *scene.Node, at spot) {
	button := widget.Button{
		Size: r.capped(at, 48, 120), Tint: n.Tint,
		Primary: n.Primary, On: n.On, Disabled: n.Disabled, Hovered: n.Hovered,
	}
	if !n.Flat || n.On || n.Hovered {
		r.putExtended(r.shelves.buttons.get(r, button), button.Size, at, stretched)
	}
	style := scene.Style{Size: 14}
	if n.Primary {
		style = scene.Style{Size: 17, Font: scene.Bold}
	}
	r.caption(n, button.Ink(), style, 4)
}

// caption centres a node's label, in a usual style unless the node gives a size.
func (r *Renderer) caption(n *scene.Node, ink paint.Color, usual scene.Style, margin float32) {
	style := n.Style
	if style.Size == 0 {
		style.Size, style.Font = usual.Size, max(style.Font, usual.Font)
	}
	style.Align, style.Middle = scene.Center, true
	r.label(n, widget.Label{Style: style, Ink: ink, Snug: true}, margin)
}

// label draws a node's words, keeping a margin from its sides.
func (r *Renderer) label(n *scene.Node, l widget.Label, margin float32) {
	if n.Label == "" {
		return
	}
	l.Text, l.Size = n.Label, paint.Pt(n.Rect.W-2*margin, n.Rect.H)
	at := r.spot(paint.Shift(n.Rect, margin, 0), n.Fade)
	if n.Disabled && n.Kind == scene.KindText {
		at.color.ScaleAlpha(0.45)
	}
	r.put(r.shelves.labels.get(r, l), at)
}

func (r *Renderer) field(n *scene.Node, at spot) {
	const margin = 9
	r.well(n, at)
	entry := widget.Entry{Text: n.Label, Size: paint.Pt(max(n.Rect.W-2*margin, 1), n.Rect.H), Style: n.Style, Caret: n.On}
	entry.At, entry.Anchor = n.Caret, n.Anchor
	at = r.spot(paint.Shift(n.Rect, margin, 0), n.Fade)
	if n.Disabled {
		at.color.ScaleAlpha(0.45)
	}
	r.put(r.shelves.entries.get(r, entry), at)
}

func (r *Renderer) well(n *scene.Node, at spot) {
	well := widget.Well{Size: r.capped(at, 32, 32), On: n.On, Hovered: n.Hovered}
	r.putExtended(r.shelves.wells.get(r, well), well.Size, at, stretched)
}

// aura draws a node's glow and focus ring, and lights up a hovered one that has no look of its own for that.
func (r *Renderer) aura(n *scene.Node, at spot, radius float32) {
	plain := n.Kind == scene.KindCard || n.Kind == scene.KindPile || n.Kind == scene.KindSeat || n.Kind == scene.KindBadge
	hovered := n.Hovered && plain
	if n.Glow == scene.NoGlow && !hovered && !n.Focused || n.Kind == scene.KindPlace { // which shows its glow as light
		return
	}
	radius = paint.Round(radius)
	side := max(2*radius+8, 40)
	aura := widget.Aura{Size: r.capped(at, side, side), Radius: radius, Glow: n.Glow, Hovered: hovered, Focused: n.Focused}
	r.putExtended(r.shelves.auras.get(r, aura), aura.Size, at, hollow)
}
