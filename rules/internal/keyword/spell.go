package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var (
	isCast   = ir.Pattern{Kind: ir.Casts, Object: ir.Itself}
	copyThis = ir.CopySpell{What: ir.This, NewTargets: true}

	// resolves is a spell's move to the graveyard as the last part of resolving (608.2n).
	resolves = ir.Pattern{
		Kind: ir.Moves, Object: ir.Itself,
		From: ir.In(card.Stack), To: ir.In(card.Graveyard), Causes: ir.By(play.ByResolving),
	}
)

func optional(keyword string, cost ir.Cost) []ir.Ability {
	return named(keyword, ir.Extra{Cost: cost, Optional: true})
}

func repeatable(keyword string, cost ir.Cost) []ir.Ability {
	return named(keyword, ir.Extra{Cost: cost, Optional: true, Repeats: true})
}

func timesPaid(keyword string) ir.Amount { return ir.Tags{Tag: ir.TagNamed(keyword), On: ir.This} }

// Affinity is 702.41.
func Affinity(what ir.Predicate) []ir.Ability {
	return named("affinity", ir.Discount{Less: ir.Count{Of: permanents(what, ir.YouControl)}})
}

// Undaunted is 702.125.
func Undaunted() []ir.Ability {
	return named("undaunted", ir.Discount{Less: ir.Count{Of: ir.EachOpponent}})
}

// Bargain is 702.166.
func Bargain() []ir.Ability {
	fodder := ir.Or{ir.HasType(card.Artifacts | card.Enchantments), ir.IsToken}
	return optional("bargain", plus(ir.Cost{}, sacrifice(choose(permanents(fodder, ir.YouControl)))))
}

// Buyback is 702.27.
func Buyback(cost ir.Cost) []ir.Ability {
	back := ir.Replacement{On: while(resolves, Paid("buyback")), Do: ir.Divert{To: card.Hand}}
	return append(optional("buyback", cost), from(card.Stack, "buyback", back)...)
}

// Cascade is 702.85.
func Cascade() []ir.Ability {
	cheaper := with(ir.ManaValue, ir.Below, stat(ir.ManaValue, ir.This))
	return from(card.Stack, "cascade", whenever(isCast, append(digAndCast(cheaper), restToBottom)))
}

var restToBottom = toBottomAtRandom(stillIn(card.Exiled, first))

// digAndCast exiles cards, as first, down to a nonland card that is cheap enough, as second, which you may cast.
func digAndCast(cheap ir.Predicate) ir.Seq {
	hit := ir.And{nonland, cheap}
	return ir.Seq{
		ir.Bind{As: first, Do: exile(ir.Top{Whose: ir.You, N: one, Until: hit})},
		ir.Let{As: second, Be: ir.Among{Of: first, Where: hit}},
		ir.Cast{Who: ir.You, What: second, Free: true, Where: cheap},
	}
}

// Casualty is 702.153.
func Casualty(n ir.Amount) []ir.Ability {
	return copiedFor("casualty", sacrifice(choose(permanents(yourCreature, with(ir.Power, ir.AtLeast, n)))))
}

// Cipher is 702.99: what a spell does after the rest.
func Cipher() ir.Effect {
	recast := whenever(hitsPlayer, ir.Cast{Who: ir.You, What: ir.Granter, Copy: true, Free: true})
	encode := change(first, ir.Grant{Abilities: named("cipher", recast)})
	encode.For.While = ir.Exists{Of: stillIn(card.Exiled, ir.This)}
	return action("cipher", ir.If{
		Holds: ir.Matches{Subject: ir.This, Is: ir.Not{P: ir.IsCopy}},
		Then:  may(ir.Seq{ir.Let{As: first, Be: choose(permanents(yourCreature))}, exile(ir.This), encode}),
	})
}

// Conspire is 702.78.
func Conspire() []ir.Ability {
	pair := choose(permanents(ir.Not{P: ir.IsTapped}, yourCreature, ir.Related{How: ir.SharesColor, To: ir.This}))
	pair.Min, pair.Max = ir.N(2), ir.N(2)
	return copiedFor("conspire", ir.Tap{What: pair})
}

