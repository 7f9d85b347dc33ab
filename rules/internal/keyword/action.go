package keyword

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// What an action leaves named, until the next one.
const (
	Amassed    = first  // the Army
	Clasher    = first  // the opponent
	Manifested = second // by ManifestDread
	Populated  = second // the token
)

// once works an amount out before an action that could change it.
func once(n ir.Amount, action func(n ir.Amount) ir.Effect) ir.Effect {
	if _, fixed := n.(ir.N); fixed {
		return action(n)
	}
	return ir.Seq{ir.Let{As: third, Value: n}, action(ir.Value(third))}
}

func action(keyword string, steps ...ir.Effect) ir.Action {
	if len(steps) == 1 {
		return ir.Action{Keyword: ir.TagNamed(keyword), Do: steps[0]}
	}
	return ir.Action{Keyword: ir.TagNamed(keyword), Do: ir.Seq(steps)}
}

// done announces a keyword action. The object may be nil.
func done(keyword string, who, object ir.Selector) ir.Announce {
	return ir.Announce{Tag: ir.TagNamed(keyword), Player: who, Object: object}
}

// eachOf does something for each object that a selector names. It needs no loop for those that name one at most.
func eachOf(what ir.Selector, do func(it ir.Selector) ir.Effect) ir.Effect {
	if what == ir.Selector(ir.This) || what == ir.Selector(ir.Host) {
		return do(what)
	}
	return ir.ForEach{Of: what, As: fourth, Do: do(fourth)}
}

// Adapt is 701.46.
func Adapt(n ir.Amount) ir.Effect {
	return action("adapt", ir.If{Holds: none(countersOnThis(ir.PlusOne)), Then: grow(ir.This, n)})
}

// Amass is 701.47.
func Amass(who ir.Selector, kind ir.Subtype, n ir.Amount) ir.Effect {
	return once(n, func(n ir.Amount) ir.Effect { return amass(who, kind, n) })
}

func amass(who ir.Selector, kind ir.Subtype, n ir.Amount) ir.Effect {
	armies := permanents(ir.HasSubtype(ir.SubtypeNamed("Army")), creature, controlledBy(who))
	raise := ir.Create{Who: who, N: one, Token: creatureToken(0, mana.Black.Set(), kind.String(), "Army")}
	return action("amass",
		ir.If{Holds: ir.Unless{C: ir.Exists{Of: armies}}, Then: raise},
		ir.Let{As: first, Be: ir.Chosen{By: who, From: armies}},
		grow(first, n),
		change(ir.Among{Of: first, Where: ir.Not{P: ir.HasSubtype(kind)}}, ir.Retype{AddSubtypes: []ir.Subtype{kind}}))
}

// Bolster is 701.39.
func Bolster(n ir.Amount) ir.Effect {
	least := ir.Extreme{Value: stat(ir.Toughness, ir.Candidate), Of: permanents(yourCreature), Least: true}
	return action("bolster", grow(choose(permanents(yourCreature, with(ir.Toughness, ir.Equal, least))), n))
}

// Clash is 701.30b. ClashWon says how it went.
func Clash() ir.Effect {
	value := func(who ir.Selector) ir.Amount { return stat(ir.ManaValue, top(who, one)) }
	bury := func(who ir.Selector) ir.Effect {
		return ir.May{Who: who, Do: ir.Move{What: top(who, one), To: card.Library, Place: ir.OnBottom}}
	}
	lead := ir.Either{If: ir.Exists{Of: top(first, one)}, Then: value(first), Else: -one}
	won := ir.AllOf{ir.Exists{Of: top(ir.You, one)}, compare(value(ir.You), ir.Above, lead)}
	clashers := ir.Among{Of: ir.EachPlayer, Where: ir.Related{How: ir.Is, To: ir.Union{ir.You, first}}}
	return action("clash",
		ir.Let{As: first, Be: choose(ir.EachOpponent)},
		ir.Reveal{What: top(clashers, one)},
		ir.Let{As: third, Value: ir.Either{If: won, Then: one, Else: ir.N(0)}},
		ir.ForEach{Of: clashers, As: second, Do: bury(second)})
}

// ClashWon holds just after a Clash that you won (701.30d).
func ClashWon() ir.Condition { return some(ir.Value(third)) }

// Connive is 701.50.
func Connive(what ir.Selector, n ir.Amount) ir.Effect {
	return once(n, func(n ir.Amount) ir.Effect { return connive(what, n) })
}

