package decks

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// commanderSize counts the commanders too (903.5a).
const commanderSize = 100

// creatureElsewhere is the ability of a card that is a creature while decks are built.
var creatureElsewhere = regexp.MustCompile(`isn't on the battlefield, it's an? [^.]* creature`)

// CanCommand reports whether a card with these facts may be a commander by itself (903.3).
func CanCommand(p *card.Printed) bool {
	front := p.Faces[0]
	if strings.Contains(front.Text, "can be your commander") {
		return true
	}
	if !hasType(p, "Legendary") {
		return false
	}
	return hasType(p, "Creature") || hasType(p, "Vehicle") || hasType(p, "Spacecraft") && front.Power != "" ||
		creatureElsewhere.MatchString(front.Text)
}

// CanPartner reports whether two cards may be a deck's commanders together (702.124).
func CanPartner(a, b *card.Printed) bool { return a.Name != b.Name && (invites(a, b) || invites(b, a)) }

// invites reports whether a commander has an ability that lets the other card be the second.
func invites(first, second *card.Printed) bool {
	if !hasType(second, "Legendary") || !CanCommand(first) {
		return false
	}
	return slices.ContainsFunc(keywordLines(first), func(line string) bool {
		switch {
		case line == "Choose a Background":
			return hasType(second, "Legendary", "Background")
		case line == "Doctor's companion":
			return hasType(second, "Legendary", "Creature") &&
				strings.HasSuffix(second.Faces[0].TypeLine, "— Time Lord Doctor")
		case line == "Partner with "+second.Faces[0].Name:
			return CanCommand(second) && slices.Contains(keywordLines(second), "Partner with "+first.Faces[0].Name)
		case line == "Partner", strings.HasPrefix(line, "Partner—"):
			return CanCommand(second) && slices.Contains(keywordLines(second), line)
		}
		return false
	})
}

// keywordLines are the front face's lines without their reminders.
func keywordLines(p *card.Printed) (lines []string) {
	for line := range strings.Lines(p.Faces[0].Text) {
		line, _, _ = strings.Cut(line, "(")
		if line = strings.TrimSpace(line); line == "Friends forever" { // its older wording
			line = "Partner—Friends forever"
		}
		lines = append(lines, line)
	}
	return lines
}

// Identity is the colours that the deck's cards may have: its commanders'. Where a commander's colour is chosen
// before the game (903.4b), it is the one that lets in the most cards.
func (d Deck) Identity() mana.Colors {
	identity := Identity(d.Commanders...)
	for _, c := range d.Commanders {
		if strings.Contains(Facts(c).Faces[0].Text, "is your commander, choose a color before the game") {
			identity |= d.mostNeeded(mana.AnyColor &^ identity)
		}
	}
	return identity
}

func (d Deck) mostNeeded(among mana.Colors) (best mana.Colors) {
	var needed [mana.Colorless]int
	for _, c := range d.Cards {
		for color := range (Identity(c) & among).All {
			needed[color]++
			if best == 0 || needed[color] > needed[best.First()] {
				best = color.Set()
			}
		}
	}
	return best
}

func (d Deck) commanderProblems(printed func(name string) *card.Printed) []string {
	var problems []string
	if n := len(d.Cards); n != commanderSize {
		problems = append(problems, fmt.Sprintf("The deck needs exactly %d cards, and has %d.", commanderSize, n))
	}
	problems = append(problems, d.leaderProblems()...)
	problems = append(problems, tooManyCopies(d.Cards, 1)...)
	if len(d.Commanders) > 0 && !slices.ContainsFunc(d.Commanders, IsUnknown) {
		identity := d.Identity()
		for _, e := range d.List() {
			if outside := Identity(e.Card) &^ identity; outside != 0 {
				const sentence = "%s is outside the commander's colour identity: it has %s."
				problems = append(problems, fmt.Sprintf(sentence, ListedName(e.Card), colorWords(outside)))
			}
		}
	}
	return append(problems, outsideFormat(d.Cards, Commander, printed)...)
}

// leaderProblems says why the commanders may not lead a deck.
func (d Deck) leaderProblems() (problems []string) {
	for _, c := range d.Commanders {
		if !slices.Contains(d.Cards, c) {
			problems = append(problems, ListedName(c)+" is a commander, but is not in the deck.")
		}
	}
	switch leaders := d.Commanders; {
	case len(leaders) == 0:
		return []string{"The deck has no commander."}
	case len(leaders) > 2:
		return append(problems, fmt.Sprintf("The deck has %d commanders; the limit is 2.", len(leaders)))
	case slices.ContainsFunc(leaders, IsUnknown):
	case len(leaders) == 1 && !CanCommand(Facts(leaders[0])):
		return append(problems, ListedName(leaders[0])+" cannot be a commander.")
	case len(leaders) == 2 && !CanPartner(Facts(leaders[0]), Facts(leaders[1])):
		return append(problems, ListedName(leaders[0])+" and "+ListedName(leaders[1])+" cannot be commanders together.")
	}
	return problems
}

func colorWords(colors mana.Colors) string {
	var words []string
	for color := range colors.All {
		words = append(words, color.String())
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
