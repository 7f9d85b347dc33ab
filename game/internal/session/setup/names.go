package setup

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// nickname is what an AI with the chair's deck is called: by its commander, as players do, or else by its colours.
func (c Chair) nickname() string {
	deck := c.Resolve()
	if len(deck.Commanders) > 0 && len(decks.ByHand(deck.Commanders[:1])) == 0 { // else a stand-in will lead it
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

// Named returns a copy of the table in which every chair has a name of its own.
// Nameless people become "Player 1" and so on, and nameless AI is called after
// its deck. Names that would repeat are numbered.
func (t Table) Named() Table {
	wanted := t.wantedNames()
	taken := slices.Clone(wanted)
	t.Chairs = slices.Clone(t.Chairs)
	for i, name := range wanted {
		if slices.Contains(wanted[:i], name) || slices.Contains(wanted[i+1:], name) {
			name = numbered(name, taken)
			taken = append(taken, name)
		}
		t.Chairs[i].Name = name
	}
	return t
}

func (t Table) wantedNames() []string {
	names := make([]string, len(t.Chairs))
	people := 0
	for i, chair := range t.Chairs {
		if chair.Who == Human {
			people++
		}
		switch name := strings.Join(strings.Fields(chair.Name), " "); {
		case name != "":
			names[i] = name
		case chair.Who == Human:
			names[i] = fmt.Sprint("Player ", people)
		default:
			names[i] = chair.nickname()
		}
	}
	return names
}

var defaultName = regexp.MustCompile(`(?i)^player \d$`)

// IsDefaultName reports whether a name is one that Named gives to a person who has none.
func IsDefaultName(name string) bool { return defaultName.MatchString(name) }

func numbered(name string, taken []string) string {
	for n := 1; ; n++ {
		if candidate := fmt.Sprint(name, " ", n); !slices.Contains(taken, candidate) {
			return candidate
		}
	}
}
