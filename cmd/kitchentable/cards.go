package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game"
	"github.com/kitchentable-game/kitchentable/rules/card"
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
	ByHand []string      `json:"by_hand,omitempty"` // the lines that are not understood
}

func (cmd cardsCommand) Run(out io.Writer) error {
	cards, err := cardsNamed(strings.Join(cmd.Name, " "), game.Cards())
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

// holds reports whether a part is in a name, however either is spelled. Spaces count, so that no match spans two words by chance.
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

const halfSeparator = " // "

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

func printCard(c *card.Card) printedCard {
	facts := decks.Facts(c)
	var faces []printedFace
	for _, f := range facts.Faces {
		faces = append(faces, printedFace{f.Name, f.ManaCost, f.TypeLine, f.Text, f.Power, f.Toughness, f.Loyalty})
	}
	p := withFaces(facts.Rarity, faces...)
	for _, gap := range c.Gaps {
		p.ByHand = append(p.ByHand, gap.Line)
	}
	return p
}

func withFaces(rarity string, faces ...printedFace) printedCard {
	p := printedCard{printedFace: faces[0], Rarity: rarity}
	for _, other := range faces[1:] {
		p.Faces = faces
		p.Name += halfSeparator + other.Name
		p.ManaCost = strings.Trim(p.ManaCost+halfSeparator+other.ManaCost, " /")
		p.TypeLine += halfSeparator + other.TypeLine
		p.OracleText += "\n//\n" + other.OracleText
	}
	return p
}

func (p printedCard) String() string {
	var faces []string
	for _, face := range p.Faces {
		faces = append(faces, face.String())
	}
	text := cmp.Or(strings.Join(faces, "\n//\n"), p.printedFace.String())
	for _, line := range p.ByHand {
		text += "\nNot understood: " + line
	}
	return text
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
