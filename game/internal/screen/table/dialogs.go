package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// openDialog veils the table, paints a titled panel with room of the given size, and returns that room.
func (t *Table) openDialog(title string, width, height float32, dismiss func()) scene.Rect {
	const margin, head = 22, 44
	t.Modal(dismiss)
	t.Scene.Prompt = title
	panel := around(t.whole().Center(), width+2*margin, height+head+gap+2*margin)
	t.Put(scene.Node{ID: "dialog", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	r := panel.Inset(margin)
	t.Text(takeTop(&r, head), title, ui.Centered(ui.Heading))
	return r
}

func (t *Table) closeDialog() { t.dialog = nil }

func (t *Table) openMenu() { t.dialog = t.paintMenu }

func (t *Table) paintMenu() {
	if t.guided() {
		t.paintGuideMenu()
		return
	}
	entries := []button{
		{label: "Resume", primary: true, do: t.closeDialog},
		{label: "Manual (G)", key: manualKey, do: func() { t.openManual("") }},
		{label: "Coach and help", do: func() { t.openAids(max(t.view.Viewer, t.anchor)) }},
		{label: "Decklists", do: func() { t.dialog = func() { t.paintDecklist(t.anchor, 0) } }},
		{label: "Save as", do: t.saveAs},
		{label: "Open a file", do: t.openSave},
		{label: "Keys (F1)", do: t.openShortcuts},
		{label: "Settings", do: func() { t.next = t.env.Options(t) }},
	}
	if t.game.HasHabits() {
		entries = append(entries, button{label: "Ask about every trigger again", do: t.game.ForgetHabits})
	}
	entries = append(entries, t.concession()...)
	entries = append(entries,
		t.confirmed("Restart", "The same seats and decks will start a new game.", func() { t.redeal(t.game.Table()) }),
		t.mainMenuButton(),
	)
	t.paintList("Paused", entries, t.closeDialog)
}

func (t *Table) paintList(title string, entries []button, dismiss func()) {
	const rowHeight = 36
	r := t.openDialog(title, 300, float32(len(entries))*(rowHeight+gap)-gap, dismiss)
	for _, entry := range entries {
		t.paintButton(takeTop(&r, rowHeight), entry)
	}
}

// concession is the menu's way to concede, if anyone can. With several people it asks who.
func (t *Table) concession() []button {
	var ways []button
	for seat := range t.game.People().All {
		if label := "Concede"; !t.view.Players[seat].Lost && t.status.Wait < session.Over {
			if t.game.People().Len() > 1 {
				label += " as " + t.names[seat]
			}
			ways = append(ways, t.confirmed(label, t.names[seat]+" will lose this game.", func() { t.answered(t.game.Concede(seat)) }))
		}
	}
	if len(ways) <= 1 {
		return ways
	}
	ways = append(ways, button{label: "Back", primary: true, do: t.openMenu})
	return []button{{label: "Concede", do: func() { t.dialog = func() { t.paintList("Who concedes?", ways, t.openMenu) } }}}
}

// confirmed is a button that asks before it acts.
func (t *Table) confirmed(label, consequence string, do func()) button {
	ask := func() {
		r := t.openDialog(label+"?", 420, 100, t.openMenu)
		keep := button{label: "Keep playing", primary: true, do: t.closeDialog}
		t.paintButtons(takeBottom(&r, 40), keep, button{label: "Yes, " + lowered(label), do: t.guarded(func() {
			t.closeDialog()
			do()
		})})
		t.Text(r, consequence, ui.Centered(t.sized(ui.Body)))
	}
	return button{label: label, do: func() { t.dialog, t.guard = ask, guardTime }}
}

func (t *Table) paintDecklist(seat play.Seat, page int) {
	const across, rows, rowHeight = 3, 14, 24
	r := t.openDialog("Decklists", 960, 440, t.openMenu)
	var tabs []button
	for i, name := range t.names {
		show := func() { t.dialog = func() { t.paintDecklist(play.Seat(i), 0) } }
		tabs = append(tabs, button{label: name, id: nodeID(play.Seat(i).Ref()) + "/decklist", on: play.Seat(i) == seat, do: show})
	}
	t.paintButtons(takeTop(&r, 32), tabs...)
	foot := takeBottom(&r, 36)
	cards, note := t.publicList(seat)
	t.Text(foot, note, scene.Style{Size: 13, Color: ui.Muted, Middle: true})
	t.paintButton(scene.Rect{X: foot.Right() - 230, Y: foot.Y, W: 230, H: foot.H}, button{label: "Back", primary: true, do: t.openMenu})

	list := decks.Deck{Cards: cards}.List()
	if pages := slices.Collect(slices.Chunk(list, across*rows)); len(pages) > 1 {
		list = pages[page]
		t.paintButton(scene.Rect{X: foot.Right() - 410, Y: foot.Y, W: 160, H: foot.H}, button{
			label: fmt.Sprintf("Page %d of %d", page+1, len(pages)), id: "decklist/page",
			do: func() { t.dialog = func() { t.paintDecklist(seat, (page+1)%len(pages)) } },
		})
	}
	lists := columns(scene.Rect{X: r.X, Y: r.Y + gap, W: r.W - 250, H: r.H}, across)
	for i, entry := range list {
		id := scene.ID("list/" + entry.Card.Name)
		t.things[id] = thing{card: entry.Card}
		row := scene.Rect{X: lists[i/rows].X, Y: lists[0].Y + float32(i%rows)*(rowHeight+1), W: lists[0].W, H: rowHeight}
		label := fmt.Sprintf("%d × %s", entry.Count, entry.Card.Name)
		t.Put(scene.Node{ID: id, Kind: scene.KindButton, Rect: row, Label: label, Style: scene.Style{Size: 13}}, ui.Control{Click: func() {}})
	}
	t.paintZoom(scene.Rect{X: r.Right() - 230, Y: r.Y + gap, W: 230, H: zoomHeight}, scene.Card{Face: cardface.Of(t.pointed.card)})
}
