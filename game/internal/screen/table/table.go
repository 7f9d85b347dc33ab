package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Update implements ui.Screen.
func (t *Table) Update(in ui.Input) (next ui.Screen) {
	defer t.contain(&next)
	pointerMoved := in.Pointer != t.input.Pointer
	t.input, t.exits.next, t.exits.leaving = in, t, false
	t.ask.relaxGuard(in)
	moved := t.animator.stage.Advance(in.Elapsed)
	if in.Size != t.Scene.Size {
		t.animator.stage.Cut()
	}
	typed := t.ask.takeTyping(&in)
	pointed, plain := t.Pointed(), in.Size == t.Scene.Size && len(in.Keys) == 0 && !in.RightClick
	stale := t.Handle(in) || typed
	// Most frames of a drag change nothing else, and need no new layout.
	if stale && plain && !typed && t.Pointed() == pointed && t.cards.moveDrag() {
		stale, moved = false, true
	}
	if t.exits.next != ui.Screen(t) {
		t.version = -1 // so that coming back lays everything out afresh
		t.phones.stepAway(t.exits.leaving)
		if t.exits.leaving {
			t.game.Close()
		}
		return t.exits.next
	}
	t.prefs = t.env.Settings.Get()
	t.animator.stage.Still = t.prefs.ReducedMotion
	stale = t.trayPanel.followPointer(in, pointerMoved) || stale
	stale = t.replay != nil && t.replay.steerReplay(in) || stale
	stale = t.guide != nil && t.guide.followGuide() || stale
	stale = t.unsaved.checkSaving() || stale
	stale = t.phones.listen() || stale
	t.coaching.timeTip(in.Elapsed)
	if !t.paused() && !t.coachIsBehind() {
		if err := t.game.Tick(in.Elapsed, t.prefs); err != nil {
			return t.fail(err)
		}
	}
	t.phones.show()
	switch {
	case t.game.Version() != t.version:
		t.refresh()
	case stale:
		t.paint()
		t.animator.stage.Follow(&t.Scene)
	case !moved:
		t.frame.Changed, t.frame.Busy = false, t.busy()
		return t
	}
	t.frame = ui.Frame{Scene: t.animator.stage.Compose(&t.Scene, t.ceiling), Changed: true, Busy: t.busy()}
	return t
}

// Frame implements ui.Screen.
func (t *Table) Frame() ui.Frame { return t.frame }

func (t *Table) busy() bool {
	// For onlookers the scene settles between the AI's plays, since they may leave or skip at any time.
	awaitsAI := !t.paused() && t.status.Wait == session.Running && (!t.onlooking() || t.game.Skipping())
	return t.ask.guard > 0 || t.tray.dwell > 0 || awaitsAI || t.animator.stage.Moving() ||
		t.replay != nil && t.replay.replayPlays()
}

// onAnswer follows a person's answer, while the table is still as they saw it.
func (t *Table) onAnswer() {
	t.coaching.moveOnFromTip()
	t.news.moveOnFromNews()
	t.log.back = 0
}

// paused reports whether the game must wait for someone who is reading. People on phones play on meanwhile.
func (t *Table) paused() bool { return (t.dialog != nil || t.ask.inquiring) && t.game.Phones() == 0 }

// cancel backs out of whatever is under way. With nothing under way, Esc opens the menu.
func (t *Table) cancel() {
	t.ask.complaint = ""
	switch {
	case t.ask.dragging != nil:
		t.ask.dragging = nil
	case t.ask.inquiring:
		t.ask.inquiring = false
	case t.ask.repeating != nil:
		t.ask.repeating = nil
	case t.game.CanTurnBack():
		t.game.TurnBack()
	case t.tray.browsing:
		*t.tray = trayState{}
	case t.ask.draft != nil && t.ask.draft.Begun():
		t.ask.clearDraft()
	case t.ask.showsPalette():
		t.ask.togglePalette()
	case t.undoer.toolCanceller() != nil:
		t.undoer.toolCanceller()()
	case t.input.RightClick:
	case t.replay != nil:
		t.replay.closeReplay()
	case t.guide != nil:
		t.guide.openGuideMenu()
	default:
		t.menus.openMenu()
	}
}

// refresh takes in what has changed in the session, and animates it.
func (t *Table) refresh() {
	asked := t.ask.draft
	before, events := t.takeInAndFollow()
	if t.view.Viewer != before.view.Viewer {
		t.animator.stage.Cut() // no card of the last viewer's may linger
		t.ask.dragging = nil
	}
	if asked != nil && t.ask.draft != asked && t.game.Phones() != 0 { // a phone may have taken its question away
		t.phones.closeAllButCodes()
	}
	t.closeUp.lingering = thing{}
	if before.objects == nil { // what came before the table was laid is old news
		before.heard = t.heard
	}
	if before.status.Wait == session.Elsewhere && t.decision != before.decision { // somebody has answered by phone
		t.coaching.moveOnFromTip()
	}
	t.news.gatherNews()
	t.coaching.listen(before.heard, t.ask.draft != nil && t.ask.draft != asked)

	t.things = nil // what was under the pointer may now be hidden
	t.paint()
	if t.Pointed() != "" {
		t.paint()
	}
	if before.version >= 0 {
		t.animator.animate(events)
	}
	t.animator.stage.Follow(&t.Scene)
}

// takeInAndFollow reads the session afresh, and keeps the draft in step with it.
func (t *Table) takeInAndFollow() (before snapshot, events []play.Event) {
	if t.travels != t.game.Travels() { // perhaps by an undo on another screen
		t.forget()
	}
	before = *t.snapshot
	events = t.takeIn()
	t.ask.followQuestion(len(events) > 0 || t.decision != before.decision, before.status)
	return before, events
}

// forget drops all that the table has gathered from the game's events, so that it reads them afresh.
func (t *Table) forget() {
	t.snapshot.forget()
	t.ask.forget()
	t.log.forget()
	t.news.forget()
	t.coaching.forget()
	t.phones.closeAllButCodes()
	t.result.putAside = false
}

// coachIsBehind reports whether the game has changed in a way that the coach must see before it moves again.
func (t *Table) coachIsBehind() bool { return t.learners() != 0 && t.game.Version() != t.version }
