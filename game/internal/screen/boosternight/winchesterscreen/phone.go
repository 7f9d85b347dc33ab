package winchesterscreen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func (b *board) Phone(h *boosternight.Handset) {
	if b.event.Done() {
		b.buildOnPhone(h)
	} else {
		b.draftOnPhone(h)
	}
}

func (b *board) draftOnPhone(h *boosternight.Handset) {
	e := b.event
	h.Tabs[0].Name, h.Status = "Piles", gamelog.Count(len(e.Stack), "card")+" in the stack"
	h.Prompt = phone.Prompt{Title: b.Seats[e.Turn].Name + " is choosing a pile", Detail: b.lastPick}
	if e.Turn == h.Seat {
		h.Ask("Take a pile", len(e.Pools[0])+len(e.Pools[1]))
	}
	for _, pile := range e.Open() {
		row := phone.Row{Title: fmt.Sprint("Pile ", pile+1)}
		for _, c := range e.Piles[pile] {
			face := cardface.Of(c.Card)
			row.Cards = append(row.Cards, h.Strip(c, strings.TrimSpace(face.Cost+" "+face.TypeLine+" "+face.Stats)))
		}
		if h.Add(row); e.Turn == h.Seat {
			h.Choice(fmt.Sprintf("Pile %d (%s)", pile+1, gamelog.Count(len(row.Cards), "card")), func() { b.take(pile) })
		}
	}
	pool := phone.Tab{Name: "Your cards"}
	for i, cards := range byColor(e.Pools[h.Seat]) {
		row := phone.Row{Title: columns[i].symbol + " " + columns[i].heading}
		for _, c := range cards {
			row.Cards = append(row.Cards, h.Card(c, nil))
		}
		if len(cards) > 0 {
			pool.Rows = append(pool.Rows, row)
		}
	}
	h.Tabs = slices.Insert(h.Tabs, 1, pool)
}

// buildOnPhone is a small deck builder: a touch moves a card into the deck or out of it.
func (b *board) buildOnPhone(h *boosternight.Handset) {
	e, deck := b.event, b.event.Deck(h.Seat)
	keep := func(cards []*card.Card) {
		e.SetDeck(h.Seat, decks.Deck{Cards: cards})
		b.Save()
	}
	add := func(c *card.Card) func() { return func() { keep(append(deck.Cards, c)) } }
	remove := func(c *card.Card) func() {
		if i := slices.Index(deck.Cards, c); i >= 0 {
			return func() { keep(slices.Delete(deck.Cards, i, i+1)) }
		}
		return nil
	}
	row := func(title string, cards []*card.Card, move func(*card.Card) func()) phone.Row {
		cards = slices.DeleteFunc(slices.SortedStableFunc(slices.Values(cards), decksheet.ByCost), manabase.IsBasic)
		r := phone.Row{Title: fmt.Sprintf("%s (%d)", title, len(cards))}
		for _, c := range cards {
			shown := h.Card(packs.Card{Card: c}, move(c))
			shown.Glow = "" // they would all have one
			r.Cards = append(r.Cards, shown)
		}
		return r
	}
	const mostBasics = 40
	lands := phone.Row{Title: "Basic lands"}
	for color := range mana.AnyColor.All {
		land := manabase.Basic(color)
		n := len(slices.DeleteFunc(slices.Clone(deck.Cards), func(c *card.Card) bool { return c != land }))
		counter := phone.Counter{Label: fmt.Sprintf("{%s} %s: %d", color.Letter(), land.Name, n)}
		if counter.Less = h.Move("less/"+land.Name, remove(land)); n < mostBasics {
			counter.More = h.Move("more/"+land.Name, add(land))
		}
		lands.Counters = append(lands.Counters, counter)
	}
	h.Tabs[0].Name, h.Status = "Deck", gamelog.Count(len(deck.Cards), "card")+" in your deck"
	h.Add(row("In your deck", deck.Cards, remove))
	h.Add(lands)
	h.Add(row("Left out", deck.Sideboard, add))
	if e.Ready[h.Seat] {
		h.Prompt = phone.Prompt{Title: "Your deck is ready", Detail: "The match starts at the laptop."}
		return
	}
	h.Ask("Build your deck")
	h.Prompt.Detail = "Touch a card to move it in or out."
	h.Choice("Suggest a deck", func() { keep(b.drafter.Build(e.Pools[h.Seat]).Cards) })
	ready := func() {
		e.Ready[h.Seat] = true
		b.Save()
	}
	if problems := deck.Problems(); len(problems) > 0 {
		h.Prompt.Detail, h.Prompt.Alarm, ready = problems[0], true, nil
	}
	h.Main("This is my deck", ready)
}
