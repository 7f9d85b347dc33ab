package ir

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Card is one face of a card, or a token, emblem, dungeon or designation.
type Card struct {
	Name             string
	Cost             mana.Cost
	NoCost           bool // it has no mana cost, so that cannot be paid (118.6)
	Colors           mana.Colors
	Supertypes       card.Supertypes
	Types            card.Types
	Subtypes         []Subtype
	Power, Toughness int
	Loyalty          int
	Keywords         Keywords
	Abilities        []Ability // in printed order; basic land types bring their mana abilities by themselves (305.6)
	Token            bool

	Layout Layout
	Second *Card // the other face, half or Adventure; only the first face has Layout and Second

	// A card with gaps is not played as it is, but as what Playable returns, which has a Manual.
	Playable func() *Card
	Manual   *Manual

	// Tree is how clients see the face. It is the definition that the face was lowered from, or else an outline
	// of it. A catalog holds one card for each Tree.
	Tree *card.Card
}

// Outline makes a Card a card.Form.
func (c *Card) Outline() *card.Card { return c.Tree }

// Layout is how a card's two faces go together.
type Layout uint8

// The layouts.
const (
	Single       Layout = iota
	Adventure           // 715
	Split               // 709: either half is cast, and elsewhere it is both
	Transforming        // 712.2
	ModalFaces          // 712.3: either face is cast or played
	Flip                // 710: Transform flips it, for good
)

// Ability is one ability of a card.
type Ability struct {
	Is      Kind
	Keyword Tag    // the keyword that it stands for or is a part of, or a dungeon's room
	Text    string // the line as printed, to show to players; nothing else reads it

	// Zones are where it works (113.6). None means the battlefield, or the command zone for a card that lives there.
	// A triggered ability that looks back (see Pattern) works from where its source was, and any other from where its
	// source now is: "when you cast this spell" from the stack, and "when you discard this card" from the graveyard and exile.
	// Triggered and static abilities do not work from hands or libraries, but for Static.Defining. A Replacement
	// whose pattern is about its own source's move works wherever that is.
	Zones Zones

	Tree *card.Ability // as for Card; a modal ability has one for each choice of modes in its Body instead
}

// Kind is what sort of ability an Ability is.
//
//sumtype:decl
type Kind interface{ isKind() }

