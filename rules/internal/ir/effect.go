package ir

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Effects on cards and zones.
type (
	// Move moves objects, all at once. Cause makes it destroying, sacrificing, discarding or countering, each to the
	// Graveyard and each with its own rules; countering also removes abilities from the stack.
	Move struct {
		What  Selector
		To    card.Zone
		Cause play.Cause
		By    Selector // who sacrifices, and so must control it; nil is its controller. Or who orders cards within a library

		Arrival        Arrival   // for To Battlefield
		Place          Place     // for To Library, from there too
		Depth          int       // with OnTop: how many cards stay above it
		Beneath        Amount    // in place of Depth, or nil
		NoRegeneration bool      // for destroying
		FaceDown       bool      // for To Exiled: only its owner may look at it, and only if they could before
		Return         Condition // for To Exiled: it returns once this holds, and stays put if it does now (610.3)
		Keeper         Selector  // the permanent that is This in Return, or nil for the ability's source
	}

	// Draw has players draw cards.
	Draw struct {
		Who Selector
		N   Amount
	}

	// Mill has players mill cards (701.17).
	Mill struct {
		Who Selector
		N   Amount
	}

	// Scry has a player scry (701.22), or surveil (701.25).
	Scry struct {
		Who     Selector
		N       Amount
		Surveil bool
	}

	// Look shows hidden cards to players.
	Look struct{ Who, What Selector }

	// Reveal shows cards to everyone.
	Reveal struct{ What Selector }

	// Shuffle shuffles players' libraries.
	Shuffle struct{ Whose Selector }

	// Wish lets you reveal a card of your sideboard that a predicate admits, and put it into your hand (400.11b).
	Wish struct{ Where Predicate }

	// Piles has one player split cards in two, and another take one pile. The piles go into two variables.
	Piles struct {
		Of              Selector
		Splitter, Taker Selector
		Taken, Left     Var
	}

	// Create gives each of some players N tokens: of a definition, or else copies of each object named (707.2).
	Create struct {
		Who     Selector
		N       Amount
		Token   *Card
		CopyOf  Selector
		Except  []Modification // copiable changes; SetSize gives an X/X token its size, which is fixed as it is made
		Tag     Tag            // which they bear as they enter, or none
		Arrival Arrival
	}

	// Cast lets a player cast cards as the ability resolves (608.2g). They may always decline.
	Cast struct {
		Who, What        Selector
		Free             bool  // without paying its mana cost
		Cost             *Cost // or for this in its place
		Any              bool  // any number of them, rather than one
		Lands            bool  // "play": a land can be played too, as their land for the turn (305.2b)
		Copy             bool  // a copy of the card is cast (707.12)
		AnyMana, AnyType bool  // as for Allow
		Exiles           bool  // the spell is exiled if it would go to a graveyard
		Tag              Tag   // which the spell then bears, or none

		Where Predicate // what the spell must be like, which for a card with two faces is not what the card is like
	}

	// Allow lets you play cards for as long as they stay in exile or a graveyard, but no longer than Until, which is
	// Forever, EndOfTurn or EndOfYourNextTurn.
	Allow struct {
		What       Selector
		Until      Until
		Owner      bool     // their owner may, rather than you
		To         Selector // or this player may; or nil
		SpellsOnly bool     // "cast", not "play"
		Free       bool
		AnyMana    bool // mana may be spent on it as though it were of any colour
		AnyType    bool // and as though it were colourless
		Exiles     bool // the spell is exiled if it would go to a graveyard
		ForTwo     bool // for {2} rather than its mana cost (701.65a)
		Later      bool // not in this turn
		Sorcery    bool // only at sorcery speed
		Way        Tag  // only by its Way with this keyword, or none
	}

	// CopySpell copies spells or abilities on the stack (707.10), or This as it last was there.
	CopySpell struct {
		What       Selector
		NewTargets bool     // the copier may choose new ones
		By         Selector // the one player who copies; nil is you
	}

	// Retarget lets you choose new targets for a spell or ability (115.7d).
	Retarget struct {
		What Selector
		Must bool     // it has one target, which must change if it can (115.7a)
		To   Selector // to one of these, or nil
		One  bool     // in place of Must: one of its targets, which you choose, becomes To if it can (115.7b)
	}
)

// Arrival is how permanents enter the battlefield.
type Arrival struct {
	Under       Selector // the player who will control them; nil is their owner, or a token's creator
	Tapped      bool
	Attacking   bool     // their controller chooses whom, unless Defender says
	Defender    Selector // or nil
	OrTheirs    bool     // each may instead attack a planeswalker of the player who is its Defender
	Sent        bool     // it is not attacking, but it attacks Defender this turn if able
	Blocking    bool     // it is blocking Defender, in which Affected is what a token is a copy of (509.4)
	Untapped    bool     // whatever has been said before
	AttachedTo  Selector // or nil
	Counters    []CounterSet
	Transformed bool
	FaceDown    bool // as a 2/2 that turns up for its mana cost if it is a creature card (701.40)
	Warded      bool // face down with ward {2} (701.58)
}

