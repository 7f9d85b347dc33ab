package rules_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// halfRead are free cards that have words that no grammar will ever read.
var halfRead = []*card.Card{
	printed("Wobble", "Instant", "", "Wobble the moon with a fuzz counter and a 2/3 green Bear creature token with reach."),
	printed("Study and Wobble", "Sorcery", "", "Draw a card.\nWobble the moon.\nYou gain 2 life."),
	printed("Second Thought", "Sorcery", "", "Draw a card.\nIf the moon wobbles, draw two cards instead."),
	printed("Moon Bell", "Artifact", "", "{1}, {T}: Wobble the moon. Activate only as a sorcery."),
	printed("Moon Well", "Land", "", "{T}: Add {G}. The moon wobbles."),
	printed("Moon Calf", "Creature — Ox", "2", "Vigilance\nWhenever you gain life, wobble the moon."),
	printed("Moon Snob", "Creature — Ox", "2", "Whenever you cast an instant, wobbly, or moon spell, draw a card."),
	printed("Moon Shade", "Creature — Shade", "*", "Moon Shade is as big as the moon."),
	printed("Moon Ghost", "Creature — Spirit", "2", "{0}: Wobble this card out of your graveyard."),
	printed("Moon Curse", "Enchantment — Aura", "", "Enchant wobbly thing\nEnchanted creature gets +1/+1."),
}

func printed(name, typeLine, size, text string) *card.Card {
	face := card.PrintedFace{Name: name, ManaCost: "{0}", TypeLine: typeLine, Power: size, Toughness: size, Text: text}
	return pool.Compile(&card.Printed{Name: name, Layout: "normal", Faces: []card.PrintedFace{face}})
}

var catalogWithTools = sync.OnceValue(func() *rules.Catalog { return must(rules.Compile(slices.Concat(everyCard, halfRead))) })

func sitWithTools(t tester, seats ...seat) *table {
	return &table{Game: must(rules.FromPosition(catalogWithTools(), position(seats...))), t: t}
}

// use takes a tool, and answers its questions in turn with picks, words and numbers.
func (g *table) use(tool play.Word, answers string) *table {
	g.t.Helper()
	g.asks(ann, play.ByHand).say(tool)
	for answer := range strings.SplitSeq(answers, " | ") {
		switch shape := g.Decision().Question.Shape(); {
		case answer == "":
		case shape == play.OneWord:
			g.say(play.Word(answer))
		case shape == play.Number:
			g.answer(play.Answer{X: int(answer[0] - '0')})
		case shape == play.YesOrNo:
			g.yes()
		default:
			g.pick(answer)
		}
	}
	return g.asks(ann, play.ByHand)
}

func (g *table) openTools(name string) *table {
	g.t.Helper()
	return g.answer(play.Answer{Play: play.Play{Action: play.UseByHand, Object: g.ref(name)}})
}

func TestASpellStopsAtALineThatIsNotUnderstoodAndRunsTheOthers(t *testing.T) {
	g := sitWithTools(t, seat{hand: "Study and Wobble"}, nobody).cast("Study and Wobble").resolve().asks(ann, play.ByHand)
	equal(t, g.Decision().Prompt, "Wobble the moon.")
	equal(t, []int{g.Player(ann).HandSize, g.life(ann)}, []int{1, 20})
	g.say(play.Done).asks(ann, play.Priority)
	equal(t, g.life(ann), 22)
	equal(t, g.object("Study and Wobble").Zone, card.Graveyard)
}

func TestALineThatAnotherMayChangeIsDoneByHandToo(t *testing.T) {
	g := sitWithTools(t, seat{hand: "Second Thought"}, nobody).cast("Second Thought").resolve()
	equal(t, g.Decision().Prompt, named("Second Thought").Text)
	equal(t, g.say(play.Done).Player(ann).HandSize, 0)
	equal(t, len(oracle.ByHand(named("Second Thought"))), 2)
}

