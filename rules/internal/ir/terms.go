package ir

// Terms say on what terms a rule lets a player cast spells. To their costs and conditions This is the card being
// cast, and not the rule's source.
type Terms struct {
	// Way is for CastsOnTerms. From the Hand it is an alternative cost, for a card that can be cast from wherever it is
	// (118.9). From any other zone it is leave to cast it from there, which if it is OnTop admits an alternative cost.
	Way     Way
	ForLife bool  // the spell costs life equal to its mana value, besides the Way's Cost
	Limit   Limit // OnceEachTurn, for each source; or OnceOnly, which ends the Change that holds the rule
	Anyones bool  // the card may be in another player's graveyard
	Lands   bool  // a land may be played instead
	AnyMana bool  // mana may be spent on it as though it were of any colour
	Exiles  bool  // the spell is exiled if it would go to a graveyard

	// Paid is a Triggered ability that the spell sets off as it is cast. For MayPayMore, whose cost is the Way's, that is
	// only if the cost was paid, and its X is how often.
	Paid *Ability
}
