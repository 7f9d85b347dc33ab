package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Item is a spell or ability, on the stack or on its way there. Queries also
// take one as their point of view, for "this" and "you".
type Item struct {
	Ref                                   play.Ref
	Source                                play.Ref
	Ability                               program.AbilityID
	Controller                            play.Seat
	CastInMain, CastFromGraveyard, Kicked bool
	Ordered                               bool // its place among simultaneous triggers is settled

	X                        int32
	FirstTarget, TargetCount int32
	FirstThose, ThoseCount   int32 // what it remembers, which is kept among the targets
	Depth                    int32 // how many triggers led to it
	Sacrificed, Created      play.Ref
	Event                    TriggerEvent
}

// TriggerEvent is what set a trigger off.
type TriggerEvent struct {
	Object, Other play.Ref
	Player        play.Seat
	Controller    play.Seat // of Object, as it happened
	Amount        int32
}

// Target is one target of an Item.
type Target struct {
	Ref     play.Ref
	Slot    uint8
	Illegal bool // as the item began to resolve
}

// Effect is a change, a delayed trigger or, with neither, a shield against Times damage. It lasts until end of turn.
type Effect struct {
	On         play.Ref
	Source     play.Ref
	Change     program.ChangeID
	Delayed    program.AbilityID
	Controller play.Seat
	Lasting    bool // until Controller's next turn instead
	Times      int32
	Timestamp  int32
}

// IsShield reports whether the effect prevents damage.
func (e *Effect) IsShield() bool { return e.Change == 0 && e.Delayed == 0 }

// Delay is a delayed trigger that waits for a moment of the turn. One about
// several objects goes on in further rows, which have no Ability.
type Delay struct {
	Source, About play.Ref
	Ability       program.AbilityID
	At            card.Moment
	Controller    play.Seat
}

// Use records that an object's ability has had its one use this turn. With no Ability it stands for all loyalty abilities.
type Use struct {
	Source  play.Ref
	Ability program.AbilityID
}

// Watcher is a triggered ability that can trigger now.
type Watcher struct {
	Source     play.Ref
	Pinned     play.Ref // the only object that a delayed trigger watches
	On         card.Events
	Ability    program.AbilityID
	Controller play.Seat
}

// Block is one creature blocking another.
type Block struct{ Attacker, Blocker play.Ref }

// Hit is damage from one source to one recipient.
type Hit struct {
	Source, To play.Ref
	Amount     int
}