type (
	// Spell is what an instant or sorcery does. A card has at most one.
	Spell struct{ Body Body }

	// Enchant says what an Aura can enchant, and so what it targets as a spell (303.4a).
	Enchant struct{ What TargetSpec }

	// Activated is an activated ability. It is a mana ability if it has no target, is no loyalty ability, and
	// adds mana (605.1a); the AddMana must then be its first effect, or both branches of a first If.
	Activated struct {
		Cost    Cost
		Body    Body
		Sorcery bool // only at sorcery speed; a loyalty ability says so too
		If      Condition
		Limit   Limit
		Less    Amount // generic mana taken off its cost, or nil; it may be negative, and may read the last Target
		Special bool   // a special action (116), such as foretelling, which does not use the stack
		Anyone  bool   // any player may activate it; its cost is then mana or life
	}

	// Triggered is a triggered ability. One that adds mana as something is TappedForMana is a mana ability (605.1b).
	Triggered struct {
		On    []Pattern // any of these; none for a state trigger (603.8), which If sets off, or for a room
		If    Condition // an intervening "if" (603.4)
		Body  Body
		Limit Limit

		// AtOnce makes it a static ability that acts at a moment, such as "as it attacks" or "any time": it has no
		// targets, does not use the stack, and happens before state-based actions and other triggers. One that waits
		// for its own card to be drawn, or for the Opening step, works from the hand.
		AtOnce bool

		LeadsTo []Tag // the rooms after a dungeon's room
	}

	// Static changes objects or players for as long as it works and If holds.
	Static struct {
		Affects  Selector
		If       Condition
		Changes  []Modification // in their amounts and conditions, Affected is the object being changed
		Defining bool           // a characteristic-defining ability: it comes first, and works everywhere (604.3)
	}

	// Replacement is a replacement or prevention effect (614, 615). Do runs just before the event, with the Event
	// roles naming its parts, and alters it by the effects in replace.go. "Instead" is Cancel and then the rest.
	// "As this enters" is a Replacement that does things and alters nothing.
	Replacement struct {
		On      Pattern
		Do      Effect
		OfSpell bool // it is the resolving spell's, and so works even if the permanent will have no abilities
	}

	// Way is another way to cast the card: an alternative cost (118.9), or leave to cast it from another zone.
	// The spell, and the permanent that it becomes, bear the ability's Keyword as a Tag.
	Way struct {
		From     card.Zone // Hand, Graveyard or Exiled; from exile it also needs an Allow that names its keyword
		Cost     Cost
		OnTop    bool      // Cost is paid as well as the mana cost, not in its place
		If       Condition // which may read the spell's only Target
		Exiles   bool      // the spell is exiled rather than leave the stack in any other way (702.34a)
		Flash    bool      // it can be cast this way whenever an instant could
		FaceDown bool      // 702.37c
		Second   bool      // it is cast transformed
		Bestows  bool      // it is an Aura with enchant creature, and no creature, while it is attached (702.103)
		Fused    bool      // both halves of a split card are cast, as one spell (702.102)
		Body     *Body     // what the spell does in place of its Spell, or nil
	}

	// Extra is an additional cost of casting the card (118.8). A spell bears an optional one's Keyword as a Tag,
	// once for each time that it was paid. A card has at most two optional ones.
	Extra struct {
		Cost     Cost
		Or       *Cost // another way to pay a cost that is not optional, or nil
		Optional bool
		Repeats  bool
		Also     Tag // a second tag for the spell, once it is cast, which tells one kicker from another; or none
	}

	// Discount takes generic mana off the card's own cost. Its condition may read the spell's first Target.
	Discount struct {
		Less   Amount
		If     Condition
		Colors mana.Colors // if it is set, Less is of each of these, and is generic where the cost lacks them (118.7)
	}
	// CastOnly keeps the card from being cast unless a condition holds.
	CastOnly struct{ If Condition }

	// Inert is text that does nothing in a game, such as partner or a rule for building decks.
	Inert struct{}
)

func (Spell) isKind()       {}
func (Enchant) isKind()     {}
func (Activated) isKind()   {}
func (Triggered) isKind()   {}
func (Static) isKind()      {}
func (Replacement) isKind() {}
func (Way) isKind()         {}
func (Extra) isKind()       {}
func (Discount) isKind()    {}
func (CastOnly) isKind()    {}
func (Inert) isKind()       {}

// Limit is how often one object's ability can be activated, or can trigger.
type Limit uint8

// The limits.
const (
	Unlimited Limit = iota
	OnceEachTurn
	TwiceEachTurn
	OnceOnly
)

// Body is what a spell or ability does: its targets and effect, or a choice among modes.
type Body struct {
	Targets []TargetSpec // in the order of the text; each mode numbers its own from zero
	Do      Effect

	Modes              []Body
	MinModes, MaxModes int
	Repeats            bool   // a mode may be chosen more than once
	Least, Most        Amount // within those, how many modes can be chosen as things stand; or nil
	Fresh              Limit  // how often one object's ability can have each mode chosen; MaxModes is then one
	Entwine            *Cost  // paying it chooses all the modes (702.42)
	Escalate           *Cost  // paid for each mode beyond the first (702.120)

	Cost *Cost  // of a mode: paid if it is chosen (702.172)
	Text string // of a mode, as for Ability

	Trees []*card.Ability // of a modal body: one for each of its Choices
}

