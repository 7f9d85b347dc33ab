// Package odds estimates each player's chance of winning as a turn begins,
// with a small network trained on normal's games. Its inputs are sums over
// card profiles and the marks of cards' outlines, so it needs no retraining for a new card.
//
// Start at [Reader.Chances]. features.go lists the inputs and marks.go the facts about cards. reader.go, cards.go and
// battlefield.go read those from a game, network.go weighs them, and train.go learns how.
package odds

// The features of one player. Changing them calls for training the network again.
const (
	life = iota
	logLife
	shortLibrary
	isActive
	wait
	rivals
	lands
	earlySources
	lateSources
	tax
	assets
	poisoned
	round

	commands // it is a game of Commander
	commanderOut
	commanderWaits
	gored

	handSize
	handLands
	handNow // what could be cast next turn
	handSoon
	handLate
	handBest
	handRemoval
	handCounters
	handTricks
	handBurn
	handSweepers
	handOffColor // what its lands have not the colours for
	handCreatures
	handCost
	handSpells  // instants and sorceries
	handNext    // the most that next turn's mana could buy
	handAnswers // what its removal could kill
	handSweep   // what its best sweeper would gain
	missesLand  // it has none to play, and cards that it cannot pay for
	graveyardSize
	inGraveyard
	bestBuried
	libraryLands
	libraryWorth
	openMana
	gear
	spareGear // that no creature carries
	manaSinks
	loyalty

	creatures
	logCreatures
	creatureWorth
	bestCreature
	power
	toughness
	airPower
	airBlockers
	toughest
	deadly
	drain
	pumpers
	engines
	onAttack
	tapped
	sworn
	strikers
	tramplers
	vigilant
	legacies
	hardestHit

	threatened // the share of its life that the worst attack could take
	doomed
	besieged // the same for all attacks together
	threatens
	checkmates
	unopposed // the share of an opponent's life that it could take at no risk
	nearMate  // the same for an all-out attack, if they had a blocker fewer
	burnsOut  // the share that its attack and the burn in its hand could take together
	airRace   // the share of an opponent's life that its spare fliers take each turn

	builtIn // its deck has only built-in cards, so that its colours say how it plays
	firstColor
	featureCount = firstColor + 5
)

// Features describe one player.
type Features struct {
	Sums  [featureCount]float32 // each scaled to about 0–1
	Marks []Mark                // of their cards in hand and on the battlefield
}

func (f *Features) add(feature int, amount, scale float64) {
	f.Sums[feature] += float32(amount / scale)
}

func (f *Features) count(feature int, holds bool, amount int, scale float64) {
	if holds {
		f.add(feature, float64(amount), scale)
	}
}

func (f *Features) raise(feature int, amount, scale float64) {
	f.Sums[feature] = max(f.Sums[feature], float32(amount/scale))
}
