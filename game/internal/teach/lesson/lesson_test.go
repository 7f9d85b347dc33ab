package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func all(t *testing.T) []*Lesson {
	t.Helper()
	lessons, err := All()
	if err != nil {
		t.Fatal(err)
	}
	return lessons
}

func withID(t *testing.T, id string) *Lesson {
	t.Helper()
	lessons := all(t)
	return lessons[slices.IndexFunc(lessons, func(l *Lesson) bool { return l.ID == id })]
}

func TestTheLessonsGoFromEasyToHardAndBeginWithBoxCards(t *testing.T) {
	lessons := all(t)
	if !slices.IsSortedFunc(lessons, func(a, b *Lesson) int { return int(a.Level) - int(b.Level) }) || lessons[0].Level != FirstGame || lessons[1].Level != Easy {
		t.Error("the files are not numbered by level, with one first game")
	}
	inBox := map[*card.Card]bool{}
	for _, deck := range decks.Box() {
		for _, c := range deck.Cards {
			inBox[c] = true
		}
	}
	for _, l := range lessons[:6] {
		for _, p := range l.stage.Position().Cards {
			if !inBox[p.Card] {
				t.Errorf("%s has %s, which is not in the box", l.ID, p.Card.Name)
			}
		}
	}
}

func TestEachMessageIsAtMostTwoShortSentences(t *testing.T) {
	const longest = 180 // two lines of the guide's panel
	sentenceEnd := regexp.MustCompile(`[.?!]( |$)`)
	for _, l := range all(t) {
		for _, b := range l.Branches {
			for _, n := range b.notes {
				for _, text := range []string{n.text, n.hint} {
					if sentences := len(sentenceEnd.FindAllString(text, -1)); text != "" && (sentences < 1 || sentences > 2 || len([]rune(text)) > longest) {
						t.Errorf("%s: %d sentences of %d characters: %s", l.ID, sentences, len([]rune(text)), text)
					}
				}
			}
		}
	}
}

const opening = `name: Trial
about: A trial.
level: easy
cover: Forest
players:
  - {name: Player, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: Opponent, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
`

const (
	shoot   = "{by: Player, cast: Lightning Bolt, targets: [Opponent]}, {resolve: all}"
	standBy = "{advance: begin-combat}"
)

func fork(first, second string) string {
	return fmt.Sprintf("  - {ask: Well?, hint: Hm., branches: [{name: One, script: [%s, {say: One.}]}, {name: Two, script: [%s, {say: Two.}]}]}\n", first, second)
}

func TestAFileThatCannotBeReadNamesItsLineAndCause(t *testing.T) {
	for script, want := range map[string]string{
		"  - {resolve: all}\n":                                   `9: wanted the script to end with "say"`,
		"  - {say: Hello., lite: [Mountain]}\n":                  `9: unknown key "lite"`,
		"  - {say: Hello., light: [Forest]}\n":                   "9: there is no Forest in this scenario",
		"  - {ask: Well?, hint: Hm., branches: []}\n":            "9: wanted at least two branches",
		"  - {ask: Well?, branches: []}\n":                       `9: the key "hint" is missing`,
		fork(shoot, standBy) + "  - {say: More.}\n":              "9: nothing can follow a question",
		strings.Replace(fork(shoot, standBy), "Two,", "One,", 1): "9: wanted a name of its own",
	} {
		if _, err := read("1-trial.yaml", []byte(opening+script)); err == nil || !strings.HasPrefix(err.Error(), "1-trial.yaml:"+want) {
			t.Errorf("%sgave %v, want %s", script, err, want)
		}
	}
}

func TestCheckFailsABranchThatALearnerCouldNotPlay(t *testing.T) {
	for _, c := range []struct{ script, want string }{
		{fork(standBy, shoot), "<nil>"},
		{fork(standBy, shoot+", {expect: {player: Opponent, life: 1}}"), "wanted life: 1 for Opponent, found 17"},
		{fork(standBy, standBy), "never part"},
		{fork(standBy, "{by: Opponent, cast: Lightning Bolt, targets: [Player]}"), `use "suppose"`},
	} {
		l, err := read("1-trial.yaml", []byte(opening+c.script))
		if err != nil {
			t.Fatal(err)
		}
		if err := l.Check(l.Branches[1]); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%sgave %v, want %s", c.script, err, c.want)
		}
	}
}

func TestTheManualsExamplePasses(t *testing.T) {
	_, example, _ := strings.Cut(contents(t, "../../../../docs/developers/lessons.md"), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	l, err := read("1-example.yaml", []byte(example))
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range l.Branches {
		if err := l.Check(b); err != nil {
			t.Errorf("%s: %v", b.Name(), err)
		}
	}
}
