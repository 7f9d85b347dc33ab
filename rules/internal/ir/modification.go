package ir

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Modification is one thing that a continuous effect does. They are listed in the order of their layers (613.1).
//
//sumtype:decl
type Modification interface{ isModification() }

type (
	// BecomeCopy makes a permanent a copy of an object. It may stand only in a Change.
	BecomeCopy struct {
		Of      Selector
		Except  []Modification
		ForHost bool // the copy is whatever the permanent is attached to at the time
	}

	// Rename gives a name. It may stand only among the exceptions of a copy.
	Rename struct{ Name string }

	// Costless takes the mana cost away. It may stand only among the exceptions of a copy.
	Costless struct{}

	// Control gives control to a player. In a Static it must give You the Host, with no condition.
	Control struct{ By Selector }

	// Retype changes types. It first removes, then adds. Losing a card type loses its subtypes (205.1a).
	Retype struct {
		Remove           card.Types
		RemoveSupertypes card.Supertypes
		// RemoveSubtypes are the card types whose subtypes go. If land types go and a basic one comes, the land also
		// loses the abilities of its text (305.7).
		RemoveSubtypes card.Types

		Add              card.Types
		AddSupertypes    card.Supertypes
		AddSubtypes      []Subtype
		AllCreatureTypes bool
		AddChosen        bool     // the creature or land type that Note recorded on This
		AddTribesOf      Selector // the creature types of this object, or nil
	}

	// Recolor sets colours, or adds to them.
	Recolor struct {
		Colors mana.Colors
		Chosen bool // and the one that Note recorded on This
		Adds   bool
	}

	// Grant adds abilities. A Static among them may only impose rules on This: see Impose. An Enchant takes the
	// place of any that the object has.
	Grant struct {
		Keywords         Keywords
		Abilities        []Ability
		ChosenProtection bool     // from the colour that Note recorded on This
		Itself           bool     // among the exceptions of a BecomeCopy: the ability that makes the copy
		ActivatedOf      Selector // the activated abilities that are printed on these cards, or nil
	}

	// Revoke removes keywords, or all abilities.
	Revoke struct {
		Keywords Keywords
		All      bool
		Bars     bool // it cannot have or gain the keywords either (113.11)
	}

	// SetSize sets base power and toughness. A nil amount leaves that one alone.
	SetSize struct{ Power, Toughness Amount }

	// Boost adds to power and toughness.
	Boost struct{ Power, Toughness Amount }

	// Switch switches power and toughness.
	Switch struct{}

	// Impose changes how the rules treat an object or a player (613.11). Rule says which other fields it reads.
	Impose struct {
		Rule   Rule
		Where  Predicate
		N      Amount
		Zones  Zones
		Tag    Tag
		Colors mana.Colors
		Terms  *Terms
	}
)

// Rule is a way in which the rules can treat an object or a player differently. In its predicate, This and You
// belong to the effect, and Affected is what it is imposed on. A nil predicate admits everything, as ever.
type Rule uint8

// The rules for objects.
const (
	CannotAttack          Rule = iota // the players that Where admits, or their planeswalkers
	CannotAttackPlayer                // the players that Where admits, though it can attack their planeswalkers
	CannotBlock                       // the attackers that Where admits
	CannotBeBlocked                   // by the creatures that Where admits
	CannotAttackAlone                 //
	NeedsAllBlockers                  // it cannot be blocked unless all the defending player's creatures block it
	CannotBlockAlone                  //
	NeedsBlockers                     // it cannot be blocked except by N or more
	AllowsOneBlocker                  // it cannot be blocked by more than one
	MustAttack                        //
	MustAttackPlayer                  // a player or a planeswalker that Where admits
	Goaded                            // by you
	Lures                             // all creatures that Where admits and that are able to block it do so
	IgnoresDefender                   // it can attack as though it did not have defender
	MustBlock                         // an attacker that Where admits, or with none any
	MustBeBlocked                     //
	ExtraBlocks                       // it can block N more attackers
	AssignsNothing                    // as combat damage
	MayAssignAsUnblocked              //
	AssignsByToughness                //
	NoCombatDamage                    // combat damage to and by it is prevented
	ExiledIfItDies                    //
	DoesNotUntap                      // in its controller's untap step
	MayStayTapped                     // its controller may choose not to untap it then
	CannotActivate                    // its activated abilities cannot be activated
	CannotActivateButMana             // nor, with Zones, can those of cards elsewhere that Where admits
	CannotRegenerate                  //
	CannotTransform                   //
	CannotBeSacrificed                //
	ExtraOnCasting                    // its abilities trigger once more when a spell that Where admits is cast, or is made as a copy
	TapsAtOnce                        // its abilities can be activated as though it had haste
	Toxic                             // N (702.164)
	Protected                         // from the sources that Where admits (702.16); for players too
	Hexproof                          // from the opponents' sources that Where admits; for players too
	Shrouded                          // for players; objects have the keyword
	ExtraOnDamage                     // its abilities trigger once more when a permanent that Where admits is dealt damage
	TollsSpells                       // the spells that Where admits cost N life more if they target it
	SparedByLegendRule                //
	UsesTwice                         // its abilities with Tag that can be used once each turn can be used twice
	ExtraTriggers                     // its abilities trigger once more when a permanent that Where admits enters
)

