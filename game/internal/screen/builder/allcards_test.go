package builder

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

var invented = strings.ReplaceAll(`
{"name":"Ann","layout":"normal","mana_cost":"{G}","type_line":"Legendary Creature — Elf","power":"1","toughness":"1",
 "oracle_text":"Partner","edhrec_rank":1,"legalities":{"commander":"legal"}}
{"name":"Bob","layout":"normal","mana_cost":"{R}","type_line":"Legendary Creature — Orc","power":"1","toughness":"1",
 "oracle_text":"Partner","edhrec_rank":2,"legalities":{"commander":"legal"}}
{"name":"Tin Juggler","layout":"normal","mana_cost":"{3}","type_line":"Artifact","edhrec_rank":3,
 "oracle_text":"{T}: Draw a card.\nJuggle three knives.","legalities":{"commander":"legal","modern":"legal"}}
{"name":"Blaze","layout":"normal","mana_cost":"{X}{R}","type_line":"Sorcery",
 "legalities":{"commander":"legal","modern":"banned"}}
{"name":"Far Shore","layout":"planar","type_line":"Plane — Sea"}
{"name":"Odd Grove","layout":"normal","type_line":"Land","oracle_text":"{T}, Hop: Add {R} or {G}."}
{"name":"Snow-Covered Forest","layout":"normal","type_line":"Basic Snow Land — Forest"}
`, "\n ", "")

func openWithCards(t *testing.T) *player {
	p := open(t, hometest.Import(t, strings.NewReader(invented)))
	p.Settle()
	return p
}

func (p *player) search(text string) {
	if p.Shows("Clear filters") {
		p.click("Clear filters")
	}
	p.Type(text)
	p.Settle()
}

func (p *player) offers(name string) bool {
	_, found := p.Find(uitest.WithID("offer/" + scene.ID(name)))
	return found
}

func TestACountBeforeASearchAddsThatMany(t *testing.T) {
	p := openWithCards(t)
	p.search("4 lightning bolt")
	p.see("Enter adds 4 Lightning Bolt")
	p.Press(ui.Enter)
	p.Type("2x t:artifact o:juggle")
	p.Press(ui.Enter)
	p.expect("New deck[{Lightning Bolt 4} {Tin Juggler 2}] []")
	p.see("4 of 6 cards are automatic")
	p.click("Undo")
	p.expect("New deck[{Lightning Bolt 4}] []")
}

func TestTheSearchSaysWhatItDoesNotKnowAndWhatIsAutomatic(t *testing.T) {
	p := openWithCards(t)
	p.search("set:gn3")
	p.see("“set” is not known")
	p.Press(ui.Enter)
	p.expect("New deck[] []")
	p.search("is:byhand juggler")
	p.see("by hand")
	p.click("Only automatic")
	p.Settle()
	p.see("No card matches.")
}

func TestADeckStartsFromACommanderAndKeepsToItsColours(t *testing.T) {
	p := openWithCards(t)
	p.click("Your decks", "From a commander")
	if p.offers("Tin Juggler") {
		t.Error("an artifact is offered as a commander")
	}
	p.click("offer/Ann", "offer/Tin Juggler")
	p.search("blaze")
	p.see("No card that suits this deck")
	p.click("scope", "offer/Blaze")
	p.see("Blaze is outside the commander's colour identity")
	p.click("Add a partner", "offer/Bob", "Save")
	p.see("The deck needs exactly 100 cards, and has 4.")

	saved := p.env.Decks.Saved()[0].Deck
	if got := fmt.Sprint(saved.Name, deckfile.Of(saved).Commanders, saved.Format); got != "Ann[Ann Bob]commander" {
		t.Errorf("saved %s", got)
	}
	p.HoverNode(p.node("row/Bob"))
	p.click("row/Bob/lead", "Save")
	if saved := p.env.Decks.Saved(); len(saved) != 1 || len(saved[0].Deck.Commanders) != 1 {
		t.Errorf("saved %v", saved)
	}
}

