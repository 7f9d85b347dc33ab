package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Amplify is 702.38.
func Amplify(n ir.Amount) []ir.Ability {
	kin := cardsOf(ir.You, card.Hand, ir.Another, ir.Related{How: ir.SharesCreatureType, To: ir.This})
	return named("amplify", ir.Replacement{On: enters, Do: ir.Seq{
		ir.Bind{As: first, Do: ir.Reveal{What: chooseAny(kin)}},
		ir.Arrive{Arrival: bearing(ir.PlusOne, times(n, ir.Count{Of: first}))},
	}})
}

// Backup is 702.165. It lends the abilities that are printed below it.
func Backup(n ir.Amount, below ir.Grant) []ir.Ability {
	lend := ir.Change{What: ir.Target(0), Changes: []ir.Modification{below}, For: ir.ThisTurn}
	return named("backup", whenever(enters, ir.Seq{
		grow(ir.Target(0), n),
		ir.If{Holds: ir.Matches{Subject: ir.Target(0), Is: ir.Another}, Then: lend},
	}, target(creature)))
}

// Bloodthirst is 702.54, with ir.X for "bloodthirst X".
func Bloodthirst(n ir.Amount) []ir.Ability {
	dealt := ir.Happened{Event: ir.Pattern{Kind: ir.Damages, Other: ir.AnOpponent}, Sum: true} // even one who has lost
	if n == ir.Amount(ir.X) {
		n = dealt
	}
	r := entersWith(ir.PlusOne, n)
	r.On.While = some(dealt)
	return named("bloodthirst", r)
}

// Champion is 702.72.
func Champion(what ir.Predicate) []ir.Ability {
	leaves := ir.Pattern{Kind: ir.Moves, Object: ir.Itself, From: ir.In(card.Battlefield)}
	champion := exile(choose(permanents(ir.Another, what, ir.YouControl)))
	return named("champion",
		whenever(enters, ir.May{Who: ir.You, Do: champion, Else: sacrifice(ir.This)}),
		whenever(leaves, move(ir.Linked, card.Battlefield)))
}

// Devour is 702.82. A nil predicate is for creatures.
func Devour(what ir.Predicate, n ir.Amount) []ir.Ability {
	if what == nil {
		what = creature
	}
	return named("devour", ir.Replacement{On: enters, Do: ir.Seq{
		ir.Bind{As: first, Do: sacrifice(chooseAny(permanents(ir.Another, what, ir.YouControl)))},
		ir.Arrive{Arrival: bearing(ir.PlusOne, times(n, ir.Count{Of: first}))},
	}})
}

// Evolve is 702.100.
func Evolve() []ir.Ability {
	greater := func(s ir.Stat) ir.Condition { return compare(stat(s, ir.EventObject), ir.Above, stat(s, ir.This)) }
	bigger := ir.AnyOf{greater(ir.Power), greater(ir.Toughness)}
	return named("evolve", wheneverIf(ir.Entering(yourCreature), bigger, grow(ir.This, one)))
}

// Exploit is 702.110. It announces the exploiter first, so that one which exploits itself is there to see it.
func Exploit() []ir.Ability {
	return named("exploit", whenever(enters, may(ir.Seq{
		ir.Let{As: first, Be: choose(permanents(yourCreature, ir.IsExpendable))},
		ir.If{Holds: ir.Exists{Of: permanents(ir.Itself)}, Then: done("exploit", ir.You, ir.This)},
		sacrifice(first),
	})))
}

// Fabricate is 702.123.
func Fabricate(n ir.Amount) []ir.Ability {
	return named("fabricate", whenever(enters, ir.May{Who: ir.You, Do: grow(ir.This, n), Else: create(n, servo)}))
}

// Graft is 702.58.
func Graft(n ir.Amount) []ir.Ability {
	shift := ir.Seq{ir.RemoveCounters{From: ir.This, Kind: ir.PlusOne, N: one}, grow(ir.EventObject, one)}
	arrives := ir.Entering(ir.And{ir.Another, creature})
	there := ir.Exists{Of: permanents(ir.Related{How: ir.Is, To: ir.EventObject})} // or no counter moves (122.5)
	return named("graft",
		entersWith(ir.PlusOne, n),
		wheneverIf(arrives, some(countersOnThis(ir.PlusOne)), ir.If{Holds: there, Then: may(shift)}))
}

