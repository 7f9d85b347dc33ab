package program

import (
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Plain is a card's only play from some zone, where that asks for nothing but timing, mana, a tap and targets.
// Most plays are plain, and the engine lists those without working out their terms.
type Plain struct {
	Action  play.Action
	Ability int // among its activated ones, as a Play counts them
	Cost    mana.Cost
	Least   mana.Cost // with X as zero
	Tap     bool
	Sorcery bool     // it needs sorcery timing
	Body    *Ability // what it does, or nil for most permanents
}

// plainFrom is the card's plain play from a zone, or nil.
func (c *Card) plainFrom(zone card.Zone) *Plain {
	usable := slices.DeleteFunc(slices.Clone(c.Activated), func(a *Ability) bool { return a.Mana != nil || !a.Zones.Has(zone) })
	switch {
	case c.Second != 0:
		return nil
	case zone == card.Hand && len(usable) == 0:
		return c.plainFromHand()
	case zone != card.Hand && len(usable) == 1 && !c.hasWayFrom(zone):
		return c.plainActivation(usable[0])
	}
	return nil
}

func (c *Card) hasWayFrom(zone card.Zone) bool {
	return slices.ContainsFunc(c.Ways, func(a *Ability) bool { return a.Way.From == zone })
}

func (c *Card) plainFromHand() *Plain {
	switch {
	case c.hasWayFrom(card.Hand) || len(c.Optional)+len(c.Required) > 0:
		return nil
	case c.Printed.Types&card.Lands != 0:
		return &Plain{Action: play.PlayLand, Sorcery: true}
	case len(c.Discounts)+len(c.Limits) > 0 || c.Printed.Keywords&Helpers != 0 || c.Form.NoCost ||
		c.Printed.IsLegendarySpell():
		return nil
	}
	plain := &Plain{Action: play.Cast, Cost: c.Cost, Sorcery: !c.Printed.IsInstantSpeed()}
	for _, body := range [...]*Ability{c.Enchant, c.Spell} {
		if body != nil && (len(body.Costs) > 0 || !plain.aim(body)) {
			return nil
		}
	}
	return plain.ifPayable()
}

func (c *Card) plainActivation(a *Ability) *Plain {
	cost := a.Costs[0]
	if !reflect.DeepEqual(*cost, Cost{Mana: cost.Mana, Tap: cost.Tap}) || len(a.Costs) > 1 ||
		a.If != nil || a.Less != nil || a.Limit != ir.Unlimited || a.Special || a.Loyal {
		return nil
	}
	plain := &Plain{
		Action: play.Activate, Ability: c.Printed.Subtypes.Basics.Len() + slices.Index(c.Activated, a),
		Cost: cost.Mana, Tap: cost.Tap, Sorcery: a.Sorcery,
	}
	if !plain.aim(a) || cost.Tap && c.Source.Any { // it could not also pay for itself
		return nil
	}
	return plain.ifPayable()
}

// aim notes what a play does, and reports whether its targets are all that it leaves to choose.
func (p *Plain) aim(a *Ability) bool {
	p.Body = a
	return a.Choices == nil && !a.AimsByX
}

// ifPayable is the play, unless its cost has symbols that a mana.Supply leaves out.
func (p *Plain) ifPayable() *Plain {
	p.Least = p.Cost
	p.Least.X = 0
	if p.Cost.Snow > 0 || p.Cost.Phyrexian != (mana.Cost{}).Phyrexian {
		return nil
	}
	return p
}
