package menu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The row of deck boxes.
const (
	boxesAcross = 5
	boxGap      = 10
	boxHeight   = 108
)

// deckBoxes offers the decks to the chosen chair and describes the one it has.
// It returns the key card that is pointed at, if any.
func (s *setUp) deckBoxes(r scene.Rect) *card.Card {
	const margin, tabs = 18, 220
	s.Panel(r)
	t := s.table()
	r = r.Inset(margin)
	prompt := "Choose a deck for " + t.Named().Chairs[s.chosen].Name
	if s.half != nil {
		prompt = "Choose a half to go with " + s.half.Name
	}
	s.Add(ui.Emblem(within(r, 0, -4, 24, 24), s.chosen, t.Colors()[s.chosen]))
	s.Line(within(r, 32, -8, r.W-40-tabs, 32), prompt, ui.Middled(page.Subheading))
	s.Choice(within(r, r.W-tabs, -7, tabs, 30), page.Choice{
		ID: "decks", Labels: []string{"Ready decks", "Your decks"}, Lit: page.Index(s.own),
		Pick: func(i int) { s.showOwn(i == 1) },
	})

	deck, offer := t.Chairs[s.chosen].Resolve(), within(r, 0, 32, r.W, 168)
	if s.own {
		s.ownDecks(offer)
	} else if half := s.boxDecks(offer, deck); half != nil {
		deck = *half
	}
	s.about(within(r, 0, 204, r.W, 96), deck)
	s.Text(within(r, 0, 310, 200, 18), "Key cards", page.Caption)
	pointed := s.keyCards(within(r, 0, 330, 484, 160), deck)
	s.contents(within(r, 506, 310, r.W-506, 180), deck)
	return pointed
}

// boxDecks paints each of the box's decks over its halves, with the themed decks
// in a last column. It returns the half to describe, if any.
func (s *setUp) boxDecks(r scene.Rect, chosen decks.Deck) *decks.Deck {
	const height, gap, across, between = 26, 4, boxesAcross + 1, 6
	offer := func(box scene.Rect, deck decks.Deck) {
		s.deckBox(box, scene.ID("deck/"+deck.Key), deck, deck.Key == chosen.Key && s.half == nil, func() { s.give(deck) })
	}
	for i, deck := range decks.Box() {
		offer(column(within(r, 0, 0, r.W, boxHeight), i, across, between), deck)
	}
	last, themed := column(r, boxesAcross, across, between), decks.Themed()
	step := (last.H + gap) / float32(len(themed))
	for i, deck := range themed {
		offer(within(last, 0, float32(i)*step, last.W, step-gap), deck)
	}
	described := s.half
	for i, half := range decks.Halves() {
		n := scene.Node{
			ID: scene.ID("half/" + half.Key), Label: decksheet.Symbols(half) + " " + half.Name, Style: scene.Style{Size: 13},
			Rect: column(within(r, 0, boxHeight+gap+float32(i%2)*(height+gap), r.W, height), i/2, across, between),
			On:   slices.Contains(strings.Split(chosen.Key, "+"), half.Key),
		}
		if s.half != nil {
			n.On = s.half.Key == half.Key
		}
		s.Press(n, func() { s.pickHalf(half) })
		if s.Pointed() == n.ID && !n.On {
			described = &half
		}
	}
	if s.half != nil {
		s.Area("half", scene.Rect{}, ui.Control{Cancel: func() { s.half = nil }})
	}
	return described
}

func (s *setUp) pickHalf(half decks.Deck) {
	if s.half == nil {
		s.half = &half
	} else if deck, ok := decks.Find(s.half.Key + "+" + half.Key); ok {
		s.give(deck)
	}
}

// give hands a deck to the chosen chair. One with a commander brings its variant.
func (s *setUp) give(deck decks.Deck) {
	s.half = nil
	s.change(func(t *setup.Table) {
		t.Chairs[s.chosen] = t.Chairs[s.chosen].With(deck)
		if len(deck.Commanders) > 0 && t.Variant == play.NoVariant {
			t.Variant = play.Commander
		}
	})
}

