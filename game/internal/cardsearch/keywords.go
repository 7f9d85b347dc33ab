package cardsearch

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// operator stands between a keyword and its value.
type operator string

// holds judges a card's number against the one that was asked for.
func (op operator) holds(has, asked int) bool { return op.relates(has <= asked, has >= asked) }

// relates judges by whether what a card has is at most, and at least, what was asked for. Sets may be neither.
func (op operator) relates(atMost, atLeast bool) bool {
	switch op {
	case "<":
		return atMost && !atLeast
	case "<=":
		return atMost
	case ">":
		return atLeast && !atMost
	case ">=":
		return atLeast
	case "!=":
		return !atMost || !atLeast
	}
	return atMost && atLeast
}

// keyword makes a test from a folded value that is not empty.
type keyword func(op operator, value string) (test, error)

var keywords = byEachName(map[string]keyword{
	"t type":                   plainly(typeIs),
	"o oracle":                 plainly(rulesSay),
	"name":                     plainly(nameHas),
	"c color colour":           colorsAre(">=", ownColors),
	"id ci identity commander": colorsAre("<=", identityOf),
	"m mana":                   costIs,
	"mv cmc manavalue":         numberIs(manaValueOf),
	"pow power":                numberIs(powerOf),
	"tou toughness":            numberIs(toughnessOf),
	"loy loyalty":              numberIs(loyaltyOf),
	"r rarity":                 rarityIs,
	"f format legal":           plainly(standsAs(card.Legal)),
	"banned":                   plainly(standsAs(card.Banned)),
	"restricted":               plainly(standsAs(card.Restricted)),
	"is":                       plainly(isOfKind),
	"not":                      plainly(isNotOfKind),
})

// byEachName takes a map whose keys are lists of names.
func byEachName[T any](byNames map[string]T) map[string]T {
	byName := map[string]T{}
	for names, meaning := range byNames {
		for name := range strings.FieldsSeq(names) {
			byName[name] = meaning
		}
	}
	return byName
}

func compare(name string, op operator, value string) (test, error) {
	switch {
	case keywords[name] == nil:
		return nil, fmt.Errorf("“%s” is not known here: try t, o, c, id, m, mv, pow, tou, loy, r, f, is or name", name)
	case value == "":
		return nil, nil
	}
	return keywords[name](op, value)
}

// plainly is a keyword whose values have no order.
func plainly(read func(value string) (test, error)) keyword {
	return func(op operator, value string) (test, error) {
		t, err := read(value)
		switch {
		case op == "!=":
			return not(t), err
		case op != ":" && op != "=":
			const advice = "%s compares numbers, colours, costs and rarities: put a colon before “%s”"
			return nil, fmt.Errorf(advice, op, value)
		case strings.HasPrefix(value, "/"):
			return nil, fmt.Errorf("patterns such as %s are not known here: put the words in quotation marks", value)
		}
		return t, err
	}
}

// oneOf finds the choice that a value is, or begins. It is called what in the error.
func oneOf(value, what string, choices []string) (string, error) {
	begun := slices.DeleteFunc(slices.Clone(choices), func(c string) bool { return !strings.HasPrefix(c, value) })
	if len(begun) == 0 {
		return "", fmt.Errorf("“%s” is not %s that is known here: try %s", value, what, strings.Join(choices, ", "))
	}
	return begun[0], nil
}

// typeIs goes by the starts of words, so that t:rat does not find Pirates.
func typeIs(value string) (test, error) {
	spaced, lined := " "+value, "\n"+value
	return when(func(e *Entry) bool {
		line := e.typeLine
		return strings.HasPrefix(line, value) || strings.Contains(line, spaced) || strings.Contains(line, lined)
	}), nil
}

func nameHas(value string) (test, error) {
	return when(func(e *Entry) bool { return strings.Contains(e.name, value) }), nil
}

// selves are what a card may call itself, besides its name.
var selves = []string{"this creature", "this spell", "this artifact", "this enchantment", "this land", "this card"}

// rulesSay takes ~ for the card itself.
func rulesSay(value string) (test, error) {
	if !strings.Contains(value, "~") {
		return when(func(e *Entry) bool { return strings.Contains(e.rules, value) }), nil
	}
	var wordings []string
	for _, self := range selves {
		wordings = append(wordings, strings.ReplaceAll(value, "~", self))
	}
	before, after, _ := strings.Cut(value, "~")
	after, _, _ = strings.Cut(after, "~")
	return when(func(e *Entry) bool {
		says := func(words string) bool { return strings.Contains(e.rules, words) }
		if !says(before) || !says(after) {
			return false
		}
		return slices.ContainsFunc(wordings, says) || slices.ContainsFunc(e.Facts.Faces, func(f card.PrintedFace) bool {
			short, _, _ := strings.Cut(f.Name, ",")
			return says(strings.ReplaceAll(value, "~", Folded(f.Name))) ||
				says(strings.ReplaceAll(value, "~", Folded(short)))
		})
	}), nil
}

