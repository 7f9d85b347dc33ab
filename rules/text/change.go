package text

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Change says in a few words what a change does besides adding to
// power and toughness: "flying, can't attack its controller", where "its" is
// the card that makes the change. It is empty for a plain bonus.
func Change(c *card.Change) string {
	var granted string
	if c.Grants != nil {
		granted = quoted(c.Grants, "this creature")
	}
	return clauses(
		only(c.AddsSubtype != "", either(c.LosesSubtypes, "is ", "also ")+indefinite(string(c.AddsSubtype))),
		only(c.Rules&card.CountsAsLegendary != 0, "legendary"),
		only(c.SetsBase && !definesSize(*c), "base "+size(c.BasePower, c.BaseToughness)),
		only(definesSize(*c), "power and toughness equal to "+newPrinter(&card.Card{}, &card.Ability{}).measure(c.Per)),
		clauses(c.Gains.Names()...),
		only(c.Loses != 0, "loses "+list(c.Loses.Names(), "and")),
		only(c.Rules&card.CannotAttackYou != 0, "can't attack its controller"),
		only(c.Rules&card.GoadedByYou != 0, "goaded"),
		only(c.Rules&card.AttacksIfAble != 0, "must attack"),
		only(c.Rules&card.LuresBlockers != 0, "must be blocked by all that can"),
		only(c.Rules&card.NoCombatDamage != 0, "deals and takes no combat damage"),
		only(c.Rules&card.MayAssignAsUnblocked != 0, "may deal damage as if unblocked"),
		evasion(c.Rules),
		only(c.Rules&card.ExiledIfItDies != 0, "exiled if it would die"),
		only(c.Rules&card.ControlledByYou != 0, "under its controller's control"),
		granted,
	)
}

func size(power, toughness int) string { return fmt.Sprintf("%d/%d", power, toughness) }

func definesSize(c card.Change) bool { return c.SetsBase && c.Per.Kind != card.Fixed }

// evasion is the predicate for what cannot block a creature, if there is any such rule.
func evasion(r card.Rules) string {
	if r&card.Unblockable != 0 {
		return "can't be blocked"
	}
	blockers := list([]string{
		only(r&card.UnblockableByTokens != 0, "tokens"), only(r&card.UnblockableByGreaterPower != 0, "creatures with greater power"),
	}, "or")
	return only(blockers != "", "can't be blocked by "+blockers)
}

// quoted is an ability that one object gives another, which calls itself self.
func quoted(a *card.Ability, self string) string {
	if a.Text != "" {
		return `"` + a.Text + `"`
	}
	p := newPrinter(&card.Card{}, a)
	p.self = self
	return `"` + p.paragraph() + `"`
}

// static is what a static ability does to the permanents that it affects.
func (p *printer) static(affected card.Selector, c card.Change) string {
	var sentences []string
	if c.Rules&card.ControlledByYou != 0 {
		sentences = append(sentences, "you control "+p.noun(affected))
	}
	if definesSize(c) {
		sentences = append(sentences, phrase(p.possessive(affected), "power and toughness are each equal to", p.measure(c.Per)))
		c.SetsBase = false
	}
	if predicates := p.changes(c, p.voice(affected), false); predicates != "" {
		sentences = append(sentences, phrase(p.noun(affected), predicates)+p.settleX())
	}
	return joinSentences(append(sentences, p.otherRules(affected, c.Rules, "")...))
}

// temporary is a change that a spell or ability makes. The duration goes
// first if at the end it could be taken to cover only the last part.
func (p *printer) temporary(e card.Effect) string {
	affected, c, duration := e.Object, e.Change, until(e)
	throughout := either(e.Lasting, duration, "this turn")
	var sentences []string
	if c.Rules&card.ControlledByYou != 0 {
		sentences = append(sentences, phrase("gain control of", p.object(affected), duration))
	}
	if predicates := p.changes(c, p.voice(affected), true); predicates != "" {
		change := phrase(p.noun(affected), predicates)
		sentences = append(sentences, either(c.Grants != nil || c.SetsBase, clauses(duration, change), phrase(change, duration)))
	}
	if evades := evasion(c.Rules); evades != "" {
		sentences = append(sentences, phrase(p.noun(affected), evades, throughout))
	}
	return joinSentences(append(sentences, p.otherRules(affected, c.Rules, throughout)...))
}

