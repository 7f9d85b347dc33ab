package decks

import "github.com/kitchentable-game/kitchentable/rules/mana"

func heavyBurden() Deck {
	return Deck{
		Key: "ring", Name: "Heavy Burden", Color: mana.Black,
		Plays:    "Each time the Ring tempts you, it gives your Ring-bearer a new power. Hand it to something small, which nothing bigger can block.",
		KeyCards: named("Claim the Precious", "Rohirrim Lancer", "Uruk-hai Berserker", "Ranger's Firebrand"),
		Ratings:  Ratings{Speed: 5, Creatures: 3, Spells: 3, Complexity: 3},
		Cards: copies([]line{
			{4, "Rohirrim Lancer"},
			{2, "Desolation Prowler"},
			{3, "Goblin-town Flunkies"},
			{2, "Ravening Warg"},
			{4, "Uruk-hai Berserker"},
			{2, "Fearsome Goblin Pair"},
			{1, "Hypnotic Specter"},
			{1, "The Great Goblin"},
			{2, "Flametongue Kavu"},
			{1, "Gundabad Opportunist"},
			{1, "Vogar, Necropolis Tyrant"},
			{4, "Ranger's Firebrand"},
			{4, "Claim the Precious"},
			{2, "Night's Whisper"},
			{1, "Pinecone Strike"},
			{2, "Lightning Bolt"},
			{4, "Rakdos Guildgate"},
			{11, "Swamp"},
			{9, "Mountain"},
		}),
	}
}

func deepDelvers() Deck {
	return Deck{
		Key: "initiative", Name: "Deep Delvers", Color: mana.Green,
		Plays:    "Take the initiative, and each turn brings a new room of Undercity and its prize. Whoever hits you steals it, so keep blockers at home.",
		KeyCards: named("Undermountain Adventurer", "White Plume Adventurer", "Avenging Hunter", "Goliath Paladin"),
		Ratings:  Ratings{Speed: 3, Creatures: 5, Spells: 1, Complexity: 4},
		Cards: copies([]line{
			{3, "Llanowar Elves"},
			{2, "Elvish Visionary"},
			{3, "Thornweald Archer"},
			{1, "Thorn Lieutenant"},
			{2, "White Plume Adventurer"},
			{2, "Pilgrim of the Ages"},
			{1, "Banisher Priest"},
			{3, "Undermountain Adventurer"},
			{3, "Avenging Hunter"},
			{3, "Goliath Paladin"},
			{1, "Joraga Visionary"},
			{1, "Ordinary Bear"},
			{2, "Giant Growth"},
			{1, "Swords to Plowshares"},
			{3, "Rabid Bite"},
			{2, "Warg Tactics"},
			{2, "Magnificent End"},
			{1, "Valorous Stance"},
			{4, "Selesnya Guildgate"},
			{12, "Forest"},
			{8, "Plains"},
		}),
	}
}
