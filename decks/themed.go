package decks

import "github.com/kitchentable-game/kitchentable/rules/mana"

func heavyBurden() Deck {
	return Deck{
		Key: "ring", Name: "Heavy Burden", Color: mana.Black,
		Plays: "Each time the Ring tempts you, it gives your Ring-bearer a new power. " +
			"Hand it to something small, which nothing bigger can block.",
		KeyCards: named("Claim the Precious", "Rohirrim Lancer", "Enraged Huorn", "Ranger's Firebrand"),
		Ratings:  Ratings{Speed: 4, Creatures: 3, Spells: 3, Complexity: 3},
		Cards: copies([]line{
			{4, "Rohirrim Lancer"},
			{2, "Goblin-town Flunkies"},
			{2, "Ravening Warg"},
			{4, "Uruk-hai Berserker"},
			{4, "Mirrormere Guardian"},
			{2, "Fearsome Goblin Pair"},
			{1, "The Great Goblin"},
			{2, "Flametongue Kavu"},
			{3, "Enraged Huorn"},
			{4, "Ranger's Firebrand"},
			{4, "Claim the Precious"},
			{2, "Night's Whisper"},
			{2, "Lightning Bolt"},
			{3, "Rakdos Guildgate"},
			{3, "Golgari Guildgate"},
			{3, "Gruul Guildgate"},
			{3, "Evolving Wilds"},
			{5, "Swamp"},
			{4, "Mountain"},
			{3, "Forest"},
		}),
	}
}

func deepDelvers() Deck {
	return Deck{
		Key: "initiative", Name: "Deep Delvers", Color: mana.Green,
		Plays: "Take the initiative, and each turn brings a new room of Undercity and its prize. " +
			"Whoever hits you steals it, so keep blockers at home.",
		KeyCards: named("Undermountain Adventurer", "White Plume Adventurer", "Avenging Hunter", "Feywild Caretaker"),
		Ratings:  Ratings{Speed: 2, Creatures: 5, Spells: 1, Complexity: 4},
		Cards: copies([]line{
			{2, "Lake-town Lookout"},
			{2, "Elvish Visionary"},
			{2, "Grizzly Bears"},
			{2, "Fog Bank"},
			{2, "Mirkwood Meditator"},
			{2, "Patient Instructor"},
			{2, "Mirkwood Nurturer"},
			{1, "White Plume Adventurer"},
			{2, "Undermountain Adventurer"},
			{2, "Avenging Hunter"},
			{2, "Goliath Paladin"},
			{2, "Aarakocra Sneak"},
			{2, "Feywild Caretaker"},
			{2, "Giant Growth"},
			{2, "Slip On the Ring"},
			{2, "Plunder the Trollshaws"},
			{2, "Warg Tactics"},
			{2, "Magnificent End"},
			{3, "Selesnya Guildgate"},
			{3, "Simic Guildgate"},
			{3, "Azorius Guildgate"},
			{3, "Evolving Wilds"},
			{5, "Forest"},
			{4, "Plains"},
			{4, "Island"},
		}),
	}
}
