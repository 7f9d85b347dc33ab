package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has what happens when one player chooses another's attackers or blockers.

// director is who has the latest rule to choose for a player, or else that player.
func (g *Game) director(rule ir.Rule, seat play.Seat) play.Seat {
	s := &g.s
	if !s.AnyPlayer(rule) {
		return seat
	}
	for i := range slices.Backward(s.Imposed) {
		imposed := &s.Imposed[i]
		from := imposed.View()
		if imposed.Rule == rule && s.Alive.Has(imposed.On.Seat()) && s.Test(&from, s.Rule(imposed).Where, seat.Ref(), nil) {
			return imposed.On.Seat()
		}
	}
	return seat
}

// declarer is whose creatures the pending declaration is of.
func (g *Game) declarer() play.Seat {
	if asked := &g.s.Asked; asked.About.IsPlayer() {
		return asked.About.Seat()
	}
	return g.s.Asked.Seat
}

// askToDraft has another player choose which of a seat's creatures attack, and reports whether that was still to do.
// The seat then says what each attacks, and pays.
func (g *Game) askToDraft(seat play.Seat) bool {
	s, director := &g.s, g.director(ir.ChoosesAttackers, seat)
	undecided := func(ref play.Ref) bool { return g.canAttackFor(seat, s.At(ref)) && !s.At(ref).Is(state.Drafted) }
	if director == seat || !slices.ContainsFunc(s.Battlefield, undecided) {
		return false
	}
	g.askAbout(play.ChooseObjects, director, seat.Ref())
	return true
}

// addDraftees adds the creatures about which there is a choice, and returns how few can be chosen.
func (g *Game) addDraftees() (least int) {
	s, seat := &g.s, g.declarer()
	var bound []play.Ref
	for _, ref := range s.Battlefield {
		switch o := s.At(ref); {
		case !g.canAttackFor(seat, o):
		case g.dutyOf(o) != 0:
			bound = append(bound, ref)
		case !o.Is(state.Unpaid):
			g.menu.options = append(g.menu.options, ref)
		}
	}
	if len(bound) == 1 && s.At(bound[0]).Obeys(ir.CannotAttackAlone) {
		return 1
	}
	return 0
}

// draft settles which of a seat's creatures attack: those that were picked, and those that must.
func (g *Game) draft(seat play.Seat, picks []play.Pick) {
	s := &g.s
	g.selected, g.others = g.selected[:0], g.others[:0]
	for _, ref := range s.Battlefield {
		switch o := s.At(ref); {
		case !g.canAttackFor(seat, o):
		case g.dutyOf(o) != 0 || slices.Contains(picks, play.Pick{Ref: ref}):
			g.selected = append(g.selected, ref)
		default:
			g.others = append(g.others, ref)
		}
	}
	for _, ref := range g.selected {
		s.At(ref).Flags |= state.Drafted
	}
	for _, ref := range g.others {
		s.At(ref).Flags |= state.Withheld
	}
}

// mustDraftAgain reports whether a declaration leaves out a creature that was chosen, which it can if that would
// cost something. Then no attack is made yet, and the choice is made again without that creature.
func (g *Game) mustDraftAgain(pairs []play.Pair) (again bool) {
	s := &g.s
	for _, ref := range s.Battlefield {
		sent := func(pair play.Pair) bool { return pair.From == ref }
		if o := s.At(ref); o.Is(state.Drafted) && !o.Is(state.Unpaid) && !slices.ContainsFunc(pairs, sent) {
			o.Flags, again = o.Flags|state.Unpaid, true
		}
	}
	for _, ref := range s.Battlefield {
		s.At(ref).Flags &^= state.Drafted | state.Withheld
		if !again {
			s.At(ref).Flags &^= state.Unpaid
		}
	}
	return again
}
