package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// guessForTool starts a tool's question at the answer that the card's words suggest. The person still confirms it.
func (as *asking) guessForTool() {
	d := as.draft
	if d.Tool == "" || d.Ability == nil {
		return
	}
	lines := cardface.WithoutReminders(d.Ability.Text)
	switch d.Question { //nolint:exhaustive // the rest are as for any card
	case play.ChooseNumber:
		d.SetX(likelyNumber(lines, d.Tool, d.Prompt, as.resolvingX()))
	case play.ChooseOption:
		d.Answer.Word = likelyWord(lines, d.Words, as.objects[d.Source].Zone == card.Battlefield)
	case play.ChooseObjects: // cards in graveyards would hide the permanents that are more often meant
		onTable := func(ref play.Ref) bool { return as.objects[ref].Card != nil && !as.isOffTable(ref) }
		meansPile := strings.Contains(lines, "graveyard") || strings.Contains(lines, "exiled")
		options := d.Form.Slots[0].Options
		as.tray.hidden = !meansPile && !slices.ContainsFunc(d.Form.Shown, d.Offers) &&
			slices.ContainsFunc(options, onTable) && slices.ContainsFunc(options, as.isOffTable)
	}
}

var (
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten")
	anyNumber   = regexp.MustCompile(`[ {](\d+|X|an?|` + strings.Join(numberWords, "|") + `)[ }.]`)
	sizeChange  = regexp.MustCompile(`([+-]?)(\d+|X)/([+-]?)(\d+|X)`)
)

func likelyNumber(lines string, tool play.Word, question string, x int) int {
	word := ""
	size := sizeChange.FindStringSubmatch(lines)
	switch {
	case size != nil && strings.Contains(question, "power"):
		word = size[2]
	case size != nil && strings.Contains(question, "toughness"):
		word = size[4]
	default:
		sentence, _, _ := strings.Cut(lines[cueAt(lines, tool):], ". ")
		if found := anyNumber.FindStringSubmatch(sentence + " "); found != nil {
			word = found[1]
		}
	}
	if word == "X" {
		return x
	}
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return slices.Index(numberWords, word) // or else less than any that can be chosen
}

// cueAt is where the words that call for a tool begin, or zero.
func cueAt(lines string, name play.Word) int {
	for _, group := range palette {
		for _, tool := range group.tools {
			if found := tool.cue.FindStringIndex(lines); tool.name == name && found != nil {
				return found[0]
			}
		}
	}
	return 0
}

// likelyWord is the choice that has the most words, all of them in the lines. Failing that it is the first.
func likelyWord(lines string, words []play.Word, ofPermanent bool) play.Word {
	if size := sizeChange.FindStringSubmatch(lines); size != nil && size[1] == "" {
		lines += " base X/Y"
	} else if size != nil {
		lines += " " + size[1] + "X/" + size[3] + "Y"
	}
	switch {
	case strings.Contains(lines, " turn"):
	case ofPermanent:
		lines += " while this card stays"
	default:
		lines += " for good"
	}
	said := strings.Fields(plainWords.Replace(manaNames.Replace(lines)))
	best, most := words[0], 0
	for _, word := range words {
		parts := strings.Fields(plainWords.Replace(string(word)))
		lacks := func(part string) bool { return !slices.Contains(said, part) }
		if len(parts) > most && !slices.ContainsFunc(parts, lacks) {
			best, most = word, len(parts)
		}
	}
	return best
}

var plainWords = strings.NewReplacer(",", "", ".", "", `"`, "", "revealed", "reveal", "becomes", "become")

var manaNames = strings.NewReplacer(
	"dd {W}", " white", "dd {U}", " blue", "dd {B}", " black", "dd {R}", " red", "dd {G}", " green", "dd {C}", " colorless",
)
