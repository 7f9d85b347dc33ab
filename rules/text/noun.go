package text

import (
	"reflect"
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
		return either(p.isPlural(s), "them", "it")
	case p.isPlural(s) && s.Kind != card.Source || p.isPlayer(s):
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
		if reflect.DeepEqual(s.Filter, p.group) {
			return "those " + plural(kindOfObject(s.Filter))
		}
		return phrase(only(unbounded(s.Filter), "all"), p.describe(s.Filter, many))
	case card.AllOpponents:
		return "each opponent"
	case card.Bearer:
		return "your " + properNoun(p.card) + "-bearer"
	case card.Remembered:
		return p.remembered()
	case card.EventOther:
		return either(p.ability.Trigger.On&card.IsTargeted != 0, "that spell or ability", "that creature")
	case card.EventController:
		return either(p.ability.Trigger.Together, "that player", p.name(card.It)+"'s controller")
	case card.AllPlayers:
		return "each player"
	case card.Targeted:
		return p.target(s)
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

// that mentions a target again where "it" would be too weak.
func (p *printer) that(s card.Selector) string {
	if s.Kind != card.SameTarget || p.isPlural(s) {
		return p.object(s)
	}
	return "that " + kindOfObject(p.firstMention(s).Filter)
}

// object is a noun that a verb acts on: "all creatures you control".
func (p *printer) object(s card.Selector) string {
	if s.Kind == card.Matching {
		return "all " + p.describe(s.Filter, many)
	}
	return p.noun(s)
}

// remembered mentions what the last effect moved or picked.
func (p *printer) remembered() string {
	s := p.those.Object
	switch {
	case p.unsaid:
		p.unsaid = false
		return p.pick(s)
	case p.those.Verb == card.Delays:
		return p.name(s)
	case p.later:
		return either(p.isPlural(card.Those), "those cards", "that card")
	}
	return either(p.isPlural(card.Those), "them", "it")
}

// pick is one of what a selector admits.
func (p *printer) pick(s card.Selector) string {
	object := indefinite(p.describe(s.Filter, one))
	if s.Admits == card.Objects {
		return object
	}
	return either(s.Filter.Controller == card.YouControl, "you", p.related(s.Filter.Controller)) + " or " + object
}

// thisWay describes what the last effect moved, in order to count it.
func (p *printer) thisWay(n count) string {
	e := p.those
	moved := either(e.To == card.Exiled, "exiled", "returned "+p.whereTo(e))
	return phrase(n.of(kindOfObject(p.firstMention(e.Object).Filter)), either(e.Verb == card.Moves, moved, "chosen"), "this way")
}

// properNoun is a name less its article.
func properNoun(c *card.Card) string { return strings.TrimPrefix(c.Name, "The ") }

func (p *printer) host() string {
	if enchant := p.card.Nth(card.SpellAbility, 0); enchant != nil && enchant.Word == card.EnchantWord {
		return "enchanted " + either(enchant.Targets[0].Admits == card.Objects, kindOfObject(enchant.Targets[0].Filter), "player")
	}
	return "equipped creature"
}

func (p *printer) sacrificed() string {
	if p.those.Verb == card.Sacrifices {
		return "the sacrificed " + kindOfObject(p.those.Object.Filter)
	}
	cost := p.ability.Cost
	if extra := p.card.Nth(card.AdditionalCostAbility, 0); extra != nil && p.ability.Kind == card.SpellAbility {
		cost = extra.Cost
	}
	if cost.Sacrifices == nil {
		return p.self
	}
	return "the sacrificed " + kindOfObject(*cost.Sacrifices)
}

func (p *printer) isPlural(s card.Selector) bool {
	switch s.Kind {
	case card.Remembered:
		moved := p.those.Object
		return (p.those.Verb == card.Moves || p.those.Verb == card.Delays) && moved.Kind != card.Remembered && p.isPlural(moved)
	case card.Source: // a band of creatures may be named as one
		return p.card.Is(card.Creatures) && strings.HasPrefix(p.self, "The ") && strings.HasSuffix(p.self, "s") && !strings.HasSuffix(p.self, "ss")
	}
	return s.Kind == card.Matching || p.firstMention(s).Max > 1
}

func (p *printer) isPlayer(s card.Selector) bool {
	switch s.Kind {
	case card.Controller, card.AllPlayers, card.AllOpponents, card.TargetController, card.EventPlayer, card.EventController:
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
	case "them":
		return "their"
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
		p.group = s.Filter
		return "each " + p.describe(s.Filter, each)
	}
	return phrase(only(p.isPlural(s) && s.Kind != card.Source, "each of"), p.noun(s))
}
