package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/foresight"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const invention = "Oddment"

// withInvention is a position with an invented card in Ann's hand. Its size is 2/2 if it has one.
func withInvention(t *testing.T, cost, typeLine, text string, players ...string) play.Position {
	t.Helper()
	face := card.PrintedFace{Name: invention, ManaCost: cost, TypeLine: typeLine, Text: text}
	if strings.Contains(typeLine, "Creature") || strings.Contains(typeLine, "Vehicle") {
		face.Power, face.Toughness = "2", "2"
	}
	c := pool.Compile(&card.Printed{Name: invention, Layout: "normal", Faces: []card.PrintedFace{face}})
	if len(c.Gaps) > 0 {
		t.Fatal(c.Gaps)
	}
	position := staged(t, players...)
	position.Cards = append(position.Cards, play.Placement{Ref: 1000, Card: c, Zone: card.Hand})
	return position
}

// clickInvention seats Ann at such a position, and has her click the card. A land in hand keeps her turn open.
func clickInvention(t *testing.T, cost, typeLine, text, ann, ben string) *robot {
	t.Helper()
	r := sitAt(t, withInvention(t, cost, typeLine, text, "hand: [Plains], "+ann, ben), 1)
	r.press(r.held(invention).ID)
	return r
}

func (r *robot) pickNamed(name string, zone card.Zone) {
	r.t.Helper()
	r.press(r.node(name, zone.String()).ID)
}

func (r *robot) expectLogged(want string) {
	r.t.Helper()
	var lines []string
	for _, line := range r.table.log.logLines() {
		lines = append(lines, line.Text)
	}
	if !slices.Contains(lines, want) {
		r.t.Errorf("the log lacks %q: %q", want, lines)
	}
}

func TestDamageIsDividedAsThePlayerLikes(t *testing.T) {
	r := clickInvention(t, "{R}", "Sorcery", "Oddment deals 4 damage divided as you choose among one or two targets.",
		"battlefield: [Mountain]", "battlefield: [Hill Giant]")
	r.pickNamed("Hill Giant", card.Battlefield)
	r.pick(play.Seat(1).Ref())
	r.expect("2 to Hill Giant")
	r.press("portion/0/+")
	r.press("portion/0/+")
	r.press("primary")
	r.expectLogged("Oddment deals 3 damage to Hill Giant.")
	r.expectLogged("Oddment deals 1 damage to Ben.")
}

func TestATargetSetsTheXThatItNeeds(t *testing.T) {
	r := clickInvention(t, "{X}{B}", "Sorcery", "Destroy target creature with mana value X.",
		"battlefield: [6 Swamp]", "battlefield: [Hill Giant, Grizzly Bears]")
	r.expect("X = 4")
	r.pickNamed("Grizzly Bears", card.Battlefield)
	r.expect("X = 2")
	r.press("primary")
	r.expectLogged("Ben's Grizzly Bears is destroyed.")
}

func TestAnOptionalTargetCanBeLeftOutBeforeAnother(t *testing.T) {
	r := clickInvention(t, "{U}", "Sorcery", "Tap up to two target creatures. Target player draws a card.",
		"battlefield: [Island], library: [Island]", "battlefield: [Hill Giant, Grizzly Bears]")
	r.pickNamed("Hill Giant", card.Battlefield)
	r.press("button/No more of these")
	r.pick(play.Seat(0).Ref())
	r.expectLogged("Ben's Hill Giant becomes tapped.")
}

func TestCreatureTypesAreSearchedAndTheDecksOwnComeFirst(t *testing.T) {
	r := clickInvention(t, "{G}", "Enchantment", "As this enchantment enters, choose a creature type.",
		"battlefield: [Forest], library: [2 Grizzly Bears]", "library: [Island]")
	r.Must(uitest.Primary, uitest.Labelled("Choose Bear"))
	r.Press('G', 'U') // these letters are no shortcuts here
	r.Type("gobx")
	r.Press(ui.Backspace)
	r.Press(ui.Space)
	r.Settle()
	r.expectLogged("Ann chooses Goblin for Oddment.")
	r.Must(func(n *scene.Node) bool { return n.Kind == scene.KindBadge && n.Label == "Goblin" })
}

func TestThePlayerPicksWhatConvokesAndWhatIsDelved(t *testing.T) {
	r := clickInvention(t, "{1}{G}", "Creature — Newt", "Convoke",
		"battlefield: [Forest, Hill Giant, Grizzly Bears]", "life: 20")
	kept, tapped := "Hill Giant", "Grizzly Bears"
	if r.onTable(kept).Glow != scene.GlowPaying {
		kept, tapped = tapped, kept
	}
	r.pickNamed(tapped, card.Battlefield)
	r.pickNamed(kept, card.Battlefield)
	r.press("primary")
	if r.untapped(kept) != 1 || r.untapped(tapped) != 0 {
		t.Errorf("%s should be tapped, and not %s", tapped, kept)
	}

	r = clickInvention(t, "{1}{G}", "Creature — Newt", "Delve",
		"battlefield: [2 Forest], graveyard: [Shock]", "life: 20")
	r.pickNamed("Shock", card.Graveyard)
	r.press("primary")
	r.expectLogged("Ann's Shock is exiled.")
}

