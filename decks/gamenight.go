package decks

import "github.com/kitchentable-game/kitchentable/rules/mana"

func gloriousCombat() Deck {
	return Deck{
		Key: "white", Name: "Glorious Combat", Color: mana.White,
		Plays: "Cheap soldiers pick up swords and hammers, and hit far above their weight. " +
			"If the ground clogs, Angels finish from the air.",
		KeyCards: named("Zamriel, Seraph of Steel", "Swords to Plowshares", "Heavenly Blademaster",
			"Sword of Vengeance"),
		Ratings: Ratings{Speed: 5, Creatures: 3, Spells: 2, Complexity: 2},
		Cards: copies([]line{
			{1, "Zamriel, Seraph of Steel"},
			{2, "Banisher Priest"},
			{1, "Captain of the Watch"},
			{1, "Danitha Capashen, Paragon"},
			{1, "Forbidding Spirit"},
			{1, "Heavenly Blademaster"},
			{2, "Kitesail Apprentice"},
			{2, "Kor Duelist"},
			{2, "Kor Outfitter"},
			{2, "Pilgrim of the Ages"},
			{2, "Serra Angel"},
			{1, "Howling Golem"},
			{2, "Ancestral Blade"},
			{1, "Path to Exile"},
			{1, "Strength of Arms"},
			{1, "Swords to Plowshares"},
			{2, "Valorous Stance"},
			{1, "Vow of Duty"},
			{1, "Argentum Armor"},
			{1, "Colossus Hammer"},
			{1, "Greatsword"},
			{1, "Moonsilver Spear"},
			{1, "Ring of Thune"},
			{1, "Sword of Vengeance"},
			{2, "Trusty Machete"},
			{26, "Plains"},
		}),
	}
}

func politicalTrickery() Deck {
	return Deck{
		Key: "blue", Name: "Political Trickery", Color: mana.Blue,
		Plays: "Keep your mana up, draw cards and goad your rivals into fighting each other. " +
			"Birds and Drakes pick off whoever is left.",
		KeyCards: named("Maeve, Insidious Singer", "Counterspell", "Murmuring Mystic", "Plea for Power"),
		Ratings:  Ratings{Speed: 1, Creatures: 2, Spells: 5, Complexity: 5},
		Cards: copies([]line{
			{1, "Maeve, Insidious Singer"},
			{1, "Angler Drake"},
			{1, "Angler Turtle"},
			{3, "Brineborn Cutthroat"},
			{1, "Diluvian Primordial"},
			{2, "Fog Bank"},
			{2, "Illusory Ambusher"},
			{1, "Jeering Homunculus"},
			{3, "Murmuring Mystic"},
			{2, "Sea Gate Oracle"},
			{1, "Howling Golem"},
			{1, "Counterspell"},
			{2, "Fact or Fiction"},
			{2, "Impulse"},
			{1, "Plea for Power"},
			{1, "Precognitive Perception"},
			{1, "Pull from Tomorrow"},
			{1, "Repulse"},
			{2, "Run Away Together"},
			{1, "Split Decision"},
			{1, "Supreme Will"},
			{2, "Talrand's Invocation"},
			{1, "Vow of Flight"},
			{1, "Bloodthirsty Blade"},
			{25, "Island"},
		}),
	}
}

