package script

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

const casesPattern = "../../../rules/testdata/scenarios/*/*.yaml"

// casesByCard lists the passing cases in which each card or token appears.
func casesByCard(t *testing.T) map[*card.Card][]*scenario {
	t.Helper()
	files, err := filepath.Glob(casesPattern)
	if err != nil {
		t.Fatal(err)
	}
	cases := map[*card.Card][]*scenario{}
	for _, file := range files {
		documents, err := readFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, root := range documents {
			if s, err := load(root, poolOnly); err == nil && s.run(t.Context(), pool.Catalog()) == nil {
				for _, c := range s.cardsAndTokens() {
					cases[c] = append(cases[c], s)
				}
			}
		}
	}
	return cases
}

// cardsAndTokens lists a position's cards, and all that they can bring along.
func (s *scenario) cardsAndTokens() (cards []*card.Card) {
	var add func(*card.Card) *card.Card
	add = func(c *card.Card) *card.Card {
		if !slices.Contains(cards, c) {
			cards = append(cards, c)
			withTokens(c, add)
		}
		return c
	}
	for _, p := range s.position.Cards {
		add(p.Card)
	}
	return cards
}

// withTokens copies a card, exchanging each definition that it brings along: tokens, an Adventure and what goes in the command zone.
func withTokens(c *card.Card, exchange func(*card.Card) *card.Card) *card.Card {
	ifAny := func(c *card.Card) *card.Card {
		if c == nil {
			return nil
		}
		return exchange(c)
	}
	var inEffect func(card.Effect) card.Effect
	inAbility := func(a card.Ability) card.Ability {
		a.Effects = mapped(a.Effects, inEffect)
		return a
	}
	inEffect = func(e card.Effect) card.Effect {
		if e.Then, e.Else, e.Token = mapped(e.Then, inEffect), mapped(e.Else, inEffect), ifAny(e.Token); e.Delayed != nil {
			e.Delayed = new(inAbility(*e.Delayed))
		}
		return e
	}
	copied := *c
	copied.Abilities, copied.Adventure, copied.AsToken = mapped(c.Abilities, inAbility), ifAny(c.Adventure), ifAny(c.AsToken)
	return &copied
}

// passesWith runs a case with one definition standing in for another.
func (s *scenario) passesWith(t *testing.T, original, standIn *card.Card) bool {
	t.Helper()
	copies := map[*card.Card]*card.Card{}
	var exchange func(*card.Card) *card.Card
	exchange = func(c *card.Card) *card.Card {
		if copies[c] == nil {
			copies[c] = withTokens(c, exchange)
		}
		return copies[c]
	}
	copies[original] = withTokens(standIn, exchange)
	changed := *s
	changed.position.Cards = slices.Clone(s.position.Cards)
	for i, p := range s.position.Cards {
		changed.position.Cards[i].Card = exchange(p.Card)
	}
	catalog, err := rules.Compile(mapped(s.cardsAndTokens(), exchange))
	if err != nil {
		t.Fatal(err)
	}
	return changed.run(t.Context(), catalog) == nil
}

func TestEveryCardHasACaseAndEachPartOfItOneThatFailsWithoutIt(t *testing.T) {
	cases, parts := casesByCard(t), 0
	for _, c := range slices.Concat(pool.Cards(), pool.Tokens(), pool.Extras()) {
		if len(cases[c]) == 0 {
			t.Errorf("%s has no case that passes", c.Name)
			continue
		}
		if !cases[c][0].passesWith(t, c, new(*c)) {
			t.Fatalf("a case fails with an exact copy of %s, so its other failures would prove nothing", c.Name)
		}
		for _, without := range cardOmissions(*c) {
			if c.Supertypes&card.Basic != 0 && strings.HasPrefix(without.part, "ability") {
				continue // its land type gives it the same (305.6)
			}
			if parts++; !slices.ContainsFunc(cases[c], func(s *scenario) bool { return !s.passesWith(t, c, &without.rest) }) {
				t.Errorf("%s passes every case without %s", c.Name, without.part)
			}
		}
	}
	t.Logf("left out %d parts in turn", parts)
}
