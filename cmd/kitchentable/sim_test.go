package main

import (
	"encoding/json"
	"testing"
)

func TestSimPrintsATableOrJSON(t *testing.T) {
	args := []string{"sim", "--seats", "normal:red,random:green", "--games", "4", "--check"}
	table, _ := call(t, 0, args...)
	expectIn(t, table, "normal:red")
	expectIn(t, table, "ended by no life")

	stdout, _ := call(t, 0, append(args, "--json")...)
	var result struct {
		Games, Turns, Decisions int
		Wins                    []int
		Digest                  string
	}
	if err := json.Unmarshal([]byte(stdout), &result); err != nil || result.Games != 4 || len(result.Wins) != 2 || result.Decisions <= result.Turns {
		t.Fatalf("%v in %s", err, stdout)
	}
	expectIn(t, table, "digest "+result.Digest)
}

func TestSimRefusesAPerson(t *testing.T) {
	_, stderr := call(t, exitBadCall, "sim", "--seats", "human:red,random:green")
	expectIn(t, stderr, "only AI")
}