func TestACostThatIsUnderstoodIsPaidAndItsLimitKept(t *testing.T) {
	g := sitWithTools(t, seat{field: "Moon Bell; Forest", hand: "Wobble"}, nobody)
	waiting := &table{Game: g.Clone(), t: t}
	equal(t, waiting.cast("Wobble").Check(g.activating("Moon Bell")) != nil, true)
	g.activate("Moon Bell").resolve().asks(ann, play.ByHand)
	equal(t, g.Decision().Prompt, "Wobble the moon. Activate only as a sorcery.")
	equal(t, g.object("Moon Bell").Tapped && g.object("Forest").Tapped, true)
}

func TestALandMakesItsManaBeforeItsRider(t *testing.T) {
	g := sitWithTools(t, seat{field: "Moon Well", hand: "Llanowar Elves"}, nobody).cast("Llanowar Elves").asks(ann, play.ByHand)
	equal(t, g.Decision().Prompt, "The moon wobbles.")
	equal(t, g.say(play.Done).resolve().object("Llanowar Elves").Zone, card.Battlefield)
}

func TestAToolTriggersWhatItShould(t *testing.T) {
	g := sitWithTools(t, seat{field: "Moon Calf", hand: "Wobble"}, nobody).cast("Wobble").resolve()
	g.use(play.ToolGainLife, "Ann | 3").say(play.Done).resolve().asks(ann, play.ByHand)
	equal(t, g.Decision().Card.Name, "Moon Calf")
	equal(t, g.object("Moon Calf").Keywords, card.Vigilance)
	equal(t, g.events(play.UsedTool)[0].Word, "gain life: 3")
}

func TestHalfOfAListIsNoTriggerAndAnAbilityElsewhereIsNotOnTheBattlefield(t *testing.T) {
	g := sitWithTools(t, seat{field: "Moon Snob; Moon Ghost", hand: "Wobble"}, nobody).cast("Wobble")
	equal(t, g.StackSize(), 1)
	equal(t, len(g.Plays(nil)), 0)
	equal(t, len(g.ByHandPlays(nil)), 3)
}

func TestACreatureIsGivenItsSizeBeforeItCanDie(t *testing.T) {
	g := sitWithTools(t, seat{hand: "Moon Shade"}, nobody).cast("Moon Shade").resolve()
	g.use(play.ToolSize, "Moon Shade | base X/Y | 3 | 4 | for good").say(play.Done).untilStep(bob, play.Main1)
	equal(t, g.object("Moon Shade").Toughness, 4)
}

func TestAnAuraThatIsNotUnderstoodEnchantsAnything(t *testing.T) {
	g := sitWithTools(t, seat{field: "Serra Angel", hand: "Moon Curse"}, nobody).cast("Moon Curse", "Serra Angel").resolve()
	equal(t, g.asks(ann, play.ByHand).say(play.Done).object("Serra Angel").Power, 5)
}

func TestOnlyItsControllerUsesACardAndAHiddenOneIsRevealed(t *testing.T) {
	g := sitWithTools(t, seat{field: "Forest", hand: "Moon Ghost", top: "Wobble"}, seat{field: "Moon Bell"})
	for _, name := range []string{"Moon Bell", "Forest", "Wobble"} {
		equal(t, g.Check(play.Answer{Play: play.Play{Action: play.UseByHand, Object: g.ref(name)}}) != nil, true)
	}
	g.openTools("Moon Ghost").say(play.Done).asks(ann, play.Priority)
	equal(t, g.events(play.Revealed)[0].Card.Name, "Moon Ghost")
}

func TestAToolOffersOnlyCardsThatItsUserHasBeenShown(t *testing.T) {
	g := sitWithTools(t, seat{field: "Moon Bell"}, seat{hand: "Serra Angel", top: "Forest; Swamp"}).openTools("Moon Bell")
	reach := func() string {
		defer g.pick("")
		return g.namesOf(g.say(play.ToolExile).form(play.Answer{}).Slots[0].Options)
	}
	equal(t, reach(), "Moon Bell")
	equal(t, len(g.events(play.UsedTool)), 0)
	g.use(play.ToolLookAtHand, "Bob").use(play.ToolLook, "Bob | 1")
	equal(t, reach(), "Forest; Moon Bell; Serra Angel")
	equal(t, len(g.events(play.UsedTool)), 2)
	equal(t, len(g.View(bob).Players[bob].Shown), 0)
}

