package text_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("\n got: %s\nwant: %s", got, want)
	}
}

func TestCardsThatWereNeverPrintedReadProperly(t *testing.T) {
	const wolf Subtype = "Wolf"
	for want, ability := range map[string]Ability{
		"When this creature enters, it deals 1 damage to each other creature with flying.": OnEntering(
			Deal(This, N(1), Each(Other, Creatures, Flying))),
		"When this creature enters, destroy up to two target artifacts.": OnEntering(
			Destroy(Target(Artifacts).UpTo(2))),
		"When this creature enters, return another target Wolf card from your graveyard to your hand.": OnEntering(
			Return(Target(Other, wolf, InYourGraveyard), Hand)),
		"When this creature enters, you may have target opponent discard two cards.": OnEntering(
			May(You, Discard(TargetOpponent, N(2)))),
		"When this creature enters, you gain X life, where X is the number of Wolves you control.": OnEntering(
			GainLife(You, Count(wolf, YouControl))),
		"Whenever an attacking creature an opponent controls dies, scry 1.": When(
			A(Attacking, Creatures, OpponentControls), Dies).Does(Scry(1)),
		"Whenever this creature is dealt damage, each player loses that much life.": When(
			This, IsDealtDamage).Does(LoseLife(EachPlayer, ThatMany)),
		"During an opponent's turn, red creatures you control get -2/-0 and lose flying.": Static(
			Each(Colored(mana.Red), Creatures, YouControl), Gets(-2, 0), Loses(Flying)).If(OpponentsTurn),
		"{0}: All creatures able to block target creature this turn do so. Activate only during your turn.": Activated().If(
			YourTurn).Does(UntilEndOfTurn(Target(Creatures), Rule(LuresBlockers))),
		"{T}: Add {G} or {W}.": Activated(Tap).Does(AddMana(mana.White.Set()|mana.Green.Set(), N(1))),
		"Whenever an opponent draws their third card each turn, that player mills twelve cards.": When(
			EachPlayer, DrawsACard).WithAnOpponent().NthEachTurn(3).Does(Mill(ThatPlayer, N(12))),
		"At the beginning of each player's end step, destroy a nonland permanent you control.": When(
			EachPlayer, BeginEndStep).Does(PickOne(A(Not(Lands), Permanents, YouControl)), Destroy(Those)),
		"When this creature enters, target creature can't be blocked by tokens until your next turn.": OnEntering(
			UntilYourNextTurn(Target(Creatures), Rule(UnblockableByTokens))),
		"When this creature enters, put two -1/-1 counters on target creature with mana value 3 or less.": OnEntering(
			PutCounters(N(2), Target(Creatures, ValueAtMost(N(3)))).OfKind(MinusOne)),
		"When this creature enters, exile all artifact tokens. Draw a card for each artifact exiled this way.": OnEntering(
			Exile(Each(Artifacts, IsToken)), Draw(You, HowMany(Those))),
		"{T}: Add {W} or {U}.": Activated(Tap).Does(AddMana(mana.White.Set()|mana.Blue.Set(), N(1))),
	} {
		expect(t, text.Rules(Creature("Test", "{1}", "Wolf", 1, 1, ability)), want)
	}
}

func TestItMeansTheLastObjectMentioned(t *testing.T) {
	soldier := pool.FindToken("Soldier")
	c := Creature("Ada, the Test", "{1}", "Human", 1, 1, Legendary,
		When(This, Attacks).Does(PutCounters(N(1), This), Create(N(1), soldier), PutCounters(N(2), This)))
	expect(t, text.Rules(c),
		"Whenever Ada attacks, put a +1/+1 counter on it. Create a 1/1 white Soldier creature token. Put two +1/+1 counters on Ada.")
}

func TestATextBoxHasKeywordsModesAndQuotes(t *testing.T) {
	expect(t, text.Rules(Instant("Test", "{1}", Spell(Draw(You, N(1))), Spell(Counter(Target(Stack)).Unless(ItsController, "{2}")))),
		"Choose one —\n• Draw a card.\n• Counter target spell unless its controller pays {2}.")
	expect(t, text.Rules(Creature("Test", "{1}", "Egg", 0, 1, Defender, Reach, OnEntering(Create(N(2), pool.FindToken("Dragon"))))),
		"Defender, reach\nWhen this creature enters, create two 2/2 red Dragon creature tokens with flying and "+
			`"{R}: This token gets +1/+0 until end of turn."`)
}

func TestEveryAbilityInThePoolPrintsWellFormedText(t *testing.T) {
	wellFormed := regexp.MustCompile(`(?s)^[A-Z{+−].*([.}]|\.")$|^Enchant \w+$`)
	blemish := regexp.MustCompile(`  | [,.]|\.\.|nothing|%!`)
	for _, c := range slices.Concat(pool.Cards(), pool.Tokens(), pool.Extras()) {
		for i := range c.Abilities {
			if got := text.Ability(c, &c.Abilities[i]); !wellFormed.MatchString(got) || blemish.MatchString(got) {
				t.Errorf("%s: %q", c.Name, got)
			}
		}
	}
}

