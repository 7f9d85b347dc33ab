package rules_test

import (
	_ "embed"
	"regexp"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// A wording is a refusal, with the function that provokes it.
type wording struct {
	message string
	provoke func(t tester) error
}

// says has Ann give an answer at a table of three, once she is asked a question.
func says(message string, hers, bobs seat, q play.Question, answer func(*table) play.Answer) wording {
	return wording{message, func(t tester) error {
		g := sit(t, hers, bobs, nobody).until(q)
		return g.Apply(answer(g))
	}}
}

func toCast(message string, hers, bobs seat, spell string, slots ...string) wording {
	return says(message, hers, bobs, play.Priority, func(g *table) play.Answer { return g.casting(spell, slots...) })
}

func toActivate(message string, hers seat, source string) wording {
	return says(message, hers, nobody, play.Priority, func(g *table) play.Answer { return g.activating(source) })
}

func toAttack(message string, hers, bobs seat, pairs ...string) wording {
	return says(message, hers, bobs, play.Attackers, func(g *table) play.Answer { return g.pairing(pairs...) })
}

func toBlock(message, attacker string, hers, bobs seat, pairs ...string) wording {
	return wording{message, func(t tester) error {
		hers.field = attacker + ";" + hers.field
		g := sit(t, hers, bobs).attack(attacker + " > Bob").until(play.Blockers)
		return g.Apply(g.pairing(pairs...))
	}}
}

func toDivide(message string, options play.Options, shares ...string) wording {
	return wording{message, func(t tester) error {
		g := doubleBlocked(t, "End-Raze Forerunners", options).until(play.AssignDamage)
		return g.Apply(g.dividing(shares...))
	}}
}

func at(message string, q play.Question, answer func(*table) play.Answer) wording {
	return wording{message, func(t tester) error {
		g := leadingTo[q](t).until(q)
		return g.Apply(answer(g))
	}}
}

func toSacrifice(message, list string) wording {
	return at(message, play.Sacrifice, func(g *table) play.Answer { return g.picking(list) })
}

// toPay has Ann cast Blaze at Bob.
func toPay(message, field string, x int, source string, color mana.Color) wording {
	return says(message, seat{field: field, hand: "Blaze"}, nobody, play.Priority, func(g *table) play.Answer {
		a := g.casting("Blaze", "Bob")
		a.X, a.Mana = x, []play.Tap{{Source: g.ref(source), Color: color}}
		return a
	})
}

var (
	twoZombies  = seat{field: "2 Zombie"}
	boltInHand  = seat{field: "Mountain", hand: "Lightning Bolt"}
	runningAway = seat{field: "2 Island; Drake", hand: "Run Away Together"}
)

var wordings = slices.Concat(answerWordings, playWordings, costWordings, pickWordings, combatWordings, poolWordings, inventedWordings)

var answerWordings = []wording{
	{"The game is over. (rule 104.1)", func(t tester) error { return sit(t, nobody, nobody).concede(bob).Apply(play.Answer{}) }},
	{"The game is over. (rule 104.1)", func(t tester) error { return sit(t, nobody, nobody).concede(bob).Concede(ann) }},
	{"That player is not in the game.", func(t tester) error { return sit(t, nobody, nobody).Concede(cat) }},
	at("That does not answer the question being asked.", play.Priority, func(*table) play.Answer { return play.Answer{Yes: true} }),
	at("That is not one of the choices.", play.Vote, func(*table) play.Answer { return play.Answer{Word: "abstain"} }),
	toPay("X must be from 0 to 2: that is all you can pay for. (rule 107.3)", "3 Mountain", 3, "Mountain", mana.Red),
}

var playWordings = []wording{
	toCast("There is no such card to play.", nobody, boltInHand, "Lightning Bolt"),
	toCast("Forest cannot be played that way.", seat{hand: "Forest"}, nobody, "Forest"),
	says("Forest cannot be played that way.", seat{hand: "Forest"}, nobody, play.Priority, func(g *table) play.Answer {
		return play.Answer{Play: play.Play{Action: play.PlayLand, Object: g.ref("Forest"), Mode: 1}}
	}),
	toCast("Moan of the Unhallowed is not yours to use.", nobody, seat{graveyard: "Moan of the Unhallowed"}, "Moan of the Unhallowed"),
	says("Forest has nothing that is done by hand.", seat{field: "Forest"}, nobody, play.Priority, func(g *table) play.Answer {
		return play.Answer{Play: play.Play{Action: play.UseByHand, Object: g.ref("Forest")}}
	}),
	at("Diluvian Primordial cannot be cast that way now: only the targeted cards can, and only for free. (rule 608.2g)",
		play.CastFree, func(g *table) play.Answer { return g.casting("Diluvian Primordial") }),
	toCast("Blaze cannot be cast from where it is. (rule 601.3)", seat{graveyard: "Blaze"}, nobody, "Blaze"),
	{"Forest can be played only in your own main phase, while the stack is empty. (rule 305.1)", func(t tester) error {
		g := sit(t, seat{hand: "Forest"}, nobody).untilStep(ann, play.End)
		return g.WhyNot(g.ref("Forest"))
	}},
	{"Swamp must wait: you have already played a land this turn. (rule 305.2)", func(t tester) error {
		g := sit(t, seat{hand: "Forest; Swamp"}, nobody)
		return g.answer(g.playing("Forest")).Apply(g.playing("Swamp"))
	}},
	{"Overrun can be cast only in your own main phase, while the stack is empty. (rule 117.1a)", func(t tester) error {
		g := casts(t, "Impulse", seat{hand: "Overrun"}, nobody)
		return g.WhyNot(g.ref("Overrun"))
	}},
	says("Shock has no kicker. (rule 702.33)", seat{hand: "Shock"}, nobody, play.Priority, func(g *table) play.Answer {
		return play.Answer{Play: play.Play{Action: play.Cast, Object: g.ref("Shock"), Kicked: true}}
	}),
	says("You do not meet the condition for Invigorate's alternative cost. (rule 118.9)", seat{hand: "Invigorate"}, nobody, play.Priority,
		func(g *table) play.Answer {
			return play.Answer{Play: play.Play{Action: play.Cast, Object: g.ref("Invigorate"), Alternative: true}}
		}),
	toActivate("That ability of Reassembling Skeleton does not work from where the card is. (rule 113.6)",
		seat{field: "Reassembling Skeleton"}, "Reassembling Skeleton"),
	{"That ability of Greatsword can be used only in your own main phase, while the stack is empty. (rule 602.5d)", func(t tester) error {
		g := casts(t, "Impulse", seat{field: "Greatsword"}, nobody)
		return g.WhyNot(g.ref("Greatsword"))
	}},
	toActivate("That ability of Ancient Hellkite can be used only while its condition holds. (rule 602.5)", seat{field: "Ancient Hellkite"}, "Ancient Hellkite"),
	toCast("Run Away Together does not have the legal targets that it needs. (rule 601.2c)", runningAway, nobody, "Run Away Together"),
}

var costWordings = []wording{
	toActivate("Forest is already tapped. (rule 107.5)", seat{field: "Forest (tapped)"}, "Forest"),
	toActivate("Llanowar Elves is summoning sick, so it cannot use a {T} ability until your next turn. (rule 302.6)",
		seat{field: "Llanowar Elves (sick)"}, "Llanowar Elves"),
	toActivate("Vilis, Broker of Blood costs 2 life, which is more than you have. (rule 119.4)", seat{field: "Vilis; Swamp", life: 1}, "Vilis"),
	toCast("Seize the Spoils needs a card to discard, and you have none to spare. (rule 118.3)",
		seat{field: "3 Mountain", hand: "Seize the Spoils"}, nobody, "Seize the Spoils"),
	toCast("Village Rites needs a sacrifice, and you control nothing that will do. (rule 118.3)",
		seat{field: "Swamp", hand: "Village Rites"}, twoZombies, "Village Rites"),
	toCast("Shivan Dragon costs {2}{R}{R}: you have too little red mana. (rule 601.2h)",
		seat{field: "Dragonspeaker Shaman; Mountain; 9 Island", hand: "Shivan Dragon"}, nobody, "Shivan Dragon"),
	toPay("You cannot pay {R} that way. (rule 601.2h)", "Treasure", 0, "Treasure", mana.Blue),
	toPay("Zombie cannot make mana for this. (rule 605.3a)", "Mountain; Zombie", 0, "Zombie", mana.Red),
	toPay("Treasure cannot make mana of that colour.", "Treasure", 0, "Treasure", mana.Colorless),
	toCast("Zombie cannot pay Village Rites's cost. (rule 601.2h)", seat{field: "Swamp; Drake", hand: "Village Rites"}, twoZombies, "Village Rites", "Zombie"),
	toCast("Choose how to pay the rest of Village Rites's cost. (rule 601.2h)", seat{field: "Swamp; Drake", hand: "Village Rites"}, nobody, "Village Rites"),
}

var pickWordings = []wording{
	toSacrifice("Fleshbag Marauder cannot be chosen here.", "Fleshbag Marauder"),
	toSacrifice("Zombie has already been chosen.", "Zombie + Zombie"),
	toSacrifice("Choose no more than 1.", "Zombie + Zombie#2"),
	toSacrifice("Choose 1 more.", ""),
	toCast("Lightning Bolt needs more targets: choose 1 more. (rule 601.2c)", boltInHand, nobody, "Lightning Bolt"),
	toCast("Mountain is not a legal target for Lightning Bolt: it is not a creature or planeswalker. (rule 115.1)",
		boltInHand, nobody, "Lightning Bolt", "Mountain"),
	toCast("Angler Turtle has hexproof, so an opponent's Lightning Bolt cannot target it. (rule 702.11b)",
		boltInHand, seat{field: "Angler Turtle"}, "Lightning Bolt", "Angler Turtle"),
	{"Drakuseth, Maw of Flames already targets Bob, and its other targets must differ. (rule 115.3)", func(t tester) error {
		g := sit(t, seat{field: "Drakuseth"}, nobody).attack("Drakuseth > Bob")
		return g.Apply(play.Answer{Picks: g.picks("Bob", "Bob")})
	}},
	toCast("Run Away Together needs targets that different players control. (rule 601.2c)", runningAway, twoZombies, "Run Away Together", "Zombie + Zombie#2"),
	{"Diluvian Primordial takes at most one target for each opponent. (rule 601.2c)", func(t tester) error {
		g := casts(t, "Diluvian Primordial", nobody, seat{graveyard: "Blaze; Abrade"}).resolve()
		return g.CheckPick(g.picking("Blaze"), g.picks("Abrade")[0])
	}},
}

var combatWordings = []wording{
	toAttack("Forest is not a creature on the battlefield. (rule 506.3)", seat{field: "Forest"}, nobody, "Forest > Bob"),
	toAttack("Drake is tapped, so it cannot attack. (rule 508.1a)", seat{field: "Drake (tapped)"}, nobody, "Drake > Bob"),
	toAttack("Fog Bank has defender, so it cannot attack. (rule 702.3b)", seat{field: "Fog Bank"}, nobody, "Fog Bank > Bob"),
	toAttack("Drake is summoning sick, so it cannot attack until your next turn. (rule 302.6)", seat{field: "Drake (sick)"}, nobody, "Drake > Bob"),
	toAttack("Drake can attack only an opponent who is still in the game, or their planeswalker. (rule 508.1b)", seat{field: "Drake"}, nobody, "Drake > Ann"),
	toAttack("Vow of Duty keeps Drake from attacking Bob. (rule 508.1c)", seat{field: "Drake"}, seat{field: "Vow of Duty (on Drake)"}, "Drake > Bob"),
	toAttack("Angler Turtle makes Drake attack if it can. (rule 508.1d)", seat{field: "Drake"}, seat{field: "Angler Turtle"}),
	toAttack("Drake is goaded by Bob, so it must attack. (rule 701.15b)", seat{field: "Drake (goaded Bob)"}, nobody),
	toAttack("Drake is goaded by Bloodthirsty Blade, so it must attack someone other than Bob. (rule 701.15b)",
		seat{field: "Drake"}, seat{field: "Bloodthirsty Blade (on Drake)"}, "Drake > Bob"),
	toAttack("Forbidding Spirit makes this attack cost {2}, which you cannot pay. (rule 508.1h)",
		seat{field: "Llanowar Elves; Forest"}, seat{tax: 2}, "Llanowar Elves > Bob"),

	toBlock("Zombie is tapped, so it cannot block. (rule 509.1a)", "Soldier", nobody, seat{field: "Zombie (tapped)"}, "Zombie > Soldier"),
	toBlock("Zombie can block only a creature that is attacking you. (rule 802.4a)", "Soldier", seat{field: "Drake"}, twoZombies, "Zombie > Drake"),
	toBlock("Drake has flying, and Zombie has neither flying nor reach. (rule 702.9b)", "Drake", nobody, twoZombies, "Zombie > Drake"),
	toBlock("Soldier has menace, so it takes two or more creatures to block it. (rule 702.111b)",
		"Soldier", seat{field: "Vow of Torment (on Soldier)"}, twoZombies, "Zombie > Soldier"),
	toBlock("Zombie is able to block Taunting Elf, so it must. (rule 509.1c)", "Taunting Elf", nobody, twoZombies, "Zombie > Taunting Elf"),

	toDivide("End-Raze Forerunners cannot assign its damage to Cat. (rule 510.1c)", play.Options{}, "7 Cat"),
	toDivide("End-Raze Forerunners must assign exactly 7 damage. (rule 510.1a)", play.Options{}, "6 Zombie"),
	toDivide("End-Raze Forerunners must assign lethal damage to Zombie before any tramples over. (rule 702.19b)",
		play.Options{}, "2 Zombie", "1 Zombie#2", "4 Bob"),
	toDivide("Zombie comes first in the order, and must be assigned lethal damage before Zombie gets any.",
		play.Options{OrderedBlockers: true}, "1 Zombie", "6 Zombie#2"),
}

var poolWordings = []wording{
	{"That ability of Desolation Prowler can be used only once each turn. (rule 602.5b)", func(t tester) error {
		g := sit(t, seat{field: "Desolation Prowler"}, nobody).activate("Desolation Prowler")
		return g.WhyNot(g.ref("Desolation Prowler"))
	}},
	{"Jace Beleren has already used a loyalty ability this turn. (rule 606.3)", func(t tester) error {
		g := sit(t, seat{field: "Jace Beleren"}, nobody).activate("Jace Beleren").resolve()
		return g.WhyNot(g.ref("Jace Beleren"))
	}},
	says("That ability costs 10 loyalty, which is more than Jace Beleren has. (rule 606.6)", seat{field: "Jace Beleren"}, nobody, play.Priority,
		func(g *table) play.Answer {
			return play.Answer{Play: play.Play{Action: play.Activate, Object: g.ref("Jace Beleren"), Ability: 2}}
		}),
	{"Lake-town Mariners has been on its Adventure, so now only the card itself can be cast. (rule 715.3d)", func(t tester) error {
		g := sit(t, seat{field: "8 Island", hand: "Lake-town Mariners"}, nobody)
		fishing := func() play.Answer {
			a := g.casting("Lake-town Mariners", "Island + Island#2")
			a.Play.Adventure = true
			return a
		}
		return g.answer(fishing()).resolve().Apply(fishing())
	}},
	toCast("Zombie has shroud, so nothing can target it, not even Lightning Bolt. (rule 702.18a)",
		boltInHand, seat{field: "Zombie; Whispersilk Cloak (on Zombie)"}, "Lightning Bolt", "Zombie"),
	toCast("White Knight has protection from Doom Blade's colour, so that cannot target it. (rule 702.16b)",
		seat{field: "2 Swamp; Drake", hand: "Doom Blade"}, seat{field: "White Knight"}, "Doom Blade", "White Knight"),
	toCast("Magnificent End costs {4}{W} if it targets Drake, and you cannot make that mana. (rule 601.2f)",
		seat{field: "2 Plains", hand: "Magnificent End"}, seat{field: "Drake; Zombie (tapped)"}, "Magnificent End", "Drake"),
	toAttack("Drake is goaded by Cat, so it must attack a player rather than a planeswalker. (rule 701.15b)",
		seat{field: "Drake (goaded Cat)"}, seat{field: "Jace Beleren"}, "Drake > Jace Beleren"),
	toAttack("Avenger must attack Bob if it can. (rule 508.1d)", seat{field: "Avenger"}, nobody),
	toBlock("Bold Bear must be blocked, and Zombie is able to. (rule 509.1c)",
		"Bold Bear", nobody, seat{field: "Zombie"}),
	toCast("Shut Door does not offer that choice of modes now. (rule 700.2)", seat{hand: "Shut Door"}, nobody, "Shut Door"),
	says("Salt Bell keeps you from playing Forest. (rule 101.2)", seat{field: "Salt Bell", hand: "Forest"}, nobody,
		play.Priority, func(g *table) play.Answer { return g.playing("Forest") }),
	says("Zombie cannot be chosen along with Zombie. (rule 608.2d)", seat{field: "Odd Yoke; 2 Zombie; Drake"}, nobody,
		play.Priority, func(g *table) play.Answer {
			answer := g.activating("Odd Yoke")
			answer.Picks = g.picks("Zombie + Zombie#2")
			return answer
		}),
	toBlock("Whispersilk Cloak says that Soldier cannot be blocked. (rule 509.1b)",
		"Soldier", seat{field: "Whispersilk Cloak (on Soldier)"}, twoZombies, "Zombie > Soldier"),
	toBlock("Zombie is a token, and Duskwatch Hunter cannot be blocked by tokens. (rule 509.1b)",
		"Duskwatch Hunter", nobody, twoZombies, "Zombie > Duskwatch Hunter"),
	toBlock("White Knight has protection from Zombie's colour, so that cannot block it. (rule 702.16f)",
		"White Knight", nobody, twoZombies, "Zombie > White Knight"),
	toBlock("Bog Wraith has landwalk for a type of land that you control, so it cannot be blocked. (rule 702.14c)",
		"Bog Wraith", nobody, seat{field: "Zombie; Swamp"}, "Zombie > Bog Wraith"),
	{"The Ring keeps Soldier from being blocked by creatures with greater power, such as Zombie. (rule 701.54c)", func(t tester) error {
		g := casts(t, "Birthday Escape", seat{field: "Soldier"}, twoZombies).attack("Soldier > Bob").until(play.Blockers)
		return g.Apply(g.pairing("Zombie > Soldier"))
	}},
}

func TestRefusalsNameTheCardAndTheRule(t *testing.T) {
	for _, w := range wordings {
		t.Run(w.message, func(t *testing.T) {
			err := w.provoke(t)
			isRefusal(t, err)
			failsWith(t, err, w.message)
		})
	}
}

//go:embed reasons.go
var reasons string

func TestEveryReasonForARefusalHasItsWordingTested(t *testing.T) {
	texts := regexp.MustCompile(`text: "(.*?)"`).FindAllStringSubmatch(reasons, -1)
	equal(t, len(texts) > 0, true)
	blank := regexp.MustCompile(`\\\{[a-z]+\\\}`)
	for _, text := range texts {
		pattern := regexp.MustCompile("^" + blank.ReplaceAllString(regexp.QuoteMeta(text[1]), ".+"))
		if !slices.ContainsFunc(wordings, func(w wording) bool { return pattern.MatchString(w.message) }) {
			t.Errorf("nothing provokes %q", text[1])
		}
	}
}
