package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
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
		printed = append(printed, p)
		paragraphs = append(paragraphs, p.String())
	}
	if cmd.JSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(printed)
	}
	_, err = fmt.Fprintln(out, strings.Join(paragraphs, "\n\n"))
	return err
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
