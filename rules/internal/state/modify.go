package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// modify does one layer's part of a continuous effect to an object.
func (s *State) modify(a *application, o *Object, layer program.Layers, fixed *Fixed) {
	o.Alter()
	change, now := a.change, &o.Now
	switch layer {
	case program.TypeLayer:
		for i := range change.Retypes {
			s.retype(now, &change.Retypes[i], fixed.Subtype)
		}
		if fixed.TribesOf != 0 {
			addTribes(now, &s.At(fixed.TribesOf).Now)
		}
	case program.ColorLayer:
		for _, mod := range change.Recolors {
			if !mod.Adds {
				now.Colors = 0
			}
			now.Colors |= mod.Colors
			if mod.Chosen {
				now.Colors |= fixed.Color
			}
		}
	case program.AbilityLayer:
		s.reequip(a, o, fixed)
	case program.BaseLayer:
		if change.Base[0] != nil {
			now.Power = fixed.Base[0]
		}
		if change.Base[1] != nil {
			now.Toughness = fixed.Base[1]
		}
	case program.BoostLayer:
		now.Power, now.Toughness = now.Power+fixed.Boost[0], now.Toughness+fixed.Boost[1]
	case program.SwitchLayer:
		now.Power, now.Toughness = now.Toughness, now.Power
	case program.RuleLayer:
		s.impose(a, o.Ref, o)
	}
	now.Shown |= change.Tree.Rules
}

func (s *State) retype(now *program.Traits, mod *ir.Retype, chosen ir.Subtype) {
	was := *now
	now.Types = now.Types&^mod.Remove | mod.Add
	now.Supertypes = now.Supertypes&^mod.RemoveSupertypes | mod.AddSupertypes
	if mod.Remove|mod.RemoveSubtypes != 0 {
		kept := now.Types &^ mod.RemoveSubtypes
		if mod.RemoveSubtypes&card.Creatures != 0 {
			kept &^= card.Kindred
		}
		now.Subtypes.Keep(kept)
		if kept&(card.Creatures|card.Kindred) == 0 {
			now.Status &^= program.EveryTribe
		}
	}
	add := func(subtype ir.Subtype) {
		if subtype != 0 && subtype.Of()&now.Types != 0 { // 205.3d
			now.Subtypes.Add(subtype)
		}
	}
	for _, subtype := range mod.AddSubtypes {
		add(subtype)
	}
	if mod.AddChosen {
		add(chosen)
	}
	if mod.AllCreatureTypes {
		now.Status |= program.EveryTribe
	}
	if mod.RemoveSubtypes&card.Lands != 0 && now.Subtypes.Basics != 0 { // 305.7
		now.Status, now.Keywords = now.Status|program.Stripped, 0
	}
	s.Retyped = s.Retyped || was.Types != now.Types || was.Supertypes != now.Supertypes
	s.Unusual = s.Unusual || was.Subtypes.Basics != now.Subtypes.Basics || was.Status != now.Status
}

func addTribes(now, like *program.Traits) {
	if now.Types&(card.Creatures|card.Kindred) == 0 { // 205.3d
		return
	}
	for subtype := range like.Subtypes.All {
		if subtype.Of()&card.Creatures != 0 {
			now.Subtypes.Add(subtype)
		}
	}
	now.Status |= like.Status & program.EveryTribe
}

// reequip takes abilities away and then gives them (613.1f).
func (s *State) reequip(a *application, o *Object, fixed *Fixed) {
	change, now := a.change, &o.Now
	if change.LosesAll {
		now.Keywords, now.Status, s.Unusual = 0, now.Status|program.Stripped|program.Muted, true
		s.revokeGrants(o)
	}
	now.Keywords = now.Keywords&^change.Loses | change.Gains&^(fixed.Barred|s.barred(o.Ref))
	if change.ChosenProtection {
		now.Keywords |= program.ProtectionFrom(fixed.Color)
	}
	if change.ActivatedOf != nil {
		s.grantActivated(a, o)
	}
	for _, granted := range change.Grants {
		now.Status |= program.Granted
		s.Grants = append(s.Grants, Grant{On: o.Ref, By: a.Source, Ability: granted.ID, Timestamp: a.timestamp})
		s.Unusual = s.Unusual || granted.Sort == program.IsActivated
	}
	s.Unusual = s.Unusual || o.Zone != card.Battlefield
}

