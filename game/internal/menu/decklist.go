package menu

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// section is one kind of card in a deck, cheapest first.
type section struct {
	name    string
	cards   int
	entries []decks.Entry
}

func sections(deck decks.Deck) []section {
	parts := []section{{name: "Creatures"}, {name: "Other spells"}, {name: "Lands"}}
	list := deck.List()
	slices.SortStableFunc(list, func(a, b decks.Entry) int { return cmp.Compare(a.Card.Cost.Value(), b.Card.Cost.Value()) })
	for _, e := range list {
		part := &parts[1]
		if e.Card.Is(card.Creatures) {
			part = &parts[0]
		} else if e.Card.Is(card.Lands) {
			part = &parts[2]
		}
		part.cards, part.entries = part.cards+e.Count, append(part.entries, e)
	}
	return parts
}

// decklist is a dialog with the creatures in one column, the rest in another,
// and the card that is pointed at beside them.
func (s *setUp) decklist(deck decks.Deck) {
	const columnWidth, rowHeight = 330, 29
	closeList := func() { s.listing = false }
	s.Modal(closeList)
	s.Scene.Prompt = deck.Name
	sheet := s.stage(90, 30, 1100, 660)
	s.Put(scene.Node{ID: "sheet", Kind: scene.KindPanel, Rect: sheet}, ui.Control{})
	s.Text(within(sheet, 28, 16, 600, 44), deck.Name, middled(ui.Tinted(ui.Heading, setup.DeckColor(deck))))

	reading, row := deck.KeyCards[0], within(sheet, 28, 66, columnWidth, rowHeight)
	for i, part := range sections(deck) {
		if i == 1 {
			row = within(sheet, 56+columnWidth, 66, columnWidth, rowHeight)
		}
		s.Text(row, fmt.Sprintf("%s (%d)", part.name, part.cards), middled(caption))
		for _, e := range part.entries {
			if row.Y += rowHeight + 2; s.listEntry(row, e) {
				reading = e.Card
			}
		}
		row.Y += rowHeight + 8
	}
	s.Add(cardNode(within(sheet, sheet.W-354, 96, 326, 456), reading, scene.Full))
	s.button(scene.Node{ID: decklistID, Rect: within(sheet, sheet.W-354, sheet.H-76, 326, 48), Label: "Close", Primary: true}, closeList)
}

func (s *setUp) listEntry(r scene.Rect, e decks.Entry) (pointed bool) {
	const countWidth = 28
	s.Text(within(r, 0, 0, countWidth-8, r.H), fmt.Sprint(e.Count), scene.Style{Size: 15, Font: scene.Bold, Align: scene.Right, Middle: true})
	strip := cardNode(within(r, countWidth, 0, r.W-countWidth, r.H), e.Card, scene.Strip)
	pointed = s.readable(strip, "list")
	s.Text(within(r, 0, 0, r.W-8, r.H), strip.Card.Face.Cost, scene.Style{Size: 15, Align: scene.Right, Middle: true})
	return pointed
}
