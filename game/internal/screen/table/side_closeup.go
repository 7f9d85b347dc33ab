package table

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	zoomWidth, zoomHeight = 230, 322
	sheetMargin           = 10
	leastSheetHeight      = zoomHeight + 2*sheetMargin + gap
)

// closeUp shows large whatever is being attended to.
type closeUp struct {
	*painter
	*snapshot
	ask *asking
	why *inquiry

	lingering      thing // the card last pointed at, which stays so that its links can be reached
	showsReference bool  // the "On your turn" card takes its place
}

// zoomed is the card to show large: the one being pointed at or dragged, that a lesson or a question is about, or
// that was last pointed at. It may be none.
func (cu *closeUp) zoomed(lit thing) thing {
	pointing := cu.pointsAtCard()
	if cu.pointed.side || cu.input.Wheel != 0 {
		cu.lingering = thing{}
	} else if pointing {
		cu.lingering = cu.pointed
	}
	switch {
	case pointing && !lit.insists:
		return cu.pointed
	case cu.ask.dragging != nil:
		return thing{refs: cu.ask.dragging}
	case cu.showsReference, cu.Pointed() == "log", cu.pointed.why != nil, cu.input.Wheel != 0:
		return thing{}
	case lit.card != nil || lit.refs != nil:
		return lit
	case cu.inPlay() != 0:
		return thing{refs: []play.Ref{cu.inPlay()}}
	default:
		return cu.lingering
	}
}

func (cu *closeUp) pointsAtCard() bool {
	c, _ := cu.subjectOf(cu.pointed)
	return c != nil
}

// inPlay is the card that a person is being asked about, or zero.
func (cu *closeUp) inPlay() play.Ref {
	switch stack, d := cu.view.Stack, cu.view.Decision; {
	case cu.ask.draft == nil:
		return 0
	case cu.ask.draft.Playing():
		return cu.ask.draft.Answer.Play.Object
	case d.Question == play.Targets || d.Question == play.ChooseMode:
		return cu.view.Waiting[0].Ref
	case (d.Question == play.ByHand || d.Tool != "") && !cu.isResolving(d.Source):
		return d.Source
	case d.Question != play.Priority && len(stack) > 0:
		return stack[len(stack)-1].Ref
	default:
		return d.Source
	}
}

// paintCloseUp lays a card and its notes over the top of the column. Only one that is being pointed at may reach
// below floor, where what must stay in view begins, and none covers the prompt. One that has no room over the prompt,
// or that the log names, is shown beside the column instead.
func (cu *closeUp) paintCloseUp(lit thing, floor float32) {
	subject, room := cu.zoomed(lit), cu.Side
	c, keywords := cu.subjectOf(subject)
	pointing := cu.pointsAtCard() && !lit.insists
	room.H = floor - room.Y
	switch {
	case c == nil && cu.showsReference:
		cu.paintReference(layout.TakeTop(&room, zoomHeight))
		return
	case c == nil, room.H < leastSheetHeight && !pointing:
		return
	case pointing:
		room = cu.roomForPointed(subject)
	}
	zoom, notes := scene.Card{Face: cardface.Of(c)}, append([]string{subject.note}, explain(keywords)...)
	if len(subject.refs) > 0 {
		zoom, notes = cu.closeUpOf(subject.refs[0])
	}
	cu.paintSheet(room, zoom, cu.cardButtons(subject, c), cu.linksOf(c, keywords), notes)
	if other := cu.otherFaceOf(subject, c); other != nil && pointing {
		place := ui.Within(room, -zoomWidth-gap, gap, zoomWidth, zoomHeight)
		if pointed := cu.nodeWith(cu.Pointed()); pointed != nil && layout.Overlap(place, pointed.Bounds()) > 0 {
			place.X = pointed.Bounds().X - zoomWidth - gap
		}
		cu.paintZoom(place, scene.Card{Face: cardface.Of(other)})
	}
}

// linksOf are a card's terms, less those of an imported card that the manual does not know.
func (cu *closeUp) linksOf(c *card.Card, keywords card.Keywords) []string {
	unknown := func(term string) bool { return c.Form != nil && !cu.env.InManual(term) }
	return slices.DeleteFunc(coach.Terms(c, keywords), unknown)
}

// roomForPointed is where the close-up of a card that is being pointed at may lie. That is never over the card.
func (cu *closeUp) roomForPointed(subject thing) scene.Rect {
	room := cu.Side
	if prompt := cu.nodeWith("prompt"); prompt != nil {
		room.H = prompt.Rect.Y - gap - room.Y
	}
	if room.H >= leastSheetHeight && !subject.side {
		return room
	}
	room.X, room.H = room.X-room.W-gap, cu.Side.H
	if pointed := cu.nodeWith(cu.Pointed()); pointed != nil && layout.Overlap(room, pointed.Bounds()) > 0 {
		room.X = pointed.Bounds().X - room.W - gap
	}
	return room
}

