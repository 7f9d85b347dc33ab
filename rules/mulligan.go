package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// takeMulligans runs rounds in which each player declares in turn, and then
// all who declared one redraw together (103.5). As the box's rulebook has it,
// cards go to the bottom once a hand is kept.
func (g *Game) takeMulligans() {
	s := &g.s
	if seat := (s.Owing & s.Alive).From(s.Active); seat != play.NoSeat {
		switch player := &s.Players[seat]; {
		case !player.Kept && g.cardsToPutBack(seat) < handSize:
			g.ask(play.Mulligan, seat)
		case g.cardsToPutBack(seat) > 0:
			g.ask(play.PutBack, seat)
		default:
			g.keep(seat)
		}
		return
	}
	for seat := range s.Alive.All {
		if s.Players[seat].Redrawing {
			g.redraw(seat)
		}
	}
	if s.Owing&s.Alive == 0 && !g.useOpeningHand() {
		s.InRotation = s.Alive.From(s.Active)
		if s.Options.Variant == play.Planechase {
			g.beginPlanechase(s.InRotation)
		}
		g.beginTurn(s.InRotation)
	}
}

// useOpeningHand runs what the next player's cards do from an opening hand (103.6), and reports whether anyone was left.
func (g *Game) useOpeningHand() bool {
	s := &g.s
	seat := (s.Alive &^ s.Opened).From(s.Active)
	if !s.Catalog.Openings || seat == play.NoSeat {
		return false
	}
	s.Opened |= seat.Set()
	for _, ref := range s.Zones[seat].Hand {
		if a := s.Own(s.At(ref)).AtOpening; a != nil {
			g.proposeRun(&state.Item{Scope: state.Scope{Source: ref, Controller: seat}, Ability: a.ID}, 0)
		}
	}
	return true
}

func (g *Game) cardsToPutBack(seat play.Seat) int {
	n := g.s.Players[seat].Mulligans
	if g.s.Seats > 2 {
		return max(n-1, 0) // the first is free (103.5c)
	}
	return n
}

func (g *Game) answerMulligan(asked state.Asked, a *play.Answer) {
	player := &g.s.Players[asked.Seat]
	switch {
	case asked.Question == play.PutBack:
		for _, pick := range a.Picks {
			g.moveNow(new(g.moveOf(pick.Ref, card.Library, play.ByEffect)))
		}
		g.putOnBottom(asked.Seat, g.refsOf(a.Picks), asked.Seat.Set())
		g.keep(asked.Seat)
	case a.Yes:
		player.Redrawing = true
		g.s.Owing &^= asked.Seat.Set()
		g.tell(play.Event{Kind: play.Mulliganed, Seat: asked.Seat})
	default:
		player.Kept = true
	}
}

func (g *Game) keep(seat play.Seat) {
	g.s.Owing &^= seat.Set()
	g.tell(play.Event{Kind: play.Kept, Seat: seat, Amount: len(g.s.Zones[seat].Hand)})
}

func (g *Game) redraw(seat play.Seat) {
	player := &g.s.Players[seat]
	player.Redrawing = false
	player.Mulligans++
	g.s.Owing |= seat.Set()
	for hand := &g.s.Zones[seat].Hand; len(*hand) > 0; {
		g.moveNow(new(g.moveOf((*hand)[0], card.Library, play.ByEffect)))
	}
	g.shuffle(seat)
	g.draw(seat, handSize, 0)
}
