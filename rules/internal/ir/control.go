package ir

import "github.com/kitchentable-game/kitchentable/rules/card"

// Effect is an instruction. This file has those that order and name others, effect.go those that change the game,
// and replace.go those that alter an event.
//
//sumtype:decl
type Effect interface{ isEffect() }

type (
	// Seq does its parts in order.
	Seq []Effect

	// Together does its parts as one event. They are all Damage, all Move or all Create, and choose nothing. Or else
	// its one part is a ForEach with no Bind in it, whose rounds make their choices in turn (101.4).
	Together []Effect

	// If does Then or Else.
	If struct {
		Holds      Condition
		Then, Else Effect
	}

	// May lets one player choose whether Do happens, and otherwise does Else. "If you do" follows on in Do.
	// The player is not asked, and Else happens, if Do begins with something that they cannot do (608.2d).
	May struct {
		Who      Selector
		Do, Else Effect
	}

	// Pay lets one player pay a cost for Then to happen, and otherwise does Else: "unless" is an Else alone.
	Pay struct {
		Who        Selector
		Cost       Cost
		MostX      Amount // the most that the cost's X can be, or nil
		Then, Else Effect
		Tally      Var // if it is set, the payer chooses the cost's X, which is added to this and is not the ability's
	}

	// OneOf has one player choose one of some effects as the ability resolves. Each has a short label.
	OneOf struct {
		Who     Selector
		Labels  []string
		Options []Effect
	}

	// Vote has each player vote, starting with you. Then happens if the first word gets more votes (701.38).
	Vote struct {
		Words      [2]string
		Then, Else Effect
	}

	// ForEach does an effect for each thing that a selector names now, with that thing in a variable, if any.
	ForEach struct {
		Of Selector
		As Var
		Do Effect
	}

	// Repeat does an effect some number of times.
	Repeat struct {
		Times Amount
		Do    Effect
		While Condition // if it is set, there is another round only if this holds after one
	}

	// Bind does an effect, and names what that was in fact done to: the objects that it moved, created, tapped,
	// revealed, drew, cast, damaged or put counters on, or the players whose life it changed. See also Value.
	Bind struct {
		As Var
		Do Effect
	}

	// Let names what a selector names now, or with no selector an amount. With a Chosen it is "choose".
	Let struct {
		As    Var
		Be    Selector
		Value Amount
	}

	// ChooseNumber has one player choose a number for a variable.
	ChooseNumber struct {
		Who      Selector
		Min, Max Amount
		As       Var
	}

	// Roll puts a number from 1 to Sides in a variable. With two sides it is a coin flip that you win on a 2.
	Roll struct {
		Sides int
		As    Var
	}

	// Action is a keyword action, which Do spells out. It adds nothing to Do but its name. A name that
	// begins with "choose" is how Do's one choice is put to the player.
	Action struct {
		Keyword Tag
		Do      Effect
	}

	// Announce makes a Performs event, for abilities that trigger on a keyword action.
	Announce struct {
		Tag    Tag
		Player Selector
		Object Selector // or nil
		N      Amount   // or nil
	}

	// Establish sets up a Triggered, Replacement or Static ability that belongs to no object: a delayed trigger
	// (603.7), a shield, or a rule for the turn. This, X and the variables keep their present meaning in it.
	Establish struct {
		Ability Ability
		For     Duration
		Once    bool     // it ends once it has triggered or applied
		Absorbs Amount   // of a replacement that prevents: it ends once it has prevented this much (615.7); or nil
		Whose   Selector // of a Static: the player whose NextUntapStep ends it; nil is you
	}

	// Reflex is a reflexive trigger: "when you do" (603.12). It triggers at once, and sees what Establish would.
	Reflex struct {
		Body Body
		Tree *card.Ability
	}

	// Outlined is an effect with the tree that clients are shown when it asks them something.
	Outlined struct {
		Do   Effect
		Tree *card.Effect
	}
)

// Duration is how long an effect lasts.
type Duration struct {
	Until Until
	While Condition // it ends as soon as this fails, and never starts if it fails at once (611.2b)
}

// Until is a moment at which effects end.
type Until uint8

// The moments.
const (
	Forever Until = iota
	EndOfTurn
	EndOfCombat
	YourNextTurn
	EndOfYourNextTurn
	NextUntapStep // until just after the next untap step of the affected permanent's controller
	NextPlaneswalk
	PlaneIsLeft // which planeswalking away from a phenomenon is not
	YourNextUpkeep
	YourNextEndStep

	// These are for a Change that only imposes rules. It waits for a stretch of the game, and ends with it.
	DuringNextTurn    // of the affected player, or the affected permanent's controller
	DuringNextCombat  // likewise
	DuringAddedCombat // the one that the ability has just added
)

// Sequence is Seq without nil parts or needless nesting. Of no parts it is nil.
func Sequence(parts ...Effect) Effect { return flat[Seq](parts) }

// Waits reports whether an effect with the duration begins only later.
func (u Until) Waits() bool { return DuringNextTurn <= u && u <= DuringAddedCombat }

// ThisTurn is the commonest duration.
var ThisTurn = Duration{Until: EndOfTurn}

func (Seq) isEffect()          {}
func (Together) isEffect()     {}
func (If) isEffect()           {}
func (May) isEffect()          {}
func (Pay) isEffect()          {}
func (OneOf) isEffect()        {}
func (Vote) isEffect()         {}
func (ForEach) isEffect()      {}
func (Repeat) isEffect()       {}
func (Bind) isEffect()         {}
func (Let) isEffect()          {}
func (ChooseNumber) isEffect() {}
func (Roll) isEffect()         {}
func (Action) isEffect()       {}
func (Announce) isEffect()     {}
func (Establish) isEffect()    {}
func (Reflex) isEffect()       {}
func (Outlined) isEffect()     {}
