package state

import "github.com/kitchentable-game/kitchentable/rules/play"

// RightfulController is who should control a permanent: whoever the latest effect on it says, of those who are
// still in the game, or else the player that it entered under (613.1b, 800.4a).
func (s *State) RightfulController(o *Object) play.Seat {
	seat, latest := o.EnteredUnder, int32(-1)
	s.eachClaim(func(on play.Ref, by play.Seat, timestamp int32) {
		if on == o.Ref && timestamp >= latest && s.Alive.Has(by) {
			seat, latest = by, timestamp
		}
	})
	return seat
}

// AppendClaimed appends what each effect that gives control of a permanent is on.
func (s *State) AppendClaimed(dst []play.Ref) []play.Ref {
	s.eachClaim(func(on play.Ref, _ play.Seat, _ int32) { dst = append(dst, on) })
	return dst
}

func (s *State) eachClaim(visit func(on play.Ref, by play.Seat, timestamp int32)) {
	for _, ref := range s.Battlefield {
		if o := s.At(ref); o.AttachedTo != 0 && s.Def(o).Usurps {
			visit(o.AttachedTo, o.Controller, o.Timestamp)
		}
	}
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Change != 0 && s.Catalog.Changes[e.Change].Controls {
			visit(e.On, e.To, e.Timestamp)
		}
	}
}
