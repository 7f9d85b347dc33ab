package card

import "slices"

// Ability is one paragraph of a card's text. Kind says which fields matter.
type Ability struct {
	Kind AbilityKind
	Word string // an ability word or keyword that heads it, such as "Equip"

	Cost         Cost
	Zone         Zone // where an activated ability works
	SorcerySpeed bool
	Trigger      Trigger
	Condition    Condition // "as long as", "activate only if", or a trigger's intervening "if"

	Affects  Selector // what a static ability changes, or the spells that a discount is for
	Change   Change
	Discount int

	Targets []Selector // by slot
	Effects []Effect

	OncePerTurn bool     // it can be activated, or triggers, only once each turn
	LeadsTo     []string // the rooms that follow a dungeon's room

	// These are set only in the outline of a compiled card, where each choice of modes is an ability of its own.
	Text  string // as printed
	Modes []int  // that it stands for, from zero
}

// AbilityKind is what sort of thing an Ability is.
type AbilityKind uint8

// The kinds of ability.
const (
	SpellAbility AbilityKind = iota // a card with several is modal: "Choose one —"
	ActivatedAbility
	TriggeredAbility
	StaticAbility
	DiscountAbility
	AdditionalCostAbility
	AlternativeCostAbility
	FlashbackAbility
	GraveyardCastAbility // cast it from the graveyard for Cost on top of its other costs
	KickerAbility
	RebateAbility // a discount that depends on the target: for its own spell, or for your abilities headed by Word
)

// The keywords that stand for a whole ability.
const (
	EnchantWord = "Enchant"
	EquipWord   = "Equip"
	WardWord    = "Ward"
	LoyaltyWord = "Loyalty" // never printed
	BothWord    = "Both"    // heads the third mode that OneOrBoth adds, and is never printed
)

// Spell is what an instant or sorcery does, or one of its modes.
func Spell(effects ...Effect) Ability { return Ability{}.Does(effects...) }

// Enchant says what an Aura can enchant, and so what it targets as a spell (303.4a).
func Enchant(terms ...Term) Ability { return Spell(Choose(Target(terms...))).Named(EnchantWord) }

// EnchantPlayer makes an Aura one that enchants a player.
func EnchantPlayer() Ability { return Spell(Choose(TargetPlayer)).Named(EnchantWord) }

// OneOrBoth gives a spell two modes, and a third that does both (700.2). Only the first may mention a target twice.
func OneOrBoth(first, second Ability) Part {
	return modes{first, second, Spell(slices.Concat(first.Effects, second.Effects)...).Named(BothWord)}
}

type modes []Ability

func (m modes) addTo(c *Card) { c.Abilities = append(c.Abilities, m...) }

// Loyalty begins a loyalty ability, which adds or removes that many counters (606).
func Loyalty(n int) Ability { return Activated(Cost{Loyalty: n}).AsSorcery().Named(LoyaltyWord) }

// LoyaltyMinusX begins a loyalty ability that removes X counters.
func LoyaltyMinusX() Ability { return Activated(Cost{LoyaltyX: true}).AsSorcery().Named(LoyaltyWord) }

// Ward counters an opponent's spell or ability that targets the permanent, unless they pay (702.21).
func Ward(cost string) Ability {
	return When(This, IsTargeted).WithAnOpponent().Named(WardWord).Does(Counter(TheOther).Unless(ThatPlayer, cost))
}

// Kicker is an optional additional cost (702.33).
func Kicker(cost string) Ability { return Ability{Kind: KickerAbility, Cost: Pay(cost)} }

// CostsLessTargeting takes n generic mana off the spell's own cost if the terms admit its target.
func CostsLessTargeting(n int, terms ...Term) Ability {
	return Ability{Kind: RebateAbility, Affects: A(terms...), Discount: n}
}

// EquipCostsLess takes n generic mana off your equip abilities that target this permanent.
func EquipCostsLess(n int) Ability {
	return Ability{Kind: RebateAbility, Word: EquipWord, Affects: This, Discount: n}
}

// Activated begins an activated ability.
func Activated(costs ...Cost) Ability { return Ability{Kind: ActivatedAbility, Cost: total(costs)} }

// Equip is the equip ability (702.6a).
func Equip(cost string) Ability {
	return Activated(Pay(cost)).AsSorcery().Named(EquipWord).Does(Attach(This, Target(Creatures, YouControl)))
}

// Static is an ability that changes permanents while its source is on the battlefield.
func Static(affects Selector, changes ...Change) Ability {
	return Ability{Kind: StaticAbility, Affects: affects, Change: merged(changes)}
}

// CostLess makes your spells that the terms admit cost n generic mana less.
func CostLess(n int, terms ...Term) Ability {
	return Ability{Kind: DiscountAbility, Affects: Each(terms...), Discount: n}
}

// AdditionalCost must be paid however the spell is cast.
func AdditionalCost(costs ...Cost) Ability {
	return Ability{Kind: AdditionalCostAbility, Cost: total(costs)}
}

// AlternativeCost may be paid rather than the spell's mana cost.
func AlternativeCost(costs ...Cost) Ability {
	return Ability{Kind: AlternativeCostAbility, Cost: total(costs)}
}

// Flashback lets the card be cast from the graveyard for a cost, and then exiles it (702.34a).
func Flashback(cost string) Ability { return Ability{Kind: FlashbackAbility, Cost: Pay(cost)} }

// CastFromGraveyard lets the card be cast from the graveyard by also paying the costs.
func CastFromGraveyard(costs ...Cost) Ability {
	return Ability{Kind: GraveyardCastAbility, Cost: total(costs)}
}

// Named heads the ability with an ability word.
func (a Ability) Named(word string) Ability {
	a.Word = word
	return a
}

// AsSorcery limits an activated ability to when a sorcery could be cast.
func (a Ability) AsSorcery() Ability {
	a.SorcerySpeed = true
	return a
}

// OnceEachTurn limits how often the ability can be activated or trigger.
func (a Ability) OnceEachTurn() Ability {
	a.OncePerTurn = true
	return a
}

// From says in which zone an activated ability works.
func (a Ability) From(z Zone) Ability {
	a.Zone = z
	return a
}

// If makes the ability depend on a condition.
func (a Ability) If(c Condition) Ability {
	a.Condition = c
	return a
}

// Does gives the ability its effects, and numbers their targets in the order of the text.
func (a Ability) Does(effects ...Effect) Ability {
	a.Targets = nil
	a.Effects = a.numberTargets(effects)
	return a
}

func (a *Ability) numberTargets(effects []Effect) []Effect {
	effects = slices.Clone(effects)
	for i := range effects {
		e := &effects[i]
		for _, s := range []*Selector{&e.Subject, &e.Amount.Of, &e.Object} {
			if s.Kind == Targeted {
				s.Slot = len(a.Targets)
				a.Targets = append(a.Targets, *s)
			}
		}
		e.Then = a.numberTargets(e.Then)
		e.Else = a.numberTargets(e.Else)
	}
	return effects
}

// IsMana reports whether this is a mana ability, which does not use the stack (605.1a).
func (a *Ability) IsMana() bool {
	return a.Kind == ActivatedAbility && len(a.Targets) == 0 && len(a.Effects) == 1 && a.Effects[0].Verb == AddsMana
}
