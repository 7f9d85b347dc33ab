package script

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// omission is a copy of something with one part left out.
type omission[T any] struct {
	part string
	rest T
}

// omitter collects the omissions from one value.
type omitter[T any] struct {
	whole T
	all   []omission[T]
}

func (o *omitter[T]) drop(present bool, part string, remove func(*T)) {
	if present {
		rest := o.whole
		remove(&rest)
		o.all = append(o.all, omission[T]{part, rest})
	}
}

// dropWithin adds the omissions from one of a value's fields.
func dropWithin[T, Field any](o *omitter[T], field string, omissions []omission[Field], set func(*T, Field)) {
	for _, inner := range omissions {
		o.drop(true, field+inner.part, func(t *T) { set(t, inner.rest) })
	}
}

func replaced[T any](list []T, i int, item T) []T {
	return slices.Replace(slices.Clone(list), i, i+1, item)
}

func withoutEachBit[Set ~uint16 | ~uint32](set Set, name func(Set) string) (all []omission[Set]) {
	for bit := Set(1); bit != 0; bit <<= 1 {
		if set&bit != 0 {
			all = append(all, omission[Set]{name(bit), set &^ bit})
		}
	}
	return all
}

func withoutEachKeyword(k card.Keywords) []omission[card.Keywords] {
	return withoutEachBit(k, func(bit card.Keywords) string { return bit.Names()[0] })
}

func cardOmissions(c card.Card) []omission[card.Card] {
	o := &omitter[card.Card]{whole: c}
	dropWithin(o, "", withoutEachKeyword(c.Keywords), func(c *card.Card, k card.Keywords) { c.Keywords = k })
	for i, a := range c.Abilities {
		name := fmt.Sprint("ability ", i+1)
		// An ability with effects keeps its place and loses them instead, so that a case must see what it does, not just use it.
		o.drop(len(a.Effects) == 0, name, func(c *card.Card) { c.Abilities = slices.Delete(slices.Clone(c.Abilities), i, i+1) })
		dropWithin(o, name+": ", abilityOmissions(a), func(c *card.Card, a card.Ability) { c.Abilities = replaced(c.Abilities, i, a) })
	}
	return o.all
}

func abilityOmissions(a card.Ability) []omission[card.Ability] {
	o := &omitter[card.Ability]{whole: a}
	// An ability that needs a defending player has no target unless its source is attacking anyway.
	needsDefender := slices.ContainsFunc(a.Targets, func(s card.Selector) bool { return s.Filter.Controller == card.DefenderControls })
	o.drop(a.Condition.Kind != card.Always && !needsDefender, "its condition", func(a *card.Ability) { a.Condition = card.Condition{} })
	o.drop(a.Trigger.During.Kind != card.Always, "whose turn", func(a *card.Ability) { a.Trigger.During = card.Condition{} })
	o.drop(a.Trigger.ByOpponent, "the opponent", func(a *card.Ability) { a.Trigger.ByOpponent = false })
	o.drop(a.SorcerySpeed && a.Word != card.EquipWord, "its timing", func(a *card.Ability) { a.SorcerySpeed = false })
	o.drop(a.Word == card.EnchantWord, "what it enchants", func(a *card.Ability) { *a = card.Enchant(card.Permanents) })
	o.drop(a.Cost.Tap && !a.IsMana(), "tapping", func(a *card.Ability) { a.Cost.Tap = false })
	o.drop(a.Cost.Life > 0, "the life paid", func(a *card.Ability) { a.Cost.Life = 0 })
	o.drop(a.Cost.Discards > 0, "the discard", func(a *card.Ability) { a.Cost.Discards = 0 })
	o.drop(a.Cost.Sacrifices != nil, "the sacrifice", func(a *card.Ability) { a.Cost.Sacrifices = nil })
	o.drop(a.Cost.SacrificesThis, "its sacrifice", func(a *card.Ability) { a.Cost.SacrificesThis = false })
	o.drop(a.Cost.OpponentGains > 0, "the life given", func(a *card.Ability) { a.Cost.OpponentGains = 0 })
	events := withoutEachBit(a.Trigger.On, func(bit card.Events) string { return fmt.Sprint(bit) })
	dropWithin(o, "event ", events, func(a *card.Ability, on card.Events) { a.Trigger.On = on })
	dropWithin(o, "", changeOmissions(a.Change), func(a *card.Ability, c card.Change) { a.Change = c })
	dropWithin(o, "", effectOmissions(a.Effects), func(a *card.Ability, e []card.Effect) { a.Effects = e })
	return o.all
}

func effectOmissions(effects []card.Effect) []omission[[]card.Effect] {
	all := &omitter[[]card.Effect]{whole: effects}
	for i, e := range effects {
		o := &omitter[card.Effect]{whole: e}
		o.drop(e.Verb != card.Chooses, "all", func(e *card.Effect) { *e = card.Effect{Verb: card.Chooses} })
		o.drop(e.Tapped, "tapped", func(e *card.Effect) { e.Tapped = false })
		o.drop(e.Condition.Kind != card.Always, "its condition", func(e *card.Effect) { e.Condition = card.Condition{} })
		dropWithin(o, "", changeOmissions(e.Change), func(e *card.Effect, c card.Change) { e.Change = c })
		dropWithin(o, "then ", effectOmissions(e.Then), func(e *card.Effect, then []card.Effect) { e.Then = then })
		dropWithin(o, "else ", effectOmissions(e.Else), func(e *card.Effect, other []card.Effect) { e.Else = other })
		if e.Delayed != nil {
			dropWithin(o, "delayed ", abilityOmissions(*e.Delayed), func(e *card.Effect, a card.Ability) { e.Delayed = &a })
		}
		dropWithin(all, fmt.Sprintf("effect %d: ", i+1), o.all, func(list *[]card.Effect, e card.Effect) { *list = replaced(*list, i, e) })
	}
	return all.all
}

func changeOmissions(c card.Change) []omission[card.Change] {
	o := &omitter[card.Change]{whole: c}
	o.drop(c.Power != 0, "power", func(c *card.Change) { c.Power = 0 })
	o.drop(c.Toughness != 0, "toughness", func(c *card.Change) { c.Toughness = 0 })
	o.drop(c.SetsBase, "base size", func(c *card.Change) { c.SetsBase = false })
	o.drop(c.Rules != 0, "its rule", func(c *card.Change) { c.Rules = 0 })
	// No card asks what is a Demon, so only a subtype that replaces others can be seen.
	o.drop(c.LosesSubtypes, "subtype", func(c *card.Change) { c.AddsSubtype, c.LosesSubtypes = "", false })
	dropWithin(o, "gains ", withoutEachKeyword(c.Gains), func(c *card.Change, k card.Keywords) { c.Gains = k })
	dropWithin(o, "loses ", withoutEachKeyword(c.Loses), func(c *card.Change, k card.Keywords) { c.Loses = k })
	if c.Grants != nil {
		dropWithin(o, "granted ", abilityOmissions(*c.Grants), func(c *card.Change, a card.Ability) { c.Grants = &a })
	}
	return o.all
}
