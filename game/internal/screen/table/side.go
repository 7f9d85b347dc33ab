package table

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

const (
	zoomHeight  = 322
	stackRow    = 30
	mostStacked = 5
)

// paintSide paints the column beside the table: the zoom, its notes, the stack, the log and the tools.
func (t *Table) paintSide() {
	t.Add(scene.Node{Kind: scene.KindPanel, Rect: t.side})
	r := t.side.Inset(8)
	switch {
	case t.replay != nil:
		t.paintReplayTools(&r)
	case t.guided():
		t.paintGuideTools(&r)
		t.paintHelpTools(&r)
	default:
		t.paintTools(&r)
		t.paintHelpTools(&r)
	}
	subject := t.zoomed()
	zoom, notes := t.closeUp(subject)
	var terms []string
	if c, keywords := t.subjectOf(subject); t.showsReference && (c == nil || !t.pointsAtCard()) {
		t.paintReference(takeTop(&r, zoomHeight))
	} else if t.paintZoom(takeTop(&r, zoomHeight), zoom); c != nil {
		terms = coach.Terms(c, keywords)
	}
	if t.pointed.note != "" && t.pointed.card == nil {
		terms = nil
	}

	style, height := t.sized(scene.Style{Size: 12}), float32(0)
	for _, note := range notes {
		height += t.heightOf(note, style, r.W)
	}
	if len(terms) > 0 {
		height += linkHeight + gap
	}
	if t.pointed.side || len(t.view.Stack) > 0 {
		height = 0
	}
	room := takeTop(&r, min(max(height, briefNotes(style)), r.H-gap))
	if len(terms) > 0 {
		t.paintLinks(takeTop(&room, linkHeight), terms, "zoom")
	}
	for _, note := range notes {
		t.paragraph(&room, note, style)
	}
	t.paintStack(&r)
	t.paintLog(r)
}

// briefNotes is the room for notes while what lies under them must hold still: their links, and two lines.
func briefNotes(style scene.Style) float32 {
	return linkHeight + gap + 2*style.Size*scene.LineSpacing + 2
}

func (t *Table) paintZoom(r scene.Rect, c scene.Card) {
	n := scene.Node{Kind: scene.KindCard, Rect: r, Card: c, Label: c.Face.Name}
	if c.Face.Name == "" {
		n.Card.Form, n.Fade = scene.Back, 0.55
	}
	t.Add(n)
}

func (t *Table) paintTools(r *scene.Rect) {
	modes := t.game.Modes()
	toggle := func(label, note string, key ui.Key, mode *bool) button {
		return button{label: label, note: note, key: key, on: *mode, do: func() {
			*mode = !*mode
			t.game.SetModes(modes)
		}}
	}
	t.Shortcut(ui.F1, t.openShortcuts)
	t.paintButtons(takeBottom(r, 24), append(t.undoButtons(),
		t.hintButton(),
		button{label: "Menu", do: t.openMenu, note: "Pause, save, see the decklists or the keys, or concede. (Esc)"},
	)...)
	t.paintButtons(takeBottom(r, 24),
		toggle("Interrupt", "Stop at the very next chance to act. (I)", 'I', &modes.Interrupt),
		toggle("Hold", "Keep priority after your next play, to respond to it yourself. (K)", 'K', &modes.Hold),
		toggle("Full control", "Stop at every chance to act. (F)", 'F', &modes.FullControl),
	)
}

// paintStack lists the stack from the top down. A deep one opens in the tray.
func (t *Table) paintStack(r *scene.Rect) {
	stack := t.view.Stack
	if len(stack) == 0 {
		return
	}
	head := takeTop(r, 12)
	t.Text(scene.Rect{X: head.X, Y: head.Y - 2, W: head.W, H: 16}, "Stack, first to resolve on top", ui.Tinted(ui.Small, ui.Gold))
	for depth := range min(len(stack), mostStacked) {
		row := takeTop(r, stackRow)
		r.Y, r.H = r.Y-3, r.H+3
		if rest := stack[:len(stack)-depth]; depth == mostStacked-1 && len(rest) > 1 {
			for _, item := range rest {
				t.spots[item.Ref] = leftEdge(row)
			}
			t.paintButton(row, button{label: fmt.Sprintf("%d more", len(rest)), do: func() { t.browse(t.anchor, card.Stack) }})
			break
		}
		item := stack[len(stack)-1-depth]
		t.putObjects(t.itemNode(item, row, scene.Strip), []play.Ref{item.Ref})
		t.spots[item.Ref] = leftEdge(row)
	}
	takeTop(r, 0)
}

// leftEdge is where arrows meet a row of the stack, so that they cross none of its neighbours.
func leftEdge(row scene.Rect) scene.Rect {
	return around(scene.Point{X: row.X - 2, Y: row.Center().Y}, 4, 4)
}

func (t *Table) itemNode(item play.StackItem, r scene.Rect, form scene.Form) scene.Node {
	return scene.Node{
		ID: nodeID(item.Ref), Kind: scene.KindCard, Rect: r, Label: item.Card.Name, Zone: card.Stack.String(), Seat: int(item.Controller),
		Card: scene.Card{Face: itemFace(item), Form: form, Note: t.caption(item)}, Glow: t.glowOf([]play.Ref{item.Ref}),
	}
}

// itemFace is a spell's card, or for an ability its source's picture over that ability alone.
func itemFace(item play.StackItem) scene.Face {
	f := cardface.Of(item.Card)
	if item.Ref.IsAbility() {
		f.Cost, f.Stats, f.TypeLine, f.Text = "", "", "Ability", text.Ability(item.Card, item.Ability)
		f.Adventure = scene.Half{}
	} else if item.Card.Nth(card.SpellAbility, 1) != nil {
		f.Text = text.Ability(item.Card, item.Ability)
	}
	return f
}

// caption says whose an item is, and what it is aimed at.
func (t *Table) caption(item play.StackItem) string {
	kind := "spell"
	switch {
	case item.Copy:
		kind = "copy"
	case item.Ref.IsAbility():
		kind = "ability"
	case item.Kicked:
		kind = "kicked spell"
	}
	caption := t.names[item.Controller] + "'s " + kind
	if item.X > 0 {
		caption += fmt.Sprintf(", X = %d", item.X)
	}
	if len(item.Targets) > 0 {
		caption += " → " + t.targetNames(item)
	}
	return caption
}

func (t *Table) targetNames(item play.StackItem) string {
	var names []string
	for _, target := range item.Targets {
		names = append(names, t.nameOf(target.Ref))
	}
	return gamelog.List(names)
}
