package decks_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/internal/unknown"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func printed(name, cost, types, text string) *card.Printed {
	face := card.PrintedFace{Name: name, ManaCost: cost, TypeLine: types, Text: text}
	return &card.Printed{Name: name, Layout: "normal", Faces: []card.PrintedFace{face}}
}

func legend(name, text string) *card.Printed {
	return printed(name, "{G}", "Legendary Creature — Elf", text)
}

func TestIdentityCountsSymbolsAndLandTypesButNotReminders(t *testing.T) {
	twoFaced := printed("Ann", "{W}", "Creature", "")
	twoFaced.Faces = append(twoFaced.Faces, card.PrintedFace{TypeLine: "Creature", Colors: []string{"R"}})
	for p, want := range map[*card.Printed]string{
		printed("Ann", "{2/W}{B/P}", "Creature", "{T}, {G/U}: Add {C}."):  "WUBG",
		printed("Ann", "{B}", "Creature", "Extort (You may pay {W/B}.)"):  "B",
		printed("Ann", "", "Land — Island Forest", ""):                    "UG",
		printed("Ann", "{1}", "Artifact", "Search for a Plains. Go Big."): "",
		twoFaced: "WR",
	} {
		got := ""
		for color := range p.Identity().All {
			got += color.Letter()
		}
		if got != want {
			t.Errorf("%v has the identity %q, want %q", p.Faces, got, want)
		}
	}
	if got := decks.Identity(pool.Find("Rakdos Guildgate")); got != mana.Black.Set()|mana.Red.Set() {
		t.Errorf("a built-in land has the identity %v", got)
	}
}

func TestWhoMayBeACommander(t *testing.T) {
	ship := printed("Ann", "", "Legendary Artifact — Spacecraft", "")
	ship.Faces[0].Power = "4"
	const bug = "As long as Ann isn't on the battlefield, it's a 2/2 Elf creature."
	for p, want := range map[*card.Printed]bool{
		legend("Ann", ""): true,
		ship:              true,
		printed("Ann", "", "Legendary Artifact — Vehicle", ""):                     true,
		printed("Ann", "", "Legendary Planeswalker", "Ann can be your commander."): true,
		printed("Ann", "", "Legendary Planeswalker", bug):                          true,
		printed("Ann", "", "Legendary Planeswalker", ""):                           false,
		printed("Ann", "", "Legendary Artifact — Spacecraft", ""):                  false,
		printed("Ann", "", "Legendary Enchantment — Background", ""):               false,
		printed("Ann", "", "Creature — Elf", ""):                                   false,
	} {
		if decks.CanCommand(p) != want {
			t.Errorf("%v: want %t", p.Faces, want)
		}
	}
}

func TestWhoMayBeCommandersTogether(t *testing.T) {
	background := printed("Bob", "", "Legendary Enchantment — Background", "")
	for _, c := range []struct {
		ability string
		other   *card.Printed
		want    bool
	}{
		{"Flying\nPartner (A reminder.)", legend("Bob", "Partner"), true},
		{"Partner", legend("Ann", "Partner"), false},
		{"Partner", legend("Bob", ""), false},
		{"Partner", legend("Bob", "Partner with Ann"), false},
		{"Partner", legend("Bob", "Partner—Twins"), false},
		{"Partner", background, false},
		{"Partner with Bob", legend("Bob", "Partner with Ann"), true},
		{"Partner with Bob", legend("Bob", "Partner with Cy"), false},
		{"Partner with Bob", printed("Bob", "", "Creature", "Partner with Ann"), false},
		{"Partner—Twins", legend("Bob", "Partner—Twins"), true},
		{"Partner—Twins", legend("Bob", "Partner—Rivals"), false},
		{"Friends forever", legend("Bob", "Partner—Friends forever"), true},
		{"Choose a Background", background, true},
		{"Choose a Background", legend("Bob", "Choose a Background"), false},
		{"Doctor's companion", printed("Bob", "", "Legendary Creature — Time Lord Doctor", ""), true},
		{"Doctor's companion", printed("Bob", "", "Legendary Creature — Human Time Lord Doctor", ""), false},
	} {
		ann := legend("Ann", c.ability)
		if decks.CanPartner(ann, c.other) != c.want || decks.CanPartner(c.other, ann) != c.want {
			t.Errorf("%q with %v: want %t", c.ability, c.other.Faces, c.want)
		}
	}
}

