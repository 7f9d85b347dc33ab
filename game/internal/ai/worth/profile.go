package worth

import (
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
	Buried   Points // what it is worth in a graveyard
	Standing Points // what its abilities are worth while it is on the battlefield
	Arrival  Points // what its entering brings
	Legacy   Points // what its death gives back
	Worn     Points // what its triggers are worth while it is attached to something
	Gear     Points // what it adds to the creature that it is attached to

	// What the creature, or the one that it is attached to, gains by attacking and by getting through.
	OnAttack, OnHit Points
	Surge           *card.Change  // how it grows when it attacks
	Swell           *card.Ability // makes it bigger once a turn, for life alone
	Volley          *card.Amount  // what its attack can deal to a player, blocked or not
	Pumps           bool          // it turns spare mana into damage

	Mana        *card.Effect // its mana abilities, as one
	OneShot     bool         // which uses it up
	Fetches     bool         // it is a land that gives itself up for another
	Cycles      bool         // it can be traded from the hand for another card
	Ritual      bool         // it is a spell that only makes mana
	Discounts   bool
	CostsUpkeep bool // each upkeep it takes a permanent back to a hand
	Rebates     bool // what it costs, or costs to equip, depends on the target
	Ward        int
	OpenWalks   card.Keywords // the landwalks that it lets in
	Sweeps      bool          // it harms many creatures at once
	Recurs      bool          // it can be used from the graveyard
	Blesses     bool          // it is an Aura that only helps what it enchants
	Enables     bool          // it pays to cast this before other spells
	Kills       *card.Effect  // the one by which it does away with creatures, as a spell
	Boost       *card.Change  // what it adds to a creature, as an instant
	Burn        *card.Amount  // what it deals to a player, as a spell

	Roles            Roles // of all its modes
	Modes, Activated []Use

	others    []Use    // the ways to use it that its own abilities do not list
	byLoyalty []Points // of a planeswalker
	boons     []Boon   // of an emblem, by level
	ahead     []Points // of a dungeon, by room
}

// Makes is the mana that the card can make, or fetch a land for.
func (p *Profile) Makes() mana.Colors {
	switch {
	case p.Fetches:
		return mana.AnyColor
	case p.Mana == nil:
		return 0
	}
	return p.Mana.Colors
}

// CastableWith reports whether enough mana of some colours would pay for the card.
func (p *Profile) CastableWith(colors mana.Colors) bool {
	cost := &p.Card.Cost
	if p.Card.Colors&^colors == 0 {
		return true
	}
	for either := range cost.Hybrid.All {
		if either.Len() > 1 && either&colors == 0 {
			return false
		}
	}
	return mana.Cost{Pips: cost.Pips}.Colors()&^colors == 0
}

// Profile reads a card.
func (a *Appraiser) Profile(c *card.Card) *Profile {
	p := a.profiles[c]
	if p == nil {
		p = &Profile{Card: c, Cost: (c.Cost.Least() + c.Cost.Value()) / 2, OpenWalks: walksOver(c)}
		a.profiles[c] = p // first, in case it makes tokens of itself
		a.read(p)
	}
	return p
}

func (a *Appraiser) read(p *Profile) {
	switch c := p.Card; {
	case c.Is(card.Emblems):
		a.readEmblem(p)
	case c.Is(card.Dungeons):
		a.readDungeon(p)
	case !c.Is(card.Designations):
		a.readCard(p)
	}
}

func (a *Appraiser) readCard(p *Profile) {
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
		case card.RebateAbility:
			p.Rebates = true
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
	if c.Adventure != nil {
		p.Promise += a.Profile(c.Adventure).Promise / 2
	}
	if c.Form != nil {
		p.Promise = max(p.Promise, leastPromise, when(removes(c), a.Removal))
	}
	p.Hold, p.Buried = a.hold(p), when(p.Recurs, a.HoldBuried*p.Promise)
}

func (a *Appraiser) sumUpPermanent(p *Profile) {
	if p.Card.Form != nil {
		a.allowForOutline(p)
	}
	if equip := p.Card.Nth(card.ActivatedAbility, 0); equip != nil && p.Card.HasSubtype(card.EquipmentType) {
		const cheapEquip = 3
		p.Standing += a.Gear * (p.Gear + p.OnAttack + p.Worn + 1) * cheapEquip / float64(cheapEquip+equip.Cost.Mana.Value())
		p.Promise = p.Standing + p.Arrival
		return
	}
	if p.Card.Is(card.Planeswalkers) {
		a.readPlaneswalker(p)
	}
	p.Blesses = p.Card.HasSubtype(card.AuraType) && !AimOfAura(p.Card).Harms
	p.Standing += a.AttackUses*p.OnAttack + a.HitUses*p.OnHit
	p.Promise = p.Standing + p.Arrival + p.Gear + when(p.Mana != nil && !p.OneShot || p.Fetches, a.Source)
	if p.Card.Is(card.Creatures) {
		p.Promise += a.Body(printed(p.Card))
	}
	p.Promise += a.Planeswalker(p, p.Card.Loyalty)
}

func (a *Appraiser) hold(p *Profile) Points {
	switch effects := p.Modes[0].effects(); {
	case removes(p.Card):
		return a.Removal * a.HoldRemoval * a.HoldRemoval // less than a spell, since it cannot wait for an attack
	case p.Roles&(Removal|Counter) != 0:
		return p.Promise * a.HoldRemoval
	case p.Card.Is(card.Creatures) && p.Card.Cost.X > 0 && p.Card.Toughness == 0:
		return p.Standing + a.Body(Stats{Power: 2, Toughness: 1, Keywords: p.Card.Keywords}) // so that it waits to be bigger
	case p.Card.Is(card.Permanents):
		return p.Promise * a.HoldPermanent
	case len(p.Modes) == 1 && onlyHeals(effects):
		return a.firstAid(effects)
	case find(effects, sweeps) != nil:
		return a.Removal // so that it waits for more than one small creature
	case find(effects, changesObjects) != nil:
		return p.Promise * a.HoldTrick
	case rescueIn(effects) != nil || withVerb(effects, card.Shields) != nil:
		return a.Trick * a.HoldTrick
	case p.Ritual && effects[0].Amount.Kind == card.Fixed:
		return 2.5 * a.Card // what it pays for could mostly be cast later without it
	}
	return p.Promise * a.HoldSpell
}

// firstAid is what life that can be gained at any time is worth in reserve: as much as it would be once it is needed.
func (a *Appraiser) firstAid(effects []card.Effect) Points {
	const hurt = 12
	return a.LifeTotal(hurt+int(amount(effects[0].Amount))) - a.LifeTotal(hurt)
}

func (u *Use) effects() []card.Effect {
	if u.Ability == nil {
		return nil
	}
	return u.Ability.Effects
}
