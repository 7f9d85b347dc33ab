package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAnAdventureIsFoundAndShownByEitherHalf(t *testing.T) {
	for _, name := range []string{"Lake-town Mariners", "gone fishing", "Lake-town Mariners // Gone Fishing", "fishing"} {
		got, _ := call(t, 0, "cards", name)
		expectIn(t, got, "Lake-town Mariners {4}{U}{U}\n")
		expectIn(t, got, "6/5\n//\nGone Fishing {3}{U}\nInstant — Adventure\n")
	}
	stdout, _ := call(t, 0, "cards", "--json", "Gone Fishing")
	var cards []struct {
		Name  string
		Faces []map[string]string `json:"card_faces"`
	}
	if err := json.Unmarshal([]byte(stdout), &cards); err != nil || len(cards) != 1 || len(cards[0].Faces) != 2 {
		t.Fatalf("%v in %s", err, stdout)
	}
	if c := cards[0]; c.Name != "Lake-town Mariners // Gone Fishing" || c.Faces[0]["power"] != "6" || c.Faces[1]["mana_cost"] != "{3}{U}" {
		t.Errorf("got %v", c)
	}
}

func TestCardsPrintsEveryKindOfFace(t *testing.T) {
	for line, want := range map[string]string{
		"jace": "\nLoyalty 3\n", "--json jace": `"loyalty": "3"`, "avatar": "\n*/*\n", "smeagol": "Soothing of Sméagol {1}{U}",
		"the ring": "The Ring\nEmblem\n", "undercity": "(Leads to: Forge, Lost Well)",
	} {
		got, _ := call(t, 0, append([]string{"cards"}, strings.Fields(line)...)...)
		expectIn(t, got, want)
	}
}
