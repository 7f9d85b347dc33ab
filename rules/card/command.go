package card

// Emblem defines an emblem, which stays with a player for the rest of the game (114).
func Emblem(name string, parts ...Part) *Card { return define(name, "", Emblems, "", parts) }

// Designation defines something that one player at a time has. It enters each time it is taken.
func Designation(name string, parts ...Part) *Card { return define(name, "", Designations, "", parts) }

// Dungeon defines a dungeon from its rooms, the entrance first (309).
func Dungeon(name string, rooms ...Part) *Card { return define(name, "", Dungeons, name, rooms) }

// Room begins the ability that triggers as a player moves into a room. The last room leads nowhere.
func Room(name string, leadsTo ...string) Ability {
	return Ability{Kind: TriggeredAbility, Word: name, LeadsTo: leadsTo}
}

// Tempt gives you the emblem if you lack it, raises its level, and has you choose its bearer (701.54).
func Tempt(emblem *Card) Effect { return Effect{Verb: Tempts, Subject: You, Token: emblem} }

// Take gives a player a designation (726). In the designation's own abilities it is nil.
func Take(who Selector, designation *Card) Effect {
	return Effect{Verb: TakesDesignation, Subject: who, Token: designation}
}

// Venture moves you to the next room of your dungeon, or into this one if you are in none (701.49).
func Venture(dungeon *Card) Effect { return Effect{Verb: Ventures, Subject: You, Token: dungeon} }

// AtLevel holds if the emblem that has the ability has tempted its owner n or more times.
func AtLevel(n int) Condition { return Condition{Kind: EmblemLevel, AtLeast: n} }
