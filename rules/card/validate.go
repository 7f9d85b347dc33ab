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
	case c.Adventure != nil && (!c.Adventure.Is(Instants|Sorceries) || c.Adventure.Colors != c.Colors):
		return errors.New("an Adventure is an instant or sorcery of its card's colours")
	case c.Is(Planeswalkers) && c.Is(Creatures|Artifacts):
		return errors.New("a planeswalker cannot also be a creature or an artifact")
	case c.Is(Dungeons) && !c.roomsLeadOn():
		return errors.New("a dungeon is made of rooms, and each but the last leads to later ones")
	case c.AsToken == nil && !c.Token && slices.ContainsFunc(c.Abilities, func(a Ability) bool { return anyEffect(a.Effects, CreatesCopies) }):
		return errors.New("only a creature can create copies of itself")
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

func (c *Card) roomsLeadOn() bool {
	for i, room := range c.Abilities {
		later := c.Abilities[i+1:]
		lost := func(name string) bool {
			return !slices.ContainsFunc(later, func(a Ability) bool { return a.Word == name })
		}
		if room.Kind != TriggeredAbility || (len(room.LeadsTo) == 0) != (len(later) == 0) || slices.ContainsFunc(room.LeadsTo, lost) {
			return false
		}
	}
	return len(c.Abilities) > 0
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
		if a.Change.Rules&ControlledByYou != 0 && (a.Affects.Kind != Host || a.Condition.Kind != Always) {
			return errors.New("a static ability can give control only of what its source is attached to")
		}
	}
	if slices.ContainsFunc(a.Targets, func(s Selector) bool { return s.Filter.Zone.Hidden() || s.Filter.Zone > Graveyard }) {
		return errors.New("a target must be a player, a permanent, a spell or a card in a graveyard")
	}
	return errors.Join(a.validateMana(), a.Change.validate(), a.validateEffects(a.Effects))
}

func (f *Filter) readsLateLayers() bool {
	return f.Keywords != 0 || f.MinToughness|f.MinPower|f.MaxPower != 0 || f.Qualities&(Tapped|Attacking) != 0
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
	case makes.Colors.Len() > 1 && (makes.Amount.Kind != Fixed || makes.Amount.N != 1 || makes.Condition.Kind != Always || makes.Colors.Has(mana.Colorless)):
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
	case e.Verb == Tempts && (e.Token == nil || !e.Token.Is(Emblems)), e.Verb == Ventures && (e.Token == nil || !e.Token.Is(Dungeons)),
		e.Verb == TakesDesignation && e.Token != nil && !e.Token.Is(Designations):
		return errors.New("it puts the wrong kind of thing into the command zone")
	case e.Verb == WatchesThisTurn || e.Verb == Delays:
		return e.Delayed.validateTrigger()
	default:
		return e.Change.validate()
	}
}
