package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// menus are the dialogs behind the Menu button.
type menus struct {
	*painter
	*snapshot
	exits  *exits
	ask    *asking
	phones *phones
}

func (mn *menus) openMenu() { mn.dialog = mn.paintMenu }

func (mn *menus) paintMenu() {
	entries := []button{
		{label: "Resume", primary: true, do: mn.closeDialog},
		{label: "Manual (G)", key: manualKey, do: func() { mn.exits.openManual("") }},
		{label: "Coach and help", do: func() { mn.openAids(max(mn.view.Viewer, mn.anchor)) }},
		{label: "Decklists", do: func() { mn.openDecklist(mn.anchor) }},
		{label: "Save as", do: mn.exits.saveAs},
		{label: "Open a file", do: mn.exits.openSave},
		{label: "Keys (F1)", do: mn.openShortcuts},
		{label: "Settings", do: mn.exits.openSettings},
	}
	entries = append(entries, mn.phones.codesButton("Phones")...)
	if mn.game.HasHabits() {
		entries = append(entries, button{label: "Ask about every trigger again", do: mn.game.ForgetHabits})
	}
	entries = append(entries, mn.concession()...)
	restart := func() { mn.exits.redeal(mn.game.Table()) }
	entries = append(entries, mn.confirmed("Restart", "The same seats and decks will start a new game.", restart))
	entries = append(entries, mn.exits.mainMenuButton())
	title := "Paused"
	if mn.game.Phones() != 0 {
		title = "Menu"
	}
	mn.paintList(title, entries, mn.closeDialog)
}

// concession is the menu's way to concede, if anyone can. With several people it asks who.
func (mn *menus) concession() []button {
	var ways []button
	for seat := range mn.game.People().All {
		if mn.view.Players[seat].Lost || mn.status.Wait >= session.Over {
			continue
		}
		label := "Concede"
		if mn.game.People().Len() > 1 {
			label += " as " + mn.names[seat]
		}
		concede := func() { mn.ask.answered(mn.game.Concede(seat)) }
		ways = append(ways, mn.confirmed(label, mn.names[seat]+" will lose this game.", concede))
	}
	if len(ways) <= 1 {
		return ways
	}
	ways = append(ways, button{label: "Back", primary: true, do: mn.openMenu})
	return []button{
		{label: "Concede", do: func() { mn.dialog = func() { mn.paintList("Who concedes?", ways, mn.openMenu) } }},
	}
}

// confirmed is a button that asks before it acts.
func (mn *menus) confirmed(label, consequence string, do func()) button {
	ask := func() {
		r := mn.openDialog(label+"?", 420, 100, mn.openMenu)
		keep := button{label: "Keep playing", primary: true, do: mn.closeDialog}
		yes := button{label: "Yes, " + gamelog.Lowered(label), do: mn.ask.guarded(func() {
			mn.closeDialog()
			do()
		})}
		mn.paintButtons(layout.TakeBottom(&r, 40), keep, yes)
		mn.Text(r, consequence, ui.Centered(mn.sized(ui.Body)))
	}
	return button{label: label, do: func() { mn.dialog, mn.ask.guard = ask, guardTime }}
}

// paintSeatTabs paints a tab for each seat, of which one is open.
func (mn *menus) paintSeatTabs(row scene.Rect, id scene.ID, chosen play.Seat, open func(play.Seat)) {
	var tabs []button
	for seat := range play.Seat(len(mn.names)) {
		tab := button{label: mn.names[seat], id: nodeID(seat.Ref()) + id, on: seat == chosen, do: func() { open(seat) }}
		tabs = append(tabs, tab)
	}
	mn.paintButtons(row, tabs...)
}

func (mn *menus) openDecklist(seat play.Seat) { mn.dialog = func() { mn.paintDecklist(seat, 0) } }

func (mn *menus) paintDecklist(seat play.Seat, page int) {
	const across, rows, rowHeight = 3, 14, 24
	r := mn.openDialog("Decklists", 960, 440, mn.openMenu)
	mn.paintSeatTabs(layout.TakeTop(&r, 32), "/decklist", seat, mn.openDecklist)
	foot := layout.TakeBottom(&r, 36)
	cards, note := mn.publicList(seat)
	mn.Text(foot, note, scene.Style{Size: 13, Color: ui.Muted, Middle: true})
	mn.paintButton(scene.Rect{X: foot.Right() - 230, Y: foot.Y, W: 230, H: foot.H}, button{
		label: "Back", primary: true, do: mn.openMenu,
	})

	list := decks.Deck{Cards: cards}.List()
	if pages := slices.Collect(slices.Chunk(list, across*rows)); len(pages) > 1 {
		list = pages[page]
		mn.paintButton(scene.Rect{X: foot.Right() - 410, Y: foot.Y, W: 160, H: foot.H}, button{
			label: fmt.Sprintf("Page %d of %d", page+1, len(pages)), id: "decklist/page",
			do: func() { mn.dialog = func() { mn.paintDecklist(seat, (page+1)%len(pages)) } },
		})
	}
	lists := layout.Columns(scene.Rect{X: r.X, Y: r.Y + gap, W: r.W - 250, H: r.H}, across)
	for i, entry := range list {
		id := scene.ID("list/" + entry.Card.Name)
		mn.things[id] = thing{card: entry.Card}
		row := scene.Rect{X: lists[i/rows].X, Y: lists[0].Y + float32(i%rows)*(rowHeight+1), W: lists[0].W, H: rowHeight}
		label := fmt.Sprintf("%d × %s", entry.Count, entry.Card.Name)
		if mn.standsInFor(seat, entry.Card) != "" {
			label += " (stand-in)"
		}
		mn.Put(scene.Node{ID: id, Kind: scene.KindButton, Rect: row, Label: label, Style: scene.Style{Size: 13}},
			ui.Control{Click: func() {}})
	}
	mn.paintZoom(scene.Rect{X: r.Right() - 230, Y: r.Y + gap, W: 230, H: zoomHeight},
		scene.Card{Face: cardface.Of(mn.pointed.card)})
}
