package parse

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// number is grammatical number. Some nouns, such as Merfolk, can be either.
type number uint8

const (
	singular number = 1 << iota
	plural
)

// typeWord is a card type or a subtype.
type typeWord struct {
	types   card.Types
	subtype ir.Subtype
	number  number
}

func (w typeWord) test() ir.Predicate {
	if w.subtype != 0 {
		return ir.HasSubtype(w.subtype)
	}
	return ir.HasType(w.types)
}

// maxNumber is the greatest number that a card may print.
const maxNumber = 10_000

var numberWords = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen
	fourteen fifteen sixteen seventeen eighteen nineteen twenty`)

var cardTypes = map[string]card.Types{
	"artifact": card.Artifacts, "enchantment": card.Enchantments, "land": card.Lands, "creature": card.Creatures,
	"instant": card.Instants, "sorcery": card.Sorceries, "planeswalker": card.Planeswalkers, "kindred": card.Kindred,
}

var supertypes = map[string]card.Supertypes{
	"basic":     card.Basic,
	"legendary": card.Legendary,
	"world":     card.World,
	"snow":      card.Snow,
}

// pluralEndings pairs the ending of a plural with that of its singular.
var pluralEndings = [][2]string{
	{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"i", "us"}, {"mice", "mouse"}, {"oxen", "ox"},
	{"cyclopes", "cyclops"}, {"children", "child"}, {"men", "man"},
}

// invariant are the subtypes whose plural is their singular.
var invariant = strings.Fields(`merfolk treefolk moonfolk kithkin kor myr eldrazi equipment plains fish jellyfish
	starfish sheep elk samurai ninja djinn efreet kavu vedalken aetherborn zubera aurochs spawn food spacecraft
	astartes azra graveborn soltari dauthi thalakos nephilim kirin pegasus blood bison`)

// notCounters are words that come before "counter" without naming a kind.
var notCounters = strings.Fields(`a an the that those each all any of more no another many additional may and or
	then to you this other x with have has had fewer its their , . : ~ 's same different first last`)

func (g *english) addLexicon() {
	lookup(g.digits, readDigits)
	alias(g.numeral, "_", g.digits)
	for n, word := range numberWords {
		grammar.Words(g.numeral, word, n)
	}
	for c := range mana.AnyColor.All {
		grammar.Words(g.color, c.String(), c)
	}
	g.mana.Func(readMana)
	lookup(g.subtype, readSubtype)
	grammar.Words(g.subtype, "time lord", subtypeWord(ir.SubtypeNamed("Time Lord"), singular))
	grammar.Words(g.subtype, "urza 's", subtypeWord(ir.SubtypeNamed("Urza's"), singular))
	alias(g.typeWord, "_", g.subtype)
	for word, types := range cardTypes {
		grammar.Words(g.typeWord, word, typeWord{types: types, number: singular})
		grammar.Words(g.typeWord, strings.Replace(word+"s", "ys", "ies", 1), typeWord{types: types, number: plural})
	}

	name := table(map[string]string{"first strike": "first strike", "double strike": "double strike"})
	lookup(name, func(word string) (string, bool) {
		_, numeric := readDigits(word)
		odd := strings.ContainsAny(word, "{"+quoteMark+nameMark) || strings.Contains(word, "x/")
		return word, !numeric && !odd && !slices.Contains(notCounters, word) && !slices.Contains(numberWords, word)
	})
	grammar.Rule1(g.counter, "_ counter(s)", name, ir.CounterNamed)
	g.counter.Keep(countersWork)

	lookup(g.quote, func(word string) (string, bool) { return strings.CutPrefix(word, quoteMark) })
	rule0(g.cardName, selfWord+"|"+granterWord, func(s *scope) string { return s.face.card.Name })
	lookup(g.cardName, func(word string) (func(*scope) string, bool) {
		name, is := strings.CutPrefix(word, nameMark)
		return func(*scope) string { return name }, is
	})
}

// countersWork turns down the keyword counters whose keywords the engine does not take from a name (122.1b).
func countersWork(c ir.Counter) bool {
	return c != ir.AnyCounter && !slices.Contains([]string{"decayed", "exalted", "rad"}, c.String())
}

func readDigits(word string) (int, bool) {
	if word == "" || word[0] < '0' || word[0] > '9' {
		return 0, false
	}
	n, err := strconv.Atoi(word)
	return n, err == nil && n <= maxNumber
}

// readMana takes all the mana symbols at a place.
func readMana(in *grammar.Input, at int, found []grammar.Match[mana.Cost]) []grammar.Match[mana.Cost] {
	end := at
	for end < len(in.Words) && strings.HasPrefix(in.Words[end], "{") {
		end++
	}
	if end == at {
		return found
	}
	cost, err := mana.Parse(strings.ToUpper(strings.Join(in.Words[at:end], "")))
	if err != nil {
		return found
	}
	return append(found, grammar.Match[mana.Cost]{Value: cost, End: end})
}

func subtypeWord(s ir.Subtype, n number) typeWord {
	return typeWord{types: s.Of() &^ card.Kindred, subtype: s, number: n}
}

func readSubtype(word string) (typeWord, bool) {
	if s, found := subtypeNamed(word); found {
		if slices.Contains(invariant, word) {
			return subtypeWord(s, singular|plural), true
		}
		return subtypeWord(s, singular), true
	}
	for _, ending := range pluralEndings {
		if stem, has := strings.CutSuffix(word, ending[0]); has {
			if s, found := subtypeNamed(stem + ending[1]); found {
				return subtypeWord(s, plural), true
			}
		}
	}
	return typeWord{}, false
}

func subtypeNamed(word string) (ir.Subtype, bool) {
	name := []byte(word)
	for i, letter := range name {
		if (i == 0 || name[i-1] == '-') && 'a' <= letter && letter <= 'z' {
			name[i] -= 'a' - 'A'
		}
	}
	return ir.ListedSubtype(string(name))
}
