package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The words that stand for more than themselves.
const (
	selfWord    = "~" // the object that has the ability
	granterWord = "@" // the card's own name, inside quotation marks
	quoteMark   = "“" // begins a word that holds a whole quoted ability
	nameMark    = "«" // begins a word that holds a card's name
)

// selfNouns are what may follow "this" for a card to mean itself.
var selfNouns = strings.Fields(`creature land artifact enchantment planeswalker permanent spell card token emblem
	aura equipment vehicle saga spacecraft siege mount class case planet room plane phenomenon scheme`)

// contractions end in 's and are no possessives.
var contractions = []string{"it's", "that's", "there's", "he's", "she's", "who's"}

// ruledLabels look like ability words, but carry rules.
var ruledLabels = []string{
	"boast", "exhaust", "forecast", "max speed", "companion", "solved", "to solve", "visit", "prize", "power-up", "∞",
}

var plainPunctuation = strings.NewReplacer("’", "'", "−", "-", "“", `"`, "”", `"`, "\u00a0", " ")

// withoutReminders drops what is in brackets. It leaves a line whose brackets do not pair up as it is.
func withoutReminders(line string) string {
	var kept strings.Builder
	for rest := line; ; {
		before, inside, found := strings.Cut(rest, "(")
		if !found {
			kept.WriteString(before)
			return strings.TrimSpace(kept.String())
		}
		kept.WriteString(strings.TrimRight(before, " "))
		depth := 1
		end := strings.IndexFunc(inside, func(r rune) bool {
			switch r {
			case '(':
				depth++
			case ')':
				depth--
			}
			return depth == 0
		})
		if end < 0 {
			return line
		}
		rest = inside[end+1:]
	}
}

// withoutLabel drops an ability word or a flavour word (207.2c, 207.2d).
func withoutLabel(line string) string {
	label, rest, found := strings.Cut(line, " — ")
	lower := strings.ToLower(label)
	switch {
	case !found, strings.ContainsAny(label, `:{"•+|`), strings.Count(label, " ") > 5:
	case strings.Contains(lower, "choose"),
		slices.Contains(ruledLabels, lower),
		strings.Trim(label, "IVX, 0123456789") == "":
	default:
		return rest
	}
	return line
}

// split makes words of a line. Names are what the card calls itself, the longest first.
func split(line string, names []string, quoted bool) []string {
	text := plainPunctuation.Replace(line)
	words := make([]string, 0, len(text)/4)
	for text = strings.TrimLeft(text, " "); text != ""; text = strings.TrimLeft(text, " ") {
		if name := leadingName(text, names); name != "" && !namesAnother(words, text, name) {
			text = text[len(name):]
			if quoted {
				words = append(words, granterWord)
			} else {
				words = append(words, selfWord)
			}
			continue
		}
		if expectsName(words, text) {
			if name := capitalised(text); name != "" {
				words, text = append(words, nameMark+name), text[len(name):]
				continue
			}
		}
		words, text = appendWord(words, text)
	}
	return words
}

// namesAnother reports whether the name that comes next only begins with the card's own, as a possessive.
func namesAnother(words []string, text, own string) bool {
	return expectsName(words, text) && strings.HasPrefix(capitalised(text), own+"'s ")
}

func leadingName(text string, names []string) string {
	for _, name := range names {
		if rest, found := strings.CutPrefix(text, name); found {
			next, _ := utf8.DecodeRuneInString(rest)
			if !unicode.IsLetter(next) && next != '-' {
				return name
			}
		}
	}
	return ""
}

// capitalised is the name that a text begins with.
func capitalised(text string) string {
	end, at := 0, 0
	for word := range strings.SplitSeq(text, " ") {
		if startsUpper(word) {
			bare := strings.TrimRight(word, `.,:;"`)
			end = at + len(bare)
			if word != bare && word != bare+"," {
				break
			}
		} else if !slices.Contains([]string{"of", "the", "to", "in", "from"}, word) || end == 0 {
			break
		}
		at += len(word) + 1
	}
	return text[:end]
}

func startsUpper(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// appendWord takes the first word off a text that is not empty.
func appendWord(words []string, text string) (longer []string, rest string) {
	switch text[0] {
	case '{':
		if end := strings.IndexByte(text, '}'); end > 0 {
			return append(words, strings.ToLower(text[:end+1])), text[end+1:]
		}
	case '"':
		if quote, after, closed := strings.Cut(text[1:], `"`); closed {
			return appendQuote(words, quote, after), after
		}
	}
	end := strings.IndexFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+-/'*", r)
	})
	if end < 0 {
		end = len(text)
	} else if end == 0 {
		_, end = utf8.DecodeRuneInString(text)
	}
	word, rest := strings.ToLower(text[:end]), text[end:]
	stem, possessive := strings.CutSuffix(word, "'s")
	if !possessive {
		stem, possessive = strings.CutSuffix(word, "'")
	}
	if slices.Contains(contractions, word) {
		stem, possessive = word, false
	}
	if last := len(words) - 1; last >= 0 && words[last] == "this" && slices.Contains(selfNouns, stem) {
		words[last] = selfWord
	} else if stem != "" {
		words = append(words, stem)
	}
	if possessive {
		words = append(words, "'s")
	}
	return words, rest
}

// appendQuote makes one word of a quoted ability, and brings out the punctuation that belongs to the sentence.
func appendQuote(words []string, quote, after string) []string {
	bare := strings.TrimRight(quote, ".,")
	words = append(words, quoteMark+bare)
	next := strings.TrimLeft(after, " ")
	switch {
	case strings.HasSuffix(quote, ","):
		return append(words, ",")
	case strings.HasSuffix(strings.TrimSuffix(quote, "'"), ".") && (next == "" || startsUpper(next)):
		return append(words, ".")
	}
	return words
}

// isProper reports whether a text begins as that of a legendary token does: "Boo, a legendary 1/1...".
func isProper(text string) bool {
	name := capitalised(text)
	return name != "" && strings.HasPrefix(text[len(name):], ", a legendary ")
}

// expectsName reports whether a card's or a token's name can come next.
func expectsName(words []string, text string) bool {
	last := len(words) - 1
	if last < 0 {
		return false
	}
	second := words[last] == "or" && last > 1 && (strings.HasPrefix(words[last-1], nameMark) || words[last-2] == "named")
	return words[last] == "named" || second || words[last] == "create" && isProper(text)
}
