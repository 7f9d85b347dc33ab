package rules_test

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"strings"
	"testing"
)

// invented are cards in the general form, for what no card tree can say. Each is free to cast.
var invented = []*Card{
	spell("Wager", ir.Body{Do: ir.ChooseNumber{Who: ir.You, Min: ir.N(1), Max: ir.N(3), As: 1}}),
	spell("Round of Gifts", ir.Body{Do: ir.ForEach{
		Of: ir.EachOpponent, As: 1, Do: ir.May{Who: ir.You, Do: ir.Draw{Who: ir.Var(1), N: ir.N(1)}},
	}}),
	spell("Scatter", ir.Body{
		Targets: []ir.TargetSpec{{Objects: ir.HasType(Creatures), Max: ir.N(2), Divided: ir.N(3)}},
		Do:      ir.Damage{Source: ir.This, To: ir.Target(0), N: ir.Share},
	}),
	spell("Odd Couple", ir.Body{
		Targets: []ir.TargetSpec{{Objects: ir.HasType(Creatures), Min: ir.N(0), Max: ir.N(2), Unlike: ir.SharesCardType}},
		Do:      ir.Tap{What: ir.Target(0)},
	}),
	spell("Matched Pair", ir.Body{
		Targets: []ir.TargetSpec{{Objects: ir.HasType(Creatures), Min: ir.N(2), Max: ir.N(2), SameSide: true}},
		Do:      ir.Tap{What: ir.Target(0)},
	}),
	outline.Card(&ir.Card{
		Name: "Old Tale", Supertypes: Legendary, Types: Sorceries,
		Abilities: []ir.Ability{{Is: ir.Spell{Body: ir.Body{Do: ir.Draw{Who: ir.You, N: ir.N(1)}}}}},
	}),
	outline.Card(&ir.Card{Name: "Priceless", NoCost: true, Types: Artifacts}),
	outline.Card(&ir.Card{Name: "Avenger", Types: Creatures, Toughness: 1, Abilities: []ir.Ability{{Is: ir.Static{
		Affects: ir.This, Changes: []ir.Modification{ir.Impose{Rule: ir.MustAttackPlayer, Where: ir.AnOpponent}},
	}}}}),
	outline.Card(&ir.Card{Name: "Snap Shut", Types: Artifacts, Keywords: ir.SplitSecond}),
	relic("Night Bloom", ir.CastOnly{If: ir.IsNight}),
	relic("Hush Bell", imposing(ir.EachPlayer, ir.Impose{Rule: ir.CannotCast})),
	relic("Rust Bell", imposing(ir.All{}, ir.Impose{Rule: ir.CannotActivate})),
	relic("Salt Bell", imposing(ir.EachPlayer, ir.Impose{Rule: ir.CannotPlayLands})),
	relic("Odd Yoke", paying(ir.Tap{What: ir.Chosen{
		By: ir.You, From: ir.All{Where: ir.HasType(Creatures)}, Min: ir.N(2), Max: ir.N(2), Unlike: ir.SharesName,
	}})),
	spell("Shut Door", ir.Body{MinModes: 1, MaxModes: 1, Most: ir.N(0), Modes: []ir.Body{drawOne, drawOne}}),
	bear("Bold Bear", 0, imposing(ir.This, ir.Impose{Rule: ir.MustBeBlocked})),
	relic("One Wish", ir.Activated{Limit: ir.OnceOnly, Body: drawOne}),
	relic("Wound Spring", ir.Activated{Cost: ir.Cost{Untap: true}, Body: drawOne}),
	relic("Flat Battery", paying(ir.RemoveCounters{From: ir.This, Kind: ir.CounterNamed("charge"), N: ir.N(2)})),
	relic("Bone Mill", paying(ir.Move{What: ir.Chosen{By: ir.You, From: ir.Every(Graveyard)}, To: Exiled})),
	relic("Hand Cart", paying(ir.Tap{What: ir.Chosen{By: ir.You, From: ir.All{Where: ir.HasType(Creatures)}, Power: ir.N(3)}})),
	relic("Case Book", ir.Activated{Cost: keyword.CollectEvidence(3), Body: drawOne}),
	relic("Blank Cheque", ir.Activated{Cost: ir.Cost{OnlyChosen: true}, Body: drawOne}),
	bear("Thorn Bear", 0, imposing(ir.This, ir.Impose{Rule: ir.TollsSpells, N: ir.N(30)})),
	outline.Card(&ir.Card{Name: "Quick Tap", Types: Sorceries, Abilities: []ir.Ability{
		{Is: ir.Way{From: Hand, Flash: true, If: ir.Exists{Of: ir.Among{Of: ir.Target(0), Where: ir.IsToken}}}},
		{Is: ir.Spell{Body: ir.Body{Targets: []ir.TargetSpec{{Objects: ir.HasType(Creatures)}}, Do: ir.Tap{What: ir.Target(0)}}}},
	}}),
	outline.Card(&ir.Card{Name: "Burrow Bear", Types: Creatures, Toughness: 1, Abilities: append(
		keyword.Hideaway(ir.N(1)),
		ir.Ability{Is: ir.Activated{Body: ir.Body{Do: ir.Cast{Who: ir.You, What: ir.Linked, Free: true}}}},
	)}),
	spell("Give Away", ir.Body{Do: ir.Change{What: ir.All{}, Changes: []ir.Modification{ir.Control{By: ir.EachOpponent}}}}),
	bear("Shy Bear", 0, imposing(ir.This, ir.Impose{Rule: ir.CannotAttackAlone})),
	bear("Rash Bear", 0, imposing(ir.This, ir.Impose{Rule: ir.CannotBlock})),
	bear("Pale Bear", 0, imposing(ir.This, ir.Impose{Rule: ir.CannotBeBlocked, Where: ir.HasType(Creatures)})),
	bear("Vast Bear", 0, imposing(ir.This, ir.Impose{Rule: ir.NeedsBlockers, N: ir.N(3)})),
	bear("Proud Bear", 0, imposing(ir.This, ir.Impose{Rule: ir.AllowsOneBlocker})),
	spell("Rummage", ir.Body{Do: ir.Seq{
		ir.Let{As: 1, Be: ir.Top{Whose: ir.You, N: ir.N(3)}}, ir.Look{Who: ir.You, What: ir.Var(1)},
		ir.Move{What: ir.Chosen{By: ir.You, From: ir.Var(1)}, To: Hand},
	}}),
	spell("Crossroads", ir.Body{Do: ir.OneOf{Who: ir.You, Labels: []string{"draw", "rest"}, Options: []ir.Effect{drawOne.Do, nil}}}),
	spell("Peek", ir.Body{Do: ir.Scry{Who: ir.You, N: ir.N(2), Surveil: true}}),
	relic("Forked Bell", ir.Triggered{
		On:   []ir.Pattern{ir.Beginning(play.End, nil)},
		Body: ir.Body{MinModes: 1, MaxModes: 1, Modes: []ir.Body{{Text: "Draw.", Do: drawOne.Do}, {Text: "Rest."}}},
	}),
	relic("Twice Horn", ir.Replacement{On: ir.Pattern{Kind: ir.Damages}, Do: ir.Resize{To: ir.Product{ir.N(2), ir.EventAmount}}}),
	relic("Once More Horn", ir.Replacement{On: ir.Pattern{Kind: ir.Damages}, Do: ir.Resize{To: ir.Sum{ir.N(1), ir.EventAmount}}}),
	bear("Loud Bear", 0, ir.Triggered{
		On:   []ir.Pattern{{Kind: ir.Attacks, Object: ir.Itself}},
		Body: ir.Body{Do: ir.Create{Who: ir.You, N: ir.N(1), CopyOf: ir.This, Arrival: ir.Arrival{Attacking: true}}},
	}),
	bear("Deep Bear", 0, imposing(ir.This, ir.Impose{Rule: ir.NeedsAllBlockers})),
	relic("War Drum", imposing(ir.You, ir.Impose{Rule: ir.ChoosesAttackers})),
	bear("Lazy Bear", 0, imposing(ir.This, ir.Impose{Rule: ir.MayStayTapped})),
	bear("Dim Bear", ir.Shadow, ir.Inert{}),
}

