package deckfile_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
)

func read(t *testing.T, text string) deckfile.List {
	t.Helper()
	list, err := deckfile.Read(strings.NewReader(text), "")
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return list
}

func cards(list deckfile.List) string { return fmt.Sprint(list.Main, list.Sideboard) }

// usual is what each of the samples holds.
const usual = "[{Nogi, Draco-Zealot 2} {Mountain 20}] [{Blaze 1}]"

var samples = map[deckfile.Format]string{
	"arena": "About\nName Hot\n\nCompanion\n1 Blaze (GN3) 1\n\nCommander\n1 Nogi, Draco-Zealot\n\nDeck\n" +
		"1 Nogi, Draco-Zealot (GN3) 4\n20 Mountain () \n\nSideboard\n1 Blaze (GN3) 1",
	"mtgo": "2 Nogi, Draco-Zealot\n20 Mountain\n\n1 Blaze\n\n",
	"dek": `<Deck><Cards Quantity="2" Sideboard="false" Name="Nogi, Draco-Zealot"/>` +
		`<Cards Quantity="20" Name="Mountain"/><Cards Quantity="1" Sideboard="true" Name="Blaze"/></Deck>`,
	"moxfield": "MAINBOARD:\n2 Nogi, Draco-Zealot (PLST) GN3-4 *F* #!Big plans x2\n20 Mountain (GN3) 741z\n\nSIDEBOARD:\n1 Blaze",
	"archidekt": "2x Nogi, Draco-Zealot (gn3) 4 *F* [Commander{top}] ^Have,#37d67a^\n" +
		"1x Blaze (gn3) 1 [Sideboard{noDeck},Burn]\n1x Abrade (gn3) 2 [Ideas{noDeck}]\n20x Mountain [Land]",
	"csv": "My cards;;\n\nBoard;Card Name;QTY\nmain;Nogi, Draco-Zealot;2,0;extra\n;;\nside;Blaze;1\nmaybe;Abrade;1\nmain;\"Mountain\";20\n;Total;24",
	"deckstats": "//NAME: Hot from deckstats.net\n//Main\n2 [GN3#4] Nogi, Draco-Zealot #best\n\n//Maybeboard\n" +
		"1 Abrade\n//Maybe\n20 Mountain\n//Sideboard\nSB: 1 Blaze",
	"forge": "[metadata]\nName=Hot\nTags=red\n[Avatar]\n1 Abrade\n[Main]\n2 Nogi, Draco-Zealot+|GN3|1\n" +
		"20 Mountain|GN3\n[Sideboard]\n1 Blaze\n[Planes]\n1 Naya",
	"xmage": "NAME:Hot\n2 [GN3:4] Nogi, Draco-Zealot\n20 [GN3:131] Mountain\nSB: 1 [GN3:1] Blaze\nLAYOUT MAIN:(1,1)(NONE,false,50)|([GN3:4])",
	"cockatrice": `<?xml version="1.0" encoding="UTF-16"?><cockatrice_deck><deckname>Hot</deckname>` +
		`<zone name="main"><card number="2" name="Nogi, Draco-Zealot"/><card number="20" name="Mountain"/></zone>
		<zone name="side"><card number="1" name="Blaze"/></zone><zone name="tokens"><card number="1" name="Treasure"/></zone></cockatrice_deck>`,
	"mws": "// NAME : Hot\n    2 [GN3] Nogi, Draco-Zealot\n    20 [] Mountain\nSB:  1 [GN3] Blaze",
	"mtgjson": `{"data":{"mainBoard":[{"count":2,"foreignData":[{"name":"Nogui"}],"name":"Nogi, Draco-Zealot"},` +
		`{"name":"Mountain","count":20}],"name":"Hot","sideBoard":[{"count":1,"name":"Blaze"}]}}`,
	"mtg.wtf":  "// NAME: Hot\n2 Nogi, Draco-Zealot [foil]\n12 Mountain [GN3:131]\n8 Mountain [GN3:132] [foil]\n\nSideboard\n1 Blaze",
	"rulebook": "Hot\nKey cards: Blaze; Abrade.\nCreatures\n- 2 Nogi, Draco-Zealot*\nLands\n- 20 Mountain\n* Unique card for this release\nSideboard\n- 1 Blaze",
}

