package oraclefile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// row is what we read of one of Scryfall's card objects.
type row struct {
	face
	Object string          `json:"object"`
	Rarity string          `json:"rarity"`
	Rank   json.RawMessage `json:"edhrec_rank"`
	Faces  []face          `json:"card_faces"`

	Legalities map[card.Format]card.Legality `json:"legalities"`
}

// listing is what the index keeps of a card.
type listing struct {
	*card.Printed
	Rank int `json:"edhrec_rank,omitempty"` // it changes weekly, so it is no part of the facts that make the card
}

type face struct {
	card.PrintedFace
	Layout    string   `json:"layout"`
	Indicator []string `json:"color_indicator"`
}

// standing decides which of the rows with one name is the card: a playtest card may share a real one's.
type standing uint8

const (
	legal standing = iota
	unofficial
	reprint // with the same card on both sides
)

// notCards are the layouts of rows that are not cards, though they share names with them.
var notCards = []string{"art_series", "front_card", "token", "double_faced_token", "emblem", "vanguard"}

// readRow reads one row. Its facts are nil if the row is sound, but is a token or the like.
func readRow(text []byte) (*listing, standing, error) {
	var r row
	if err := json.Unmarshal(text, &r); err != nil {
		if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is && wrong.Field != "" {
			field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
			return nil, 0, fmt.Errorf("its %q is the wrong kind of value", field)
		}
		return nil, 0, cmp.Or(typographyIn(text), errors.New("it is not a JSON object"))
	}
	r.respell()
	for i := range r.Faces {
		r.Faces[i].respell()
	}
	switch {
	case r.Object == "bulk_data":
		return nil, 0, errors.New("it only describes a file; download the one that it links to")
	case r.Object != "" && r.Object != "card":
		return nil, 0, fmt.Errorf("it is a Scryfall %.20q, not a card", r.Object)
	case slices.Contains(notCards, r.Layout) || strings.HasPrefix(r.TypeLine, "Token ") || r.TypeLine == "Card":
		return nil, 0, nil
	case r.Layout == "reversible_card":
		if len(r.Faces) != 2 || r.Faces[0].Name != r.Faces[1].Name {
			return nil, 0, nil // an ordinary printing has it
		}
		r.face, r.Faces = r.Faces[0], nil
		r.Layout = "normal"
		p := r.printed()
		return &listing{p, r.rank()}, reprint, p.Validate()
	}
	p := r.printed()
	return &listing{p, r.rank()}, r.standing(), p.Validate()
}

func (r *row) standing() standing {
	if r.isIn("vintage") || r.isIn(decks.Commander) {
		return legal
	}
	return unofficial
}

// rank is zero if it makes no sense, since it only orders a search and is not worth losing the card for.
func (r *row) rank() int {
	rank, err := strconv.ParseFloat(strings.Trim(string(r.Rank), `"`), 32)
	if err == nil && rank >= 1 && rank <= mostCards {
		return int(rank)
	}
	return 0
}

func (r *row) isIn(format card.Format) bool {
	return slices.Contains([]card.Legality{card.Legal, card.Restricted, card.Banned}, r.Legalities[format])
}

func (r *row) legalities() map[card.Format]card.Legality {
	if r.Legalities == nil {
		return nil
	}
	kept := map[card.Format]card.Legality{}
	for _, format := range decks.Formats() {
		if r.isIn(format) {
			kept[format] = r.Legalities[format]
		}
	}
	return kept
}

func (r *row) printed() *card.Printed {
	p := &card.Printed{Name: r.Name, Layout: r.Layout, Rarity: r.Rarity, Legalities: r.legalities()}
	faces := r.Faces
	if len(faces) == 0 {
		faces = []face{r.face}
	}
	for _, f := range faces {
		if f.Colors == nil {
			f.Colors = f.Indicator
		}
		if f.Colors == nil && r.Layout == "flip" { // its lower half has no cost to take them from (710.1c)
			f.Colors = r.Colors
		}
		p.Faces = append(p.Faces, f.PrintedFace)
	}
	return p
}
