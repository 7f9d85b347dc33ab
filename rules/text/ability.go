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
		return phrase(a.Word, strings.TrimPrefix(p.target(a.Targets[0]), "target "))
	case a.Kind == card.RebateAbility:
		return sentence(p.rebate())
	case a.Word == card.EquipWord:
		return p.keywordCost(a.Word)
	case a.Word == card.WardWord:
		return phrase(a.Word, a.Effects[0].Mana.String())
	case a.Kind == card.KickerAbility:
		return p.keywordCost("Kicker")
	case a.Kind == card.FlashbackAbility:
		return p.keywordCost("Flashback")
	case a.Word == "" || a.Word == card.LoyaltyWord || a.Word == card.BothWord:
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

func (p *printer) rebate() string {
	a := p.ability
	if a.Word == "" {
		return fmt.Sprintf("this spell costs {%d} less to cast if it targets %s", a.Discount, indefinite(p.describe(a.Affects.Filter, one)))
	}
	return fmt.Sprintf("%s abilities you activate that target %s cost {%d} less to activate", a.Word, p.noun(a.Affects), a.Discount)
}

func (p *printer) body() string {
	a := p.ability
	switch a.Kind {
	case card.ActivatedAbility:
		return phrase(p.cost(a.Cost)+":", sentence(p.effects(a.Effects)), p.limits())
	case card.TriggeredAbility:
		triggered := clauses(p.trigger(a.Trigger), p.provided(), p.effects(a.Effects))
		return joinSentences(append([]string{triggered}, when(a.OncePerTurn, "this ability triggers only once each turn")...))
	case card.StaticAbility:
		return clauses(p.while(a.Condition, "as long as"), p.static(a.Affects, a.Change))
	case card.DiscountAbility:
		spells := a.Affects.Filter
		spells.Zone = card.Stack
		return clauses(p.while(a.Condition, "as long as"),
			fmt.Sprintf("%s you cast cost {%d} less to cast", p.describe(spells, many), a.Discount))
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
	a := p.ability
	limits := nonEmpty([]string{
		only(a.SorcerySpeed && a.Word != card.LoyaltyWord, "as a sorcery"), p.while(a.Condition, "if"), only(a.OncePerTurn, "once each turn"),
	})
	return only(len(limits) > 0, "Activate only "+strings.Join(limits, " and only ")+".")
}

func (p *printer) cost(c card.Cost) string {
	switch {
	case c.LoyaltyX:
		return "−X"
	case c.Loyalty != 0:
		return strings.Replace(signed(c.Loyalty, false), "-", "−", 1)
	case p.ability.Word == card.LoyaltyWord:
		return "0"
	}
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
		sacrifice = "sacrifice " + indefinite(p.describe(*c.Sacrifices, one))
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
