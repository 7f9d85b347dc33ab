package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (t *Table) openAids(seat play.Seat) { t.dialog = func() { t.paintAids(seat) } }

// paintAids is the dialog in which each seat's help is changed during a game.
func (t *Table) paintAids(seat play.Seat) {
	const rowHeight, rows, switchWidth = 48, 6, 72
	r := t.openDialog("Coach and help", 660, 32+rows*(rowHeight+gap)+3*gap+38, t.openMenu)
	var tabs []button
	for i, name := range t.names {
		tabs = append(tabs, button{label: name, id: nodeID(play.Seat(i).Ref()) + "/aids", on: play.Seat(i) == seat, do: func() { t.openAids(play.Seat(i)) }})
	}
	t.paintButtons(takeTop(&r, 32), tabs...)
	takeTop(&r, 0)
	table := t.game.Table()
	for _, aid := range coach.Aids(table.Chairs[seat].Who) {
		row := takeTop(&r, rowHeight)
		toggle := button{label: "Off", id: scene.ID("aid/" + aid.Name), on: aid.On(t.game.Help(seat)), do: func() { t.toggleAid(seat, aid) }}
		if aid.Reveals && table.OpenHands {
			toggle.on, toggle.do, aid.Meaning = true, nil, "Every hand is open at this table."
		} else if aid.Reveals && !t.game.CanOpenHand(seat) {
			toggle.do, aid.Meaning = nil, "Only "+t.names[seat]+" can open this hand, while it is on screen."
		}
		if toggle.on {
			toggle.label = "On"
		}
		t.Text(ui.Within(row, 0, 2, row.W-switchWidth, 20), aid.Name, ui.Strong)
		t.Text(ui.Within(row, 0, 23, row.W-switchWidth, 22), aid.Meaning, scene.Style{Size: 13, Color: ui.Muted})
		t.paintButton(ui.Within(row, row.W-switchWidth, 5, switchWidth, 34), toggle)
	}
	foot := takeBottom(&r, 38)
	if name := t.names[seat]; t.game.People().Has(seat) && len(t.prefs.Person(name).Told) > 0 {
		t.paintButton(ui.Within(foot, 0, 0, 230, foot.H), button{label: coach.StartOver, do: func() {
			t.env.Settings.Change(func(s *settings.Settings) { s.Remember(name, (*settings.Person).Forget) })
		}})
	}
	t.paintButton(ui.Within(foot, foot.W-160, 0, 160, foot.H), button{label: "Back", primary: true, do: t.openMenu})
}

// toggleAid changes a seat's help for this game, and a person's for those to come.
func (t *Table) toggleAid(seat play.Seat, aid coach.Aid) {
	help := t.game.Help(seat)
	aid.Toggle(&help)
	t.game.SetHelp(seat, help)
	if t.game.Table().Chairs[seat].Who != setup.Human {
		return
	}
	t.env.Settings.Change(func(s *settings.Settings) {
		s.Remember(t.names[seat], func(p *settings.Person) {
			if aid.On(p.Help) != aid.On(help) {
				aid.Toggle(&p.Help)
			}
		})
	})
}

// openOptOut lets each person say whether "Anyone respond?" should include them.
func (t *Table) openOptOut() {
	t.dialog = func() {
		const rowHeight = 36
		people := t.game.People()
		r := t.openDialog("Who wants to be asked?", 440, 64+float32(people.Len()+1)*(rowHeight+gap)+gap, t.closeDialog)
		words := "Whoever is not asked still blocks and votes, and can press Interrupt to cast an instant."
		t.Text(takeTop(&r, 58), words, ui.Centered(t.sized(ui.Body)))
		for seat := range people.All {
			asked, label := coach.Responding.On(t.game.Help(seat)), "Don't ask "+t.names[seat]
			if asked {
				label = "Ask " + t.names[seat]
			}
			t.paintButton(takeTop(&r, rowHeight), button{label: label, id: nodeID(seat.Ref()) + "/asked", on: asked, do: func() {
				t.toggleAid(seat, coach.Responding)
			}})
		}
		t.paintButton(around(takeBottom(&r, rowHeight).Center(), 180, rowHeight), button{label: "Done", primary: true, do: t.closeDialog})
	}
}
