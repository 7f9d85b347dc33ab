package save

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// cardName is a card's English name, with " token" after a token's. What a compiled card brings into a game is
// named after it too: "Soldier token (Call to Arms)".
type cardName string

const tokenSuffix = " token"

// roster names the definitions in a game that has compiled cards. A nil roster names only the pool's.
type roster struct {
	printed map[cardName]*card.Printed
	cards   map[cardName]*card.Card
	names   map[*card.Card]cardName

	compile sync.Once
	catalog *rules.Catalog
	err     error
}

// cardLine is a line of the file that gives a compiled card's facts. They all follow the header.
type cardLine struct {
	Card    cardName      `json:"card"`
	Printed *card.Printed `json:"printed"`
}

var cardOpening = []byte(`{"card":`)

// rosterFor is the roster for a game with some cards.
func rosterFor(cards []*card.Card) *roster {
	if !slices.ContainsFunc(cards, func(c *card.Card) bool { return c.Form != nil }) {
		return nil
	}
	printed, seen := map[cardName]*card.Printed{}, map[*card.Card]bool{}
	taken := func(name cardName) bool { return printed[name] != nil || inPool(name) != nil }
	for _, c := range cards {
		if c.Printed != nil && !seen[c] {
			printed[unused(cardName(c.Printed.Name), taken)] = c.Printed
		}
		seen[c] = true
	}
	return newRoster(printed)
}

func newRoster(printed map[cardName]*card.Printed) *roster {
	r := &roster{printed: printed, cards: map[cardName]*card.Card{}, names: map[*card.Card]cardName{}}
	names := slices.Sorted(maps.Keys(printed))
	for _, name := range names {
		r.add(name, pool.Compile(printed[name]))
	}
	for _, c := range oracle.Predefined() {
		r.add(plainName(c)+" (predefined)", c)
	}
	for _, name := range names {
		for _, brought := range oracle.Brings(r.cards[name]) {
			r.add(plainName(brought)+" ("+name+")", brought)
		}
	}
	return r
}

func (r *roster) add(name cardName, c *card.Card) {
	name = unused(name, func(name cardName) bool { return r.cards[name] != nil })
	r.cards[name], r.names[c] = c, cmp.Or(r.names[c], name)
}

func unused(name cardName, taken func(cardName) bool) cardName {
	numbered := name
	for n := 2; taken(numbered); n++ {
		numbered = cardName(fmt.Sprint(name, " ", n))
	}
	return numbered
}

func (r *roster) lines() (lines []*cardLine) {
	if r != nil {
		for _, name := range slices.Sorted(maps.Keys(r.printed)) {
			lines = append(lines, &cardLine{name, oracle.ToSave(r.cards[name])})
		}
	}
	return lines
}

func (r *roster) nameOf(c *card.Card) cardName {
	if r != nil && r.names[c] != "" {
		return r.names[c]
	}
	return plainName(c)
}

func plainName(c *card.Card) cardName {
	switch {
	case c == nil:
		return ""
	case c.Token:
		return cardName(c.Name + tokenSuffix)
	}
	return cardName(c.Name)
}

func (d *decoder) card(name cardName) *card.Card {
	if d.roster != nil && d.roster.cards[name] != nil {
		return d.roster.cards[name]
	}
	c := inPool(name)
	if c == nil {
		d.fail("this release has no card named %.60q", name)
	}
	return c
}

func inPool(name cardName) *card.Card {
	c := pool.Find(string(name))
	if token, is := strings.CutSuffix(string(name), tokenSuffix); is {
		c = pool.FindToken(token)
	}
	if c != nil {
		return c
	}
	for _, extra := range pool.Extras() {
		if plainName(extra) == name {
			return extra
		}
	}
	return nil
}

// catalog is compiled once for a game and all its snapshots.
func (g *Game) catalog() (*rules.Catalog, error) {
	r := g.roster
	if r == nil {
		return pool.Catalog(), nil
	}
	r.compile.Do(func() {
		cards := g.dealtCards()
		if g.staged() {
			start, _ := g.checkpoints[0].position(g) // Restore tells of a bad one
			cards = cardsIn(&start)
		}
		r.catalog, r.err = pool.CatalogFor(cards)
	})
	return r.catalog, r.err
}

func cardsIn(p *play.Position) (cards []*card.Card) {
	for _, c := range p.Cards {
		if c.Card != nil {
			cards = append(cards, c.Card)
		}
	}
	for _, c := range p.Decked {
		cards = append(cards, c.Card)
	}
	return cards
}
