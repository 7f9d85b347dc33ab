package table

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const zoomWidth, zoomHeight = 230, 322

// zoomed is the card to show large: the one being pointed at or dragged, that a lesson or a question is about, or
// that was last pointed at. It may be none.
func (t *Table) zoomed(lit thing) thing {
	pointing := t.pointsAtCard()
	if t.pointed.side || t.input.Wheel != 0 {
		t.lingering = thing{}
	} else if pointing {
		t.lingering = t.pointed
	}
	switch {
	case pointing && !lit.insists:
		return t.pointed
	case t.dragging != nil:
		return thing{refs: t.dragging}
	case t.showsReference, t.Pointed() == "log", t.pointed.why != nil, t.input.Wheel != 0:
		return thing{}
	case lit.card != nil || lit.refs != nil:
		return lit
	case t.inPlay() != 0:
		return thing{refs: []play.Ref{t.inPlay()}}
	default:
		return t.lingering
	}
}

func (t *Table) pointsAtCard() bool {
	c, _ := t.subjectOf(t.pointed)
	return c != nil
}

// inPlay is the card that a person is being asked about, or zero.
func (t *Table) inPlay() play.Ref {
	switch stack, d := t.view.Stack, t.view.Decision; {
	case t.draft == nil:
		return 0
	case t.draft.Playing():
		return t.draft.Answer.Play.Object
	case d.Question == play.Targets:
		return t.view.Waiting[0].Ref
	case d.Question != play.Priority && len(stack) > 0:
		return stack[len(stack)-1].Ref
	default:
		return d.Source
	}
}

// paintCloseUp lays a card and its notes over the top of the column. Only one that is being pointed at may reach
// below floor, where what must stay in view begins. A card that the log names is shown beside the column instead.
func (t *Table) paintCloseUp(lit thing, floor float32) {
	subject, room := t.zoomed(lit), t.side
	c, keywords := t.subjectOf(subject)
	pointing := t.pointsAtCard() && !lit.insists
	switch room.H = floor - room.Y; {
	case c == nil && t.showsReference:
		t.paintReference(takeTop(&room, zoomHeight))
		return
	case c == nil, room.H < zoomHeight && !pointing:
		return
	case pointing && subject.side:
		room.X -= room.W + gap
	}
	if pointing {
		room.H = t.side.H
	}
	zoom, notes := scene.Card{Face: cardface.Of(c)}, append([]string{subject.note}, explain(keywords)...)
	if len(subject.refs) > 0 {
		zoom, notes = t.closeUpOf(subject.refs[0])
	}
	t.paintSheet(room, zoom, coach.Terms(c, keywords), notes)
}

// paintSheet paints a card over its links and as many of its notes as there is room for.
func (t *Table) paintSheet(room scene.Rect, zoom scene.Card, terms, notes []string) {
	const margin = 10
	style, height := t.sized(scene.Style{Size: 12}), float32(zoomHeight+2*margin)
	if room.H < height+linkHeight+gap {
		terms = nil
	} else if len(terms) > 0 {
		height += linkHeight + gap
	}
	for i, note := range notes {
		more := t.heightOf(note, style, room.W-2*margin)
		if height+more+gap > room.H {
			notes = notes[:i]
			break
		}
		height += more
	}
	room.H = height + gap
	t.Put(scene.Node{ID: "close-up", Kind: scene.KindPanel, Rect: room}, ui.Control{})
	r := room.Inset(margin)
	r.H += margin
	t.paintZoom(around(takeTop(&r, zoomHeight).Center(), zoomWidth, zoomHeight), zoom)
	if len(terms) > 0 {
		t.paintLinks(takeTop(&r, linkHeight), terms, "zoom")
	}
	for _, note := range notes {
		t.paragraph(&r, note, style)
	}
}

// paintTooltip says more about a button, a pile or a player, next to it.
func (t *Table) paintTooltip() {
	const widest, margin = 250, 8
	words, pointed := t.pointed.note, t.pointed
	if len(pointed.refs) > 0 && pointed.refs[0].IsPlayer() && !pointed.near {
		words = strings.Join(t.playerNotes(pointed.refs[0].Seat()), " ")
	}
	n := t.nodeWith(t.Pointed())
	if words == "" || n == nil || pointed.card != nil || pointed.step != 0 || t.dragging != nil {
		return
	}
	of, style := n.Bounds(), t.sized(scene.Style{Size: 12})
	width := min(t.env.Ruler.Width(words, style)+2, widest)
	box := around(of.Center(), width+2*margin, t.heightOf(words, style, width)+2*margin)
	switch {
	case of.X >= t.side.X:
		box.X, box.Y = t.side.X-box.W-gap, min(box.Y, t.side.Bottom()-box.H)
	case of.Y-box.H-gap > 0:
		box.Y = of.Y - box.H - gap
	default:
		box.Y = of.Bottom() + gap
	}
	box.X = max(box.X, gap)
	t.Add(scene.Node{Kind: scene.KindPanel, Rect: box})
	t.Text(box.Inset(margin), words, style)
}