func (s *State) revokeGrants(o *Object) {
	if o.Now.Status&program.Granted != 0 {
		o.Now.Status &^= program.Granted
		s.Grants = slices.DeleteFunc(s.Grants, func(g Grant) bool { return g.On == o.Ref })
	}
}

// impose puts a change's rules on an object, or with no object on a player.
func (s *State) impose(a *application, on play.Ref, o *Object) {
	for i := range a.change.Imposes {
		def := &a.change.Imposes[i]
		if def.Rule == ir.Hexproof && o != nil && s.losesHexproof(on, a.timestamp) {
			continue
		}
		imposed := Imposed{Scope: a.Scope, On: on, Change: a.change.ID, Index: uint8(i), Rule: def.Rule}
		s.Imposed = append(s.Imposed, imposed)
		switch {
		case def.Rule == ir.CannotUse:
			s.imposeOnPlayer(def)
			s.Forbids, s.Unusual = true, true
		case def.Rule >= ir.SpellsCost:
			s.imposeOnPlayer(def)
		case def.Rule == ir.CannotActivate || def.Rule == ir.CannotActivateButMana:
			s.Forbids, s.Unusual = true, true
		case def.Rule == ir.CannotBeSacrificed || def.Rule == ir.TollsSpells:
			s.Unusual = true
		case def.Rule == ir.ExtraTriggers || def.Rule == ir.ExtraOnDamage || def.Rule == ir.ExtraOnCasting:
			s.Echoes = true
		}
		if o == nil || def.Rule >= ir.SpellsCost {
			continue
		}
		o.Now.Rules |= program.RuleBit(def.Rule)
		if def.Rule == ir.Goaded {
			o.Now.GoadedBy |= a.Controller.Set()
		}
		for seat := play.Seat(0); def.Rule == ir.CannotAttack && int(seat) < s.Seats; seat++ {
			if from := imposed.View(); s.Test(&from, def.Where, seat.Ref(), nil) {
				o.Now.CannotAttack |= seat.Set()
			}
		}
	}
}

func (s *State) imposeOnPlayer(def *ir.Impose) {
	s.Ruled |= program.PlayerRuleBit(def.Rule)
	switch def.Rule { //nolint:exhaustive // the rest are looked up where they matter
	case ir.SpellsCost, ir.AbilitiesCost, ir.AbilitiesAimedCost:
		if n, fixed := def.N.(ir.N); fixed {
			s.MostOff = min(s.MostOff-int32(min(n, 0)), program.Plenty)
		} else {
			s.MostOff = program.Plenty
		}
	case ir.SpellsCostColors, ir.AllAbilitiesCost, ir.AllAbilitiesEased:
		s.MostOff, s.Unusual = program.Plenty, true
	case ir.CastsWithFlash, ir.CastsFree, ir.CastsWith, ir.MayPlayFrom, ir.ManaMultiplied,
		ir.CastsOnTerms, ir.MayPayMore, ir.MoreWhenTapped, ir.MoreOfChosen:
		s.Unusual = true
	}
}

// grantActivated gives an object the activated abilities that are printed on the cards that an effect names.
func (s *State) grantActivated(a *application, o *Object) {
	s.Senses, s.Unusual = s.Senses|program.SensesAnything, true // those cards may be dealt again
	s.each(&Item{Scope: a.Scope}, a.change.ActivatedOf, func(ref play.Ref) {
		for _, ability := range s.Catalog.Cards[s.Own(s.At(ref)).Whole].Activated {
			if !ability.Special {
				o.Now.Status |= program.Granted
				s.Grants = append(s.Grants, Grant{On: o.Ref, By: a.Source, Ability: ability.ID, Timestamp: a.timestamp})
			}
		}
	})
}
