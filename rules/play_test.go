package rules_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestVotingStartsWithTheSpellsControllerWhoeversTurnItIs(t *testing.T) {
	g := sit(t, boltInHand, nobody, seat{field: "2 Island", hand: "Split Decision"}, nobody, nobody)
	g.cast("Lightning Bolt", "Bob").pass().pass().cast("Split Decision", "Lightning Bolt").resolve()
	equal(t, g.Decision().Words, []play.Word{"denial", "duplication"})
	equal(t, g.until(play.Priority).seatsThat(play.Voted), []play.Seat{cat, dan, eve, ann, bob})
}

func TestATiedVoteGoesToTheSecondWord(t *testing.T) {
	g := casts(t, "Plea for Power", nobody, nobody).resolve().say("time").say("knowledge").say("knowledge").say("time")
	equal(t, []int{g.Player(ann).HandSize, len(g.events(play.ExtraTurn))}, []int{3, 0})
}

func TestLaterPlayersSeeWhatEarlierOnesWillSacrifice(t *testing.T) {
	g := leadingTo[play.Sacrifice](t).until(play.Sacrifice).asks(bob, play.Sacrifice)
	equal(t, g.namesOf(g.View(bob).Chosen), "Fleshbag Marauder")
	equal(t, g.pick("Zombie").View(bob).Chosen, nil)
}

func (g *table) lifeGains() (gains []int) {
	for _, e := range g.events(play.LifeChanged) {
		if e.Amount > 0 {
			gains = append(gains, e.Amount)
		}
	}
	return gains
}

func TestEachLifelinkSourceGainsLifeOnce(t *testing.T) {
	g := sit(t, seat{field: "2 Gifted Aetherborn; Greatsword (on Gifted Aetherborn)"}, twoZombies)
	g.attack("Gifted Aetherborn > Bob", "Gifted Aetherborn#2 > Bob").block("Zombie > Gifted Aetherborn", "Zombie#2 > Gifted Aetherborn")
	g.until(play.AssignDamage).answer(g.dividing("1 Zombie", "4 Zombie#2"))
	equal(t, g.lifeGains(), []int{5, 2})
}

func TestLifelinkGainsOnceFromDamageThatSpillsOver(t *testing.T) {
	hers := seat{field: "Gifted Aetherborn; Vow of Wildness (on Gifted Aetherborn)"}
	g := casts(t, "Ram Through", hers, twoZombies, "Gifted Aetherborn", "Zombie").resolve()
	equal(t, g.lifeGains(), []int{5})
	equal(t, g.life(bob), 16)
}

func TestACopyMayKeepATargetWhoseCardHasComeBack(t *testing.T) {
	hers := seat{field: "Elvish Visionary", hand: "Split Decision; Supernatural Stamina; Doom Blade"}
	g := casts(t, "Lightning Bolt", hers, nobody, "Elvish Visionary")
	old := g.ref("Elvish Visionary")
	g.cast("Split Decision", "Lightning Bolt").cast("Doom Blade", "Elvish Visionary").cast("Supernatural Stamina", "Elvish Visionary")
	g.resolve().say("duplication").say("duplication").until(play.NewTargets).answer(play.Answer{Picks: []play.Pick{{Ref: old}}})
	equal(t, g.resolve().object("Elvish Visionary").Zone, card.Battlefield)
}

func TestMendKeepsALaterTargetWhenItFillsAnEarlierOne(t *testing.T) {
	g := sit(t, seat{field: "Drakuseth"}, nobody).attack("Drakuseth > Bob")
	draft := play.Answer{Picks: g.picks("", "Ann")}
	g.Mend(&draft)
	equal(t, draft.Picks, g.picks("Bob", "Ann"))
}

func (g *table) sourcesFor(a play.Answer) string {
	var sources []play.Ref
	for _, tap := range g.form(a).Mana {
		sources = append(sources, tap.Source)
	}
	return g.namesOf(sources)
}

func TestAutomaticPaymentSparesTreasuresThenCreatures(t *testing.T) {
	g := sit(t, seat{field: "Treasure; Llanowar Elves; Forest", hand: "Taunting Elf; Elvish Visionary"}, nobody)
	equal(t, g.sourcesFor(g.casting("Taunting Elf")), "Forest")
	equal(t, g.sourcesFor(g.casting("Elvish Visionary")), "Llanowar Elves; Forest")
}

