package manual

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

func TestEveryLinkLeadsToAnotherEntry(t *testing.T) {
	for _, e := range theBook().entries {
		if len(e.paragraphs) == 0 {
			t.Errorf("%s says nothing", e.title)
		}
		for _, p := range e.paragraphs {
			if strings.ContainsAny(p.text, "[|]") {
				t.Errorf("%s has a broken link: %s", e.title, p.text)
			}
			for _, l := range p.links {
				if to := theBook().find(l.topic); to == nil || to == e {
					t.Errorf("in %s, %q leads to no other entry", e.title, l.topic)
				}
			}
		}
	}
}

var (
	reminder    = regexp.MustCompile(` ?\(.*\)`)
	abilityWord = regexp.MustCompile(`^([A-Z][A-Za-z ]+) — \S`)
	keywordLine = regexp.MustCompile(`^[A-Z][^.:—]*$`) // any other line is a sentence, or heads a list
)

// jargonOn lists the keywords and ability words that a card prints, without asking the manual.
func jargonOn(c *card.Card) (words []string) {
	for line := range strings.SplitSeq(reminder.ReplaceAllString(text.Rules(c), ""), "\n") {
		if match := abilityWord.FindStringSubmatch(line); match != nil {
			words = append(words, match[1])
		} else if keywordLine.MatchString(line) {
			words = append(words, strings.Split(line, ", ")...)
		}
	}
	return append(words, c.Keywords.Names()...)
}

func TestEveryKeywordAndAbilityWordOnACardLeadsToItsEntry(t *testing.T) {
	seen := 0
	for _, c := range append(pool.Cards(), pool.Tokens()...) {
		terms := theBook().termsOn(c)
		for _, words := range jargonOn(c) {
			e := theBook().find(words)
			if e == nil { // as in "Equip {2}" and "Protection from black"
				e = theBook().find(strings.Fields(words)[0])
			}
			if seen++; !slices.Contains(terms, e) {
				t.Errorf("%s has %q, which leads to no entry", c.Name, words)
			}
		}
	}
	if seen < 100 {
		t.Errorf("found only %d keywords in the pool", seen)
	}
}

func TestEveryKeywordHasAnEntryThatOpensWithItsReminder(t *testing.T) {
	for keyword := card.Keywords(1); keyword != 0; keyword <<= 1 {
		for _, name := range keyword.Names() {
			e := theBook().find(name)
			if e == nil {
				t.Errorf("%s has no entry", name)
			} else if family := e.names[0] != name; !family && e.paragraphs[0].text != text.Explain(keyword) {
				t.Errorf("%s does not open with its reminder", name)
			}
		}
	}
}

func TestEveryTermOfTheGlossaryHasAnEntry(t *testing.T) {
	const box = `{T} (Tap), Additional Cost, Aura, Basic Land, Color, Colorless, Combat Damage, Control, Controller, Cost,
		Counter a Spell or Ability, Counter on a Permanent, Damage, Deathtouch, Defender, Destroy, Discard, Double Strike, Enchant,
		Enters the Battlefield, Equipment, Exile, First Strike, Flash, Flashback, Flying, Goad, Haste, Hexproof, Indestructible,
		Leaves the Battlefield, Legendary, Lifelink, Mana, Mana Ability, Mana Value, Menace, Mulligan, Opponent, Owner, Permanent,
		Planeswalker, Player, Put onto the Battlefield, Reach, Sacrifice, Scry, Shuffle, Source, Spell, Token, Trample, Vigilance, X, You`
	const mechanics = `loyalty, hybrid mana, nonbasic lands, protection, landwalk, shroud, ward, prevention, Curses, world, kindred, kicker,
		Adventures, amass, recruit, hone counters, mill, flicker, playing from exile, token copies, landfall, ferocious, the Ring,
		the initiative, Undercity`
	for term := range strings.SplitSeq(box+","+mechanics, ",") {
		if theBook().find(term) == nil {
			t.Errorf("no entry for %s", strings.TrimSpace(term))
		}
	}
}

func TestACardsTermsAreInTheOrderOfItsWords(t *testing.T) {
	var got []string
	angel := pool.Find("Serra Angel")
	for _, e := range theBook().termsOn(angel) {
		got = append(got, e.title)
	}
	if want := []string{"Flying", "Vigilance", "Creature"}; !slices.Equal(got, want) {
		t.Errorf("%q has the terms %q, want %q", cardface.Of(angel).Text, got, want)
	}
}

func TestAFaultInTheTextIsNamedWithItsLine(t *testing.T) {
	for chapter, want := range map[string]string{
		"Words.":                      `1: "Words." belongs to no entry`,
		"# A\n## B\ncards: Nobody":    `3: there is no card named "Nobody"`,
		"# A\n## B\n## C\nalso: d; b": `4: "b" already names the entry "B"`,
		"# A\n## B\nprinted: (":       "3: error parsing regexp",
	} {
		_, err := read(fstest.MapFS{"manual/a.txt": {Data: []byte(chapter)}})
		if err == nil || !strings.HasPrefix(err.Error(), "manual/a.txt:"+want) {
			t.Errorf("%q: got %v, want %s", chapter, err, want)
		}
	}
}

func TestTheTablesLinksOnCardsAndStepsLeadToEntries(t *testing.T) {
	var terms []string
	for _, c := range append(pool.Cards(), pool.Tokens()...) {
		terms = append(terms, coach.Terms(c, c.Keywords)...)
	}
	for step := play.Opening; step <= play.Cleanup; step++ {
		terms = append(terms, coach.Step(step, "").Term)
	}
	for _, term := range terms {
		if theBook().find(term) == nil {
			t.Errorf("no entry for %q", term)
		}
	}
}

// The corpus says which keywords each card has, so it judges both the entries and their patterns. It also lists some
// that a card does not print, so not every card need lead to the entry.
func TestEveryKeywordOfFiveRealCardsHasAnEntryThatThoseLeadTo(t *testing.T) {
	const enough = 5
	for keyword, cards := range realKeywords(t) {
		if len(cards) < enough {
			continue
		}
		e := theBook().find(keyword)
		if e == nil {
			t.Errorf("%s is on %d cards, and has no entry", keyword, len(cards))
		} else if led := len(e.among(cards)); led < len(cards)*3/4 {
			t.Errorf("%d of the %d cards with %s lead to the entry %s", led, len(cards), keyword, e.title)
		}
	}
}

// realKeywords lists the cards that have each keyword, of those that are legal in Commander.
func realKeywords(t *testing.T) map[string][]*card.Card {
	file, err := os.Open(hometest.CorpusPath(t, "oracle-cards.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	cards := map[string][]*card.Card{}
	for rows := json.NewDecoder(unzipped); rows.More(); {
		var row struct {
			card.PrintedFace
			Faces      []card.PrintedFace `json:"card_faces"`
			Keywords   []string
			Legalities struct{ Commander card.Legality }
		}
		if err := rows.Decode(&row); err != nil {
			t.Fatal(err)
		}
		if row.Legalities.Commander != card.Legal {
			continue
		}
		c := &card.Card{Printed: &card.Printed{Faces: append(row.Faces, row.PrintedFace)}}
		for _, keyword := range row.Keywords {
			cards[keyword] = append(cards[keyword], c)
		}
	}
	return cards
}