var drawOne = ir.Body{Do: ir.Draw{Who: ir.You, N: ir.N(1)}}

func spell(name string, body ir.Body) *Card {
	return outline.Card(&ir.Card{Name: name, Types: Instants, Abilities: []ir.Ability{{Is: ir.Spell{Body: body}}}})
}

func relic(name string, kind ir.Kind) *Card {
	return outline.Card(&ir.Card{Name: name, Types: Artifacts, Abilities: []ir.Ability{{Is: kind}}})
}

func bear(name string, keywords ir.Keywords, kind ir.Kind) *Card {
	return outline.Card(&ir.Card{
		Name: name, Types: Creatures, Power: 2, Toughness: 2, Keywords: keywords, Abilities: []ir.Ability{{Is: kind}},
	})
}

func imposing(on ir.Selector, rule ir.Impose) ir.Static {
	return ir.Static{Affects: on, Changes: []ir.Modification{rule}}
}

func paying(act ir.Effect) ir.Activated {
	return ir.Activated{Cost: ir.Cost{Acts: []ir.Effect{act}}, Body: drawOne}
}

var inventedWordings = []wording{
	toCast("Maalfeld Twins is not a legal target for Doom Blade: it is black. (rule 115.1)",
		seat{field: "2 Swamp; Drake", hand: "Doom Blade"}, seat{field: "Maalfeld Twins"}, "Doom Blade", "Maalfeld Twins"),
	toCast("Hill Giant costs {3}{R}: it needs 4 mana and you have 2. (rule 601.2h)",
		seat{field: "2 Mountain", hand: "Hill Giant"}, nobody, "Hill Giant"),
	{"That number cannot be chosen: the greatest is 3.", func(t tester) error {
		return sit(t, seat{hand: "Wager"}, nobody).cast("Wager").until(play.ChooseNumber).Apply(play.Answer{X: 4})
	}},
	toCast("Priceless has no mana cost, so it cannot be cast by paying one. (rule 118.6)",
		seat{hand: "Priceless"}, nobody, "Priceless"),
	toCast("Old Tale is legendary, so you need a legendary creature or planeswalker to cast it. (rule 205.4e)",
		seat{hand: "Old Tale"}, nobody, "Old Tale"),
	toCast("Night Bloom can be cast only while its condition holds. (rule 601.3)",
		seat{hand: "Night Bloom"}, nobody, "Night Bloom"),
	toCast("Hush Bell keeps you from casting Wager. (rule 601.3)", seat{hand: "Wager"}, seat{field: "Hush Bell"}, "Wager"),
	toActivate("Rust Bell keeps that ability of One Wish from being activated. (rule 602.5)",
		seat{field: "One Wish; Rust Bell"}, "One Wish"),
	{"Wager must wait: Snap Shut has split second. (rule 702.61a)", func(t tester) error {
		g := sit(t, seat{hand: "Wager; Snap Shut"}, nobody).cast("Snap Shut")
		return g.Apply(g.casting("Wager"))
	}},
	{"That ability of One Wish has been used as often as it can be. (rule 602.5b)", func(t tester) error {
		g := sit(t, seat{field: "One Wish"}, nobody).activate("One Wish").untilStep(bob, play.Upkeep).pass()
		return g.Apply(g.activating("One Wish"))
	}},
	toActivate("That cost of Blank Cheque cannot be paid. (rule 118.6)", seat{field: "Blank Cheque"}, "Blank Cheque"),
	toCast("Quick Tap costs more life than you have if it targets Thorn Bear. (rule 119.4)",
		seat{field: "Drake", hand: "Quick Tap"}, seat{field: "Thorn Bear"}, "Quick Tap", "Thorn Bear"),
	says("Quick Tap cannot be cast that way if it targets Shy Bear. (rule 601.2e)",
		seat{field: "Shy Bear; Zombie", hand: "Quick Tap"}, nobody, play.Priority, func(g *table) play.Answer {
			a := g.casting("Quick Tap", "Shy Bear")
			a.Play.Alternative = true
			return a
		}),
	says("Nothing lets you cast Wager that way now. (rule 601.3)", seat{hand: "Wager"}, nobody, play.Priority,
		func(g *table) play.Answer {
			a := g.casting("Wager")
			a.Play.For = "leave from Salt Bell"
			return a
		}),
	toActivate("Wound Spring is untapped, so it cannot pay {Q}. (rule 107.6)", seat{field: "Wound Spring"}, "Wound Spring"),
	toActivate("Flat Battery costs 2 counters, which is more than there are. (rule 118.3)",
		seat{field: "Flat Battery"}, "Flat Battery"),
	toActivate("Bone Mill has a cost that you have nothing to pay with. (rule 118.3)", seat{field: "Bone Mill"}, "Bone Mill"),
	says("Hand Cart needs creatures with total power 3 or more. (rule 702.122a)",
		seat{field: "Hand Cart; Zombie; Drake"}, nobody, play.Priority, func(g *table) play.Answer {
			return play.Answer{Play: g.activating("Hand Cart").Play, Picks: g.picks("Zombie")}
		}),
	says("The cards must have a total mana value of 3 or more. (rule 701.59a)",
		seat{field: "Case Book", graveyard: "Shock; Hill Giant"}, nobody, play.Priority, func(g *table) play.Answer {
			return play.Answer{Play: g.activating("Case Book").Play, Picks: g.picks("Shock")}
		}),
	toCast("Odd Couple needs targets that all differ as it says. (rule 601.2c)",
		seat{field: "Drake", hand: "Odd Couple"}, twoZombies, "Odd Couple", "Drake + Zombie"),
	toCast("Matched Pair needs targets that are all one player's. (rule 601.2c)",
		seat{field: "Drake; Soldier", hand: "Matched Pair"}, twoZombies, "Matched Pair", "Drake + Zombie"),
	says("Scatter divides exactly 3, with at least 1 for each target. (rule 601.2d)",
		seat{field: "Drake", hand: "Scatter"}, nobody, play.Priority, func(g *table) play.Answer {
			a := g.casting("Scatter", "Drake")
			a.Pairs = []play.Pair{{To: g.ref("Drake"), Amount: 2}}
			return a
		}),
	toAttack("Shy Bear cannot be the only creature declared. (rule 506.5)", seat{field: "Shy Bear"}, nobody, "Shy Bear > Bob"),
	toBlock("Its own text keeps Rash Bear from blocking Soldier. (rule 509.1b)",
		"Soldier", nobody, seat{field: "Rash Bear"}, "Rash Bear > Soldier"),
	toBlock("Its own text keeps Pale Bear from being blocked by creatures such as Zombie. (rule 509.1b)",
		"Pale Bear", nobody, twoZombies, "Zombie > Pale Bear"),
	toBlock("Zombie cannot block Dim Bear, because of shadow. (rule 509.1b)",
		"Dim Bear", nobody, twoZombies, "Zombie > Dim Bear"),
	toBlock("Deep Bear cannot be blocked unless all the defending player's creatures block it. (rule 509.1b)",
		"Deep Bear", nobody, twoZombies, "Zombie > Deep Bear"),
	afterDraft("Another player has chosen that Drake attacks. (rule 508.1a)"),
	afterDraft("Another player has chosen that Soldier does not attack. (rule 508.1a)", "Soldier > Bob"),
	toBlock("It takes 3 or more creatures to block Vast Bear. (rule 509.1b)",
		"Vast Bear", nobody, twoZombies, "Zombie > Vast Bear"),
	toBlock("Proud Bear cannot be blocked by more than one creature. (rule 509.1b)",
		"Proud Bear", nobody, seat{field: "Zombie; Drake"}, "Zombie > Proud Bear", "Drake > Proud Bear"),
}

// afterDraft has Ann attack once Bob has chosen her Drake, and not her Soldier.
func afterDraft(message string, pairs ...string) wording {
	return wording{message, func(t tester) error {
		g := sit(t, seat{field: "Drake; Soldier"}, seat{field: "War Drum"}).until(play.ChooseObjects)
		return g.answer(g.picking("Drake")).Apply(g.pairing(pairs...))
	}}
}

func TestAQuestionAboutEachOpponentNamesTheOpponent(t *testing.T) {
	g := sit(t, seat{hand: "Round of Gifts"}, nobody, nobody).cast("Round of Gifts").until(play.May)
	name, _, _ := strings.Cut(g.Decision().Prompt, ":")
	equal(t, name, "For Bob")
}
