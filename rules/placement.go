package rules

import (
	"cmp"
	"fmt"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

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
		Damage: int32(c.Damage), Counters: int32(c.Counters - c.MinusCounters), Marks: int32(c.Loyalty + c.Hone + c.Level), Timestamp: int32(c.Timestamp),
		AttachedTo: c.AttachedTo, ExiledBy: c.ExiledBy, GoadedUntil: c.GoadedBy & (1<<s.Seats - 1),
		EnteredUnder: cmp.Or(c.Controller, c.Owner.Ref()).Seat(), Permit: c.Permit,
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
	permanent, command := c.Zone == card.Battlefield, c.Zone == card.Command
	switch {
	case !inRange(c.Damage, c.Counters, c.Timestamp, c.MinusCounters, c.Loyalty, c.Hone, c.Level):
		return fmt.Sprintf("has a number that is negative or beyond %d", maxNumber)
	case permanent && !c.Card.Is(card.Permanents):
		return "cannot be on the battlefield"
	case command != c.Card.Is(card.Emblems|card.Dungeons|card.Designations) || !command && c.Level > 0:
		return "is on the wrong side of the command zone"
	case c.Loyalty > 0 && !c.Card.Is(card.Planeswalkers) || c.Hone > 0 && c.Card.Is(card.Planeswalkers):
		return "cannot hold that kind of counter"
	case c.Permit > play.ThroughThisTurn || c.Permit != play.NoPermit && c.Zone != card.Exiled:
		return "cannot be waiting to be played from exile"
	case !permanent && c.Card.Token:
		return "is a token, which can be only on the battlefield"
	case !permanent && (c.Tapped || c.Sick || c.Damage+c.Counters+c.MinusCounters+c.Loyalty+c.Hone > 0 ||
		c.AttachedTo != 0 && !c.Card.Is(card.Emblems) || c.GoadedBy != 0 || c.Controller != 0):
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
	case c.AttachedTo != 0 && c.Zone == card.Battlefield && !g.canAttach(o, c.AttachedTo):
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

// assignController gives a permanent to its controller, once every Aura is in place.
func (g *Game) assignController(c *play.Placement) (problem string) {
	if o := g.s.At(c.Ref); c.Zone == card.Battlefield {
		if o.Controller = g.s.RightfulController(o); !g.s.Alive.Has(o.Controller) {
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
	case s.InCommand(c.Owner, c.Card.Types) != o || c.Card.Is(card.Designations) && g.designationOf(s.Alive&^c.Owner.Set()) != nil:
		return c.Card.Name + " is there twice"
	case c.Card.Is(card.Dungeons) && c.Level >= len(c.Card.Abilities):
		return c.Card.Name + " has no such room"
	case c.AttachedTo.IsPlayer() || bearer != nil && (bearer.Zone != card.Battlefield || bearer.Controller != c.Owner || !bearer.IsCreature()):
		return c.Card.Name + " can be borne only by its owner's creature"
	}
	return ""
}
