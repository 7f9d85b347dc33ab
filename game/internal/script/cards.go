package script

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
)

// Cards are those that a position may hold, the pool's among them. *oraclefile.Cards is one, even if it is nil.
type Cards interface {
	Find(name string) *card.Card
	Names() []string // of those beyond the pool
	Err() error
}

// findCard finds a card by the exact name of any of its faces, or of all.
func (s *scenario) findCard(name string) *card.Card {
	c := s.source.Find(name)
	if c == nil || !slices.Contains(faceNames(c), name) {
		return nil
	}
	return c
}

func faceNames(c *card.Card) []string {
	names := []string{c.Name}
	if second := secondFace(c); second != nil {
		names = append(names, second.Name)
	}
	if c.Printed != nil {
		names = slices.AppendSeq(append(names, c.Printed.Name), strings.SplitSeq(c.Printed.Name, " // "))
	}
	return names
}

func secondFace(c *card.Card) *card.Card { return cmp.Or(c.Adventure, c.Back) }

// knownCards lists the names that a mistyped one may be meant for.
func (s *scenario) knownCards() []string {
	return slices.Concat(cardNames(pool.Cards(), pool.Tokens()), s.source.Names())
}

// hold notes a card of the position.
func (s *scenario) hold(c *card.Card) {
	if c == nil || slices.Contains(s.held, c) {
		return
	}
	s.held = append(s.held, c)
	if len(c.Gaps) > 0 && s.gap == "" {
		s.gap = c.Name
	}
}

// heldCard is the position's card that has a face with a name, or nil.
func (s *scenario) heldCard(name string) *card.Card {
	return cmp.Or(
		firstCard(s.held, func(c *card.Card) bool { return !c.Token && c.Name == name }),
		firstCard(s.held, func(c *card.Card) bool { return !c.Token && slices.Contains(faceNames(c), name) }),
	)
}

// findToken finds a token of the pool's, a predefined one, or one that a card listed earlier makes.
func (s *scenario) findToken(name string) *card.Card {
	goesBy := func(c *card.Card) bool { return c.Token && (c.Name == name || typesOf(c.Subtypes) == name) }
	if token := cmp.Or(pool.FindToken(name), firstCard(pool.Tokens(), goesBy)); token != nil {
		return token
	}
	tokens := oracle.Predefined()
	for _, c := range s.held {
		tokens = append(tokens, oracle.Brings(c)...)
	}
	return firstCard(tokens, goesBy)
}

func findExtra(name string) *card.Card {
	return firstCard(pool.Extras(), func(c *card.Card) bool { return c.Name == name })
}

func typesOf(subtypes []card.Subtype) string {
	return strings.Join(mapped(subtypes, func(s card.Subtype) string { return string(s) }), " ")
}

// isTypes reports whether a name is a list of subtypes, by which any token may go.
func isTypes(name string) bool {
	return name != "" && !slices.ContainsFunc(strings.Split(name, " "), func(word string) bool {
		return oracle.TypesWith(card.Subtype(word)) == 0
	})
}

// scriptName is what a script calls a definition: a token goes by its types, and a second face by its card.
func (s *scenario) scriptName(c *card.Card) string {
	if c.Token {
		return cmp.Or(typesOf(c.Subtypes), c.Name)
	}
	isWhole := func(whole *card.Card) bool {
		second := secondFace(whole)
		return second != nil && second.Name == c.Name
	}
	if c.Printed == nil && (c.Form != nil || c.HasSubtype(card.AdventureType)) {
		return cmp.Or(firstCard(s.held, isWhole), firstCard(pool.Cards(), isWhole), c).Name
	}
	return c.Name
}

// firstCard is the first that passes a test, or nil.
func firstCard(cards []*card.Card, test func(*card.Card) bool) *card.Card {
	if i := slices.IndexFunc(cards, test); i >= 0 {
		return cards[i]
	}
	return nil
}
