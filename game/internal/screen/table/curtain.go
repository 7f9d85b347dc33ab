package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/curtain"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// paintCurtain is the whole screen while the laptop changes hands. It shows no card at all.
func (t *Table) paintCurtain() {
	seat := t.status.Seat
	name := t.names[seat]
	lift, under := curtain.Paint(&t.Canvas, name, int(seat), t.colors[seat], "Everyone else, please look away.", t.sized(scene.Style{Size: 16}))
	t.paintButton(lift, button{label: "I am " + name, primary: true, do: t.guarded(t.liftCurtain)})
	if t.game.CanTurnBack() {
		t.paintButton(under, button{label: "Never mind", do: t.moveOn(t.game.TurnBack)})
	} else {
		t.paintCurtainUndo(under)
	}
	t.ceiling = len(t.Scene.Nodes)
}

func (t *Table) liftCurtain() {
	const mostLines = 6
	seat := t.status.Seat
	t.game.TakeLaptop()
	t.answered(nil)
	events := slices.DeleteFunc(t.game.Recap(), func(e play.Event) bool {
		return e.Kind == play.Moved && e.From != card.Battlefield && e.Cause != play.ByCountering && e.Cause != play.ByDiscarding
	})
	theirs := map[play.ID]bool{}
	for _, o := range t.objects {
		theirs[o.Ref.ID()] = o.Owner == seat || o.Controller == seat
	}
	t.recap = slices.DeleteFunc(gamelog.Tell(events, t.names), func(line gamelog.Line) bool {
		touchesTheirs := line.Seat != seat && slices.ContainsFunc(line.Touches, func(ref play.Ref) bool { return theirs[ref.ID()] })
		return !line.Concerns.Has(seat) && !touchesTheirs
	})
	if t.recap = t.recap[max(len(t.recap)-mostLines, 0):]; len(t.recap) == 0 {
		t.recap = nil
	}
}

// paintRecap tells the person who has just taken the laptop what happened to them meanwhile.
func (t *Table) paintRecap() {
	if t.recap == nil {
		return
	}
	const width = 440
	style, height := t.sized(ui.Body), float32(60)
	for _, line := range t.recap {
		height += t.heightOf(line.Text, style, width-28)
	}
	panel := scene.Rect{X: t.board.Right() - width - gap, Y: t.board.Y + gap, W: width, H: height}
	if tray := t.tray.rect; tray.W > 0 { // its cards may be what they were passed the laptop for
		panel.X, panel.Y = t.board.X+gap, min(tray.Bottom()+gap, t.hand.Bottom()-height)
	}
	dismiss := func() { t.recap = nil }
	t.Put(scene.Node{ID: "recap", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{Click: dismiss, Backdrop: true})
	r := panel.Inset(14)
	head := takeTop(&r, 24)
	t.Text(head, "Since you last looked", scene.Style{Size: 17, Font: scene.Title, Color: ui.Gold, Middle: true})
	t.paintButton(scene.Rect{X: head.Right() - 70, Y: head.Y, W: 70, H: head.H}, button{label: "Got it", do: dismiss})
	for _, line := range t.recap {
		t.paragraph(&r, line.Text, style)
	}
}