func copiedFor(keyword string, act ir.Effect) []ir.Ability {
	copies := from(card.Stack, keyword, wheneverIf(isCast, Paid(keyword), copyThis))
	return append(optional(keyword, plus(ir.Cost{}, act)), copies...)
}

// Demonstrate is 702.144.
func Demonstrate() []ir.Ability {
	return from(card.Stack, "demonstrate", whenever(isCast, may(ir.Seq{
		copyThis,
		ir.Let{As: first, Be: choose(ir.EachOpponent)},
		ir.CopySpell{What: ir.This, NewTargets: true, By: first},
	})))
}

// Gravestorm is 702.69.
func Gravestorm() []ir.Ability {
	return from(card.Stack, "gravestorm",
		whenever(isCast, ir.Repeat{Times: ir.Happened{Event: ir.Dying(nil)}, Do: copyThis}))
}

// Kicker is 702.33.
func Kicker(cost ir.Cost) []ir.Ability { return optional("kicker", cost) }

// OneOfTwoKickers is 702.33f: a kicker that other text can ask about by its cost. See KickerTag.
func OneOfTwoKickers(cost ir.Cost) []ir.Ability {
	return named("kicker", ir.Extra{Cost: cost, Optional: true, Also: KickerTag(cost.Mana)})
}

// KickerTag is what a spell bears if it was kicked with the kicker that has a cost.
func KickerTag(cost mana.Cost) ir.Tag { return ir.TagNamed(cost.String() + " kicker") }

// Multikicker is 702.33c.
func Multikicker(cost ir.Cost) []ir.Ability { return repeatable("kicker", cost) }

// Offspring is 702.175.
func Offspring(cost ir.Cost) []ir.Ability {
	young := ir.Create{Who: ir.You, N: one, CopyOf: ir.This, Except: []ir.Modification{size(one)}}
	return append(optional("offspring", cost), named("offspring", wheneverIf(enters, Paid("offspring"), young))...)
}

// Omen is what an Omen spell does in place of going to the graveyard (720.3d).
func Omen() []ir.Ability {
	return from(card.Stack, "omen", ir.Replacement{On: resolves, Do: ir.Divert{To: card.Library, Place: ir.ShuffledIn}})
}

// Rebound is 702.88.
func Rebound() []ir.Ability {
	return from(card.Stack, "rebound", ir.Replacement{
		On: while(resolves, ir.Matches{Subject: ir.This, Is: ir.And{ir.Tagged(ir.CastFromHand), ir.YouOwn}}),
		Do: ir.Seq{ir.Divert{To: card.Exiled}, next(yourUpkeep, ir.Cast{Who: ir.You, What: ir.This, Free: true})},
	})
}

// Replicate is 702.56.
func Replicate(cost ir.Cost) []ir.Ability {
	copies := wheneverIf(isCast, Paid("replicate"), ir.Repeat{Times: timesPaid("replicate"), Do: copyThis})
	return append(repeatable("replicate", cost), from(card.Stack, "replicate", copies)...)
}

// Replicated is what a spell that has been given replicate does, with how often that was paid as its X.
func Replicated() ir.Ability {
	return named("replicate", ir.Triggered{Body: ir.Body{Do: ir.Repeat{Times: ir.X, Do: copyThis}}})[0]
}

// Ripple is 702.60.
func Ripple(n ir.Amount) []ir.Ability {
	alike := ir.Among{Of: first, Where: ir.Related{How: ir.SharesName, To: ir.This}}
	return from(card.Stack, "ripple", whenever(isCast, may(ir.Seq{
		ir.Bind{As: first, Do: ir.Reveal{What: top(ir.You, n)}},
		ir.Cast{Who: ir.You, What: alike, Free: true, Any: true},
		ir.Move{What: stillIn(card.Library, first), To: card.Library, Place: ir.OnBottom},
	})))
}

// Squad is 702.157.
func Squad(cost ir.Cost) []ir.Ability {
	copies := ir.Create{Who: ir.You, N: timesPaid("squad"), CopyOf: ir.This}
	return append(repeatable("squad", cost), named("squad", wheneverIf(enters, Paid("squad"), copies))...)
}

// Storm is 702.40.
func Storm() []ir.Ability {
	return from(card.Stack, "storm", whenever(isCast, ir.Repeat{Times: ir.SpellsBefore, Do: copyThis}))
}
