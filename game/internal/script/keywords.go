package script

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// readKeyword refuses a word that is no keyword, so that a slip cannot pass for one that a card lacks.
func readKeyword(n *yamltree.Node) string {
	word := n.Text()
	begins := func(keyword string) bool { return word == keyword || strings.HasPrefix(word, keyword+" ") }
	isOfAFamily := strings.HasSuffix(word, "walk") || strings.HasSuffix(word, "cycling")
	if !isOfAFamily && !slices.ContainsFunc(keywords, begins) {
		n.Unknown("keyword", word, slices.Concat((^card.Keywords(0)).Names(), keywords))
	}
	return word
}

// hasKeyword lets a keyword stand for any of its kind: "protection" for "protection from red".
func hasKeyword(found []string, keyword string) bool {
	return slices.ContainsFunc(found, func(other string) bool {
		return sameKeyword(other, keyword) || keyword == "protection" && strings.HasPrefix(other, keyword)
	})
}

func sameKeyword(a, b string) bool {
	plain := strings.NewReplacer("multikicker", "kicker", "megamorph", "morph")
	return strings.EqualFold(plain.Replace(a), plain.Replace(b))
}

// keywords are the keyword abilities of the rules (702).
var keywords = []string{
	"additional cost", // which no card calls a keyword
	"absorb", "affinity", "afflict", "afterlife", "aftermath", "amplify", "annihilator", "ascend", "assist",
	"aura swap", "awaken", "backup", "banding", "bargain", "battle cry", "bestow", "blitz", "bloodthirst", "boast",
	"bushido", "buyback", "can't be countered", "cascade", "casualty", "champion", "changeling", "cipher",
	"cleave", "companion", "compleated", "conspire", "convoke", "craft", "crew", "cumulative upkeep", "cycling",
	"dash", "daybound", "deathtouch", "decayed", "defender", "delve", "demonstrate", "dethrone", "devoid",
	"devour", "disguise", "disturb", "double strike", "dredge", "echo", "embalm", "emerge", "enchant", "encore",
	"enlist", "entwine", "epic", "equip", "escalate", "escape", "eternalize", "evoke", "evolve", "exalted",
	"exhaust", "exploit", "extort", "fabricate", "fading", "fear", "firebending", "first strike", "flanking",
	"flash", "flashback", "flying", "for mirrodin!", "forecast", "foretell", "fortify", "freerunning", "frenzy",
	"fuse", "gift", "graft", "gravestorm", "harmonize", "haste", "haunt", "hexproof", "hexproof from",
	"hidden agenda", "hideaway", "horsemanship", "impending", "improvise", "increment", "indestructible", "infect",
	"ingest", "intimidate", "job select", "jump-start", "kicker", "level up", "lifelink", "living metal",
	"living weapon", "madness", "max speed", "mayhem", "megamorph", "melee", "menace", "mentor", "miracle",
	"mobilize", "modular", "more than meets the eye", "morph", "multikicker", "mutate", "myriad", "nightbound",
	"ninjutsu", "offering", "offspring", "outlast", "overload", "paradigm", "partner", "partner with", "persist",
	"phasing", "plot", "poisonous", "power-up", "protection", "prototype", "provoke", "prowess", "prowl",
	"rampage", "ravenous", "reach", "read ahead", "rebound", "reconfigure", "recover", "reinforce", "renown",
	"replicate", "retrace", "riot", "ripple", "saddle", "scavenge", "shadow", "shroud", "skulk", "sneak", "solved",
	"soulbond", "soulshift", "space sculptor", "spectacle", "splice", "split second", "spree", "squad",
	"start your engines!", "station", "storied", "storm", "sunburst", "surge", "suspend", "teamwork", "tiered",
	"toxic", "training", "trample", "transfigure", "transmute", "tribute", "umbra armor", "undaunted", "undying",
	"unearth", "unleash", "vanishing", "vigilance", "visit", "ward", "warp", "web-slinging", "wither",
}
