// Package program readies cards for the engine. Effects become flat instructions, so that a resolution in progress
// is only a number; abilities are sorted by when the engine needs them; and all that a game's state must refer to
// gets a small ID. Selectors, predicates, amounts and conditions stay as package ir has them.
//
// Start at compile.go.
package program

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The IDs index a Catalog's tables, whose entry zero is empty.
type (
	// CardID names a compiled card.
	CardID uint16
	// AbilityID names a compiled ability.
	AbilityID uint16
	// ChangeID names a compiled continuous effect.
	ChangeID uint16
	// NameID names a card's name.
	NameID uint16
)

// Catalog is a set of compiled cards. It never changes, so games share it.
type Catalog struct {
	Cards     []*Card
	Abilities []*Ability
	Changes   []*Change
	Names     []play.Word

	BasicMana              [mana.Colorless]*Ability // of each basic land type (305.6)
	EnchantCreature        *Ability                 // which a bestowed spell is cast with
	UntilLeaves            *Ability                 // whose If brings back a card that is exiled until a permanent leaves
	ShieldCounter          *Ability                 // what one does, for when another replacement competes with it (122.1c)
	RemoveAny              *Ability                 // which removes X counters of its controller's choice from its source, for a cost
	Errand                 *Change                  // which has a creature attack the effect's Granter; nil unless some token is Sent
	Blank, Warded, Monarch CardID                   // the first two are what a face-down card is
	PlanarDie              CardID

	// CardNames and NonlandNames are what a player can name, in alphabetical order.
	CardNames, NonlandNames []play.Word

	Toolbox *Toolbox // nil unless some card is played by hand

	Loans map[AbilityID]*Change // that grant the abilities that a Lend could

	Needs

	ids map[*card.Card]CardID
}

// Needs says what some card in a catalog asks about. A game keeps no record of anything else.
type Needs struct {
	BasePowers    bool // some card asks for a base power
	History       EventKinds
	LastTurn      bool
	SpellCounts   bool
	OthersCasting bool // how a spell other than its own was cast
	Manifests     bool
	MidDraw       bool // some ability acts as a card is drawn
	Openings      bool // some card does something from an opening hand
	Shared        bool // some ability can be activated by any player
	StepsMatter   bool // to whether something can be played
	Sagas, Phases bool
	Snow          bool
	Origins       []ir.Subtype // of the sources whose mana is told from the rest
	Recency       bool         // whether a permanent IsRecent
	OtherZones    ir.Zones     // in which some ability watches, replaces or changes things
}

// EventKinds is a set of kinds of event.
type EventKinds uint32

// Has reports whether the kind is in the set.
func (s EventKinds) Has(kind ir.EventKind) bool { return s&(1<<kind) != 0 }

// ID finds a definition in the catalog.
func (c *Catalog) ID(def *card.Card) (CardID, bool) {
	id, ok := c.ids[def]
	return id, ok
}

// Ability is a compiled ability, or one choice of a modal ability's modes.
type Ability struct {
	ID      AbilityID
	Whole   AbilityID // the ability that it is a choice of, or itself
	Tree    *card.Ability
	Sort    Sort
	Keyword ir.Tag
	Zones   ir.Zones
	If      ir.Condition
	While   ir.Condition // of the duration of an effect that it stands for
	Limit   ir.Limit

	Targets []Target
	Code    []Instruction
	Choices []*Ability   // of a modal ability, which has no targets or code of its own
	Labels  []play.Word  // of the Choices, or the rooms that a room leads to
	Costs   []*Cost      // its own, and what its modes add
	Open    ir.Condition // of a choice: whether it can be made now
	Fresh   ir.Limit     // and how often

	On      []Pattern // that trigger it, or the one that it replaces
	Self    bool      // all of those are
	MovesTo ir.Zones
	Steps   ir.Steps
	Kinds   EventKinds

	AtOnce                  bool // see ir.Triggered
	Sorcery, Special, Loyal bool
	Anyone                  bool
	Less                    ir.Amount   // off its own cost, or off its card's if it is a discount
	LessOf                  mana.Colors // see ir.Discount
	Earmarks                *ir.AddMana // what it says of the mana that it adds, if that is more than its type
	WhenSpent               *Ability    // and what that mana triggers
	Mana                    *Mana       // if it is a mana ability

	Way   *ir.Way
	Body  *Ability // what a spell cast in that way does
	Extra *ir.Extra

	Affects  ir.Selector
	Change   *Change
	Defining bool

	Tool play.Word // its name, if it is a tool for playing by hand

	Replacing

	// Two triggers of an ability are interchangeable unless it reads what they differ in.
	ReadsSource, ReadsEvent, ReadsObject, ReadsBindings bool

	ReadsTarget bool // its discount or way depends on the spell's first target, or its own cost on its last
	AimsByX     bool // which targets it can have depends on X
}

