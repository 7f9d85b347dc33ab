package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Bound lists a scope's bindings. The list does not outlive a change to any scope's.
func (s *State) Bound(scope *Scope) []Binding {
	return s.Bindings[scope.First : scope.First+scope.Count]
}

// Detach gives a scope a stretch of its own, which it must have before Unbind.
func (s *State) Detach(scope *Scope) {
	first := int32(len(s.Bindings))
	s.Bindings = append(s.Bindings, s.Bound(scope)...)
	scope.First = first
	if scope.Count == 0 {
		scope.First = 0
	}
}

// Bind adds to a variable.
func (s *State) Bind(scope *Scope, name ir.Var, ref play.Ref, n int) {
	if name == 0 {
		return
	}
	if scope.Count == 0 {
		scope.First = int32(len(s.Bindings))
	} else if int(scope.First+scope.Count) != len(s.Bindings) {
		s.Detach(scope)
	}
	s.Bindings = append(s.Bindings, Binding{Name: name, Ref: ref, N: int32(n)})
	scope.Count++
}

// Unbind empties a variable.
func (s *State) Unbind(scope *Scope, name ir.Var) {
	s.UnbindIf(scope, func(b Binding) bool { return b.Name == name })
}

// UnbindIf drops some of a scope's bindings.
func (s *State) UnbindIf(scope *Scope, unwanted func(Binding) bool) {
	if scope.Count == 0 {
		return
	}
	last := int(scope.First+scope.Count) == len(s.Bindings)
	scope.Count = int32(len(slices.DeleteFunc(s.Bound(scope), unwanted)))
	if last {
		s.Bindings = s.Bindings[:scope.First+scope.Count]
	}
	if scope.Count == 0 {
		scope.First = 0
	}
}

// IsBound reports whether a variable holds something.
func (s *State) IsBound(scope *Scope, name ir.Var, ref play.Ref) bool {
	for _, b := range s.Bound(scope) {
		if b.Name == name && b.Ref == ref && !b.Illegal {
			return true
		}
	}
	return false
}

// AppendBound appends the objects and players in a variable.
func (s *State) AppendBound(dst []play.Ref, scope *Scope, name ir.Var) []play.Ref {
	for _, b := range s.Bound(scope) {
		if b.Name == name && b.Ref != 0 && !b.Illegal {
			dst = append(dst, b.Ref)
		}
	}
	return dst
}

// Value is the number in a variable.
func (s *State) Value(scope *Scope, name ir.Var) (n int) {
	for _, b := range s.Bound(scope) {
		if b.Name == name {
			n += int(b.N)
		}
	}
	return n
}

// IsTarget reports whether the binding is one of its item's targets.
func (b *Binding) IsTarget() bool {
	return program.FirstTarget <= b.Name && b.Name < program.FirstEarlier
}

// Slot is which of its item's targets a binding is.
func (b *Binding) Slot() int { return int(b.Name - program.FirstTarget) }

// TargetsOf lists an item's targets, which come first among its bindings.
func (s *State) TargetsOf(item *Item) []Binding {
	bound, n := s.Bound(&item.Scope), 0
	for n < len(bound) && bound[n].IsTarget() {
		n++
	}
	return bound[:n]
}

// Capture is the scope of an ability that an item sets up. It keeps the item's variables, and has its targets
// as earlier ones.
func (s *State) Capture(item *Item) Scope {
	scope := item.Scope
	scope.First, scope.Count, scope.Base = 0, 0, 0
	aimed := len(s.TargetsOf(item)) > 0
	for i := range item.Count {
		switch b := s.Bindings[item.First+i]; {
		case b.Illegal || b.Name == program.InView || b.Name >= program.FirstEarlier && aimed:
		case !b.IsTarget():
			s.Bind(&scope, b.Name, b.Ref, int(b.N))
		case b.Slot() >= int(item.Base):
			s.Bind(&scope, program.FirstEarlier+ir.Var(b.Slot())-ir.Var(item.Base), b.Ref, int(b.N))
		}
	}
	for _, ref := range [...]play.Ref{item.Source, item.Event.Object} {
		if now := s.Follow(item, ref); now != ref {
			s.Bind(&scope, program.Followed, now, 0)
		}
	}
	return scope
}

// EndStep drops what was kept for the step's spells and abilities. Nothing may be on the stack or under way.
func (s *State) EndStep() {
	if len(s.Waiting) > 0 {
		return
	}
	if len(s.Departed)+len(s.Removed) > 0 || s.Step == play.Untap { // cards elsewhere seldom have marks, so those can wait
		s.Departed, s.Removed = s.Departed[:0], s.Removed[:0]
		s.forgetMarks()
	}
	if len(s.Bindings) == 0 {
		return
	}
	s.kept = s.kept[:0]
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Count > 0 {
			first := int32(len(s.kept))
			s.kept = append(s.kept, s.Bound(&e.Scope)...)
			s.Dirty, e.First = s.Dirty || e.First != first, first
		}
	}
	refill(&s.Bindings, s.kept)
}
