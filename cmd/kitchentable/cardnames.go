package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

const halfSeparator = " // "

// cardsNamed finds the card, token, emblem or dungeon with a name, or else all cards whose names contain it.
// With no name it lists the built-in cards.
func cardsNamed(name string, imported *oraclefile.Cards) ([]*card.Card, error) {
	wanted := decks.FoldName(name)
	if strings.TrimSpace(name) == "" {
		return pool.Cards(), nil
	}
	for _, c := range slices.Concat(pool.Cards(), pool.Tokens(), pool.Extras()) {
		if slices.Contains(namesOf(c), wanted) {
			return []*card.Card{c}, nil
		}
	}
	if c := imported.Find(strings.TrimSpace(name)); c != nil {
		return []*card.Card{c}, nil
	}
	cards := slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool { return !holds(fullName(c), name) })
	for _, other := range imported.Names() {
		if !holds(other, name) {
			continue
		}
		if c := imported.Find(other); c != nil && c.Printed != nil {
			cards = append(cards, c)
		}
	}
	if len(cards) > 0 {
		return cards, nil
	}
	return nil, errors.Join(noSuchCard(name, imported), imported.Err())
}

// holds reports whether a part is in a name, however either is spelled. Spaces count, so that no match spans two words
// by chance.
func holds(name, part string) bool {
	words := func(text string) string {
		var folded []string
		for word := range strings.FieldsSeq(text) {
			folded = append(folded, decks.FoldName(word))
		}
		return strings.Join(folded, " ")
	}
	return decks.FoldName(part) != "" && strings.Contains(words(name), words(part))
}

func noSuchCard(name string, imported *oraclefile.Cards) error {
	var names []string
	for _, c := range slices.Concat(pool.Cards(), pool.Extras()) {
		names = append(names, c.Name)
	}
	for _, full := range imported.Names() {
		names = slices.AppendSeq(names, strings.SplitSeq(full, halfSeparator))
	}
	nearest, least, wanted := "", math.MaxInt, decks.FoldName(name)
	for _, other := range names {
		if len(wanted) > 2*len(other) {
			continue
		}
		if distance := levenshtein.ComputeDistance(decks.FoldName(other), wanted); distance < least {
			nearest, least = other, distance
		}
	}
	if least > len(nearest)/3 {
		return fmt.Errorf("no card is named %q", name)
	}
	return fmt.Errorf("no card is named %q; did you mean %q?", name, nearest)
}

func fullName(c *card.Card) string {
	if c.Adventure == nil {
		return c.Name
	}
	return c.Name + halfSeparator + c.Adventure.Name
}

// namesOf lists the folded names that mean the card.
func namesOf(c *card.Card) []string {
	names := []string{decks.FoldName(c.Name), decks.FoldName(fullName(c))}
	if c.Adventure != nil {
		names = append(names, decks.FoldName(c.Adventure.Name))
	}
	return names
}
