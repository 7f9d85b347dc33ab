package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestABadWindowOrTableIsRefusedBeforeAnyOpens(t *testing.T) {
	t.Setenv("KITCHENTABLE_HOME", t.TempDir())
	for line, cause := range map[string]string{
		"play --seats human:red":           "2 to 5 seats",
		"play --seats human:red,easy:pink": `seat 2: deck "pink"`,
		"play --seed=-1":                   "--seed",
		"play --size big":                  "WIDTHxHEIGHT",
		"--size 800x600":                   "from 1280x720",
	} {
		_, stderr := call(t, exitBadCall, strings.Fields(line)...)
		expectIn(t, stderr, cause)
	}
	_, stderr := call(t, exitBadCall, "--dump-scene", filepath.Join(t.TempDir(), "missing", "scene.json"))
	expectIn(t, stderr, "there is no folder")
}
