package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var primer = []*Card{
	Instant("Mending Hands", "{W}", Spell(Prevent(N(4), AnyTarget))),
	Creature("White Knight", "{W}{W}", "Human Knight", 2, 2, Uncommon, FirstStrike, ProtectionFromBlack),
	Aura("Mind Control", "{3}{U}{U}", Uncommon, Enchant(Creatures), Static(Attached, Rule(ControlledByYou))),

	Sorcery("Beseech the Queen", "{2/B}{2/B}{2/B}", Uncommon,
		Spell(Search(You, Hand, ValueAtMost(Count(Lands, YouControl))))),
	Creature("Black Knight", "{B}{B}", "Human Knight", 2, 2, Uncommon, FirstStrike, ProtectionFromWhite),
	Creature("Bog Wraith", "{3}{B}", "Wraith", 3, 3, Uncommon, Swampwalk),
	Instant("Dark Ritual", "{B}", Spell(AddMana(mana.Black.Set(), N(3)))),
	Creature("Hypnotic Specter", "{1}{B}{B}", "Specter", 2, 2, Uncommon, Flying,
		When(This, DamagesAPlayer).WithAnOpponent().Does(DiscardAtRandom(ThatPlayer, N(1))),
	),
	Sorcery("Night's Whisper", "{1}{B}", Uncommon, Spell(Draw(You, N(2)), LoseLife(You, N(2)))),
	Instant("Reckless Spite", "{1}{B}{B}", Uncommon,
		Spell(Destroy(Target(Creatures, Non(mana.Black)).Times(2)), LoseLife(You, N(5)))),
	Creature("Relentless Rats", "{1}{B}{B}", "Rat", 2, 2, Uncommon, AnyNumberInADeck,
		Static(This, GetsFor(Count(Other, Creatures, NamedLikeThis), +1, +1)),
	),
	Enchantment("Underworld Dreams", "{B}{B}{B}", Rare,
		When(EachPlayer, DrawsACard).WithAnOpponent().Does(Deal(This, N(1), ThatPlayer)),
	),
	Creature("Warpath Ghoul", "{2}{B}", "Zombie", 3, 2),

	Sorcery("Act of Treason", "{2}{R}",
		Spell(UntilEndOfTurn(Target(Creatures), Rule(ControlledByYou)), Untap(TheTarget),
			UntilEndOfTurn(TheTarget, Gains(Haste))),
	),
	Aura("Curse of the Pierced Heart", "{1}{R}", Subtype("Curse"), EnchantPlayer(),
		When(Attached, BeginUpkeep).Does(
			PickOne(A(Planeswalkers, ThatPlayerControls).OrPlayer()), Deal(This, N(1), Those),
		),
	),
	Creature("Hill Giant", "{3}{R}", "Giant", 3, 3),
	Instant("Shock", "{R}", Spell(Deal(This, N(2), AnyTarget))),
	Instant("Tarfire", "{R}", Kindred, goblin, Spell(Deal(This, N(2), AnyTarget))),

	Creature("Carnage Tyrant", "{4}{G}{G}", "Dinosaur", 7, 6, Mythic, CannotBeCountered, Trample, Hexproof),
	Enchantment("Concordant Crossroads", "{G}", Rare, World, Static(Each(Creatures), Gains(Haste))),
	Instant("Giant Growth", "{G}", Spell(UntilEndOfTurn(Target(Creatures), Gets(+3, +3)))),
	Creature("Grizzly Bears", "{1}{G}", "Bear", 2, 2),

	Creature("Golgari Guildmage", "{B/G}{B/G}", "Elf Shaman", 2, 2, Uncommon,
		Activated(Pay("{4}{B}"), SacrificeA(Creatures)).Does(Return(Target(Creatures, InYourGraveyard), Hand)),
		Activated(Pay("{4}{G}")).Does(PutCounters(N(1), Target(Creatures))),
	),
	Equipment("Whispersilk Cloak", "{3}", Uncommon, Static(Attached, Rule(Unblockable), Gains(Shroud)), Equip("{2}")),
}