func TestEveryVerbHasWords(t *testing.T) {
	c := Sorcery("Test", "{1}")
	delayed := When(This, Dies).Does(Scry(1))
	for verb := range Ventures + 1 {
		e := Effect{
			Verb: verb, Subject: You, Object: This, Change: Gets(1, 1), Token: pool.FindToken("Treasure"),
			Delayed: &delayed, Words: []string{"yes", "no"},
		}
		if text.Effects(c, &Ability{}, []Effect{e}) == "" {
			t.Errorf("verb %d prints nothing", verb)
		}
	}
}

func TestAnOfferSpeaksToThePlayerWhoGetsIt(t *testing.T) {
	c := Instant("Test", "{1}", Spell(Destroy(Target(Lands)), May(ItsController, Search(ItsController, Hand, Lands))))
	a := &c.Abilities[0]
	expect(t, text.Effects(c, a, a.Effects[1].Then), "search your library for a land card, reveal it, put it into your hand, then shuffle")
	expect(t, text.Effects(c, a, []Effect{Deal(This, X, AnyTarget)}), "Test deals X damage to any target")
}

func TestTargetsAreDescribedForPrompts(t *testing.T) {
	for want, target := range map[string]Selector{
		"target nonblack creature":                                      Target(Non(mana.Black), Creatures),
		"target player or planeswalker":                                 Target(Planeswalkers).OrPlayer(),
		"target creature you own, or any number if kicked":              Target(Creatures, YouOwn).OrAnyNumberIfKicked(),
		"two target artifacts and/or lands":                             Target(Artifacts | Lands).Times(2),
		"up to three other targets":                                     AnyTarget.UpTo(3).Differing(FromOtherTargets),
		"for each opponent, up to one target land that player controls": Target(Lands, OpponentControls).ForEachOpponent(),
	} {
		expect(t, text.Target(&target), want)
	}
}

func TestCostsAndTypeLinesAreInPrintedOrder(t *testing.T) {
	treasure := pool.FindToken("Treasure")
	expect(t, text.Cost(treasure, SacrificeThis.Plus(PayLife(2)).Plus(Tap).Plus(Pay("{1}"))), "{1}, {T}, Pay 2 life, Sacrifice this token")
	expect(t, text.TypeLine(treasure), "Token Artifact — Treasure")
	expect(t, text.TypeLine(Creature("Test", "{1}", "Golem Wizard", 1, 1, Artifacts, Legendary)), "Legendary Artifact Creature — Golem Wizard")
	expect(t, text.ManaCost(treasure)+text.ManaCost(pool.Find("Forest")), "")
}

func TestAChangeIsSummedUpWithoutItsBonus(t *testing.T) {
	for want, a := range map[string]Ability{
		"":                                      Static(This, Gets(2, 2)),
		"flying, can't attack its controller":   Static(This, Gets(2, 2), Gains(Flying), Rule(CannotAttackYou)),
		"legendary, can't be blocked by tokens": Static(This, Rule(CountsAsLegendary|UnblockableByTokens)),
		"power and toughness equal to your life total": Static(This, BaseEqualTo(YourLife)),
		"is an Elf, base 5/5, loses reach":             Static(This, Becomes("Elf"), Base(5, 5), Loses(Reach)),
	} {
		expect(t, text.Change(&a.Change), want)
	}
}

func TestEveryKeywordIsExplained(t *testing.T) {
	for keyword := Keywords(1); len(keyword.Names()) > 0; keyword <<= 1 {
		if text.Explain(keyword) == "" {
			t.Errorf("%s is not explained", keyword.Names())
		}
	}
}

func TestEveryRuleIsPrintedAndSummedUp(t *testing.T) {
	for rule := CannotAttackYou; rule <= CountsAsLegendary; rule <<= 1 {
		c := Creature("Test", "{1}", "Wolf", 1, 1, Static(This, Rule(rule)), OnEntering(UntilEndOfTurn(This, Rule(rule))))
		if text.Change(&c.Abilities[0].Change) == "" || text.Ability(c, &c.Abilities[0]) == "." || text.Effects(c, &c.Abilities[1], c.Abilities[1].Effects) == "" {
			t.Errorf("rule %#x has no words somewhere", rule)
		}
	}
}

func TestAFamilyOfKeywordsIsExplainedByItsMember(t *testing.T) {
	expect(t, text.Explain(ProtectionFromRed), "Nothing red can block, target, damage, enchant or equip it.")
	expect(t, text.Explain(Islandwalk), "It cannot be blocked while the defending player controls an Island.")
	expect(t, text.Explain(Islandwalk|Swampwalk), "")
}
