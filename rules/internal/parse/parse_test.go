package parse

import (
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
)

const (
	aSorcery  = "Sorcery"
	aCreature = "Creature — Goblin"
)

func invented(typeLine, text string) Printed {
	f := Face{Name: "Tallow Imp", ManaCost: "{1}{R}", TypeLine: typeLine, Text: text}
	if strings.Contains(typeLine, "Creature") {
		f.Power, f.Toughness = "2", "2"
	}
	return Printed{Layout: "normal", Faces: []Face{f}}
}

// readingOf is a card's reading, less its first line, which has only its facts.
func readingOf(t *testing.T, p Printed) string {
	t.Helper()
	compiled, gaps := Card(p, Fixtures{})
	if gaps != nil {
		t.Fatalf("gaps: %+v", gaps)
	}
	if err := program.Check(compiled); err != nil {
		t.Fatal(err)
	}
	_, abilities, _ := strings.Cut(reading.Card(compiled), "\n")
	return strings.TrimSpace(abilities)
}

func TestWordsAreReadAsEnglishMeansThem(t *testing.T) {
	for _, c := range []struct{ about, typeLine, text, want string }{
		{
			"a modifier is shared by a list", aSorcery, "Tap target Wall or land you control.",
			"target land or Wall you control",
		},
		{
			"a keyword belongs to the creatures of a list", aSorcery, "Tap target land or creature with reach.",
			"land or",
		},
		{
			"it is not the verb's own subject", aCreature, "Whenever a Wall enters, this " +
				"creature deals 9 damage to it.",
			"this deals 9 damage to the event's object",
		},
		{
			"it is not what has just been sacrificed", aCreature,
			"Whenever this creature blocks, you may sacrifice a Wall. If you do, it gets +9/+0 until end of turn.",
			"then this gets +9/+0",
		},
		{
			"it is not the token that X sizes", aCreature,
			"When this creature dies, create an X/X red Ooze creature token, where X is its toughness.",
			"this's toughness",
		},
		{
			"that player is the controller that was implied", aCreature,
			"Whenever a Wall an opponent controls dies, that player mills nine cards.",
			"the event's controller mills nine cards",
		},
		{
			"a verb in the third person keeps its subject", aSorcery, "Target player mills nine cards " +
				"and gains 9 life.",
			"the target gains 9 life",
		},
		{
			"an imperative does not", aSorcery, "Target player mills nine cards, then gain 9 life.",
			"then gain 9 life",
		},
		{
			"may reaches to the end of its verbs", aSorcery, "You may mill nine cards, then gain 9 life.",
			"may (mill nine cards; then gain 9 life)",
		},
		{
			"a sentence about a branch's token is in the branch", aSorcery,
			"You may pay {9}. If you do, create a 9/9 red Ooze creature token. Tap it.",
			"and if so, (create",
		},
		{
			"instead replaces the sentence before", aSorcery,
			"Tallow Imp deals 8 damage to target Wall.\nZeal — If you control a Yeti, it deals 9 damage instead.",
			"otherwise this deals 8 damage",
		},
		{
			"for each scales", aSorcery, "You gain 9 life for each Yeti you control.",
			"9 times (the number of Yetis you control)",
		},
		{
			"X is fixed once for two verbs", aSorcery,
			"You gain X life and mill X cards, where X is the number of cards in your library.",
			"ake the number (the number of cards in your library) as <A>",
		},
		{
			"a duration is shared", aSorcery, "Target Yeti gets +9/+0 and target Wall gets +0/+9 until end of turn.",
			"+9/+0 until end of turn",
		},
		{
			"a rule binds those that come later", aSorcery, "Yetis can't block this turn.",
			"et up",
		},
		{
			"an ability works where its words put it", aCreature, "{9}: Return this card from your " +
				"graveyard to your hand.",
			"works from a graveyard",
		},
		{
			"two nouns are changed once", aCreature, "Yetis you control and other Walls you control get +9/+9.",
			"Yeti you control) or",
		},
	} {
		t.Run(c.about, func(t *testing.T) {
			if got := readingOf(t, invented(c.typeLine, c.text)); !strings.Contains(got, c.want) {
				t.Errorf("%q reads as %q, which lacks %q", c.text, got, c.want)
			}
		})
	}
}

