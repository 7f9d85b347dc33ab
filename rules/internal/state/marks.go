package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Mark is one thing that is recorded about an object or a player. It outlives its object until the step ends,
// as last known information.
type Mark struct {
	On   play.Ref
	A, B int32
	Key  uint16
	Kind MarkKind
}

// MarkKind says what a Mark's numbers are.
type MarkKind uint8

// The kinds of mark.
const (
	CounterMark   MarkKind = iota // A of the kind Key, whose timestamp is B
	TagMark                       // the tag Key, A times
	ChoiceMark                    // A was chosen as the ir.Choice Key
	LinkMark                      // it exiled the card A
	XMark                         // its X was A
	SpentMark                     // A mana of the type Key was spent to cast it
	ExceptionMark                 // the change Key is part of what it is a copy of, with A and B as its size (707.9)
	OnceMark                      // its ability Key has had its only use
	PairMark                      // it was paired with A, when B controlled both
	ConvokeMark                   // the creature A convoked it
	HomeMark                      // it was exiled until something happens from the zone A, and returns there (610.3); none is the battlefield
	WoreMark                      // A was attached to it as it left the battlefield
	SideboardMark                 // the player has A of the card Key outside the game
	CreatorMark                   // it is a token that an ability of A created
	OriginMark                    // A mana from sources with the subtype Key, or with none snow ones, was spent to cast it
)

// Marked finds a mark, or returns nil.
func (s *State) Marked(on play.Ref, kind MarkKind, key uint16) *Mark {
	for i := range s.Marks {
		if m := &s.Marks[i]; m.On == on && m.Kind == kind && m.Key == key {
			return m
		}
	}
	return nil
}

// Tallied is a mark's first number, or zero if there is no such mark.
func (s *State) Tallied(on play.Ref, kind MarkKind, key uint16) int {
	if m := s.Marked(on, kind, key); m != nil {
		return int(m.A)
	}
	return 0
}

// SetMark sets a mark's first number, and removes the mark for zero.
func (s *State) SetMark(on play.Ref, kind MarkKind, key uint16, n int) {
	n = min(n, maxMark)
	switch m := s.Marked(on, kind, key); {
	case m != nil && n == 0:
		gone := *m
		s.Marks = slices.DeleteFunc(s.Marks, func(m Mark) bool { return m == gone })
	case m != nil:
		m.A = int32(n)
	case n != 0:
		s.Marks = append(s.Marks, Mark{On: on, Kind: kind, Key: key, A: int32(n)})
	}
}

// maxMark keeps what is doubled again and again from overflowing.
const maxMark = 1 << 24

// Counters is how many counters of a kind, or of all kinds, are on an object or a player.
func (s *State) Counters(on play.Ref, kind ir.Counter) (n int) {
	for i := range s.Marks {
		if m := &s.Marks[i]; m.On == on && m.Kind == CounterMark && (m.Key == uint16(kind) || kind == ir.AnyCounter) {
			n += int(m.A)
		}
	}
	return n
}

// AddCounters adds counters, or takes them away.
func (s *State) AddCounters(on play.Ref, kind ir.Counter, n int) {
	s.SetMark(on, CounterMark, uint16(kind), max(s.Counters(on, kind)+n, 0))
	if _, _, keywords := kind.Gives(); keywords != 0 && n > 0 {
		s.Marked(on, CounterMark, uint16(kind)).B = s.Tick() // 613.7c
	}
	s.Touch()
}

// AddTag has an object or player bear a tag some more times.
func (s *State) AddTag(on play.Ref, tag ir.Tag, n int) {
	s.SetMark(on, TagMark, uint16(tag), s.Tallied(on, TagMark, uint16(tag))+n)
}

func (s *State) tags(from *Item, on play.Ref, tag ir.Tag) int {
	n := s.Tallied(on, TagMark, uint16(tag))
	if on == from.Source {
		for _, offered := range from.Offered {
			if offered.Tag == tag {
				n += int(offered.N)
			}
		}
	}
	return n
}

// Chosen is what was chosen for an object: a set of colours, a subtype, a set of card types, a name's ID or a
// player's Ref. Choices of one sort share a mark, and zero is nothing.
func (s *State) Chosen(on play.Ref, choice ir.Choice) int {
	return s.Tallied(on, ChoiceMark, uint16(ChoiceKey(choice)))
}

// ChoiceKey is the choice under which another of its sort is recorded.
func ChoiceKey(choice ir.Choice) ir.Choice {
	switch choice { //nolint:exhaustive // the rest are their own keys
	case ir.ABasicLandType:
		return ir.ACreatureType
	case ir.ANonlandCardName:
		return ir.ACardName
	case ir.AnOpposingPlayer:
		return ir.APlayer
	default:
		return choice
	}
}

// PairedWith is the creature that a permanent is paired with, or zero (702.95e).
func (s *State) PairedWith(ref play.Ref) play.Ref {
	m := s.Marked(ref, PairMark, 0)
	if m == nil {
		return 0
	}
	for _, one := range [...]play.Ref{ref, play.Ref(m.A)} {
		if o := s.Permanent(one); o == nil || !o.IsCreature() || o.Controller != play.Seat(m.B) {
			return 0
		}
	}
	return play.Ref(m.A)
}

// BreakPairs ends for good the pairs that no longer hold.
func (s *State) BreakPairs() {
	for i := len(s.Marks) - 1; i >= 0; i-- {
		if m := &s.Marks[i]; m.Kind == PairMark && s.PairedWith(m.On) == 0 {
			s.Marks = slices.Delete(s.Marks, i, i+1)
		}
	}
}

// CopyMarks gives one object those of another's marks that are wanted.
func (s *State) CopyMarks(from, to play.Ref, wanted func(*Mark) bool) {
	for i := range len(s.Marks) {
		if m := s.Marks[i]; m.On == from && wanted(&s.Marks[i]) {
			m.On = to
			s.Marks = append(s.Marks, m)
		}
	}
}

// forgetMarks drops those of objects that are gone, unless an effect of theirs might still ask.
func (s *State) forgetMarks() {
	s.Marks = slices.DeleteFunc(s.Marks, func(m Mark) bool {
		if m.On.IsPlayer() {
			return !s.Alive.Has(m.On.Seat())
		}
		if o := s.At(m.On); o.Ref == m.On && o.Zone != card.Gone {
			return m.Kind == LinkMark && s.Find(play.Ref(m.A)) == nil
		}
		return !slices.ContainsFunc(s.Effects, func(e Effect) bool { return e.Source == m.On })
	})
}
