package card

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// Printed is what an Oracle file says of a card: all that package oracle needs to compile it. Its JSON has
// Scryfall's field names, and is what saves and the imported cards are stored in.
type Printed struct {
	Name   string        `json:"name"`   // with " // " between its faces' names
	Layout string        `json:"layout"` // "normal", "adventure", "saga"...
	Rarity string        `json:"rarity,omitempty"`
	Faces  []PrintedFace `json:"card_faces"` // even if it has only one

	Legalities map[Format]Legality `json:"legalities,omitzero"` // without the formats that it is not in; nil if unknown

	// ByHand is set in a saved game, so that its moves still fit once a newer compiler understands more of the card.
	ByHand []HandLine `json:"by_hand,omitempty"`
}

// PrintedFace is one face, half or Adventure.
type PrintedFace struct {
	Name      string   `json:"name"`
	ManaCost  string   `json:"mana_cost,omitempty"`
	TypeLine  string   `json:"type_line"`
	Colors    []string `json:"colors,omitzero"` // by letter; nil takes them from the mana cost
	Text      string   `json:"oracle_text,omitempty"`
	Power     string   `json:"power,omitempty"`
	Toughness string   `json:"toughness,omitempty"`
	Loyalty   string   `json:"loyalty,omitempty"`
}

// Gap is a line of a compiled card that was not understood.
type Gap struct {
	Line string // as printed; for a fact such as the type line or the layout, that
	Why  string // for developers
}

// HandLine is some of a card's text that a person carries out.
type HandLine struct {
	Face  int    `json:"face,omitempty"`
	Text  string `json:"text"`            // one line or more, as printed
	Stops bool   `json:"stops,omitempty"` // the engine stops for it, as its spell or ability resolves

	// Head and Tail are its first and last words, if the engine runs those: a cost or a trigger, and a limit.
	Head string `json:"head,omitempty"`
	Tail string `json:"tail,omitempty"`
}

// The limits of a Printed, each several times what any card has needed. Lengths are in bytes.
const (
	mostFaces   = 8
	mostByHand  = 200
	longestFact = 400
	longestText = 8000
)

// Validate reports why the facts could be no card's, whether or not its text is understood.
func (p *Printed) Validate() error {
	switch {
	case strings.TrimSpace(p.Name) == "":
		return errors.New("it has no name")
	case p.Layout == "":
		return errors.New("it has no layout")
	case len(p.Faces) == 0 || len(p.Faces) > mostFaces:
		return fmt.Errorf("it has %d faces", len(p.Faces))
	}
	facts := []string{p.Name, p.Layout, p.Rarity}
	for _, f := range p.Faces {
		if strings.TrimSpace(f.Name) == "" || strings.TrimSpace(f.TypeLine) == "" {
			return errors.New("it has a face with no name or no type line")
		}
		if err := plainText(strings.ReplaceAll(f.Text, "\n", " "), longestText); err != nil {
			return err
		}
		facts = append(facts, f.Name, f.ManaCost, f.TypeLine, f.Power, f.Toughness, f.Loyalty, strings.Join(f.Colors, ","))
	}
	for i, line := range p.ByHand {
		if i == mostByHand || line.Face < 0 || line.Face >= len(p.Faces) {
			return errors.New("its lines that are done by hand are not its own")
		}
		if err := plainText(strings.ReplaceAll(line.Text+line.Head+line.Tail, "\n", " "), mostFaces*longestText); err != nil {
			return err
		}
	}
	for _, fact := range facts {
		if err := plainText(fact, longestFact); err != nil {
			return err
		}
	}
	return nil
}

func plainText(text string, longest int) error {
	switch {
	case len(text) > longest:
		return fmt.Errorf("it has a field of more than %d bytes", longest)
	case strings.ContainsRune(text, unicode.ReplacementChar):
		return errors.New("its text is not UTF-8")
	case strings.ContainsFunc(text, unicode.IsControl):
		return errors.New("its text has a control character")
	}
	return nil
}
