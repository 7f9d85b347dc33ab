package worth

// Tuned are the weights that the selfplay program arrived at.
var Tuned = Weights{
	Body: 0.9, Power: 0.75, Toughness: 0.4,
	Airborne: 0.3, Reach: 0.3, Deathtouch: 1.3, Fog: 1.5, Untouched: 1,
	Flying: 0.45, FirstStrike: 0.2, DoubleStrike: 0.8, Vigilance: 0.12, Menace: 0.15, Trample: 0.08, Lifelink: 0.35,
	Card: 2, Removal: 5.5, Bounce: 2.5, Counter: 4.5, Damage: 1.3, Trick: 3, MassTrick: 9,
	AttackUses: 1, TriggerUses: 1, ActivatedUses: 0.6,
	Anthem: 0.5, Discount: 0.6, Firebreathing: 1.2, Gear: 0.8,
	HoldPermanent: 0.4, HoldSpell: 0.45, HoldRemoval: 0.6, HoldTrick: 0.6, KeepCounterUp: 1.2,
	Source: 1, SpareSource: 0.2, Treasure: 0.5,
	Life: 0.12, LifeCurve: 4,
	Danger: 0.5, Pressure: 0.5, Doom: 15, Checkmate: 6, Later: 0.5, Pacified: 0.4,
	Spite: 0.4, Envy: 1, Crowd: 0.3, RivalLife: 0.4, Knockout: 10,
}
