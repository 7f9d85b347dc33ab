package table

import (
	"errors"
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// undoButtons are Undo, and Redo while there is something to redo, at a table that has them.
func (t *Table) undoButtons() []button {
	t.bindUndo()
	if t.game.Table().UndoInForce() == setup.UndoOff {
		return nil
	}
	undo := button{label: "Undo", do: t.undo, note: "Take back the last decision. (Ctrl+Z)"}
	if _, err := t.game.Undoable(); err != nil {
		undo.do, undo.note = nil, sentence(err)
	}
	if t.game.CanRedo() {
		return []button{undo, {label: "Redo", note: "Make an undone decision again. (Ctrl+Y)", do: t.redo}}
	}
	return []button{undo}
}

// paintCurtainUndo offers a way back to someone who has passed the laptop too soon.
func (t *Table) paintCurtainUndo(place scene.Rect) {
	t.bindUndo()
	if whose, err := t.game.Undoable(); err == nil {
		t.paintButton(place, button{label: "Undo " + t.names[whose] + "'s last decision", do: t.undo})
	}
}

func (t *Table) bindUndo() {
	t.Shortcut('Z'|ui.Ctrl, t.undo)
	t.Shortcut('Z'|ui.Ctrl|ui.Shift, t.redo)
	t.Shortcut('Y'|ui.Ctrl, t.redo)
}

// undo drops an answer that is half made, or else takes back the last whole one.
func (t *Table) undo() {
	whose, err := t.game.Undoable()
	switch {
	case t.draft != nil && t.draft.Begun():
		t.clearDraft()
	case err != nil || t.game.AtLaptop(whose):
		t.travelled(t.game.Undo())
	default:
		t.dialog = func() {
			name := t.names[whose]
			r := t.openDialog("Take back "+name+"'s choice?", 460, 100, t.closeDialog)
			t.paintButtons(takeBottom(&r, 40),
				button{label: "Let it stand", primary: true, do: t.closeDialog},
				button{label: "Yes, " + name + " agrees", key: 'Y', do: func() { t.travelled(t.game.Undo()) }},
			)
			t.Text(r, fmt.Sprintf("The last decision was %s's. %[1]s will be asked it again.", name), ui.Centered(t.sized(ui.Body)))
		}
	}
}

func (t *Table) redo() { t.travelled(t.game.Redo()) }

// travelled follows an attempt to move the game to another of its decisions.
func (t *Table) travelled(err error) {
	if err != nil {
		t.complain(errors.New(sentence(err)))
		return
	}
	t.forget()
	t.guard = guardTime
}

// forget drops all that the table has gathered from the game's events, so that it reads them afresh.
func (t *Table) forget() {
	t.snapshot = snapshot{version: -1, view: t.view}
	t.asking, t.logs, t.tray, t.coaching = asking{}, logbooks{}, trayState{}, coaching{}
	t.dialog, t.dragging, t.charge, t.news, t.reviews = nil, nil, nil, news{}, false
}

func sentence(err error) string { return gamelog.Capital(err.Error()) + "." }
