package card

import (
	"regexp"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var (
	reminder = regexp.MustCompile(`\([^)]*\)`)
	symbol   = regexp.MustCompile(`\{[WUBRGCHP2/]+\}`)
)

// Identity is the card's colour identity (903.4): the colours of its faces and of their mana symbols, but not those
// in reminder text. Those of its basic land types count too, since they keep it out of the same decks (903.5d).
func (p *Printed) Identity() (identity mana.Colors) {
	for _, f := range p.Faces {
		if !strings.Contains(f.Text, "doesn't affect its color identity") {
			identity |= colorsIn(strings.Join(f.Colors, ""))
		}
		symbols := f.ManaCost
		if strings.Contains(f.Text, "{") {
			symbols += reminder.ReplaceAllString(f.Text, "")
		}
		for _, s := range symbol.FindAllString(symbols, -1) {
			identity |= colorsIn(s)
		}
		for color, name := range basicLandTypes {
			if strings.Contains(f.TypeLine, "Land") && strings.Contains(f.TypeLine, string(name)) {
				identity |= mana.Color(color).Set()
			}
		}
	}
	return identity
}

func colorsIn(letters string) (colors mana.Colors) {
	for color := range mana.AnyColor.All {
		if strings.Contains(letters, color.Letter()) {
			colors |= color.Set()
		}
	}
	return colors
}
