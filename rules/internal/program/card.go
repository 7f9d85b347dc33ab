package program

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Card is a definition with its abilities sorted by when the engine needs them.
type Card struct {
	Printed Traits
	Def     *card.Card

	// Named is the card whose name it has, and Whole the one that it is a part of. Each is usually itself.
	Named, Whole       CardID
	Adventure, AsToken CardID

	IsAura, IsEquipment, IsLegend, IsWorld bool
	Usurps                                 bool // it gives control of what it is attached to
	InstantSpeed                           bool
	AtWork                                 bool // the layer pass has more to do for it than reprint it
	Inert                                  bool // its entering cannot change any permanent's traits, its own included

	// These describe its mana ability, if it has one.
	Makes    mana.Colors
	Tier     mana.Tier
	MostMana int32 // Plenty if the amount varies

	Mana, Additional, Alternative, FromGraveyard, Kicker    *Ability
	Thresholds                                              [card.Exiled + 1]Threshold // by zone
	Modes, Activated, Triggers, Statics, Discounts, Rebates []*Ability
}

// Traits are the characteristics that continuous effects can change.
type Traits struct {
	Subtypes               Subtypes
	Power, Toughness       int32
	Keywords               card.Keywords
	Types                  card.Types
	Rules                  card.Rules
	GoadedBy, CannotAttack play.Seats
	Equipped               bool
}

// Threshold is the least mana that any play of a card from one zone takes,
// before discounts. Mana abilities do not count.
type Threshold struct{ AnySpeed, InstantSpeed int32 }

// Amounts of mana beyond any that a game could count.
const (
	Plenty = 1 << 30       // what a source might make, for all that its card says
	Never  = math.MaxInt32 // the Threshold of a card that cannot be played
)

func (t *Threshold) lower(cost mana.Cost, instantSpeed bool) {
	t.AnySpeed = min(t.AnySpeed, int32(cost.Least()))
	if instantSpeed {
		t.InstantSpeed = min(t.InstantSpeed, int32(cost.Least()))
	}
}

// CastableFrom reports whether the card can be cast, or played as a land, from a zone. Exile also takes a permit.
func (c *Card) CastableFrom(z card.Zone) bool {
	return z == card.Hand || z == card.Exiled || z == card.Graveyard && c.FromGraveyard != nil
}

// Enchants is what an Aura can be attached to.
func (c *Card) Enchants() *Selector { return &c.Modes[0].Targets[0] }

func (c *Card) file(a *Ability) {
	switch a.Def.Kind {
	case card.SpellAbility:
		c.Modes = append(c.Modes, a)
	case card.ActivatedAbility:
		c.Activated = append(c.Activated, a)
		if a.Def.IsMana() {
			c.Mana = a
		}
	case card.TriggeredAbility:
		c.Triggers = append(c.Triggers, a)
	case card.StaticAbility:
		c.Statics, c.Usurps = append(c.Statics, a), c.Usurps || a.Def.Change.Rules&card.ControlledByYou != 0
	case card.KickerAbility:
		c.Kicker = a
	case card.RebateAbility:
		c.Rebates = append(c.Rebates, a)
	case card.DiscountAbility:
		c.Discounts = append(c.Discounts, a)
	case card.AdditionalCostAbility:
		c.Additional = a
	case card.AlternativeCostAbility:
		c.Alternative = a
	case card.FlashbackAbility, card.GraveyardCastAbility:
		c.FromGraveyard = a
	}
}

// summarize works out what lets the engine pass over a card quickly, once all of its catalog is compiled.
func (c *Card) summarize(subtypes map[card.Subtype]Subtypes, abilities []*Ability) {
	def := c.Def
	c.Printed = Traits{Power: int32(def.Power), Toughness: int32(def.Toughness), Keywords: def.Keywords, Types: def.Types}
	for _, subtype := range def.Subtypes {
		c.Printed.Subtypes |= subtypes[subtype]
	}
	c.IsAura, c.IsEquipment = def.HasSubtype(card.AuraType), def.HasSubtype(card.EquipmentType)
	c.IsLegend, c.IsWorld = def.Supertypes&card.Legendary != 0, def.Supertypes&card.World != 0
	c.InstantSpeed = def.Is(card.Instants) || def.Keywords.Has(card.Flash)
	c.AtWork = c.IsEquipment || c.IsLegend || c.IsWorld || def.Is(card.Planeswalkers) ||
		len(c.Triggers)+len(c.Statics)+len(c.Discounts)+len(c.Rebates) > 0
	for zone := range c.Thresholds {
		c.Thresholds[zone] = c.threshold(card.Zone(zone))
	}
	c.Inert = !c.AtWork && !c.IsAura && !def.Is(card.Creatures) && !slices.ContainsFunc(abilities, c.noticedBy)
	if c.Mana != nil {
		c.summarizeMana()
	}
}

// noticedBy reports whether an ability is a static one that might affect or count the card.
func (c *Card) noticedBy(a *Ability) bool {
	if a == nil || a.Change == nil {
		return false
	}
	admits := func(f *Filter) bool {
		return f.OrTypes != 0 || f.MayAdmit(c.Printed.Types) && (f.Mask == 0 || f.Mask&c.Printed.Subtypes != 0)
	}
	return a.Affects.Kind == card.Matching && admits(&a.Affects.Filter) ||
		(a.Condition.Kind == card.Controls || a.Condition.Kind == card.Lacks) && admits(&a.Condition.Filter) ||
		a.Change.Per.Kind == card.Counted && admits(&a.Change.Per.Of.Filter)
}

func (c *Card) summarizeMana() {
	adds := &c.Mana.Code[0]
	c.Makes, c.MostMana = adds.Def.Colors, Plenty
	if adds.Amount.Kind == card.Fixed && adds.Condition.Kind == card.Always {
		c.MostMana = int32(adds.Amount.N)
	}
	if c.Mana.Def.Cost.SacrificesThis {
		c.Tier = mana.OneShot
	} else if !c.Def.Is(card.Lands) {
		c.Tier = mana.Creature
	}
}

func (c *Card) threshold(zone card.Zone) Threshold {
	t := Threshold{Never, Never}
	for _, a := range c.Activated {
		if a != c.Mana && a.Def.Zone == zone {
			t.lower(a.Def.Cost.Mana, !a.Def.SorcerySpeed)
		}
	}
	if !c.CastableFrom(zone) {
		return t
	}
	cost := c.Def.Cost
	for _, a := range c.Rebates {
		cost = cost.Less(a.Def.Discount)
	}
	t.lower(cost, c.InstantSpeed)
	if adventure := c.Def.Adventure; adventure != nil {
		t.lower(adventure.Cost, adventure.Is(card.Instants))
	}
	if c.Alternative != nil {
		t.lower(c.Alternative.Def.Cost.Mana, c.InstantSpeed)
	}
	if zone == card.Graveyard && c.FromGraveyard.Def.Kind == card.FlashbackAbility {
		t.lower(c.FromGraveyard.Def.Cost.Mana, c.InstantSpeed)
	}
	return t
}
