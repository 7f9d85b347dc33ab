package outline

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// hindered stands for every rule that keeps a permanent from doing its work.
const hindered = card.CannotAttackYou

var nearestRules = map[ir.Rule]card.Rules{
	ir.CannotAttack:          hindered,
	ir.CannotAttackPlayer:    hindered,
	ir.CannotBlock:           hindered,
	ir.DoesNotUntap:          hindered,
	ir.CannotActivate:        hindered,
	ir.CannotActivateButMana: hindered,
	ir.MustAttack:            card.AttacksIfAble,
	ir.MustAttackPlayer:      card.AttacksIfAble,
	ir.Goaded:                card.GoadedByYou,
	ir.Lures:                 card.LuresBlockers,
	ir.AssignsNothing:        hindered,
	ir.MayAssignAsUnblocked:  card.MayAssignAsUnblocked,
	ir.NoCombatDamage:        card.NoCombatDamage,
	ir.ExiledIfItDies:        card.ExiledIfItDies,
}

func (s *scope) change(changes []ir.Modification) (c card.Change) {
	for _, m := range changes {
		switch m := m.(type) {
		case ir.Control:
			if s.selector(m.By).Kind == card.Controller {
				c.Rules |= card.ControlledByYou
			}
		case ir.Retype:
			if len(m.AddSubtypes) > 0 {
				c.AddsSubtype, c.LosesSubtypes = card.Subtype(m.AddSubtypes[0].String()), m.RemoveSubtypes != 0
			}
		case ir.Grant:
			c.Gains |= m.Keywords.Exported()
			for i := range m.Abilities {
				granted := &m.Abilities[i]
				if granted.Tree == nil {
					granted.Tree = &abilities(granted)[0]
				}
				c.Grants = granted.Tree
			}
		case ir.Revoke:
			c.Loses |= m.Keywords.Exported()
		case ir.SetSize:
			c.SetsBase = true
			c.BasePower, c.BaseToughness = s.size(&c, m.Power, m.Toughness)
		case ir.Boost:
			c.Power, c.Toughness = s.size(&c, m.Power, m.Toughness)
		case ir.Impose:
			c.Rules |= nearestRules[m.Rule]
			if m.Rule == ir.CannotBeBlocked && m.Where == nil {
				c.Rules |= card.Unblockable
			}
		case ir.BecomeCopy, ir.Rename, ir.Costless, ir.Recolor, ir.Switch:
		}
	}
	return c
}

// size is the fixed factors of a power and a toughness. What multiplies them goes in the change's Per.
func (s *scope) size(c *card.Change, power, toughness ir.Amount) (int, int) {
	var factors [2]int
	for i, a := range [...]ir.Amount{power, toughness} {
		var per card.Amount
		if factors[i], per = s.factors(a); per.Kind != card.Fixed {
			c.Per = per
		}
	}
	return factors[0], factors[1]
}

// lasting outlines a Change. Clients take a change to help unless it shrinks or steals, so one that only hinders
// is outlined as goading, which they take to harm.
func (s *scope) lasting(e ir.Change) card.Effect {
	what, change := s.selector(e.What), s.change(e.Changes)
	helps := change.Power > 0 || change.Toughness > 0 || change.Gains != 0 || change.Rules&card.Unblockable != 0
	shrinks := change.Power < 0 || change.Toughness < 0
	hinders := change.Rules&(hindered|card.AttacksIfAble|card.GoadedByYou) != 0 || ir.Contains[ir.Revoke](e.Changes)
	switch {
	case change.Rules&card.ControlledByYou != 0 && e.For.Until == ir.Forever:
		return card.Exile(what)
	case hinders && !helps && !shrinks && what.Kind != card.Source:
		return card.Goad(what)
	}
	return card.Effect{Verb: card.Changes, Object: what, Change: change, Lasting: e.For.Until != ir.EndOfTurn}
}
