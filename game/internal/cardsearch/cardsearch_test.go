package cardsearch_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
)

const invented = `
{"name":"Ann, the Réaper","layout":"normal","mana_cost":"{1}{B}{G}","type_line":"Legendary Creature — Elf Pirate",
 "power":"3","toughness":"1","rarity":"mythic","oracle_text":"Flying\nWhen Ann enters, juggle.","edhrec_rank":1,
 "legalities":{"commander":"banned","modern":"legal"}}
{"name":"Bog Rat","layout":"normal","mana_cost":"{B}","type_line":"Creature — Rat","power":"*","toughness":"2",
 "rarity":"common","oracle_text":"When this creature enters, juggle. (Flying is not allowed.)\n{T}: Add {R}.",
 "edhrec_rank":2,"legalities":{"commander":"legal"}}
{"name":"Cut // Run","layout":"split","rarity":"uncommon","edhrec_rank":3,"legalities":{"vintage":"restricted"},
 "card_faces":[{"name":"Cut","mana_cost":"{2}{R}{R}","type_line":"Instant","oracle_text":"Draw a card."},
 {"name":"Run","mana_cost":"{X}{2/U}","type_line":"Sorcery","oracle_text":"Draw X cards."}]}
{"name":"Ward of Rats: Red","layout":"normal","mana_cost":"{2}","type_line":"Artifact","rarity":"rare",
 "oracle_text":"{T}: Draw a card.","edhrec_rank":4,"legalities":{}}
`

func indexOf(t testing.TB) *cardsearch.Index {
	file := strings.ReplaceAll(invented, "\n ", "")
	return cardsearch.Of(home.Cards(hometest.Import(t, strings.NewReader(file))))
}

func anyCard(*cardsearch.Entry) bool { return true }

// initials are those of the imported cards that a search finds, in order.
func initials(t *testing.T, x *cardsearch.Index, text string) (found string) {
	t.Helper()
	q, err := cardsearch.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	results := x.Find(q, anyCard)
	for ; results.Unsure > 0; results = x.Find(q, anyCard) {
		runtime.Gosched()
	}
	for i := range results.Len() {
		if c := results.Card(i); c.Printed != nil {
			found += c.Name[:1]
		}
	}
	return found
}

func TestEachKeywordFindsItsCards(t *testing.T) {
	x := indexOf(t)
	for text, want := range map[string]string{
		"": "ABCW", "REAPER ann": "A", "rat": "BWA", `"of rats"`: "W", `!run`: "C", `!ru`: "", "name:rat": "BW",
		"rats: red": "W", "t:rat": "B", `t:"legendary creature"`: "A", "t:sorcery": "C", "t!=creature": "CW",
		"o:flying": "A", `o:“draw a card”`: "CW", `o:"when ~ enters"`: "AB", "o:{t}": "BW",
		"c:b": "AB", "c=b": "B", "c:golgari": "A", "c>b": "A", "c<=ur": "CW", "c:c": "W", "c:m": "AC", "c=2": "AC",
		"id:br": "BW", "id>=r": "BC", "id:c": "W", "color:Red": "C",
		"mv<=2": "BW", "mv=6": "C", "cmc>2": "AC", "mv!=3": "BCW", "m:rr": "C", "m={1}{B}{G}": "A", "m:{2/u}": "C",
		"pow>=3": "A", "pow=0": "B", "pow>tou": "A", "tou<9": "AB", "r:c": "B", "r>=rare": "AW",
		"f:modern": "A", "f:edh": "B", "f:vintage": "C", "banned:commander": "A", "restricted:vintage": "C",
		"is:commander": "A", "is:split": "C", "not:permanent": "C",
		"is:automatic": "CW", "-is:automatic": "AB", "is:by-hand c:g": "A", "is:auto or t:rat": "BCW",
		"t:rat or t:artifact": "BW", "c:b -t:rat": "A", "-(c:b OR c:r)": "W", "c:b and (pow=3 or mv=2)": "A",
		"t:rat c:r or mv=2": "W",

		"t:": "ABCW", "c:b -": "AB", "(t:rat or": "B", `o:"draw a`: "CW", "mv<": "ABCW",
	} {
		if got := initials(t, x, text); got != want {
			t.Errorf("%s finds %q, want %q", text, got, want)
		}
	}
}

func TestABattleIsAPermanentAndASpell(t *testing.T) {
	const row = `{"name":"Raid on the Pantry","layout":"normal","mana_cost":"{2}","type_line":"Battle — Siege"}`
	x := cardsearch.Of(home.Cards(hometest.Import(t, strings.NewReader(row))))
	if got := initials(t, x, "is:permanent is:spell"); got != "R" {
		t.Errorf("found %q", got)
	}
}

func TestWhatIsNotKnownIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"set:gn3": "“set” is not known", "c:purple": "“purple” is not a colour", "mv>two": "“two” is not a whole number",
		"r:shiny": "try common, uncommon", "f:chess": "“chess” is not a format", "is:fun": "try automatic",
		"t>elf": "put a colon", "o:/dra+w/": "patterns", "elf)": "never opened", "m:2q": "not a mana cost",
	} {
		if _, err := cardsearch.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func BenchmarkFind(b *testing.B) {
	x := cardsearch.Of(hometest.Corpus(b))
	for _, text := range []string{
		"", "l", "lightning bolt", `t:creature c:g mv<=2 o:"add {g}"`, `o:"when ~ enters"`, "m:2rr", "f:modern r>=r",
		"is:commander (o:elf or o:goblin)",
	} {
		b.Run(text, func(b *testing.B) {
			q, _ := cardsearch.Parse(text)
			x.Find(q, anyCard)
			for b.Loop() {
				x.Find(q, anyCard)
			}
		})
	}
}
