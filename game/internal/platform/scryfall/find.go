package scryfall

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

const (
	batchSize = 75
	cardSet   = "gn3"
	tokenSet  = "tgn3"
)

var errGarbled = errors.New("the service's answer makes no sense")

// Links are where a card's images are.
type Links struct{ Whole, Art string }

// imageURIs has each image under its new name, its old one, or both.
type imageURIs struct {
	Grid    string `json:"grid"`
	Art     string `json:"art"`
	Normal  string `json:"normal"`
	ArtCrop string `json:"art_crop"`
}

func (u imageURIs) links() Links { return Links{cmp.Or(u.Grid, u.Normal), cmp.Or(u.Art, u.ArtCrop)} }

type identifier struct {
	Name string `json:"name"`
	Set  string `json:"set,omitempty"`
}

// printing is a card in an answer, or one of its faces.
type printing struct {
	Name      string     `json:"name"`
	Layout    string     `json:"layout"`
	Power     string     `json:"power"`
	Toughness string     `json:"toughness"`
	Status    string     `json:"image_status"`
	Images    imageURIs  `json:"image_uris"`
	Faces     []printing `json:"card_faces"`
}

// Find looks for each built-in card in the box's set, and then for the rest in any. It leaves out those that have no
// picture. A card's Back is found with it.
func (c *Client) Find(ctx context.Context, cards []*card.Card) (map[*card.Card]Links, error) {
	found := map[*card.Card]Links{}
	for round, identify := range []func(*card.Card) identifier{inTheBox, anywhere} {
		missing := slices.DeleteFunc(slices.Clone(cards), func(wanted *card.Card) bool {
			return found[wanted] != Links{} || round == 0 && wanted.Form != nil
		})
		for batch := range slices.Chunk(missing, batchSize) {
			printings, err := c.ask(ctx, batch, identify)
			if err != nil {
				return nil, err
			}
			for _, wanted := range batch {
				for face := wanted; face != nil; face = face.Back {
					if links, ok := pick(printings, face); ok {
						found[face] = links
					}
				}
			}
		}
	}
	return found, nil
}

func inTheBox(c *card.Card) identifier {
	if c.Token {
		return identifier{c.Name, tokenSet}
	}
	return identifier{c.Name, cardSet}
}

func anywhere(c *card.Card) identifier { return identifier{Name: c.Name} }

func (c *Client) ask(
	ctx context.Context, cards []*card.Card, identify func(*card.Card) identifier,
) ([]printing, error) {
	var question struct {
		Identifiers []identifier `json:"identifiers"`
	}
	for _, wanted := range cards {
		question.Identifiers = append(question.Identifiers, identify(wanted))
	}
	body, err := json.Marshal(question)
	if err == nil {
		body, err = c.request(ctx, strings.TrimSuffix(c.address, "/")+"/cards/collection", body)
	}
	if err != nil {
		return nil, err
	}
	var answer struct {
		Data []printing `json:"data"`
	}
	if json.Unmarshal(body, &answer) != nil || answer.Data == nil {
		return nil, errGarbled
	}
	return answer.Data, nil
}

// pick goes by name, since an answer leaves out its misses.
func pick(printings []printing, wanted *card.Card) (Links, bool) {
	for _, p := range printings {
		if p.Status == "missing" || p.Status == "placeholder" || strings.HasSuffix(p.Layout, "token") != wanted.Token {
			continue
		}
		for _, face := range append([]printing{p}, p.Faces...) {
			links := p.Images.links()
			if links == (Links{}) {
				links = face.Images.links()
			}
			if face.shows(wanted) && links.Whole != "" && links.Art != "" {
				return links, true
			}
		}
	}
	return Links{}, false
}

// shows tells tokens by their numbers too, since different ones share a name.
func (p printing) shows(wanted *card.Card) bool {
	sized := p.Power == strconv.Itoa(wanted.Power) && p.Toughness == strconv.Itoa(wanted.Toughness)
	return strings.EqualFold(p.Name, wanted.Name) && (sized || !wanted.Token || !wanted.Is(card.Creatures))
}
