package worth

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Appraiser prices cards by one set of weights. It remembers what it has read,
// and is for one goroutine at a time.
type Appraiser struct {
	Weights
	profiles map[*card.Card]*Profile
}

// NewAppraiser returns an appraiser that has read no card yet.
func NewAppraiser(weights Weights) *Appraiser {
	return &Appraiser{Weights: weights, profiles: map[*card.Card]*Profile{}}
}

// Profile is what the AI needs to know about a card.
type Profile struct {
	Card *card.Card
	Cost int

	Promise  Points // what casting it is expected to bring
	Hold     Points // what it is worth in hand
	Standing Points // what its abilities are worth while it is on the battlefield
	Arrival  Points // what its entering brings
	Legacy   Points // what its death gives back
	Worn     Points // what its triggers are worth while it is attached to something
	Gear     Points // what it adds to the creature that it is attached to

	// What the creature, or the one that it is attached to, gains by attacking and by getting through.
	OnAttack, OnHit Points
	Surge           *card.Change // how it grows when it attacks
	Volley          *card.Amount // what its attack can deal to a player, blocked or not
	Pumps           bool         // it turns spare mana into damage

	Mana      *card.Effect // its mana ability
	OneShot   bool         // which uses it up
	Discounts bool
	Recurs    bool         // it can be used from the graveyard
	Enables   bool         // it pays to cast this before other spells
	Boost     *card.Change // what it adds to a creature, as an instant
	Burn      *card.Amount // what it deals to a player, as a spell

	Roles            Roles // of all its modes
	Modes, Activated []Use
}

// Makes is the mana that the card can make.
func (p *Profile) Makes() mana.Colors {
	if p.Mana == nil {
		return 0
	}
	return p.Mana.Colors
}

// Profile reads a card.
func (a *Appraiser) Profile(c *card.Card) *Profile {
	p := a.profiles[c]
	if p == nil {
		p = &Profile{Card: c, Cost: c.Cost.Value()}
		a.profiles[c] = p // first, in case it makes tokens of itself
		a.read(p)
	}
	return p
}

func (a *Appraiser) read(p *Profile) {
	c := p.Card
	for i := range c.Abilities {
		switch ability := &c.Abilities[i]; ability.Kind {
		case card.SpellAbility:
			a.readMode(p, ability)
		case card.ActivatedAbility:
			a.readActivated(p, ability)
		case card.TriggeredAbility:
			a.readTrigger(p, ability)
		case card.StaticAbility:
			a.readStatic(p, ability)
		case card.FlashbackAbility, card.GraveyardCastAbility:
			p.Recurs = true
		case card.DiscountAbility:
			p.Standing += a.Discount * float64(ability.Discount)
			p.Discounts, p.Enables = true, true
		}
	}
	if len(p.Modes) == 0 {
		p.Modes = []Use{a.use(c, nil)}
	}
	for _, mode := range p.Modes {
		p.Roles |= mode.Roles
	}
	if c.Is(card.Permanents) {
		a.sumUpPermanent(p)
	}
	p.Hold = p.Promise * a.shareHeld(p)
}

func (a *Appraiser) sumUpPermanent(p *Profile) {
	if equip := p.Card.Nth(card.ActivatedAbility, 0); equip != nil && p.Card.HasSubtype(card.EquipmentType) {
		const cheapEquip = 3
		p.Standing += a.Gear * (p.Gear + p.OnAttack + p.Worn + 1) * cheapEquip / float64(cheapEquip+equip.Cost.Mana.Value())
		p.Promise = p.Standing + p.Arrival
		return
	}
	p.Standing += a.AttackUses * (p.OnAttack + p.OnHit)
	p.Promise = p.Standing + p.Arrival + p.Gear + when(p.Mana != nil && !p.OneShot, a.Source)
	if p.Card.Is(card.Creatures) {
		p.Promise += a.Body(Printed(p.Card))
	}
}

func (a *Appraiser) shareHeld(p *Profile) float64 {
	switch {
	case p.Card.Is(card.Permanents):
		return a.HoldPermanent
	case p.Roles&(Removal|Counter) != 0:
		return a.HoldRemoval
	case withVerb(p.Modes[0].effects(), card.Changes) != nil:
		return a.HoldTrick
	}
	return a.HoldSpell
}

