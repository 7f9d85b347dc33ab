package text

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Rules is the card's text box, with a newline between paragraphs. An Adventure has a box of its own.
func Rules(c *card.Card) string {
	if c.Form != nil {
		return c.Text
	}
	const roomForReminders = 200 // as on paper, a full box goes without
	box := textBox(c, false)
	if len(box) > roomForReminders {
		return box
	}
	return textBox(c, true)
}

func textBox(c *card.Card, reminding bool) string {
	protection := c.Keywords & card.Protections
	paragraphs := []string{
		only(c.Uncounterable, "This spell can't be countered."),
		only(c.Is(card.Dungeons), `You can't enter this dungeon unless you "venture into `+c.Name+`."`),
		capitalized(clauses((c.Keywords &^ protection).Names()...)),
		capitalized(clauses(protection.Names()...)),
		only(c.EntersTapped, sentence(selfName(c, &card.Ability{})+" enters tapped")),
	}
	for i := range c.Abilities {
		if a := &c.Abilities[i]; a.Word != card.BothWord {
			paragraphs = append(paragraphs, phrase(inBox(c, a), only(reminding, reminder(c, a))))
		}
	}
	paragraphs = append(paragraphs, only(c.AnyNumber, "A deck can have any number of cards named "+c.Name+"."))
	return strings.Join(nonEmpty(paragraphs), "\n")
}

// inBox is an ability with what ties it to its neighbours.
func inBox(c *card.Card, a *card.Ability) string {
	paragraph, modal := Ability(c, a), c.Nth(card.SpellAbility, 1) != nil
	switch {
	case modal && a == c.Nth(card.SpellAbility, 0):
		both := slices.ContainsFunc(c.Abilities, func(a card.Ability) bool { return a.Word == card.BothWord })
		return phrase("Choose one", only(both, "or both"), "—\n•", paragraph)
	case modal && a.Kind == card.SpellAbility:
		return "• " + paragraph
	case c.Supertypes&card.Basic != 0 && a.IsMana():
		return "(" + paragraph + ")" // only a reminder: the land's type gives it (305.6)
	case len(a.LeadsTo) > 0:
		return paragraph + " (Leads to: " + clauses(a.LeadsTo...) + ")"
	}
	return paragraph
}

// reminder spells out, in brackets, a word that stands for more than it says.
func reminder(c *card.Card, a *card.Ability) string {
	p := newPrinter(c, a)
	meanings := when(a.Word == card.WardWord, newPrinter(c, a).body())
	for _, e := range a.Effects {
		switch {
		case e.Verb == card.Performs:
			meanings = append(meanings, p.effects(e.Then))
		case e.Verb == card.PutsCounters && e.Counter == card.HoneCounter:
			meanings = append(meanings, "each hone counter gives the equipped creature +1/+0")
		}
	}
	return only(len(meanings) > 0, "("+sentence(joinSentences(meanings))+")")
}

// ManaCost is the cost in a card's corner. Lands, what is in the command zone, and tokens other than copies have none.
func ManaCost(c *card.Card) string {
	if form, compiled := c.Form.(*ir.Card); compiled && form.NoCost {
		return ""
	}
	return only(!c.Is(card.Lands|card.Emblems|card.Dungeons|card.Designations) && (!c.Token || isCopy(c)), c.Cost.String())
}

func isCopy(c *card.Card) bool { return c.Token && c.Cost != mana.Cost{} }

// TypeLine is the line under a card's picture, as in "Legendary Creature — Angel".
func TypeLine(c *card.Card) string {
	words := slices.Concat(when(c.Token, "token"), c.Supertypes.Names(), c.Types.Names())
	for i, word := range words {
		words[i] = capitalized(word)
	}
	if len(c.Subtypes) > 0 {
		words = slices.Concat(words, []string{"—"}, subtypeNames(c.Subtypes))
	}
	return strings.Join(words, " ")
}
