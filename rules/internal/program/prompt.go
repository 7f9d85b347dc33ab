package program

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
)

// prompt is what an instruction asks, in words. It is empty if its question says it all, or if it cannot be put as
// plainly as the ability's own text does.
func prompt(in *Instruction, serves ir.Effect) string {
	if in.Op == Choose {
		if words := reading.Effect(serves); !strings.Contains(words, "the target") { // who is the one being asked
			return sentence(words, ".")
		}
		return ""
	}
	switch do := serves.(type) { //nolint:gochecksumtype // the rest ask nothing
	case ir.May:
		if _, wishes := do.Else.(ir.Wish); wishes {
			return sentence(reading.Effect(do.Do), "? If not, you may take a card from your sideboard.")
		}
		return sentence(reading.Effect(do.Do), "?")
	case ir.Pay:
		return payPrompt(do)
	case ir.OneOf:
		return "Choose one."
	case ir.Wish:
		return "Choose a card from your sideboard to reveal and put into your hand."
	case ir.AddMana:
		return "Choose the mana to add."
	case ir.Note, ir.ChooseNumber:
		return sentence(reading.Effect(do), ".")
	default:
		return ""
	}
}

func payPrompt(do ir.Pay) string {
	question := sentence(reading.Cost(do.Cost), "?")
	lead, outcome := " If you do: ", cmp.Or(do.Then, do.Else)
	if do.Then == nil {
		lead = " If you don't: "
	}
	if words := plainly(reading.Effect(outcome)); question != "" && words != "" {
		return question + lead + words + "."
	}
	return ""
}

var (
	// smoother turns a reading's exact phrases into those that a player would use.
	smoother = strings.NewReplacer(
		"; then ", ", then ",
		" from among it", " from among them",
		"card of it", "of them",
		"cards of it", "of them",
		"in your hand onto", "from your hand onto",
		"in your graveyard onto", "from your graveyard onto",
		"in your graveyard into its owner's", "from your graveyard into your",
		"in your hand on top of its owner's", "from your hand on top of your",
		"counter the other", "your spell or ability is countered",
	)

	// stilted matches what is left of a reading's own notation.
	stilted = regexp.MustCompile(`[()\[\]<>?]|\b(members?|thing|of it|by it|the other|event's|take|and with|and you)\b`)
)

// plainly is a reading as a player would say it, or nothing.
func plainly(words string) string {
	const longest = 110
	words = strings.Replace(smoother.Replace(words), " a of them", " one of them", 1)
	if len(words) > longest || stilted.MatchString(words) {
		return ""
	}
	return words
}

func sentence(words, end string) string {
	if words = plainly(words); words == "" {
		return ""
	}
	return strings.ToUpper(words[:1]) + words[1:] + end
}
