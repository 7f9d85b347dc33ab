package card

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Validate reports the first thing in a definition that the engine could not run faithfully.
func (c *Card) Validate() error {
	if c == nil {
		return errors.New("a card has no definition")
	}
	if err := c.validate(); err != nil {
		return fmt.Errorf("card %q: %w", c.Name, err)
	}
	return nil
}

func (c *Card) validate() error {
	spell := c.Nth(SpellAbility, 0)
	enchants := spell != nil && spell.Word == EnchantWord && len(spell.Targets) == 1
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
	manaAbilities := 0
	for i := range c.Abilities {
		if err := c.Abilities[i].validate(); err != nil {
			return fmt.Errorf("ability %d: %w", i+1, err)
		}
		if c.Abilities[i].IsMana() {
			manaAbilities++
		}
	}
	if manaAbilities > 1 {
		return errors.New("it has more than one mana ability")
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
		if a.Affects.Filter.readsLateLayers() || a.Condition.Filter.readsLateLayers() || a.Change.Per.Of.Filter.readsLateLayers() {
			return errors.New("a static ability cannot depend on keywords, toughness or combat")
		}
	}
	if slices.ContainsFunc(a.Targets, func(s Selector) bool { return s.Filter.Zone.Hidden() || s.Filter.Zone > Graveyard }) {
		return errors.New("a target must be a player, a permanent, a spell or a card in a graveyard")
	}
	return errors.Join(a.validateMana(), a.Change.validate(), a.validateEffects(a.Effects))
}

func (f *Filter) readsLateLayers() bool {
	return f.Keywords != 0 || f.MinToughness != 0 || f.Qualities&(Tapped|Attacking) != 0
}

func (a *Ability) validateMana() error {
	if !a.IsMana() {
		return nil
	}
	switch makes := a.Effects[0]; {
	case a.Cost != Tap && a.Cost != Tap.Plus(SacrificeThis):
		return errors.New("a mana ability may cost only tapping and sacrificing its source")
	case a.Zone != Battlefield || a.SorcerySpeed || a.Condition.Kind != Always:
		return errors.New("a mana ability must work whenever its source is on the battlefield")
	case makes.Colors.Len() > 1 && (makes.Amount.Kind != Fixed || makes.Amount.N != 1 || makes.Colors.Has(mana.Colorless)):
		return errors.New("a mana ability with a choice makes one coloured mana")
	default:
		return nil
	}
}

func (c *Change) validate() error {
	if c.Grants == nil {
		return nil
	}
	return c.Grants.validateTrigger()
}

// validateTrigger checks an ability that another grants or sets up.
func (a *Ability) validateTrigger() error {
	if a == nil || a.Kind != TriggeredAbility {
		return errors.New("only a triggered ability can be granted or delayed")
	}
	return a.validate()
}

func (a *Ability) validateEffects(effects []Effect) error {
	for i := range effects {
		e := &effects[i]
		for _, s := range []Selector{e.Subject, e.Amount.Of, e.Object, e.Condition.Subject} {
			if (s.Kind == SameTarget || s.Kind == TargetController) && s.Slot >= len(a.Targets) {
				return errors.New("it refers to a target that it does not have")
			}
		}
		if err := errors.Join(e.validate(), a.validateEffects(e.Then), a.validateEffects(e.Else)); err != nil {
			return err
		}
	}
	return nil
}

func (e *Effect) validate() error {
	switch {
	case e.Verb == Creates && (e.Token == nil || !e.Token.Token):
		return errors.New("it creates something that is not a token")
	case e.Verb == AddsMana && e.Colors == 0:
		return errors.New("it adds mana of no type")
	case e.Verb == Votes && (len(e.Words) != 2 || e.Words[0] == e.Words[1]):
		return errors.New("a vote is between two different words")
	case e.Verb == WatchesThisTurn:
		return e.Delayed.validateTrigger()
	default:
		return e.Change.validate()
	}
}
