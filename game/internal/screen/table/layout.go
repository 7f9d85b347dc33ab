package table

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// layout is what the last paint put where.
type layout struct {
	regions
	things  map[scene.ID]thing
	nodes   map[play.Ref]scene.ID // each object's node, which a stack of them shares
	spots   map[play.Ref]scene.Rect
	crowded play.Seats
	ceiling int // the first node that moving cards pass under

	pointed thing                  // under the pointer or the focus
	aims    map[play.Ref]bool      // where what is being dragged could go
	paying  map[play.Ref]bool      // what the play in view would tap
	prices  map[play.Ref]mana.Cost // and what it would cost with each target, if that matters
}

// thing is what a node stands for.
type thing struct {
	refs []play.Ref // identical objects, a player, or a spell or ability
	card *card.Card // if it is only a mention
	note string     // if it is neither
	near bool       // it is the panel around the player in refs
	side bool       // it is in the side column, which must hold still under the pointer

	insists bool // a lesson shows it although the pointer rests on another card

	step play.Step // if it is one in the strip
	term string    // its entry in the manual
	why  func()    // explains it, if it is a line of the log
}

func (t *Table) whole() scene.Rect { return scene.Rect{W: t.Scene.Size.X, H: t.Scene.Size.Y} }

// paint lays out the whole screen.
func (t *Table) paint() {
	pointed := t.things[t.Pointed()]
	t.layout = layout{
		regions: divide(t.Scene.Size, len(t.names), t.anchor, t.speechHeight()), pointed: pointed,
		things: make(map[scene.ID]thing, len(t.things)), nodes: make(map[play.Ref]scene.ID, len(t.nodes)), spots: make(map[play.Ref]scene.Rect, len(t.spots)),
	}
	t.Clear()
	t.Scene.CardText = t.prefs.TextSize.Scale()
	t.Add(scene.Node{Kind: scene.KindSurface, Rect: t.whole()})
	t.Area("table", t.whole(), ui.Control{Cancel: t.cancel})
	if t.status.Wait == session.Curtain {
		t.paintCurtain()
	} else {
		t.paintTable()
	}
	t.paintSaving()
	if t.dialog != nil {
		t.dialog()
	} else if t.status.Wait == session.Over && !t.reviews {
		t.paintResult()
	}
}

func (t *Table) paintTable() {
	t.anticipate()
	if !t.guided() { // the guide takes some of the map's room
		t.Shortcut(mapKey, t.toggleMap)
	}
	t.Add(scene.Node{Kind: scene.KindFelt, Rect: t.felt})
	for seat := range play.Seat(len(t.names)) {
		t.paintSeat(seat)
	}
	t.paintPermanents()
	t.paintHand()
	t.paintCombatArrows()
	if onStrip := t.paintStack(); !onStrip {
		t.paintPhases()
	}
	t.paintAimArrows()
	t.ceiling = len(t.Scene.Nodes)
	t.paintOpeningRoll()
	t.paintTray()
	t.paintHint()
	t.paintSide()
	t.paintGuide()
	t.paintStepGuide()
	t.paintMoreTools()
	t.paintTooltip()
	t.paintDrag()
}

// paintSide fills the column from its foot: the tools, the prompt, what must stay in view, and the log in all that
// is left. A close-up lies over the top.
func (t *Table) paintSide() {
	r, lit := t.side, thing{}
	switch {
	case t.watching():
		t.paintReplayTools(&r)
		t.paintTransport(takeBottom(&r, transportHeight))
	case t.guided():
		t.paintGuideTools(&r)
		t.paintPrompt(&r, t.guidedPrompt(t.currentPrompt()))
		t.paintEndings(&r)
		lit = t.litCard()
	default:
		t.paintGameTools(&r)
		t.paintPrompt(&r, t.currentPrompt())
		t.paintTip(&r)
		t.paintNews(&r)
	}
	t.paintLog(r)
	t.paintCloseUp(lit, r.Bottom())
}

// badge paints a pill that is as wide as its label.
func (t *Table) badge(centre scene.Point, label string, tint scene.Color) {
	style := t.sized(scene.Style{Size: 12, Font: scene.Bold})
	t.Add(scene.Node{Kind: scene.KindBadge, Rect: around(centre, t.env.Ruler.Width(label, style)+14, t.scaled(19)), Label: label, Tint: tint, Style: style})
}

// scaled is a length that grows with the player's text size.
func (t *Table) scaled(length float32) float32 {
	return float32(int(length*t.prefs.TextSize.Scale() + 0.5))
}

// shrunk is a style at the size, down to the least that can be read, at which a label fits a width.
func (t *Table) shrunk(label string, style scene.Style, width float32) scene.Style {
	const least = 11
	for style.Size > least && t.env.Ruler.Width(label, style) > width {
		style.Size--
	}
	style.Size = max(style.Size, least)
	return style
}

// line paints one line at the player's text size, or as near to that as fits.
func (t *Table) line(r scene.Rect, label string, style scene.Style) {
	t.Text(r, label, t.shrunk(label, t.sized(style), r.W))
}

// paragraph paints wrapped text at the top of r, and cuts off the room it took.
func (t *Table) paragraph(r *scene.Rect, label string, style scene.Style) {
	height := min(t.heightOf(label, style, r.W), r.H)
	if label != "" && height >= style.Size*scene.LineSpacing {
		t.Text(scene.Rect{X: r.X, Y: r.Y, W: r.W, H: height}, label, style)
		r.Y, r.H = r.Y+height, r.H-height
	}
}

func (t *Table) heightOf(label string, style scene.Style, width float32) float32 {
	if label == "" {
		return 0
	}
	return float32(len(t.env.Ruler.Wrap(label, style, width)))*style.Size*scene.LineSpacing + 2
}

// button is a labelled action. With no action it is disabled.
type button struct {
	label   string
	id      scene.ID // if the label may not be unique
	do      func()
	key     ui.Key
	on      bool
	primary bool
	flat    bool
	note    string // shown while it is pointed at
}

func (t *Table) paintButton(r scene.Rect, b button) {
	n := scene.Node{
		ID: cmp.Or(b.id, scene.ID("button/"+b.label)), Kind: scene.KindButton, Rect: r, Label: b.label, On: b.on,
		Primary: b.primary, Flat: b.flat, Disabled: b.do == nil,
	}
	n.Style.Size = 14
	if r.H < 26 {
		n.Style.Size = 12
	}
	if b.primary {
		n.ID, n.Style = "primary", scene.Style{Size: 17, Font: scene.Bold}
	}
	n.Style.Size = min(t.scaled(n.Style.Size), r.H-6)
	n.Style = t.shrunk(b.label, n.Style, r.W-min(14, r.W/6))
	t.things[n.ID] = thing{note: b.note, side: r.X >= t.side.X}
	t.Put(n, ui.Control{Key: b.key, Click: func() {
		t.env.Play(sound.Click)
		b.do()
	}})
}

func (t *Table) paintButtons(row scene.Rect, buttons ...button) {
	for i, r := range columns(row, len(buttons)) {
		t.paintButton(r, buttons[i])
	}
}

func (t *Table) paintZoom(r scene.Rect, c scene.Card) {
	n := scene.Node{Kind: scene.KindCard, Rect: r, Card: c, Label: c.Face.Name}
	if c.Face.Name == "" {
		n.Card.Form, n.Fade = scene.Back, 0.55
	}
	t.Add(n)
}
