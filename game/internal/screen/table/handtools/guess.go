package handtools

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

var (
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten")
	anyNumber   = regexp.MustCompile(`[ {](\d+|X|an?|` + strings.Join(numberWords, "|") + `)[ }.]`)
	sizeChange  = regexp.MustCompile(`([+-]?)(\d+|X)/([+-]?)(\d+|X)`)
)

// LikelyNumber is the number in some lines that answers a tool's question, where x is the X of what is resolving.
// It is negative if there is none.
func LikelyNumber(lines string, tool play.Word, question string, x int) int {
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
	return slices.Index(numberWords, word)
}

// cueAt is where the words that call for a tool begin, or zero.
func cueAt(lines string, name play.Word) int {
	for _, group := range Palette {
		for _, tool := range group.Tools {
			if found := tool.cue.FindStringIndex(lines); tool.Name == name && found != nil {
				return found[0]
			}
		}
	}
	return 0
}

// LikelyWord is the choice that has the most words, all of them in the lines. Failing that it is the first.
func LikelyWord(lines string, words []play.Word, ofPermanent bool) play.Word {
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
	"dd {W}", " white", "dd {U}", " blue", "dd {B}", " black",
	"dd {R}", " red", "dd {G}", " green", "dd {C}", " colorless",
)
