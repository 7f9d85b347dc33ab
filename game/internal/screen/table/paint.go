package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/curtain"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// paint lays out the whole screen.
func (t *Table) paint() {
	regions := layout.Divide(t.Scene.Size, len(t.names), t.anchor, t.bands()).Without(t.gone(), t.anchor)
	if t.view.PlanarDie != 0 {
		regions = regions.WithPlane(t.anchor)
	}
	t.clearFor(regions)
	t.cards.clear()
	t.Add(scene.Node{Kind: scene.KindSurface, Rect: t.whole()})
	t.Area("table", t.whole(), ui.Control{Cancel: t.cancel})
	if t.status.Wait == session.Curtain {
		t.paintCurtain()
	} else {
		t.paintTable()
	}
	t.unsaved.paintSaving()
	if t.dialog != nil {
		t.dialog()
	} else if t.status.Wait == session.Over && !t.result.putAside {
		t.result.paintResult()
	}
}

func (t *Table) paintTable() {
	t.ask.anticipate()
	if !t.guided() { // the guide takes some of the map's room
		t.Shortcut(mapKey, func() { t.tray.browse(t.anchor, card.Command) })
	}
	t.Add(scene.Node{Kind: scene.KindFelt, Rect: t.Felt})
	t.seating.planSeats()
	for seat := range play.Seat(len(t.names)) {
		t.seating.paintSeat(seat)
	}
	t.seating.paintPlane()
	cardsAt := len(t.Scene.Nodes)
	for seat := range play.Seat(len(t.names)) {
		t.seating.paintPermanents(seat)
	}
	t.seating.paintTimeOfDay()
	if t.watching() {
		t.replay.paintReplayHands()
	} else if t.Hand.H > 0 {
		t.handRow.paintHand()
	}
	t.arrows.paintCombatArrows(cardsAt)
	stackAt := len(t.Scene.Nodes)
	if onStrip := t.spells.paintStack(); !onStrip {
		t.steps.paintSteps()
	}
	t.arrows.paintAimArrows(stackAt)
	t.ceiling = len(t.Scene.Nodes)
	t.seating.paintOpeningRoll()
	t.trayPanel.paintTray()
	t.cards.paintHint()
	t.paintSide()
	if t.guided() {
		t.guide.paintGuide()
	}
	t.steps.paintStepGuide()
	t.tools.paintMoreTools()
	t.closeUp.paintTooltip()
	t.cards.paintDrag()
}

// paintSide fills the column from its foot: the tools, the prompt, what must stay in view, and the log in all that
// is left. A close-up lies over the top.
func (t *Table) paintSide() {
	r, lit := t.Side, thing{}
	switch {
	case t.watching():
		t.replay.paintReplayTools(&r)
		t.replay.paintTransport(layout.TakeBottom(&r, transportHeight))
	case t.guided():
		t.guide.paintGuideTools(&r)
		t.box.paintPrompt(&r, t.currentPrompt())
		t.guide.paintEndings(&r)
		lit = t.guide.litCard()
	default:
		t.tools.paintGameTools(&r)
		t.box.paintPrompt(&r, t.currentPrompt())
		t.coaching.paintTip(&r)
		t.news.paintNews(&r)
	}
	t.log.paintLog(r)
	t.closeUp.paintCloseUp(lit, r.Bottom())
}

// paintCurtain is the whole screen while the laptop changes hands. It shows no card at all.
func (t *Table) paintCurtain() {
	seat := t.status.Seat
	name := t.names[seat]
	const request = "Everyone else, please look away."
	lift, under := curtain.Paint(&t.Canvas, name, int(seat), t.colors[seat], request, t.sized(scene.Style{Size: 16}))
	t.paintButton(lift, button{label: "I am " + name, primary: true, do: t.ask.guarded(t.ask.moveOn(t.game.TakeLaptop))})
	if t.game.CanTurnBack() {
		t.paintButton(under, button{label: "Never mind", do: t.ask.guarded(t.ask.moveOn(t.game.TurnBack))})
	} else {
		t.undoer.paintCurtainUndo(under)
	}
	t.phones.paintCurtainOffer(ui.Within(under, 0, under.H+2*gap, under.W, under.H))
	t.ceiling = len(t.Scene.Nodes)
}

// bands leave the hand's room to the seats once everyone holds theirs on a phone.
func (t *Table) bands() (under layout.Bands) {
	if phones := t.game.Phones(); phones == 0 || phones != t.game.People() || t.view.Viewer != play.NoSeat {
		under.Hand = handHeight
	}
	if t.guided() {
		under.Speech = t.scaled(guideHeight)
	}
	return under
}

func (t *Table) currentPrompt() prompt {
	switch {
	case t.ask.inquiring:
		return t.questions.inquiryPrompt()
	case t.guide != nil:
		return t.guide.guidedPrompt(t.questions.currentPrompt())
	default:
		return t.phones.mindingSleepers(t.questions.currentPrompt())
	}
}