func (u *Use) effects() []card.Effect {
	if u.Ability == nil {
		return nil
	}
	return u.Ability.Effects
}

func (a *Appraiser) readMode(p *Profile, ability *card.Ability) {
	use := a.use(p.Card, ability)
	p.Modes, p.Promise = append(p.Modes, use), max(p.Promise, use.Worth)
	if e := withVerb(ability.Effects, card.Changes); use.Roles == Trick && e.Change.Power > 0 {
		p.Boost = &e.Change
	}
	p.Burn = cmp.Or(burnOf(ability), p.Burn)
}

// burnOf is what an ability can deal to a player, or nil.
func burnOf(ability *card.Ability) *card.Amount {
	if e := withVerb(ability.Effects, card.DealsDamage); e != nil && e.Object.Admits != card.Objects {
		return &e.Amount
	}
	return nil
}

func (a *Appraiser) readActivated(p *Profile, ability *card.Ability) {
	use := a.use(p.Card, ability)
	p.Activated = append(p.Activated, use)
	cost, change := ability.Cost.Mana.Value(), withVerb(ability.Effects, card.Changes)
	const cheap = 4
	expected := a.ActivatedUses * max(use.Worth, 0) * cheap / float64(cheap+cost)
	switch {
	case ability.IsMana():
		p.Mana, p.OneShot = &ability.Effects[0], ability.Cost.SacrificesThis
		p.Standing += when(p.OneShot, a.Treasure)
	case ability.Zone == card.Graveyard:
		p.Legacy, p.Recurs = p.Legacy+expected, true
	case use.Repeats && cost == 1 && change != nil && change.Object.Kind == card.Source && change.Change.Power > 0:
		p.Pumps = true
		p.Standing += a.Firebreathing
	case withVerb(ability.Effects, card.Attaches) == nil:
		p.Standing += expected * (1 + when(use.Repeats && cost <= 1, typicalAmount))
	}
}

func (a *Appraiser) readTrigger(p *Profile, ability *card.Ability) {
	gain, on := a.Effects(ability.Effects), ability.Trigger.On
	if ability.Condition.Kind != card.Always {
		gain /= 2
	}
	subject := ability.Trigger.Subject.Kind
	own := subject == card.Source || subject == card.Host
	switch {
	case own && on&card.Enters != 0:
		p.Arrival += gain
	case own && on&card.Dies != 0:
		p.Legacy += gain * (1 - when(ability.Effects[0].Amount.Kind != card.Fixed, 2.0/3))
		p.Standing += p.Legacy / 2
	case own && on&card.Attacks != 0:
		a.readAttackTrigger(p, ability, gain)
	case own && on&card.HitsAPlayer != 0:
		p.OnHit += gain
	case own:
		p.Standing += gain * a.TriggerUses / 3
	case find(ability.Effects, func(e *card.Effect) bool { return e.Object.Kind == card.Host }) != nil:
		p.Worn += gain * a.TriggerUses * typicalAmount
	default:
		p.Standing += gain * a.TriggerUses * (1 + when(on&card.BeginUpkeep != 0, 2))
		p.Enables = p.Enables || on&(card.Enters|card.IsCastByYou) != 0
	}
}

func (a *Appraiser) readAttackTrigger(p *Profile, ability *card.Ability, gain Points) {
	first := &ability.Effects[0]
	p.Volley = burnOf(ability)
	switch {
	case first.Verb == card.Changes && first.Object.Kind == card.Source && ability.Condition.Kind == card.Always:
		p.Surge = &first.Change
		p.Standing += a.AttackUses * gain / 2
	case first.Verb == card.Charges && first.Mana.X > 0:
		p.Pumps = true
		p.Standing += a.AttackUses * gain
	default:
		p.OnAttack += gain
	}
}

// readStatic prices only what a static ability may do later: what it does now shows in the creatures' stats.
func (a *Appraiser) readStatic(p *Profile, ability *card.Ability) {
	gain := a.Body(typicalCreature.With(&ability.Change, 1)) - a.Body(typicalCreature)
	switch ability.Affects.Kind {
	case card.Host:
		p.Gear += gain
	case card.Source:
		p.Standing += when(ability.Condition.Kind != card.Always, a.Anthem*gain/2)
	default:
		p.Standing += a.Anthem * max(gain, 1)
		p.Arrival += gain * typicalCrowd / 4
	}
}
