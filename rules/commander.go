package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// This file has the rules of Commander (903).

// Commanders appends every commander of a player who is still in the game, hidden or not.
func (g *Game) Commanders(dst []play.CommanderRecord) []play.CommanderRecord {
	s := &g.s
	for i := range s.Commanders {
		if c := &s.Commanders[i]; s.Objects[c.ID].Zone != card.Gone {
			dst = append(dst, g.recordOf(c))
		}
	}
	return dst
}

func (g *Game) recordOf(c *state.Commander) play.CommanderRecord {
	record := play.CommanderRecord{Ref: g.Current(c.ID), Card: g.s.Catalog.Cards[c.Card].Def, Owner: c.Owner, Casts: int(c.Casts)}
	for seat, n := range c.Dealt {
		record.Dealt[seat] = int(n)
	}
	return record
}

// appoint makes a card its owner's commander.
func (g *Game) appoint(o *state.Object) *state.Commander {
	s := &g.s
	whole := s.Own(o).Whole
	s.Commanders = append(s.Commanders, state.Commander{
		ID: o.Ref.ID(), Card: whole, Owner: o.Owner, Identity: identityOf(s.Catalog.Cards[whole].Def),
	})
	return &s.Commanders[len(s.Commanders)-1]
}

// identityOf is a card's colour identity (903.4). A card tree has no printed facts, but prints its own text.
func identityOf(c *card.Card) mana.Colors {
	if c.Printed != nil {
		return c.Printed.Identity()
	}
	written := card.Printed{Faces: []card.PrintedFace{{Text: text.Rules(c)}}}
	return c.Colors | written.Identity()
}

// isCommanding reports whether an object is a commander in the command zone, from where its owner may cast it (903.8).
func (g *Game) isCommanding(o *state.Object) bool {
	return o.Zone == card.Command && g.s.Commander(o.Ref) != nil
}

// countCommanderDamage notes combat damage to a player, if its source is a commander (903.10a).
func (g *Game) countCommanderDamage(source play.Ref, victim play.Seat, n int) {
	if c := g.s.Commander(source); c != nil {
		c.Dealt[victim] = int32(min(int(c.Dealt[victim])+n, maxNumber))
	}
}

func (g *Game) hasLethalCommanderDamage(seat play.Seat) bool {
	for i := range g.s.Commanders {
		if g.s.Commanders[i].Dealt[seat] >= play.LethalCommanderDamage {
			return true
		}
	}
	return false
}

// askAboutFallenCommanders asks about one that has come to a graveyard or exile (903.9a), and reports whether any has.
func (g *Game) askAboutFallenCommanders() bool {
	s := &g.s
	for i := range s.Commanders {
		c := &s.Commanders[i]
		if o := &s.Objects[c.ID]; (o.Zone == card.Graveyard || o.Zone == card.Exiled) && o.Ref != c.Stays {
			g.offerCommandZone(o)
			return true
		}
	}
	return false
}

// offerCommandZone shows the card too, since everyone will see the question.
func (g *Game) offerCommandZone(o *state.Object) {
	o.KnownTo = play.Everyone
	g.askAbout(play.ToCommandZone, o.Owner, o.Ref)
}

func (g *Game) answerFallenCommander(ref play.Ref, yes bool) {
	g.s.Commander(ref).Stays = ref
	if yes {
		g.proposeMove(ref, card.Command, play.ByEffect)
		g.seal()
	}
}

// vanishingCommander is the commander that an event would put into a hand or a library, unless its owner has had
// their say (903.9b). It is nil if there is none.
func (g *Game) vanishingCommander(e *state.Event) *state.Object {
	s := &g.s
	var ref play.Ref
	switch {
	case e.Is(state.OfferedCommand | state.Cancelled):
	case e.Kind == ir.Moves && e.To.Hidden() && e.To != e.From:
		ref = e.Object
	case e.Kind == ir.Draws && len(s.Zones[e.Player].Library) > 0:
		library := s.Zones[e.Player].Library
		ref = library[len(library)-1]
	}
	if s.Commander(ref) == nil {
		return nil
	}
	return s.At(ref)
}

func (g *Game) answerVanishingCommander(e *state.Event, ref play.Ref, yes bool) {
	e.Flags |= state.OfferedCommand
	if !yes {
		return
	}
	if e.Kind == ir.Draws { // so no card is drawn
		e.Kind, e.Object, e.From, e.Into = ir.Moves, ref, card.Library, 0
	}
	e.To = card.Command
}

// mayDrawCommander reports whether a player's library holds one.
func (g *Game) mayDrawCommander(seat play.Seat) bool {
	for i := range g.s.Commanders {
		if c := &g.s.Commanders[i]; c.Owner == seat && g.s.Objects[c.ID].Zone == card.Library {
			return true
		}
	}
	return false
}

// commandZonePrompt words the pending ToCommandZone.
func (g *Game) commandZonePrompt() string {
	if !g.hasBatch() {
		return "Move your commander to the command zone?"
	}
	if e := &g.s.Events[g.preparing()]; e.Kind == ir.Moves && e.To == card.Library {
		return "Put your commander into the command zone instead of your library?"
	}
	return "Put your commander into the command zone instead of your hand?"
}
