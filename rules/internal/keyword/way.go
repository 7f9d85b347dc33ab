package keyword

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func way(keyword string, cost ir.Cost, holds ir.Condition, rest ...ir.Kind) []ir.Ability {
	return named(keyword, append([]ir.Kind{ir.Way{From: card.Hand, Cost: cost, If: holds}}, rest...)...)
}

// asItEnters is what a spell that was cast in some way sets up for the permanent that it becomes.
func asItEnters(keyword string, do ir.Effect) ir.Kind {
	return ir.Replacement{On: while(enters, Paid(keyword)), Do: do}
}

// atTheEndStep is a delayed trigger that a spell makes as it resolves, if it was cast in some way.
func atTheEndStep(keyword string, do ir.Effect) ir.Kind {
	return ir.Replacement{On: while(enters, Paid(keyword)), Do: next(endStep, do), OfSpell: true}
}

// Aftermath is 702.127.
func Aftermath() []ir.Ability {
	return named("aftermath",
		ir.Way{From: card.Graveyard, OnTop: true, Exiles: true},
		ir.CastOnly{If: ir.Exists{Of: stillIn(card.Graveyard, ir.This)}})
}

// Awaken is 702.113, for a spell that is not modal.
func Awaken(n ir.Amount, cost ir.Cost, spell ir.Body) []ir.Ability {
	woken := ir.Target(len(spell.Targets))
	elemental := ir.Retype{Add: card.Creatures, AddSubtypes: []ir.Subtype{ir.SubtypeNamed("Elemental")}}
	return Rewritten("awaken", cost, ir.Body{
		Targets: append(slices.Clip(spell.Targets), target(land, ir.YouControl)),
		Do:      ir.Seq{spell.Do, grow(woken, n), change(woken, elemental, haste, size(ir.N(0)))},
	})
}

func size(n ir.Amount) ir.SetSize { return ir.SetSize{Power: n, Toughness: n} }

// Rewritten is a way that changes what the spell does: overload (702.96) or cleave (702.148).
func Rewritten(keyword string, cost ir.Cost, spell ir.Body) []ir.Ability {
	return named(keyword, ir.Way{From: card.Hand, Cost: cost, Body: &spell})
}

// Bestow is 702.103.
func Bestow(cost ir.Cost) []ir.Ability {
	return named("bestow", ir.Way{From: card.Hand, Cost: cost, Bestows: true})
}

// Blitz is 702.152.
func Blitz(cost ir.Cost) []ir.Ability {
	gifts := haste
	gifts.Abilities = named("blitz", whenever(dies, drawCard))
	return way("blitz", cost, nil, atTheEndStep("blitz", sacrifice(ir.This)), asLongAs(Paid("blitz"), gifts))
}

// Dash is 702.109.
func Dash(cost ir.Cost) []ir.Ability {
	return way("dash", cost, nil, atTheEndStep("dash", move(ir.This, card.Hand)), asLongAs(Paid("dash"), haste))
}

// Disturb is 702.146.
func Disturb(cost ir.Cost) []ir.Ability {
	return named("disturb", ir.Way{From: card.Graveyard, Cost: cost, Second: true})
}

// Escape is 702.138.
func Escape(cost ir.Cost) []ir.Ability {
	return named("escape", ir.Way{From: card.Graveyard, Cost: cost})
}

// EscapesWith is 702.138c.
func EscapesWith(kind ir.Counter, n ir.Amount) []ir.Ability {
	return named("escape", asItEnters("escape", ir.Arrive{Arrival: bearing(kind, n)}))
}

// Evoke is 702.74.
func Evoke(cost ir.Cost) []ir.Ability {
	gone := sacrifice(ir.This)
	gone.By = nil
	return way("evoke", cost, nil, wheneverIf(enters, Paid("evoke"), gone))
}

// Flashback is 702.34.
func Flashback(cost ir.Cost) []ir.Ability {
	return named("flashback", ir.Way{From: card.Graveyard, Cost: cost, Exiles: true})
}

// Freerunning is 702.173.
func Freerunning(cost ir.Cost) []ir.Ability {
	runner := ir.Or{ir.HasSubtype(ir.SubtypeNamed("Assassin")), ir.IsCommander}
	return way("freerunning", cost, playerHitBy(ir.And{runner, yourCreature}))
}

// Fuse is 702.102, for the first half of a card whose halves do these things.
func Fuse(left, right ir.Body) []ir.Ability {
	return named("fuse", ir.Way{
		From: card.Hand, OnTop: true, Fused: true,
		If:   ir.Exists{Of: stillIn(card.Hand, ir.This)},
		Body: &ir.Body{Modes: []ir.Body{left, right}, MinModes: 2, MaxModes: 2},
	})
}