func TestWhatWasByHandInASaveStaysSoOnceItIsUnderstood(t *testing.T) {
	facts := *printed("Old Bell", "Artifact", "", "Flash\n{T}: Draw a card.").Printed
	facts.ByHand = []card.HandLine{{Text: "{T}: Draw a card.", Stops: true, Head: "{T}: "}, {Text: "Flash"}}
	old := pool.Compile(&facts)
	equal(t, oracle.ToSave(old).ByHand, facts.ByHand)
	reading := oracle.ReadingInPlay(old)
	equal(t, strings.Contains(reading, "{T}: stop to do part 1") && !strings.Contains(reading, "\nFlash"), true)
	for _, c := range halfRead {
		equal(t, oracle.ReadingInPlay(pool.Compile(oracle.ToSave(c))), oracle.ReadingInPlay(c))
	}
}

func TestEachToolDoesWhatItSays(t *testing.T) {
	in := func(name string, zone card.Zone) func(*table) bool {
		return func(g *table) bool { return g.object(name).Zone == zone }
	}
	angel := func(g *table) play.Object { return g.object("Serra Angel") }
	newest := func(g *table) play.Object { return g.Object(g.Battlefield()[len(g.Battlefield())-1]) }
	told := func(kind play.EventKind) func(*table) bool {
		return func(g *table) bool { return len(g.events(kind)) > 0 }
	}
	for _, c := range []struct {
		tool    play.Word
		answers string
		holds   func(*table) bool
	}{
		{play.ToolDestroy, "Serra Angel", in("Serra Angel", card.Graveyard)},
		{play.ToolSacrifice, "Moon Calf", in("Moon Calf", card.Graveyard)},
		{play.ToolExile, "Serra Angel + Blaze", in("Blaze", card.Exiled)},
		{play.ToolExileFaceDown, "Mountain", func(g *table) bool { return g.Details(g.ref("Mountain"), bob).Printed == nil }},
		{play.ToolDiscard, "Mountain", in("Mountain", card.Graveyard)},
		{play.ToolToHand, "Blaze", in("Blaze", card.Hand)},
		{play.ToolToGraveyard, "Serra Angel", in("Serra Angel", card.Graveyard)},
		{play.ToolToLibrary, "Wobble | shuffled in", in("Wobble", card.Library)},
		{play.ToolToBattlefield, "Mountain | tapped", func(g *table) bool { return g.object("Mountain").Tapped }},
		{play.ToolDraw, "Ann | 1", in("Swamp", card.Hand)},
		{play.ToolMill, "Ann | 1", in("Swamp", card.Graveyard)},
		{play.ToolRevealTop, "Ann | 2", func(g *table) bool { return len(g.View(bob).Players[ann].Shown) == 2 }},
		{play.ToolRevealNext, "", func(g *table) bool { return cardNames(g.View(bob).Players[ann].Shown) == "Swamp" }},
		{play.ToolExileTop, "Ann | 1", in("Swamp", card.Exiled)},
		{play.ToolScry, "1 | surveil | Swamp", in("Swamp", card.Graveyard)},
		{play.ToolSearch, "Ann | Swamp | battlefield", in("Swamp", card.Battlefield)},
		{play.ToolShuffle, "Bob", told(play.Shuffled)},
		{play.ToolLoseLife, "Bob | 4", func(g *table) bool { return g.life(bob) == 16 }},
		{play.ToolDamage, "Bob + Serra Angel | 3", func(g *table) bool { return g.life(bob) == 17 && angel(g).Damage == 3 }},
		{play.ToolPrevent, "Ann | 3", func(g *table) bool { return g.Player(ann).Shield == 3 }},
		{play.ToolAddMana, "2 | red", func(g *table) bool { return g.Player(ann).Mana == mana.Pool{mana.Red: 2} }},
		{play.ToolPayMana, "1 | yes", func(g *table) bool { return g.object("Forest").Tapped }},
		{play.ToolReveal, "Bob", func(g *table) bool { return len(g.View(play.NoSeat).Players[bob].Hand) == 1 }},
		{play.ToolTheyDiscard, "Bob | at random | 1", in("Llanowar Elves", card.Graveyard)},
		{play.ToolTheySacrifice, "Bob | 1 | creature", in("Serra Angel", card.Graveyard)},
		{play.ToolToken, "Ann | 1 | 2/3 green Bear with reach", func(g *table) bool { return newest(g).Keywords == card.Reach }},
		{play.ToolToken, "Ann | 1 | another creature | red | 5 | 6", func(g *table) bool { return newest(g).Toughness == 6 }},
		{play.ToolCopy, "Serra Angel | as it is", func(g *table) bool { return newest(g).Token && newest(g).Power == 4 }},
		{play.ToolAddCounters, "Serra Angel | +1/+1 | 2", func(g *table) bool { return angel(g).Power == 6 }},
		{play.ToolAddCounters, "Bob | fuzz | 2", func(g *table) bool { return g.Details(bob.Ref(), ann).Counters[0].N == 2 }},
		{play.ToolTap, "Serra Angel", func(g *table) bool { return angel(g).Tapped }},
		{play.ToolUntap, "Plains", func(g *table) bool { return !g.object("Plains").Tapped }},
		{play.ToolSize, "Serra Angel | +X/-Y | 2 | 1 | until end of turn", func(g *table) bool {
			return angel(g).Power == 6 && angel(g).Toughness == 3
		}},
		{play.ToolAbility, "Serra Angel | haste | for good", func(g *table) bool { return angel(g).Keywords.Has(card.Haste) }},
		{play.ToolControl, "Serra Angel | Ann | for good", func(g *table) bool { return angel(g).Controller == ann }},
		{play.ToolAttach, "Vow of Duty | Moon Calf", func(g *table) bool { return g.object("Moon Calf").Power == 4 }},
		{play.ToolFight, "Moon Calf | Serra Angel | they fight", func(g *table) bool { return angel(g).Damage > 0 }},
		{play.ToolStatus, "Serra Angel | phase out", told(play.PhasedOut)},
		{play.ToolStatus, "Serra Angel | regenerate", func(g *table) bool {
			return g.use(play.ToolDestroy, "Serra Angel").object("Serra Angel").Tapped
		}},
		{play.ToolAbility, "Forest | becomes Island | for good", func(g *table) bool {
			return slices.Equal(g.Details(g.ref("Forest"), ann).Subtypes, []card.Subtype{"Island"})
		}},
		{play.ToolCounter, "Study and Wobble", in("Study and Wobble", card.Graveyard)},
		{play.ToolCopySpell, "Study and Wobble", told(play.SpellCopied)},
		{play.ToolCast, "Blaze | play it this turn", func(g *table) bool { return g.object("Blaze").Permit != play.NoPermit }},
		{play.ToolRoll, "d20", told(play.DieRolled)},
		{play.ToolGame, "Ann | extra turn", told(play.ExtraTurn)},
	} {
		t.Run(string(c.tool), func(t *testing.T) {
			mine := seat{
				field: "Forest; Plains (tapped); Moon Calf; Moon Snob; Vow of Duty (on Moon Snob)", top: "Swamp",
				hand: "Wobble; Study and Wobble; Mountain", graveyard: "Blaze",
			}
			g := sitWithTools(t, mine, seat{field: "Serra Angel", hand: "Llanowar Elves"})
			g.cast("Study and Wobble").cast("Wobble").resolve()
			equal(t, c.holds(g.use(c.tool, c.answers)), true)
			equal(t, len(g.events(play.UsedTool)) > 0, true)
			g.say(play.Done).asks(ann, play.Priority)
		})
	}
}
