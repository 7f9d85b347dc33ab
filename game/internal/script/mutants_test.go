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

func withoutEachBit[Set ~uint8 | ~uint16 | ~uint32](set Set, name func(Set) string) (all []omission[Set]) {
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
	supertypes := withoutEachBit(c.Supertypes, func(bit card.Supertypes) string { return bit.Names()[0] })
	dropWithin(o, "being ", supertypes, func(c *card.Card, s card.Supertypes) { c.Supertypes = s })
	o.drop(c.Loyalty > 0, "a point of loyalty", func(c *card.Card) { c.Loyalty-- })
	o.drop(c.EntersTapped, "entering tapped", func(c *card.Card) { c.EntersTapped = false })
	o.drop(c.Uncounterable, "being uncounterable", func(c *card.Card) { c.Uncounterable = false })
	o.drop(c.Adventure != nil, "its Adventure", func(c *card.Card) { c.Adventure = nil })
	o.drop(c.AsToken != nil, "its copies' exception", func(c *card.Card) {
		c.AsToken = new(*c.AsToken)
		c.AsToken.Supertypes = c.Supertypes
	})
	for i, a := range c.Abilities {
		name := fmt.Sprint("ability ", i+1)
		if c.Token && a.Condition.Filter.Qualities&card.Nontoken != 0 {
			continue // it never triggers; the card that it copies is tested for what stops it
		}
		// An ability with effects keeps its place and loses them instead, so that a case must see what it does, not just use it.
		o.drop(len(a.Effects) == 0, name, func(c *card.Card) { c.Abilities = slices.Delete(slices.Clone(c.Abilities), i, i+1) })
		dropWithin(o, name+": ", abilityOmissions(a), func(c *card.Card, a card.Ability) {
			if c.Abilities = replaced(c.Abilities, i, a); c.AsToken != nil {
				c.AsToken = new(*c.AsToken)
				c.AsToken.Abilities = c.Abilities
			}
		})
	}
	return o.all
}

