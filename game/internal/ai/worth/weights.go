// Package worth puts a price on cards by reading their definitions.
//
// Start at [Appraiser.Profile], which reads a card once and remembers it. abilities.go and effects.go price its parts,
// body.go a creature's stats, and aim.go says whom a target helps. Prices are in [Points], of which a vanilla 2/2 is
// worth about three, and are made of [Weights], of which [Tuned] are the ones played with.
//
// A compiled card is priced by its outline, the tree that comes near to what it does, and never by the form that the
// engine runs. outline.go allows for what an outline leaves out.
package worth

// Points measure advantage. A vanilla 2/2 is worth about three.
type Points = float64

// Weights are the prices of everything that the AI cares about.
type Weights struct {
	// A creature's body.
	Body, Power, Toughness                      Points
	Balance                                     Points // for each point of the lesser of power and toughness
	Airborne, Reach, Deathtouch, Fog, Untouched Points
	// Keywords, for each point of power.
	Flying, FirstStrike, DoubleStrike, Vigilance, Menace, Trample, Lifelink Points

	// What one use of an effect is expected to bring.
	Card, Removal, Bounce, Counter, Damage, Trick, MassTrick Points
	// How many uses a permanent's abilities are expected to get.
	AttackUses, HitUses, UpkeepUses, SpellUses, TriggerUses, TapUses, ActivatedUses float64
	// Unread is the share counted of what a compiled creature costs beyond what its outline explains.
	Unread float64
	// A card that the appraiser draws, and what that gains if the hand has no land, or no spell.
	Drawn, DrawnShort, DrawnIdle Points
	// Selection is the share of a card that it adds to have one more to choose among.
	Selection float64
	// What a permanent promises beyond what it is doing now.
	Anthem, Discount, Firebreathing, Gear Points

	// Loyalty is what each counter on a planeswalker is worth beyond the abilities that it pays for.
	Loyalty Points
	// Survival is the chance that a planeswalker, or a run through a dungeon, gets one more turn.
	Survival float64
	// Holding the initiative, an average room of its dungeon, and a level of the Ring.
	Initiative, Room, Temptation Points

	// Commander is what a deck gains by having its commander out, beyond what the card shows.
	Commander Points
	// The share of its promise that a card is worth in the command zone, and in a graveyard from which it can be used.
	HoldCommander, HoldBuried float64

	// The share of its promise that a card is worth while it stays in hand.
	HoldLand, HoldReturned, HoldBounced, HoldPermanent, HoldSpell, HoldRemoval, HoldTrick float64
	// What it is worth to leave mana for a counterspell, or for a trick.
	KeepCounterUp, KeepTrickUp Points
	// TrickUse is the share of its worth in hand that a trick is counted to cost, when planning a fight that needs it.
	TrickUse float64
	// Forgone is the share counted of the spells that mana spent in combat, or in an opponent's turn, would have cast.
	Forgone float64

	// The first few mana sources, the rest of those that a deck needs, and those after them.
	EarlySource, Source, SpareSource, Treasure Points
	// Life is worth Life for each point, plus LifeCurve times its logarithm.
	Life, LifeCurve Points

	// The share counted of the damage that could come in, or go out, next turn.
	Danger, Pressure float64
	// The price of being open to a lethal attack, and of threatening one.
	Doom, Checkmate Points
	// The same for an attack that one more card could make lethal.
	Peril, Menacing Points
	// The share counted of two turns' damage from the creatures that nothing can stand up to.
	Siege, Besiege float64
	// Later scales all of those for the player who attacks second.
	Later float64
	// Chump is the price of blocking with a creature that only dies, which could as well be done later.
	Chump Points
	// Flinch is the share of its price that life has in a first guess at a player's blocks.
	Flinch float64
	// Pacified is the share of a creature's worth that counts if it cannot attack the appraiser.
	Pacified float64

	// The rest matter only with several opponents.
	Spite      float64 // how much more than a fair share each one's loss counts
	Envy       float64 // how much more the leader's does
	Fear       float64 // how much more the life and defeat count of one who can do more harm than the others
	Levelling  float64 // and of one who has more life
	Reserve    float64 // the share of lands, cards in hand and the like that counts as able to do harm
	Crowd      float64 // the share feared of attackers beyond the worst
	Wariness   float64 // scales all danger, since an attacker has others to choose from
	Choosiness float64 // scales what removal is worth in hand
	RivalLife  Points  // each point of an opponent's life
	Knockout   Points  // one opponent fewer, unless they were of use as a buffer
}
