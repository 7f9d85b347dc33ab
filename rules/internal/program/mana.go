package program

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Mana is a mana ability (605), taken apart so that payment can plan with it.
type Mana struct {
	// Adds is what it adds, or Else if there is an If that fails. It is nil if the ability does something else
	// first, and then has to be run to see.
	Adds, Else *ir.AddMana
	If         ir.Condition

	Rest      int32 // the instruction from which the rest of it runs
	Hurts     int   // the life that it costs, and roughly what the rest does
	OneShot   bool  // it costs more than tapping, mana and life
	Planned   bool  // what it adds can be known before its cost is paid
	Automatic bool  // payment may use it unasked, since it needs no choice but of the mana
}

// Source describes a card whose mana the solver can plan with as it is: one mana of some colours, or several of
// one type, for tapping it and perhaps sacrificing it.
type Source struct {
	Any     bool // it has a mana ability; if Makes is empty, not such a plain one
	Makes   mana.Colors
	Tier    mana.Tier
	Most    int32    // Plenty if the amount varies
	Ability *Ability // nil if its land types give it
}

// takeApart describes a mana ability, and compiles it so that what follows its mana can be run by itself.
func (e *emitter) takeApart(body ir.Effect, cost *Cost) *Mana {
	parts := flatten(nil, body)
	m := &Mana{Automatic: true}
	switch first := bare(parts[0]).(type) { //nolint:gochecksumtype // the rest are left as they are
	case ir.AddMana:
		m.Adds = &first
	case ir.If:
		then, addsThen := bare(first.Then).(ir.AddMana)
		other, addsElse := bare(first.Else).(ir.AddMana)
		if addsThen && addsElse {
			m.If, m.Adds, m.Else = first.Holds, &then, &other
		}
	default:
	}
	e.effect(parts[0])
	if m.Adds != nil {
		m.Rest = e.here()
	}
	for _, part := range parts[1:] {
		e.effect(part)
		m.Hurts++
	}
	adding := parts[0]
	if add, is := bare(adding).(ir.AddMana); is {
		add.WhenSpent = nil // whose variables are its own
		adding = add
	}
	m.Planned = m.Adds != nil && !ir.Includes(adding, ir.X) && !ir.Contains[ir.Value](adding) && !readsVariable(adding) &&
		(cost == nil || m.Adds.Who == nil || m.Adds.Who == ir.Selector(ir.You))
	m.Automatic = m.Planned
	if cost != nil {
		m.price(cost)
	}
	return m
}

func (m *Mana) price(cost *Cost) {
	m.OneShot = !cost.Tap
	if cost.UsesX || cost.Bends || cost.Varies || cost.Mana.X > 0 || cost.Mana.Snow > 0 || cost.Mana.Phyrexian != (mana.Cost{}).Phyrexian {
		m.Automatic = false
	}
	for _, act := range cost.Acts {
		if life, pays := act.Do.(ir.LoseLife); pays {
			n, _ := life.N.(ir.N)
			m.Hurts += int(n)
		} else {
			m.OneShot = true
		}
		m.Automatic = m.Automatic && act.Chosen == nil && !ir.Contains[ir.All](act.Do) && !ChoosesCounters(act.Do)
	}
}

func flatten(parts []ir.Effect, e ir.Effect) []ir.Effect {
	seq, isSeq := bare(e).(ir.Seq)
	if !isSeq {
		return append(parts, e)
	}
	for _, part := range seq {
		parts = flatten(parts, part)
	}
	return parts
}

// bare is an effect without the wrappers that only describe it.
func bare(e ir.Effect) ir.Effect {
	switch e := e.(type) { //nolint:gochecksumtype // the rest are left as they are
	case ir.Outlined:
		return bare(e.Do)
	case ir.Action:
		return bare(e.Do)
	case ir.Seq:
		if len(e) == 1 {
			return bare(e[0])
		}
	default:
	}
	return e
}

