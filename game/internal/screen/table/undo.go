package table

import (
	"errors"
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// undoer takes decisions back.
type undoer struct {
	*painter
	*snapshot
	ask *asking

	onTravel func() // is called once the game is at another of its decisions
}

// undoButtons are Undo, and Redo while there is something to redo, at a table that has them.
func (un *undoer) undoButtons() []button {
	un.bindUndo()
	if un.game.Table().UndoInForce() == setup.UndoOff {
		return nil
	}
	undo := button{label: "Undo", do: un.undo, note: "Take back the last decision. (Ctrl+Z)"}
	if _, err := un.game.Undoable(); err != nil {
		undo.do, undo.note = nil, sentence(err)
	}
	if un.game.CanRedo() {
		return []button{undo, {label: "Redo", note: "Make an undone decision again. (Ctrl+Y)", do: un.redo}}
	}
	return []button{undo}
}

// paintCurtainUndo offers a way back to someone who has passed the laptop too soon.
func (un *undoer) paintCurtainUndo(place scene.Rect) {
	un.bindUndo()
	if whose, err := un.game.Undoable(); err == nil {
		un.paintButton(place, button{label: "Undo " + un.names[whose] + "'s last decision", do: un.undo})
	}
}

func (un *undoer) bindUndo() {
	un.Shortcut('Z'|ui.Ctrl, un.undo)
	un.Shortcut('Z'|ui.Ctrl|ui.Shift, un.redo)
	un.Shortcut('Y'|ui.Ctrl, un.redo)
}

// undo drops an answer that is half made, or else takes back the last whole one.
func (un *undoer) undo() {
	whose, err := un.game.Undoable()
	switch {
	case un.ask.draft != nil && un.ask.draft.Begun():
		un.ask.clearDraft()
	case err != nil || un.game.AtLaptop(whose):
		un.travelled(un.pastTools(un.game.Undo))
	default:
		un.dialog = func() {
			name := un.names[whose]
			r := un.openDialog("Take back "+name+"'s choice?", 460, 100, un.closeDialog)
			un.paintButtons(layout.TakeBottom(&r, 40),
				button{label: "Let it stand", primary: true, do: un.closeDialog},
				button{label: "Yes, " + name + " agrees", key: 'Y', do: func() { un.travelled(un.game.Undo()) }},
			)
			un.Text(r, fmt.Sprintf("The last decision was %s's. %[1]s will be asked it again.", name),
				ui.Centered(un.sized(ui.Body)))
		}
	}
}

func (un *undoer) redo() { un.travelled(un.pastTools(un.game.Redo)) }

// travelled follows an attempt to move the game to another of its decisions.
func (un *undoer) travelled(err error) {
	if err != nil {
		un.ask.complain(errors.New(sentence(err)))
		return
	}
	un.onTravel()
	un.ask.guard = guardTime
}

func sentence(err error) string { return gamelog.Capital(err.Error()) + "." }

// toolCanceller is the way back from a tool's question to the choice of tools, or nil if there is none.
func (un *undoer) toolCanceller() func() {
	d := un.ask.draft
	if d == nil || d.Tool == "" {
		return nil
	}
	if whose, err := un.game.Undoable(); err == nil && whose == d.Seat {
		return func() { un.travelled(un.pastTools(un.game.Undo)) }
	}
	if d.Question == play.ChooseObjects {
		return func() { un.ask.submit(play.Answer{}) }
	}
	return nil
}

// pastTools takes a step of undoing or redoing, and more until no tool is half used. So a whole use is one step.
func (un *undoer) pastTools(step func() error) error {
	err := step()
	for err == nil && un.game.Status().Wait == session.Asking && un.game.Referee().Decision().Tool != "" {
		if step() != nil {
			break
		}
	}
	return err
}
