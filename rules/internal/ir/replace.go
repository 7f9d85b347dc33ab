package ir

import "github.com/kitchentable-game/kitchentable/rules/card"

// These effects alter the event that a Replacement applies to, and may stand nowhere else.
type (
	// Cancel keeps the event from happening.
	Cancel struct{}

	// Resize gives the event another amount, usually worked out from EventAmount.
	Resize struct{ To Amount }

	// Prevent prevents up to N of the damage (615). Under a Bind, its Value is how much it did.
	Prevent struct{ N Amount }

	// Deflect has the damage dealt to another permanent or player (614.9).
	Deflect struct{ To Selector }

	// Divert sends a moving object to another zone. It is still discarded, sacrificed or countered, and the
	// replacement goes on naming it, so that a Reflex or Establish after this can.
	Divert struct {
		To      card.Zone
		Place   Place
		Counter Counter // one of which an exiled card gets, unless it is AnyCounter
	}

	// Arrive adds to how a permanent enters: tapped, with counters, or under another's control.
	Arrive struct {
		Arrival Arrival
		By      Selector // who puts the counters, if not its controller (122.6a)
	}

	// ArriveAsCopy has a permanent enter as a copy of an object, if the selector names one (707.5).
	ArriveAsCopy struct {
		Of       Selector
		Except   []Modification
		Counters []CopyCounters
	}
)

// CopyCounters are counters that a copy enters with, if a predicate admits it as it will be (707.9e, 707.9f).
type CopyCounters struct {
	Set CounterSet
	If  Predicate
}

func (Cancel) isEffect()       {}
func (Resize) isEffect()       {}
func (Prevent) isEffect()      {}
func (Deflect) isEffect()      {}
func (Divert) isEffect()       {}
func (Arrive) isEffect()       {}
func (ArriveAsCopy) isEffect() {}
