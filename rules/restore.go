package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// maxNumber bounds a Position's numbers, far enough below overflow that play cannot reach it.
const maxNumber = 1_000_000

// FromPosition starts a game from a position. Setting up triggers nothing, but
// state-based actions apply. An impossible position gets a *play.PositionError.
func FromPosition(catalog *Catalog, p play.Position) (*Game, error) {
	g := new(Game)
	if err := g.empty(catalog, len(p.Players), p.Options, p.Random); err != nil {
		return nil, &play.PositionError{Card: -1, Problem: err.Error()}
	}
	if problem := cmp.Or(g.restoreTurn(&p), g.restorePlayers(&p)); problem != "" {
		return nil, &play.PositionError{Card: -1, Problem: problem}
	}
	for _, step := range []func(*play.Placement) string{g.placeCard, g.linkCard, g.assignController, g.checkCommand} {
		for i := range p.Cards {
			if problem := step(&p.Cards[i]); problem != "" {
				return nil, &play.PositionError{Card: i, Problem: problem}
			}
		}
	}
	if problem := g.restoreTheRest(&p); problem != "" {
		return nil, &play.PositionError{Card: -1, Problem: problem}
	}
	if err := g.restoreVariant(&p); err != nil {
		return nil, &play.PositionError{Card: -1, Problem: err.Error()}
	}
	for seat := range g.s.Zones {
		slices.Reverse(g.s.Zones[seat].Library)
	}
	g.s.Contested = len(g.s.AppendClaimed(nil)) > 0
	g.s.Touch()
	g.run()
	return g, nil
}

func inRange(numbers ...int) bool {
	return slices.Min(numbers) >= 0 && slices.Max(numbers) <= maxNumber
}

func (g *Game) restoreTurn(p *play.Position) (problem string) {
	s := &g.s
	const anyLaterTurn = 2
	s.Turn, s.Active, s.InRotation, s.Priority = cmp.Or(p.Turn, anyLaterTurn), p.Active, p.Active, p.Active
	s.Step, s.AbilitiesUsed, s.Task = p.Step, p.AbilitiesUsed, state.GivePriority
	s.ExtraTurns = append(s.ExtraTurns, p.ExtraTurns...)
	if p.InRotation != nil {
		s.InRotation = *p.InRotation
	}
	switch {
	case !slices.Contains(quietSteps, p.Step):
		return "a game cannot start in that step"
	case !inRange(p.Turn, p.AbilitiesUsed) || p.NextID > play.LastID:
		return "a count is out of range"
	case slices.ContainsFunc(append([]play.Seat{s.Active, s.InRotation}, p.ExtraTurns...), func(seat play.Seat) bool { return !s.Alive.Has(seat) }):
		return "a turn belongs to a seat that is not at the table"
	}
	s.Reserve(int(p.NextID))
	return ""
}

func (g *Game) restorePlayers(p *play.Position) (problem string) {
	s := &g.s
	for seat, player := range p.Players {
		taxer, _ := s.Catalog.ID(player.TaxedBy)
		g.names[seat] = player.Name
		s.Players[seat] = state.Player{
			Life: player.Life, DamageTaken: player.DamageTaken, AttackTax: player.AttackTax, TaxedBy: taxer, Mulligans: player.Mulligans,
			Drawn: int32(player.Drawn), CompletedDungeon: player.CompletedDungeon,
		}
		s.Players[seat].DrewInStep = p.Step == play.Draw && play.Seat(seat) == p.Active && player.Drawn > 0
		switch {
		case !inRange(max(player.Life, -player.Life), player.DamageTaken, player.AttackTax, player.Mulligans, player.Drawn):
			return fmt.Sprintf("%s has a number beyond %d", player.Name, maxNumber)
		case player.Lost:
			s.Alive &^= play.Seat(seat).Set()
		case player.Life <= 0:
			return fmt.Sprintf("%s has no life left", player.Name)
		}
	}
	s.Team = p.Team
	if s.Team != 0 && (s.Options.Variant != play.Archenemy || s.Team>>s.Seats != 0 || s.Team.Len() != s.Seats-1) {
		return "a team is everyone but the archenemy"
	}
	if s.Opponents(s.Active) == 0 || !s.Alive.Has(s.Active) {
		return "the active player and an opponent must still be in the game"
	}
	if p.LandPlayed {
		s.Players[s.Active].LandsPlayed = 1
	}
	s.Active = s.Leader(s.Active)
	s.Priority = s.Active
	return ""
}

// restoreTheRest adds what needs every card to be in place.
func (g *Game) restoreTheRest(p *play.Position) (problem string) {
	s := &g.s
	for _, c := range p.Counters {
		if c.N <= 0 || c.N > maxNumber || c.Kind == "" || !s.Alive.Has(c.On.Seat()) && s.Find(c.On) == nil {
			return "counters are on nothing in the game, or are too few or too many"
		}
		s.AddCounters(c.On, ir.CounterNamed(c.Kind), c.N)
	}
	for seat, player := range p.Players {
		if !player.Monarch {
			continue
		}
		if player.Lost || s.Monarch() != play.NoSeat {
			return "only one player can be the monarch, and they must still be in the game"
		}
		g.createInCommand(s.Catalog.Monarch, play.Seat(seat))
	}
	return ""
}
