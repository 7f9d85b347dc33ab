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

	IsAura, IsEquipment, IsLegend bool
	InstantSpeed                  bool
	AtWork                        bool // the layer pass has more to do for it than reprint it
	Inert                         bool // its entering cannot change any permanent's traits, its own included

	// These describe its mana ability, if it has one.
	Makes    mana.Colors
	Tier     mana.Tier
	MostMana int32 // Plenty if the amount varies

	Mana, Additional, Alternative, FromGraveyard   *Ability
	Thresholds                                     [card.Graveyard + 1]Threshold // by zone
	Modes, Activated, Triggers, Statics, Discounts []*Ability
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
	if t.AnySpeed = min(t.AnySpeed, int32(cost.Value())); instantSpeed {
		t.InstantSpeed = min(t.InstantSpeed, int32(cost.Value()))
	}
}

// CastableFrom reports whether the card can be cast, or played as a land, from a zone.
func (c *Card) CastableFrom(z card.Zone) bool {
	return z == card.Hand || z == card.Graveyard && c.FromGraveyard != nil
}

func (c *Card) file(a *Ability) {
	switch a.Def.Kind {
	case card.SpellAbility:
		c.Modes = append(c.Modes, a)
	case card.ActivatedAbility:
		if c.Activated = append(c.Activated, a); a.Def.IsMana() {
			c.Mana = a
		}
	case card.TriggeredAbility:
		c.Triggers = append(c.Triggers, a)
	case card.StaticAbility:
		c.Statics = append(c.Statics, a)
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
	c.IsLegend = def.Supertypes&card.Legendary != 0
	c.InstantSpeed = def.Is(card.Instants) || def.Keywords.Has(card.Flash)
	c.AtWork = c.IsEquipment || c.IsLegend || len(c.Triggers)+len(c.Statics)+len(c.Discounts) > 0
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
		a.Condition.Kind == card.Controls && admits(&a.Condition.Filter) ||
		a.Change.Per.Kind == card.Counted && admits(&a.Change.Per.Of.Filter)
}

func (c *Card) summarizeMana() {
	adds := &c.Mana.Code[0]
	if c.Makes, c.MostMana = adds.Def.Colors, Plenty; adds.Amount.Kind == card.Fixed {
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
	t.lower(c.Def.Cost, c.InstantSpeed)
	if c.Alternative != nil {
		t.lower(c.Alternative.Def.Cost.Mana, c.InstantSpeed)
	}
	if zone == card.Graveyard && c.FromGraveyard.Def.Kind == card.FlashbackAbility {
		t.lower(c.FromGraveyard.Def.Cost.Mana, c.InstantSpeed)
	}
	return t
}