func TestCrewCountsPower(t *testing.T) {
	r := clickInvention(t, "{1}", "Artifact — Vehicle", "Crew 4",
		"battlefield: [Forest, Hill Giant, Grizzly Bears, Llanowar Elves]", "life: 20")
	r.pickNamed(invention, card.Battlefield)
	r.pickNamed("Hill Giant", card.Battlefield)
	r.expect("total power 4 or more. So far: 3.")
	r.pickNamed("Grizzly Bears", card.Battlefield)
	r.press("primary")
	if got := r.onTable(invention).Card.Stats; got != "2/2" {
		t.Errorf("once crewed its size is %q", got)
	}
	r.expect("artifact creature")
}

func TestAClickNeverCyclesACardUnasked(t *testing.T) {
	r := clickInvention(t, "{6}", "Creature — Newt", "Cycling {1}",
		"battlefield: [Forest], library: [Island]", "life: 20")
	r.choose("Cycling {1}")
	r.held("Island")
}

func TestAPlayersCountersEmblemsAndCrownAreShown(t *testing.T) {
	r := clickInvention(t, "{W}", "Sorcery", "You become the monarch. You get {E}{E}. Each opponent gets three poison "+
		"counters. It becomes night. You get an emblem with \"Creatures you control get +1/+1.\"",
		"battlefield: [Plains]", "life: 20")
	for _, label := range []string{"monarch", "energy 2", "poison 3", "Night", "Emblem"} {
		r.Must(func(n *scene.Node) bool { return n.Kind == scene.KindBadge && n.Label == label })
	}
	r.expectLogged("Ann becomes the monarch.")
	r.expectLogged("Ann gets Oddment Emblem.")
}

func TestAFaceDownCreatureIsKnownOnlyToItsController(t *testing.T) {
	position := withInvention(t, "{5}{G}", "Creature — Newt", "Morph {G}",
		"battlefield: [4 Forest], library: [Island]", "hand: [Plains], library: [Island]")
	r := sitAt(t, position, 2)
	r.goOnTo("main phase")
	r.press(r.held(invention).ID)
	r.choose("Cast Oddment with morph")
	for r.table.view.Turn.Active == 0 || r.table.status.Wait != session.Asking {
		r.press("primary")
	}
	r.HoverNode(r.onTable("Face-down card"))
	r.Settle()
	names := func(n *scene.Node) bool { return strings.Contains(n.Label+n.Card.Face.Name, invention) }
	if n, shown := r.Find(names); shown {
		t.Errorf("Ben sees %q", n.Label)
	}
}

func TestAChoiceAmongHiddenCardsWaitsForTheCurtain(t *testing.T) {
	for _, text := range []string{
		"Target player surveils 2.",
		"Target player exiles a card from their hand.",
	} {
		position := withInvention(t, "{U}", "Sorcery", text,
			"battlefield: [Island]", "hand: [Hill Giant, Serra Angel], library: [Shock, Overrun]")
		r := sitAt(t, position, 2)
		r.goOnTo("main phase")
		r.press(r.held(invention).ID)
		r.pick(play.Seat(1).Ref())
		for r.table.view.Decision.Question == play.Priority {
			r.press("primary")
		}
		if status := r.table.status; status.Wait != session.Curtain || status.Seat != 1 {
			t.Errorf("at %q the table waits for %+v", text, status)
		}
	}
}

func TestOnlyACardWithKickerLinksToIt(t *testing.T) {
	for text, want := range map[string]bool{
		"Kicker {1}": true, "Multikicker {1}": true, "Buyback {1}": false,
		"As an additional cost to cast this spell, you may discard a card.": false,
	} {
		r := sitAt(t, withInvention(t, "{9}", "Sorcery", text+"\nDraw a card.", "hand: [Plains]", "life: 20"), 1)
		r.HoverNode(r.held(invention))
		if _, got := r.Find(uitest.Labelled("Kicker")); got != want {
			t.Errorf("with %q, a link to Kicker is %v", text, got)
		}
	}
}

func TestAHintSaysHowToUseACardThatItDoesNotCast(t *testing.T) {
	r := sitAt(t, withInvention(t, "{6}{U}", "Sorcery", "Draw three cards.\nForetell {U} (Some reminder.)",
		"battlefield: [2 Island]", "life: 20"), 1)
	r.Press('H')
	r.expect("Pick “Foretell {U}”.")
}

