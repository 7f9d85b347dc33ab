package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func (p *printer) paragraph() string {
	a := p.ability
	switch {
	case a.Word == card.EnchantWord:
		return phrase(a.Word, describe(a.Targets[0].Filter, one, p.self))
	case a.Word == card.EquipWord:
		return p.keywordCost(a.Word)
	case a.Kind == card.FlashbackAbility:
		return p.keywordCost("Flashback")
	case a.Word == "":
		return sentence(p.body())
	case a.Kind == card.SpellAbility && len(a.Effects) == 1 && isUpgrade(a.Effects[0]):
		// The ability word heads only the part that it is about.
		usual := sentence(p.effects(a.Effects[0].Else))
		return usual + "\n" + a.Word + " — " + sentence(p.instead(a.Effects[0]))
	}
	return a.Word + " — " + sentence(p.body())
}

func (p *printer) keywordCost(keyword string) string {
	cost := p.ability.Cost
	if cost == (card.Cost{Mana: cost.Mana}) {
		return phrase(keyword, cost.Mana.String())
	}
	return keyword + "—" + stopped(p.cost(cost))
}

func (p *printer) body() string {
	a := p.ability
	switch a.Kind {
	case card.ActivatedAbility:
		return phrase(p.cost(a.Cost)+":", sentence(p.effects(a.Effects)), p.limits())
	case card.TriggeredAbility:
		return clauses(p.trigger(a.Trigger), p.provided(), p.effects(a.Effects))
	case card.StaticAbility:
		return clauses(p.while(a.Condition, "as long as"), p.static(a.Affects, a.Change))
	case card.DiscountAbility:
		spells := a.Affects.Filter
		spells.Zone = card.Stack
		return clauses(p.while(a.Condition, "as long as"),
			fmt.Sprintf("%s you cast cost {%d} less to cast", describe(spells, many, p.self), a.Discount))
	case card.AdditionalCostAbility:
		return "as an additional cost to cast this spell, " + list(p.payments(a.Cost), "and")
	case card.AlternativeCostAbility:
		return clauses(p.provided(), "rather than pay this spell's mana cost", "you may "+list(p.payments(a.Cost), "and"))
	case card.GraveyardCastAbility:
		payments := p.payments(a.Cost)
		for i, payment := range payments {
			payments[i] = gerund(payment)
		}
		return clauses(p.provided(),
			phrase("you may cast this card from your graveyard by", list(payments, "and"), "in addition to paying its other costs"))
	}
	return p.effects(a.Effects)
}

// clauses joins the parts of a sentence that are not empty with commas.
func clauses(parts ...string) string { return strings.Join(nonEmpty(parts), ", ") }

func (p *printer) provided() string {
	if p.ability.Condition.Kind == card.Always {
		return ""
	}
	return "if " + p.condition(p.ability.Condition)
}

func (p *printer) limits() string {
	limits := nonEmpty([]string{only(p.ability.SorcerySpeed, "as a sorcery"), p.while(p.ability.Condition, "if")})
	return only(len(limits) > 0, "Activate only "+strings.Join(limits, " and only ")+".")
}

func (p *printer) cost(c card.Cost) string {
	free := c == card.Cost{}
	parts := slices.Concat(when(c.Mana != mana.Cost{} || free, c.Mana.String()), when(c.Tap, "{T}"))
	c.Mana, c.Tap = mana.Cost{}, false
	for _, payment := range p.payments(c) {
		parts = append(parts, capitalized(payment))
	}
	return clauses(parts...)
}

// payments lists the parts of a cost as things to do.
func (p *printer) payments(c card.Cost) []string {
	var sacrifice string
	if c.Sacrifices != nil {
		sacrifice = "sacrifice " + indefinite(describe(*c.Sacrifices, one, p.self))
	}
	return nonEmpty([]string{
		only(c.Mana != mana.Cost{}, "pay "+c.Mana.String()),
		only(c.Tap, "tap "+p.self),
		only(c.Life > 0, fmt.Sprintf("pay %d life", c.Life)),
		only(c.Discards > 0, "discard "+p.things(card.N(c.Discards), "card", "")),
		sacrifice,
		only(c.SacrificesThis, "sacrifice "+p.self),
		only(c.OpponentGains > 0, fmt.Sprintf("have an opponent gain %d life", c.OpponentGains)),
	})
}

func (p *printer) trigger(t card.Trigger) string {
	if t.On == card.BeginUpkeep {
		return phrase("at the beginning of", p.possessive(t.Subject), "upkeep", p.while(t.During, "while"))
	}
	subject := p.triggerSubject(t.Subject)
	event := phrase(subject, list(events(t, voice{singular: !p.isReader(t.Subject)}), "or"))
	if t.On == card.IsCastByYou {
		event = "you cast " + subject
	}
	once := t.Subject.Kind == card.Source && t.On&^(card.Enters|card.Dies) == 0
	return phrase(either(once, "when", "whenever"), event, p.while(t.During, "while"))
}

// triggerSubject mentions the one object that an event happens to.
func (p *printer) triggerSubject(s card.Selector) string {
	switch s.Kind {
	case card.Matching:
		p.topic = referentOf(card.It)
		return indefinite(describe(s.Filter, one, p.self))
	case card.SameTarget:
		return "that " + kindOfObject(p.firstMention(s).Filter)
	}
	return p.noun(s)
}

func events(t card.Trigger, v voice) []string {
	var happenings []string
	for _, event := range []struct {
		on        card.Events
		predicate string
	}{
		{card.Enters, "enter"},
		{card.Dies, "die"},
		{card.Attacks, phrase("attack", only(t.ByOpponent, "one of your opponents"))},
		{card.Blocks, "block"},
		{card.HitsAPlayer, "deal combat damage to " + either(t.ByOpponent, "an opponent", "a player")},
		{card.IsDealtDamage, "be dealt damage"},
		{card.IsTargeted, phrase("become the target of a spell or ability", only(t.ByOpponent, "an opponent controls"))},
		{card.IsCastByYou, "be cast by you"},
		{card.LoseSomeLife, "lose life"},
	} {
		happenings = append(happenings, only(t.On&event.on != 0, v.says(event.predicate)))
	}
	return happenings
}
