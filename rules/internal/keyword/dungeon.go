package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Venture is venturing into the dungeon: on through the one that you are in, or into one of three (701.49).
func Venture() ir.Effect {
	entrances := ir.OneOf{Who: ir.You}
	for _, d := range dungeons {
		entrances.Labels = append(entrances.Labels, d.Name)
		entrances.Options = append(entrances.Options, ir.Venture{Card: d})
	}
	onward := entrances.Options[0] // from within a dungeon, it makes no difference which is named
	return ir.Action{
		Keyword: ir.TagNamed("venture into the dungeon"),
		Do:      ir.If{Holds: ir.HasRoomAhead, Then: onward, Else: entrances},
	}
}

var dungeons = [...]*ir.Card{lostMine(), madMagesDungeon(), tomb()}

func dungeon(name string, rooms ...ir.Ability) *ir.Card {
	return &ir.Card{Name: name, NoCost: true, Types: card.Dungeons, Abilities: rooms}
}

// room is what happens in a room, and the rooms that it leads to.
func room(name, text string, does ir.Body, leadsTo ...string) ir.Ability {
	entered := ir.Triggered{Body: does}
	for _, next := range leadsTo {
		entered.LeadsTo = append(entered.LeadsTo, ir.TagNamed(next))
	}
	return ir.Ability{Keyword: ir.TagNamed(name), Text: text, Is: entered}
}

func doing(steps ...ir.Effect) ir.Body { return ir.Body{Do: ir.Seq(steps)} }

func toACreature(do ir.Effect) ir.Body {
	return ir.Body{Targets: []ir.TargetSpec{target(creature)}, Do: do}
}

func untilYourTurn(how ir.Modification) ir.Body {
	return toACreature(ir.Change{What: ir.Target(0), Changes: []ir.Modification{how}, For: ir.Duration{Until: ir.YourNextTurn}})
}

func scrying(n ir.N) ir.Body { return doing(ir.Scry{Who: ir.You, N: n}) }

func treasure() ir.Body { return doing(create(one, Token("Treasure"))) }

func lostMine() *ir.Card {
	const lair, tunnels, store, pool, cavern, temple = "Goblin Lair", "Mine Tunnels", "Storeroom", "Dark Pool",
		"Fungi Cavern", "Temple of Dumathoin"
	drain := doing(ir.LoseLife{Who: ir.EachOpponent, N: one}, ir.GainLife{Who: ir.You, N: one})
	return dungeon("Lost Mine of Phandelver",
		room("Cave Entrance", "You scry 1.", scrying(1), lair, tunnels),
		room(lair, "You get a 1/1 red Goblin.", doing(create(one, creatureToken(1, mana.Red.Set(), "Goblin"))), store, pool),
		room(tunnels, "You get a Treasure.", treasure(), pool, cavern),
		room(store, "A target creature gets a +1/+1 counter.", toACreature(grow(ir.Target(0), one)), temple),
		room(pool, "Your opponents lose 1 life each. You gain 1.", drain, temple),
		room(cavern, "A target creature has 4 less power until your next turn.",
			untilYourTurn(ir.Boost{Power: ir.N(-4), Toughness: ir.N(0)}), temple),
		room(temple, "You draw a card.", doing(drawCard)),
	)
}

func madMagesDungeon() *ir.Card {
	const level, bazaar, twisted, lost, runes, graves, mines, lair = "Dungeon Level", "Goblin Bazaar", "Twisted Caverns",
		"Lost Level", "Runestone Caverns", "Muiral's Graveyard", "Deep Mines", "Mad Wizard's Lair"
	playLater := doing(ir.Bind{As: first, Do: exile(top(ir.You, ir.N(2)))}, ir.Allow{What: first})
	castOne := doing(
		ir.Bind{As: first, Do: ir.Draw{Who: ir.You, N: ir.N(3)}},
		ir.Reveal{What: first},
		ir.Cast{Who: ir.You, What: first, Free: true},
	)
	return dungeon("Dungeon of the Mad Mage",
		room("Yawning Portal", "Your life goes up by 1.", doing(ir.GainLife{Who: ir.You, N: one}), level),
		room(level, "You scry 1.", scrying(1), bazaar, twisted),
		room(bazaar, "You get a Treasure.", treasure(), lost),
		room(twisted, "Until your next turn, a target creature cannot attack.", untilYourTurn(ir.Impose{Rule: ir.CannotAttack}), lost),
		room(lost, "You scry 2.", scrying(2), runes, graves),
		room(runes, "Your top two cards go to exile, from where you may play them.", playLater, mines),
		room(graves, "You get two 1/1 black Skeletons.", doing(create(ir.N(2), creatureToken(1, mana.Black.Set(), "Skeleton"))), mines),
		room(mines, "You scry 3.", scrying(3), lair),
		room(lair, "You draw and show three cards, and may cast one of them for free.", castOne),
	)
}

func tomb() *ir.Card {
	const veils, cell, oubliette, cradle = "Veils of Fear", "Sandfall Cell", "Oubliette", "Cradle of the Death God"
	// Everyone chooses before anything is given up (101.4), and those who gave up nothing then pay.
	orPay := func(giveUp func(ir.Selector) ir.Move, among, givers ir.Selector) ir.Body {
		return doing(
			ir.Bind{As: first, Do: giveUp(ir.Chosen{By: ir.EachPlayer, From: among, Min: ir.N(0)})},
			ir.LoseLife{Who: ir.Among{Of: ir.EachPlayer, Where: otherThan(givers)}, N: ir.N(2)},
		)
	}
	offerings := permanents(ir.HasType(card.Creatures|card.Artifacts|card.Lands), controlledBy(ir.Affected))
	forgotten := doing(
		discard(choose(cardsOf(ir.You, card.Hand))),
		ir.Let{As: first, Be: choose(permanents(creature, ir.YouControl))},
		ir.Let{As: second, Be: choose(permanents(artifact, ir.YouControl, otherThan(first)))},
		ir.Let{As: third, Be: choose(permanents(land, ir.YouControl, otherThan(first), otherThan(second)))},
		sacrifice(ir.Union{first, second, third}),
	)
	god := also(creatureToken(4, mana.Black.Set(), "God", "Horror"), 0, card.Deathtouch)
	god.Name, god.Supertypes = "The Atropal", card.Legendary
	return dungeon("Tomb of Annihilation",
		room("Trapped Entry", "Everyone loses 1 life.", doing(ir.LoseLife{Who: ir.EachPlayer, N: one}), veils, oubliette),
		room(veils, "Everyone discards a card or loses 2 life.",
			orPay(discard, cardsOf(ir.Affected, card.Hand), ir.OwnerOf{Of: first}), cell),
		room(cell, "Everyone sacrifices a creature, an artifact or a land, or loses 2 life.",
			orPay(func(what ir.Selector) ir.Move {
				given := sacrifice(what)
				given.By = nil
				return given
			}, offerings, ir.ControllerOf{Of: first}), cradle),
		room(oubliette, "You discard a card, and sacrifice one each of your creatures, artifacts and lands.", forgotten, cradle),
		room(cradle, "You get The Atropal, a legendary 4/4 with deathtouch.", doing(create(one, god))),
	)
}
