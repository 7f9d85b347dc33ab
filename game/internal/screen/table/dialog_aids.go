package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (mn *menus) openAids(seat play.Seat) { mn.dialog = func() { mn.paintAids(seat) } }

// paintAids is the dialog in which each seat's help is changed during a game.
func (mn *menus) paintAids(seat play.Seat) {
	const rowHeight, rows, switchWidth = 48, 6, 72
	r := mn.openDialog("Coach and help", 660, 32+rows*(rowHeight+gap)+3*gap+38, mn.openMenu)
	mn.paintSeatTabs(layout.TakeTop(&r, 32), "/aids", seat, mn.openAids)
	layout.TakeTop(&r, 0)
	table := mn.game.Table()
	for _, aid := range coach.Aids(table.Chairs[seat].Who) {
		row := layout.TakeTop(&r, rowHeight)
		toggle := button{
			label: "Off",
			id:    scene.ID("aid/" + aid.Name),
			on:    aid.On(mn.game.Help(seat)),
			do:    func() { mn.toggleAid(seat, aid) },
		}
		if aid.Reveals && table.OpenHands {
			toggle.on = true
			toggle.do = nil
			aid.Meaning = "Every hand is open at this table."
		} else if aid.Reveals && !mn.game.CanOpenHand(seat) {
			toggle.do = nil
			aid.Meaning = "Only " + mn.names[seat] + " can open this hand, while it is on screen."
		}
		if toggle.on {
			toggle.label = "On"
		}
		mn.Text(ui.Within(row, 0, 2, row.W-switchWidth, 20), aid.Name, ui.Strong)
		mn.Text(ui.Within(row, 0, 23, row.W-switchWidth, 22), aid.Meaning, scene.Style{Size: 13, Color: ui.Muted})
		mn.paintButton(ui.Within(row, row.W-switchWidth, 5, switchWidth, 34), toggle)
	}
	foot := layout.TakeBottom(&r, 38)
	if name := mn.names[seat]; mn.game.People().Has(seat) && len(mn.prefs.Person(name).Told) > 0 {
		mn.paintButton(ui.Within(foot, 0, 0, 230, foot.H), button{label: coach.StartOver, do: func() {
			mn.env.Settings.Change(func(s *settings.Settings) { s.Remember(name, (*settings.Person).Forget) })
		}})
	}
	mn.paintFootButton(foot, button{label: "Back", do: mn.openMenu})
}

// toggleAid changes a seat's help for this game, and a person's for those to come.
func (mn *menus) toggleAid(seat play.Seat, aid coach.Aid) {
	help := mn.game.Help(seat)
	aid.Toggle(&help)
	mn.game.SetHelp(seat, help)
	if mn.game.Table().Chairs[seat].Who != setup.Human {
		return
	}
	mn.env.Settings.Change(func(s *settings.Settings) {
		s.Remember(mn.names[seat], func(p *settings.Person) {
			if aid.On(p.Help) != aid.On(help) {
				aid.Toggle(&p.Help)
			}
		})
	})
}

// openOptOut lets each person say whether "Anyone respond?" should include them.
func (mn *menus) openOptOut() {
	mn.dialog = func() {
		const rowHeight = 36
		people := mn.game.People()
		r := mn.openDialog("Who wants to be asked?", 440, 64+float32(people.Len()+1)*(rowHeight+gap)+gap, mn.closeDialog)
		words := "Whoever is not asked still blocks and votes, and can press Interrupt to cast an instant."
		mn.Text(layout.TakeTop(&r, 58), words, ui.Centered(mn.sized(ui.Body)))
		for seat := range people.All {
			asked, label := coach.Responding.On(mn.game.Help(seat)), "Don't ask "+mn.names[seat]
			if asked {
				label = "Ask " + mn.names[seat]
			}
			toggle := button{label: label, id: nodeID(seat.Ref()) + "/asked", on: asked}
			toggle.do = func() { mn.toggleAid(seat, coach.Responding) }
			mn.paintButton(layout.TakeTop(&r, rowHeight), toggle)
		}
		mn.paintButton(ui.Around(layout.TakeBottom(&r, rowHeight).Center(), 180, rowHeight), button{
			label: "Done", primary: true, do: mn.closeDialog,
		})
	}
}