func (s *setUp) deckBox(r scene.Rect, id scene.ID, deck decks.Deck, chosen bool, choose func()) {
	box := scene.Node{ID: id, Kind: scene.KindPanel, Rect: r, Tint: setup.DeckColor(deck), On: chosen}
	if chosen {
		box.Glow = scene.GlowSelected
	}
	s.Put(box, ui.Control{Click: s.Clicking(choose)})
	s.Add(decksheet.Cover(within(r, 5, 5, r.W-10, r.H-32), deck))
	style := ui.Centered(scene.Style{Size: 12, Font: scene.Title})
	s.Text(within(r, 0, r.H-27, r.W, 25), s.Clipped(deck.Name, style, r.W-6, ui.KeepStart), style)
}

// about says how a ready deck plays, and whether any other is legal.
func (s *setUp) about(r scene.Rect, deck decks.Deck) {
	const width = 446
	s.Line(within(r, 0, 0, width, 34), deck.Name, ui.Tinted(ui.Heading, setup.DeckColor(deck)))
	words, chart, style := within(r, 0, 34, width, 72), within(r, r.W-190, 4, 190, 92), s.Sized(ui.Body)
	switch problems := problemsAt(s.table(), deck); {
	case isHalf(deck):
		s.Text(words, deck.Plays+" This is half a deck: click any two halves to join them.", style)
	case deck.Key != "":
		s.Text(words, deck.Plays, style)
		s.ratings(chart, deck)
		return
	case len(problems) > 0:
		s.Text(words, "Not legal, but you may play it. "+problems[0], ui.Tinted(style, ui.Gold))
	default:
		sideboard := "no sideboard"
		if n := len(deck.Sideboard); n > 0 {
			sideboard = fmt.Sprint("a sideboard of ", n)
		}
		s.Text(words, decksheet.Symbols(deck)+" A legal deck of your own, with "+sideboard+".", style)
	}
	decksheet.Curve(&s.Canvas, chart, deck)
}

func isHalf(deck decks.Deck) bool { return deck.Key != "" && len(deck.Cards) < deck.Minimum() }

func (s *setUp) ratings(r scene.Rect, deck decks.Deck) {
	const meterWidth = 100
	rows := []struct {
		name string
		pips int
	}{{"Speed", deck.Speed}, {"Creatures", deck.Creatures}, {"Spells", deck.Spells}, {"Complexity", deck.Complexity}}
	r.H /= float32(len(rows))
	for _, row := range rows {
		s.Text(within(r, 0, 0, r.W-meterWidth, r.H), row.name, ui.Middled(page.Note))
		meter := within(r, r.W-meterWidth, r.H/2-6, meterWidth, 12)
		s.Add(scene.Node{Kind: scene.KindMeter, Rect: meter, Count: row.pips, Tint: setup.DeckColor(deck)})
		r.Y += r.H
	}
}

func (s *setUp) keyCards(r scene.Rect, deck decks.Deck) (pointed *card.Card) {
	const room = 4
	for i, c := range deck.KeyCards {
		n := decksheet.Card(column(r, i, room, 8), c, scene.Full)
		if isHalf(deck) {
			s.Add(n) // it would be gone before the focus got there
			continue
		}
		n.ID = scene.ID("key/" + c.Name)
		if s.Readable(n) {
			pointed = c
		}
	}
	return pointed
}

// decklistID is both the button that opens the list and the one that closes it, so the focus goes there and back.
const decklistID = "decklist"

func (s *setUp) contents(r scene.Rect, deck decks.Deck) {
	s.Text(within(r, 0, 0, r.W, 18), fmt.Sprint(len(deck.Cards), " cards"), page.Caption)
	for i, part := range decksheet.Sections(deck.Cards) {
		line := within(r, 0, 22+float32(i)*24, r.W, 24)
		s.Text(line, part.Name, ui.Middled(page.Note))
		s.Text(line, fmt.Sprint(part.Cards), ui.RightAligned(ui.Bold(14)))
	}
	list := scene.Node{ID: decklistID, Rect: within(r, 0, r.H-76, r.W, 35), Label: "Decklist"}
	s.Press(list, func() { s.listing, s.listPage = true, 0 })
	s.Press(scene.Node{Rect: within(r, 0, r.H-35, r.W, 35), Label: "Edit in the builder"}, func() { s.build(s.chosenItem()) })
}
