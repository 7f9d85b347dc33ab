package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Admits reports whether an object meets a filter, its zone aside.
func (s *State) Admits(from *Item, f *program.Filter, o *Object) bool {
	if f.Controller != card.Anyone && !s.related(from, f.Controller, o.Controller) {
		return false
	}
	now := &o.Now
	if now.Types&f.OrTypes != 0 {
		return true
	}
	if f.Types != 0 && now.Types&f.Types == 0 || f.Mask != 0 && now.Subtypes&f.Mask == 0 ||
		now.Keywords&f.Keywords != f.Keywords || f.MinToughness != 0 && int(now.Toughness) < f.MinToughness {
		return false
	}
	return (!f.Particular || s.admitsInParticular(from, f, o)) && (f.Qualities == 0 || s.qualities(from, o)&f.Qualities == f.Qualities)
}

func (s *State) admitsInParticular(from *Item, f *program.Filter, o *Object) bool {
	def, power := s.Def(o).Def, int(o.Now.Power)
	supertypes := def.Supertypes
	if s.IsLegend(o) {
		supertypes |= card.Legendary
	}
	return supertypes&f.Supertypes == f.Supertypes && o.Now.Types&f.NotTypes == 0 &&
		(f.Colors == 0 || def.Colors&f.Colors != 0) && def.Colors&f.NotColors == 0 &&
		(f.MinPower == 0 || power >= f.MinPower) && (f.MaxPower == 0 || power <= f.MaxPower) &&
		(f.ValueLimit == nil || def.Cost.Value() <= s.Amount(from, f.ValueLimit)) && s.related(from, f.Owner, o.Owner)
}

func (s *State) qualities(from *Item, o *Object) card.Qualities {
	q := card.Nontoken
	if s.Def(o).Def.Token {
		q = card.IsToken
	}
	if s.Def(o).Named == s.Def(s.At(from.Source)).Named {
		q |= card.NamedLikeThis
	}
	if o.Ref != from.Source {
		q |= card.Other
	}
	if o.Is(Tapped) {
		q |= card.Tapped
	}
	if o.Attacking != 0 {
		q |= card.Attacking
	}
	if o.Now.Equipped {
		q |= card.Equipped
	}
	if o.AttachedTo == from.Source {
		q |= card.AttachedToThis
	}
	return q
}

// related reports whether a seat stands in a relation to an item's controller.
func (s *State) related(from *Item, r card.Relation, seat play.Seat) bool {
	switch r {
	case card.YouControl:
		return seat == from.Controller
	case card.OpponentControls, card.YouDoNotControl:
		return seat != from.Controller
	case card.DefenderControls:
		return s.LastKnown(from.Source).isDefendedBy(seat) // 802.2a
	case card.TargetControls:
		target := s.firstTarget(from, 0)
		return target != 0 && s.ControllerOf(target) == seat
	case card.ThatPlayerControls:
		return seat == from.Event.Player
	default:
		return true
	}
}

// Count is the number of permanents that a filter admits.
func (s *State) Count(from *Item, f *program.Filter) int {
	n := 0
	for _, ref := range s.Battlefield {
		if s.Admits(from, f, s.At(ref)) {
			n++
		}
	}
	return n
}

// AppendAdmitted appends those of refs that a filter admits.
func (s *State) AppendAdmitted(dst []play.Ref, from *Item, f *program.Filter, refs []play.Ref) []play.Ref {
	for _, ref := range refs {
		if s.Admits(from, f, s.At(ref)) {
			dst = append(dst, ref)
		}
	}
	return dst
}

// Select appends what a selector names. Illegal targets are left out, but objects
// that have gone are not, since an effect may want what was last known of them.
func (s *State) Select(dst []play.Ref, from *Item, sel *program.Selector) []play.Ref {
	switch sel.Kind {
	case card.Matching:
		return s.appendMatching(dst, from, sel)
	case card.AllPlayers, card.AllOpponents:
		for left := s.playersOf(from, sel); left != 0; {
			seat := left.From(s.Active)
			dst, left = append(dst, seat.Ref()), left&^seat.Set()
		}
	case card.Remembered:
		for _, t := range s.Those(from) {
			dst = append(dst, t.Ref)
		}
	case card.Targeted, card.SameTarget:
		for _, t := range s.TargetsOf(from) {
			if t.Slot == sel.Slot && !t.Illegal {
				dst = append(dst, t.Ref)
			}
		}
	default:
		if ref := s.One(from, sel); ref != 0 {
			dst = append(dst, ref)
		}
	}
	return dst
}

func (s *State) appendMatching(dst []play.Ref, from *Item, sel *program.Selector) []play.Ref {
	f := &sel.Filter
	for seat := range s.Alive.All {
		if sel.Def.Admits == card.ObjectsOrPlayers && s.related(from, f.Controller, seat) {
			dst = append(dst, seat.Ref())
		}
		if f.Zone == card.Graveyard {
			dst = s.AppendAdmitted(dst, from, f, s.Zones[seat].Graveyard)
		}
	}
	if f.Zone == card.Graveyard {
		return dst
	}
	return s.AppendAdmitted(dst, from, f, s.Battlefield)
}

func (s *State) playersOf(from *Item, sel *program.Selector) play.Seats {
	if sel.Kind == card.AllOpponents {
		return s.Opponents(from.Controller)
	}
	return s.Alive
}

// One is what a selector of a single object or player names, or zero.
func (s *State) One(from *Item, sel *program.Selector) play.Ref {
	switch sel.Kind {
	case card.Source:
		return from.Source
	case card.Controller:
		return from.Controller.Ref()
	case card.Host, card.Bearer:
		return s.LastKnown(from.Source).AttachedTo
	case card.Targeted, card.SameTarget:
		return s.firstTarget(from, sel.Slot)
	case card.TargetController:
		if target := s.firstTarget(from, sel.Slot); target != 0 {
			return s.ControllerOf(target).Ref()
		}
	case card.EventObject:
		return from.Event.Object
	case card.EventPlayer:
		return from.Event.Player.Ref()
	case card.Created:
		return from.Created
	case card.Sacrificed:
		return from.Sacrificed
	case card.EventOther:
		return from.Event.Other
	case card.EventController:
		return from.Event.Controller.Ref()
	case card.Remembered:
		if those := s.Those(from); len(those) > 0 {
			return those[0].Ref
		}
	}
	return 0
}

func (s *State) firstTarget(from *Item, slot uint8) play.Ref {
	for _, t := range s.TargetsOf(from) {
		if t.Slot == slot && !t.Illegal {
			return t.Ref
		}
	}
	return 0
}

// ControllerOf is who controls an object or last did. A player is their own.
func (s *State) ControllerOf(ref play.Ref) play.Seat {
	if ref.IsPlayer() {
		return ref.Seat()
	}
	return s.LastKnown(ref).Controller
}

// Names reports whether a selector names a given object or player.
func (s *State) Names(from *Item, sel *program.Selector, ref play.Ref) bool {
	switch sel.Kind {
	case card.AllPlayers, card.AllOpponents:
		return s.playersOf(from, sel).Has(ref.Seat())
	case card.Matching:
		o := s.LastKnown(ref) // what pays for its own ability may have gone already
		return o.Ref == ref && o.Zone == sel.Filter.Zone && s.Admits(from, &sel.Filter, o)
	default:
		return s.One(from, sel) == ref
	}
}
