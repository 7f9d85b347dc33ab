package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Afterlife is 702.135.
func Afterlife(n ir.Amount) []ir.Ability {
	return named("afterlife", whenever(dies, create(n, flyingSpirit)))
}

// Dredge is 702.52.
func Dredge(n ir.Amount) []ir.Ability {
	enough := compare(ir.Count{Of: cardsOf(ir.You, card.Library)}, ir.AtLeast, n)
	return from(card.Graveyard, "dredge", ir.Replacement{
		On: ir.Pattern{Kind: ir.Draws, Player: ir.Yourself, While: enough},
		Do: may(ir.Seq{ir.Cancel{}, ir.Mill{Who: ir.You, N: n}, move(ir.This, card.Hand)}),
	})
}

// Embalm is 702.128.
func Embalm(cost ir.Cost) []ir.Ability { return mummified("embalm", cost, mana.White) }

// Eternalize is 702.129.
func Eternalize(cost ir.Cost) []ir.Ability {
	return mummified("eternalize", cost, mana.Black, size(ir.N(4)))
}

func mummified(keyword string, cost ir.Cost, color mana.Color, more ...ir.Modification) []ir.Ability {
	zombie := ir.Retype{AddSubtypes: []ir.Subtype{ir.SubtypeNamed("Zombie")}}
	except := append([]ir.Modification{ir.Recolor{Colors: color.Set()}, ir.Costless{}, zombie}, more...)
	mummy := ir.Create{Who: ir.You, N: one, CopyOf: ir.This, Except: except, Tag: ir.TagNamed(keyword)}
	return from(card.Graveyard, keyword, asSorcery(plus(cost, exile(ir.This)), mummy))
}

// Encore is 702.141.
func Encore(cost ir.Cost) []ir.Ability {
	sent := ir.Create{Who: ir.You, N: one, CopyOf: ir.This, Arrival: ir.Arrival{Sent: true, Defender: first}}
	return from(card.Graveyard, "encore", asSorcery(plus(cost, exile(ir.This)), ir.Seq{
		ir.Bind{As: third, Do: ir.Together{ir.ForEach{Of: ir.EachOpponent, As: first, Do: sent}}},
		change(third, haste),
		next(endStep, sacrifice(third)),
	}))
}

// Modular is 702.43.
func Modular(n ir.Amount) []ir.Ability {
	bequeath := may(grow(ir.Target(0), countersOnThis(ir.PlusOne)))
	return named("modular", entersWith(ir.PlusOne, n), whenever(dies, bequeath, target(artifact, creature)))
}

// Persist is 702.79.
func Persist() []ir.Ability { return returnsWith("persist", ir.MinusOne) }

// Undying is 702.93.
func Undying() []ir.Ability { return returnsWith("undying", ir.PlusOne) }

func returnsWith(keyword string, kind ir.Counter) []ir.Ability {
	return named(keyword, wheneverIf(dies, none(countersOnThis(kind)), enter(ir.This, bearing(kind, one))))
}

// Recover is 702.59.
func Recover(cost ir.Cost) []ir.Ability {
	choice := ir.Pay{Who: ir.You, Cost: cost, Then: move(ir.This, card.Hand), Else: exile(ir.This)}
	return from(card.Graveyard, "recover", whenever(ir.Dying(ir.And{creature, ir.YouOwn}), choice))
}

// Scavenge is 702.97.
func Scavenge(cost ir.Cost) []ir.Ability {
	feed := grow(ir.Target(0), stat(ir.Power, ir.This))
	return from(card.Graveyard, "scavenge", asSorcery(plus(cost, exile(ir.This)), feed, target(creature)))
}

// Soulshift is 702.46.
func Soulshift(n ir.Amount) []ir.Ability {
	spirit := target(ir.HasSubtype(ir.SubtypeNamed("Spirit")), with(ir.ManaValue, ir.AtMost, n), ir.YouOwn)
	spirit.Zone = card.Graveyard
	return named("soulshift", whenever(dies, may(move(ir.Target(0), card.Hand)), spirit))
}

// Unearth is 702.84.
func Unearth(cost ir.Cost) []ir.Ability {
	leaves := ir.Pattern{
		Kind:   ir.Moves,
		Object: ir.Related{How: ir.Is, To: first},
		From:   ir.In(card.Battlefield),
		To:     ir.In(card.Library, card.Hand, card.Graveyard),
	}
	banish := ir.Ability{Is: ir.Replacement{On: leaves, Do: ir.Divert{To: card.Exiled}}}
	return from(card.Graveyard, "unearth", asSorcery(cost, ir.Seq{
		ir.Bind{As: first, Do: move(ir.This, card.Battlefield)},
		change(first, haste),
		next(endStep, exile(first)),
		ir.Establish{Ability: banish, Once: true},
	}))
}
