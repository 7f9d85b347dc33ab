package table

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
)

// toolRows are the phone's share of the laptop's toolbar and menu.
func (hs *handset) toolRows() []phone.Row {
	if hs.status.Wait == session.Over {
		return nil
	}
	var tools []button
	for _, b := range hs.undoer.undoButtons() {
		b.note = strings.Replace(b.note, "the last decision.", "your last decision.", 1)
		tools = append(tools, b)
	}
	rows := []phone.Row{{Title: "Tools", Buttons: hs.notedButtons(append(tools, hs.ask.hintButton())...)}}
	if hs.view.Players[hs.seat].Lost {
		return rows
	}
	leave := button{label: "Play on the laptop instead", note: "Or if this is not your seat.", do: hs.leave}
	concede := phone.Button{Label: "Concede", Control: hs.openSheet("concede", hs.concedeSheet)}
	return append(rows,
		phone.Row{Title: "When you are asked", Buttons: hs.notedButtons(hs.switches()...)},
		phone.Row{Title: "Leave", Buttons: append(hs.notedButtons(leave), concede)},
	)
}

func (hs *handset) switches() []button {
	interrupt, hold, fullControl := hs.tools.modeSwitches()
	switches, help := []button{interrupt, hold, fullControl}, hs.game.Help(hs.seat)
	if hs.game.People().Len() > 1 {
		switches = append(switches, button{
			label: "Don't ask me to respond", note: "Interrupt still works.", on: help.NoResponses,
			do: func() {
				help.NoResponses = !help.NoResponses
				hs.game.SetHelp(hs.seat, help)
			},
		})
	}
	if hs.game.HasHabits() {
		switches = append(switches, button{label: "Ask about every trigger again", do: hs.game.ForgetHabits})
	}
	return switches
}

func (hs *handset) concedeSheet() *phone.Sheet {
	concede := button{label: "Yes, concede", do: func() { hs.ask.answered(hs.game.Concede(hs.seat)) }}
	return &phone.Sheet{
		Title: "Concede?", Warning: "You will lose this game.", Buttons: hs.notedButtons(concede), Close: hs.closeSheet(),
	}
}
