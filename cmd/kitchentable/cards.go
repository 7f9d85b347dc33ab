package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

type cardsCommand struct {
	Name []string `arg:"" optional:"" help:"A card's name, or part of one."`
	JSON bool     `help:"Print an array with Scryfall's field names."`
}

type printedCard struct {
	Name       string `json:"name"`
	ManaCost   string `json:"mana_cost"`
	TypeLine   string `json:"type_line"`
	OracleText string `json:"oracle_text"`
	Power      string `json:"power,omitempty"`
	Toughness  string `json:"toughness,omitempty"`
	Rarity     string `json:"rarity"`
}

func (cmd cardsCommand) Run(out io.Writer) error {
	cards, err := cardsNamed(strings.Join(cmd.Name, " "))
	if err != nil {
		return badCall{err}
	}
	var printed []printedCard
	var paragraphs []string
	for _, c := range cards {
		p := printCard(c)
		printed, paragraphs = append(printed, p), append(paragraphs, p.String())
	}
	if cmd.JSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(printed)
	}
	_, err = fmt.Fprintln(out, strings.Join(paragraphs, "\n\n"))
	return err
}

// cardsNamed finds the card or token with a name, or else all cards whose names contain it.
func cardsNamed(name string) ([]*card.Card, error) {
	wanted := folded(name)
	for _, c := range append(pool.Cards(), pool.Tokens()...) {
		if folded(c.Name) == wanted {
			return []*card.Card{c}, nil
		}
	}
	cards := slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool { return !strings.Contains(folded(c.Name), wanted) })
	if len(cards) > 0 {
		return cards, nil
	}
	distance := func(c *card.Card) int { return levenshtein.ComputeDistance(folded(c.Name), wanted) }
	nearest := slices.MinFunc(pool.Cards(), func(a, b *card.Card) int { return cmp.Compare(distance(a), distance(b)) })
	if distance(nearest) > len(nearest.Name)/3 {
		return nil, fmt.Errorf("no card is named %q", name)
	}
	return nil, fmt.Errorf("no card is named %q; did you mean %q?", name, nearest.Name)
}

func folded(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimSpace(name), "’", "'"))
}

func printCard(c *card.Card) printedCard {
	p := printedCard{
		Name: c.Name, ManaCost: text.ManaCost(c), TypeLine: text.TypeLine(c), OracleText: text.Rules(c), Rarity: c.Rarity.String(),
	}
	if c.Is(card.Creatures) {
		p.Power, p.Toughness = strconv.Itoa(c.Power), strconv.Itoa(c.Toughness)
	}
	return p
}

func (p printedCard) String() string {
	lines := []string{strings.TrimSpace(p.Name + " " + p.ManaCost), p.TypeLine}
	if p.OracleText != "" {
		lines = append(lines, p.OracleText)
	}
	if p.Power != "" {
		lines = append(lines, p.Power+"/"+p.Toughness)
	}
	return strings.Join(lines, "\n")
}