func TestEveryFormatIsToldByItsContentAndRead(t *testing.T) {
	for format, text := range samples {
		list := read(t, text)
		if cards(list) != usual || list.Format != format || strings.Contains(text, "Hot") != (list.Name == "Hot") {
			t.Errorf("%s read as %+v", format, list)
		}
	}
}

func TestEveryEncodingAndLineEndingReadsTheSame(t *testing.T) {
	for _, saved := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		for format, text := range samples {
			for _, ending := range []string{"\r\n", "\r"} {
				text, _ := saved.NewEncoder().String(strings.NewReplacer("\n", ending, "Nogi", "Nógi").Replace(text))
				if got := cards(read(t, text)); got != usual {
					t.Errorf("%s in %v read as %s", format, saved, got)
				}
			}
		}
	}
}

func TestACodeFenceOrACommentOnTopChangesNothing(t *testing.T) {
	for format, text := range samples {
		for _, wrapped := range []string{"```text\n" + text + "\n```\n", "# mine\n\n// for Fridays\n" + text} {
			if list := read(t, wrapped); cards(list) != usual || list.Name == "```text" {
				t.Errorf("%s read as %+v", format, list)
			}
		}
	}
}

func TestListsAsPeopleTypeThemReadTheSame(t *testing.T) {
	for _, text := range []string{
		"My red deck\n\nNOGI DRACO ZEALOT x2\n20x mountain\n\nblaze",
		"2026 League\n2\tNogi,  Draco–Zealot\nMountain\t20\nSideboard (1 card):\n// against elves\n• Blaze",
		"Overrun\n\nCreatures (2)\n2× Nogi, Draco-Zealot\n\n20 Lands\n20\u00a0Mountain\nTotal: 22\n== Side ==\n1 Blaze // Nothing",
		"[Legends]\n2 Nogi, Draco-Zealot\n20 Mountains\nSideboard - against elves\n1 Blaze",
		"Sideboard: 1 Blaze\n2 Nogi, Draco-Zealot\n20 Mountain\nMaybe\n1 Abrade",
		"2\tNogi, Draco-Zealot\tmain\n1\tBlaze\tsideboard\n20\tMountain\tmain",
		"// typed up on Friday\n2,\"Nogi, Draco-Zealot\"\n20,Mountain\n,\n1,Blaze",
		"Qty,Name,Category\n2,Nogi, Draco-Zealot,Ramp\nQty,Name,Category\n 20 , Mountain ,5\" sleeves\n1,Blaze,Sideboard",
	} {
		if got := cards(read(t, text)); got != usual {
			t.Errorf("%q read as %s", text, got)
		}
	}
}

func TestABlankLineStartsASideboardOnlyWhenNothingElseFits(t *testing.T) {
	for text, want := range map[string]int{
		"60 Forest\n\n\n15 Island": 15, "36 Forest\n\n24 Island": 0, "46 Forest\n\n14 Island": 0,
		"50 Forest\n\n10 Swamp\n\n5 Island": 0, "Deck\n60 Forest\n\n5 Island": 0, "60 Forest\n\n16 Island": 0,
	} {
		list := read(t, text)
		if main, side := list.Size(); side != want || main > 60 && len(list.Notes) == 0 {
			t.Errorf("%q read as %+v", text, list)
		}
	}
}

