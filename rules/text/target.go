package text

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

func (p *printer) target(s card.Selector) string {
	if s.Apart == card.OneForEachPlayer {
		s.Max = 1
	}
	other := s.Apart == card.FromOtherTargets || s.Filter.Qualities&card.Other != 0
	s.Filter.Qualities &^= card.Other
	noun := phrase(only(other, "other"), p.targetNoun(s), only(s.Apart == card.ByController, "controlled by different players"))
	switch {
	case s.Min < s.Max:
		return phrase("up to", number(s.Max), noun)
	case s.Max > 1:
		return phrase(number(s.Max), noun)
	case isAnyTarget(s):
		return "any " + noun
	case other:
		return indefinite(noun)
	}
	return noun
}

func isAnyTarget(s card.Selector) bool {
	return s.Admits == card.ObjectsOrPlayers && s.Filter.Types == card.AnyTarget.Filter.Types
}

func (p *printer) targetNoun(s card.Selector) string {
	n := one
	if s.Max > 1 {
		n = some
	}
	switch {
	case isAnyTarget(s):
		return n.of("target")
	case s.Admits == card.ObjectsOrPlayers:
		return phrase("target", n.of("player"), n.conjunction(), p.describe(s.Filter, n))
	case s.Admits != card.Objects:
		return "target " + n.of(either(s.Admits == card.Players, "player", "opponent"))
	}
	described := p.describe(s.Filter, n)
	if s.Apart == card.OneForEachPlayer {
		described = strings.Replace(described, "an opponent", "that player", 1)
	}
	return "target " + described
}

func (p *printer) choose(s card.Selector, v voice) string {
	chosen := v.says("choose", p.noun(s))
	if !s.AnyNumberIfKicked {
		return chosen
	}
	p.topic = referent{} // there may be several
	return chosen + ". If this spell was kicked, instead choose any number of target " + p.describe(s.Filter, some)
}

func (p *printer) targetAgain(s card.Selector) string {
	first := p.firstMention(s)
	switch {
	case p.isPlayer(s):
		return "that player"
	case first.AnyNumberIfKicked:
		return "each chosen " + kindOfObject(first.Filter)
	case p.isPlural(s):
		return "those " + plural(kindOfObject(first.Filter))
	}
	// Who controls it tells it from the ability's other targets.
	return phrase("the", kindOfObject(first.Filter), only(len(p.ability.Targets) > 1, p.whose(first.Filter, one)))
}

func (p *printer) firstMention(s card.Selector) card.Selector {
	if s.Kind == card.SameTarget && s.Slot < len(p.ability.Targets) {
		return p.ability.Targets[s.Slot]
	}
	return s
}

// targetedPlayer is the first target if it is a player, or else its controller.
func (p *printer) targetedPlayer() string {
	first := p.firstMention(card.TheTarget)
	controller := "that " + kindOfObject(first.Filter) + "'s controller"
	switch {
	case p.unsaid:
		p.unsaid = false
		return p.target(p.those.Object)
	case first.Admits == card.Objects:
		return controller
	case first.Admits == card.ObjectsOrPlayers:
		return "that player or " + controller
	}
	return "that player"
}
