package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has leave to play a card from where it lies: a permit on the card, or a rule for its player.

// allow lets a player play cards from where they lie.
func (g *Game) allow(do *ir.Allow) {
	s := &g.s
	permit := state.Permit{Way: do.Way, Until: play.AfterAdventure, Terms: state.AsAdventure}
	if do.Until == ir.EndOfTurn {
		permit.Until, permit.Terms = play.ThroughThisTurn, 0
	} else if do.Until != ir.Forever {
		permit.Until, permit.Terms = play.ThroughNextTurn, 0
	}
	permit.Terms |= termsOf(do)
	for _, ref := range g.acting(do.What) {
		if o := s.Find(ref); o != nil && (o.Zone == card.Exiled || o.Zone == card.Graveyard) {
			permit.Seat = s.Frame().Item.Controller
			if do.Owner {
				permit.Seat = o.Owner
			}
			if do.To != nil {
				permit.Seat = g.players(do.To).From(0)
				if permit.Seat == play.NoSeat {
					return
				}
			}
			o.Permit, o.KnownTo = permit, o.KnownTo|permit.Seat.Set()
			s.Lent = s.Lent || o.Zone == card.Graveyard || permit.Seat != o.Owner
			g.forgetPlaysOf(o)
		}
	}
}

func termsOf(do *ir.Allow) (terms state.Terms) {
	add := func(term state.Terms, holds bool) {
		if holds {
			terms |= term
		}
	}
	add(state.SpellsOnly, do.SpellsOnly)
	add(state.Free, do.Free)
	add(state.AnyMana, do.AnyMana)
	add(state.NotYet, do.Later)
	add(state.AsSorcery, do.Sorcery)
	add(state.ForTwo, do.ForTwo)
	add(state.AnyType, do.AnyType)
	add(state.ThenExiled, do.Exiles)
	return terms
}

// permitFor is a player's leave to play a card from where it lies, if they have that now.
func (g *Game) permitFor(o *state.Object, seat play.Seat) (state.Permit, bool) {
	return o.Permit, o.Permit.Until != play.NoPermit && o.Permit.Seat == seat && o.Permit.Terms&state.NotYet == 0
}

// mayPlayFrom reports whether a continuous effect lets a player play a card of theirs, with some face.
func (g *Game) mayPlayFrom(seat play.Seat, o, face *state.Object) (may bool) {
	s := &g.s
	library := s.Zones[seat].Library
	if !s.AnyPlayer(ir.MayPlayFrom) || o.Owner != seat && o.Zone != card.Exiled || o.Zone == card.Library && library[len(library)-1] != o.Ref {
		return false
	}
	s.EachImposed(seat.Ref(), ir.MayPlayFrom, o.Ref, face, func(rule *ir.Impose, _ int) { may = may || rule.Zones.Has(o.Zone) })
	return may
}

// mayCastFrom is mayPlayFrom for the spell that a play would make: a face-down one, say (601.3e, 708.4).
func (g *Game) mayCastFrom(p *play.Play, o *state.Object, out *offer) bool {
	if !g.s.AnyPlayer(ir.MayPlayFrom) {
		return false
	}
	spell, offered := out.spell, out.item.Offered
	if way, _ := findWay(g.s.Def(&spell), p, card.Hand, true, ir.NoTag); way != nil {
		g.castBy(way, out)
	}
	if out.spell.Is(state.FaceDown) {
		out.spell.Zone = card.Stack // where it is not blank
	}
	may := g.mayPlayFrom(out.item.Controller, o, &out.spell)
	out.spell, out.item.Offered = spell, offered
	return may
}

// hasLeave reports whether a rule may let a seat play cards from other zones than usual.
func (g *Game) hasLeave(seat play.Seat) bool {
	return g.s.Binds(seat, ir.MayPlayFrom) || g.s.Binds(seat, ir.CastsOnTerms)
}

func (o *offer) spendAsPermitted(permit state.Permit) {
	if permit.Terms&state.ThenExiled != 0 {
		o.spell.Flags |= state.ExileAfter
	}
	o.anyMana, o.anyType = o.anyMana || permit.Terms&state.AnyMana != 0, permit.Terms&state.AnyType != 0
}

// eachPermit visits the leave that players have to play cards, and drops what the visit ends.
func (g *Game) eachPermit(visit func(*state.Permit)) {
	s := &g.s
	age := func(refs []play.Ref) {
		for _, ref := range refs {
			if o := s.At(ref); o.Permit.Until != play.NoPermit {
				visit(&o.Permit)
				if o.Permit.Until == play.NoPermit {
					o.Permit = state.Permit{}
				}
			}
		}
	}
	for seat := range s.Seats {
		age(s.Zones[seat].Exile)
		if s.Lent {
			age(s.Zones[seat].Graveyard)
		}
	}
}
