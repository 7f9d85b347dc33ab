package worth

import (
	"math"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Stats are what matters about a creature in a fight.
type Stats struct {
	Power, Toughness int
	Keywords         card.Keywords
	Rules            card.Rules
	Traits           play.Traits
	Toxic            uint8
}

// Has reports whether the creature has any of the keywords.
func (s *Stats) Has(k card.Keywords) bool { return s.Keywords&k != 0 }

// Obeys reports whether any of the rules applies to the creature.
func (s *Stats) Obeys(r card.Rules) bool { return s.Rules&r != 0 }

// Is reports whether the creature has any of the traits.
func (s *Stats) Is(t play.Traits) bool { return s.Traits&t != 0 }

// Hurt divides the combat damage that gets through to a player into the life that they lose and the poison that they get.
func (s *Stats) Hurt(damage int) (life, poison int) {
	switch {
	case damage <= 0:
		return 0, 0
	case s.Is(play.Infects):
		return 0, damage + int(s.Toxic)
	}
	return damage, int(s.Toxic)
}

// Damage is what the creature deals in a combat that it survives.
func (s *Stats) Damage() int {
	switch {
	case s.Power <= 0 || s.Obeys(card.NoCombatDamage):
		return 0
	case s.Has(card.DoubleStrike):
		return 2 * s.Power
	}
	return s.Power
}

// With is the creature after a change that applies some number of times.
func (s Stats) With(c *card.Change, times int) Stats {
	s.Power, s.Toughness = s.Power+c.Power*times, s.Toughness+c.Toughness*times
	s.Keywords, s.Rules = s.Keywords&^c.Loses|c.Gains, s.Rules|c.Rules
	return s
}

// printed are a card's own stats.
func printed(c *card.Card) Stats {
	return Stats{Power: c.Power, Toughness: c.Toughness, Keywords: c.Keywords}
}

// tapered counts size beyond that of a big creature at half: one removal spell answers all of it.
func tapered(size int) float64 {
	const big = 6
	return float64(max(min(size, big), 0)) + float64(max(size-big, 0))/2
}

// Body is what a creature is worth for its stats alone.
func (a *Appraiser) Body(s Stats) Points {
	flat, perPower := a.Weights.Body, a.Power
	if s.Keywords != 0 || s.Rules != 0 {
		flat, perPower = flat+a.flatKeywords(&s), perPower+a.scalingKeywords(&s)
	}
	if s.Traits != 0 {
		perPower += when(s.Is(play.Withers), a.FirstStrike) + when(s.Is(play.Infects), a.Flying) + when(s.Is(play.Selective), a.Menace)
	}
	if s.Has(card.Defender) {
		perPower = a.Power / 2
	}
	return flat + perPower*tapered(s.Power) + a.Toughness*tapered(s.Toughness) +
		a.Balance*tapered(min(s.Power, s.Toughness))
}

func (a *Appraiser) flatKeywords(s *Stats) Points {
	return when(s.Has(card.Flying), a.Airborne) + when(s.Has(card.Reach), a.Reach) +
		when(s.Has(card.Deathtouch), a.Deathtouch) + when(s.Obeys(card.NoCombatDamage), a.Fog) +
		when(s.Has(card.Hexproof|card.Indestructible) || s.Obeys(card.LuresBlockers), a.Untouched) +
		when(s.Has(card.Shroud|card.Protections), a.Untouched/2)
}

func (a *Appraiser) scalingKeywords(s *Stats) Points {
	return when(s.Has(card.Flying) || s.Obeys(card.MayAssignAsUnblocked), a.Flying) +
		when(s.Has(card.FirstStrike), a.FirstStrike) + when(s.Has(card.DoubleStrike), a.DoubleStrike) +
		when(s.Has(card.Vigilance), a.Vigilance) + when(s.Has(card.Menace), a.Menace) +
		when(s.Has(card.Trample), a.Trample) + when(s.Has(card.Lifelink), a.Lifelink) +
		when(s.Obeys(card.Unblockable), 1.5*a.Flying) + when(s.Has(card.Landwalks) || s.Obeys(card.UnblockableByTokens), a.Flying/4)
}

func when(holds bool, points Points) Points {
	if holds {
		return points
	}
	return 0
}

// LifeTotal is what a life total is worth. The last points are the dearest.
func (a *Appraiser) LifeTotal(life int) Points {
	return a.Life*float64(life) + a.LifeCurve*logarithms[min(max(life, 0), len(logarithms)-1)]
}

// LethalPoison is how many poison counters make a player lose.
const LethalPoison = 10

// Poisoning is what poison counters cost a player: as much as the same share of a starting life total.
func (a *Appraiser) Poisoning(counters int) Points {
	const startingLife = 20
	if counters == 0 {
		return 0
	}
	return a.LifeTotal(startingLife) - a.LifeTotal(startingLife-counters*startingLife/LethalPoison)
}

var logarithms = func() (table [128]float64) {
	for n := range table {
		table[n] = math.Log1p(float64(n))
	}
	return table
}()

// EnoughMana is how many sources of mana a deck is taken to need.
const EnoughMana = 7

// Sources is what it is worth to make so much mana each turn.
func (a *Appraiser) Sources(n int) Points {
	const few = 4
	early := min(n, few)
	needed := min(n, EnoughMana) - early
	spare := min(max(n-EnoughMana, 0), EnoughMana)
	return a.EarlySource*float64(early) + a.Source*float64(needed) + a.SpareSource*float64(spare)
}
