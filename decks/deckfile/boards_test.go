package deckfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
)

// outline is a list's sizes and commanders, and the lines that have notes.
func outline(list deckfile.List) string {
	main, side := list.Size()
	noted := []int{}
	for _, note := range list.Notes {
		noted = append(noted, note.Line)
	}
	return fmt.Sprintf("%d+%d %v %v", main, side, list.Commanders, noted)
}

func expectOutlines(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if list := read(t, c[0]); outline(list) != c[1] {
			t.Errorf("%q read as %s, want %s: %v", c[0], outline(list), c[1], list.Notes)
		}
	}
}

func TestAYesOrNoColumnPutsACardOnItsBoard(t *testing.T) {
	expectOutlines(t, [][2]string{
		{"Card Name,Quantity,Premium,Sideboarded\nForest,60,Yes,No\nBlaze,3,No,Yes", "60+3 [] []"},
		{"Name;Qty;Sideboard\nForest;60;FALSCH\nBlaze;3;WAHR", "60+3 [] []"},
		{"Name,Qty,SB?\nForest,60,\nBlaze,1,x\nAbrade,2,✓", "60+3 [] []"},
		{"Name,Qty,Commander,Maybeboard\nForest,99,False,0\nAnn,1,True,0\nBlaze,3,False,1", "100+0 [Ann] [4]"},
	})
	_, err := deckfile.Read(strings.NewReader("Name,Qty,Sideboard\nBlaze,4,2"), "")
	if err == nil || !strings.Contains(err.Error(), `line 2: column 3 says "2"`) {
		t.Errorf("a count in the column: %v", err)
	}
}

func TestOnlyTheFirstCategoryDecides(t *testing.T) {
	expectOutlines(t, [][2]string{
		{"4x Blaze (gn3) 1 [Burn,Maybeboard{noDeck}]\n2x Abrade (gn3) 2 [Burn,Sideboard]", "6+0 [] []"},
		{"4x Blaze (gn3) 1 [Ideas{noDeck},Burn]\n2x Abrade (gn3) 2 [Sideboard,Burn]", "0+2 [] [1]"},
		{"4x Blaze (gn3) 1 [Burn] ^[Sideboard],#fff^", "4+0 [] []"},
		{"Quantity,Name,Categories\n4,Blaze,\"Burn,Sideboard\"", "4+0 [] []"},
	})
}

func TestAnyWordCanHeadACategory(t *testing.T) {
	for _, word := range []string{"Tokens", "Maybe", "Overrun", "2 drops", "+1/+1 Counters", "About", "Größe", "Name: x"} {
		text := fmt.Sprintf("Sideboard\n2x Abrade (a) 1 [Sideboard]\n\n%s\n4x Made Up (a) 2 [%[1]s,Burn]\n", word)
		expectOutlines(t, [][2]string{{text, "4+2 [] []"}})
	}
	expectOutlines(t, [][2]string{
		{"Commander\n1x Ann (a) 1\n\nSideboard\n2x Abrade (a) 1\n\nTokens\n4x Made Up (a) 2", "5+2 [Ann] [7]"},
		{"Land\n9x Forest\n\nSideboard\n2x Abrade\n\nSorcery\n4x Blaze\n\nTokens & Extras\n1x Elf", "13+2 [] [11]"},
		{"Burn\n4 Blaze\n\nRamp\n9 Forest\n\nSideboard\n1 Abrade\n\nVersus Elves\n1 Blaze", "13+2 [] [1 4 10]"},
		{"9 Forest\n\nTokens\n4 Elven Ambush\n2 Made Up", "15+0 [] []"},
		{"9 Forest\n\nTokens\n4 Elf Warrior", "9+0 [] [4]"},
		{"Abrade\n4 Blaze\n\nOverrun\n9 Forest", "5+10 [] []"},
		{"4 Blaze\n20 Planes\n\nPlanes\n1 Somewhere", "24+0 [] [5]"},
	})
}

