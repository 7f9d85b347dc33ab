package main

import "testing"

func TestLessonsListsThemAndChecksEveryBranch(t *testing.T) {
	t.Setenv("KITCHENTABLE_HOME", t.TempDir())
	stdout, _ := call(t, 0, "lessons")
	expectIn(t, stdout, "1   Lands and mana")
	expectIn(t, stdout, "0 of 3 found")

	stdout, _ = call(t, 0, "lessons", "--check")
	expectIn(t, stdout, "ok Instants: Wait, then respond with Invigorate\n")
	expectIn(t, stdout, "\n71 passed, 0 failed\n")
}