// The rules for players.
const (
	SpellsCost          Rule = ExtraTriggers + 1 + iota // their spells that Where admits cost N generic mana more, or less; with Zones, those cast from there
	SpellsCostAtLeast                                   // N mana
	AbilitiesCost                                       // likewise for abilities, other than mana abilities, with Tag if it is set; Where tests the source
	AbilitiesAimedCost                                  // as AbilitiesCost, but Where tests the ability's first target
	CannotCast                                          // the spells that Where admits
	CastsWithFlash                                      // the spells that Where admits
	CastsFree                                           // the spells that Where admits, from their hand, as an alternative cost
	SpellsUncounterable                                 // their spells that Where admits
	SpellLimit                                          // they can cast no more than N spells each turn
	MayPlayFrom                                         // the cards that Where admits, from exile, their graveyard or the top of their library, as Zones says
	SeesTop                                             // they may look at the top card of their library
	ShowsTop                                            // they play with it revealed
	ShowsHand                                           //
	ExtraLands                                          // N more each turn
	NoHandLimit                                         //
	HandLimitChange                                     // by N
	CannotGainLife                                      //
	CannotLose                                          //
	CannotWin                                           //
	SkipsDrawStep                                       //
	AttackTax                                           // each creature that attacks them costs N; planeswalkers are free
	SpendsAnyMana                                       // as though it were of any colour
	ManaMultiplied                                      // the permanents that they tap for mana make N times as much
	Unpreventable                                       // damage cannot be prevented, whoever has this rule
	CombatUnpreventable                                 // nor can the combat damage of the sources that Where admits
	SideTax                                             // each creature that attacks them or their planeswalkers costs N
	SendsAttackers                                      // each of their creatures attacks, if able, a player or a planeswalker that Where admits
	ChoosesAttackers                                    // they choose which creatures attack, though not what those attack
	SkipsExtraTurns                                     //
	SearchesTop                                         // they search only the top N cards of a library
	ChoosesBlockers                                     // they declare the blockers of the players that Where admits
	AllWither                                           // all damage is dealt as though its source had wither, whoever has this rule
	UntapsEveryTurn                                     // their permanents that Where admits untap in each other player's untap step too
	Echoes                                              // the abilities of the permanents that Where admits trigger once more, whoever has this rule
	LifeLocked                                          // their life total cannot change (119.7, 119.8)
	DrawLimit                                           // they can draw no more than N cards each turn
	CannotPlayLands                                     // that Where admits
	CannotUse                                           // they cannot activate the abilities of what Where admits
	CastsWith                                           // their spells that Where admits have the keyword that Tag names: convoke, delve or improvise
	// CastsOnTerms means that they may cast the spells that Where admits on Terms, whose keyword is any Tag; with Zones, only from there.
	CastsOnTerms
	MayPayMore        // any number of times, as an additional cost of the spells that Where admits: see Terms
	SpellsTrigger     // their spells that Where admits set off the Terms' ability as they are cast; Zones as for SpellsCost
	SpellsCostColors  // N more, or less, of each of Colors and of nothing else
	AllAbilitiesCost  // as AbilitiesCost, but mana abilities too
	AllAbilitiesEased // likewise N less, which leaves them at least one mana
	KeepsMana         // they do not lose mana of Colors as steps end
	ManaTurns         // mana that they would lose becomes the one type in Colors
	// MoreWhenTapped means that they add one more when they tap a permanent that Where admits for Colors, or else for the colour that Note recorded.
	MoreWhenTapped
	// MoreOfChosen means that they add one more of the colour that Note recorded when an ability of a permanent that Where admits adds it.
	MoreOfChosen
	IgnoresEntries  // their permanents' abilities do not trigger on a permanent's entering
	NoEntryTriggers // permanents that Where admits trigger nothing by entering, whoever has this rule

	Rules = int(NoEntryTriggers) + 1
)

func (BecomeCopy) isModification() {}
func (Costless) isModification()   {}
func (Rename) isModification()     {}
func (Control) isModification()    {}
func (Retype) isModification()     {}
func (Recolor) isModification()    {}
func (Grant) isModification()      {}
func (Revoke) isModification()     {}
func (SetSize) isModification()    {}
func (Boost) isModification()      {}
func (Switch) isModification()     {}
func (Impose) isModification()     {}