// otherFaceOf is the card to show beside a thing's own, or nil.
func (cu *closeUp) otherFaceOf(subject thing, c *card.Card) *card.Card {
	if len(subject.refs) > 0 && cu.objects[subject.refs[0]].Card != nil {
		return cu.otherFace(cu.objects[subject.refs[0]])
	}
	return c.Back
}

// paintSheet paints a card over its buttons, its links and as many of its notes as there is room for.
func (cu *closeUp) paintSheet(room scene.Rect, zoom scene.Card, buttons []button, terms, notes []string) {
	style, height := cu.sized(scene.Style{Size: 12}), float32(zoomHeight+2*sheetMargin)
	if room.H < height+linkHeight+gap {
		buttons = nil
	} else if len(buttons) > 0 {
		height += linkHeight + gap
	}
	if room.H < height+linkHeight+gap {
		terms = nil
	} else if len(terms) > 0 {
		height += linkHeight + gap
	}
	for i, note := range notes {
		more := cu.heightOf(note, style, room.W-2*sheetMargin)
		if height+more+gap > room.H {
			notes = notes[:i]
			break
		}
		height += more
	}
	room.H = height + gap
	cu.putPanel(scene.Node{ID: "close-up", Rect: room})
	r := room.Inset(sheetMargin)
	r.H += sheetMargin
	cu.paintZoom(ui.Around(layout.TakeTop(&r, zoomHeight).Center(), zoomWidth, zoomHeight), zoom)
	if len(buttons) > 0 {
		cu.paintButtons(layout.TakeTop(&r, linkHeight), buttons...)
		for _, b := range buttons {
			delete(cu.things, scene.ID("button/"+b.label)) // to point at the column's others puts the close-up away
		}
	}
	if len(terms) > 0 {
		cu.why.paintLinks(layout.TakeTop(&r, linkHeight), terms, "zoom")
	}
	for _, note := range notes {
		cu.paragraph(&r, note, style)
	}
}

// paintTooltip says more about a button, a pile or a player, next to it.
func (cu *closeUp) paintTooltip() {
	const widest, margin = 250, 8
	words, pointed := cu.pointed.note, cu.pointed
	if len(pointed.refs) > 0 && pointed.refs[0].IsPlayer() && !pointed.near {
		words = strings.Join(cu.playerNotes(pointed.refs[0].Seat()), " ")
	}
	n := cu.nodeWith(cu.Pointed())
	if words == "" || n == nil || pointed.card != nil || pointed.step != 0 || cu.ask.dragging != nil {
		return
	}
	of, style := n.Bounds(), cu.sized(scene.Style{Size: 12})
	width := min(cu.env.Ruler.Width(words, style)+2, widest)
	box := ui.Around(of.Center(), width+2*margin, cu.heightOf(words, style, width)+2*margin)
	switch {
	case of.X >= cu.Side.X:
		box.X, box.Y = cu.Side.X-box.W-gap, min(box.Y, cu.Side.Bottom()-box.H)
	case of.Y-box.H-gap > 0:
		box.Y = of.Y - box.H - gap
	default:
		box.Y = of.Bottom() + gap
	}
	box.X = max(box.X, gap)
	cu.Add(scene.Node{Kind: scene.KindPanel, Rect: box})
	cu.Text(box.Inset(margin), words, style)
}

// paintReference paints the "On your turn" card, with the line for this step lit.
func (cu *closeUp) paintReference(r scene.Rect) {
	const headHeight, lineHeight = 19, 20
	cu.putPanel(scene.Node{ID: "reference", Rect: r, Tint: ui.Cool, On: true})
	r = r.Inset(8)
	cu.Text(layout.TakeTop(&r, 22), "On your turn", ui.Centered(titled(18)))
	y := r.Y
	for _, phase := range coach.OnYourTurn {
		cu.Text(scene.Rect{X: r.X + 2, Y: y, W: r.W, H: headHeight}, phase.Name,
			scene.Style{Size: 13, Font: scene.Bold, Color: ui.Gold, Middle: true})
		y += headHeight
		for _, line := range phase.Lines {
			row := scene.Rect{X: r.X, Y: y, W: r.W, H: lineHeight}
			style := cu.shrunk(line.Text, cu.sized(scene.Style{Size: 12, Middle: true}), r.W-12)
			if line.Covers(cu.view.Turn.Step) {
				cu.Add(scene.Node{
					ID: "reference/now", Kind: scene.KindButton, Rect: row, Label: line.Text, Style: style, On: true,
				})
			} else {
				cu.Text(ui.Within(row, 10, 0, row.W-10, row.H), line.Text, style)
			}
			y += lineHeight
		}
	}
}
