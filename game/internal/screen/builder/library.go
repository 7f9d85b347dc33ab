package builder

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// library is a dialog that opens, deletes and starts decks.
type library struct {
	items    []deckdir.Item
	page     int
	removing string // the file whose removal waits for a second click
}

func (l *library) paint(b *builder) {
	const across, down, height, gap = 2, 5, 64, 8
	body, foot := b.sheet("Your decks", "Close", 940, down*(height+gap)+104)
	grid := within(body, 0, 0, body.W, down*(height+gap)-gap)
	if len(l.items) == 0 {
		b.Panel(grid)
		b.Text(grid, "The decks that you build or import appear here.", aside)
	}
	from, to := b.Pages(&l.page, len(l.items), across*down, grid, within(foot, foot.W-258, 0, 258, foot.H))
	for i := range across * down {
		cell := column(within(grid, 0, float32(i/across)*(height+gap), grid.W, height), i%across, across, gap)
		if from+i < to {
			l.paintItem(b, cell, l.items[from+i])
		} else if len(l.items) > 0 {
			b.Add(scene.Node{Kind: scene.KindPanel, Rect: cell, Fade: 0.7})
		}
	}
	l.paintStarts(b, within(body, 0, body.H-72, body.W, 72))
	style := ui.Tinted(scene.Style{Size: 12, Middle: true}, ui.Muted)
	folder := "Kept in " + b.Clipped(b.Env.Decks.Folder(), style, foot.W-330, ui.KeepEnd)
	b.Text(within(foot, 0, 0, foot.W-270, foot.H), folder, style)
}

// paintStarts offers an empty deck, one for Commander, the preconstructed ones, and a copy of each ready one.
func (*library) paintStarts(b *builder, r scene.Rect) {
	const across, gap = 5, 4
	b.Text(within(r, 0, -26, r.W, 22), "Start a new deck", caption)
	height := (r.H - gap) / 2
	cell := func(i int) scene.Rect {
		return column(within(r, 0, float32(i/across)*(height+gap), r.W, height), i%across, across, gap)
	}
	b.Button(cell(0), "Empty", func() { b.load(deckdir.Item{}) })
	b.Button(cell(1), "From a commander", func() {
		b.load(deckdir.Item{Deck: decks.Deck{Format: decks.Commander}})
		b.send(errand{}, "")
	})
	b.Button(cell(2), "Decks to play…", func() {
		b.closeDialog()
		b.Next = b.Env.Precons(b.chair, b)
	})
	for i, deck := range append(decks.Box(), decks.Themed()...) {
		b.Button(cell(i+3), decksheet.Symbols(deck)+" "+deck.Name, func() {
			b.load(deckdir.Item{Deck: decks.New("My "+deck.Name, deck.Cards, nil)})
		})
	}
}

func (l *library) paintItem(b *builder, r scene.Rect, item deckdir.Item) {
	const buttonWidth = 84
	deck, id := item.Deck, scene.ID("item/"+item.File)
	panel := scene.Node{ID: id, Kind: scene.KindPanel, Rect: r, Tint: setup.DeckColor(deck), On: item.File == b.item.File}
	b.Put(panel, ui.Control{Click: func() { b.load(item) }})
	b.Add(decksheet.Cover(within(r, 6, 6, 74, r.H-12), deck))
	words := within(r, 92, 8, r.W-buttonWidth-110, 24)
	b.Line(words, page.WithoutBraces(deck.Name), scene.Style{Size: 16, Font: scene.Title, Middle: true})
	b.Line(within(words, 0, 24, words.W, 24), b.describe(item), scene.Style{Size: 13, Color: ui.Muted, Middle: true})

	remove := scene.Node{
		ID: id + "/remove", Rect: within(r, r.W-buttonWidth-10, 16, buttonWidth, 32), Label: "Delete",
		Style: scene.Style{Size: 13},
	}
	if l.removing == item.File {
		remove.Label, remove.On = "Sure?", true
	} else if item.Unsaved && b.Env.Decks.IsSaved(item.File) {
		remove.Label = "Revert"
	}
	b.Press(remove, func() {
		l.removing = item.File
		if remove.On {
			l.remove(b, item)
		}
	})
}

func (b *builder) describe(item deckdir.Item) string {
	text := decksheet.Symbols(item.Deck) + " " + gamelog.Count(len(item.Deck.Cards), "card")
	if format := item.Deck.BuiltFor(); format != "" {
		text += " for " + decks.FormatTitle(format)
	}
	automatic, _ := decksheet.Automatic(item.Deck.Cards)
	switch unknown := unknownIn(item.Deck.All()); {
	case item.Err != nil:
		return "Cannot be read"
	case unknown > 0:
		text += fmt.Sprint(", ", unknown, " unknown")
	case len(b.problemsOf(item.Deck)) > 0:
		text += ", not legal"
	case automatic < len(item.Deck.Cards):
		text += fmt.Sprint(", ", len(item.Deck.Cards)-automatic, " by hand")
	}
	if item.Unsaved {
		text += ", not saved"
	}
	return text
}

// remove drops a deck's unsaved changes if it has any, and otherwise its file.
func (l *library) remove(b *builder, item deckdir.Item) {
	remove := b.Env.Decks.Delete
	if item.Unsaved {
		remove = b.Env.Decks.Discard
	}
	if err := remove(item.File); err != nil {
		b.show(notice{"Not deleted", fmt.Sprintf("%s cannot be deleted: %v.", item.File, save.Cause(err))})
		return
	}
	l.items, l.removing = b.Env.Decks.Latest(), ""
	if item.File == b.item.File {
		var left deckdir.Item
		if i := slices.IndexFunc(l.items, func(other deckdir.Item) bool { return other.File == item.File }); i >= 0 {
			left = l.items[i]
		}
		b.load(left)
		b.dialog = l
	}
}
