package worth

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

func (a *Appraiser) readMode(p *Profile, ability *card.Ability) {
	use := a.use(p.Card, ability)
	p.Modes, p.Promise = append(p.Modes, use), max(p.Promise, use.Worth)
	if e := withVerb(ability.Effects, card.Changes); use.Roles == Trick && e != nil && e.Change.Power > 0 {
		p.Boost = &e.Change
	}
	p.Ritual = len(ability.Effects) == 1 && ability.Effects[0].Verb == card.AddsMana
	p.Sweeps = p.Sweeps || find(ability.Effects, harmsMany) != nil
	p.Kills = cmp.Or(p.Kills, find(ability.Effects, killsCreatures))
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
	uses := a.ActivatedUses
	if ability.Cost.Tap && !ability.Cost.SacrificesThis {
		uses = a.TapUses
	}
	expected := uses * max(use.Worth, 0) * cheap / float64(cheap+cost)
	switch {
	case ability.IsMana():
		a.readMana(p, ability)
	case use.IsLoyalty(): // readPlaneswalker weighs them together
	case use.Fetches:
		p.Fetches = true
	case ability.Zone == card.Hand: // it is of no use on the battlefield
		p.Cycles = p.Cycles || withVerb(ability.Effects, card.Draws) != nil
	case ability.Zone == card.Graveyard:
		p.Legacy, p.Recurs = p.Legacy+expected, true
	case ability.Cost.SacrificesThis && !p.Card.Is(card.Creatures|card.Lands) && onlyHeals(ability.Effects):
		p.Standing += a.firstAid(ability.Effects)
	case use.Repeats && cost == 1 && change != nil && change.Object.Kind == card.Source && change.Change.Power > 0:
		p.Pumps = true
		p.Standing += a.Firebreathing
	case ability.OncePerTurn && cost == 0 && ability.Effects[0].Object.Kind == card.Source && ability.Effects[0].Change.Power > 0:
		p.Swell = ability
		p.Standing += expected
	case withVerb(ability.Effects, card.Attaches) == nil:
		p.Standing += expected * (1 + when(use.Repeats && cost <= 1, typicalAmount))
	}
}

// readMana adds an ability to what the card makes, less the mana that it takes.
func (a *Appraiser) readMana(p *Profile, ability *card.Ability) {
	made, usedUp := ability.Effects[0], ability.Cost.SacrificesThis
	if made.Amount.Kind == card.Fixed {
		made.Amount.N = max(made.Amount.N-ability.Cost.Mana.Value(), 0)
	}
	switch {
	case ability.Zone != card.Battlefield:
	case p.Mana == nil || p.OneShot && !usedUp:
		p.Mana, p.OneShot = &made, usedUp
		p.Standing += when(usedUp, a.Treasure)
	case !usedUp:
		p.Mana.Colors |= made.Colors
	}
}

func (a *Appraiser) readTrigger(p *Profile, ability *card.Ability) {
	gain, on := a.Effects(ability.Effects), ability.Trigger.On
	if ability.Condition.Kind != card.Always {
		gain /= 2
	}
	subject := ability.Trigger.Subject.Kind
	own := subject == card.Source || subject == card.Host && on&card.BeginUpkeep == 0
	everyTurn := on&card.BeginUpkeep != 0 || on&card.DrawsACard != 0 && subject == card.AllPlayers
	p.CostsUpkeep = p.CostsUpkeep || on&card.BeginUpkeep != 0 && find(ability.Effects, bounces) != nil
	switch {
	case ability.Word == card.WardWord:
		p.Ward = ability.Effects[0].Mana.Value()
		p.Standing += a.Untouched / 2
	case own && on&card.Enters != 0:
		p.Arrival += gain
	case own && on&card.Dies != 0:
		p.Legacy += gain * (1 - when(ability.Effects[0].Amount.Kind != card.Fixed, 2.0/3))
		p.Standing += p.Legacy / 2
	case own && on&card.Attacks != 0:
		a.readAttackTrigger(p, ability, gain)
	case own && on&(card.HitsAPlayer|card.DamagesAPlayer) != 0:
		p.OnHit += gain
	case own:
		p.Standing += gain * a.TriggerUses / 3
	case find(ability.Effects, func(e *card.Effect) bool { return e.Object.Kind == card.Host }) != nil:
		p.Worn += gain * a.TriggerUses * typicalAmount
	case everyTurn:
		p.Standing += gain * a.UpkeepUses
	case on&card.IsCastByYou != 0:
		p.Standing, p.Enables = p.Standing+gain*a.SpellUses, true
	default:
		p.Standing += gain * a.TriggerUses
		p.Enables = p.Enables || on&card.Enters != 0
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
	switch affects := &ability.Affects; {
	case ability.Change.Rules&card.ControlledByYou != 0:
		p.Gear += 1.5 * a.Removal
		if len(p.Modes) > 0 {
			p.Modes[0].Roles |= Removal
		}
	case affects.Kind == card.Host:
		p.Gear += gain
	case ability.Change.Per.Kind == card.LifeTotal:
		const typicalLifeTotal = 15
		p.Arrival += (a.Power + a.Toughness) * tapered(typicalLifeTotal)
	case affects.Kind == card.Source:
		p.Standing += when(ability.Condition.Kind != card.Always, a.Anthem*gain/2)
	case gain == 0 && affects.Filter.Controller == card.Anyone: // it does as much for opponents
	default:
		p.Standing += a.Anthem * max(gain, 1)
		p.Arrival += gain * typicalCrowd / 4
	}
}