func abilityOmissions(a card.Ability) []omission[card.Ability] {
	o := &omitter[card.Ability]{whole: a}
	// An ability that needs a defending player has no target unless its source is attacking anyway.
	needsDefender := slices.ContainsFunc(a.Targets, func(s card.Selector) bool { return s.Filter.Controller == card.DefenderControls })
	o.drop(a.Condition.Kind != card.Always && !needsDefender, "its condition", func(a *card.Ability) { a.Condition = card.Condition{} })
	o.drop(a.Trigger.During.Kind != card.Always, "whose turn", func(a *card.Ability) { a.Trigger.During = card.Condition{} })
	// Only a Dragon can be made to damage its own controller, and no Dragon watches for that.
	o.drop(a.Trigger.ByOpponent && a.Trigger.On != card.DamagesAPlayer, "the opponent", func(a *card.Ability) { a.Trigger.ByOpponent = false })
	o.drop(a.SorcerySpeed && a.Word != card.EquipWord && a.Word != card.LoyaltyWord, "its timing", func(a *card.Ability) { a.SorcerySpeed = false })
	o.drop(a.Word == card.EnchantWord, "what it enchants", func(a *card.Ability) { *a = card.Enchant(card.Permanents) })
	o.drop(a.Cost.Tap && !a.IsMana(), "tapping", func(a *card.Ability) { a.Cost.Tap = false })
	o.drop(a.Cost.Life > 0, "the life paid", func(a *card.Ability) { a.Cost.Life = 0 })
	o.drop(a.Cost.Discards > 0, "the discard", func(a *card.Ability) { a.Cost.Discards = 0 })
	o.drop(a.Cost.Sacrifices != nil, "the sacrifice", func(a *card.Ability) { a.Cost.Sacrifices = nil })
	o.drop(a.Cost.SacrificesThis, "its sacrifice", func(a *card.Ability) { a.Cost.SacrificesThis = false })
	o.drop(a.Cost.OpponentGains > 0, "the life given", func(a *card.Ability) { a.Cost.OpponentGains = 0 })
	o.drop(a.Cost.Loyalty != 0 || a.Cost.LoyaltyX, "its loyalty cost", func(a *card.Ability) { a.Cost.Loyalty, a.Cost.LoyaltyX = 0, false })
	o.drop(a.Word == card.LoyaltyWord, "being a loyalty ability", func(a *card.Ability) { a.Word = "" })
	o.drop(a.OncePerTurn, "once each turn", func(a *card.Ability) { a.OncePerTurn = false })
	o.drop(a.Trigger.Nth != 0, "which draw", func(a *card.Ability) { a.Trigger.Nth = 0 })
	o.drop(a.Trigger.ToYou, "against you", func(a *card.Ability) { a.Trigger.ToYou = false })
	o.drop(a.Trigger.Together, "one or more", func(a *card.Ability) { a.Trigger.Together = false })
	o.drop(a.Kind == card.KickerAbility, "its cost", func(a *card.Ability) { a.Cost = card.Cost{} })
	o.drop(a.Kind == card.RebateAbility, "which target", func(a *card.Ability) { a.Affects = card.A() })
	for i, room := range a.LeadsTo {
		// A room with one way on has no choice to lose.
		o.drop(len(a.LeadsTo) > 1, "the way to "+room, func(a *card.Ability) { a.LeadsTo = slices.Delete(slices.Clone(a.LeadsTo), i, i+1) })
	}
	for i, target := range a.Targets {
		dropWithin(o, fmt.Sprintf("target %d: ", i+1), selectorOmissions(target), func(a *card.Ability, s card.Selector) { a.Targets = replaced(a.Targets, i, s) })
	}
	dropWithin(o, "its subject: ", selectorOmissions(a.Trigger.Subject), func(a *card.Ability, s card.Selector) { a.Trigger.Subject = s })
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
		o.drop(e.Counter != card.PlusOne, "the kind of counter", func(e *card.Effect) { e.Counter = card.PlusOne })
		o.drop(e.Counters > 0, "entering with counters", func(e *card.Effect) { e.Counters = 0 })
		// What only its owner can target comes back under their control either way.
		yoursAnyway := i > 0 && effects[i-1].Object.Filter.Owner == card.YouControl
		o.drop(e.ForYou && !yoursAnyway, "under your control", func(e *card.Effect) { e.ForYou = false })
		o.drop(e.Lasting, "its duration", func(e *card.Effect) { e.Lasting = false })
		if e.Object.Kind == card.Matching {
			dropWithin(o, "its object: ", selectorOmissions(e.Object), func(e *card.Effect, s card.Selector) { e.Object = s })
		}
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

// selectorOmissions leaves out each limit that goes beyond types, colours and who controls a thing.
func selectorOmissions(s card.Selector) []omission[card.Selector] {
	const tokenOrNot = card.IsToken | card.Nontoken
	o, f := &omitter[card.Selector]{whole: s}, s.Filter
	o.drop(s.AnyNumberIfKicked, "any number if kicked", func(s *card.Selector) { s.AnyNumberIfKicked = false })
	o.drop(f.NotTypes != 0, "the type ruled out", func(s *card.Selector) { s.Filter.NotTypes = 0 })
	o.drop(f.MinPower|f.MaxPower != 0, "the limit on power", func(s *card.Selector) { s.Filter.MinPower, s.Filter.MaxPower = 0, 0 })
	o.drop(f.MaxValue != nil, "the limit on mana value", func(s *card.Selector) { s.Filter.MaxValue = nil })
	o.drop(f.Owner != card.Anyone, "its owner", func(s *card.Selector) { s.Filter.Owner = card.Anyone })
	o.drop(f.Qualities&tokenOrNot != 0, "whether it is a token", func(s *card.Selector) { s.Filter.Qualities &^= tokenOrNot })
	return o.all
}

func changeOmissions(c card.Change) []omission[card.Change] {
	o := &omitter[card.Change]{whole: c}
	o.drop(c.Power != 0, "power", func(c *card.Change) { c.Power = 0 })
	o.drop(c.Toughness != 0, "toughness", func(c *card.Change) { c.Toughness = 0 })
	o.drop(c.SetsBase, "base size", func(c *card.Change) { c.SetsBase = false })
	rules := withoutEachBit(c.Rules, func(bit card.Rules) string { return fmt.Sprint(bit) })
	dropWithin(o, "rule ", rules, func(c *card.Change, r card.Rules) { c.Rules = r })
	// No card asks what is a Demon, so only a subtype that replaces others can be seen.
	o.drop(c.LosesSubtypes, "subtype", func(c *card.Change) { c.AddsSubtype, c.LosesSubtypes = "", false })
	dropWithin(o, "gains ", withoutEachKeyword(c.Gains), func(c *card.Change, k card.Keywords) { c.Gains = k })
	dropWithin(o, "loses ", withoutEachKeyword(c.Loses), func(c *card.Change, k card.Keywords) { c.Loses = k })
	if c.Grants != nil {
		dropWithin(o, "granted ", abilityOmissions(*c.Grants), func(c *card.Change, a card.Ability) { c.Grants = &a })
	}
	return o.all
}