// Prowl is 702.76.
func Prowl(cost ir.Cost) []ir.Ability {
	return way("prowl", cost, playerHitBy(ir.And{ir.Related{How: ir.SharesCreatureType, To: ir.This}, ir.YouControl}))
}

func playerHitBy(source ir.Predicate) ir.Condition {
	hit := hitsPlayer
	hit.Object = source
	return happened(hit)
}

// Impending is 702.176.
func Impending(n ir.Amount, cost ir.Cost) []ir.Ability {
	paid := Paid("impending")
	return way("impending", cost, nil,
		asItEnters("impending", ir.Arrive{Arrival: bearing(timeCounter, n)}),
		asLongAs(ir.AllOf{paid, some(countersOnThis(timeCounter))}, ir.Retype{Remove: card.Creatures}),
		countsDown(ir.Beginning(play.End, ir.Yourself), paid))
}

// JumpStart is 702.133.
func JumpStart() []ir.Ability {
	cost := plus(ir.Cost{}, discard(choose(cardsOf(ir.You, card.Hand))))
	return named("jump-start", ir.Way{From: card.Graveyard, Cost: cost, OnTop: true, Exiles: true})
}

// Mayhem is 702.187b.
func Mayhem(cost ir.Cost) []ir.Ability {
	discarded := ir.Pattern{Kind: ir.Moves, Object: ir.Itself, Causes: ir.By(play.ByDiscarding)}
	return named("mayhem", ir.Way{From: card.Graveyard, Cost: cost, If: happened(discarded)})
}

// MoreThanMeetsTheEye is 702.162.
func MoreThanMeetsTheEye(cost ir.Cost) []ir.Ability {
	return named("more than meets the eye", ir.Way{From: card.Hand, Cost: cost, Second: true})
}

var turnUp = ir.Alter{What: ir.This, How: ir.TurnFaceUp}

// Morph is 702.37.
func Morph(cost ir.Cost) []ir.Ability { return faceDown("morph", cost, turnUp) }

// Megamorph is 702.37b.
func Megamorph(cost ir.Cost) []ir.Ability {
	return faceDown("megamorph", cost, ir.Seq{turnUp, grow(ir.This, one)})
}

// Disguise is 702.168.
func Disguise(cost ir.Cost) []ir.Ability { return faceDown("disguise", cost, turnUp) }

func faceDown(keyword string, cost ir.Cost, do ir.Effect) []ir.Ability {
	unmask := activated(cost, do)
	unmask.Special, unmask.If = true, ir.Matches{Subject: ir.This, Is: ir.IsFaceDown}
	return append(named(keyword, ir.Way{From: card.Hand, Cost: generic(3), FaceDown: true}), named("morph", unmask)...)
}

// Retrace is 702.81.
func Retrace() []ir.Ability {
	cost := plus(ir.Cost{}, discard(choose(cardsOf(ir.You, card.Hand, land))))
	return named("retrace", ir.Way{From: card.Graveyard, Cost: cost, OnTop: true})
}

// Spectacle is 702.137.
func Spectacle(cost ir.Cost) []ir.Ability {
	return way("spectacle", cost, happened(ir.Pattern{Kind: ir.LosesLife, Player: ir.AnOpponent}))
}

// Surge is 702.117. A player who is no opponent is you or a teammate.
func Surge(cost ir.Cost) []ir.Ability {
	return way("surge", cost, happened(ir.Pattern{Kind: ir.Casts, Player: ir.Not{P: ir.AnOpponent}}))
}

// Warp is 702.185.
func Warp(cost ir.Cost) []ir.Ability {
	return way("warp", cost, ir.Exists{Of: stillIn(card.Hand, ir.This)}, atTheEndStep("warp", ir.Seq{
		ir.Bind{As: first, Do: exile(ir.This)},
		ir.Allow{What: first, Owner: true, SpellsOnly: true, Later: true},
	}))
}

// WebSlinging is 702.188.
func WebSlinging(cost ir.Cost) []ir.Ability {
	return way("web-slinging", plus(cost, move(choose(permanents(ir.IsTapped, yourCreature)), card.Hand)), nil)
}

// Emerge is 702.119.
func Emerge(cost ir.Cost) []ir.Ability {
	victim := choose(permanents(yourCreature))
	victim.Relief = stat(ir.ManaValue, ir.Candidate)
	return way("emerge", plus(cost, sacrifice(victim)), nil)
}

// Harmonize is 702.180.
func Harmonize(cost ir.Cost) []ir.Ability {
	helper := choose(permanents(ir.Not{P: ir.IsTapped}, yourCreature))
	helper.Min, helper.Relief = ir.N(0), stat(ir.Power, ir.Candidate)
	return named("harmonize", ir.Way{From: card.Graveyard, Cost: plus(cost, ir.Tap{What: helper}), Exiles: true})
}