func until(e card.Effect) string {
	return either(e.Lasting, "until your next turn", "until end of turn")
}

// changes lists a change's predicates. What is temporary is gained, and what is static is had.
func (p *printer) changes(c card.Change, v voice, temporary bool) string {
	abilities := c.Gains.Names()
	if c.Grants != nil {
		abilities = append(abilities, quoted(c.Grants, "this creature"))
	}
	be, subtype := either(temporary, "become", "be"), indefinite(string(c.AddsSubtype))
	base := only(c.SetsBase, "base power and toughness "+size(c.BasePower, c.BaseToughness))
	return list([]string{
		only(c.LosesSubtypes, v.says(be, subtype, only(c.SetsBase, "with"), base)),
		only(c.SetsBase && !c.LosesSubtypes, v.says("have", base)),
		only(c.Power != 0 || c.Toughness != 0, v.says("get", p.bonus(c, temporary))),
		only(c.Rules&card.CountsAsLegendary != 0, v.says(be, "legendary")),
		only(!temporary, evasion(c.Rules)),
		only(len(abilities) > 0, v.says(either(temporary, "gain", "have"), list(abilities, "and"))),
		only(c.Loses != 0, v.says("lose", list(c.Loses.Names(), "and"))),
		only(c.AddsSubtype != "" && !c.LosesSubtypes, v.says(be, subtype, "in addition to", either(v.singular, "its", "their"), "other types")),
		only(c.Rules&card.CannotAttackYou != 0, "can't attack you or planeswalkers you control"),
		only(c.Rules&card.GoadedByYou != 0, v.says("be goaded")),
		only(c.Rules&card.AttacksIfAble != 0, v.says("attack each combat if able")),
	}, "and")
}

func (p *printer) bonus(c card.Change, temporary bool) string {
	negative := c.Power < 0 || c.Toughness < 0
	power, toughness := signed(c.Power, negative), signed(c.Toughness, negative)
	countable := c.Per.Kind == card.Counted || c.Per.Kind == card.Counters
	byOnes := max(c.Power, -c.Power, c.Toughness, -c.Toughness) == 1
	switch {
	case c.Per.Kind == card.Fixed:
		return power + "/" + toughness
	case countable && (!temporary || !byOnes):
		return phrase(power+"/"+toughness, p.forEach(c.Per))
	case byOnes:
		return strings.ReplaceAll(power+"/"+toughness, "1", p.x(c.Per))
	}
	return phrase(power+"/"+toughness, p.x(c.Per), "times")
}

// signed gives zero the sign of the other number, as in -2/-0.
func signed(n int, negative bool) string {
	return either(n == 0 && negative, "-0", fmt.Sprintf("%+d", n))
}

// otherRules prints the rules in whose sentences the creature is not the subject.
func (p *printer) otherRules(affected card.Selector, rules card.Rules, duration string) []string {
	var sentences []string
	if rules&card.LuresBlockers != 0 {
		sentences = append(sentences, phrase("all creatures able to block", p.noun(affected), duration, "do so"))
	}
	if rules&card.NoCombatDamage != 0 {
		sentences = append(sentences, phrase("prevent all combat damage that would be dealt to and dealt by", p.noun(affected), duration))
	}
	if rules&card.MayAssignAsUnblocked != 0 {
		sentences = append(sentences, phrase("you may have", p.noun(affected), "assign its combat damage", duration, "as though it weren't blocked"))
	}
	if rules&card.ExiledIfItDies != 0 {
		sentences = append(sentences, phrase("if", p.that(affected), "would die", duration)+", exile it instead")
	}
	return sentences
}
