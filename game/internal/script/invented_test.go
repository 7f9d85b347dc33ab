package script

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
)

// runInvented runs one document that may hold some invented cards.
func runInvented(t *testing.T, document string) error {
	t.Helper()
	var file strings.Builder
	for _, c := range [][3]string{
		{"Muster Flag", "Artifact", "Creature spells you cast have convoke."},
		{"Small Plot", "Scheme", "When you set this scheme in motion, you gain 1 life."},
		{"Tin Cup", "Artifact", "{T}: You gain 1 life."},
		{"Twin", "Sorcery", "Create a token that's a copy of target permanent."},
		{"Raise", "Sorcery", "Create a token that's a copy of target creature, except it's a Zombie in addition to its other types."},
	} {
		frame := `"layout":"normal","mana_cost":"{0}"`
		if c[1] == "Scheme" {
			frame = `"layout":"scheme"`
		}
		fmt.Fprintf(&file, `{%s,"name":%q,"type_line":%q,"oracle_text":%q}`+"\n", frame, c[0], c[1], c[2])
	}
	results, err := RunFile(write(t, document), home.Cards(hometest.Import(t, strings.NewReader(file.String()))))
	if err != nil {
		t.Fatal(err)
	}
	return results[0].Err
}

func TestTheListThatAFailureFoundPassesIfItIsExpected(t *testing.T) {
	const copies = `players: [{name: A, battlefield: [Grizzly Bears, Tin Cup], hand: [2 Twin, Raise]}, {name: B}]
script:
  - {by: A, cast: Twin, targets: [Tin Cup]}
  - {resolve: all}
  - {by: A, cast: Raise, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Twin, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, battlefield: %s}}`
	const found = "[2 Bear, Grizzly Bears, 2 Tin Cup]"
	err := runInvented(t, fmt.Sprintf(copies, "[3 Grizzly Bears, 2 Tin Cup]"))
	if !strings.HasSuffix(fmt.Sprint(err), "found "+found) {
		t.Errorf("got %v", err)
	}
	// The first name fits both Bears, and must leave the second name its own.
	for _, list := range []string{found, "[Bear, Bear Zombie, Grizzly Bears, 2 Tin Cup]"} {
		if err := runInvented(t, fmt.Sprintf(copies, list)); err != nil {
			t.Error(err)
		}
	}
}

func TestPayNamesWhatConvokesByAnotherCardsGift(t *testing.T) {
	const convoked = `players: [{name: A, battlefield: [Muster Flag, Kor Duelist, 2 Fog Bank, %d Mountain], hand: [Hill Giant, Shock]}, {name: B}]
script:
  - {by: A, cast: Shock, targets: [B], pay: [Fog Bank], refused: true}
  - {by: A, cast: Hill Giant, pay: [Fog Bank, Fog Bank]}
  - {expect: {card: Fog Bank, tapped: true}}
  - {expect: {card: Kor Duelist, tapped: false}}`
	for _, lands := range []int{2, 4} { // too few without help, and enough
		if err := runInvented(t, fmt.Sprintf(convoked, lands)); err != nil {
			t.Errorf("with %d lands: %v", lands, err)
		}
	}
}

func TestATeamsAttackIsNotRefusedForWantOfAnAnswer(t *testing.T) {
	const refused = `variant: archenemy
active: B
players: [{name: A, schemes: [Small Plot]}, {name: B, battlefield: [Flameblast Dragon, Fog Bank]}, {name: C}]
script: [{by: B, attack: [[%s, A]], refused: true}]`
	if err := runInvented(t, fmt.Sprintf(refused, "Fog Bank")); err != nil {
		t.Error(err)
	}
	err := runInvented(t, fmt.Sprintf(refused, "Flameblast Dragon")) // whose trigger wants a target
	if !strings.HasSuffix(fmt.Sprint(err), "wanted a refusal, found that it is allowed") {
		t.Errorf("got %v", err)
	}
}
