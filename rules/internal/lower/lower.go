// Package lower turns a card tree into the general form. Each node keeps a pointer to the part of the tree that it
// came from, which is what clients are shown.
//
// Start at [Cards]. ability.go, effect.go, change.go and selector.go each lower that part of a tree, and library.go the
// effects on libraries. A compiled card already has a form, which is used instead: its tree is only an outline.
package lower

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Cards gives the form of each card, and reports all that are invalid, their tokens included.
func Cards(defs []*card.Card) ([]*ir.Card, error) {
	l := lowerer{done: map[*card.Card]*ir.Card{}}
	forms := make([]*ir.Card, len(defs))
	for i, def := range defs {
		forms[i] = l.card(def)
	}
	return forms, errors.Join(l.errs...)
}

type lowerer struct {
	done map[*card.Card]*ir.Card
	errs []error
}

func (l *lowerer) card(def *card.Card) *ir.Card {
	if form, known := l.done[def]; known {
		return form
	}
	if def != nil {
		if form, compiled := def.Form.(*ir.Card); compiled && form.Playable != nil {
			return form.Playable()
		}
		if form, compiled := def.Form.(*ir.Card); compiled {
			return form
		}
	}
	if err := def.Validate(); err != nil {
		l.errs = append(l.errs, err)
		return nil
	}
	form := &ir.Card{
		Name: def.Name, Cost: def.Cost, Colors: def.Colors, Supertypes: def.Supertypes, Types: def.Types,
		Power: def.Power, Toughness: def.Toughness, Loyalty: def.Loyalty, Keywords: ir.KeywordsOf(def.Keywords),
		Token: def.Token, Tree: def,
	}
	l.done[def] = form
	for _, subtype := range def.Subtypes {
		form.Subtypes = append(form.Subtypes, ir.SubtypeNamed(string(subtype)))
	}
	if def.Uncounterable {
		form.Keywords |= ir.Uncounterable
	}
	form.Abilities = l.abilities(def, form)
	if def.Adventure != nil {
		form.Layout, form.Second = ir.Adventure, l.card(def.Adventure)
	}
	return form
}

func (l *lowerer) abilities(def *card.Card, form *ir.Card) (abilities []ir.Ability) {
	var modes ir.Body
	for i := range def.Abilities {
		tree := &def.Abilities[i]
		switch a := l.ability(def, tree); {
		case tree.Kind == card.SpellAbility && tree.Word != card.EnchantWord:
			spell, _ := a.Is.(ir.Spell)
			modes.Modes, modes.Trees = append(modes.Modes, spell.Body), append(modes.Trees, tree)
		case !comesWithLandType(tree, form):
			abilities = append(abilities, a)
		}
	}
	if len(modes.Modes) == 1 {
		abilities = append(abilities, ir.Ability{Is: ir.Spell{Body: modes.Modes[0]}, Tree: modes.Trees[0]})
	} else if len(modes.Modes) > 1 {
		modes.MinModes, modes.MaxModes = 1, 1
		abilities = append(abilities, ir.Ability{Is: ir.Spell{Body: modes}, Tree: modes.Trees[0]})
	}
	if def.EntersTapped {
		tapped := ir.Replacement{On: ir.Entering(ir.Itself), Do: ir.Arrive{Arrival: ir.Arrival{Tapped: true}}}
		abilities = append(abilities, ir.Ability{Is: tapped})
	}
	return abilities
}

// comesWithLandType reports whether an ability only spells out what a basic land type gives anyway.
func comesWithLandType(a *card.Ability, form *ir.Card) bool {
	if !a.IsMana() || a.Cost != card.Tap {
		return false
	}
	adds := &a.Effects[0]
	return adds.Amount.Kind == card.Fixed && adds.Amount.N == 1 && adds.Condition.Kind == card.Always &&
		adds.Colors.Len() == 1 && adds.Colors&mana.AnyColor != 0 &&
		slices.Contains(form.Subtypes, ir.Plains+ir.Subtype(adds.Colors.First()))
}
