package table

import (
	"fmt"
	"math"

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

// stackState is where the stack lies.
type stackState struct {
	left   float32 // of its lowest card; zero until it has a place
	tucked bool    // a person has moved it off the table
}

// paintStack lays the stack over the table as big cards, where they cover least. It moves down to the strip of
// steps if it is tucked away, or would hide something that is to be picked. It reports whether it did.
func (t *Table) paintStack() (onStrip bool) {
	if len(t.view.Stack) == 0 {
		t.spells = stackState{}
		return false
	}
	place := t.placeStack()
	if onStrip = t.spells.tucked || t.hidesAChoice(place); onStrip {
		t.paintTuckedStack()
	} else {
		t.paintSpells(place)
	}
	return onStrip
}

// placeStack keeps the stack where it is unless somewhere else is much clearer.
func (t *Table) placeStack() scene.Rect {
	const stride, stickiness = 48, 4000
	shown := min(len(t.view.Stack), mostStacked)
	place := around(t.lane.Center(), spellWidth+spellStep*float32(shown-1), spellHeight+captionHeight)
	place.Y = min(place.Y, t.board.Bottom()-place.H)
	middle, best, least := place.X, place.X, float32(math.Inf(1))
	weights := t.coverWeights()
	for place.X = t.board.X + seatColumn; place.Right() <= t.board.Right(); place.X += stride {
		cost := 6 * max(place.X-middle, middle-place.X)
		for spot, weight := range weights {
			cost += float32(int(weight * overlap(place, spot))) // whole numbers, so that the map's order cannot matter
		}
		if place.X == t.spells.left {
			cost -= stickiness
		}
		if cost < least {
			best, least = place.X, cost
		}
	}
	place.X, t.spells.left = best, best
	return place
}

// coverWeights says how bad it is to cover each thing on the table.
func (t *Table) coverWeights() map[scene.Rect]float32 {
	const plain, die, target = 1, 6, 12
	weights := make(map[scene.Rect]float32, len(t.spots))
	for ref, spot := range t.spots {
		if weights[spot] = max(weights[spot], plain); ref.IsPlayer() {
			weights[spot] = die
		}
	}
	for _, item := range t.view.Stack {
		for _, pick := range item.Targets {
			weights[t.spots[pick.Ref]] = target
		}
	}
	return weights
}

func (t *Table) hidesAChoice(place scene.Rect) bool {
	for ref, spot := range t.spots {
		if (t.aims[ref] || t.draft != nil && t.draft.Offers(ref)) && overlap(place, spot) > spot.W*spot.H/4 {
			return true
		}
	}
	return false
}

// upperStack is the items that are shown, from the lowest up, and those under them.
func (t *Table) upperStack() (shown, buried []play.StackItem) {
	first := max(len(t.view.Stack)-mostStacked, 0)
	return t.view.Stack[first:], t.view.Stack[:first]
}

func (t *Table) paintSpells(place scene.Rect) {
	shown, buried := t.upperStack()
	r := scene.Rect{X: place.X, Y: place.Y, W: spellWidth, H: spellHeight}
	for i, item := range shown {
		r.X = place.X + spellStep*float32(i)
		n := t.itemNode(item, r, scene.Full)
		n.Card.Dim = i < len(shown)-1 && n.Glow == scene.NoGlow
		t.Add(scene.Node{ID: motion.Pinned(n.ID, -1), Kind: scene.KindPanel, Rect: r.Inset(-4), Tint: t.colors[item.Controller]})
		t.putObjects(n, []play.Ref{item.Ref})
		if i < len(shown)-1 {
			t.spots[item.Ref] = ui.Within(r, 0, 0, spellStep, r.H)
		}
	}
	top, style := shown[len(shown)-1], t.sized(scene.Style{Size: 12, Font: scene.Bold})
	label := ui.Clipped(t.env.Ruler, t.caption(top), style, 2*spellWidth, ui.KeepStart)
	caption := around(scene.Point{X: r.Center().X, Y: r.Bottom() + captionHeight/2 + 3}, t.env.Ruler.Width(label, style)+18, captionHeight)
	caption.X = min(caption.X, t.board.Right()-caption.W)
	t.pinTo(nodeID(top.Ref), func() {
		t.Add(scene.Node{Kind: scene.KindBadge, Rect: caption, Label: label, Style: style, Tint: t.colors[top.Controller]})
	})
	if t.status.Wait == session.Running {
		return
	}
	over := scene.Rect{X: place.X - 4, Y: place.Y - 30, W: 64, H: 22}
	if t.paintBuried(over, buried) {
		over.X += over.W + gap
	}
	t.paintButton(over, button{label: "Hide", id: "stack/tuck", note: "Move the stack off the table.", do: func() { t.spells.tucked = true }})
}

// paintTuckedStack lists the stack from the top down, in place of the steps.
func (t *Table) paintTuckedStack() {
	const buttonWidth = 70
	shown, buried := t.upperStack()
	row := t.strip
	row.W -= 2 * (buttonWidth + gap)
	for depth, place := range columns(row, mostStacked)[:len(shown)] {
		item := shown[len(shown)-1-depth]
		t.putObjects(t.itemNode(item, place, scene.Strip), []play.Ref{item.Ref})
	}
	place := scene.Rect{X: row.Right() + gap, Y: row.Y, W: buttonWidth, H: row.H}
	t.paintBuried(place, buried)
	if place.X += buttonWidth + gap; t.spells.tucked {
		t.paintButton(place, button{label: "Show", id: "stack/show", note: "Put the stack back on the table.", do: func() { t.spells.tucked = false }})
	}
}

// paintBuried paints the button that opens a deep stack in the tray, and reports whether there is one.
func (t *Table) paintBuried(r scene.Rect, buried []play.StackItem) bool {
	for _, item := range buried {
		t.spots[item.Ref] = r
	}
	if len(buried) > 0 {
		t.paintButton(r, button{label: fmt.Sprintf("%d more", len(buried)), do: func() { t.browse(t.anchor, card.Stack) }})
	}
	return len(buried) > 0
}
