package script

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// table takes five lines, so that the first step of a script that follows it is on line 6.
const table = `players:
  - {name: A, battlefield: [Serra Angel, Flameblast Dragon, 4 Mountain, 4 Island, Treasure], hand: [Lightning Bolt, Plea for Power, Fact or Fiction]}
  - {name: B, battlefield: [{card: Fog Bank, as: wall}, {card: Vow of Duty, attached_to: wall}], hand: [Overrun, 7 Forest]}
  - {name: C, battlefield: [Kor Duelist, {card: Bloodthirsty Blade, attached_to: Kor Duelist}]}
script:
`

func script(steps ...string) string { return table + "  - " + strings.Join(steps, "\n  - ") + "\n" }

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "case.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func expectProblem(t *testing.T, text string, invalid bool, want string) {
	t.Helper()
	results, err := RunFile(write(t, text), poolOnly)
	if err != nil {
		t.Fatal(err)
	}
	if got := results[0]; got.Err == nil || got.Invalid != invalid || !strings.Contains(got.Err.Error(), "case.yaml:"+want) {
		t.Errorf("%s\ngives %+v, want %q with Invalid %t", strings.TrimPrefix(text, table), got, want, invalid)
	}
}

func expectPasses(t *testing.T, path string) {
	t.Helper()
	results, err := RunFile(path, poolOnly)
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range results {
		if result.Err != nil {
			t.Errorf("%s: %v", result.Name, result.Err)
		}
	}
}

func TestTheCornersOfTheFormatPass(t *testing.T) { expectPasses(t, "testdata/format.yaml") }

func TestTheManualsExamplesPass(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/developers/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := strings.Split(string(manual), "```yaml\n")[1:]
	for i, example := range examples {
		examples[i], _, _ = strings.Cut(example, "```")
	}
	expectPasses(t, write(t, strings.Join(examples, "---\n")))
}

func TestEveryKeyOfAnExpectationCanFail(t *testing.T) {
	for claim, want := range map[string]string{
		"player: A, life: 19":                  "life: 19 for A, found 20",
		"player: A, lost: true":                "lost: true for A, found false",
		"player: B, hand: [Overrun, 6 Forest]": "hand: [Overrun, 6 Forest] for B, found [7 Forest, Overrun]",
		"player: B, graveyard: [Overrun]":      "graveyard: [Overrun] for B, found []",
		"player: B, exile: [Overrun]":          "exile: [Overrun] for B, found []",
		"player: B, battlefield: [wall, wall]": "battlefield: [wall, wall] for B, found [Fog Bank, Vow of Duty]",
		"player: A, hand_size: 2":              "hand_size: 2 for A, found 3",
		"player: A, library_size: 2":           "library_size: 2 for A, found 20",
		"player: A, library_top: [21 Plains]":  "library_top: [21 Plains] for A, found [20 Plains]",
		"player: A, count: {Dragon: 1}":        "count: {Dragon: 1} for A, found {Dragon: 0}",
		"player: A, mana: R":                   `mana: R for A, found ""`,
		"player: A, ring: 1":                   "ring: 1 for A, found 0",
		"player: A, initiative: true":          "initiative: true for A, found false",
		"player: A, room: Forge":               `room: Forge for A, found ""`,
		"card: wall, zone: gone":               "zone: gone for wall, found battlefield",
		"card: wall, pt: 0/2":                  "pt: 0/2 for wall, found 2/4",
		"card: Island, pt: 0/0":                "pt: 0/0 for Island, found no creature",
		"card: wall, damage: 1":                "damage: 1 for wall, found 0",
		"card: wall, tapped: true":             "tapped: true for wall, found false",
		"card: wall, attacking: true":          "attacking: true for wall, found false",
		"card: wall, counters: {+1/+1: 1}":     "counters: {+1/+1: 1} for wall, found {+1/+1: 0}",
		"card: wall, has: [flying, reach]":     "has: [flying, reach] for wall, found [defender, flying, vigilance]",
		"card: wall, lacks: [reach, flying]":   "lacks: [reach, flying] for wall, found [defender, flying, vigilance]",
		"card: wall, controller: A":            "controller: A for wall, found B",
		"card: wall, attached_to: Serra Angel": "attached_to: Serra Angel for wall, found null",
		"card: Vow of Duty, attached_to: null": "attached_to: null for Vow of Duty, found Fog Bank",
		"card: Angel, zone: battlefield":       "a token named Angel, found that there has been none",
		"stack: 1":                             "stack: 1, found 0",
		"active: A, step: main1, priority: B":  "priority: B, found A",
		"active: B":                            "active: B, found A",
		"step: end":                            "step: end, found main1",
		"winner: A":                            "winner: A, found null",
	} {
		expectProblem(t, script("{expect: {"+claim+"}}"), false, "6: wanted "+want)
	}
}