func TestWhatIsUnclearIsAGap(t *testing.T) {
	for _, text := range []string{
		"Mill X cards.",
		"Tap it.",
		"That player mills nine cards.",
		"Mill that many cards.",
		"Target Yeti fights target Wall. Tap it.",
		"Mill a card and gain 9 life for each Yeti you control.",
		"Target Yeti gets +9/+9.",
		"Otherwise, mill nine cards.",
		"Mill nine cards with feeling.",
		"Tap target Yeti card.",
		"Choose one —",
		"Untap target creature. ~ deals 9 damage to any target. Tap that creature.",
		"Prevent all damage a source would deal this turn.",
		"Target player looks at the top nine cards of your library, then puts them back in any order.",
		"You gain life equal to the number of Yetis that entered the battlefield under your control this turn.",
		"Search target player's hand and/or library for a Yeti card and exile it.",
	} {
		if _, gaps := Card(invented(aSorcery, text), Fixtures{}); len(gaps) != 1 || gaps[0].Line != text {
			t.Errorf("%q has gaps %+v", text, gaps)
		}
	}
}

func TestACardWithAGapKeepsTheRest(t *testing.T) {
	compiled, gaps := Card(invented(aCreature, "Flying\nHum a tune.\n{9}: Mill nine cards."), Fixtures{})
	if len(gaps) != 1 || compiled.Power != 2 || compiled.Keywords == 0 || len(compiled.Abilities) != 1 {
		t.Errorf("got %+v with gaps %+v", compiled, gaps)
	}
}

func FuzzAnyTextIsACardOrAGap(f *testing.F) {
	for _, text := range []string{
		"Flying\n{T}: Add {G}.",
		"Choose one —\n• Mill a card.\n• Tap target Yeti.",
		"Roll a d20.\n1—9 | Mill a card.\n10—20 | Roll a d20.",
		`Yetis you control have "Yetis you control have "Flying"".`,
		"Tap target " + strings.Repeat("Yeti or ", 400) + "Wall.",
		"Tap target Yeti " + strings.Repeat("blocking a Yeti ", 200) + ".",
		strings.Repeat("Mill a card, then ", 200) + "mill a card.",
		strings.Repeat("You may mill a card. If you do, tap it. ", 90),
		strings.Repeat("For each Yeti, ", 200) + "mill a card.",
		strings.Repeat("(", 2000) + strings.Repeat("{", 1000) + "\xff\"",
		strings.Repeat("Mill a card.\n", 300),
		strings.Repeat("x", 1<<20),
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, typeLine := range []string{aSorcery, aCreature} {
			compiled, gaps := Card(invented(typeLine, text), Fixtures{})
			if compiled == nil || compiled.Name == "" {
				t.Fatal("no card")
			}
			if gaps == nil && program.Check(compiled) == nil && reading.Card(compiled) == "" {
				t.Error("no reading")
			}
		}
	})
}

func BenchmarkGrammar(b *testing.B) {
	for b.Loop() {
		newGrammar()
	}
}

// BenchmarkOneGame compiles as many different cards as two sixty-card decks could have, and the grammar with them.
func BenchmarkOneGame(b *testing.B) {
	const different = 80
	cards := legalCards(b)
	for b.Loop() {
		newGrammar()
		forms := make([]*ir.Card, 0, different)
		for i := range different {
			if form, gaps := Card(cards[i*len(cards)/different].printed(), Fixtures{}); gaps == nil {
				forms = append(forms, form)
			}
		}
		if _, err := program.Compile(forms); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCorpus(b *testing.B) {
	cards := legalCards(b)
	for b.Loop() {
		for _, c := range cards {
			Card(c.printed(), Fixtures{})
		}
	}
}
