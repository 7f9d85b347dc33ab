package worth

// Tuned are the weights that the selfplay program arrived at over duels. Those for big tables were picked by
// matches, and those for planeswalkers, the initiative and the Ring by judgement. The odds network reads prices made of them.
var Tuned = Weights{
	Body: 0.932, Power: 0.75, Toughness: 0.551,
	Airborne: 0.339, Reach: 0.333, Deathtouch: 1.75, Fog: 1.49, Untouched: 1.23,
	Flying: 0.501, FirstStrike: 0.156, DoubleStrike: 1.17, Vigilance: 0.213, Menace: 0.21, Trample: 0.103, Lifelink: 0.346,
	Card: 1.76, Removal: 6.04, Bounce: 8.11, Counter: 4.31, Damage: 1.09, Trick: 2.77, MassTrick: 9.5,
	AttackUses: 1.91, TriggerUses: 1.31, ActivatedUses: 0.528,
	Anthem: 0.791, Discount: 1.45, Firebreathing: 1.31, Gear: 1.66,
	Loyalty: 0.4, Survival: 0.65, Initiative: 3.5, Room: 2.5, Temptation: 0.7,
	Commander: 2.5, HoldCommander: 0.3, HoldBuried: 0.15,
	HoldLand: 0.818, HoldReturned: 0.232, HoldBounced: 0.548, HoldPermanent: 0.168, HoldSpell: 0.262, HoldRemoval: 0.745, HoldTrick: 0.807,
	KeepCounterUp: 1.8, KeepTrickUp: 0.525,
	Source: 2.32, SpareSource: 0.227, Treasure: 1.11,
	Life: 0.0513, LifeCurve: 7.98,
	Danger: 0.74, Pressure: 0.33,
	Doom: 19.4, Checkmate: 4.9, Later: 0.518,
	Chump: 0.725, Pacified: 0.391,
	Spite: 0.4, Envy: 1, Fear: 2, Levelling: 1.6, Reserve: 0.3,
	Crowd: 0.3, Wariness: 0.6, Choosiness: 1.15, RivalLife: 0.55, Knockout: 12,
}