func TestEachFormatSaysWhetherTheDeckIsLegal(t *testing.T) {
	p := openWithCards(t)
	p.paste("4 Blaze\n56 Mountain")
	p.see("This deck is legal.", "Every card is automatic.")
	p.click("format")
	p.see("Blaze is banned in Modern.", "Blaze is not legal in Pauper.")
	p.click("format/Modern")
	p.see("Blaze is banned in Modern.")
	if p.offers("Ann") || !p.offers("Tin Juggler") {
		t.Error("the search does not keep to Modern")
	}
}

func TestAnImportListsTheLinesThatAreByHandAndKeepsPlanes(t *testing.T) {
	p := openWithCards(t)
	p.paste("4 Tin Juggler\n56 Forest\n\nPlanes\n1 Far Shore")
	p.see("Juggle three knives.", "4 Tin Juggler")
	if p.Shows("{T}: Draw a card.") {
		t.Error("a line that is automatic is listed")
	}
	p.click("Go on", "Planes 1", "row/Far Shore")
	p.see("Deck 60 / 60", "56 of 60 cards are automatic")
}

func TestAnUnknownCardIsSavedAndBecomesKnownWithMoreCards(t *testing.T) {
	folder := t.TempDir()
	p := open(t, folder)
	p.paste("Name: Tin\n4 tin juggler\n56 Forest")
	p.click("Go on", "Save", "row/Forest")

	p = open(t, folder)
	p.see("4 unknown cards")
	if _, err := home.ImportCards(folder, strings.NewReader(invented)); err != nil {
		t.Fatal(err)
	}
	p.Settle()
	p.click("Save")
	data, _ := os.ReadFile(filepath.Join(folder, "decks", "tin-1.txt"))
	if p.expect("Tin[{Tin Juggler 4} {Forest 55}] []"); string(data) != "// NAME: Tin\n4 tin juggler\n55 Forest\n" {
		t.Errorf("the file holds %q", data)
	}
}

func TestAnUnknownCardThatIsNoTypoIsLookedForOrLeftOutOfTheGame(t *testing.T) {
	p := openWithCards(t)
	p.paste("Name: Tin\n3 That Juggler Card\n1 Who Knows\n2 Nobody\n56 Forest\nSB: 1 That Juggler Card")
	p.click("mend/Nobody/out", "mend/That Juggler Card")
	p.Settle()
	p.click("offer/Tin Juggler", "Save and play", "Play the rest")
	got := listed(p.env.Settings.Get().LastTable.Chairs[0].Resolve())
	if got != "Tin[{Tin Juggler 3} {Forest 56}] [{Tin Juggler 1}]" {
		t.Errorf("seated %s", got)
	}
	got = listed(p.env.Decks.Saved()[0].Deck)
	if !strings.Contains(got, "Who Knows") || strings.Contains(got, "Nobody") {
		t.Errorf("saved %s", got)
	}
}

func TestColumnsGoByManaValue(t *testing.T) {
	p := open(t, t.TempDir())
	p.paste("4 Lightning Bolt\n2 Abrade\n1 Doom Blade\n1 Shivan Dragon\n9 Mountain")
	p.click("Columns")
	x := func(name string) float32 { return p.node("row/" + scene.ID(name)).Rect.X }
	if x("Lightning Bolt") >= x("Abrade") || x("Abrade") != x("Doom Blade") || x("Shivan Dragon") >= x("Mountain") {
		t.Error(p.Describe())
	}
	p.click("row/Shivan Dragon")
	p.Type("1 blaze")
	p.Press(ui.Enter)
	p.expect("Pasted deck[{Lightning Bolt 4} {Abrade 2} {Doom Blade 1} {Mountain 9} {Blaze 1}] []")
}

