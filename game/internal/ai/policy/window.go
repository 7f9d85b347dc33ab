package policy

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const anyRole = ^worth.Roles(0)

// window is a moment with priority, and the kinds of play that are worth a thought in it.
type window struct {
	roles         worth.Roles
	noted         worth.Roles // those that are only tried for Note
	budgeted      bool        // plays compete for this turn's mana
	throughCombat bool        // an opponent's attack is to come, and is what matters
}

// Moment is what everyone can see of where a game stands.
type Moment interface {
	Turn() play.Turn
	Alive() play.Seats
	Side(seat play.Seat) play.Seats
	Defenders() play.Seats
	StackSize() int
	StackTop() (controller play.Seat, targets bool)
}

// AlwaysPasses reports whether a policy passes priority at this moment whatever it holds.
func AlwaysPasses(m Moment, seat play.Seat) bool { return windowAt(m, seat).roles == 0 }

func (p *Policy) window() window {
	if p.decision.Question == play.CastFree {
		return window{roles: anyRole}
	}
	w := windowAt(p.game, p.decision.Seat)
	if w.roles == worth.Counter && p.profileOf(p.game.StackItem(p.game.StackSize()-1).Ref).Sweeps {
		w.roles |= worth.Trick | worth.Outlet
	}
	if p.Curious && w.roles != 0 {
		w.noted = anyRole
	}
	return w
}

func windowAt(m Moment, me play.Seat) window {
	turn, team := m.Turn(), m.Side(me)
	mine := team.Has(turn.Active)
	switch {
	case m.StackSize() > 0:
		return responseWindow(m, turn, team)
	case mine && turn.Step.IsMain():
		return window{roles: anyRole &^ (worth.Trick | worth.Counter), budgeted: true}
	case turn.Step == play.DeclareBlockers && (mine || m.Defenders()&team != 0):
		return window{roles: worth.Trick | worth.Removal | worth.Outlet}
	case mine:
		return window{}
	case turn.Step == play.BeginCombat:
		return window{roles: worth.Taunt, throughCombat: true}
	case turn.Step == play.DeclareAttackers && m.Defenders()&team != 0:
		return window{roles: worth.Ambush | worth.Removal}
	case turn.Step == play.End && team.Has((m.Alive() &^ m.Side(turn.Active)).From(turn.Active)):
		return window{roles: worth.Leisure | worth.Removal | worth.Development}
	}
	return window{}
}

// responseWindow lets a team's own spells and abilities resolve, and looks for an answer to anyone else's.
func responseWindow(m Moment, turn play.Turn, team play.Seats) window {
	controller, targets := m.StackTop()
	w := window{roles: worth.Counter, throughCombat: !team.Has(turn.Active) && turn.Step >= play.Main1}
	switch {
	case team.Has(controller):
		return window{}
	case targets:
		w.roles |= worth.Trick | worth.Removal | worth.Outlet
	}
	return w
}

// useOf finds what a play does.
func (p *Policy) useOf(way play.Play) (*worth.Profile, *worth.Use) {
	profile := p.faceOf(way)
	return profile, p.prices.Use(profile, p.game.Ability(way))
}

// faceOf is the face or half of a card that a play is of.
func (p *Policy) faceOf(way play.Play) *worth.Profile {
	c := p.game.Object(way.Object).Card
	switch {
	case way.Adventure && c.Adventure != nil:
		c = c.Adventure
	case way.Back && c.Back != nil:
		c = c.Back
	}
	return p.prices.Profile(c)
}

// unknown stands for a player, an ability or an object that has gone, where a card is wanted.
var unknown card.Card

func (p *Policy) profileOf(ref play.Ref) *worth.Profile {
	return p.prices.Profile(cmp.Or(p.game.Object(ref).Card, &unknown))
}
