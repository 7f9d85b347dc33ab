package menu

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// deckBoxes offers the decks to the chosen chair and describes the one it has.
// It returns the key card that is pointed at, if any.
func (s *setUp) deckBoxes(r scene.Rect) *card.Card {
	const margin = 18
	s.panel(r)
	t := s.table()
	r = r.Inset(margin)
	s.Add(scene.Node{Kind: scene.KindEmblem, Rect: within(r, 0, -4, 24, 24), Emblem: scene.Emblem(s.chosen), Tint: t.Colors()[s.chosen]})
	s.Text(within(r, 32, -8, r.W-32, 32), "Choose a deck for "+t.Named().Chairs[s.chosen].Name, middled(subheading))

	deck, all := deckOf(t.Chairs[s.chosen]), decks.Box()
	for i, box := range all {
		s.deckBox(column(within(r, 0, 34, r.W, 138), i, len(all), 10), box, box.Key == deck.Key)
	}
	s.Text(within(r, 0, 184, 420, 34), deck.Name, ui.Tinted(ui.Heading, setup.DeckColor(deck)))
	s.Text(within(r, 0, 220, 446, 80), deck.Plays, s.sized(scene.Style{Size: 15}))
	s.ratings(within(r, r.W-190, 192, 190, 96), deck)

	s.Text(within(r, 0, 300, 200, 18), "Key cards", caption)
	pointed := s.keyCards(within(r, 0, 322, 500, 166), deck)
	s.contents(within(r, 520, 300, r.W-520, 188), deck)
	return pointed
}

func (s *setUp) deckBox(r scene.Rect, deck decks.Deck, chosen bool) {
	box := scene.Node{ID: scene.ID("deck/" + deck.Key), Kind: scene.KindPanel, Rect: r, Tint: setup.DeckColor(deck), On: chosen}
	if chosen {
		box.Glow = scene.GlowSelected
	}
	s.Put(box, ui.Control{Click: s.clicking(func() {
		s.change(func(t *setup.Table) { t.Chairs[s.chosen] = t.Chairs[s.chosen].With(deck) })
	})})
	s.Add(cardNode(within(r, 6, 6, r.W-12, r.H-50), deck.KeyCards[0], scene.Picture))
	s.Text(within(r, 20, r.H-44, r.W-40, 40), deck.Name, ui.Centered(scene.Style{Size: 14, Font: scene.Title}))
}

func (s *setUp) ratings(r scene.Rect, deck decks.Deck) {
	const meterWidth = 100
	rows := []struct {
		name string
		pips int
	}{{"Speed", deck.Speed}, {"Creatures", deck.Creatures}, {"Spells", deck.Spells}, {"Complexity", deck.Complexity}}
	r.H /= float32(len(rows))
	for _, row := range rows {
		s.Text(within(r, 0, 0, r.W-meterWidth, r.H), row.name, middled(note))
		s.Add(scene.Node{Kind: scene.KindMeter, Rect: within(r, r.W-meterWidth, r.H/2-6, meterWidth, 12), Count: row.pips, Tint: setup.DeckColor(deck)})
		r.Y += r.H
	}
}

func (s *setUp) keyCards(r scene.Rect, deck decks.Deck) (pointed *card.Card) {
	for i, c := range deck.KeyCards {
		if s.readable(cardNode(column(r, i, len(deck.KeyCards), 8), c, scene.Full), "key") {
			pointed = c
		}
	}
	return pointed
}

// readable paints a card that the pointer or the focus can rest on, and reports whether one does.
func (s *setUp) readable(n scene.Node, group string) bool {
	n.ID = scene.ID(group + "/" + n.Card.Face.Name)
	s.Put(n, ui.Control{Click: func() {}}) // only what can be clicked takes the focus
	return s.Pointed() == n.ID
}

// decklistID is both the button that opens the list and the one that closes it, so the focus goes there and back.
const decklistID = "decklist"

func (s *setUp) contents(r scene.Rect, deck decks.Deck) {
	s.Text(within(r, 0, 0, r.W, 18), fmt.Sprint(len(deck.Cards), " cards"), caption)
	for i, part := range sections(deck) {
		line := within(r, 0, 24+float32(i)*26, r.W, 24)
		s.Text(line, part.name, middled(note))
		s.Text(line, fmt.Sprint(part.cards), scene.Style{Size: 14, Font: scene.Bold, Align: scene.Right, Middle: true})
	}
	s.button(scene.Node{ID: decklistID, Rect: within(r, 0, r.H-38, r.W, 38), Label: "Decklist"}, func() { s.listing = true })
}