// CounterSet is some counters of one kind.
type CounterSet struct {
	Kind Counter
	N    Amount
}

// Place is where in a library cards go.
type Place uint8

// The places. Unless it is random, the order of several cards is chosen by their owner, or by you if they came
// from that same library.
const (
	OnTop Place = iota
	OnBottom
	OnBottomAtRandom
	ShuffledIn // and the library is shuffled even if nothing moved into it
	OnTopAfterShuffling
	OnTopAtRandom
)

// Effects on permanents and players.
type (
	// Damage has each source deal N damage to each recipient, all at once. A nil N is each source's power.
	Damage struct {
		Source, To Selector
		N          Amount
		Spills     Condition // if it is set and holds, excess damage goes to a creature's controller (120.4a)
		Pierces    Condition // if it is set and holds, the damage cannot be prevented
	}

	// Fight has two creatures fight (701.14).
	Fight struct{ A, B Selector }

	// GainLife has players gain life.
	GainLife struct {
		Who Selector
		N   Amount
	}

	// LoseLife has players lose life, or in a cost pay it.
	LoseLife struct {
		Who Selector
		N   Amount
	}

	// SetLife has players gain or lose the life that makes their total N (119.5).
	SetLife struct {
		Who Selector
		N   Amount
	}

	// Tap taps permanents.
	Tap struct{ What Selector }

	// Untap untaps permanents.
	Untap struct{ What Selector }

	// PutCounters puts counters on permanents, players or exiled cards.
	PutCounters struct {
		On   Selector
		Kind Counter
		N    Amount
		Like Selector // in place of Kind: N for each counter that this has or last had, of the same kinds; or nil
		By   Selector // who puts them, if not you; of several, each on their own
	}

	// RemoveCounters removes up to N counters. With AnyCounter, unless N is Many, they come from one object and you
	// choose their kinds.
	RemoveCounters struct {
		From Selector
		Kind Counter
		N    Amount
		Onto Selector // with such a choice: they are moved to this permanent (122.5); or nil
	}

	// Proliferate gives objects and players one more of each kind of counter that they have (701.34).
	Proliferate struct{ What Selector }

	// Reaim has an attacking creature attack another player or planeswalker (508.7).
	Reaim struct{ What, At Selector }

	// Attach attaches Auras and Equipment to a permanent or player. A nil To unattaches them.
	Attach struct{ What, To Selector }

	// Pair pairs two unpaired creatures for as long as both remain creatures under their controller's control.
	Pair struct{ A, B Selector }

	// Change changes the objects or players that it names now, by amounts that are fixed now (611.2c).
	Change struct {
		What    Selector
		Changes []Modification
		For     Duration
		Tree    *card.Change

		// OnEntry has it hold of what the ability has just put onto the battlefield, as that enters (611.2e).
		OnEntry bool
	}

	// Lend gives permanents, until end of turn, each static ability that stands for a keyword and that any of some
	// objects has: "hexproof from black".
	Lend struct {
		Keyword  Tag
		From, To Selector
	}

	// Alter does something to permanents that needs no argument.
	Alter struct {
		What Selector
		How  Alteration
	}

	// Mark has objects or players bear a tag once more: monstrous, renowned, a Class's next level.
	Mark struct {
		What  Selector
		Tag   Tag
		Clear bool // they stop bearing it instead
	}

	// Note has a player choose something, and records it on This in place of any earlier choice of that sort.
	Note struct {
		Who    Selector
		Choice Choice
		Except mana.Colors // colours that cannot be chosen
		Own    bool        // the player that they choose must be themselves
		Of     Selector    // AnObject, which has been chosen already
		On     Selector    // for AnObject: the permanents that record it in place of This, or nil
		Types  card.Types  // the card types that can be chosen, if not all
		Barred Subtype     // a creature type that cannot be chosen
	}

	// AddMana gives a player one of some yields, Times over. The player chooses.
	AddMana struct {
		Who    Selector
		Yields []mana.Pool // or with none, one mana of a type that Like says
		Like   Likeness
		Of     Selector // for Like
		Times  Amount   // nil is once
		Mixed  bool     // "in any combination": each time has its own choice

		// With either of these set, the mana pays only for such spells, or for abilities of such sources.
		ForSpells, ForAbilities Predicate
		ForKeyword              Tag  // the abilities must also stand for this, or none
		ForOtherCosts           bool // it also pays what is neither cast nor activated, such as a tax
		Uncounterable           bool // a spell that it pays for cannot be countered

		Kept Until // it is not lost as steps end until EndOfCombat or EndOfTurn; Forever is as usual

		// WhenSpent is a Triggered ability on Casts, which each of the mana sets off by paying for a spell (106.6).
		WhenSpent *Ability
	}
)

