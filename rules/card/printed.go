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

// The limits of a Printed, each several times what any card has needed. Lengths are in bytes.
const (
	mostFaces   = 8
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