func darkSacrifice() Deck {
	return Deck{
		Key: "black", Name: "Dark Sacrifice", Color: mana.Black,
		Plays: "Your creatures are worth as much dead as alive. " +
			"Spend them and your life on cards and Demons, and kill what stands in the way.",
		KeyCards: named("Vogar, Necropolis Tyrant", "Sign in Blood", "Demon of Loathing", "Zombify"),
		Ratings:  Ratings{Speed: 2, Creatures: 3, Spells: 4, Complexity: 4},
		Cards: copies([]line{
			{1, "Vogar, Necropolis Tyrant"},
			{1, "Bushmeat Poacher"},
			{1, "Demon of Loathing"},
			{2, "Doomed Dissenter"},
			{1, "Dusk Legion Zealot"},
			{1, "Fleshbag Marauder"},
			{2, "Gavony Unhallowed"},
			{2, "Gifted Aetherborn"},
			{1, "Gravewaker"},
			{2, "Lord of the Accursed"},
			{1, "Maalfeld Twins"},
			{1, "Priest of the Blood Rite"},
			{1, "Ravenous Chupacabra"},
			{1, "Reassembling Skeleton"},
			{1, "Vilis, Broker of Blood"},
			{1, "Howling Golem"},
			{1, "Bloodsoaked Altar"},
			{1, "Demonic Embrace"},
			{3, "Doom Blade"},
			{1, "Liliana's Mastery"},
			{2, "Moan of the Unhallowed"},
			{2, "Sign in Blood"},
			{1, "Supernatural Stamina"},
			{2, "Village Rites"},
			{1, "Vow of Torment"},
			{1, "Zombify"},
			{25, "Swamp"},
		}),
	}
}

func draconicFury() Deck {
	return Deck{
		Key: "red", Name: "Draconic Fury", Color: mana.Red,
		Plays: "Shoot down the first attackers while Shamans and Treasure pay for something bigger. " +
			"Then it is one Dragon after another.",
		KeyCards: named("Nogi, Draco-Zealot", "Lightning Bolt", "Flameblast Dragon", "Crucible of Fire"),
		Ratings:  Ratings{Speed: 3, Creatures: 4, Spells: 3, Complexity: 2},
		Cards: copies([]line{
			{1, "Nogi, Draco-Zealot"},
			{1, "Ancient Hellkite"},
			{1, "Dragon Egg"},
			{2, "Dragon Hatchling"},
			{1, "Dragon Mage"},
			{3, "Dragonspeaker Shaman"},
			{1, "Drakuseth, Maw of Flames"},
			{1, "Flameblast Dragon"},
			{1, "Flametongue Kavu"},
			{2, "Furnace Whelp"},
			{1, "Goblin Motivator"},
			{3, "Kargan Dragonrider"},
			{1, "Knollspine Dragon"},
			{2, "Rapacious Dragon"},
			{1, "Shivan Dragon"},
			{1, "Howling Golem"},
			{2, "Abrade"},
			{2, "Blaze"},
			{1, "Crucible of Fire"},
			{1, "Dragon Tempest"},
			{2, "Lightning Bolt"},
			{1, "Mana Geyser"},
			{2, "Seize the Spoils"},
			{1, "Vow of Lightning"},
			{25, "Mountain"},
		}),
	}
}

func boundlessElves() Deck {
	return Deck{
		Key: "green", Name: "Boundless Elves", Color: mana.Green,
		Plays: "Elves make mana, and mana makes more Elves. " +
			"Fill your side of the table, then trample over it all in one huge attack.",
		KeyCards: named("Imaryll, Elfhame Elite", "Llanowar Elves", "Elvish Archdruid", "Overrun"),
		Ratings:  Ratings{Speed: 4, Creatures: 5, Spells: 2, Complexity: 1},
		Cards: copies([]line{
			{1, "Imaryll, Elfhame Elite"},
			{1, "Beast Whisperer"},
			{2, "Dwynen's Elite"},
			{1, "Elvish Archdruid"},
			{2, "Elvish Rejuvenator"},
			{1, "Elvish Skysweeper"},
			{3, "Elvish Visionary"},
			{1, "End-Raze Forerunners"},
			{1, "Immaculate Magistrate"},
			{1, "Joraga Visionary"},
			{3, "Llanowar Elves"},
			{2, "Llanowar Tribe"},
			{2, "Sylvan Messenger"},
			{1, "Taunting Elf"},
			{1, "Thorn Lieutenant"},
			{2, "Thornweald Archer"},
			{1, "Howling Golem"},
			{1, "Broken Wings"},
			{1, "Elven Ambush"},
			{2, "Invigorate"},
			{1, "Overrun"},
			{1, "Rabid Bite"},
			{1, "Ram Through"},
			{1, "Regrowth"},
			{1, "Vow of Wildness"},
			{1, "Wirewood Pride"},
			{24, "Forest"},
		}),
	}
}
