package table

import (
	"fmt"
	"math"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/motion"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	spellWidth, spellHeight = 150, 210
	spellStep               = 44 // how much shows of each spell under the top one
	mostStacked             = 5
	captionHeight           = 22
)

// stackPile is the stack.
type stackPile struct {
	*painter
	*snapshot
	ask   *asking
	cards *cardPainter
	tray  *trayState

	left   float32 // of its lowest card; zero until it has a place
	tucked bool    // a person has moved it off the table
}

// paintStack lays the stack over the table as big cards, where they cover least. It moves down to the strip of
// steps if it is tucked away, or would hide something that is to be picked. It reports whether it did.
func (sp *stackPile) paintStack() (onStrip bool) {
	if len(sp.view.Stack) == 0 {
		sp.left, sp.tucked = 0, false
		return false
	}
	place := sp.placeStack()
	onStrip = sp.tucked || sp.hidesAChoice(place)
	if onStrip {
		sp.paintTuckedStack()
	} else {
		sp.paintSpells(place)
	}
	return onStrip
}

// placeStack keeps the stack where it is unless somewhere else is much clearer.
func (sp *stackPile) placeStack() scene.Rect {
	const stride, stickiness = 48, 4000
	shown := min(len(sp.view.Stack), mostStacked)
	place := ui.Around(sp.Lane.Center(), spellWidth+spellStep*float32(shown-1), spellHeight+captionHeight)
	place.Y = min(place.Y, sp.Board.Bottom()-place.H)
	middle, best, least := place.X, place.X, float32(math.Inf(1))
	weights := sp.coverWeights()
	for place.X = sp.Board.X + seatColumn; place.Right() <= sp.Board.Right(); place.X += stride {
		cost := 6 * max(place.X-middle, middle-place.X)
		for spot, weight := range weights {
			cost += float32(int(weight * layout.Overlap(place, spot))) // whole, so that the map's order cannot matter
		}
		if place.X == sp.left {
			cost -= stickiness
		}
		if cost < least {
			best, least = place.X, cost
		}
	}
	place.X, sp.left = best, best
	return place
}

// coverWeights says how bad it is to cover each thing on the table.
func (sp *stackPile) coverWeights() map[scene.Rect]float32 {
	const plain, die, target = 1, 6, 12
	weights := make(map[scene.Rect]float32, len(sp.cards.spots))
	for ref, spot := range sp.cards.spots {
		weights[spot] = max(weights[spot], plain)
		if ref.IsPlayer() {
			weights[spot] = die
		}
	}
	for _, item := range sp.view.Stack {
		for _, pick := range item.Targets {
			weights[sp.cards.spots[pick.Ref]] = target
		}
	}
	return weights
}

func (sp *stackPile) hidesAChoice(place scene.Rect) bool {
	for ref, spot := range sp.cards.spots {
		isChoice := sp.ask.aims[ref] || sp.ask.draft != nil && sp.ask.draft.Offers(ref)
		if isChoice && layout.Overlap(place, spot) > spot.W*spot.H/4 {
			return true
		}
	}
	return false
}

// upperStack is the items that are shown, from the lowest up, and those under them.
func (sp *stackPile) upperStack() (shown, buried []play.StackItem) {
	first := max(len(sp.view.Stack)-mostStacked, 0)
	return sp.view.Stack[first:], sp.view.Stack[:first]
}

func (sp *stackPile) paintSpells(place scene.Rect) {
	shown, buried := sp.upperStack()
	r := scene.Rect{X: place.X, Y: place.Y, W: spellWidth, H: spellHeight}
	for i, item := range shown {
		r.X = place.X + spellStep*float32(i)
		n := sp.cards.itemNode(item, r, scene.Full)
		n.Card.Dim = i < len(shown)-1 && n.Glow == scene.NoGlow
		edging := scene.Node{ID: motion.Pinned(n.ID, -1), Kind: scene.KindPanel, Rect: r.Inset(-4)}
		edging.Tint = sp.colors[item.Controller]
		sp.Add(edging)
		sp.cards.putObjects(n, []play.Ref{item.Ref})
		if i < len(shown)-1 {
			sp.cards.spots[item.Ref] = ui.Within(r, 0, 0, spellStep, r.H)
		}
	}
	top, style := shown[len(shown)-1], sp.sized(bold(12))
	label := ui.Clipped(sp.env.Ruler, sp.caption(top), style, 2*spellWidth, ui.KeepStart)
	under := scene.Point{X: r.Center().X, Y: r.Bottom() + captionHeight/2 + 3}
	caption := ui.Around(under, sp.env.Ruler.Width(label, style)+18, captionHeight)
	caption.X = min(caption.X, sp.Board.Right()-caption.W)
	sp.pinTo(nodeID(top.Ref), func() {
		sp.Add(scene.Node{Kind: scene.KindBadge, Rect: caption, Label: label, Style: style, Tint: sp.colors[top.Controller]})
	})
	if sp.status.Wait == session.Running {
		return
	}
	over := scene.Rect{X: place.X - 4, Y: place.Y - 30, W: 64, H: 22}
	if sp.paintBuried(over, buried) {
		over.X += over.W + gap
	}
	sp.paintButton(over, button{
		label: "Hide", id: "stack/tuck", note: "Move the stack off the table.", do: func() { sp.tucked = true },
	})
}

// paintTuckedStack lists the stack from the top down, in place of the steps.
func (sp *stackPile) paintTuckedStack() {
	const buttonWidth = 70
	shown, buried := sp.upperStack()
	row := sp.Strip
	row.W -= 2 * (buttonWidth + gap)
	for depth, place := range layout.Columns(row, mostStacked)[:len(shown)] {
		item := shown[len(shown)-1-depth]
		sp.cards.putObjects(sp.cards.itemNode(item, place, scene.Strip), []play.Ref{item.Ref})
	}
	place := scene.Rect{X: row.Right() + gap, Y: row.Y, W: buttonWidth, H: row.H}
	sp.paintBuried(place, buried)
	place.X += buttonWidth + gap
	if sp.tucked {
		sp.paintButton(place, button{
			label: "Show", id: "stack/show", note: "Put the stack back on the table.", do: func() { sp.tucked = false },
		})
	}
}

// paintBuried paints the button that opens a deep stack in the tray, and reports whether there is one.
func (sp *stackPile) paintBuried(r scene.Rect, buried []play.StackItem) bool {
	for _, item := range buried {
		sp.cards.spots[item.Ref] = r
	}
	if len(buried) > 0 {
		sp.paintButton(r, button{
			label: fmt.Sprintf("%d more", len(buried)), do: func() { sp.tray.browse(sp.anchor, card.Stack) },
		})
	}
	return len(buried) > 0
}
