package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

type cardsCommand struct {
	Name []string `arg:"" optional:"" help:"A card's name, or part of one."`
	JSON bool     `help:"Print an array with Scryfall's field names."`
}

// printedFace is a card, or one half of a card with an Adventure.
type printedFace struct {
	Name       string `json:"name"`
	ManaCost   string `json:"mana_cost"`
	TypeLine   string `json:"type_line"`
	OracleText string `json:"oracle_text"`
	Power      string `json:"power,omitempty"`
	Toughness  string `json:"toughness,omitempty"`
	Loyalty    string `json:"loyalty,omitempty"`
}

type printedCard struct {
	printedFace
	Rarity string        `json:"rarity"`
	Faces  []printedFace `json:"card_faces,omitempty"`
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

// cardsNamed finds the card, token, emblem or dungeon with a name, or else all cards whose names contain it.
func cardsNamed(name string) ([]*card.Card, error) {
	wanted := folded(name)
	for _, c := range slices.Concat(pool.Cards(), pool.Tokens(), pool.Extras()) {
		if slices.Contains(namesOf(c), wanted) {
			return []*card.Card{c}, nil
		}
	}
	cards := slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool { return !strings.Contains(folded(fullName(c)), wanted) })
	if len(cards) > 0 {
		return cards, nil
	}
	distance := func(c *card.Card) int { return levenshtein.ComputeDistance(folded(c.Name), wanted) }
	nearest := slices.MinFunc(slices.Concat(pool.Cards(), pool.Extras()), func(a, b *card.Card) int { return cmp.Compare(distance(a), distance(b)) })
	if distance(nearest) > len(nearest.Name)/3 {
		return nil, fmt.Errorf("no card is named %q", name)
	}
	return nil, fmt.Errorf("no card is named %q; did you mean %q?", name, nearest.Name)
}

const halfSeparator = " // "

func fullName(c *card.Card) string {
	if c.Adventure == nil {
		return c.Name
	}
	return c.Name + halfSeparator + c.Adventure.Name
}

// namesOf lists the folded names that mean the card.
func namesOf(c *card.Card) []string {
	full := folded(fullName(c))
	return append(strings.Split(full, halfSeparator), full)
}

// folded is a name without its capitals and accents.
func folded(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.ReplaceAll(strings.TrimSpace(name), "’", "'")))
}

func printCard(c *card.Card) printedCard {
	p := printedCard{printedFace: printFace(c), Rarity: c.Rarity.String()}
	if c.Adventure != nil {
		spell := printFace(c.Adventure)
		p.Faces = []printedFace{p.printedFace, spell}
		p.Name = fullName(c)
		p.ManaCost += halfSeparator + spell.ManaCost
		p.TypeLine += halfSeparator + spell.TypeLine
		p.OracleText += "\n//\n" + spell.OracleText
	}
	return p
}

func printFace(c *card.Card) printedFace {
	p := printedFace{Name: c.Name, ManaCost: text.ManaCost(c), TypeLine: text.TypeLine(c), OracleText: text.Rules(c)}
	switch {
	case c.SizeVaries():
		p.Power, p.Toughness = "*", "*"
	case c.Is(card.Creatures):
		p.Power, p.Toughness = strconv.Itoa(c.Power), strconv.Itoa(c.Toughness)
	case c.Is(card.Planeswalkers):
		p.Loyalty = strconv.Itoa(c.Loyalty)
	}
	return p
}

func (p printedCard) String() string {
	if len(p.Faces) == 0 {
		return p.printedFace.String()
	}
	return p.Faces[0].String() + "\n//\n" + p.Faces[1].String()
}

func (p printedFace) String() string {
	lines := []string{strings.TrimSpace(p.Name + " " + p.ManaCost), p.TypeLine}
	if p.OracleText != "" {
		lines = append(lines, p.OracleText)
	}
	if p.Power != "" {
		lines = append(lines, p.Power+"/"+p.Toughness)
	}
	if p.Loyalty != "" {
		lines = append(lines, "Loyalty "+p.Loyalty)
	}
	return strings.Join(lines, "\n")
}