func TestAKeywordThatTheManualLacksIsNoLink(t *testing.T) {
	r := sitAt(t, withInvention(t, "{9}", "Creature — Newt", "Flying\nFrenzy 1", "hand: [Plains]", "life: 20"), 1)
	if r.HoverNode(r.held(invention)); !r.Shows("Flying") || r.Shows("Frenzy") {
		t.Errorf("the links are wrong: %s", r.Describe())
	}
}

func TestEvidenceIsCountedAsItIsCollected(t *testing.T) {
	r := clickInvention(t, "{G}", "Sorcery", "As an additional cost to cast this spell, collect evidence 5.\nDraw a card.",
		"battlefield: [Forest], graveyard: [Hill Giant, Shock, Overrun]", "life: 20")
	r.pick(r.table.view.Players[0].Graveyard[0].Ref)
	r.expect("total mana value 5 or more. So far: 4.")
}

// aboutToLearn is a table at which Sums, a Lesson, can be chosen from the sideboard.
func aboutToLearn(t *testing.T) *robot {
	invent := func(name, typeLine, text string) *card.Card {
		face := card.PrintedFace{Name: name, ManaCost: "{0}", TypeLine: typeLine, Text: text}
		return pool.Compile(&card.Printed{Name: name, Layout: "normal", Faces: []card.PrintedFace{face}})
	}
	study, lesson := invent(invention, "Sorcery", "Learn."), invent("Sums", "Sorcery — Lesson", "You gain 3 life.")
	table := setup.Default()
	table.Chairs[0] = table.Chairs[0].With(decks.New("School", slices.Repeat([]*card.Card{study}, 20), []*card.Card{lesson}))
	r := start(t, table)
	for r.table.view.Turn.Active != 0 || !strings.Contains(r.Scene().Prompt, "main phase") {
		if r.Shows("Keep") {
			r.choose("Keep")
		} else {
			r.press("primary")
		}
	}
	r.press(r.held(invention).ID)
	r.expect("If not, you may take a card from your sideboard.")
	r.choose("No")
	return r
}

func TestALessonCanBeReadBeforeItIsLearnt(t *testing.T) {
	r := aboutToLearn(t)
	r.HoverNode(r.Must(uitest.WithID("button/Sums")))
	r.Must(func(n *scene.Node) bool { return n.Card.Face.Text == "You gain 3 life." })
}

func TestALessonCanBeReadAndLearntOnAPhone(t *testing.T) {
	ann := aboutToLearn(t).withPhones(0).phones[0]
	ann.Touch(ann.Card("Sums").Zoom)
	if sheet := ann.Page.Sheet; sheet == nil || sheet.Title != "Sums" || len(sheet.Pictures) != 1 {
		t.Fatalf("the sheet is %+v", sheet)
	}
	ann.Pick("Sums")
	ann.Press("Choose Sums")
	ann.Await("it in hand", func() bool { return ann.Card("Sums").Glow == "playable" })
}

func TestAMonarchWhoIsNamedAgainIsLoggedOnce(t *testing.T) {
	r := clickInvention(t, "{0}", "Enchantment", "{0}: You become the monarch.", "life: 20", "life: 20")
	for range 2 {
		r.pickNamed(invention, card.Battlefield)
	}
	count := func(sentence string) (n int) {
		for _, line := range r.table.log.logLines() {
			n += strings.Count(line.Text, sentence)
		}
		return n
	}
	if uses, crownings := count("Ann activates"), count("becomes the monarch"); uses != 2 || crownings != 1 {
		t.Errorf("%d uses are logged, and %d crownings", uses, crownings)
	}
}

func TestTheCombatPreviewMarksAPermanentThatIsACreatureOnlyForNow(t *testing.T) {
	const text = "{0}: Target land becomes a 1/1 creature until end of turn. It's still a land."
	r := clickInvention(t, "{0}", "Enchantment", text, "battlefield: [Forest]", "battlefield: [Serra Angel]")
	r.pickNamed(invention, card.Battlefield)
	r.pickNamed("Forest", card.Battlefield)
	r.press("button/All attack")
	outlook, _ := foresight.Combat(r.table.game.Referee(), r.table.ask.draft.Answer)
	if _, foreseen := outlook.Dies[r.table.ask.draft.Answer.Pairs[0].From]; !foreseen {
		t.Errorf("the preview says nothing of the land's fate: %+v", outlook)
	}
}

func TestTheDiscardAtTheEndOfATurnNamesTheHandSizeInForce(t *testing.T) {
	position := withInvention(t, "{0}", "Enchantment", "Your maximum hand size is reduced by four.",
		"hand: [5 Serra Angel]", "life: 20")
	r := sitAt(t, position, 1)
	r.press(r.held(invention).ID)
	r.goOnTo("Discard 2 cards")
	r.expect("You may keep only 3 cards.")
}