func connive(what ir.Selector, n ir.Amount) ir.Effect {
	return action("connive", eachOf(what, func(it ir.Selector) ir.Effect {
		who := ir.ControllerOf{Of: it}
		return ir.Seq{
			ir.Draw{Who: who, N: n},
			ir.Bind{As: first, Do: discard(ir.Chosen{By: who, From: cardsOf(ir.Affected, card.Hand), Min: n, Max: n})},
			grow(it, ir.Count{Of: ir.Among{Of: first, Where: nonland}}),
			ir.If{Holds: some(n), Then: done("connive", who, it)},
		}
	}))
}

// Detain is 701.35.
func Detain(what ir.Selector) ir.Effect {
	held := change(what,
		ir.Impose{Rule: ir.CannotAttack}, ir.Impose{Rule: ir.CannotBlock}, ir.Impose{Rule: ir.CannotActivate})
	held.For.Until = ir.YourNextTurn
	return action("detain", held)
}

// Discover is 701.57.
func Discover(n ir.Amount) ir.Effect {
	announce := done("discover", ir.You, nil)
	announce.N = ir.Value(third)
	return action("discover", slices.Concat(
		ir.Seq{ir.Let{As: third, Value: n}},
		digAndCast(with(ir.ManaValue, ir.AtMost, ir.Value(third))),
		ir.Seq{move(stillIn(card.Exiled, second), card.Hand), restToBottom, announce})...)
}

// Earthbend is 701.66, done to the land that it targets.
func Earthbend(it ir.Selector, n ir.Amount) ir.Effect {
	lost := ir.Dying(ir.Related{How: ir.Is, To: first})
	lost.To = ir.In(card.Graveyard, card.Exiled)
	return action("earthbend",
		ir.Let{As: first, Be: it},
		change(first, ir.Retype{Add: card.Lands | card.Creatures}, haste, size(ir.N(0))),
		grow(first, n),
		next(lost, enter(ir.EventObject, ir.Arrival{Under: ir.You, Tapped: true})))
}

// Endure is 701.63.
func Endure(what ir.Selector, n ir.Amount) ir.Effect {
	return action("endure", eachOf(what, func(it ir.Selector) ir.Effect {
		who := ir.ControllerOf{Of: it}
		ghost := ir.Create{Who: who, N: one, Token: spirit, Except: []ir.Modification{size(n)}}
		return ir.If{Holds: some(n), Then: ir.May{Who: who, Do: grow(it, n), Else: ghost}}
	}))
}

// Explore is 701.44.
func Explore(what ir.Selector) ir.Effect {
	return action("explore", eachOf(what, func(it ir.Selector) ir.Effect {
		who := ir.ControllerOf{Of: it}
		return ir.Seq{
			ir.Bind{As: first, Do: ir.Reveal{What: top(who, one)}},
			ir.If{
				Holds: ir.Matches{Subject: first, Is: land},
				Then:  move(first, card.Hand),
				Else:  ir.Seq{grow(it, one), ir.May{Who: who, Do: move(first, card.Graveyard)}},
			},
			done("explore", who, it),
		}
	}))
}

// Incubate is 701.53.
func Incubate(who ir.Selector, n ir.Amount) ir.Effect {
	return action("incubate", ir.Create{Who: who, N: one, Token: Token("Incubator"), Arrival: bearing(ir.PlusOne, n)})
}

// Investigate is 701.16.
func Investigate(who ir.Selector) ir.Effect {
	return action("investigate", ir.Create{Who: who, N: one, Token: Token("Clue")}, done("investigate", who, nil))
}

// Manifest is 701.40.
func Manifest(who, what ir.Selector) ir.Effect {
	return action("manifest", oneByOne(what, ir.Arrival{Under: who, FaceDown: true}))
}

// Cloak is 701.58.
func Cloak(who, what ir.Selector) ir.Effect {
	return action("cloak", oneByOne(what, ir.Arrival{Under: who, FaceDown: true, Warded: true}))
}

// oneByOne puts cards onto the battlefield one at a time (701.40e).
func oneByOne(what ir.Selector, how ir.Arrival) ir.Effect {
	if cards, is := what.(ir.Top); is && isOne(cards.N) {
		return enter(what, how)
	}
	return ir.ForEach{Of: what, As: fourth, Do: enter(fourth, how)}
}

