package text_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

func extra(name string) *Card {
	extras := pool.Extras()
	return extras[slices.IndexFunc(extras, func(c *Card) bool { return c.Name == name })]
}

func TestWhatACardSaysOfItselfSurroundsItsKeywords(t *testing.T) {
	expect(t, text.Rules(Creature("Test", "{1}", "Wolf", 1, 1, CannotBeCountered, ArrivesTapped, Haste, ProtectionFromRed, Swampwalk)),
		"This spell can't be countered.\nHaste, swampwalk\nProtection from red\nThis creature enters tapped.")
}

func TestTheModeThatDoesBothIsPrintedOnlyAlone(t *testing.T) {
	c := Instant("Test", "{1}", OneOrBoth(Spell(Destroy(Target(Lands))), Spell(Untap(Target(Artifacts)))))
	expect(t, text.Rules(c), "Choose one or both —\n• Destroy target land.\n• Untap target artifact.")
	expect(t, text.Ability(c, c.Nth(SpellAbility, 1)), "Untap target artifact.")
	expect(t, text.Ability(c, c.Nth(SpellAbility, 2)), "Destroy target land. Untap target artifact.")
}

func TestLoyaltyAbilitiesBeginWithTheirCost(t *testing.T) {
	c := Planeswalker("Ada", "{3}", "Ada", 3, Loyalty(+2).Does(Scry(1)), Loyalty(0).Does(Scry(2)), Loyalty(-3).Does(Scry(3)), LoyaltyMinusX().Does(Draw(You, X)))
	expect(t, text.Rules(c), "+2: Scry 1.\n0: Scry 2.\n−3: Scry 3.\n−X: Draw X cards.")
}

func TestADungeonSaysWhereItsRoomsLead(t *testing.T) {
	c := Dungeon("Cellar", Room("Stairs", "Bin", "Vault").Does(Scry(1)), Room("Bin", "Vault").Does(Scry(2)), Room("Vault").Does(Draw(You, N(1))))
	expect(t, text.Rules(c), `You can't enter this dungeon unless you "venture into Cellar."`+
		"\nStairs — Scry 1. (Leads to: Bin, Vault)\nBin — Scry 2. (Leads to: Vault)\nVault — Draw a card.")
	expect(t, text.Ability(c, &c.Abilities[0]), "Stairs — Scry 1.")
	expect(t, text.ManaCost(c), "")
}

func TestAnEmblemAndADesignationSpeakOfThemselvesByName(t *testing.T) {
	ring, initiative := extra("The Ring"), extra("The Initiative")
	expect(t, text.Ability(ring, &ring.Abilities[1]), "Whenever your Ring-bearer attacks, draw a card, then discard a card.")
	expect(t, text.Rules(initiative), "Whenever one or more creatures a player controls deal combat damage to you, that player takes the initiative.\n"+
		"Whenever you take the initiative, venture into Undercity.\nAt the beginning of your upkeep, venture into Undercity.")
}

func TestADelayedTriggerKnowsWhatItIsAbout(t *testing.T) {
	for want, a := range map[string]Ability{
		"Return that card to the battlefield under its owner's control at the beginning of the next end step.": OnEntering(
			Exile(Target(Lands)), Later(NextEndStep, Those, Return(Those, Battlefield))),
		"At the beginning of the next upkeep, draw a card for each land returned to your hand this way.": OnEntering(
			Return(Target(Lands, YouOwn).UpTo(2), Hand), Later(NextUpkeep, Those, Draw(You, HowMany(Those)))),
		"Whenever that land dies this turn, you draw a card.": OnEntering(
			Untap(Target(Lands)), ThisTurn(When(TheTarget, Dies).Does(Draw(You, N(1))))),
		"That creature's controller sacrifices it at end of combat.": When(This, BecomesBlocked).Does(
			Later(EndOfCombat, TheOther, ControllersSacrifice(Those))),
	} {
		expect(t, text.Ability(Creature("Test", "{1}", "Wolf", 1, 1, a), a.Effects[len(a.Effects)-1].Delayed), want)
	}
}

func TestAPriceIsOneSentenceInAPrompt(t *testing.T) {
	c := Creature("Test", "{1}", "Wolf", 1, 1, OnEntering(May(You, Sacrifice(You, Lands), Draw(You, PowerOf(TheSacrificed)))))
	a := &c.Abilities[0]
	expect(t, text.Rules(c), "When this creature enters, you may sacrifice a land. If you do, draw cards equal to the sacrificed land's power.")
	expect(t, text.Effects(c, a, a.Effects[0].Then), "sacrifice a land, then draw cards equal to the sacrificed land's power")
}

func TestAReminderIsPrintedWhereThereIsRoom(t *testing.T) {
	recruit := OnEntering(Recruit(CreatureToken(mana.Red, "Imp", 1, 1)))
	expect(t, text.Rules(Creature("Test", "{1}", "Wolf", 1, 1, recruit)),
		"When this creature enters, recruit. (Draw a card, then discard a card. If you discarded a nonland card, create a 1/1 red Imp creature token.)")
	if full := text.Rules(Creature("Test", "{1}", "Wolf", 1, 1, slices.Repeat([]Part{recruit}, 6)...)); strings.Contains(full, "(") {
		t.Errorf("a full box has a reminder: %s", full)
	}
}

func TestACopyKeepsItsCardsCostAndText(t *testing.T) {
	c := Creature("The Twins", "{2}", "Elf", 1, 1, Legendary, When(This, Enters).If(Is(This, Nontoken)).Does(CreateCopies(N(1))))
	for _, c := range []*Card{c, c.AsToken} {
		expect(t, text.ManaCost(c), "{2}")
		expect(t, text.Rules(c), "When The Twins enter, if they're not a token, create a token that's a copy of them, except the token isn't legendary.")
	}
}