// measure is a number on one of a card's faces, if that has it.
type measure func(*Entry, *card.PrintedFace) (int, bool)

func manaValueOf(e *Entry, _ *card.PrintedFace) (int, bool) { return e.ManaValue, true }
func powerOf(_ *Entry, f *card.PrintedFace) (int, bool)     { return printedNumber(f.Power) }
func toughnessOf(_ *Entry, f *card.PrintedFace) (int, bool) { return printedNumber(f.Toughness) }
func loyaltyOf(_ *Entry, f *card.PrintedFace) (int, bool)   { return printedNumber(f.Loyalty) }

var measures = byEachName(map[string]measure{
	"mv cmc manavalue": manaValueOf, "pow power": powerOf, "tou toughness": toughnessOf, "loy loyalty": loyaltyOf,
})

// printedNumber takes a star for zero, as in "1+*".
func printedNumber(text string) (int, bool) {
	if text == "" {
		return 0, false
	}
	n, _ := strconv.Atoi(strings.Trim(text, "+*"))
	return n, true
}

// numberIs compares with a number, or with another of the card's, as in pow>tou.
func numberIs(has measure) keyword {
	return func(op operator, value string) (test, error) {
		asked := measures[value]
		if n, err := strconv.Atoi(value); err == nil {
			asked = func(*Entry, *card.PrintedFace) (int, bool) { return n, true }
		} else if asked == nil {
			return nil, fmt.Errorf("“%s” is not a whole number, or pow, tou, loy or mv", value)
		}
		return when(func(e *Entry) bool {
			for i := range e.Facts.Faces {
				a, hasA := has(e, &e.Facts.Faces[i])
				b, hasB := asked(e, &e.Facts.Faces[i])
				if hasA && hasB && op.holds(a, b) {
					return true
				}
			}
			return false
		}), nil
	}
}

var rarities = []string{"common", "uncommon", "rare", "mythic"}

func rarityIs(op operator, value string) (test, error) {
	rarity, err := oneOf(value, "a rarity", rarities)
	asked := slices.Index(rarities, rarity)
	return when(func(e *Entry) bool {
		has := slices.Index(rarities, e.Facts.Rarity)
		return has >= 0 && op.holds(has, asked)
	}), err
}

func standsAs(standing card.Legality) func(string) (test, error) {
	return func(value string) (test, error) {
		var names []string
		for _, format := range formats {
			names = append(names, string(format))
		}
		if value == "edh" {
			value = string(decks.Commander)
		}
		name, err := oneOf(value, "a format", names)
		if standing == card.Legal {
			return when(func(e *Entry) bool { return e.IsIn(card.Format(name)) }), err
		}
		return when(func(e *Entry) bool { return e.Facts.Legalities[card.Format(name)] == standing }), err
	}
}

func isAutomatic(e *Entry) truth { return e.automatic.Load() }

func hasLayout(layouts ...string) test {
	return when(func(e *Entry) bool { return slices.Contains(layouts, e.Facts.Layout) })
}

var kinds = map[string]test{
	"automatic": isAutomatic,
	"byhand":    not(isAutomatic),
	"builtin":   when(func(e *Entry) bool { return e.builtIn != nil }),
	"commander": when(func(e *Entry) bool { return e.Commands }),
	"permanent": when(func(e *Entry) bool { return e.Types&card.Permanents != 0 || e.isBattle() }),
	"spell":     when(func(e *Entry) bool { return e.Types != 0 && e.Types&card.Lands == 0 || e.isBattle() }),
	"vanilla":   when(func(e *Entry) bool { return e.Types&card.Creatures != 0 && e.Facts.Faces[0].Text == "" }),
	"dfc":       hasLayout("transform", "modal_dfc", "meld"),
	"split":     hasLayout("split"),
}

func isOfKind(value string) (test, error) {
	kind, err := oneOf(strings.ReplaceAll(value, "-", ""), "a kind of card", slices.Sorted(maps.Keys(kinds)))
	return kinds[kind], err
}

func isNotOfKind(value string) (test, error) {
	t, err := isOfKind(value)
	return not(t), err
}
