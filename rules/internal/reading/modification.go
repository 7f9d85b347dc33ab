package reading

import (
	"reflect"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// modifications are verb phrases that agree with their subject.
func (p *printer) modifications(changes []ir.Modification, subject ir.Selector) string {
	phrases := each(changes, p.modification)
	if subject == ir.Selector(ir.You) {
		phrases = each(phrases, secondPerson)
	}
	return list(phrases, "and")
}

func secondPerson(phrase string) string {
	verb, rest, _ := strings.Cut(phrase, " ")
	switch verb {
	case "has":
		return words("have", rest)
	case "is":
		return words("are", rest)
	default:
		return words(strings.TrimSuffix(verb, "s"), rest)
	}
}

func (p *printer) modification(modification ir.Modification) string {
	switch m := modification.(type) {
	case ir.BecomeCopy:
		return words(either(m.ForHost, "makes the host", "becomes"), "a copy of", p.selector(m.Of), p.except(m.Except))
	case ir.Rename:
		return "has the name " + m.Name
	case ir.Costless:
		return "has no mana cost"
	case ir.Control:
		return "is controlled by " + p.selector(m.By)
	case ir.Retype:
		return list([]string{retype(m), optional("has the creature types of", m.AddTribesOf, p.selector)}, "and")
	case ir.Recolor:
		named := when(m.Colors != 0 || !m.Chosen, colors(m.Colors, "and"))
		return words("is", when(m.Adds, "also"), list([]string{named, when(m.Chosen, "the chosen color")}, "and"))
	case ir.Grant:
		quoted := each(m.Abilities, func(a ir.Ability) string { return "“" + capital(p.ability(a)) + "”" })
		protection := when(m.ChosenProtection, "protection from the chosen color")
		quoted = append(quoted, optional("all activated abilities of", m.ActivatedOf, p.selector))
		return "has " + list(append(append(m.Keywords.Names(), protection, when(m.Itself, "this ability")), quoted...), "and")
	case ir.Revoke:
		return either(m.Bars, "loses, and can't have or gain, ", "loses ") + list(append(m.Keywords.Names(), when(m.All, "all abilities")), "and")
	case ir.SetSize:
		sizes := []string{optional("power", m.Power, p.factor), optional("toughness", m.Toughness, p.factor)}
		return "has base " + list(sizes, "and")
	case ir.Boost:
		return "gets " + p.signed(m.Power) + "/" + p.signed(m.Toughness)
	case ir.Switch:
		return "switches power and toughness"
	case ir.Impose:
		return p.impose(m)
	default:
		return unknown(modification)
	}
}

func (p *printer) signed(a ir.Amount) string {
	text := p.factor(a)
	return either(strings.HasPrefix(text, "-"), text, "+"+text)
}

func retype(r ir.Retype) string {
	lost := append(r.RemoveSupertypes.Names(), r.Remove.Names()...)
	if r.RemoveSubtypes != 0 {
		lost = append(lost, "its "+list(r.RemoveSubtypes.Names(), "and")+" subtypes")
	}
	gained := words(
		words(r.AddSupertypes.Names()...),
		words(each(r.AddSubtypes, ir.Subtype.String)...),
		words(r.Add.Names()...),
		when(r.AllCreatureTypes, "of every creature type"),
		when(r.AddChosen, "of the chosen type"),
	)
	return list(
		[]string{when(len(lost) > 0, "loses "+list(lost, "and")), when(gained != "", "is also "+gained)},
		"and",
	)
}

// rules has a verb phrase for each rule, in which a word in capitals stands for a field of the Impose. WHERE, and
// the word before it, are left out if there is no predicate.
var rules = [ir.Rules]string{
	ir.CannotAttack:          "can't attack at WHERE",
	ir.CannotAttackPlayer:    "can't attack, planeswalkers aside, at WHERE",
	ir.CannotBlock:           "can't block against WHERE",
	ir.CannotBeBlocked:       "can't be blocked by WHERE",
	ir.CannotAttackAlone:     "can't attack alone",
	ir.NeedsAllBlockers:      "can't be blocked unless all creatures that the defending player controls block it",
	ir.CannotBlockAlone:      "can't block alone",
	ir.NeedsBlockers:         "can't be blocked except by N or more creatures",
	ir.AllowsOneBlocker:      "can't be blocked by more than one creature",
	ir.MustAttack:            "attacks each combat if able",
	ir.MustAttackPlayer:      "attacks each combat if able at WHERE",
	ir.Goaded:                "is goaded",
	ir.Lures:                 "must be blocked by all creatures able to",
	ir.CannotTransform:       "can't transform",
	ir.CannotBeSacrificed:    "can't be sacrificed",
	ir.ExtraOnCasting:        "triggers an additional time on the casting or copying of SPELL",
	ir.SkipsExtraTurns:       "skips each extra turn instead of beginning it",
	ir.SearchesTop:           "searches the top N cards of a library instead of all of it",
	ir.TapsAtOnce:            "can have its abilities activated as though it had haste",
	ir.IgnoresDefender:       "can attack as though it didn't have defender",
	ir.MustBlock:             "blocks if able against WHERE",
	ir.MustBeBlocked:         "must be blocked if able",
	ir.ExtraBlocks:           "can block N additional creatures each combat",
	ir.AssignsNothing:        "assigns no combat damage",
	ir.MayAssignAsUnblocked:  "may assign combat damage as though it weren't blocked",
	ir.AssignsByToughness:    "assigns combat damage equal to its toughness rather than its power",
	ir.NoCombatDamage:        "has combat damage dealt to and by it prevented",
	ir.ExiledIfItDies:        "is exiled instead if it would die",
	ir.DoesNotUntap:          "doesn't untap during its controller's untap step",
	ir.MayStayTapped:         "may choose not to untap during its controller's untap step",
	ir.CannotActivate:        "can't have its activated abilities activated",
	ir.CannotActivateButMana: "can't have its activated abilities activated unless they are mana abilities",
	ir.CannotRegenerate:      "can't be regenerated",
	ir.Toxic:                 "has toxic N",
	ir.Protected:             "has protection from SOURCE",
	ir.Hexproof:              "has hexproof from WHERE",
	ir.Shrouded:              "has shroud",
	ir.ExtraTriggers:         "triggers an additional time on the entering of PERMANENT",
	ir.SpellsCost:            "pays N more to cast SPELL",
	ir.SpellsCostAtLeast:     "pays at least N mana to cast SPELL",
	ir.AbilitiesCost:         "pays N more to activate an ability of SOURCE",
	ir.AbilitiesAimedCost:    "pays N more to activate an ability that targets PERMANENT",
	ir.CannotCast:            "can't cast SPELL",
	ir.CastsFree:             "may cast from hand, without paying the mana cost, SPELL",
	ir.CastsWithFlash:        "may cast, as though it had flash, SPELL",
	ir.SpellsUncounterable:   "can't have countered SPELL",
	ir.SpellLimit:            "can't cast more than N spells each turn",
	ir.MayPlayFrom:           "may play or cast CARD",
	ir.SeesTop:               "may look at the top card of their library any time",
	ir.ShowsTop:              "plays with the top card of their library revealed",
	ir.ShowsHand:             "plays with their hand revealed",
	ir.ExtraLands:            "may play N additional lands each turn",
	ir.NoHandLimit:           "has no maximum hand size",
	ir.HandLimitChange:       "has a maximum hand size increased by N",
	ir.CannotGainLife:        "can't gain life",
	ir.CannotLose:            "can't lose the game",
	ir.CannotWin:             "can't win the game",
	ir.SkipsDrawStep:         "skips their draw step",
	ir.AttackTax:             "can't be attacked by a creature unless its controller pays N for it",
	ir.SpendsAnyMana:         "may spend mana as though it were of any color",
	ir.ManaMultiplied:        "gets N times as much mana from tapping a permanent",
	ir.Unpreventable:         "sees to it that damage can't be prevented",
	ir.IgnoresEntries:        "has no ability of a permanent they control trigger as a permanent enters",
	ir.NoEntryTriggers:       "sees to it that no ability triggers on the entering of PERMANENT",
	ir.CombatUnpreventable:   "sees to it that combat damage can't be prevented if it is dealt by SOURCE",
	ir.SideTax:               "can't be attacked, nor can their planeswalkers, by a creature unless its controller pays N for it",
	ir.UntapsEveryTurn:       "must untap, during each other player's untap step, PERMANENT",
	ir.Echoes:                "must see to it that an ability triggers an additional time if it belongs to PERMANENT",
	ir.LifeLocked:            "has a life total that can't change",
	ir.SendsAttackers:        "has each of the creatures that they control attack if able at WHERE",
	ir.ChoosesAttackers:      "chooses which creatures attack",
	ir.ChoosesBlockers:       "chooses which creatures block, and how, for WHERE",
	ir.AllWither:             "sees to it that all damage is dealt as though its source had wither",
	ir.DrawLimit:             "can't draw more than N cards each turn",
	ir.CannotPlayLands:       "can't play, as a land, CARD",
	ir.CannotUse:             "can't activate abilities of SOURCE",
	ir.CastsWith:             "may use a keyword to cast SPELL",
	ir.CastsOnTerms:          "may cast SPELL",
	ir.MayPayMore:            "may pay an additional cost any number of times to cast SPELL",
	ir.MoreWhenTapped:        "adds an additional mana of a type, or else of the chosen color, on having tapped for it PERMANENT",
	ir.SpellsTrigger:         "has an ability given, as they cast it, to SPELL",
	ir.SpellsCostColors:      "pays N more, an effect that adds or reduces only colored mana, to cast SPELL",
	ir.AllAbilitiesCost:      "pays N more to activate any activated ability of SOURCE",
	ir.AllAbilitiesEased:     "pays N less, an effect that can't reduce the cost to less than one mana, to activate any activated ability of SOURCE",
	ir.KeepsMana:             "keeps unspent mana rather than lose it as steps and phases end",
	ir.ManaTurns:             "has the unspent mana that they would lose become another type instead",
	ir.MoreOfChosen:          "adds an additional mana of the chosen color whenever caused to add one or more by an ability of PERMANENT",
	ir.ExtraOnDamage:         "triggers an additional time on damage being dealt to PERMANENT",
	ir.TollsSpells:           "adds an additional N life to the cost to cast, if it is a target, SPELL",
	ir.SparedByLegendRule:    "is something to which the legend rule doesn't apply",
	ir.UsesTwice:             "can use an ability twice each turn rather than once",
}

func (p *printer) impose(m ir.Impose) string {
	phrase := strings.Fields(rules[m.Rule])
	for i, word := range phrase {
		switch word {
		case "N":
			phrase[i] = either(m.N == ir.Amount(ir.Many), "any number of", p.factor(m.N))
			m.N = nil
		case "SOURCE", "PERMANENT", "SPELL", "CARD":
			phrase[i] = p.one(take(&m.Where), strings.ToLower(word))
		case "WHERE":
			if m.Where == nil {
				phrase[i-1], phrase[i] = "", ""
			} else {
				phrase[i] = p.one(take(&m.Where), "thing")
			}
		}
	}
	return words(words(phrase...), aside(
		optional("as to", m.Where, func(where ir.Predicate) string { return p.one(where, "thing") }),
		optional("by", m.N, p.amount),
		when(m.Zones != 0, "in "+zones(m.Zones)),
		when(m.Tag != ir.NoTag, "only for "+m.Tag.String()),
		when(m.Colors != 0, "for "+colors(m.Colors, "and")+" mana"),
		p.terms(m.Terms),
	))
}

func (p *printer) terms(t *ir.Terms) string {
	if t == nil {
		return ""
	}
	text := commas(
		when(!reflect.ValueOf(t.Way).IsZero(), "on these terms: "+p.way(t.Way)),
		when(t.Lands, "or play it as a land"),
		when(t.ForLife, "and pay life equal to its mana value"),
		limits[t.Limit],
		when(t.Anyones, "whoever owns it"),
		when(t.AnyMana, "spending mana as though it were of any color"),
		when(t.Exiles, "and it is exiled instead of being put into a graveyard"),
	)
	if t.Paid != nil {
		text = commas(text, when(text != "", "and if it is paid X times"), "the spell has “"+capital(p.ability(*t.Paid))+"”")
	}
	return text
}
