package table

import (
	"math/rand/v2"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// exits are the ways to other screens.
type exits struct {
	*painter
	*snapshot

	here    ui.Screen // the table, to come back to
	next    ui.Screen
	leaving bool // for good, so the game can be closed
}

// leave closes this table for another screen.
func (ex *exits) leave(next ui.Screen) { ex.next, ex.leaving = next, true }

func (ex *exits) mainMenuButton() button {
	return button{label: "Main menu", do: func() { ex.leave(ex.env.Menu()) }}
}

func (ex *exits) openManual(term string) { ex.next = ex.env.Manual(term, ex.here) }

func (ex *exits) openSettings() { ex.next = ex.env.Options(ex.here) }

func (ex *exits) saveAs() { ex.next = ex.env.SaveAs(ex.game.Record(), ex.here) }

func (ex *exits) openSave() { ex.next = ex.env.Open(ex.here) }

func (ex *exits) watchAgain() { ex.next = ex.env.Show(ex.game.Record(), ex.here) }

func (ex *exits) review() { ex.next = ex.env.Review(ex.game.Record(), ex.here) }

func (ex *exits) startAfresh() { ex.redeal(ex.game.Table().Afresh()) }

func (ex *exits) redeal(table setup.Table) {
	table.Seed = rand.Uint64()
	ex.leave(ex.env.Table(table))
}

func (ex *exits) leaveLesson() { ex.leave(ex.env.Learn()) }
