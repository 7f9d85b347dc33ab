package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var firebreathing = Activated(Pay("{R}")).Does(UntilEndOfTurn(This, Gets(+1, +0)))

var gameNightRed = []*Card{
	Creature("Nogi, Draco-Zealot", "{1}{R}{R}", "Kobold Shaman", 3, 3, Legendary, Mythic,
		CostLess(1, Subtype("Dragon")),
		When(This, Attacks).If(YouHave(3, Subtype("Dragon"))).Does(
			UntilEndOfTurn(This, Becomes("Dragon"), Base(5, 5), Gains(Flying)),
		),
	),
	Instant("Abrade", "{1}{R}",
		Spell(Deal(This, N(3), Target(Creatures))),
		Spell(Destroy(Target(Artifacts))),
	),
	Creature("Ancient Hellkite", "{4}{R}{R}{R}", "Dragon", 6, 6, Rare, Flying,
		Activated(Pay("{R}")).If(Is(This, Attacking)).Does(Deal(This, N(1), Target(Creatures, DefenderControls))),
	),
	Sorcery("Blaze", "{X}{R}", Uncommon, Spell(Deal(This, X, AnyTarget))),
	Enchantment("Crucible of Fire", "{3}{R}", Rare,
		Static(Each(Subtype("Dragon"), Creatures, YouControl), Gets(+3, +3))),
	Creature("Dragon Egg", "{2}{R}", "Dragon Egg", 0, 2, Defender, When(This, Dies).Does(Create(N(1), dragon))),
	Creature("Dragon Hatchling", "{1}{R}", "Dragon", 0, 1, Flying, firebreathing),
	Creature("Dragon Mage", "{5}{R}{R}", "Dragon Wizard", 5, 5, Uncommon, Flying,
		When(This, HitsAPlayer).Does(DiscardHand(EachPlayer), Draw(EachPlayer, N(7))),
	),
	Enchantment("Dragon Tempest", "{1}{R}", Uncommon,
		When(A(Creatures, YouControl, Flying), Enters).Does(UntilEndOfTurn(It, Gains(Haste))),
		When(A(Subtype("Dragon"), YouControl), Enters).Does(Deal(It, Count(Subtype("Dragon"), YouControl), AnyTarget)),
	),
	Creature("Dragonspeaker Shaman", "{1}{R}{R}", "Human Barbarian Shaman", 2, 2, Uncommon,
		CostLess(2, Subtype("Dragon"))),
	Creature("Drakuseth, Maw of Flames", "{4}{R}{R}{R}", "Dragon", 7, 7, Legendary, Rare, Flying,
		When(This, Attacks).Does(
			Deal(This, N(4), AnyTarget), Deal(This, N(3), AnyTarget.UpTo(2).Differing(FromOtherTargets)),
		),
	),
	Creature("Flameblast Dragon", "{4}{R}{R}", "Dragon", 5, 5, Rare, Flying,
		When(This, Attacks).Does(MayPay("{X}{R}", Deal(This, X, AnyTarget))),
	),
	Creature("Flametongue Kavu", "{3}{R}", "Kavu", 4, 2, Uncommon, OnEntering(Deal(This, N(4), Target(Creatures)))),
	Creature("Furnace Whelp", "{2}{R}{R}", "Dragon", 2, 2, Uncommon, Flying, firebreathing),
	Creature("Goblin Motivator", "{R}", "Goblin Warrior", 1, 1,
		Activated(Tap).Does(UntilEndOfTurn(Target(Creatures), Gains(Haste))),
	),
	Creature("Kargan Dragonrider", "{1}{R}", "Human Warrior", 2, 2,
		Static(This, Gains(Flying)).If(YouHave(1, Subtype("Dragon"))),
	),
	Creature("Knollspine Dragon", "{5}{R}{R}", "Dragon", 7, 5, Rare, Flying,
		OnEntering(May(You, DiscardHand(You), Draw(You, DamageDealtThisTurnTo(TargetOpponent)))),
	),
	Instant("Lightning Bolt", "{R}", Uncommon, Spell(Deal(This, N(3), AnyTarget))),
	Sorcery("Mana Geyser", "{3}{R}{R}", Spell(AddMana(mana.Red.Set(), Count(Tapped, Lands, OpponentControls)))),
	Creature("Rapacious Dragon", "{4}{R}", "Dragon", 3, 3, Flying, OnEntering(Create(N(2), treasure))),
	Sorcery("Seize the Spoils", "{2}{R}", AdditionalCost(DiscardACard), Spell(Draw(You, N(2)), Create(N(1), treasure))),
	Creature("Shivan Dragon", "{4}{R}{R}", "Dragon", 5, 5, Rare, Flying, firebreathing),
	vow("Vow of Lightning", "{2}{R}", 2, FirstStrike),
}