// ManifestDread is 701.62.
func ManifestDread(who ir.Selector) ir.Effect {
	return action("manifest dread",
		ir.Let{As: first, Be: top(who, ir.N(2))},
		ir.Look{Who: who, What: first},
		ir.Bind{As: second, Do: enter(ir.Chosen{By: who, From: first}, ir.Arrival{Under: who, FaceDown: true})},
		move(stillIn(card.Library, first), card.Graveyard))
}

// Monstrosity is 701.37.
func Monstrosity(n ir.Amount) ir.Effect {
	return action("monstrosity", ir.If{Holds: ir.Unless{C: marked(Monstrous)}, Then: ir.Seq{
		grow(ir.This, n),
		ir.Mark{What: ir.This, Tag: Monstrous},
		ir.Announce{Tag: Monstrous, Player: ir.You, Object: ir.This, N: n},
	}})
}

// Populate is 701.36.
func Populate() ir.Effect {
	return action("populate",
		ir.Let{As: first, Be: choose(permanents(yourCreature, ir.IsToken))},
		ir.Bind{As: second, Do: ir.Create{Who: ir.You, N: one, CopyOf: first}})
}

// Proliferate is 701.34.
func Proliferate() ir.Effect {
	counted := ir.Such{That: some(ir.Counters{Kind: ir.AnyCounter, On: ir.Candidate})}
	candidates := ir.Among{Of: ir.Union{permanents(), ir.EachPlayer}, Where: counted}
	return action("proliferate", ir.Proliferate{What: chooseAny(candidates)}, done("proliferate", ir.You, nil))
}

// Regenerate is 701.19a.
func Regenerate(what ir.Selector) ir.Effect {
	return action("regenerate", eachOf(what, func(it ir.Selector) ir.Effect {
		if it == ir.Selector(ir.Host) { // the shield stays on this creature if the Aura moves or leaves
			return ir.Seq{ir.Let{As: fourth, Be: it}, shield(fourth)}
		}
		return shield(it)
	}))
}

func shield(it ir.Selector) ir.Effect {
	doomed := ir.Dying(ir.Related{How: ir.Is, To: it})
	doomed.Causes = ir.Destruction
	instead := ir.Seq{
		ir.Cancel{},
		ir.Alter{What: it, How: ir.RemoveDamage},
		ir.Tap{What: it},
		ir.Alter{What: it, How: ir.RemoveFromCombat},
	}
	return ir.Establish{
		Ability: named("regenerate", ir.Replacement{On: doomed, Do: instead})[0],
		For:     ir.ThisTurn,
		Once:    true,
	}
}

// Suspect is 701.60.
func Suspect(what ir.Selector) ir.Effect {
	return action("suspect", eachOf(what, func(it ir.Selector) ir.Effect {
		suspected := ir.Matches{Subject: it, Is: ir.Tagged(Suspected)}
		shunned := change(it, ir.Grant{
			Keywords:  ir.KeywordsOf(card.Menace),
			Abilities: named("suspect", asLongAs(nil, ir.Impose{Rule: ir.CannotBlock})),
		})
		shunned.For.While = suspected
		return ir.If{Holds: ir.Unless{C: suspected}, Then: ir.Seq{ir.Mark{What: it, Tag: Suspected}, shunned}}
	}))
}

// Airbend is 701.65.
func Airbend(what ir.Selector) ir.Effect {
	return action("airbend",
		ir.Bind{As: first, Do: exile(what)},
		ir.Allow{What: stillIn(card.Exiled, first), Owner: true, SpellsOnly: true, ForTwo: true})
}

// Behold is what is chosen for 701.4, and then revealed.
func Behold(quality ir.Predicate) ir.Chosen {
	return choose(ir.Union{cardsOf(ir.You, card.Hand, quality), permanents(quality, ir.YouControl)})
}

// Learn is 701.48.
func Learn() ir.Effect {
	rummage := ir.Seq{discard(choose(ir.Every(card.Hand, ir.YouOwn))), ir.Draw{Who: ir.You, N: one}}
	return action("learn", ir.May{Who: ir.You, Do: rummage, Else: ir.Wish{Where: ir.HasSubtype(ir.SubtypeNamed("Lesson"))}})
}

// CollectEvidence is 701.59.
func CollectEvidence(n ir.N) ir.Cost {
	evidence := choose(ir.Every(card.Graveyard, ir.YouOwn))
	evidence.Power, evidence.ByManaValue = n, true
	return ir.Cost{Acts: []ir.Effect{exile(evidence)}}
}
