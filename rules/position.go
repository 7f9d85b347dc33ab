package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var quietSteps = []play.Step{play.Upkeep, play.Draw, play.Main1, play.BeginCombat, play.Main2, play.End}

// Position describes the game, if this is a moment that a Position can hold
// whole: the active player has priority before anyone has passed, and there is no
// spell, ability, floating mana, effect with a duration, delayed trigger or used-up ability.
// Most turns begin with one, unless a card has left a choice, a link or a history that a Position has no words for.
func (g *Game) Position() (play.Position, bool) {
	s := &g.s
	if !g.isQuiet() || !g.isPlainToTell() {
		return play.Position{}, false
	}
	p := play.Position{
		Options: s.Options, Turn: s.Turn, Active: s.Active, Step: s.Step, AbilitiesUsed: s.AbilitiesUsed,
		ExtraTurns: append([]play.Seat(nil), s.ExtraTurns...), Random: uint64(s.Random), NextID: play.ID(len(s.Objects)),
	}
	p.LandPlayed = s.Players[s.Active].LandsPlayed > 0
	g.describeVariant(&p)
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
	for _, m := range s.Marks {
		if kind := ir.Counter(m.Key); m.Kind == state.CounterMark && (m.On.IsPlayer() || s.Find(m.On) != nil) &&
			(kind > ir.Hone || s.Permanent(m.On) == nil) {
			p.Counters = append(p.Counters, play.PlacedCounters{On: m.On, Counters: play.Counters{Kind: kind.String(), N: int(m.A)}})
		}
	}
	return p, true
}

func (g *Game) isQuiet() bool {
	s := &g.s
	var lands int32
	for i := range s.Players {
		lands += s.Players[i].LandsPlayed
	}
	return s.Asked.Question == play.Priority && s.Asked.Seat == s.Active && s.Passed == 0 && slices.Contains(quietSteps, s.Step) &&
		len(s.Stack)+len(s.Effects)+len(s.Used)+len(s.History)+len(s.PhasedOut) == 0 && s.AbilitiesUsed < maxNumber &&
		lands == min(s.Players[s.Active].LandsPlayed, 1) && s.Time == state.Neither && s.AddedPhases == state.AddedPhases{} &&
		s.Reins.Slack() &&
		!slices.ContainsFunc(s.Players[:], func(p state.Player) bool { return p.Pool.Total() > 0 || p.Cast+p.SkippedTurns > 0 })
}

// isPlainToTell reports whether Placements can say all that there is to say about each object.
func (g *Game) isPlainToTell() bool {
	s := &g.s
	for i := range s.Objects {
		o := &s.Objects[i]
		permit := state.Permit{Until: o.Permit.Until, Seat: o.Owner}
		if o.Zone != card.Gone && (o.CopyOf != 0 || o.Is(state.Bestowed|state.FaceDown) || o.Is(state.Token) != s.Own(o).Form.Token ||
			o.Return != 0 && o.Return != s.Catalog.UntilLeaves.ID || permit.Until != play.NoPermit && (o.Permit != permit || o.Zone != card.Exiled)) {
			return false
		}
	}
	return !slices.ContainsFunc(s.Marks, func(m state.Mark) bool {
		return (m.On.IsPlayer() || s.Find(m.On) != nil) && (m.Kind != state.CounterMark || m.B != 0)
	})
}

func (g *Game) appendPlacements(dst []play.Placement, refs []play.Ref) []play.Placement {
	for _, ref := range refs {
		o := g.s.At(ref)
		c := play.Placement{
			Ref: ref, Card: g.s.Catalog.Cards[g.s.Own(o).Whole].Def, Back: g.s.ShowsSecond(o), Level: int(o.Level),
			Owner: o.Owner, Zone: o.Zone, KnownTo: o.KnownTo,
			Tapped: o.Is(state.Tapped), Sick: o.Is(state.NewlyArrived), Damage: int(o.Damage), Permit: o.Permit.Until,
			Timestamp: int(o.Timestamp), AttachedTo: o.AttachedTo, ExiledBy: o.ExiledBy, GoadedBy: o.GoadedUntil,
		}
		if o.Zone == card.Battlefield {
			c.Counters, c.MinusCounters, c.Loyalty, c.Hone = g.countersOn(ref)
		}
		if o.Zone == card.Battlefield && o.EnteredUnder != o.Owner {
			c.Controller = o.EnteredUnder.Ref()
		}
		dst = append(dst, c)
	}
	return dst
}
