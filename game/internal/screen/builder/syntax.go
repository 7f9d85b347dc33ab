package builder

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
)

// syntax is a dialog of searches to try.
type syntax struct{}

var examples = [][2]string{
	{"4 lightning bolt", "Words are looked for in names, types and rules. Enter adds that many of the first."},
	{"t:legendary t:elf", "Words of the type line."},
	{`o:"draw a card"`, "Rules text, without reminders. ~ stands for the card itself."},
	{"c:rg", "At least these colours; c=rg is exactly them. Also c:c, c:m and c:izzet."},
	{"id:bg", "Fits a commander of these colours."},
	{"mv<=2 pow>=3", "Mana value and power. Also tou, loy and pow>tou."},
	{"m:2ww", "Symbols of the mana cost."},
	{"r>=rare f:modern", "Rarity, and legal in a format. Also banned: and restricted:."},
	{"is:automatic", "The table does all that it says. Also byhand, commander, permanent, spell, dfc."},
	{"(t:elf or t:goblin) -c:b", "Either one, and not."},
	{`!"shock"`, "This very name."},
}

func (syntax) paint(b *builder) {
	const height, width = 36, 210
	body, foot := b.sheet("Searching", "Close", 780, height*float32(len(examples)))
	b.Text(foot, "This is Scryfall's everyday syntax. Click an example to try it.", ui.Middled(page.Note))
	for i, example := range examples {
		row := within(body, 0, float32(i)*height, body.W, height-4)
		b.Button(within(row, 0, 0, width, row.H), example[0], func() {
			b.closeDialog()
			b.send(b.errand, example[0])
		})
		b.Text(within(row, width+14, 0, row.W-width-14, row.H), example[1], plain)
	}
}
