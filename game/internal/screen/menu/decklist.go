package menu

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

const listRows = 21 // in a column

// decklist is a dialog with the cards in two columns, and the one that is pointed at beside them.
func (s *setUp) decklist(deck decks.Deck) {
	const columnWidth, rowHeight = 330, 27
	closeList := func() { s.listing = false }
	s.Modal(closeList)
	s.Scene.Prompt = deck.Name
	sheet := s.Stage(90, 30, 1100, 660)
	s.Put(scene.Node{ID: "sheet", Kind: scene.KindPanel, Rect: sheet}, ui.Control{})
	s.Line(within(sheet, 28, 16, 690, 44), deck.Name, ui.Middled(ui.Tinted(ui.Heading, setup.DeckColor(deck))))

	reading, columns := deck.KeyCards[0], listColumns(deck)
	from, to := s.Pages(&s.listPage, len(columns), 2, sheet, within(sheet, sheet.W-354, 26, 326, 34))
	for i, rows := range columns[from:to] {
		for j, row := range rows {
			r := within(sheet, 28+float32(i)*(columnWidth+28), 68+float32(j)*rowHeight, columnWidth, rowHeight-2)
			if row.Card == nil {
				s.Text(r, row.Heading, ui.Middled(page.Caption))
			} else if s.listEntry(r, listGroup(columns, from+i, j), row.Entry) {
				reading = row.Card
			}
		}
	}
	s.Add(decksheet.Card(within(sheet, sheet.W-354, 96, 326, 456), reading, scene.Full))
	foot := within(sheet, sheet.W-354, sheet.H-76, 326, 48)
	s.Press(scene.Node{ID: decklistID, Rect: foot, Label: "Close", Primary: true}, closeList)
}

// listColumns gives the creatures a column of their own, if all then fits on one page.
func listColumns(deck decks.Deck) [][]decksheet.Row {
	side := decksheet.SectionOf("Sideboard", deck.Sideboard)
	parts := append(decksheet.Sections(deck.Cards), side)
	creatures, rest := decksheet.Rows(parts[:1]), decksheet.Rows(parts[1:])
	if len(creatures) > 0 && max(len(creatures), len(rest)) <= listRows {
		return [][]decksheet.Row{creatures, rest}
	}
	return slices.Collect(slices.Chunk(decksheet.Rows(parts), listRows))
}

// listGroup tells a card in the sideboard from the same card in the deck.
func listGroup(columns [][]decksheet.Row, column, row int) string {
	above := append(slices.Concat(columns[:column]...), columns[column][:row]...)
	if slices.ContainsFunc(above, func(r decksheet.Row) bool { return r.Card == columns[column][row].Card }) {
		return "side"
	}
	return "list"
}

func (s *setUp) listEntry(r scene.Rect, group string, e decks.Entry) (pointed bool) {
	const countWidth = 34
	s.Text(within(r, 0, 0, countWidth-8, r.H), fmt.Sprint(e.Count), ui.RightAligned(ui.Bold(15)))
	return paintStrip(&s.Page, within(r, countWidth, 0, r.W-countWidth, r.H), group, e.Card)
}

// paintStrip paints a card's name and cost, and reports whether it is pointed at. The group keeps its ID apart from
// that of the same card in another list.
func paintStrip(p *page.Page, r scene.Rect, group string, c *card.Card) (pointed bool) {
	strip := decksheet.Card(r, c, scene.Strip)
	strip.ID, strip.Label = scene.ID(group+"/"+c.Name), c.Name
	pointed = p.Readable(strip)
	p.Text(within(r, 0, 0, r.W-8, r.H), strip.Card.Face.Cost, ui.RightAligned(scene.Style{Size: 15}))
	return pointed
}