// Sort tells apart the abilities that can be granted.
type Sort uint8

// The sorts.
const (
	IsOther Sort = iota
	IsActivated
	IsTriggered
	IsReplacement
	IsEnchant
)

// Replacing says how a replacement effect goes with others on one event.
type Replacing struct {
	Commutes     bool        // it only adds to how something moves, so its place in the order does not matter
	Copies       bool        // so it comes first (616.1c)
	Regenerates  bool        // 701.19
	Taps, Untaps bool        // a permanent as it enters; if one does each, their order matters after all
	Seizes       bool        // it changes who will control something, and so comes before even that (616.1b)
	Precedes     bool        // it comes before the others, since it changes control or replaces a destruction (616.1b, 616.1g)
	Pools        bool        // it replaces damage, and does the same whatever the source
	OfSpell      bool        // as in ir.Replacement
	Wholesale    bool        // one choice replaces every kind of token that a player is creating
	AddsTokens   bool        // a fixed number, once however many kinds are being created
	Shields      ir.Selector // it does nothing but prevent an amount of damage to these
}

// Choice is the ability itself if it is not modal, and nil if it has no such choice.
func (a *Ability) Choice(mode int) *Ability {
	switch {
	case a.Choices == nil && mode == 0:
		return a
	case mode < 0 || mode >= len(a.Choices):
		return nil
	default:
		return a.Choices[mode]
	}
}

// Target is a compiled ir.TargetSpec.
type Target struct {
	ir.TargetSpec
	Base uint8 // the slot of its mode's first target
}

// Pattern is a compiled ir.Pattern.
type Pattern struct {
	ir.Pattern
	Self      bool // only its own source can be the event's object
	LooksBack bool
}

// Cost is a compiled ir.Cost.
type Cost struct {
	Mana            mana.Cost
	Times           ir.Amount
	Tap, Untap      bool
	Acts            []Act
	UsesX           bool // in its Acts
	ExactX          bool // to say what can be chosen for them
	Bends           bool
	Relieved        bool // see ir.Chosen.Relief
	XOnly           mana.Colors
	Own, OnlyChosen bool
	Varies          bool // by one of those, or by Times
}

// Act is a part of a cost other than mana and the tap symbol.
type Act struct {
	Do     ir.Effect  // with Picked in place of what is chosen
	Chosen *ir.Chosen // or nil
	Role   play.Role
}

// Instruction is one step of an ability. A branch falls through, or else goes to Else.
type Instruction struct {
	Op    Op
	Do    ir.Effect // for Run
	Else  int32
	Into  ir.Var // where what it does is recorded, or what it works on
	From  ir.Var
	About ir.Var // the object that a loop has reached, if the question is about that
	Base  uint8  // the slot of its mode's first target

	Chosen   *ir.Chosen    // for Choose
	Question play.Question // for Choose
	Begins   *Act          // for May: the first thing that it does, if that might be impossible
	ChoosesX bool          // for Pay: nothing else has said what its X is
	Joins    bool          // its event happens together with the next instruction's
	Whose    ir.Selector   // the library that a Choose searches, or that a Move shuffles even if nothing moves

	Card    CardID
	Change  *Change // or for a Move, what holds of the permanents as they enter
	Ability *Ability
	Cost    *Cost
	Words   []play.Word
	Jumps   []int32 // for OneOf, beside Words

	Tree   *card.Effect
	Prompt string
}

// Op is what an Instruction does.
type Op uint8

// The operations.
const (
	Run       Op = iota
	Jump         // to Else
	Choose       // into Into
	Clear        // empty Into
	Include      // add what is in From to Into
	Next         // move the first thing in From to Into, or go to Else if there is none
	CountDown    // lower the number in From, or go to Else if it is zero
	Declare      // tell that a tool is being used on what is in From, in the way that its one word says
)

// The variables past ir's, which the engine keeps for itself.
const (
	firstTemporary        = ir.Paid + 1
	lastTemporary  ir.Var = 119
	Picked         ir.Var = 120 // what was chosen for one Act
	Followed       ir.Var = 121 // the objects that the ability has moved, as they now are
	InView         ir.Var = 122 // the cards of a library that are being looked at
	Arranged       ir.Var = 123 // what an instruction has had put in order, or paired with something
	Gathered       ir.Var = 124 // the objects of a trigger for "one or more"
	FirstTarget    ir.Var = 128
	FirstEarlier   ir.Var = 192
	maxTargets            = 64
)
