package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Rule is what an imposed rule says.
func (s *State) Rule(i *Imposed) *ir.Impose { return &s.Catalog.Changes[i.Change].Imposes[i.Index] }

// View is the point of view from which an imposed rule is read.
func (i *Imposed) View() Item { return Item{Scope: i.Scope, Affected: i.On} }

// AnyPlayer reports whether a rule is imposed on some player.
func (s *State) AnyPlayer(rule ir.Rule) bool { return s.Ruled&program.PlayerRuleBit(rule) != 0 }

// Imposes finds a rule on an object or player whose predicate admits something, or returns nil. With no subject the
// predicate is not asked, and with no object or player the rule may be on any.
func (s *State) Imposes(on play.Ref, rule ir.Rule, subject play.Ref, o *Object) *Imposed {
	for i := range s.Imposed {
		if imposed := &s.Imposed[i]; imposed.Rule == rule && (imposed.On == on || on == 0) {
			if from := imposed.View(); subject == 0 || s.Test(&from, s.Rule(imposed).Where, subject, o) {
				return imposed
			}
		}
	}
	return nil
}

// Binds reports whether a rule is imposed on a player.
func (s *State) Binds(seat play.Seat, rule ir.Rule) bool {
	return s.AnyPlayer(rule) && s.Imposes(seat.Ref(), rule, 0, nil) != nil
}

// EachImposed visits the number of each rule that Imposes could find.
func (s *State) EachImposed(on play.Ref, rule ir.Rule, subject play.Ref, o *Object, visit func(*ir.Impose, int)) {
	for i := range s.Imposed {
		if imposed := &s.Imposed[i]; imposed.Rule == rule && imposed.On == on {
			from, def := imposed.View(), s.Rule(imposed)
			from.Candidate = subject
			if subject == 0 || s.Test(&from, def.Where, subject, o) {
				visit(def, s.Signed(&from, def.N))
			}
		}
	}
}

// SumImposed adds up the numbers of a rule on an object or player.
func (s *State) SumImposed(on play.Ref, rule ir.Rule) (sum int) {
	s.EachImposed(on, rule, 0, nil, func(_ *ir.Impose, n int) { sum += n })
	return sum
}

// Protects reports whether a permanent or a player has protection from a source (702.16).
func (s *State) Protects(ref play.Ref, o *Object, source *Object) bool {
	if o != nil && o.Now.Keywords&program.ProtectionFrom(source.Now.Colors) != 0 {
		return true
	}
	return (o == nil || o.Obeys(ir.Protected)) && s.Imposes(ref, ir.Protected, source.Ref, source) != nil
}

// Shield is how much more damage to a permanent or player will be prevented by shields of a fixed size.
func (s *State) Shield(ref play.Ref) (n int) {
	if !s.Shielded {
		return 0
	}
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Limited && e.On == ref {
			n += int(e.Absorbs)
		}
	}
	return n
}

// Terms are those of an imposed rule, or nil.
func (s *State) Terms(i *Imposed) *program.Terms { return s.Catalog.Changes[i.Change].Terms[i.Index] }

// isLentKeyword reports whether a rule gives a card a keyword by which it can be cast from its graveyard.
func (s *State) isLentKeyword(o *Object, keyword ir.Tag) (lent bool) {
	if o.Zone == card.Graveyard && s.AnyPlayer(ir.CastsOnTerms) {
		s.EachImposed(o.Owner.Ref(), ir.CastsOnTerms, o.Ref, o, func(rule *ir.Impose, _ int) {
			lent = lent || rule.Tag == keyword
		})
	}
	return lent
}