// led is a deck of some cards, the first its commander, and Forests up to a hundred.
func led(cards ...*card.Card) decks.Deck {
	forests := slices.Repeat([]*card.Card{pool.Find("Forest")}, 100-len(cards))
	return decks.Deck{Cards: append(forests, cards...), Commanders: cards[:1]}
}

func standing(name string, legalities map[card.Format]card.Legality) *card.Card {
	p := printed(name, "{1}", "Artifact", "")
	p.Legalities = legalities
	return pool.Compile(p)
}

func expectProblems(t *testing.T, got []string, want string) {
	t.Helper()
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACommanderDecksProblemsNameTheCard(t *testing.T) {
	ann, bears, blaze := pool.Compile(legend("Ann", "")), pool.Find("Grizzly Bears"), pool.Find("Blaze")
	piper := pool.Compile(legend("Pip", "If Pip is your commander, choose a color before the game begins."))
	trio := pool.Compile(printed("Trio", "{G}", "Sorcery", "A deck can have up to three cards named Trio."))
	banned := standing("Axe", map[card.Format]card.Legality{decks.Commander: card.Banned})
	joke := standing("Hat", map[card.Format]card.Legality{})
	short, pair := led(ann), led(ann, piper)
	short.Cards, pair.Commanders = short.Cards[1:], []*card.Card{ann, piper}
	for _, c := range []struct {
		deck decks.Deck
		want string
	}{
		{led(ann, bears, trio, trio, trio), ""},
		{led(piper, blaze), ""},
		{led(unknown.Card("Cy"), blaze), ""},
		{led(ann, blaze), "Blaze is outside the commander's colour identity: it has red."},
		{led(ann, bears, bears), "Grizzly Bears has 2 copies; the limit is 1."},
		{led(ann, trio, trio, trio, trio), "Trio has 4 copies; the limit is 3."},
		{led(ann, banned, joke), "Axe is banned in Commander. Hat is not legal in Commander."},
		{led(bears), "Grizzly Bears cannot be a commander."},
		{pair, "Ann and Pip cannot be commanders together."},
		{short, "The deck needs exactly 100 cards, and has 99."},
		{decks.Deck{Cards: led(ann).Cards}, "The deck has no commander."},
	} {
		expectProblems(t, c.deck.ProblemsAt(play.Commander), c.want)
	}
}

func TestARestrictedCardIsLegalOnce(t *testing.T) {
	gem := standing("Gem", map[card.Format]card.Legality{"vintage": card.Restricted})
	deck := led(gem)
	expectProblems(t, deck.ProblemsIn("vintage", nil), "")
	expectProblems(t, deck.ProblemsIn("modern", nil), "Gem is not legal in Modern.")
	asGem := func(string) *card.Printed { return gem.Printed }
	expectProblems(t, deck.ProblemsIn("modern", asGem), "Forest is not legal in Modern. Gem is not legal in Modern.")
	deck.Sideboard = []*card.Card{gem}
	expectProblems(t, deck.ProblemsIn("vintage", nil), "Gem is restricted to one copy in Vintage.")
}

func TestPlanarAndSchemeDecksHaveTheirOwnLimits(t *testing.T) {
	deck := led(pool.Find("Forest"))
	expectProblems(t, deck.ProblemsAt(play.Planechase), "")
	deck.Planes = slices.Repeat([]*card.Card{pool.Compile(printed("Rift", "", "Phenomenon", ""))}, 3)
	deck.Schemes = slices.Repeat([]*card.Card{pool.Compile(printed("Plot", "", "Scheme", ""))}, 2)
	expectProblems(t, deck.ProblemsAt(play.Planechase), "Rift has 3 copies; the limit is 1. "+
		"The planar deck needs 10 cards, and has 3. The planar deck has 3 phenomena; the limit is 2.")
	expectProblems(t, deck.ProblemsAt(play.Archenemy), "The scheme deck needs 20 cards, and has 2.")
}