func TestSuggestedLandsFollowEarlyAndDoubleSymbolsAndImportedLands(t *testing.T) {
	reader := openWithCards(t).env.Decks.Reader()
	for text, want := range map[string]string{
		"26 Doom Blade\n10 Lightning Bolt":         "[{Swamp 13} {Mountain 11}]",
		"26 Doom Blade\n10 Flametongue Kavu":       "[{Swamp 15} {Mountain 9}]",
		"26 Doom Blade\n10 Furnace Whelp":          "[{Swamp 12} {Mountain 12}]",
		"18 Doom Blade\n18 Abrade\n4 Odd Grove":    "[{Swamp 12} {Mountain 8}]",
		"36 Llanowar Elves\n1 Snow-Covered Forest": "[{Snow-Covered Forest 20}]",
		"Commander\n1 Ann\n\n62 Tin Juggler":       "[{Forest 37}]",
	} {
		list, _ := reader.Read(strings.NewReader(text), "")
		if len(list.Unknown) > 0 {
			t.Error(list.Unknown)
		}
		deck := list.Deck()
		deck.Cards = manabase.WithLands(deck, reader.Cards.Find)
		var lands []deckfile.Entry
		for _, e := range deck.List() {
			if manabase.IsBasic(e.Card) {
				lands = append(lands, deckfile.Entry{Name: e.Card.Name, Count: e.Count})
			}
		}
		if got := fmt.Sprint(lands); got != want {
			t.Errorf("%q got %s, want %s", text, got, want)
		}
	}
}

// BenchmarkAKey types a search beside a Commander deck, and times each key up to its finished scene.
func BenchmarkAKey(b *testing.B) {
	p := open(b, hometest.CorpusHome(b))
	paths, _ := filepath.Glob(filepath.Join(hometest.CorpusPath(b, "decks/commander"), "*.txt"))
	deck, err := os.ReadFile(paths[0])
	if err != nil {
		b.Fatal(err)
	}
	if p.paste(string(deck)); p.Shows("Go on") { // a deck that is all automatic has no report
		p.click("Go on")
	}
	p.Settle()
	for _, text := range []string{"swords to plowshares", `t:creature mv<=2 o:"draw a card"`} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				if p.Type(text); p.node("search").Label != text {
					b.Fatal("the keys did not reach the search")
				}
				p.Press(ui.Escape)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/1e3/float64(b.N*(len(text)+1)), "ms/key")
		})
	}
}

func TestAfterRandomInputTheDeckOnDiskIsTheOneOnScreen(t *testing.T) {
	p := openWithCards(t)
	p.paste("1 Ann *CMDR*\n1 Bob\n4 Tin Jugler\n2 Who Knows\n9 Forest\n1 Far Shore\nSB: 2 Blaze")
	b := p.Screen.(*builder)
	p.clipboard = "" // or Paste would start a second deck
	p.env.GetCards = func(ui.Screen, func() ui.Screen) ui.Screen { return b }
	p.env.Precons = func(int, ui.Screen) ui.Screen { return b }
	p.Watch = func() { p.Screen = b }
	monkey := uitest.NewMonkey(p.Driver, *monkeySeed)
	monkey.Fancy = uitest.Sparing("Test against the ready decks", "Your decks", "Export")
	monkey.Keys = []ui.Key{ui.Enter, ui.Escape, ui.Tab, ui.Backspace, 'Z' | ui.Ctrl}
	monkey.Words = []string{"3 ann", "t:plane", "is:auto ", "-(", "c:"}
	for range 500 {
		gesture := monkey.Play()
		kept := p.env.Decks.Latest()
		if len(kept) > 1 || len(kept) == 1 && !b.isEmpty() && contents(kept[0].Deck) != contents(b.item.Deck) {
			t.Fatalf("after %q the builder has %s, and the disk %d: %s",
				gesture.Account, contents(b.item.Deck), len(kept), contents(kept[0].Deck))
		}
	}
}

var monkeySeed = flag.Uint64("monkey.seed", 1, "of the random input")

func contents(deck decks.Deck) string {
	var lines []string
	for board, cards := range [][]*card.Card{deck.Cards, deck.Sideboard, deck.Planes, deck.Commanders} {
		for _, c := range cards {
			lines = append(lines, fmt.Sprint(board, c.Name))
		}
	}
	slices.Sort(lines)
	return fmt.Sprint(deck.Format, deck.Draft, lines)
}

func TestDamagedCardsAreOfferedAgain(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "cards.ktcards"), []byte("scribbles"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := open(t, folder)
	p.Settle()
	p.see("Your cards cannot be read", "Get all cards")
}
