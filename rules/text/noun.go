package text

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// referent is what a selector refers to, the same for each mention of a target.
type referent struct {
	kind card.SelectorKind
	slot int
}

func referentOf(s card.Selector) referent {
	if s.Kind == card.Targeted {
		s.Kind = card.SameTarget
	}
	return referent{s.Kind, s.Slot}
}

// noun mentions what a selector names. One object becomes the topic, and is "it" until another does.
func (p *printer) noun(s card.Selector) string {
	switch r := referentOf(s); {
	case r == p.reader:
		return "you"
	case r == p.topic && s.Kind != card.Targeted:
		return "it"
	case p.isPlural(s) || p.isPlayer(s):
		return p.name(s)
	default:
		name := p.name(s)
		p.topic = r
		return name
	}
}

func (p *printer) name(s card.Selector) string {
	switch s.Kind {
	case card.Source:
		return p.self
	case card.Controller:
		return p.self + "'s controller"
	case card.Host:
		return p.host()
	case card.Matching:
		return phrase(only(unbounded(s.Filter), "all"), describe(s.Filter, many, p.self))
	case card.AllPlayers:
		return "each player"
	case card.Targeted:
		return target(s, p.self)
	case card.SameTarget:
		return p.targetAgain(s)
	case card.TargetController:
		return p.possessive(card.Selector{Kind: card.SameTarget, Slot: s.Slot}) + " controller"
	case card.EventObject:
		return "that " + kindOfObject(p.ability.Trigger.Subject.Filter)
	case card.EventPlayer:
		return "that player"
	case card.Created:
		return "the token"
	case card.Sacrificed:
		return p.sacrificed()
	}
	return "nothing"
}

func (p *printer) host() string {
	if enchant := p.card.Nth(card.SpellAbility, 0); enchant != nil && enchant.Word == card.EnchantWord {
		return "enchanted " + kindOfObject(enchant.Targets[0].Filter)
	}
	return "equipped creature"
}

func (p *printer) sacrificed() string {
	cost := p.ability.Cost
	if extra := p.card.Nth(card.AdditionalCostAbility, 0); extra != nil && p.ability.Kind == card.SpellAbility {
		cost = extra.Cost
	}
	if cost.Sacrifices == nil {
		return p.self
	}
	return "the sacrificed " + kindOfObject(*cost.Sacrifices)
}

func (p *printer) targetAgain(s card.Selector) string {
	first := p.firstMention(s)
	switch {
	case p.isPlayer(s):
		return "that player"
	case p.isPlural(s):
		return "those " + plural(kindOfObject(first.Filter))
	}
	// Who controls it tells it from the ability's other targets.
	return phrase("the", kindOfObject(first.Filter), only(len(p.ability.Targets) > 1, whose(first.Filter, one)))
}

func (p *printer) firstMention(s card.Selector) card.Selector {
	if s.Kind == card.SameTarget && s.Slot < len(p.ability.Targets) {
		return p.ability.Targets[s.Slot]
	}
	return s
}

func (p *printer) isPlural(s card.Selector) bool {
	return s.Kind == card.Matching || p.firstMention(s).Max > 1
}

func (p *printer) isPlayer(s card.Selector) bool {
	switch s.Kind {
	case card.Controller, card.AllPlayers, card.TargetController, card.EventPlayer:
		return true
	}
	admits := p.firstMention(s).Admits
	return admits == card.Players || admits == card.Opponents
}

func (p *printer) isReader(s card.Selector) bool { return referentOf(s) == p.reader }

func (p *printer) possessive(s card.Selector) string {
	switch noun := p.noun(s); noun {
	case "it":
		return "its"
	case "you":
		return "your"
	default:
		return noun + "'s"
	}
}

// voice is how verbs agree with a subject.
func (p *printer) voice(s card.Selector) voice {
	if p.isReader(s) {
		return imperative
	}
	return voice{singular: !p.isPlural(s), their: "their"}
}

// recipients mentions those who each get all of something, such as damage.
func (p *printer) recipients(s card.Selector) string {
	if s.Kind == card.Matching {
		return "each " + describe(s.Filter, each, p.self)
	}
	return phrase(only(p.isPlural(s), "each of"), p.noun(s))
}

func target(s card.Selector, self string) string {
	if s.Apart == card.OneForEachPlayer {
		s.Max = 1
	}
	other := s.Apart == card.FromOtherTargets || s.Filter.Qualities&card.Other != 0
	s.Filter.Qualities &^= card.Other
	noun := phrase(only(other, "other"), targetNoun(s, self), only(s.Apart == card.ByController, "controlled by different players"))
	switch {
	case s.Min < s.Max:
		return phrase("up to", number(s.Max), noun)
	case s.Max > 1:
		return phrase(number(s.Max), noun)
	case s.Admits == card.ObjectsOrPlayers:
		return "any " + noun
	case other:
		return indefinite(noun)
	}
	return noun
}

func targetNoun(s card.Selector, self string) string {
	n := one
	if s.Max > 1 {
		n = many
	}
	if s.Admits != card.Objects {
		noun := [...]string{card.ObjectsOrPlayers: "target", card.Players: "target player", card.Opponents: "target opponent"}[s.Admits]
		return either(n == many, plural(noun), noun)
	}
	described := describe(s.Filter, n, self)
	if s.Apart == card.OneForEachPlayer {
		described = strings.Replace(described, "an opponent", "that player", 1)
	}
	return "target " + described
}