// Hideaway is 702.75.
func Hideaway(n ir.Amount) []ir.Ability {
	return named("hideaway", whenever(enters, ir.Seq{
		ir.Let{As: first, Be: top(ir.You, n)},
		ir.Look{Who: ir.You, What: first},
		ir.Move{What: choose(first), To: card.Exiled, FaceDown: true},
		toBottomAtRandom(stillIn(card.Library, first)),
	}))
}

// LivingWeapon is 702.92.
func LivingWeapon() []ir.Ability { return bringsBearer("living weapon", germ) }

// ForMirrodin is 702.163.
func ForMirrodin() []ir.Ability { return bringsBearer("for mirrodin!", rebel) }

// JobSelect is 702.182.
func JobSelect() []ir.Ability { return bringsBearer("job select", hero) }

func bringsBearer(keyword string, token *ir.Card) []ir.Ability {
	return named(keyword, whenever(enters, ir.Seq{
		ir.Bind{As: first, Do: create(one, token)},
		ir.Let{As: second, Be: choose(first)}, // there may be several, if tokens are doubled
		ir.Attach{What: ir.This, To: second},
	}))
}

// PartnerWith is 702.124j.
func PartnerWith(name string) []ir.Ability {
	find := ir.May{Who: ir.Target(0), Do: fetch(ir.Target(0), ir.Named(name))}
	return named("partner with", whenever(enters, find, ir.TargetSpec{Players: ir.Anything}))
}

// Ravenous is 702.156.
func Ravenous() []ir.Ability {
	return named("ravenous",
		entersWith(ir.PlusOne, ir.X),
		wheneverIf(enters, compare(ir.X, ir.AtLeast, ir.N(5)), drawCard))
}

// Riot is 702.136.
func Riot() []ir.Ability {
	counter := ir.Arrive{Arrival: bearing(ir.PlusOne, one)}
	return named("riot", ir.Replacement{On: enters, Do: ir.May{Who: ir.You, Do: counter, Else: change(ir.This, haste)}})
}

// Soulbond is 702.95.
func Soulbond() []ir.Ability {
	single := ir.And{ir.Not{P: ir.IsPaired}, yourCreature}
	free := func(who ir.Selector) ir.Condition {
		return ir.Exists{Of: permanents(ir.Related{How: ir.Is, To: who}, single)}
	}
	others := permanents(ir.Another, single)
	return named("soulbond",
		wheneverIf(enters, ir.AllOf{free(ir.This), ir.Exists{Of: others}},
			may(ir.Seq{ir.Let{As: first, Be: choose(others)}, ir.Pair{A: ir.This, B: first}})),
		wheneverIf(ir.Entering(ir.And{ir.Another, yourCreature}), ir.AllOf{free(ir.This), free(ir.EventObject)},
			may(ir.Pair{A: ir.This, B: ir.EventObject})))
}

// Sunburst is 702.44, for a card of the given types.
func Sunburst(types card.Types) []ir.Ability {
	kind := chargeCounter
	if types&card.Creatures != 0 {
		kind = ir.PlusOne
	}
	return named("sunburst", entersWith(kind, ir.Spent{Colors: mana.AnyColor, Distinct: true, On: ir.This}))
}

// Tribute is 702.104.
func Tribute(n ir.Amount) []ir.Ability {
	pay := ir.Seq{ir.Arrive{Arrival: bearing(ir.PlusOne, n), By: first}, ir.Mark{What: ir.This, Tag: Tributed}}
	return named("tribute", ir.Replacement{On: enters, Do: ir.Seq{
		ir.Let{As: first, Be: choose(ir.EachOpponent)},
		ir.May{Who: first, Do: pay},
	}})
}

// Unleash is 702.98.
func Unleash() []ir.Ability {
	return named("unleash",
		ir.Replacement{On: enters, Do: may(ir.Arrive{Arrival: bearing(ir.PlusOne, one)})},
		asLongAs(some(countersOnThis(ir.PlusOne)), ir.Impose{Rule: ir.CannotBlock}))
}
