package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file changes a permanent's status (110.5): tapped, transformed, face down and phased out.

func (g *Game) turning(kind ir.EventKind, ref play.Ref, flags state.EventFlags) state.Event {
	return state.Event{Kind: kind, Object: ref, Player: g.s.At(ref).Controller, Amount: 1, Flags: flags}
}

// tap taps a permanent for a cost or an attack, which goes untold.
func (g *Game) tap(o *state.Object) {
	o.Flags |= state.Tapped
	if g.isNoticed(ir.Taps) {
		e := g.turning(ir.Taps, o.Ref, 0)
		g.s.TouchIfSensed()
		g.raise(&e)
	}
}

// turn taps or untaps a permanent, and reports whether it did.
func (g *Game) turn(e *state.Event) bool {
	s, o := &g.s, g.s.At(e.Object)
	event := play.Event{Kind: play.BecameTapped, Seat: o.Controller, Object: o.Ref}
	switch {
	case e.Kind == ir.Taps:
		o.Flags |= state.Tapped
	case s.Counters(o.Ref, ir.Stun) > 0: // 122.1d
		g.happen(removalOf(o.Ref, ir.Stun, 1, play.ByEffect))
		return false
	default:
		o.Flags, event.Kind = o.Flags&^state.Tapped, play.Untapped
		for i := range s.Stack {
			s.Stack[i].Untapped = s.Stack[i].Untapped || s.Stack[i].Source == o.Ref
		}
	}
	s.TouchIfSensed()
	g.result(e.Into, o.Ref, 1)
	if !e.Is(state.Silent) {
		g.tell(event)
	}
	return true
}

func (g *Game) alter(o *state.Object, how ir.Alteration, by play.Seat) {
	s := &g.s
	o.Alter()
	switch how {
	case ir.Transform:
		if !o.HasAny(ir.Daybound | ir.Nightbound) { // 702.145b
			g.transform(o)
		}
	case ir.FlipOver:
		g.flip(o)
	case ir.TurnFaceUp:
		g.turnFaceUp(o)
	case ir.TurnFaceDown:
		if !o.Is(state.FaceDown) && s.Own(o).Layout != ir.Transforming && s.Own(o).Layout != ir.ModalFaces { // 712.16
			g.tell(play.Event{Kind: play.TurnedFaceDown, Seat: o.Controller, Object: o.Ref})
			o.Flags, o.Timestamp = o.Flags|state.FaceDown, s.Tick()
		}
	case ir.PhaseOut:
		g.phaseOut(o, 0)
		s.Sweep()
	case ir.RemoveFromCombat:
		o.Withdraw()
	case ir.RemoveDamage:
		o.Damage = 0
	case ir.Goad:
		o.GoadedUntil |= by.Set()
		g.tell(play.Event{Kind: play.Goaded, Seat: by, Object: o.Ref})
	}
	s.Touch()
}

// flip gives a flip card, or a copy of one, its other half for good (710.4).
func (g *Game) flip(o *state.Object) {
	s, def := &g.s, g.s.Def(o)
	if def.Layout != ir.Flip || o.Now.Card == def.Second {
		return
	}
	if becoming := s.LatestCopyEffect(o.Ref); becoming != nil {
		becoming.Fixed.CopyOf = def.Second
	} else if o.CopyOf != 0 {
		o.CopyOf = def.Second
	} else {
		o.Card = def.Second
	}
	s.Touch()
	g.forgetPlaysOf(o)
	s.Settle()
	g.tell(play.Event{Kind: play.Transformed, Seat: o.Controller, Object: o.Ref})
}

func (g *Game) transform(o *state.Object) {
	s, own := &g.s, g.s.Own(o)
	other := own.Second
	if s.ShowsSecond(o) {
		other = own.First
	}
	twoFaced := own.Layout == ir.Transforming || own.Layout == ir.ModalFaces
	if o.Obeys(ir.CannotTransform) {
		return
	}
	if !twoFaced || o.Is(state.FaceDown) || s.Catalog.Cards[other].Printed.Types&card.Permanents == 0 { // 701.27d
		return
	}
	o.Card, o.Timestamp = other, s.Tick()
	for i := range s.Stack {
		s.Stack[i].Overtaken = s.Stack[i].Overtaken || s.Stack[i].Source == o.Ref
	}
	g.showNewFace(o, play.Transformed, ir.Transforms)
}

func (g *Game) turnFaceUp(o *state.Object) {
	if !o.Is(state.FaceDown) {
		return
	}
	o.KnownTo = play.Everyone
	if g.s.Own(o).Printed.Types&card.Permanents != 0 { // 701.40g
		o.Flags, o.Timestamp = o.Flags&^(state.FaceDown|state.Warded|state.Manifested), g.s.Tick()
		g.showNewFace(o, play.TurnedFaceUp, ir.TurnsFaceUp)
	}
}

func (g *Game) showNewFace(o *state.Object, told play.EventKind, kind ir.EventKind) {
	s := &g.s
	o.Alter()
	s.Touch()
	s.Settle()
	g.forgetPlaysOf(o)
	s.Contested = s.Contested || s.Def(o).Usurps
	g.tell(play.Event{Kind: told, Seat: o.Controller, Object: o.Ref})
	e := g.turning(kind, o.Ref, 0)
	g.raise(&e)
}

// phaseOut takes a permanent out of play with all that is attached to it (702.26). The battlefield is yet to be swept.
func (g *Game) phaseOut(o *state.Object, flags state.Flags) {
	s := &g.s
	g.tell(play.Event{Kind: play.PhasedOut, Seat: o.Controller, Object: o.Ref})
	g.forgetPlaysOf(o)
	o.Withdraw()
	o.Flags, s.PhasedOut = o.Flags&^state.CombatFlags|state.PhasedOut|flags, append(s.PhasedOut, o.Ref)
	for _, ref := range s.Battlefield {
		if other := s.Permanent(ref); other != nil && other.AttachedTo == o.Ref {
			g.phaseOut(other, state.PhasedWithHost)
		}
	}
	s.Touch()
}

// phase does the untap step's phasing (502.1).
func (g *Game) phase() {
	s := &g.s
	away := len(s.PhasedOut)
	for _, ref := range s.Battlefield {
		if o := s.Permanent(ref); o != nil && s.IsActive(o.Controller) && o.HasAny(ir.Phasing) {
			g.phaseOut(o, 0)
		}
	}
	s.Sweep()
	for _, ref := range s.PhasedOut[:away] {
		if o := s.At(ref); o.Is(state.PhasedOut) && !o.Is(state.PhasedWithHost) && (s.IsActive(o.Controller) || !s.Alive.Has(o.Controller)) {
			g.phaseIn(o)
		}
	}
	s.PhasedOut = slices.DeleteFunc(s.PhasedOut, func(ref play.Ref) bool { return !s.At(ref).Is(state.PhasedOut) })
	g.reviewControl()
}

func (g *Game) phaseIn(o *state.Object) {
	s := &g.s
	o.Flags, s.Battlefield = o.Flags&^(state.PhasedOut|state.PhasedWithHost), append(s.Battlefield, o.Ref)
	s.Contested = true // since an effect may have ended meanwhile
	s.Touch()
	g.forgetPlaysOf(o)
	g.tell(play.Event{Kind: play.PhasedIn, Seat: o.Controller, Object: o.Ref})
	for _, ref := range s.PhasedOut {
		if other := s.At(ref); other.Is(state.PhasedWithHost) && other.AttachedTo == o.Ref {
			g.phaseIn(other)
		}
	}
}
