package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// predicate is what an effect's actor does.
func (p *printer) predicate(e card.Effect, v voice) string {
	said := p.verbPhrase(e, v)
	if slices.Contains([]card.Verb{card.Moves, card.Picks, card.Digs, card.Searches, card.Discards, card.Sacrifices}, e.Verb) {
		p.those = e
	}
	return said
}

func (p *printer) verbPhrase(e card.Effect, v voice) string {
	switch e.Verb {
	case card.Chooses:
		return p.choose(e.Object, v)
	case card.Picks:
		return v.says("choose", p.pick(e.Object))
	case card.Untaps:
		return v.says("untap", p.that(e.Object))
	case card.Shields:
		return v.says("prevent the next", p.stuff(e.Amount, "damage"), "that would be dealt to", p.recipients(e.Object), "this turn")
	case card.DealsDamage:
		return v.says("deal", p.damage(e))
	case card.Destroys:
		return v.says("destroy", p.object(e.Object))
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
	case card.DiscardsAtRandom:
		return v.says("discard", p.things(e.Amount, "card", ""), "at random")
	case card.Mills:
		return v.says("mill", p.things(e.Amount, "card", ""))
	case card.DiscardsHand:
		return v.says("discard", v.their, "hand")
	case card.GainsLife:
		return v.says("gain", p.stuff(e.Amount, "life"))
	case card.LosesLife:
		return v.says("lose", p.stuff(e.Amount, "life"))
	case card.Sacrifices:
		p.topic = referent{} // "it" could now be what was sacrificed
		return v.says("sacrifice", indefinite(p.describe(e.Object.Filter, one)), only(v != imperative, "of their choice"))
	case card.Creates:
		return v.says("create", p.tokens(e.Amount, e.Token))
	case card.CreatesCopies:
		return v.says("create", p.copies(e))
	case card.Performs:
		return v.says(p.keywordAction(e))
	case card.TakesDesignation:
		return v.says("take", strings.ToLower(cmp.Or(e.Token, p.card).Name))
	case card.Ventures:
		return v.says("venture into", e.Token.Name)
	case card.Attaches:
		return v.says("attach", p.attachment(e.Subject), "to", p.noun(e.Object))
	case card.PutsCounters:
		return v.says("put", p.things(e.Amount, e.Counter.String()+" counter", "on "+p.recipients(e.Object)))
	case card.Goads:
		return v.says("goad", p.noun(e.Object))
	case card.TakesExtraTurn:
		return v.says("take an extra turn after this one")
	case card.AddsMana:
		added := v.says("add", p.mana(e.Colors, e.Amount))
		if e.Condition.Kind == card.Always {
			return added
		}
		return phrase(added+". If", p.condition(e.Condition)+",", v.says("add", p.mana(e.Colors, e.Instead), "instead"))
	case card.Shuffles:
		return v.says("shuffle")
	case card.ExilesToPlay:
		return phrase(v.says("exile", topOfLibrary(e, v))+". You may play", either(e.Amount.N == 1, "it", "them"), "until the end of your next turn")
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
	noun := phrase(colors, subtypes, phrase(token.Types.Names()...), "token")
	if token.SizeVaries() {
		return phrase(p.things(n, noun, "")+".", either(n.Kind == card.Fixed && n.N == 1, "It has", "They have"), list(abilities, "and"))
	}
	return p.things(n, phrase(size(token.Power, token.Toughness), noun), only(len(abilities) > 0, "with "+list(abilities, "and")))
}

func (p *printer) copies(e card.Effect) string {
	single := e.Amount.Kind == card.Fixed && e.Amount.N == 1
	made := p.things(e.Amount, "token", phrase(either(single, "that's a copy of", "that are copies of"), p.noun(e.Object)))
	return made + ", except " + either(single, "the token isn't", "the tokens aren't") + " legendary"
}

func (p *printer) keywordAction(e card.Effect) string {
	if e.Words[0] != card.AmassWord {
		return e.Words[0]
	}
	n := strconv.Itoa(e.Amount.N)
	if e.Amount.Kind != card.Fixed {
		n = p.x(e.Amount)
	}
	return phrase(card.AmassWord, plural(string(e.Token.Subtypes[0])), n)
}

func (p *printer) mana(colors mana.Colors, n card.Amount) string {
	var symbols []string
	for _, color := range colors.PrintedOrder() {
		symbols = append(symbols, "{"+color.Letter()+"}")
	}
	symbol := either(colors == mana.AnyColor, "one mana of any color", list(symbols, "or"))
	switch n.Kind {
	case card.Fixed:
		const mostInARow = 5
		return either(n.N > mostInARow, phrase(number(n.N), symbol), strings.Repeat(symbol, n.N))
	case card.Counted, card.Counters:
		return phrase(symbol, p.forEach(n))
	}
	return phrase("an amount of", symbol, "equal to", p.measure(n))
}
