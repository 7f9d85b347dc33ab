package setup

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// nickname is what an AI with the chair's deck is called: by its commander, as players do, or else by its colours.
func (c Chair) nickname() string {
	deck := c.Resolve()
	if len(deck.Commanders) > 0 {
		return cmp.Or(plain(ShortName(deck.Commanders[0])), colorsName(deck.Colors()))
	}
	return colorsName(deck.Colors())
}

// epithet is what follows a legend's own name: "Ann, Queen of Hearts", "Ann of Cleves", "Ann the Bold".
var epithet = regexp.MustCompile(`(,| of | the ).*`)

// ShortName is a legend's name without its epithet.
func ShortName(legend *card.Card) string { return epithet.ReplaceAllString(legend.Name, "") }

// triads are the names that players give to three colours.
var triads = map[string]string{
	"White-Blue-Green": "Bant", "White-Blue-Black": "Esper", "Blue-Black-Red": "Grixis", "Black-Red-Green": "Jund",
	"White-Red-Green": "Naya", "White-Black-Green": "Abzan", "White-Blue-Red": "Jeskai", "Blue-Black-Green": "Sultai",
	"White-Black-Red": "Mardu", "Blue-Red-Green": "Temur",
}

func colorsName(colors mana.Colors) string {
	var words []string
	for color := range colors.All {
		name := color.String()
		words = append(words, strings.ToUpper(name[:1])+name[1:])
	}
	switch listed := strings.Join(words, "-"); len(words) {
	case 0:
		return "Colourless"
	case 1, 2:
		return listed
	case 3:
		return triads[listed]
	default:
		return "Rainbow"
	}
}
