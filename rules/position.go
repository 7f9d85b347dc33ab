package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var quietSteps = []play.Step{play.Upkeep, play.Draw, play.Main1, play.BeginCombat, play.Main2, play.End}

// Position describes the game, if this is a moment that a Position can hold
// whole: the active player has priority before anyone has passed, and there is no
// spell, ability, floating mana, effect with a duration, delayed trigger or used-up ability.
// Most turns begin with one.
func (g *Game) Position() (play.Position, bool) {
	s := &g.s
	quiet := s.Asked.Question == play.Priority && s.Asked.Seat == s.Active && s.Passed == 0 &&
		slices.Contains(quietSteps, s.Step) && len(s.Stack)+len(s.Effects)+len(s.Delays)+len(s.Used) == 0 && s.AbilitiesUsed < maxNumber
	if !quiet || slices.ContainsFunc(s.Players[:], func(p state.Player) bool { return p.Pool.Total() > 0 }) {
		return play.Position{}, false
	}
	p := play.Position{
		Options: s.Options, Turn: s.Turn, Active: s.Active, Step: s.Step, LandPlayed: s.LandPlayed, AbilitiesUsed: s.AbilitiesUsed,
		ExtraTurns: append([]play.Seat(nil), s.ExtraTurns...), Random: uint64(s.Random), NextID: play.ID(len(s.Objects)),
	}
	if s.InRotation != s.Active {
		p.InRotation = new(s.InRotation)
	}
	for seat := range play.Seat(s.Seats) {
		player := &s.Players[seat]
		position := play.PlayerPosition{
			Name: g.names[seat], Life: player.Life, Lost: !s.Alive.Has(seat), Mulligans: player.Mulligans,
			DamageTaken: player.DamageTaken, AttackTax: player.AttackTax, Drawn: int(player.Drawn), CompletedDungeon: player.CompletedDungeon,
		}
		if player.TaxedBy != 0 {
			position.TaxedBy = s.Catalog.Cards[player.TaxedBy].Def
		}
		p.Players = append(p.Players, position)
		zones := &s.Zones[seat]
		library := slices.Clone(zones.Library)
		slices.Reverse(library)
		p.Cards = g.appendPlacements(p.Cards, slices.Concat(library, zones.Hand, zones.Graveyard, zones.Exile))
	}
	p.Cards = g.appendPlacements(p.Cards, slices.Concat(s.Battlefield, s.Command))
	return p, true
}

func (g *Game) appendPlacements(dst []play.Placement, refs []play.Ref) []play.Placement {
	for _, ref := range refs {
		o := g.s.At(ref)
		c := play.Placement{
			Ref: ref, Card: g.s.Def(o).Def, Owner: o.Owner, Zone: o.Zone, KnownTo: o.KnownTo,
			Tapped: o.Is(state.Tapped), Sick: o.Is(state.NewlyArrived), Damage: int(o.Damage), Permit: o.Permit,
			Timestamp: int(o.Timestamp), AttachedTo: o.AttachedTo, ExiledBy: o.ExiledBy, GoadedBy: o.GoadedUntil,
		}
		c.Counters, c.MinusCounters, c.Loyalty, c.Hone, c.Level = countersOn(o)
		if o.Zone == card.Battlefield && o.EnteredUnder != o.Owner {
			c.Controller = o.EnteredUnder.Ref()
		}
		dst = append(dst, c)
	}
	return dst
}