func TestAutomaticPaymentKeepsOpenWhatTheHandCanStillUse(t *testing.T) {
	for _, c := range []struct{ field, spell, others, taps string }{
		{"2 Island; 2 Forest", "Bloodthirsty Blade", "Counterspell", "Forest; Forest"},
		{"3 Plains; Mountain", "Banisher Priest", "Lightning Bolt", "Plains; Plains; Plains"},
		{"2 Plains; Mountain", "Ancestral Blade", "Serra Angel; Zamriel; Lightning Bolt", "Plains; Plains"},
		{"3 Island; 2 Forest", "Howling Golem", "Overrun; Llanowar Tribe; Counterspell", "Island; Forest; Forest"},
		{"2 Mountain; 2 Swamp", "Howling Golem", "Vilis; Lightning Bolt", "Mountain; Swamp; Swamp"},
		{"3 Island; 2 Swamp", "Howling Golem", "Counterspell; Sign in Blood", "Island; Swamp; Swamp"},
	} {
		g := sit(t, seat{field: c.field, hand: c.spell + ";" + c.others}, nobody)
		equal(t, g.sourcesFor(g.casting(c.spell)), c.taps)
	}
}

func TestAutomaticPaymentWeighsTwoColourLandsByWhatTheHandNeeds(t *testing.T) {
	for _, c := range []struct{ field, spell, others, taps string }{
		{"Mountain; 2 Dimir Guildgate", "Bloodthirsty Blade", "Lightning Bolt", "Dimir Guildgate; Dimir Guildgate"},
		{"Azorius Guildgate; Golgari Guildgate; Boros Guildgate", "Bloodthirsty Blade", "Lightning Bolt", "Azorius Guildgate; Golgari Guildgate"},
		{"Swamp; Mountain; Gruul Guildgate", "Elvish Visionary", "Lightning Bolt", "Swamp; Gruul Guildgate"},
		{"Mountain; Forest; Gruul Guildgate", "Bloodthirsty Blade", "Lightning Bolt", "Mountain; Forest"},
		{"2 Plains; Izzet Guildgate; Rakdos Guildgate; Island", "Bloodthirsty Blade", "Counterspell; Lightning Bolt", "Plains; Plains"},
		{"Mountain; 3 Dimir Guildgate", "Bloodthirsty Blade", "Doom Blade; Lightning Bolt", "Dimir Guildgate; Dimir Guildgate"},
		{"2 Forest; Simic Guildgate", "Bloodthirsty Blade", "Vilis", "Forest; Forest"},
	} {
		g := sit(t, seat{field: c.field, hand: c.spell + ";" + c.others}, nobody)
		equal(t, g.sourcesFor(g.casting(c.spell)), c.taps)
	}
}

func TestAutomaticPaymentLeavesASecondSpellPayableIfAnyPaymentWould(t *testing.T) {
	lands := rapid.SampledFrom([]string{
		"Island", "Swamp", "Mountain", "Forest", "Dimir Guildgate", "Rakdos Guildgate", "Gruul Guildgate", "Izzet Guildgate", "Golgari Guildgate", "Simic Guildgate",
	})
	rapid.Check(t, func(t *rapid.T) {
		field := rapid.SliceOfN(lands, 3, 7).Draw(t, "lands")
		first := rapid.SampledFrom([]string{"Bloodthirsty Blade", "Elvish Visionary", "Gifted Aetherborn", "Fleshbag Marauder"}).Draw(t, "first")
		second := rapid.SampledFrom([]string{"Lightning Bolt", "Counterspell", "Doom Blade", "Llanowar Tribe"}).Draw(t, "second")
		g := sit(t, seat{field: strings.Join(field, "; "), hand: first + "; " + second}, nobody)
		untapped := func() (supply mana.Supply) {
			for _, ref := range g.Battlefield() {
				if land := g.Object(ref); !land.Tapped {
					supply.Add(land.Card.Abilities[0].Effects[0].Colors, 1)
				}
			}
			return supply
		}
		later := g.object(second).Card.Cost
		if before := untapped(); before.Covers(g.object(first).Card.Cost.Plus(later)) {
			g.cast(first)
			after := untapped()
			equal(t, after.Covers(later), true)
		}
	})
}

