package standin

import (
	"hash/fnv"
	"math/bits"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// likeness is what cards are compared by. It is taken from the printed words, since the lines that matter most
// are those that did not compile.
type likeness struct {
	name             string // of its first face
	kinds            kinds
	subtypes         wordSet
	colors, identity mana.Colors
	makes            mana.Colors // if it is a land
	cost             mana.Cost
	free             bool // it has no mana cost
	unofficial       bool // such as a joke, a digital card or a banned one
	size             int  // power and toughness together
	faces            int
	roles            roles
	words            wordSet
}

// kinds is a set of words of a type line.
type kinds uint16

const (
	legendary kinds = 1 << iota
	basic
	creature
	land
	instant
	sorcery
	artifact
	enchantment
	planeswalker
	aura
	equipment
	plane
	phenomenon
	scheme

	outsideTheDeck = plane | phenomenon | scheme
)

var kindNamed = map[string]kinds{
	"Legendary": legendary, "Basic": basic, "Creature": creature, "Land": land, "Instant": instant, "Sorcery": sorcery,
	"Artifact": artifact, "Enchantment": enchantment, "Planeswalker": planeswalker, "Aura": aura,
	"Equipment": equipment, "Plane": plane, "Phenomenon": phenomenon, "Scheme": scheme,
}

// roles is a set of the jobs that a card does in a deck, by their places in roleSigns.
type roles uint16

// roleSigns are, for each job, phrases that show it.
var roleSigns = [][]string{
	{"destroy target", "exile target", "damage to target", "damage to any", "gets -", "fights", "can't attack"},
	{"destroy all", "exile all", "damage to each creature", "creatures get -"},
	{"counter target"},
	{"draw", "into your hand"},
	{"add {", "add one", "add two", "land card"},
	{"create", "populate", "amass"},
	{"from your graveyard", "from a graveyard"},
	{"gets +", "+1/+1 counter"},
	{"you control get", "you control have", "you control gain"},
	{"discards"},
	{"you gain", "lifelink"},
	{"to its owner's hand", "to their owners' hands"},
	{"flying", "can't be blocked", "menace"},
	{"defender"},
}

var landTypes = [...]string{"plains", "island", "swamp", "mountain", "forest"}

func likenessOf(p *card.Printed) likeness {
	front := p.Faces[0]
	l := likeness{name: front.Name, free: front.ManaCost == "", faces: len(p.Faces)}
	l.cost, _ = mana.Parse(front.ManaCost) // one with an unknown symbol counts as free
	l.colors = l.cost.Colors() & mana.AnyColor
	for _, letter := range front.Colors {
		color, _ := mana.ParseColor(letter)
		l.colors |= color.Set()
	}
	l.size = numberOf(front.Power) + numberOf(front.Toughness)
	for word := range strings.FieldsSeq(front.TypeLine) {
		l.kinds |= kindNamed[word]
	}
	_, subtypes, _ := strings.Cut(front.TypeLine, "—")
	l.subtypes = wordsOf(subtypes)
	l.identity, l.unofficial = p.Identity(), p.Legalities != nil && !isLegalSomewhere(p)
	rules := strings.ToLower(strings.ReplaceAll(cardsearch.WithoutReminders(front.Text), front.Name, ""))
	l.words, l.roles = wordsOf(rules), rolesOf(rules)
	if l.kinds&land != 0 {
		l.makes = l.identity | landTypesIn(rules)
		if strings.Contains(rules, "any color") || strings.Contains(rules, "basic land card") {
			l.makes = mana.AnyColor
		}
	}
	return l
}

// numberOf reads a power or toughness, and takes a star for a middling one.
func numberOf(printed string) int {
	const middling = 3
	n, err := strconv.Atoi(printed)
	if err != nil && printed != "" {
		return middling
	}
	return n
}

func isLegalSomewhere(p *card.Printed) bool {
	return p.Legalities[decks.Commander] == card.Legal || p.Legalities["legacy"] == card.Legal
}

func landTypesIn(text string) (colors mana.Colors) {
	text = strings.ToLower(text)
	for color, name := range landTypes {
		if strings.Contains(text, name) {
			colors |= mana.Color(color).Set()
		}
	}
	return colors
}

func rolesOf(rules string) (has roles) {
	for role, signs := range roleSigns {
		for _, sign := range signs {
			if strings.Contains(rules, sign) {
				has |= 1 << role
				break
			}
		}
	}
	return has
}

// wordSet is a set of words by their hashes. A rare collision only makes two cards seem a little more alike.
type wordSet [8]uint64

func wordsOf(text string) (set wordSet) {
	for word := range strings.FieldsSeq(text) {
		hash := fnv.New32a()
		hash.Write([]byte(strings.TrimRight(word, ".,:s")))
		bit := hash.Sum32() % uint32(64*len(set))
		set[bit/64] |= 1 << (bit % 64)
	}
	return set
}

// unshared is the percentage of two sets' words that only one of them has.
func (s *wordSet) unshared(other *wordSet) int {
	one, either := 0, 0
	for i := range s {
		one += bits.OnesCount64(s[i] ^ other[i])
		either += bits.OnesCount64(s[i] | other[i])
	}
	return 100 * one / max(either, 1)
}
