package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Afflict is 702.130.
func Afflict(n ir.Amount) []ir.Ability {
	return named("afflict", whenever(becomesBlocked, ir.LoseLife{Who: ir.DefendingPlayer, N: n}))
}

// Annihilator is 702.86.
func Annihilator(n ir.Amount) []ir.Ability {
	lost := sacrifice(ir.Chosen{By: ir.DefendingPlayer, From: permanents(controlledBy(ir.Affected)), Min: n, Max: n})
	lost.By = nil
	return named("annihilator", whenever(attacks, lost))
}

// BattleCry is 702.91.
func BattleCry() []ir.Ability {
	return named("battle cry", whenever(attacks, pump(permanents(ir.Another, ir.IsAttacking, creature), one, ir.N(0))))
}

// Bushido is 702.45.
func Bushido(n ir.Amount) []ir.Ability {
	blocks := ir.Pattern{Kind: ir.Blocks, Object: ir.Itself, Group: ir.Once}
	return named("bushido",
		ir.Triggered{On: []ir.Pattern{blocks, becomesBlocked}, Body: ir.Body{Do: pump(ir.This, n, n)}})
}

// Decayed is 702.147.
func Decayed() []ir.Ability {
	return named("decayed",
		asLongAs(nil, ir.Impose{Rule: ir.CannotBlock}),
		whenever(attacks, next(endOfCombat, sacrifice(ir.This))))
}

// Dethrone is 702.105.
func Dethrone() []ir.Ability {
	most := ir.Extreme{Value: stat(ir.Life, ir.Candidate), Of: ir.EachPlayer}
	on := attacks
	on.Other = ir.And{ir.IsPlayer, with(ir.Life, ir.AtLeast, most)}
	return named("dethrone", whenever(on, grow(ir.This, one)))
}

// Enlist is 702.154.
func Enlist() []ir.Ability {
	ready := ir.Or{ir.HasKeyword(card.Haste), ir.Not{P: ir.IsNew}}
	helpers := permanents(ir.Not{P: ir.IsTapped}, ir.Not{P: ir.IsAttacking}, yourCreature, ready)
	return named("enlist", atOnce(nil, may(ir.Seq{
		ir.Bind{As: first, Do: ir.Tap{What: choose(helpers)}},
		whenYouDo(pump(ir.This, ir.NonNegative{Of: stat(ir.Power, first)}, ir.N(0))),
	}), attacks))
}

// ExertAsItAttacks is 701.43d. What happens when you do may be nil.
func ExertAsItAttacks(holds ir.Condition, then *ir.Body) []ir.Ability {
	exert := Exert()
	if then != nil {
		exert = append(exert, ir.Reflex{Body: *then})
	}
	offer := ir.May{Who: ir.You, Do: ir.Action{Keyword: Exerted, Do: exert}}
	return named("exert", atOnce(holds, offer, attacks))
}

// Exalted is 702.83.
func Exalted() []ir.Ability {
	alone := compare(ir.Count{Of: permanents(ir.IsAttacking)}, ir.Equal, one)
	on := ir.Pattern{Kind: ir.Attacks, Object: yourCreature, While: alone}
	return named("exalted", whenever(on, pump(ir.EventObject, one, one)))
}

// Flanking is 702.25.
func Flanking() []ir.Ability {
	on := ir.Pattern{Kind: ir.IsBlockedBy, Object: ir.Itself, Other: ir.Not{P: ir.HasAbility(ir.TagNamed("flanking"))}}
	return named("flanking", whenever(on, pump(ir.EventOther, -one, -one)))
}

// Frenzy is 702.68.
func Frenzy(n ir.Amount) []ir.Ability {
	return named("frenzy", whenever(ir.Pattern{Kind: ir.GoesUnblocked, Object: ir.Itself}, pump(ir.This, n, ir.N(0))))
}

// Ingest is 702.115.
func Ingest() []ir.Ability {
	return named("ingest", whenever(hitsPlayer, exile(top(ir.EventPlayer, one))))
}

// Melee is 702.121. Whom you attacked is settled as attackers are declared, whatever becomes of them.
func Melee() []ir.Ability {
	attacked := ir.Count{Of: ir.Among{Of: ir.EachOpponent, Where: isAttackedBy(permanents(yourCreature))}}
	return named("melee", atOnce(nil, ir.Seq{
		ir.Let{As: first, Value: attacked},
		whenYouDo(pump(ir.This, ir.Value(first), ir.Value(first))),
	}, attacks))
}

func isAttackedBy(attackers ir.Selector) ir.Predicate {
	return ir.Such{That: ir.Exists{Of: ir.Among{Of: attackers, Where: ir.Related{How: ir.Attacking, To: ir.Candidate}}}}
}

// Mentor is 702.134.
func Mentor() []ir.Ability {
	pupil := target(ir.IsAttacking, creature, with(ir.Power, ir.Below, stat(ir.Power, ir.This)))
	return named("mentor", whenever(attacks, grow(ir.Target(0), one), pupil))
}

