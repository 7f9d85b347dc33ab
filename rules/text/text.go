// Package text prints a card's definition as rules text, so that what a card
// says cannot disagree with what it does. It is a grammar for the nodes of
// package card, and knows no card by name. A compiled card has its text as printed.
//
// Start at Rules, in box.go. The other files are named for the part of a sentence that they print.
package text

import (
	"reflect"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Ability is the paragraph for one ability of a card, or for one of its modes.
// It also prints a delayed trigger that one of the card's abilities sets up.
func Ability(c *card.Card, a *card.Ability) string {
	if isOutline(c, a) {
		return a.Text
	}
	if later, ok := delayedBy(c, a); ok {
		return sentence(later)
	}
	return newPrinter(c, a).paragraph()
}

// Effects is some of an ability's effects as a clause to build a prompt around:
// "goad target creature", with no capital or last full stop. It calls the card
// by its name, and speaks to the player to whom the effects are offered, if any.
// A compiled card's effects have no words of their own, so it is then the whole ability's.
func Effects(c *card.Card, a *card.Ability, effects []card.Effect) string {
	if isOutline(c, a) {
		return strings.TrimSuffix(a.Text, ".")
	}
	p := newPrinter(c, a)
	p.self = c.Name
	if who, ok := offeredTo(a.Effects, effects); ok {
		p.reader = referentOf(who)
	}
	return strings.TrimSuffix(p.effects(effects), ".")
}

// isOutline reports whether an ability is a compiled card's. Its tree is only near what it does, so is never printed.
func isOutline(c *card.Card, a *card.Ability) bool { return c.Form != nil || a.Text != "" }

func offeredTo(all, offered []card.Effect) (card.Selector, bool) {
	for _, e := range all {
		if e.Verb == card.Offers && reflect.DeepEqual(e.Then, offered) {
			return e.Subject, true
		}
		if who, ok := offeredTo(slices.Concat(e.Then, e.Else), offered); ok {
			return who, true
		}
	}
	return card.Selector{}, false
}

// Target describes what to pick for a target, as in "target nonblack creature".
func Target(s *card.Selector) string {
	p := newPrinter(&card.Card{}, &card.Ability{})
	p.self = "it"
	return clauses(only(s.Apart == card.OneForEachPlayer, "for each opponent"), p.target(*s), only(s.AnyNumberIfKicked, "or any number if kicked"))
}

// Cost is a cost as it stands before an ability's colon: "{1}, {T}, Sacrifice a creature".
func Cost(c *card.Card, cost card.Cost) string { return newPrinter(c, &card.Ability{}).cost(cost) }

// printer prints one ability. It reads from left to right, as a player does,
// so that it knows what a pronoun would be taken to mean.
type printer struct {
	card       *card.Card
	ability    *card.Ability
	self       string   // what the card calls itself
	reader     referent // who "you" is
	topic      referent // what "it" is
	meaningOfX string   // owed at the end of the sentence

	group  card.Filter // the last set of objects that was described
	those  card.Effect // the last to move or pick something, which card.Those refers to
	unsaid bool        // those is a choice that the next effect will make in passing
	later  bool        // a delayed trigger is too far from its objects for a pronoun
}

func newPrinter(c *card.Card, a *card.Ability) *printer {
	return &printer{card: c, ability: a, self: selfName(c, a), reader: referentOf(card.You)}
}

func selfName(c *card.Card, a *card.Ability) string {
	switch {
	case c.Is(card.Designations):
		return strings.ToLower(c.Name)
	case c.Supertypes&card.Legendary != 0 || c.Is(card.Instants|card.Sorceries) || isCopy(c):
		short, _, _ := strings.Cut(c.Name, ",")
		return short
	case a.Zone != card.Battlefield:
		return "this card"
	case c.Token:
		return "this token"
	case c.HasSubtype(card.EquipmentType):
		return "this Equipment"
	case c.HasSubtype(card.AuraType):
		return "this Aura"
	}
	return "this " + mainType(c.Types)
}

// mainType is the last type on a type line, as "creature" is for an artifact creature.
func mainType(t card.Types) string {
	if names := t.Names(); len(names) > 0 && t != card.Permanents {
		return names[len(names)-1]
	}
	return "permanent"
}