func (c *Card) summarizeMana() {
	abilities := slices.DeleteFunc(slices.Clone(c.Activated), func(a *Ability) bool { return a.Mana == nil })
	basics := c.Printed.Subtypes.Basics
	c.Source = Source{Any: basics != 0 || len(abilities) > 0, Most: Plenty}
	switch {
	case len(abilities) == 0:
		c.Source.Makes, c.Source.Most = basics, 1
	case len(abilities) == 1 && basics == 0:
		c.Source.describe(abilities[0])
	}
	if c.Source.Makes == 0 && len(abilities) > 0 {
		c.Source.Most = 1
		for _, a := range abilities {
			c.Source.Most = max(c.Source.Most, mostOf(a.Mana))
		}
	}
	if c.Source.Tier != mana.OneShot && c.Printed.Types&card.Lands == 0 {
		c.Source.Tier = mana.Creature
	}
}

func (s *Source) describe(a *Ability) {
	m, cost := a.Mana, a.Costs[0]
	sacrifices := len(cost.Acts) == 1 && isSelfSacrifice(cost.Acts[0].Do)
	if !m.Automatic || int(m.Rest) < len(a.Code) || a.If != nil || a.Limit != ir.Unlimited || a.Sorcery ||
		!a.Zones.Has(card.Battlefield) || !cost.Tap || cost.Mana != (mana.Cost{}) || len(cost.Acts) > 0 && !sacrifices {
		return
	}
	makes, most := plainYield(m.Adds)
	if m.Else != nil {
		if other, _ := plainYield(m.Else); other != makes || makes.Len() > 1 {
			return
		}
		most = Plenty
	}
	if makes == 0 {
		return
	}
	s.Makes, s.Most, s.Ability = makes, most, a
	if sacrifices {
		s.Tier = mana.OneShot
	}
}

func isSelfSacrifice(e ir.Effect) bool {
	move, moves := e.(ir.Move)
	return moves && move.What == ir.Selector(ir.This) && move.Cause == play.BySacrificing
}

// plainYield is the types on offer and the most that is made, or no types if the solver could not plan with it.
func plainYield(adds *ir.AddMana) (makes mana.Colors, most int32) {
	if IsEarmarked(adds) {
		return 0, 0
	}
	for _, yield := range adds.Yields {
		makes, most = makes|TypesIn(yield), max(most, int32(yield.Total()))
	}
	if times, fixed := adds.Times.(ir.N); fixed {
		most *= int32(times)
	} else if adds.Times != nil {
		most = Plenty
	}
	if makes.Len() > 1 && (most != 1 || makes.Has(mana.Colorless)) {
		return 0, 0
	}
	return makes, most
}

// TypesIn is the types of mana in a pool.
func TypesIn(pool mana.Pool) (types mana.Colors) {
	for color, n := range pool {
		if n > 0 {
			types |= mana.Color(color).Set()
		}
	}
	return types
}

// IsEarmarked reports whether mana is added with a restriction or a rider (106.6).
func IsEarmarked(adds *ir.AddMana) bool {
	return adds.ForSpells != nil || adds.ForAbilities != nil || adds.Uncounterable || adds.Kept != ir.Forever ||
		adds.WhenSpent != nil
}

func readsVariable(e ir.Effect) (found bool) {
	ir.Walk(e, func(v ir.Var) { found = found || v != 0 })
	return found
}

// mostOf is the most mana that an ability can add, or Plenty.
func mostOf(m *Mana) int32 {
	if m.Adds == nil || m.Else != nil || m.Adds.Like == ir.EachColorAmong {
		return Plenty
	}
	most := int32(1)
	for _, yield := range m.Adds.Yields {
		most = max(most, int32(yield.Total()))
	}
	if times, fixed := m.Adds.Times.(ir.N); fixed {
		return most * int32(times)
	} else if m.Adds.Times != nil {
		return Plenty
	}
	return most
}
