package text

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

func (p *printer) move(e card.Effect) string {
	object := p.object(e.Object)
	switch {
	case e.To == card.Exiled:
		return "exile " + object
	case e.Object.Kind == card.Source && p.ability.Zone != card.Battlefield:
		object = phrase(object, "from your", p.ability.Zone.String())
	case e.Object.Kind == card.EventObject && p.ability.Trigger.Subject.Kind == card.Source:
		object = "it"
	case e.ForYou && e.Object.Kind != card.Remembered && !p.isYours(e.Object): // it may never have been there
		return phrase("put", object, p.destination(e, imperative), "under your control")
	}
	return phrase("return", object, p.whereTo(e))
}

// isYours reports whether you are sure to own what a selector names.
func (p *printer) isYours(s card.Selector) bool {
	f := p.firstMention(s).Filter
	return s.Kind == card.Source && p.ability.Zone != card.Battlefield ||
		f.Owner == card.YouControl || f.Zone != card.Battlefield && f.Controller == card.YouControl
}

// whereTo is where an effect returns its object.
func (p *printer) whereTo(e card.Effect) string {
	several, zone := p.isPlural(e.Object), e.To.String()
	switch {
	case e.To == card.Battlefield:
		controller := either(e.ForYou, "your", either(several, "their owner's", "its owner's"))
		return phrase("to the battlefield", p.arrival(e), only(!p.isYours(e.Object), phrase("under", controller, "control")))
	case p.isYours(e.Object):
		return "to your " + zone
	}
	return either(several, "to their owners' "+plural(zone), "to its owner's "+zone)
}

// arrival is the state in which something enters.
func (p *printer) arrival(e card.Effect) string {
	state := phrase(only(e.Tapped, "tapped"), only(e.Counters > 0, "with "+p.things(card.N(e.Counters), "+1/+1 counter", "on it")))
	if e.Verb == card.Moves && e.Subject.Kind != card.Nothing {
		return phrase(state, "attached to", p.noun(e.Subject))
	}
	return state
}

func (p *printer) search(e card.Effect, v voice) string {
	search := v.says("search", v.their, "library for", indefinite(p.describe(e.Object.Filter, one)))
	shown := isRevealed(e)
	found := either(shown || v == imperative && e.To != card.Library, "it", "that card")
	steps := []string{v.says("put", found, p.destination(e, v)), "then " + v.says("shuffle")}
	if e.To == card.Library {
		steps = []string{phrase("then", v.says("shuffle"), "and", v.says("put", found, "on top"))}
	}
	return clauses(slices.Concat([]string{search}, when(shown, v.says("reveal it")), steps)...)
}

// isRevealed reports whether a card that stays hidden must first be shown to match.
func isRevealed(e card.Effect) bool {
	return e.To.Hidden() && !reflect.DeepEqual(e.Object.Filter, card.Filter{Zone: card.Library})
}

func (p *printer) dig(e card.Effect, v voice) string {
	look := v.says(either(e.Taking == card.TakeAll || e.Taking == card.TakeOneRevealed, "reveal", "look at"), topOfLibrary(e, v))
	bottom := phrase("on the bottom of", v.their, "library")
	match := indefinite(p.describe(e.Object.Filter, one)) + " from among them"
	switch e.Taking {
	case card.TakeAll:
		return phrase(look+". Put all", p.describe(e.Object.Filter, many), "revealed this way",
			p.destination(e, v), "and the rest", bottom, "in any order")
	case card.TakeUpToOne:
		take := either(isRevealed(e), phrase("reveal", match, "and put it"), "put "+match)
		return phrase(look+". You may", take, p.destination(e, v)+". Put the rest", bottom, "in a random order")
	case card.TakeOneRevealed:
		return phrase(look+". Put", match, p.destination(e, v))
	}
	rest := either(e.Amount.N == 2, phrase("the other", bottom), phrase("the rest", bottom, "in any order"))
	return phrase(look+". Put one of them", p.destination(e, v), "and", rest)
}

func topOfLibrary(e card.Effect, v voice) string {
	return phrase("the top", either(e.Amount.N == 1, "card", number(e.Amount.N)+" cards"), "of", v.their, "library")
}

func (p *printer) destination(e card.Effect, v voice) string {
	switch e.To { //nolint:exhaustive // the rest are named as they are
	case card.Battlefield:
		return phrase("onto the battlefield", p.arrival(e))
	case card.Exiled:
		return "into exile"
	}
	return phrase("into", v.their, e.To.String())
}
