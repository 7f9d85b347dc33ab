package deckfile_test

import (
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
)

var exports = []deckfile.Format{deckfile.Text, deckfile.Arena, deckfile.MTGO, deckfile.Forge, deckfile.XMage, deckfile.Cockatrice}

func TestACardIsReadByEverySpellingOfItsName(t *testing.T) {
	for want, spellings := range map[string][]string{
		"Lake-town Mariners": {
			"Lake-town Mariners // Gone Fishing", "Lake-town Mariners // Gone Fishing (HOB) 44 *F*", "lake town mariners/gone fishing",
			"Lake-town Mariners /// Gone Fishing", "Gone Fishing",
		},
		"Dáin's Company":         {"Dain's Company", "DÁIN’S COMPANY", "Da\u0301in's Company"},
		"Soothing of Sméagol":    {"Soothing of Smeagol", "Soothing of Sm\xe9agol"},
		"The Eagles Are Coming!": {"The Eagles Are Coming", "The Eagles Are Coming! (HOB) 12"},
	} {
		for _, spelling := range spellings {
			if list := read(t, "2 "+spelling); cards(list) != "[{"+want+" 2}] []" || len(list.Unknown) > 0 {
				t.Errorf("%q was read as %s", spelling, cards(list))
			}
		}
	}
}

func TestAnExportSpellsNamesAsItsProgramDoes(t *testing.T) {
	list := read(t, "1 Lake-town Mariners\n1 Soothing of Smeagol")
	for _, format := range exports {
		data, _ := list.Encode(format)
		both, accented := strings.Contains(string(data), "Mariners // Gone Fishing"), strings.Contains(string(data), "Sméagol")
		if both != (format == deckfile.Cockatrice) || accented == (format == deckfile.XMage || format == deckfile.MTGO) {
			t.Errorf("%s:\n%s", format, data)
		}
	}
}

func TestTheWholePoolSurvivesEveryExport(t *testing.T) {
	list := deckfile.Of(decks.New("All", pool.Cards(), nil))
	for _, format := range exports {
		data, _ := list.Encode(format)
		if got := read(t, string(data)); cards(got) != cards(list) || len(got.Unknown)+len(got.Notes) > 0 {
			t.Errorf("%s: unknown %v, notes %v, cards %s", format, got.Unknown, got.Notes, cards(got))
		}
	}
}

func TestANameIsSuggestedOnlyForALikelyTypo(t *testing.T) {
	for typed, want := range map[string]string{
		"Lightnin Bolt": "Lightning Bolt", "Lighting Blot": "", "Balze": "Blaze", "Llanowar Elfs": "Llanowar Elves",
		"Nogi": "Nogi, Draco-Zealot", "Sol Ring": "", "Skullclamp": "", "Lightning": "", "Lightning Helix": "", "Opt": "",
	} {
		list := read(t, "3 "+typed)
		if got := list.Unknown[0]; got.Suggestion != want || !strings.Contains(got.String(), "3 copies") {
			t.Errorf("got %v, want %q", got, want)
		}
	}
}

func TestAnUnknownNameIsSpelledAlikeHoweverItsAccentsAreStored(t *testing.T) {
	if got := read(t, "1 Zoe\u0308").Main[0].Name; got != "Zo\u00eb" {
		t.Errorf("got %+q", got)
	}
}

func TestMTGOGetsOneSlashAndNoAccents(t *testing.T) {
	data, _ := read(t, "1 Fire // Ice\n1 Wear /// Tear\n1 Jötun Ærie").Encode(deckfile.MTGO)
	if want := "1 Fire/Ice\n1 Wear/Tear\n1 Jotun Aerie\n"; string(data) != want {
		t.Errorf("got %q", data)
	}
}

func TestADecksNameKeepsItsJoiners(t *testing.T) {
	const flag = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	for _, name := range []string{"می\u200cخواهم", "👩\u200d🚀 crew", flag} {
		list := read(t, "// NAME: "+name+"\u202e\n4 Blaze")
		expectRoundTrips(t, list, name)
	}
}
