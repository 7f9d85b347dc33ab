package worth

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// A compiled card's outline leaves out what the tree has no word for. This file makes up for it.

const (
	// leastPromise is what any card is taken to bring, since somebody put it in a deck.
	leastPromise Points = 0.5
	// slight is enough to make a play worth mana that has no other use.
	slight Points = 0.3
)

// The keywords that say more of an ability than its outline does.
var (
	deferringWords = []string{"foretell", "suspend", "plot"}
	crewingWords   = []string{"crew", "saddle"}
)

// allowForOutline takes a permanent that is not a creature to be worth something for its cost, whatever was understood of it.
func (a *Appraiser) allowForOutline(p *Profile) {
	c := p.Card
	if c.Is(card.Creatures | card.Lands | card.Planeswalkers) {
		p.Standing = max(p.Standing, -a.Body(printed(c))/2)
		if c.Is(card.Creatures) && len(c.Abilities) > 0 && p.Mana == nil {
			const perMana = 1.6
			known := a.Body(printed(c)) + p.Standing + p.Arrival + p.OnAttack + p.OnHit
			p.Standing += a.Unread * max(1+perMana*float64(min(p.Cost, EnoughMana))-known, 0)
		}
		return
	}
	if c.Toughness > 0 { // a Vehicle
		const shareCrewed = 0.5
		p.Standing += shareCrewed * a.Body(printed(c))
	}
	if c.HasSubtype(card.EquipmentType) { // which has a least price of its own
		return
	}
	if slices.ContainsFunc(c.Abilities, func(ability card.Ability) bool { return ability.Word == "copy" }) {
		return // if it is still itself, it found nothing to copy
	}
	const perMana = 0.4
	usedUp := slices.ContainsFunc(c.Abilities, func(ability card.Ability) bool { return ability.Cost.SacrificesThis })
	least := slight
	if !usedUp && !c.Token && p.Mana == nil && p.Gear == 0 && p.Arrival <= 0 && !removes(c) {
		least += slight + perMana*float64(p.Cost)
	}
	p.Standing = max(p.Standing, least)
}

// removes reports whether a compiled permanent that is not a creature is little but an answer to an opponent's.
func removes(c *card.Card) bool {
	if c.Form == nil || c.Is(card.Creatures|card.Lands|card.Planeswalkers) {
		return false
	}
	return slices.ContainsFunc(c.Abilities, func(a card.Ability) bool {
		binds := a.Affects.Kind == card.Host && a.Change.Rules&card.CannotAttackYou != 0 && !isBoost(&a.Change)
		arrives := a.Trigger.Subject.Kind == card.Source && a.Trigger.On&card.Enters != 0
		return binds && c.HasSubtype(card.AuraType) || arrives && withVerb(a.Effects, card.ExilesUntilThisLeaves) != nil ||
			arrives && len(a.Targets) > 0 && a.Targets[0].Filter.Zone == card.Battlefield && a.Effects[0].To == card.Exiled
	})
}

// harmsMany reports whether an effect harms creatures without targeting them.
func harmsMany(e *card.Effect) bool {
	f := &e.Object.Filter
	return e.Object.Kind == card.Matching && f.Zone == card.Battlefield && f.Types&card.Creatures != 0 &&
		f.Controller != card.YouControl && !Favours(e)
}

// readOutlinedUse adds what a use brings that neither its outline nor the board after it shows.
func (a *Appraiser) readOutlinedUse(use *Use, c *card.Card, instant bool) {
	ability, cost := use.Ability, &use.Ability.Cost
	use.Defers = slices.Contains(deferringWords, ability.Word)
	change := withVerb(ability.Effects, card.Changes)
	animates := change != nil && change.Object.Kind == card.Source && !c.Is(card.Creatures)
	switch {
	case slices.Contains(crewingWords, ability.Word) || animates && ability.Kind == card.ActivatedAbility:
		use.Roles, use.Repeats = Development|Ambush, false
	case ability.Word == "morph":
		use.Roles = Development | Trick
	case instant && (len(ability.Targets) == 0 && find(ability.Effects, harmsMany) != nil || find(ability.Effects, isEdict) != nil):
		use.Roles = Removal
	case use.Defers:
		use.Roles = Development
	case instant && use.Roles == Trick && change != nil && (change.Lasting || change.Change.Gains.Has(card.Haste|card.Flying)):
		use.Roles |= Development
	}
	limited := ability.Kind == card.SpellAbility || cost.Tap || cost.SacrificesThis || cost.Mana.Value() > 0
	if !limited {
		return
	}
	draws := withVerb(ability.Effects, card.Draws) != nil
	for i := range ability.Effects {
		switch e := &ability.Effects[i]; {
		case e.Verb == card.Discards && draws && e.Subject.Kind == card.Controller: // the worst cards go
			use.Unseen += amount(e.Amount) * a.Card / 8
		case e.Verb == card.Delays && e.Delayed != nil && e.Delayed.Trigger.On&card.IsCastByYou != 0:
			use.Primes = true
		case e.Verb == card.Scries, e.Verb == card.Delays && len(ability.Targets) == 0:
			use.Unseen += max(a.effect(e), 0)
		case e.Verb == card.DiscardsAtRandom && e.Subject.Kind == card.Targeted: // which also stands for taking the best
			use.Unseen += a.Card / 2
		case e.Verb == card.Mills:
			use.Unseen -= a.effect(e) / 2
		}
	}
	if c.Is(card.Lands) && cost.SacrificesThis && len(ability.Targets) == 0 && withVerb(ability.Effects, card.Searches) != nil {
		use.Unseen += a.Card / 2 // for the colour that it finds
	}
	levelsUp := ability.SorcerySpeed && len(ability.Targets) == 0 && !use.IsLoyalty() && !cost.SacrificesThis
	use.Unseen += when(levelsUp, slight)
}

// Favours reports whether an effect does good to the objects that are chosen for it.
func Favours(e *card.Effect) bool {
	switch e.Verb {
	case card.Discards, card.DiscardsAtRandom, card.Sacrifices, card.IsSacrificed, card.Destroys, card.DealsDamage, card.Goads,
		card.ExilesUntilThisLeaves:
		return false
	case card.Moves:
		return e.To == card.Battlefield || e.To == card.Hand && e.Object.Filter.Zone != card.Battlefield
	case card.Changes:
		return e.Change.Power >= 0 && e.Change.Toughness >= 0
	}
	return true
}

// Befriends reports whether a colour or type that is chosen for a card is more likely to be for its controller's
// cards than against an opponent's.
func Befriends(c *card.Card, asking *card.Effect) bool {
	if asking != nil && asking.Verb == card.AddsMana || c.Is(card.Lands) {
		return true
	}
	own := func(s *card.Selector) bool { return s.Kind == card.Matching && s.Filter.Controller == card.YouControl }
	return slices.ContainsFunc(c.Abilities, func(a card.Ability) bool {
		return a.IsMana() || a.Kind == card.DiscountAbility || own(&a.Affects) || own(&a.Trigger.Subject) ||
			a.Change.Power > 0 || a.Trigger.On&card.IsCastByYou != 0 ||
			find(a.Effects, func(e *card.Effect) bool { return own(&e.Object) || own(&e.Amount.Of) || e.Verb == card.Digs }) != nil
	})
}
