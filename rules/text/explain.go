package text

import "github.com/kitchentable-game/kitchentable/rules/card"

// Explain says in one sentence what a single keyword does. It is empty for a set of several.
func Explain(keyword card.Keywords) string {
	if len(keyword.Names()) != 1 {
		return ""
	}
	if colors := keyword.ProtectedFrom(); colors != 0 {
		return "Nothing " + colors.First().String() + " can block, target, damage, enchant or equip it."
	}
	for land := range keyword.Walks {
		return "It cannot be blocked while the defending player controls " + indefinite(string(land)) + "."
	}
	return explanations[keyword]
}

var explanations = map[card.Keywords]string{
	card.Flash:          "Cast it whenever you could cast an instant, even in another player's turn.",
	card.Defender:       "It may block, but never attack.",
	card.Flying:         "Only creatures with flying or reach can block it.",
	card.Reach:          "It can block flyers, though it does not fly.",
	card.FirstStrike:    "It hits first in combat, so what it kills may never hit back.",
	card.DoubleStrike:   "It hits twice in combat: with the first strikers, and again with the rest.",
	card.Vigilance:      "It stays untapped when it attacks, so it can still block.",
	card.Menace:         "Blocking it takes two or more creatures.",
	card.Trample:        "When it attacks, damage beyond what is lethal to its blockers can go on to what it is attacking.",
	card.Deathtouch:     "Even 1 damage from it destroys a creature.",
	card.Lifelink:       "Its controller gains as much life as it deals damage.",
	card.Haste:          "It can attack and pay {T} costs as soon as it arrives.",
	card.Hexproof:       "Opponents cannot target it with spells or abilities.",
	card.Shroud:         "Nobody can target it with spells or abilities, not even its controller.",
	card.Indestructible: "It survives damage and \"destroy\", but not exile, sacrifice or 0 toughness.",
}
