package worth

// Tuned are the weights that the selfplay program arrived at.
var Tuned = Weights{
	Body: 0.865, Power: 0.75, Toughness: 0.431,
	Airborne: 0.259, Reach: 0.304, Deathtouch: 2.04, Fog: 1.86, Untouched: 1.23,
	Flying: 0.558, FirstStrike: 0.172, DoubleStrike: 0.947, Vigilance: 0.14, Menace: 0.183, Trample: 0.0875, Lifelink: 0.304,
	Card: 1.67, Removal: 6.49, Bounce: 5, Counter: 4.35, Damage: 0.953, Trick: 2.59, MassTrick: 12,
	AttackUses: 1.82, TriggerUses: 1.06, ActivatedUses: 0.54,
	Anthem: 1.01, Discount: 1.55, Firebreathing: 1.26, Gear: 1.73,
	HoldLand: 0.623, HoldReturned: 0.438, HoldBounced: 0.7, HoldPermanent: 0.179, HoldSpell: 0.277, HoldRemoval: 0.819, HoldTrick: 0.87,
	KeepCounterUp: 1.81, KeepTrickUp: 0.5,
	Source: 2.23, SpareSource: 0.276, Treasure: 0.967,
	Life: 0.0746, LifeCurve: 6.85,
	Danger: 0.524, Pressure: 0.432,
	Doom: 23.5, Checkmate: 4.35,
	Chump:      0.8,
	Later:      0.592,
	Pacified:   0.548,
	Spite:      0.4,
	Envy:       1,
	Crowd:      0.3,
	Wariness:   0.7,
	Choosiness: 1.1,
	RivalLife:  0.5,
	Knockout:   10,
}