func TestAScriptThatCannotBeFollowedFails(t *testing.T) {
	const bolt, angel = "{by: A, cast: Lightning Bolt, targets: [B]}", "{by: A, attack: [[Serra Angel, B]]}"
	for want, steps := range map[string][]string{
		"6: wanted a refusal, found that it is allowed":                   {"{by: A, cast: Lightning Bolt, targets: [B], refused: true}"},
		"6: wanted a refusal":                                             {"{by: A, attack: [[Serra Angel, B]], refused: true}"},
		"6: wanted it to be allowed, found a refusal: Island is not a":    {"{by: A, cast: Lightning Bolt, targets: [Island]}"},
		"6: wanted it to be allowed, found a refusal: Lightning Bolt has": {"{by: A, cast: Lightning Bolt, targets: [B], kicked: true}"},
		"6: wanted it to be allowed, found a refusal: Lightning Bolt takes no targets or payment of that kind": {
			"{by: A, cast: Lightning Bolt, targets: [B], pay: [Island]}",
		},
		"6: wanted 1 to leave the stack, found it empty after 0":                                {"{resolve: 1}"},
		"8: wanted A to get priority, found that they have passed":                              {bolt, "{by: B, play: Forest, refused: true}", bolt},
		"7: wanted B to get priority, found that their game is over":                            {"{by: B, concede: true}", "{by: B, play: Forest, refused: true}"},
		"7: wanted B to declare attackers, found that their game":                               {"{by: B, concede: true}", "{by: B, attack: []}"},
		"6: wanted a declaration of blockers":                                                   {"{by: B, block: []}"},
		"8: wanted B to declare blockers, found that their turn":                                {angel, "{by: B, block: []}", "{by: B, block: []}"},
		"7: wanted it to be allowed, found a refusal: No creature is":                           {angel, "{by: C, block: [[Kor Duelist, Serra Angel]]}"},
		"7: wanted C to declare no attackers, found a refusal":                                  {"{by: B, choose: [2 Forest]}", "{advance: end, of: C}"},
		`6: wanted B to answer "choose" (discard) from [Overrun, 7 Forest, Plains], found none`: {"{advance: upkeep, of: C}"},
		`6: wanted A to answer "option"`:                                                        {"{by: A, activate: Treasure}"},
		`8: wanted A to answer "option" (Plea for Power: vote) from [time, knowledge], found none that is legal`: {
			"{by: A, cast: Plea for Power}", "{by: A, option: money}", "{resolve: 1}",
		},
		`8: wanted A to answer "number"`: {"{by: A, choose: [B]}", "{by: A, attack: [[Flameblast Dragon, B]]}", "{resolve: 1}"},
		`8: wanted B to answer "pile"`:   {"{by: A, choose: [B]}", "{by: A, cast: Fact or Fiction}", "{resolve: 1}"},
		`9: wanted A to answer "take"`:   {"{by: A, choose: [B]}", "{by: B, pile: []}", "{by: A, cast: Fact or Fiction}", "{resolve: 1}"},
	} {
		expectProblem(t, script(steps...), false, want)
	}
}

