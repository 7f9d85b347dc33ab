package table

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/motion"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// painter paints what every part of the table is made of, and knows what each node stands for.
type painter struct {
	ui.Canvas
	regions
	env   *app.Env
	prefs settings.Settings
	input ui.Input

	things  map[scene.ID]thing
	pointed thing  // under the pointer or the focus
	ceiling int    // the first node that moving cards pass under
	dialog  func() // paints the open dialog, which pauses the game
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

// clearFor empties the canvas for a new layout.
func (pt *painter) clearFor(r regions) {
	pt.regions, pt.pointed, pt.ceiling = r, pt.things[pt.Pointed()], 0
	pt.things = make(map[scene.ID]thing, len(pt.things))
	pt.Clear()
	pt.Scene.CardText = pt.prefs.TextSize.Scale()
}

func (pt *painter) whole() scene.Rect { return scene.Rect{W: pt.Scene.Size.X, H: pt.Scene.Size.Y} }

// badge paints a pill that is as wide as its label.
func (pt *painter) badge(centre scene.Point, label string, tint scene.Color) {
	style := pt.sized(scene.Style{Size: 12, Font: scene.Bold})
	pt.Add(
		scene.Node{
			Kind:  scene.KindBadge,
			Rect:  around(centre, pt.env.Ruler.Width(label, style)+14, pt.scaled(19)),
			Label: label,
			Tint:  tint,
			Style: style,
		},
	)
}

// scaled is a length that grows with the player's text size.
func (pt *painter) scaled(length float32) float32 {
	return float32(int(length*pt.prefs.TextSize.Scale() + 0.5))
}

// shrunk is a style at the size, down to the least that can be read, at which a label fits a width.
func (pt *painter) shrunk(label string, style scene.Style, width float32) scene.Style {
	const least = 11
	for style.Size > least && pt.env.Ruler.Width(label, style) > width {
		style.Size--
	}
	style.Size = max(style.Size, least)
	return style
}

// line paints one line at the player's text size, or as near to that as fits.
func (pt *painter) line(r scene.Rect, label string, style scene.Style) {
	pt.Text(r, label, pt.shrunk(label, pt.sized(style), r.W))
}

// paragraph paints wrapped text at the top of r, and cuts off the room it took.
func (pt *painter) paragraph(r *scene.Rect, label string, style scene.Style) {
	height := min(pt.heightOf(label, style, r.W), r.H)
	if label != "" && height >= style.Size*scene.LineSpacing {
		pt.Text(scene.Rect{X: r.X, Y: r.Y, W: r.W, H: height}, label, style)
		r.Y, r.H = r.Y+height, r.H-height
	}
}

func (pt *painter) heightOf(label string, style scene.Style, width float32) float32 {
	if label == "" {
		return 0
	}
	return float32(len(pt.env.Ruler.Wrap(label, style, width)))*style.Size*scene.LineSpacing + 2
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
	note    string     // shown while it is pointed at
	card    *card.Card // likewise
}

func (pt *painter) paintButton(r scene.Rect, b button) {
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
	n.Style.Size = min(pt.scaled(n.Style.Size), r.H-6)
	n.Style = pt.shrunk(b.label, n.Style, r.W-min(14, r.W/6))
	pt.things[n.ID] = thing{note: b.note, card: b.card, side: r.X >= pt.side.X}
	pt.Put(n, ui.Control{Key: b.key, Click: func() {
		pt.env.Play(sound.Click)
		b.do()
	}})
}

func (pt *painter) paintButtons(row scene.Rect, buttons ...button) {
	for i, r := range columns(row, len(buttons)) {
		pt.paintButton(r, buttons[i])
	}
}

func (pt *painter) paintZoom(r scene.Rect, c scene.Card) {
	n := scene.Node{Kind: scene.KindCard, Rect: r, Card: c, Label: c.Face.Name}
	if c.Face.Name == "" {
		n.Card.Form, n.Fade = scene.Back, 0.55
	}
	pt.Add(n)
}

// sized is a style at the player's text size.
func (pt *painter) sized(style scene.Style) scene.Style {
	style.Size *= pt.prefs.TextSize.Scale()
	return style
}

// openDialog veils the table, paints a titled panel with room of the given size, and returns that room.
func (pt *painter) openDialog(title string, width, height float32, dismiss func()) scene.Rect {
	const margin, head = 22, 44
	pt.Modal(dismiss)
	pt.Scene.Prompt = title
	panel := around(pt.whole().Center(), width+2*margin, height+head+gap+2*margin)
	pt.Put(scene.Node{ID: "dialog", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	r := panel.Inset(margin)
	pt.Text(takeTop(&r, head), title, ui.Centered(ui.Heading))
	return r
}

func (pt *painter) closeDialog() { pt.dialog = nil }

func (pt *painter) paintList(title string, entries []button, dismiss func()) {
	const rowHeight = 36
	r := pt.openDialog(title, 300, float32(len(entries))*(rowHeight+gap)-gap, dismiss)
	for _, entry := range entries {
		pt.paintButton(takeTop(&r, rowHeight), entry)
	}
}

func (pt *painter) nodeWith(id scene.ID) *scene.Node {
	if i := slices.IndexFunc(pt.Scene.Nodes, func(n scene.Node) bool { return n.ID == id }); i >= 0 {
		return &pt.Scene.Nodes[i]
	}
	return nil
}

func (pt *painter) tagWidth(label string) float32 { return pt.env.Ruler.Width(label, tagStyle) + 10 }

// paintTags pins as many tags as fit down the left of a card's picture.
func (pt *painter) paintTags(bounds scene.Rect, form scene.Form, tags []tag) {
	const foot, margin = 12, 10
	top, width := bounds.Y+max(bounds.H*0.36, 24), bounds.W
	if form == scene.Chip || form == scene.Strip {
		top, width, tags = bounds.Y-5, max(width, 44), tags[:min(len(tags), 1)]
	}
	for i, each := range tags {
		if each.short != "" && pt.tagWidth(each.label) > width+2 {
			each.label = each.short
		}
		style := pt.shrunk(each.label, pt.sized(tagStyle), width-margin)
		height := style.Size + 5
		if i > 0 && top+height > bounds.Bottom()-foot {
			return
		}
		each.label = ui.Clipped(pt.env.Ruler, each.label, style, width-4, ui.KeepStart)
		n := each.node(scene.Rect{X: bounds.X + 1, Y: top, W: pt.env.Ruler.Width(each.label, style) + margin, H: height})
		n.Style, top = style, top+height+1
		pt.Add(n)
	}
}

// pinTo makes all that paint adds travel with a card.
func (pt *painter) pinTo(id scene.ID, paint func()) {
	first := len(pt.Scene.Nodes)
	paint()
	for i := range pt.Scene.Nodes[first:] {
		pt.Scene.Nodes[first+i].ID = motion.Pinned(id, i)
	}
}
