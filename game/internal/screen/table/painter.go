package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/motion"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const gap = layout.Gap

// painter paints what every part of the table is made of, and knows what each node stands for.
type painter struct {
	ui.Canvas
	layout.Regions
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
func (pt *painter) clearFor(r layout.Regions) {
	pt.Regions, pt.pointed, pt.ceiling = r, pt.things[pt.Pointed()], 0
	pt.things = make(map[scene.ID]thing, len(pt.things))
	pt.Clear()
	pt.Scene.CardText = pt.prefs.TextSize.Scale()
}

func (pt *painter) whole() scene.Rect { return scene.Rect{W: pt.Scene.Size.X, H: pt.Scene.Size.Y} }

// badge paints a pill that is as wide as its label.
func (pt *painter) badge(centre scene.Point, label string, tint scene.Color) {
	style := pt.sized(bold(12))
	r := ui.Around(centre, pt.env.Ruler.Width(label, style)+14, pt.scaled(19))
	pt.Add(scene.Node{Kind: scene.KindBadge, Rect: r, Label: label, Tint: tint, Style: style})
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

func (pt *painter) nodeWith(id scene.ID) *scene.Node {
	if i := slices.IndexFunc(pt.Scene.Nodes, func(n scene.Node) bool { return n.ID == id }); i >= 0 {
		return &pt.Scene.Nodes[i]
	}
	return nil
}

// pinTo makes all that paint adds travel with a card.
func (pt *painter) pinTo(id scene.ID, paint func()) {
	first := len(pt.Scene.Nodes)
	paint()
	for i := range pt.Scene.Nodes[first:] {
		pt.Scene.Nodes[first+i].ID = motion.Pinned(id, i)
	}
}

// bold and titled are the two styles that most of the table's words are set in.
func bold(size float32) scene.Style { return scene.Style{Size: size, Font: scene.Bold} }

func titled(size float32) scene.Style {
	return scene.Style{Size: size, Font: scene.Title, Color: ui.Gold}
}

// paintStroke draws a straight line.
func (pt *painter) paintStroke(from, to scene.Point, tint scene.Color, fade float32) {
	pt.Add(scene.Node{Kind: scene.KindLine, Path: []scene.Point{from, to}, Tint: tint, Fade: fade})
}

// paintPicture paints a card's art alone.
func (pt *painter) paintPicture(r scene.Rect, c *card.Card) {
	pt.Add(scene.Node{Kind: scene.KindCard, Rect: r, Card: scene.Card{Face: cardface.Of(c), Form: scene.Picture}})
}

// putPanel paints a panel that keeps the pointer from whatever lies under it.
func (pt *painter) putPanel(n scene.Node) {
	n.Kind = scene.KindPanel
	pt.Put(n, ui.Control{})
}