// Alteration is what Alter does.
type Alteration uint8

// The alterations.
const (
	Transform Alteration = iota
	TurnFaceUp
	TurnFaceDown
	PhaseOut
	RemoveFromCombat
	RemoveDamage
	Goad     // until your next turn (701.15)
	FlipOver // 710
)

// Choice is a sort of thing that Note records.
type Choice uint8

// The choices.
const (
	AColor Choice = iota
	ACreatureType
	ABasicLandType
	ACardType
	ACardName
	ANonlandCardName
	APlayer
	AnOpposingPlayer
	AnObject
)

// Likeness is where AddMana finds the types of mana on offer.
type Likeness uint8

// The likenesses.
const (
	ChosenColor      Likeness = iota // as Note recorded it
	ColorsAmong                      // the objects
	ColorsProducible                 // by the permanents (106.7)
	TypesProducible                  // likewise, and colourless
	TypesProduced                    // by the TappedForMana event
	CommanderColors                  // of your commanders' identity, and none without one (903.4f)
	EachColorAmong                   // no choice, but one of each of the objects' colours
)

// Effects on the game.
type (
	// Decree does something to players that needs no argument.
	Decree struct {
		Who  Selector
		That Ruling
	}

	// Designate gives one player a designation. A nil Card is the designation that has the ability.
	Designate struct {
		Who  Selector
		Card *Card
	}

	// Emblem gives players an emblem (114).
	Emblem struct {
		Who  Selector
		Card *Card
	}

	// Tempt gives you the emblem if you lack it, raises its level, and has you choose its bearer (701.54).
	Tempt struct{ Card *Card }

	// Venture moves you to the next room of your dungeon, or into this one if you are in none (701.49).
	Venture struct{ Card *Card }

	// TaxAttacks makes each creature that attacks you or your planeswalkers cost N more, until your next turn.
	TaxAttacks struct{ N int }
)

// Ruling is what a Decree does.
type Ruling uint8

// The rulings. The last four take no notice of who.
const (
	WinsTheGame Ruling = iota
	LosesTheGame
	TakesExtraTurn
	SkipsNextTurn
	YieldsNextTurn     // you control them during the next that they take (723.1)
	TakesTurnAfterNext // an extra one, after the next that they take
	LosesMana          // all that is unspent
	RollsPlanarDie
	Planeswalks        // only the planar controller can (701.31a)
	SetsScheme         // the top one of their deck in motion
	Abandons           // This
	ExtraCombat        // after this phase
	ExtraCombatAndMain // after this main phase
	BecomesDay
	BecomesNight
)

// MonarchName is the name of the designation that makes its holder the Monarch.
const MonarchName = "The Monarch"

func (Move) isEffect()           {}
func (Draw) isEffect()           {}
func (Mill) isEffect()           {}
func (Scry) isEffect()           {}
func (Look) isEffect()           {}
func (Reveal) isEffect()         {}
func (Shuffle) isEffect()        {}
func (Wish) isEffect()           {}
func (Piles) isEffect()          {}
func (Create) isEffect()         {}
func (Cast) isEffect()           {}
func (Allow) isEffect()          {}
func (CopySpell) isEffect()      {}
func (Retarget) isEffect()       {}
func (Damage) isEffect()         {}
func (Fight) isEffect()          {}
func (GainLife) isEffect()       {}
func (LoseLife) isEffect()       {}
func (SetLife) isEffect()        {}
func (Tap) isEffect()            {}
func (Untap) isEffect()          {}
func (PutCounters) isEffect()    {}
func (RemoveCounters) isEffect() {}
func (Proliferate) isEffect()    {}
func (Attach) isEffect()         {}
func (Reaim) isEffect()          {}
func (Pair) isEffect()           {}
func (Change) isEffect()         {}
func (Lend) isEffect()           {}
func (Alter) isEffect()          {}
func (Mark) isEffect()           {}
func (Note) isEffect()           {}
func (AddMana) isEffect()        {}
func (Decree) isEffect()         {}
func (Designate) isEffect()      {}
func (Emblem) isEffect()         {}
func (Tempt) isEffect()          {}
func (Venture) isEffect()        {}
func (TaxAttacks) isEffect()     {}
