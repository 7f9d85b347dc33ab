package main

import (
	"encoding/json"
	"strings"
	"testing"
)

// call runs a command line, expects an exit code, and returns what was printed.
func call(t *testing.T, wantCode int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if code := run(args, &out, &errs); code != wantCode {
		t.Fatalf("%q exits with %d, want %d: %s", args, code, wantCode, &errs)
	}
	return out.String(), errs.String()
}

func expectIn(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("got %q, want %q in it", got, want)
	}
}

func TestABadCallNamesItsCauseOnStandardError(t *testing.T) {
	for line, cause := range map[string]string{
		"shuffle":             "shuffle",
		"cards --colour":      "--colour",
		"cards Lightnin Bolt": `did you mean "Lightning Bolt"?`,
		"cards qqqq --json":   `no card is named "qqqq"`,

		"sim --seats random:red,random:blue --own-planes": "needs --variant planechase",
		"play --variant commander --free-for-all":         "needs --variant archenemy",
		"play --variant commander --load old.ktsave":      "is for a new game",
	} {
		stdout, stderr := call(t, exitBadCall, strings.Fields(line)...)
		if expectIn(t, stderr, cause); stdout != "" {
			t.Errorf("%s printed %q", line, stdout)
		}
	}
}

func TestHelpAndVersionSucceed(t *testing.T) {
	for line, want := range map[string]string{
		"--help": "Commands:", "help": "Commands:", "cards --help": "--json", "help deck check": "--draft",
		"version": "kitchentable ", "--version": "kitchentable ",
	} {
		stdout, _ := call(t, 0, strings.Fields(line)...)
		expectIn(t, stdout, want)
	}
}

func TestALeadingZeroDoesNotMakeANumberOctal(t *testing.T) {
	type outcome struct {
		Games  int
		Digest string
	}
	play := func(games, seed string) (got outcome) {
		stdout, _ := call(t, 0, "sim", "--seats=random:red,random:green", "--json", "--games", games, "--seed="+seed)
		if err := json.Unmarshal([]byte(stdout), &got); err != nil {
			t.Fatal(err)
		}
		return got
	}
	want := play("10", "19")
	for _, got := range []outcome{play("010", "019"), play("+0010", "0x13")} {
		if got != want || got.Games != 10 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestACardIsFoundByItsNameOrPartOfIt(t *testing.T) {
	if got, _ := call(t, 0, "cards", "serra", "ANGEL"); got != "Serra Angel {3}{W}{W}\nCreature — Angel\nFlying, vigilance\n4/4\n" {
		t.Errorf("got %q", got)
	}
	if got, _ := call(t, 0, "cards", "vow of"); strings.Count(got, "Enchantment — Aura") != 5 {
		t.Errorf("got %q, want the five Vows", got)
	}
}

func TestCardsAsJSONUseScryfallsNames(t *testing.T) {
	stdout, _ := call(t, 0, "cards", "--json", "Fog Bank")
	var cards []map[string]string
	if err := json.Unmarshal([]byte(stdout), &cards); err != nil || len(cards) != 1 {
		t.Fatalf("%v in %s", err, stdout)
	}
	for field, want := range map[string]string{
		"name": "Fog Bank", "mana_cost": "{1}{U}", "type_line": "Creature — Wall", "oracle_text": "Defender", "power": "0", "toughness": "2",
	} {
		expectIn(t, cards[0][field], want)
	}
}
