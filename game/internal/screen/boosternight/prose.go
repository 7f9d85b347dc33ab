package boosternight

import (
	"github.com/goccy/go-yaml"

	"github.com/kitchentable-game/kitchentable/assets"
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
)

// prose is a game's file in assets/boosters.
type prose struct {
	Blurb string
	Help  []Topic
}

// Topic is a headed paragraph of a game's rules.
type Topic struct{ Heading, Text string }

func (p prose) phoneRules() (rows []phone.Row) {
	for _, topic := range p.Help {
		rows = append(rows, phone.Row{Title: topic.Heading, Lines: []string{topic.Text}})
	}
	return rows
}

// proseOf reads a game's file. One that is missing or unsound is a fault in the build.
func proseOf(key string) (p prose) {
	data, err := assets.Boosters.ReadFile("boosters/" + key + ".yaml")
	if err == nil {
		err = yaml.UnmarshalWithOptions(data, &p, yaml.Strict())
	}
	if err != nil {
		panic(err)
	}
	return p
}
