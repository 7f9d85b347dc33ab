package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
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
	for _, step := range []func(*play.Placement) string{g.place, g.link} {
		for i := range p.Cards {
			if problem := step(&p.Cards[i]); problem != "" {
				return nil, &play.PositionError{Card: i, Problem: problem}
			}
		}
	}
	for seat := range g.s.Zones {
		slices.Reverse(g.s.Zones[seat].Library)
	}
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
	s.Step, s.LandPlayed, s.AbilitiesUsed, s.Task = p.Step, p.LandPlayed, p.AbilitiesUsed, state.GivePriority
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
		}
		switch {
		case !inRange(max(player.Life, -player.Life), player.DamageTaken, player.AttackTax, player.Mulligans):
			return fmt.Sprintf("%s has a number beyond %d", player.Name, maxNumber)
		case player.Lost:
			s.Alive &^= play.Seat(seat).Set()
		case player.Life <= 0:
			return fmt.Sprintf("%s has no life left", player.Name)
		}
	}
	if s.Alive.Len() < play.MinSeats || !s.Alive.Has(s.Active) {
		return "the active player and an opponent must still be in the game"
	}
	return ""
}

func (g *Game) place(c *play.Placement) (problem string) {
	s := &g.s
	id, known := s.Catalog.ID(c.Card)
	switch {
	case !known:
		return "a card is not in the catalog"
	case c.Ref.IsAbility() || c.Ref.ID() < play.FirstID || g.Current(c.Ref.ID()) != 0:
		return c.Card.Name + " has no ID of its own"
	case !s.Alive.Has(c.Owner):
		return c.Card.Name + " belongs to nobody in the game"
	case s.List(c.Owner, c.Zone) == nil:
		return c.Card.Name + " is in a zone where a game cannot start with cards"
	}
	if problem := misplaced(c); problem != "" {
		return c.Card.Name + " " + problem
	}
	s.Reserve(int(c.Ref.ID()) + 1)
	o := s.At(c.Ref)
	*o = state.Object{
		Ref: c.Ref, Card: id, Zone: c.Zone, Owner: c.Owner, Controller: c.Owner, KnownTo: c.KnownTo & play.Everyone,
		Damage: int32(c.Damage), Counters: int32(c.Counters), Timestamp: int32(c.Timestamp),
		AttachedTo: c.AttachedTo, ExiledBy: c.ExiledBy, GoadedUntil: c.GoadedBy & (1<<s.Seats - 1),
	}
	if c.Zone == card.Hand {
		o.KnownTo |= c.Owner.Set()
	} else if c.Zone != card.Library {
		o.KnownTo = play.Everyone
	}
	if c.Tapped {
		o.Flags |= state.Tapped
	}
	if c.Sick {
		o.Flags |= state.NewlyArrived
	}
	s.Reprint(o)
	list := s.List(c.Owner, c.Zone)
	*list, s.Clock = append(*list, c.Ref), max(s.Clock, o.Timestamp)
	return ""
}

func misplaced(c *play.Placement) (problem string) {
	permanent := c.Zone == card.Battlefield
	switch {
	case !inRange(c.Damage, c.Counters, c.Timestamp):
		return fmt.Sprintf("has a number that is negative or beyond %d", maxNumber)
	case permanent && !c.Card.Is(card.Permanents):
		return "cannot be on the battlefield"
	case !permanent && c.Card.Token:
		return "is a token, which can be only on the battlefield"
	case !permanent && (c.Tapped || c.Sick || c.Damage+c.Counters > 0 || c.AttachedTo != 0 || c.GoadedBy != 0):
		return "can be tapped, sick, damaged, attached or given counters only on the battlefield"
	case c.Damage > 0 && !c.Card.Is(card.Creatures):
		return "is not a creature, so it cannot have damage marked"
	case c.ExiledBy != 0 && (c.Zone != card.Exiled || !c.Card.Is(card.Permanents)):
		return "cannot be waiting to return from exile"
	}
	return ""
}

// link checks what a card refers to, once every card is in place.
func (g *Game) link(c *play.Placement) (problem string) {
	o := g.s.At(c.Ref)
	switch jailer := g.s.Permanent(c.ExiledBy); {
	case c.AttachedTo != 0 && !g.canAttach(o, c.AttachedTo):
		return c.Card.Name + " cannot be attached to that"
	case c.AttachedTo == 0 && c.Zone == card.Battlefield && g.s.Def(o).IsAura:
		return c.Card.Name + " is an Aura, so it must be attached to something"
	case jailer != nil:
		jailer.Flags |= state.Banishing
	case c.ExiledBy != 0:
		return c.Card.Name + " is exiled by something that is not on the battlefield"
	}
	return ""
}
