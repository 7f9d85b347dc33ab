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

const (
	gap         = 6
	sideWidth   = 246
	handHeight  = 164
	promptWidth = 284
	stripHeight = 34
)

// layout is what the last paint put where.
type layout struct {
	regions
	things  map[scene.ID]thing
	nodes   map[play.Ref]scene.ID // each object's node, which a stack of them shares
	spots   map[play.Ref]scene.Rect
	honed   map[play.Ref]int // the hone counters on each creature's Equipment
	crowded play.Seats
	ceiling int // the first node that moving cards pass under

	pointed     thing                  // under the pointer or the focus
	pointedStep scene.Rect             // where that is, if it is a step
	aims        map[play.Ref]bool      // where what is being dragged could go
	paying      map[play.Ref]bool      // what the play in view would tap
	prices      map[play.Ref]mana.Cost // and what it would cost with each target, if that matters
}

// thing is what a node stands for.
type thing struct {
	refs []play.Ref // identical objects, a player, or a spell or ability
	card *card.Card // if it is only a mention
	note string     // if it is neither
	near bool       // it is the panel around the player in refs
	side bool       // it is in the side column, which must hold still under the pointer

	step play.Step // if it is one in the strip
	term string    // its entry in the manual
	why  func()    // explains it, if it is a line of the log
}

// regions are the fixed parts of the table.
type regions struct {
	board, strip, hand, prompt, side scene.Rect
	seats                            []scene.Rect
}

// divide shares out a canvas. The anchor sits at the bottom and the others follow clockwise.
func divide(size scene.Point, seats int, anchor play.Seat, guideRoom float32) regions {
	r := regions{seats: make([]scene.Rect, seats)}
	r.side = scene.Rect{X: size.X - sideWidth - gap, Y: gap, W: sideWidth, H: size.Y - 2*gap}
	r.board = scene.Rect{X: gap, Y: gap, W: r.side.X - 2*gap, H: size.Y - handHeight - 3*gap - guideRoom}
	r.prompt = scene.Rect{X: r.board.Right() - promptWidth, Y: r.board.Bottom() + gap + guideRoom, W: promptWidth, H: handHeight}
	r.hand = scene.Rect{X: gap + 2, Y: r.prompt.Y, W: r.prompt.X - 3*gap, H: handHeight}

	rows, ownExtra := float32(1), float32(0)
	if seats > 3 {
		rows, ownExtra = 2, 12
	}
	height := (r.board.H - stripHeight - (rows+1)*gap - ownExtra) / (rows + 1)
	far := scene.Rect{X: gap, Y: gap, W: r.board.W, H: height}
	near := far
	near.Y += (rows - 1) * (height + gap)
	r.strip = scene.Rect{X: gap, Y: near.Bottom() + gap, W: r.board.W, H: stripHeight}
	own := scene.Rect{X: gap, Y: r.strip.Bottom() + gap, W: r.board.W, H: height + ownExtra}

	farPair, nearPair := columns(far, 2), columns(near, 2)
	places := map[int][]scene.Rect{
		2: {own, far},
		3: {own, nearPair[0], nearPair[1]},
		4: {own, nearPair[0], far, nearPair[1]},
		5: {own, nearPair[0], farPair[0], farPair[1], nearPair[1]},
	}
	for i, place := range places[seats] {
		r.seats[(int(anchor)+i)%seats] = place
	}
	return r
}

// columns cuts a rectangle into n equal ones side by side.
func columns(r scene.Rect, n int) []scene.Rect {
	cut := make([]scene.Rect, n)
	width := (r.W - gap*float32(n-1)) / float32(n)
	for i := range cut {
		cut[i] = scene.Rect{X: r.X + float32(i)*(width+gap), Y: r.Y, W: width, H: r.H}
	}
	return cut
}

// takeTop cuts a band off the top of r, and the gap under it.
func takeTop(r *scene.Rect, height float32) scene.Rect {
	band := scene.Rect{X: r.X, Y: r.Y, W: r.W, H: height}
	r.Y, r.H = r.Y+height+gap, r.H-height-gap
	return band
}

// takeBottom cuts a band off the bottom of r, and the gap over it.
func takeBottom(r *scene.Rect, height float32) scene.Rect {
	band := scene.Rect{X: r.X, Y: r.Bottom() - height, W: r.W, H: height}
	r.H -= height + gap
	return band
}

func around(centre scene.Point, width, height float32) scene.Rect {
	return scene.Rect{X: centre.X - width/2, Y: centre.Y - height/2, W: width, H: height}
}

func (t *Table) whole() scene.Rect { return scene.Rect{W: t.Scene.Size.X, H: t.Scene.Size.Y} }

// paint lays out the whole screen.
func (t *Table) paint() {
	pointed := t.things[t.Pointed()]
	t.layout = layout{
		regions: divide(t.Scene.Size, len(t.names), t.anchor, t.guideRoom()), pointed: pointed,
		things: make(map[scene.ID]thing, len(t.things)), nodes: make(map[play.Ref]scene.ID, len(t.nodes)), spots: make(map[play.Ref]scene.Rect, len(t.spots)),
	}
	t.Clear()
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
	t.paintPhases()
	for seat := range play.Seat(len(t.names)) {
		t.paintSeat(seat)
	}
	t.paintPermanents()
	t.paintHand()
	t.paintSide()
	t.paintArrows()
	t.ceiling = len(t.Scene.Nodes)
	t.paintOpeningRoll()
	t.paintTray()
	t.paintHint()
	t.paintRecap()
	t.paintStepGuide()
	t.paintPrompt()
	t.paintGuide()
	t.paintDrag()
}

// badge paints a pill that is as wide as its label.
func (t *Table) badge(centre scene.Point, label string, tint scene.Color) {
	style := scene.Style{Size: 12, Font: scene.Bold}
	t.Add(scene.Node{Kind: scene.KindBadge, Rect: around(centre, t.env.Ruler.Width(label, style)+14, 19), Label: label, Tint: tint, Style: style})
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
	note    string // shown while it is pointed at
}

func (t *Table) paintButton(r scene.Rect, b button) {
	n := scene.Node{
		ID: cmp.Or(b.id, scene.ID("button/"+b.label)), Kind: scene.KindButton, Rect: r, Label: b.label, On: b.on,
		Primary: b.primary, Disabled: b.do == nil,
	}
	n.Style.Size = 14
	if r.H < 26 {
		n.Style.Size = 12
	}
	if b.primary {
		n.ID, n.Style = "primary", scene.Style{Size: 17, Font: scene.Bold}
	}
	for n.Style.Size > 11 && t.env.Ruler.Width(b.label, n.Style) > r.W-14 {
		n.Style.Size--
	}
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