func TestAutomaticPaymentKeepsNothingOpenForTheAbilityBeingActivated(t *testing.T) {
	g := sit(t, seat{field: "Lord of the Accursed; Mountain; 2 Swamp", hand: "Lightning Bolt"}, nobody)
	equal(t, g.sourcesFor(g.activating("Lord of the Accursed")), "Swamp; Swamp")
}

func TestAPlayerMayChooseTheSourcesAfterSeeingTheAutomaticOnes(t *testing.T) {
	g := sit(t, seat{field: "Treasure; Forest", hand: "Taunting Elf"}, nobody)
	a := g.casting("Taunting Elf")
	equal(t, g.sourcesFor(a), "Forest")
	a.Mana = []play.Tap{{Source: g.ref("Treasure"), Color: mana.Green}}
	equal(t, g.answer(a).namesOf(g.Battlefield()), "Forest")
	equal(t, g.object("Forest").Tapped, false)
}

func TestSourcesNamedWithAManaAbilityAreUsedAsTheFormSays(t *testing.T) {
	g := sit(t, seat{field: "Forest; Swamp"}, nobody)
	a := g.activating("Forest")
	a.Mana = []play.Tap{{Source: g.ref("Swamp")}}
	equal(t, g.answer(a).Player(ann).Mana.String(), "BG")
}

func TestAnElfThatAttacksCannotPayTheTaxAfterAll(t *testing.T) {
	g := sit(t, seat{field: "Drake; Llanowar Elves; Forest"}, seat{tax: 2}, nobody).until(play.Attackers)
	ok(t, g.Check(g.pairing("Drake > Bob")))
	isRefusal(t, g.Check(g.pairing("Drake > Bob", "Llanowar Elves > Cat")))
}

func TestFloatingManaBuysNothingInTheNextStep(t *testing.T) {
	g := sit(t, nobody, boltInHand).pass().activate("Mountain")
	equal(t, len(g.Plays(nil)), 1)
	equal(t, g.untilStep(ann, play.BeginCombat).pass().asks(bob, play.Priority).Plays(nil), nil)
}

func TestADivisionCannotTakeDamageBack(t *testing.T) {
	g := leadingTo[play.AssignDamage](t).until(play.AssignDamage)
	isRefusal(t, g.Check(g.dividing("7 Zombie", "2 Zombie#2", "-2 Bob")))
}

func TestEquipmentTakesANewTimestampAsItIsAttached(t *testing.T) {
	g := sit(t, seat{field: "Colossus Hammer; Zombie; Vow of Flight (on Zombie); 8 Plains"}, nobody)
	equip := g.activating("Colossus Hammer")
	equip.Picks = g.picks("Zombie")
	equal(t, g.object("Zombie").Keywords, card.Flying)
	equal(t, g.answer(equip).resolve().object("Zombie").Keywords, 0)
}

func TestTheActivePlayerGetsPriorityAfterAResolution(t *testing.T) {
	g := sit(t, nobody, nobody, boltInHand).pass().pass().cast("Lightning Bolt", "Bob")
	g.asks(cat, play.Priority).resolve().asks(ann, play.Priority)
}

func TestInfluencesSayWhatChangesAPermanentOldestFirst(t *testing.T) {
	g := casts(t, "Wirewood Pride", seat{field: "Llanowar Elves; Elvish Archdruid"}, nobody, "Llanowar Elves").resolve()
	influences := g.Influences(g.ref("Llanowar Elves"))
	for i := range influences {
		influences[i].Change = nil
	}
	equal(t, influences, []play.Influence{
		{Source: named("Elvish Archdruid"), Power: 1, Toughness: 1},
		{Source: named("Wirewood Pride"), Power: 2, Toughness: 2, Temporary: true},
	})
}

func TestNoTokenOrCopyIsMadeOnceTheIDsRunOut(t *testing.T) {
	p := position(seat{field: "6 Island", hand: "Talrand's Invocation; Split Decision"}, nobody)
	p.NextID = play.LastID - 1
	g := sitAt(t, p).cast("Talrand's Invocation").cast("Split Decision", "Talrand's Invocation")
	g.resolve().say("duplication").say("duplication").resolve()
	equal(t, slices.ContainsFunc(g.Battlefield(), func(ref play.Ref) bool { return ref.ID() < play.FirstID }), false)
	equal(t, len(g.Battlefield()), 6)
}
