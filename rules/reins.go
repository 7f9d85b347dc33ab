package rules

import (
	"math"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has what happens when one player controls another (723). The controlled seat is asked as ever, and pays
// with what is its own. All that changes is who gives its answers, and what they see.

// Decider is who makes a seat's decisions: the seat itself, unless another player controls it in this turn.
// A concession is always the seat's own.
func (g *Game) Decider(seat play.Seat) play.Seat { return g.s.Decider(seat) }

// NextDecider is who will make a seat's decisions in its next turn, as things stand.
func (g *Game) NextDecider(seat play.Seat) play.Seat {
	if next := g.s.Reins.Next[seat]; next != 0 {
		return next.From(0)
	}
	return seat
}

// promiseReins gives the running ability's controller the next turn of a player, or of their team (805.8), in place
// of anyone who was to have it (723.1a).
func (g *Game) promiseReins(seat play.Seat) {
	you := g.you()
	if you == 0 { // 800.4b
		return
	}
	for member := range g.s.Side(seat).All {
		g.s.Reins.Next[member] = you
	}
	g.tell(play.Event{Kind: play.WillControl, Seat: you.From(0), Other: seat.Ref()})
}

// addTurnAfterNext gives a side an extra turn after the next that it takes.
func (g *Game) addTurnAfterNext(seat play.Seat) {
	for member := range g.s.Side(seat).All {
		if turns := &g.s.Reins.TurnsAfter[member]; *turns < math.MaxUint8 {
			*turns++
		}
	}
	g.tell(play.Event{Kind: play.ExtraTurn, Seat: seat})
}

// passReins ends the last turn's control and begins this one's. A skipped turn never gets here (723.1b).
func (g *Game) passReins() {
	s, reins := &g.s, &g.s.Reins
	holder, side := reins.Next[s.Active], s.Side(s.Active)
	for range reins.TurnsAfter[s.Active] {
		s.ExtraTurns = append(s.ExtraTurns, s.Active)
	}
	for member := range side.All {
		reins.Next[member], reins.TurnsAfter[member] = 0, 0
	}
	reins.Held, reins.Holder = 0, 0
	if holder == 0 {
		return
	}
	reins.Held, reins.Holder = side&s.Alive&^holder, holder.From(0)
	for seat := range reins.Held.All {
		g.tell(play.Event{Kind: play.TookControl, Seat: reins.Holder, Other: seat.Ref()})
	}
}

// dropReins ends all control by players who have left, and of them (800.4a).
func (g *Game) dropReins(leavers play.Seats) {
	reins := &g.s.Reins
	reins.Held &^= leavers
	if leavers.Has(reins.Holder) {
		reins.Held = 0
	}
	for seat := range reins.Next {
		reins.Next[seat] &^= leavers
	}
	for seat := range leavers.All {
		reins.Next[seat], reins.TurnsAfter[seat] = 0, 0
	}
}