func TestAStepThatCannotBeReadNamesItsLineAndCause(t *testing.T) {
	for step, want := range map[string]string{
		"{by: A, cats: Lightning Bolt}":                   `unknown key "cats"`,
		"{by: A, cast: Lightning Bolt, target: [B]}":      `unknown key "target"; did you mean "targets"?`,
		"{by: A, cast: Lightning Bolt, resolve: all}":     `unknown key "resolve"`,
		"{by: A, cast: Lightnin Bolt}":                    `unknown player, label or card "Lightnin Bolt"; did you mean "Lightning Bolt"?`,
		"{by: A, choose: [wal]}":                          `unknown player, label or card "wal"; did you mean "wall"?`,
		"{by: A, cast: Blaze, refused: true}":             "there is no Blaze in this scenario",
		"{by: D, may: true}":                              `unknown player "D"; use A, B, C`,
		"{cast: Lightning Bolt}":                          `the key "by" is missing`,
		"{by: A}":                                         "wanted an action, an answer",
		"{by: A, may: perhaps}":                           "wanted true or false, found perhaps",
		"{by: A, concede: false}":                         "wanted true, found false",
		"{by: A, attack: [Serra Angel, B]}":               "wanted [CREATURE, DEFENDER], found Serra Angel",
		"{by: A, activate: Treasure, color: P}":           `unknown colour "P"`,
		"{by: A, activate: Treasure, ability: 0}":         "wanted a whole number from 1",
		"{resolve: some}":                                 `wanted a number or "all"`,
		"{advance: untap}":                                `unknown step "untap"`,
		"{autoplay: hard}":                                `the key "until" is missing`,
		"{autoplay: genius, until: end}":                  "unknown level",
		"{expect: {player: A}}":                           "wanted something to expect",
		"{expect: {player: A, count: {}}}":                "wanted something to expect",
		"{expect: {player: A, life: 20, stack: 0}}":       `unknown key "stack"`,
		"{expect: {player: A, card: wall, life: 20}}":     `unknown key "card"`,
		"{expect: {card: A, zone: hand}}":                 "wanted a card, not a player",
		"{expect: {card: wall, lacks: [flyng]}}":          `unknown keyword "flyng"; did you mean "flying"?`,
		"{expect: {card: wall, pt: 2}}":                   "wanted power and toughness",
		"{expect: {player: A, mana: X}}":                  "wanted mana as letters",
		"{expect: {player: A, hand: [999999999 Plains]}}": "a list may count up to 5000 of a card",
	} {
		expectProblem(t, script(step), true, "6: "+want)
	}
}

func TestAnImpossiblePositionNamesItsLineAndCause(t *testing.T) {
	for player, want := range map[string]string{
		"name: A":           `"A" already names a player or a card`,
		"life: 3":           `the key "name" is missing`,
		"name: B, life: 0":  "wanted a whole number from 1",
		"name: B, deck: []": `unknown key "deck"`,
		"name: B, hand: [Vogar, Necropolis Tyrant]":                               `unknown card "Vogar"; a name with a comma needs quotes`,
		"name: B, hand: [{card: Zombie}]":                                         `unknown card "Zombie"`,
		"name: B, hand: [{token: Blaze}]":                                         `unknown token "Blaze"`,
		"name: B, hand: [{as: nothing}]":                                          `wanted either "card" or "token"`,
		"name: B, hand: [99999999999999999999 Plains]":                            "the position has more than 5000 cards",
		"name: B, filler: 5000":                                                   "the position has more than 5000 cards",
		"name: B, hand: [{token: Zombie}]":                                        "impossible position: Zombie is a token",
		"name: B, battlefield: [Blaze]":                                           "impossible position: Blaze cannot be on the battlefield",
		"name: B, battlefield: [Vow of Duty]":                                     "impossible position: Vow of Duty is an Aura",
		"name: B, battlefield: [{card: Vow of Duty, attached_to: A}]":             "impossible position: Vow of Duty cannot be attached",
		"name: B, battlefield: [{card: Greatsword, attached_to: Fog Bank}]":       "impossible position: there is no Fog Bank",
		"name: B, battlefield: [{card: Fog Bank, counters: {loyalty: 3}}]":        "impossible position: Fog Bank cannot hold that kind of counter",
		"name: B, room: Frge":                                                     `unknown room "Frge"; did you mean "Forge"?`,
		"name: B, ring: -1":                                                       "wanted a whole number from 0",
		"name: B, battlefield: [Fog Bank], ring_bearer: Fog Bank":                 `impossible position: a Ring-bearer needs a "ring"`,
		"name: B, battlefield: [Forest], ring: 1, ring_bearer: Forest":            "impossible position: The Ring can be borne only by its owner's creature",
		"name: B, hand: [{card: Fog Bank, as: wall}], ring: 1, ring_bearer: wall": "impossible position: The Ring can be borne only by its owner's creature",
	} {
		expectProblem(t, "players:\n  - {name: A}\n  - {"+player+"}\n", true, "3: "+want)
	}
	expectProblem(t, "players: [{name: A}]", true, "1: wanted 2 to 5 players, found 1")
	expectProblem(t, "step: blockers\n"+table, true, `1: unknown step to start in "blockers"`)
	expectProblem(t, "players: [{name: A, initiative: true}, {name: B, initiative: true}]", true, "1: impossible position: The Initiative is there twice")
	expectProblem(t, "just words", true, "1: wanted keys and values")
}

