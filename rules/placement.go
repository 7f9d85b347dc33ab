package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (g *Game) placeCard(c *play.Placement) (problem string) {
	s := &g.s
	id, known := s.Catalog.ID(c.Card)
	switch {
	case !known:
		return "a card is not in the catalog"
	case c.Ref.IsAbility() || c.Ref.ID() < play.FirstID || g.Current(c.Ref.ID()) != 0:
		return c.Card.Name + " has no ID of its own"
	case !s.Alive.Has(c.Owner):
		return c.Card.Name + " belongs to nobody in the game"
	case c.Controller != 0 && !c.Controller.IsPlayer() || int(c.Controller.Seat()) >= s.Seats:
		return c.Card.Name + " entered under nobody at the table"
	case s.Catalog.Cards[id].Whole != id:
		return c.Card.Name + " is only part of a card"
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
		Damage: int32(c.Damage), Level: int16(min(c.Level, math.MaxInt16)), Timestamp: int32(c.Timestamp),
		AttachedTo: c.AttachedTo, ExiledBy: c.ExiledBy, GoadedUntil: c.GoadedBy & (1<<s.Seats - 1),
		EnteredUnder: cmp.Or(c.Controller, c.Owner.Ref()).Seat(),
	}
	for kind, n := range [...]int{ir.PlusOne: c.Counters, ir.MinusOne: c.MinusCounters, ir.Loyalty: c.Loyalty, ir.Hone: c.Hone} {
		s.SetMark(c.Ref, state.CounterMark, uint16(kind), n)
	}
	if c.Permit != play.NoPermit {
		o.Permit = state.Permit{Until: c.Permit, Seat: c.Owner}
	}
	if c.Card.Token {
		o.Flags |= state.Token
	}
	if c.Back {
		o.Card = s.Own(o).Second
	}
	if c.Zone == card.Hand {
		o.KnownTo |= c.Owner.Set()
	} else if c.Zone != card.Library {
		o.KnownTo = play.Everyone
	}
	if c.FaceDown {
		o.Flags, o.KnownTo = o.Flags|state.FaceDown, o.EnteredUnder.Set()
		if !slices.ContainsFunc(s.Own(o).Ways, func(a *program.Ability) bool { return a.Way.FaceDown }) {
			o.Flags |= state.Manifested
		}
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
	permanent, command := c.Zone == card.Battlefield, c.Zone == card.Command
	face := c.Card
	if c.Back {
		face = c.Card.Back
	}
	switch {
	case face == nil || (c.Back || c.FaceDown) && !permanent:
		return "cannot show that face"
	case !inRange(c.Damage, c.Counters, c.Timestamp, c.MinusCounters, c.Loyalty, c.Hone, c.Level):
		return fmt.Sprintf("has a number that is negative or beyond %d", maxNumber)
	case permanent && !face.Is(card.Permanents) && !c.FaceDown:
		return "cannot be on the battlefield"
	case !command && (c.Card.Is(ir.CommandTypes) || c.Level > 0):
		return "is on the wrong side of the command zone"
	case c.Loyalty > 0 && !face.Is(card.Planeswalkers) || c.Hone > 0 && c.Card.Is(card.Planeswalkers):
		return "cannot hold that kind of counter"
	case c.Permit > play.ThroughThisTurn || c.Permit != play.NoPermit && c.Zone != card.Exiled:
		return "cannot be waiting to be played from exile"
	case !permanent && c.Card.Token:
		return "is a token, which can be only on the battlefield"
	case !permanent && (c.Tapped || c.Sick || c.Damage+c.Counters+c.MinusCounters+c.Loyalty+c.Hone > 0 ||
		c.AttachedTo != 0 && !c.Card.Is(card.Emblems) || c.GoadedBy != 0 || c.Controller != 0):
		return "can be tapped, sick, damaged, attached or given counters only on the battlefield"
	case c.Damage > 0 && !face.Is(card.Creatures) && !c.FaceDown:
		return "is not a creature, so it cannot have damage marked"
	case c.ExiledBy != 0 && (c.Zone != card.Exiled || !c.Card.Is(card.Permanents)):
		return "cannot be waiting to return from exile"
	}
	return ""
}

// linkCard checks what a card refers to, once every card is in place.
func (g *Game) linkCard(c *play.Placement) (problem string) {
	o := g.s.At(c.Ref)
	if c.AttachedTo != 0 && c.Zone == card.Battlefield && o.IsCreature() && o.Now.Types&card.Enchantments != 0 {
		o.Flags |= state.Bestowed
		g.s.Reprint(o)
	}
	switch exiler := g.s.Permanent(c.ExiledBy); {
	case c.AttachedTo != 0 && c.Zone == card.Battlefield && !g.canAttach(o, c.AttachedTo):
		return c.Card.Name + " cannot be attached to that"
	case c.AttachedTo == 0 && c.Zone == card.Battlefield && o.IsAura():
		return c.Card.Name + " is an Aura, so it must be attached to something"
	case exiler != nil:
		o.Return, o.ExiledFor, g.s.Banished = g.s.Catalog.UntilLeaves.ID, exiler.EnteredUnder, true
	case c.ExiledBy != 0:
		return c.Card.Name + " is exiled by something that is not on the battlefield"
	}
	return ""
}

// assignController gives a permanent to its controller, once every Aura is in place.
func (g *Game) assignController(c *play.Placement) (problem string) {
	if o := g.s.At(c.Ref); c.Zone == card.Battlefield {
		o.Controller = g.s.RightfulController(o)
		if !g.s.Alive.Has(o.Controller) {
			return c.Card.Name + " is controlled by nobody in the game"
		}
	}
	return ""
}

func (g *Game) checkCommand(c *play.Placement) (problem string) {
	s := &g.s
	o, bearer := s.At(c.Ref), s.Find(c.AttachedTo)
	switch {
	case c.Zone != card.Command:
	case slices.ContainsFunc(s.Command, func(ref play.Ref) bool { return ref != o.Ref && g.rivalsInCommand(o, s.At(ref)) }):
		return c.Card.Name + " is there twice"
	case c.Card.Is(card.Dungeons) && c.Level >= len(c.Card.Abilities):
		return c.Card.Name + " has no such room"
	case c.AttachedTo.IsPlayer() || bearer != nil && (bearer.Zone != card.Battlefield || bearer.Controller != c.Owner || !bearer.IsCreature()):
		return c.Card.Name + " can be borne only by its owner's creature"
	}
	return ""
}

// rivalsInCommand reports whether two objects cannot both be in the command zone. Emblems pile up, unless one grows.
func (g *Game) rivalsInCommand(a, b *state.Object) bool {
	if a.IsDesignation() || a.Card == g.s.Catalog.PlanarDie {
		return a.Card == b.Card
	}
	grows := a.Card == b.Card && g.s.Def(a).Def.Form == nil && a.Now.Types&card.Emblems != 0
	return a.IsPlanar() && b.IsPlanar() || a.Owner == b.Owner && (a.IsDungeon() && b.IsDungeon() || grows)
}