func TestACommanderIsInTheDeckWhereverItIsWritten(t *testing.T) {
	const nogi, led = "1 Nogi, Draco-Zealot", " [Nogi, Draco-Zealot] "
	expectOutlines(t, [][2]string{
		{"59 Forest\n\nSIDEBOARD:\n2 Abrade\n\n" + nogi, "60+2" + led + "[]"},
		{"98 Forest\n\nSIDEBOARD:\n2 Abrade\n\n1 Ann\n1 Bob", "100+2 [Ann Bob] []"},
		{"99 Forest\n\n1 Ann", "100+0 [Ann] []"},
		{"99 Forest\n\n2 Abrade\n\n1 Ann", "100+2 [Ann] []"},
		{"90 Forest\n\n9 Island\n\n1 Ann", "100+0 [Ann] []"},
		{"80 Forest\n\nSideboard\n2 Abrade\n\n" + nogi, "81+2" + led + "[6]"},
		{"Commander\n" + nogi + "\n\n99 Forest", "100+0" + led + "[]"},
		{"Commander: Ann\n99 Forest", "100+0 [Ann] []"},
		{"1x Ann *CMDR*\n1 [C20] Bob # !Commander\n98 Forest", "100+0 [Ann Bob] []"},
		{"[metadata]\nName=x\n[Commander]\n1 Ann|A\n[Main]\n99 Forest", "100+0 [Ann] []"},

		{"60 Forest\n\nSideboard\n2 Abrade\n\n" + nogi, "60+3 [] [6]"},
		{"60 Forest\n\n" + nogi, "60+1 [] []"},
		{"59 Forest\n\nSideboard\n" + nogi, "59+1 [] []"},
		{"59 Forest\n\nSideboard\n2 Abrade\n\n1 Blaze", "59+3 [] []"},
		{"Commander\n1 Ann\n1 Blaze\n98 Forest", "100+0 [] []"},
	})
}

func TestArenasHeadingsAreReadInItsLanguages(t *testing.T) {
	for _, words := range []string{
		"À propos|Nom|Commandant|Compagnon|Deck|Réserve", "Info|Name|Kommandeur|Gefährte|Deck|Sideboard",
		"Informazioni|Nome|Comandante|Compagno|Mazzo|Sideboard", "Acerca de|Nombre|Comandante|Compañero|Mazo|Banquillo",
		"Sobre|Nome|Comandante|Companheiro|Deck|Reserva", "Описание|Название|Командир|Компаньон|Колода|Сайдборд",
		"概要|名前|統率者|相棒|デッキ|サイドボード", "정보|이름|커맨더|단짝|덱|사이드보드", "关于|名称|指挥官|行侣|套牌|备牌",
	} {
		w := strings.Split(words, "|")
		text := fmt.Sprintf("%s\n%s Hot\n\n%s\n1 Ann (A) 1\n\n%s\n1 Bob (A) 2\n\n%s\n59 Forest (A) 3\n\n%s\n1 Bob (A) 2\n2 Blaze",
			w[0], w[1], w[2], w[3], w[4], w[5])
		if list := read(t, text); outline(list) != "60+3 [Ann] []" || list.Name != "Hot" {
			t.Errorf("%s read as %+v", words, list)
		}
	}
}

func TestADraftsBlankLineStartsASideboardOfAnySize(t *testing.T) {
	for text, want := range map[string]string{
		"23 Blaze\n17 Mountain\n\n20 Abrade": "40+20 [] []", "41 Forest\n\n49 Abrade": "41+49 [] []",
		"30 Blaze\n\n12 Mountain": "42+0 [] []", "23 Blaze\n\n17 Mountain\n\n20 Abrade": "60+0 [] [5]",
	} {
		list, err := deckfile.Reader{Draft: true}.Read(strings.NewReader(text), "")
		if err != nil || outline(list) != want || !list.Draft {
			t.Errorf("%q read as %+v, %v", text, list, err)
		}
	}
	expectOutlines(t, [][2]string{
		{"// FORMAT: Draft\n40 Forest\n\n20 Abrade", "40+20 [] []"},
		{"40 Forest\n\n20 Abrade", "60+0 [] [3]"},
	})
}

func TestATokenInACollectionIsKeptAndCalledOne(t *testing.T) {
	list := read(t, "Name,Qty,Set name\nBlaze,4,Some Set\nBlade,1,Some Set Tokens\nMade Up,1,Some Set")
	const want = `[line 3: "Blade" is a token, not a card (1 copy) line 4: "Made Up" is not in the pool (1 copy)]`
	if got := fmt.Sprint(list.Unknown); got != want || outline(list) != "6+0 [] []" {
		t.Errorf("got %s and %s", got, outline(list))
	}
}
