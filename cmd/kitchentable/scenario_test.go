package main

import (
	"os"
	"testing"
)

func TestScenarioReportsEachDocumentAndExitsByTheWorst(t *testing.T) {
	t.Chdir(t.TempDir())
	const players = "\nplayers: [{name: A}, {name: B}]\n"
	for name, text := range map[string]string{
		"good.yaml":  "name: Fine" + players,
		"wrong.yaml": "name: Wrong" + players + "script: [{expect: {player: A, life: 1}}]",
		"typo.yaml":  "name: Typo" + players + "scrpt: []",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	stdout, _ := call(t, 0, "scenario", "good.yaml")
	expectIn(t, stdout, "ok Fine\n1 passed, 0 failed\n")

	stdout, _ = call(t, exitFailed, "scenario", "wrong.yaml", "good.yaml")
	expectIn(t, stdout, "FAIL Wrong: wrong.yaml:3: wanted life: 1 for A, found 20\nok Fine\n1 passed, 1 failed\n")

	stdout, stderr := call(t, exitBadCall, "scenario", "missing.yaml", "typo.yaml", "good.yaml")
	expectIn(t, stdout, "ok Fine\n1 passed, 1 failed\n")
	expectIn(t, stderr, "missing.yaml")
	expectIn(t, stderr, `typo.yaml:3: unknown key "scrpt"; did you mean "script"?`)
}
