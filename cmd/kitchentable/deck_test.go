package main

import (
	"os"
	"path/filepath"
	"testing"
)

func deckFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "Red, hot.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestDeckCheckExitsByWhetherTheDeckIsPlayable(t *testing.T) {
	stdout, _ := call(t, 0, "deck", "check", deckFile(t, "4 blaze\n56 Mountain"), "--json")
	expectIn(t, stdout, `"main":[{"name":"Blaze","count":4},{"name":"Mountain","count":56}],"sideboard":[],"unknown":[],"notes":[],"problems":[]`)
	stdout, stderr := call(t, exitFailed, "deck", "check", deckFile(t, "4 Blaez"))
	expectIn(t, stdout, `line 1: "Blaez" is not in the pool; the nearest is Blaze`)
	expectIn(t, stderr, "needs 60 cards, and has 4")
	call(t, 0, "deck", "check", "--draft", deckFile(t, "40 Blaze"))
	call(t, exitBadCall, "deck", "check", deckFile(t, "0 Blaze"))
	call(t, exitBadCall, "deck", "check", t.TempDir())
}

func TestDeckConvertKeepsUnknownCards(t *testing.T) {
	path := deckFile(t, "4 Blaze\nSB: 1 Sol Ring")
	stdout, _ := call(t, 0, "deck", "convert", path, "--to", "Forge")
	expectIn(t, stdout, "Name=Red, hot\n[Main]\n4 Blaze\n[Sideboard]\n1 Sol Ring\n")
	call(t, exitBadCall, "deck", "convert", path, "--to", "csv")
}

func TestASeatTakesTwoHalvesOrADeckFile(t *testing.T) {
	stdout, _ := call(t, 0, "sim", "--games=2", "--check", "--json", "--seats", "easy:"+deckFile(t, "20 Furnace Whelp\n20 Mountain")+",easy:White+Blue")
	expectIn(t, stdout, `"unfinished":0`)
	expectIn(t, stdout, "Red, hot is not legal.")
	_, stderr := call(t, exitBadCall, "sim", "--seats", "easy:red,easy:"+deckFile(t, "60 Montain"))
	expectIn(t, stderr, "the nearest is Mountain")
}

func TestDeckCheckHoldsADeckToTheRulesOfCommander(t *testing.T) {
	const led = "Commander\n1 Nogi, Draco-Zealot\n\n98 Mountain\n"
	stdout, _ := call(t, 0, "deck", "check", "--variant", "commander", deckFile(t, led+"1 Blaze"))
	expectIn(t, stdout, "Commander: Nogi, Draco-Zealot")
	_, stderr := call(t, exitFailed, "deck", "check", "--variant", "commander", deckFile(t, led+"1 Forest"))
	expectIn(t, stderr, "Forest is outside the commander's colour identity")
	call(t, exitBadCall, "deck", "check", "--variant", "chess", "red")
	call(t, exitBadCall, "deck", "check", "--format", "chess", "red")
}