// Choices lists each set of modes that can be chosen, the smallest first. Modes count from zero.
func (b *Body) Choices() [][]int {
	var choices [][]int
	var extend func(chosen []int, from, size int)
	extend = func(chosen []int, from, size int) {
		if len(chosen) == size {
			choices = append(choices, chosen)
			return
		}
		for mode := from; mode < len(b.Modes) && len(choices) <= MaxChoices; mode++ {
			next := mode + 1
			if b.Repeats {
				next = mode
			}
			extend(append(chosen[:len(chosen):len(chosen)], mode), next, size)
		}
	}
	for size := b.MinModes; size <= min(b.MaxModes, MaxChoices); size++ {
		extend(nil, 0, size)
	}
	if b.Entwine != nil && b.MaxModes < len(b.Modes) {
		extend(nil, 0, len(b.Modes))
	}
	return choices
}

// MaxChoices is the most sets of modes that a body may have.
const MaxChoices = 64

// TargetSpec is one use of the word "target". It admits objects, players or both.
type TargetSpec struct {
	Zone    card.Zone // of its objects: Battlefield, Stack, Graveyard or Exiled
	Objects Predicate // nil admits no object, unlike other predicates: use Anything
	Players Predicate // nil admits no player
	Stacked Stacked   // what it admits on the stack; for an ability, Objects tests its source

	Min, Max Amount // nil is one; they may read X and the spell's tags
	Apart    card.Apart
	SameSide bool     // all have one controller, or lie in one graveyard
	SideOf   int      // if it is set, they are on the side of that target, counting from one: "that player controls"
	OrSpell  bool     // Zone is the Battlefield, and Objects also tests the spells on the stack
	OrBuried bool     // Zone is the Battlefield, and Objects also tests the cards in graveyards
	Unlike   Relation // in which no two of them may stand; Is asks nothing
	Random   bool     // chance chooses it; it must be a triggered ability's only target
	Divided  Amount   // an amount that is divided among them as they are chosen (601.2d), or nil; see Share

	Tree *card.Selector
}

// Stacked is a set of the sorts of thing on the stack. None means Spells.
type Stacked uint8

// The sorts.
const (
	Spells Stacked = 1 << iota
	ActivatedAbilities
	TriggeredAbilities
)

// Cost is all that must be paid for something.
type Cost struct {
	Mana  mana.Cost
	Times Amount // how many times over Mana is paid; nil is once
	Own   bool   // This's mana cost is paid as well, which cannot be if it has none (118.6)
	Tap   bool   // {T}
	Untap bool   // {Q}

	Bends      bool        // artifacts and creatures can be tapped for the generic part of Mana (701.67)
	XOnly      mana.Colors // the one colour of mana that can be spent on the spell's or ability's X, or none
	OnlyChosen bool        // only mana of the colour that Note recorded on This can be spent on it

	// Loyal makes it a loyalty ability's cost (606), whose Acts put or remove the counters.
	Loyal bool

	// Acts are the rest, each of which must be possible in full. They are LoseLife (paying it), GainLife, Move,
	// Tap, Untap, Attach (to nothing), Reveal, Mill, PutCounters, RemoveCounters and Mark, on This, You, Host, a Chosen, or an All
	// ("discard your hand"). Their amounts may be X. Whatever they choose or move is then in Paid.
	Acts []Effect
}

// HasRelief reports whether what is chosen to pay the cost makes the rest cheaper.
func (c *Cost) HasRelief() (has bool) {
	Walk(c.Acts, func(chosen Chosen) { has = has || chosen.Relief != nil })
	return has
}

// Zones is a set of zones.
type Zones uint8

// In is the set of the given zones.
func In(zones ...card.Zone) Zones {
	var set Zones
	for _, z := range zones {
		set |= 1 << z
	}
	return set
}

// Has reports whether the zone is in the set.
func (s Zones) Has(z card.Zone) bool { return s&(1<<z) != 0 }

// CommandTypes are the card types that are never anywhere but in the command zone.
const CommandTypes = card.Emblems | card.Dungeons | card.Designations | card.Planes | card.Phenomena | card.Schemes
