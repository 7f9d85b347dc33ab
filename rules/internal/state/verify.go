package state

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Auditor checks what must be true of the tables at every decision. It keeps its buffers between calls.
type Auditor struct {
	listed []bool // by ID
	err    error

	traits  []program.Traits
	derived Derived
}

// Verify returns an error only for a bug.
func (a *Auditor) Verify(s *State) error {
	return errors.Join(a.verifyZones(s), s.verifyPlayers(), a.verifyCache(s))
}

func (a *Auditor) verifyZones(s *State) error {
	a.listed = slices.Grow(a.listed[:0], len(s.Objects))[:len(s.Objects)]
	clear(a.listed)
	a.err = nil
	a.verifyList(s, s.Battlefield, card.Battlefield, play.NoSeat)
	a.verifyList(s, s.PhasedOut, card.Battlefield, play.NoSeat)
	a.verifyList(s, s.Command, card.Command, play.NoSeat)
	for i := range s.Stack {
		if ref := s.Stack[i].Ref; !ref.IsAbility() {
			a.verifyList(s, []play.Ref{ref}, card.Stack, play.NoSeat)
		}
	}
	for seat := range play.Seat(s.Seats) {
		for _, zone := range [...]card.Zone{card.Library, card.Hand, card.Graveyard, card.Exiled} {
			a.verifyList(s, *s.List(seat, zone), zone, seat)
		}
	}
	for id, listed := range a.listed {
		if !listed && a.err == nil && s.Objects[id].Zone != card.Gone {
			return fmt.Errorf("%s is listed in no zone", s.Def(&s.Objects[id]).Def.Name)
		}
	}
	return a.err
}

// verifyList checks the objects listed in a zone, which is shared if it has no
// owner. Only a library's top card is looked at closely: each gets there before it matters.
func (a *Auditor) verifyList(s *State, refs []play.Ref, zone card.Zone, owner play.Seat) {
	if n := a.list(s.Objects, refs, zone, owner); n < len(refs) {
		a.err = fmt.Errorf("object %d is listed twice, or in a %v that it is not in", refs[n], zone)
		return
	}
	if zone == card.Library {
		refs = refs[max(len(refs)-1, 0):]
	}
	for _, ref := range refs {
		if problem := s.problemWith(s.At(ref)); problem != "" {
			a.err = fmt.Errorf("%s in a %v %s", s.Def(s.At(ref)).Def.Name, zone, problem)
		}
	}
}

// list marks objects as listed, and returns how many it got through before one that should not be.
func (a *Auditor) list(objects []Object, refs []play.Ref, zone card.Zone, owner play.Seat) int {
	listed := a.listed[:len(objects)]
	for n, ref := range refs {
		id := int(ref.ID())
		if id >= len(objects) || listed[id] {
			return n
		}
		if o := &objects[id]; o.Ref != ref || o.Zone != zone || o.Owner != owner && owner != play.NoSeat {
			return n
		}
		listed[id] = true
	}
	return len(refs)
}

func (s *State) problemWith(o *Object) string {
	switch {
	case o.Zone != card.Battlefield && o.Is(Token):
		return "is a token"
	case s.Task != Over && (!s.Alive.Has(o.Owner) || !s.Alive.Has(o.Controller)):
		return "belongs to a player who has left"
	case !o.Zone.Hidden() && !o.Is(FaceDown) && o.KnownTo != play.Everyone, o.Zone == card.Hand && !o.KnownTo.Has(o.Owner):
		return "is unknown to a player who can see it"
	case o.Zone == card.Battlefield && !o.KnownTo.Has(o.Controller):
		return "is unknown to its controller"
	case o.Attacking|o.Blocking != 0 && !s.Step.IsCombat():
		return "is in combat outside the combat phase"
	case s.Task != Over && o.Zone == card.Battlefield && !o.Is(PhasedOut) &&
		(s.Contested || o.Controller != o.EnteredUnder) && o.Controller != s.RightfulController(o):
		return "is controlled by the wrong player"
	case o.Permit.Until != play.NoPermit && o.Zone != card.Exiled && o.Zone != card.Graveyard:
		return "may be played from exile, where it is not"
	case o.Return != 0 && s.Asked.Question == play.Priority && s.IsDueBack(o):
		return "should have returned"
	default:
		return ""
	}
}

func (s *State) verifyPlayers() error {
	if slices.ContainsFunc(s.Marks, func(m Mark) bool { return m.Kind == CounterMark && m.A <= 0 }) {
		return errors.New("something has fewer than no counters")
	}
	if s.Asked.Question == play.Priority && len(s.Frames)+len(s.Events) > 0 {
		return errors.New("a player has priority while something is under way")
	}
	if slices.ContainsFunc(s.Commanders, func(c Commander) bool { return s.Own(&s.Objects[c.ID]).Whole != c.Card }) {
		return errors.New("a commander has become another card")
	}
	for seat := range s.Alive.All {
		if pool := s.Players[seat].Pool; slices.Min(pool[:]) < 0 {
			return fmt.Errorf("seat %d spent mana that it did not have", seat)
		}
	}
	if s.Task != Over && (s.Opponents(s.Asked.Seat) == 0 || !s.Alive.Has(s.Asked.Seat)) {
		return errors.New("the game waits for a player who has left, or has nobody to play against")
	}
	return nil
}

// verifyCache applies the layers again, which must change nothing.
func (a *Auditor) verifyCache(s *State) error {
	if s.Task == Over {
		return nil // the table is left as it stood before the last player lost
	}
	a.traits = a.traits[:0]
	for _, ref := range s.Battlefield {
		a.traits = append(a.traits, s.At(ref).Now)
		s.At(ref).Alter()
	}
	a.derived.copyFrom(&s.Derived)
	summary := s.Summary
	s.applyLayers()
	for i, ref := range s.Battlefield {
		if o := s.At(ref); o.Now != a.traits[i] {
			return fmt.Errorf("%s is cached as %+v, but is %+v", s.Def(o).Def.Name, a.traits[i], o.Now)
		}
	}
	if summary != s.Summary {
		return fmt.Errorf("the summary is cached as %+v, but is %+v", summary, s.Summary)
	}
	cached := &a.derived
	return errors.Join(
		upToDate("triggers", cached.Watchers, s.Watchers), upToDate("replacements", cached.Replacers, s.Replacers),
		upToDate("granted abilities", cached.Grants, s.Grants), upToDate("imposed rules", cached.Imposed, s.Imposed),
	)
}

func upToDate[Row comparable](what string, cached, now []Row) error {
	if slices.Equal(cached, now) {
		return nil
	}
	return fmt.Errorf("the %s at work are cached as %+v, but are %+v", what, cached, now)
}