func TestNoLineIsDroppedSilently(t *testing.T) {
	list := read(t, "Lightnin Bolt\n2 Fire/Ice\n56 Mountain\n1 Fire // Ice\nSol Ring\n1 Blaze\nHave fun playing!\n//Maybeboard\n1 Abrade")
	if got := cards(list); got != "[{Lightnin Bolt 1} {Fire/Ice 3} {Mountain 56} {Sol Ring 1} {Blaze 1}] []" {
		t.Errorf("read %s", got)
	}
	if len(list.Unknown) != 4 || list.Unknown[0] != (deckfile.Unknown{Line: 1, Name: "Lightnin Bolt", Count: 1, Suggestion: "Lightning Bolt"}) {
		t.Errorf("unknown: %v", list.Unknown)
	}
	if len(list.Notes) != 2 || list.Notes[0].Line != 7 || list.Notes[1].Line != 9 {
		t.Errorf("notes: %v", list.Notes)
	}
	if two := read(t, "2 Blaze / 2 Abrade"); len(two.Unknown) != 1 {
		t.Errorf("two cards on a line read as %s", cards(two))
	}
	if got := fmt.Sprint(list.Problems(), len(list.Deck().Cards)); got != "[3 cards are not in the pool.] 57" {
		t.Errorf("got %s", got)
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	for _, bad := range [][2]string{
		{"", "no cards"}, {"Dear Sam\nSee you soon", "not a deck"}, {"PK\x03\x04", "spreadsheet"}, {"\x89PNG\x00", "not text"},
		{"4 Blaze\n0 Forest", `line 2: "Forest" has the count "0"`}, {"-4 Forest", `"-4"`}, {"Forest x-4", `"-4"`},
		{"2.5 Forest", `"2.5"`}, {"1,000 Forest", `"1,000"`}, {"99999999999999999999 Forest", "from 1 to 999"},
		{"1. Blaze\n2. Abrade", `the count "1."`}, {strings.Repeat("a", 600<<10), "512 KB"}, {"600 Forest\n600 Island", "more than 999 cards"},
		{"Name,Qty\nForest,", "line 2: \"Forest\" has no count"}, {"Title,Qty\nForest,1", `no column is headed "Name"`},
		{"Name,Qty,Count\nForest,1,2", "two columns disagree"}, {"Name,Qty,Note\nForest,1,\"oops\nIsland,1,", "line 2: a quotation mark"},
		{"<html></html>", "not a deck from"}, {"<Deck><Cards", "unexpected EOF"}, {`<Deck><Cards Quantity="1"/></Deck>`, "no card's name"},
		{`{"data":{"mainBoard":[`, "JSON"}, {"{\n\"data\" 1}", "line 2"},
		{"<Deck>" + strings.Repeat("<a>", 40), "nested"}, {`{"a":` + strings.Repeat("[", 40), "nested"},
		{strings.Repeat("\n", 10_001), "10000 lines"}, {strings.Repeat(" ", 4<<20+1), "4 MB"},
	} {
		if _, err := deckfile.Read(strings.NewReader(bad[0]), ""); err == nil || !strings.Contains(err.Error(), bad[1]) {
			t.Errorf("%.40q: got %v, want %s", bad[0], err, bad[1])
		}
	}
}

func expectRoundTrips(t *testing.T, list deckfile.List, name string) {
	t.Helper()
	for _, format := range []deckfile.Format{deckfile.Text, deckfile.Arena, deckfile.MTGO, deckfile.Forge, deckfile.XMage, deckfile.Cockatrice} {
		data, _ := list.Encode(format)
		back, err := deckfile.Read(bytes.NewReader(data), "")
		if err != nil || cards(back) != cards(list) || format != deckfile.MTGO && back.Name != name {
			t.Errorf("%s\nread back as %+v, %v", data, back, err)
		}
	}
}

func TestEveryExportReadsBackTheSameWhateverItsName(t *testing.T) {
	red, _ := decks.Find("red")
	for name, plain := range map[string]string{
		"": "", "Name, Qty": "Name, Qty", "x\n4 Blaze\r[Main]": "x 4 Blaze [Main]", "</deckname>&\x1b": "</deckname>&", "Sideboard": "Sideboard",
	} {
		for _, inDeck := range []int{0, 30, 50, 60} {
			expectRoundTrips(t, deckfile.Of(decks.New(name, red.Cards[:inDeck], red.Cards[inDeck:])), plain)
		}
	}
}

func TestTheTablesOwnFormatKeepsADraft(t *testing.T) {
	deck := decks.New("Pod", decks.Box()[0].Cards[:40], nil)
	deck.Draft = true
	data, _ := deckfile.Of(deck).Encode(deckfile.Text)
	if list := read(t, string(data)); !reflect.DeepEqual(list.Deck(), deck) || list.Format != deckfile.Text {
		t.Errorf("read back %+v", list)
	}
}

func FuzzWhatIsReadIsInBoundsAndCanBeWritten(f *testing.F) {
	for _, text := range samples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := deckfile.Read(strings.NewReader(text), "")
		if err != nil {
			return
		}
		if main, side := list.Size(); main+side < 1 || main+side > decks.Largest {
			t.Errorf("read %d and %d cards", main, side)
		}
		if deck := list.Deck(); len(deck.Cards) > 0 {
			expectRoundTrips(t, deckfile.Of(deck), list.Name)
		}
	})
}
