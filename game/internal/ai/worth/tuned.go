package worth

// Tuned are the weights that the selfplay program arrived at over duels. Those for big tables were picked by
// matches, and those for planeswalkers, the initiative and the Ring by judgement. The odds network reads prices made of them.
var Tuned = Weights{
	Body: 1.13, Power: 0.55, Toughness: 0.468, Balance: 0.163,
	Airborne: 0.292, Reach: 0.404, Deathtouch: 1.68, Fog: 1.16, Untouched: 0.786,
	Flying: 0.643, FirstStrike: 0.166, DoubleStrike: 1.29, Vigilance: 0.256,
	Menace: 0.209, Trample: 0.0684, Lifelink: 0.142,
	Card: 1.5, Removal: 6.08, Bounce: 9, Counter: 3.58, Damage: 1.56, Trick: 2.26, MassTrick: 8.37,
	AttackUses: 1.45, HitUses: 2.75, UpkeepUses: 4.96, SpellUses: 1.18, TriggerUses: 0.802,
	TapUses: 0.805, ActivatedUses: 0.526, Unread: 0.124,
	Drawn: 1.11, DrawnShort: 0.534, DrawnIdle: 1.8, Selection: 0.258,
	Anthem: 0.887, Discount: 1.6, Firebreathing: 0.881, Gear: 1.83,
	Loyalty: 0.278, Survival: 0.65, Initiative: 3.5, Room: 2.5, Temptation: 0.7,
	Commander: 2.5, HoldCommander: 0.3, HoldBuried: 0.213,
	HoldLand: 0.92, HoldReturned: 0.257, HoldBounced: 0.599, HoldPermanent: 0.0968,
	HoldSpell: 0.155, HoldRemoval: 0.763, HoldTrick: 1.1,
	KeepCounterUp: 2.24, KeepTrickUp: 0.295, TrickUse: 0.779, Forgone: 0.444,
	EarlySource: 3.11, Source: 2.41, SpareSource: 0.21, Treasure: 1.5,
	Life: 0.0633, LifeCurve: 7.45,
	Danger: 0.488, Pressure: 0.368, Doom: 18.9, Checkmate: 5.85,
	Peril: 2.25, Menacing: 1.77, Siege: 0.077, Besiege: 0.0552, Later: 0.511,
	Chump: 0.58, Flinch: 0.487, Pacified: 0.444,
	Spite: 0.4, Envy: 1, Fear: 2, Levelling: 1.6, Reserve: 0.3,
	Crowd: 0.3, Wariness: 0.6, Choosiness: 1.15, RivalLife: 0.55, Knockout: 12,
}
