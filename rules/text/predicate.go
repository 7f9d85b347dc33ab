package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// predicate is what an effect's actor does.
func (p *printer) predicate(e card.Effect, v voice) string {
	switch e.Verb {
	case card.Chooses:
		return v.says("choose", p.noun(e.Object))
	case card.DealsDamage:
		return v.says("deal", p.damage(e))
	case card.Destroys:
		return v.says("destroy", p.noun(e.Object))
	case card.Moves:
		return v.says(p.move(e))
	case card.ExilesUntilThisLeaves:
		return v.says("exile", p.noun(e.Object), "until", p.noun(card.This), "leaves the battlefield")
	case card.CountersSpell:
		return v.says("counter", p.noun(e.Object))
	case card.CopiesSpell:
		return v.says("copy", p.noun(e.Object)) + ". You may choose new targets for the copy"
	case card.Draws:
		return v.says("draw", p.things(e.Amount, "card", ""))
	case card.Discards:
		return v.says("discard", p.things(e.Amount, "card", ""))
	case card.DiscardsHand:
		return v.says("discard", v.their, "hand")
	case card.GainsLife:
		return v.says("gain", p.stuff(e.Amount, "life"))
	case card.LosesLife:
		return v.says("lose", p.stuff(e.Amount, "life"))
	case card.Sacrifices:
		return v.says("sacrifice", indefinite(describe(e.Object.Filter, one, p.self)), only(v != imperative, "of their choice"))
	case card.Creates:
		return v.says("create", p.tokens(e.Amount, e.Token))
	case card.Attaches:
		return v.says("attach", p.attachment(e.Subject), "to", p.noun(e.Object))
	case card.PutsCounters:
		return v.says("put", p.things(e.Amount, "+1/+1 counter", "on "+p.recipients(e.Object)))
	case card.Goads:
		return v.says("goad", p.noun(e.Object))
	case card.TakesExtraTurn:
		return v.says("take an extra turn after this one")
	case card.AddsMana:
		return v.says("add", p.mana(e.Colors, e.Amount))
	case card.Searches:
		return p.search(e, v)
	case card.Digs:
		return p.dig(e, v)
	case card.Scries:
		return v.says("scry", p.measure(e.Amount))
	case card.SplitsPiles:
		return v.says("reveal", topOfLibrary(e, v)) +
			". An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard"
	}
	compound, _ := p.compound(e)
	return compound
}

// attachment is never "it", which is kept for what it is attached to.
func (p *printer) attachment(s card.Selector) string {
	if s.Kind == card.Source {
		return p.self
	}
	return p.noun(s)
}

func (p *printer) damage(e card.Effect) string {
	dealt := phrase(p.stuff(e.Amount, "damage"), "to", p.recipients(e.Object))
	if e.Condition.Kind == card.Always {
		return dealt
	}
	return phrase(dealt+p.settleX()+".", "If", p.condition(e.Condition)+",", "excess damage is dealt to that creature's controller instead")
}

func (p *printer) move(e card.Effect) string {
	if e.To == card.Exiled {
		return "exile " + p.noun(e.Object)
	}
	object, from := p.noun(e.Object), p.firstMention(e.Object).Filter
	if e.Object.Kind == card.Source && p.ability.Zone != card.Battlefield {
		object, from = phrase(object, "from your", p.ability.Zone.String()), card.Filter{Zone: p.ability.Zone, Controller: card.YouControl}
	} else if e.Object.Kind == card.EventObject && p.ability.Trigger.Subject.Kind == card.Source {
		object = "it"
	}
	yours := from.Zone != card.Battlefield && from.Controller == card.YouControl
	owners := either(p.isPlural(e.Object), "their owners'", "its owner's")
	switch {
	case e.To == card.Battlefield:
		return phrase("return", object, "to the battlefield", only(e.Tapped, "tapped"), only(!yours, phrase("under", owners, "control")))
	case yours:
		return phrase("return", object, "to your", e.To.String())
	}
	return phrase("return", object, "to", owners, either(p.isPlural(e.Object), plural(e.To.String()), e.To.String()))
}

func (p *printer) tokens(n card.Amount, token *card.Card) string {
	p.topic = referentOf(card.TheToken)
	subtypes := phrase(subtypeNames(token.Subtypes)...)
	if !token.Is(card.Creatures) {
		return p.things(n, subtypes+" token", "") // the rules define it (111.10)
	}
	abilities := token.Keywords.Names()
	for i := range token.Abilities {
		abilities = append(abilities, quoted(&token.Abilities[i], "this token"))
	}
	colors := either(token.Colors == 0, "colorless", list(colorNames(token.Colors, ""), "and"))
	noun := phrase(fmt.Sprintf("%d/%d", token.Power, token.Toughness), colors, subtypes, phrase(token.Types.Names()...), "token")
	return p.things(n, noun, only(len(abilities) > 0, "with "+list(abilities, "and")))
}

func (p *printer) mana(colors mana.Colors, n card.Amount) string {
	var symbols []string
	for color := range colors.All {
		symbols = append(symbols, "{"+color.Letter()+"}")
	}
	symbol := either(colors == mana.AnyColor, "one mana of any color", list(symbols, "or"))
	switch n.Kind {
	case card.Fixed:
		return strings.Repeat(symbol, n.N)
	case card.Counted, card.Counters:
		return phrase(symbol, p.forEach(n))
	}
	return phrase("an amount of", symbol, "equal to", p.measure(n))
}

func (p *printer) search(e card.Effect, v voice) string {
	hidden := e.To.Hidden() // so the card is revealed to prove that it matches
	return clauses(slices.Concat(
		[]string{v.says("search", v.their, "library for", indefinite(describe(e.Object.Filter, one, p.self)))},
		when(hidden, v.says("reveal it")),
		[]string{v.says("put", either(hidden, "it", "that card"), destination(e, v)), "then " + v.says("shuffle")},
	)...)
}

func (p *printer) dig(e card.Effect, v voice) string {
	look := v.says(either(e.Taking == card.TakeAll, "reveal", "look at"), topOfLibrary(e, v))
	bottom := phrase("on the bottom of", v.their, "library")
	switch e.Taking {
	case card.TakeAll:
		return phrase(look+". Put all", describe(e.Object.Filter, many, p.self), "revealed this way",
			destination(e, v), "and the rest", bottom, "in any order")
	case card.TakeUpToOne:
		return phrase(look+". You may put", indefinite(describe(e.Object.Filter, one, p.self)), "from among them",
			destination(e, v)+". Put the rest", bottom, "in a random order")
	}
	rest := either(e.Amount.N == 2, phrase("the other", bottom), phrase("the rest", bottom, "in any order"))
	return phrase(look+". Put one of them", destination(e, v), "and", rest)
}

func topOfLibrary(e card.Effect, v voice) string {
	return phrase("the top", either(e.Amount.N == 1, "card", number(e.Amount.N)+" cards"), "of", v.their, "library")
}

func destination(e card.Effect, v voice) string {
	switch e.To {
	case card.Battlefield:
		return phrase("onto the battlefield", only(e.Tapped, "tapped"))
	case card.Exiled:
		return "into exile"
	}
	return phrase("into", v.their, e.To.String())
}