// Mobilize is 702.181.
func Mobilize(n ir.Amount) []ir.Ability {
	warriors := create(n, warrior)
	warriors.Arrival = ir.Arrival{Tapped: true, Attacking: true}
	return named("mobilize",
		whenever(attacks, ir.Seq{ir.Bind{As: first, Do: warriors}, next(endStep, sacrifice(first))}))
}

// Myriad is 702.116.
func Myriad() []ir.Ability {
	double := ir.Create{Who: ir.You, N: one, CopyOf: ir.This}
	double.Arrival = ir.Arrival{Tapped: true, Attacking: true, Defender: first, OrTheirs: true}
	return named("myriad", whenever(attacks, ir.Seq{
		ir.Bind{As: third, Do: ir.Together{ir.ForEach{
			Of: ir.Among{Of: ir.EachOpponent, Where: otherThan(ir.DefendingPlayer)},
			As: first,
			Do: may(double),
		}}},
		ir.If{Holds: ir.Exists{Of: third}, Then: next(endOfCombat, exile(third))},
	}))
}

// Ninjutsu is 702.49.
func Ninjutsu(cost ir.Cost) []ir.Ability {
	returned := move(choose(permanents(ir.IsUnblocked, yourCreature)), card.Hand)
	attacked := ir.Among{
		Of:    ir.Union{ir.EachOpponent, permanents(ir.HasType(card.Planeswalkers))},
		Where: isAttackedBy(ir.Paid),
	}
	how := ir.Arrival{Tapped: true, Attacking: true, Defender: attacked}
	return from(card.Hand, "ninjutsu", activated(plus(cost, ir.Reveal{What: ir.This}, returned), enter(ir.This, how)))
}

// Poisonous is 702.70.
func Poisonous(n ir.Amount) []ir.Ability {
	return named("poisonous", whenever(hitsPlayer, ir.PutCounters{On: ir.EventPlayer, Kind: ir.Poison, N: n}))
}

// Rampage is 702.23.
func Rampage(n ir.Amount) []ir.Ability {
	blockers := ir.Count{Of: permanents(ir.Related{How: ir.Blocking, To: ir.This})}
	bonus := times(n, ir.NonNegative{Of: ir.Sum{blockers, -one}})
	return named("rampage", whenever(becomesBlocked, pump(ir.This, bonus, bonus)))
}

var isInPlay = ir.Matches{Subject: ir.This, Is: ir.InZone(ir.In(card.Battlefield))}

// Renown is 702.112.
func Renown(n ir.Amount) []ir.Ability {
	return named("renown", wheneverIf(hitsPlayer, ir.AllOf{isInPlay, ir.Unless{C: marked(Renowned)}}, ir.Seq{
		grow(ir.This, n),
		ir.Mark{What: ir.This, Tag: Renowned},
		ir.Announce{Tag: Renowned, Player: ir.You, Object: ir.This},
	}))
}

// Toxic is 702.164.
func Toxic(n ir.Amount) []ir.Ability {
	return named("toxic", asLongAs(nil, ir.Impose{Rule: ir.Toxic, N: n}))
}

// Training is 702.149.
func Training() []ir.Ability {
	stronger := permanents(ir.IsAttacking, with(ir.Power, ir.Above, stat(ir.Power, ir.This)))
	return named("training", whenever(while(attacks, ir.Exists{Of: stronger}), grow(ir.This, one)))
}

// Landwalk is 702.14, for lands other than those of one basic type.
func Landwalk(keyword string, lands ir.Predicate) []ir.Ability {
	walks := ir.Exists{Of: permanents(lands, land, controlledBy(ir.DefendingPlayer))}
	return named(keyword, asLongAs(walks, ir.Impose{Rule: ir.CannotBeBlocked}))
}

// Firebending is 702.189.
func Firebending(n ir.Amount) []ir.Ability {
	var red mana.Pool
	red[mana.Red] = 1
	add := ir.AddMana{Who: ir.You, Yields: []mana.Pool{red}, Times: n, Kept: ir.EndOfCombat}
	return named("firebending", whenever(attacks, add))
}

// Provoke is 702.39.
func Provoke() []ir.Ability {
	provoked := change(ir.Target(0), ir.Impose{Rule: ir.MustBlock, Where: ir.Itself})
	provoked.For = ir.Duration{Until: ir.EndOfCombat}
	do := may(ir.Seq{provoked, ir.Untap{What: ir.Target(0)}})
	return named("provoke", whenever(attacks, do, target(creature, controlledBy(ir.DefendingPlayer))))
}

// Exert is 701.43, for This.
func Exert() ir.Seq {
	// It misses your next untap step, and nobody else's if it changes hands (701.43a).
	tired := ir.Static{
		Affects: permanents(ir.Itself, ir.YouControl),
		Changes: []ir.Modification{ir.Impose{Rule: ir.DoesNotUntap}},
	}
	return ir.Seq{
		ir.Establish{Ability: ir.Ability{Is: tired}, For: ir.Duration{Until: ir.NextUntapStep}},
		ir.Announce{Tag: Exerted, Player: ir.You, Object: ir.This},
	}
}
