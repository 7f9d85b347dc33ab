package card

import (
	"errors"
	"fmt"
)

// Validate reports the first thing in a definition that the engine could not run faithfully.
func (c *Card) Validate() error {
	if err := c.validate(); err != nil {
		return fmt.Errorf("card %q: %w", c.Name, err)
	}
	return nil
}

func (c *Card) validate() error {
	spell := c.Nth(SpellAbility, 0)
	enchants := spell != nil && spell.Word == EnchantWord
	switch {
	case c.Name == "":
		return errors.New("it has no name")
	case c.Types == 0:
		return errors.New("it has no type")
	case c.HasSubtype(AuraType) != enchants:
		return errors.New("an Aura needs an enchant ability, and nothing else may have one")
	case c.Is(Instants|Sorceries) != (spell != nil && !enchants):
		return errors.New("an instant or sorcery needs a spell ability, and nothing else may have one")
	}
	for i := range c.Abilities {
		if err := c.Abilities[i].validate(); err != nil {
			return fmt.Errorf("ability %d: %w", i+1, err)
		}
	}
	return nil
}

func (a *Ability) validate() error {
	switch a.Kind {
	case SpellAbility, ActivatedAbility, TriggeredAbility:
		if len(a.Effects) == 0 {
			return errors.New("it does nothing")
		}
	case StaticAbility:
		// The layer pass settles types before all else, and has no other dependencies (613.8).
		if a.Affects.Filter.readsLateLayers() || a.Condition.Filter.readsLateLayers() {
			return errors.New("a static ability cannot depend on keywords, toughness or combat")
		}
	}
	if a.IsMana() {
		makes := a.Effects[0]
		if a.Cost != Tap && a.Cost != Tap.Plus(SacrificeThis) {
			return errors.New("a mana ability may cost only tapping and sacrificing its source")
		}
		if makes.Colors.Len() > 1 && (makes.Amount.Kind != Fixed || makes.Amount.N != 1) {
			return errors.New("a mana ability with a choice of colours makes one mana")
		}
	}
	return a.validateEffects(a.Effects)
}

func (f *Filter) readsLateLayers() bool {
	return f.Keywords != 0 || f.MinToughness != 0 || f.Qualities&(Tapped|Attacking) != 0
}

func (a *Ability) validateEffects(effects []Effect) error {
	for _, e := range effects {
		for _, s := range []Selector{e.Subject, e.Amount.Of, e.Object, e.Condition.Subject} {
			if (s.Kind == SameTarget || s.Kind == TargetController) && s.Slot >= len(a.Targets) {
				return errors.New("it refers to a target that it does not have")
			}
		}
		if e.Verb == Creates && (e.Token == nil || !e.Token.Token) {
			return errors.New("it creates something that is not a token")
		}
		if err := errors.Join(a.validateEffects(e.Then), a.validateEffects(e.Else)); err != nil {
			return err
		}
	}
	return nil
}