func TestAnEndlessScriptIsStopped(t *testing.T) {
	const guesses = `players: [{name: A, battlefield: [Fog Bank, %s]}, {name: B, filler: 2000}]
script: [{by: A, attack: [%s[Fog Bank, B]], refused: true}]`
	var soldiers []string
	for i := range 20 {
		soldiers = append(soldiers, fmt.Sprintf("{token: Soldier, counters: {+1/+1: %d}}", i))
	}
	const want = "2: wanted the script to end"
	expectProblem(t, fmt.Sprintf(guesses, strings.Join(soldiers, ", "), strings.Repeat("[Soldier, B], ", 20)), false, want)
	expectProblem(t, "players: [{name: A, filler: 2000}, {name: B, filler: 2000}]\nscript: [{advance: damage}]", false, want)
}

func TestWorkThatPanicsOrNeverEndsFailsOnlyItsDocument(t *testing.T) {
	if err := guarded(timeLimit, 3, func(context.Context) error { panic("oops") }); fmt.Sprint(err) != "3: internal error: oops" {
		t.Errorf("a panic gives %v", err)
	}
	endless := func(ctx context.Context) error { <-ctx.Done(); return nil }
	if err := guarded(0, 3, endless); !strings.Contains(fmt.Sprint(err), "3: wanted the scenario to end") {
		t.Errorf("endless work gives %v", err)
	}
}

func TestADocumentThatCannotBeReadDoesNotStopTheNext(t *testing.T) {
	results, err := RunFile(write(t, "name: bad\n---\n---\nname: good\n"+table), poolOnly)
	if err != nil || len(results) != 2 || !results[0].Invalid || results[1] != (Result{Name: "good"}) {
		t.Errorf("got %+v, %v", results, err)
	}
}

func TestPositionGivesTheFirstDocumentsGame(t *testing.T) {
	position, err := Position(write(t, "active: B\nstep: end\ndamage: ordered\n"+table+"---\nnot a scenario"), poolOnly)
	if err != nil {
		t.Fatal(err)
	}
	game, err := rules.FromPosition(pool.Catalog(), position)
	if err != nil {
		t.Fatal(err)
	}
	if turn := game.Turn(); turn.Active != 1 || turn.Step != play.End || !game.Options().OrderedBlockers || game.Player(1).HandSize != 8 {
		t.Errorf("got %+v", game.View(1))
	}
	for _, text := range []string{"", "players: []"} {
		if _, err := Position(write(t, text), poolOnly); err == nil || !strings.Contains(err.Error(), "case.yaml:1: ") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func FuzzAnyTextGivesAResultOrALocatedError(f *testing.F) {
	for _, path := range []string{"testdata/format.yaml", "../../../rules/testdata/scenarios/rules/stack.yaml"} {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for document := range strings.SplitSeq(string(data), "---\n") {
			f.Add(document)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		documents, err := yamltree.Parse([]byte(text))
		if len(documents) > 0 {
			var s *scenario
			if s, err = load(documents[0], poolOnly); err == nil {
				err = s.run(t.Context(), pool.Catalog())
			}
		}
		if located := new(yamltree.Error); err != nil && (!errors.As(err, &located) || located.Line < 1 || strings.HasPrefix(located.Cause, "internal error")) {
			t.Errorf("got %v, want a line and a cause", err)
		}
	})
}

func TestNoCountersCanBeExpected(t *testing.T) {
	const bears = "players: [{name: A, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Forest]}, {name: B}]\n"
	expectPasses(t, write(t, bears+"script: [{expect: {card: Forest, counters: {}}}]"))
	expectProblem(t, bears+"script: [{expect: {card: Grizzly Bears, counters: {}}}]", false,
		"2: wanted counters: {} for Grizzly Bears, found {+1/+1: 2}")
}
