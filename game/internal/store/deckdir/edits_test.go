package deckdir_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
)

const typed = "// NAME: Hot\n# for Fridays\n4 Blaze # never fewer\n"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, home, file, text string) {
	t.Helper()
	path := filepath.Join(home, "decks", file)
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(text), 0o600))
}

func expectFile(t *testing.T, home, want string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Join(home, "decks", "hot.txt")); string(got) != want {
		t.Errorf("the file holds %q, %v; want %q", got, err, want)
	}
}

// addForest opens the first deck as a new run would, and adds a card to it.
func addForest(t *testing.T, home string) (*deckdir.Dir, *deckdir.Item) {
	t.Helper()
	shelf := deckdir.Open(home)
	item := shelf.Latest()[0]
	item.Deck.Cards = append(item.Deck.Cards, pool.Find("Forest"))
	check(t, shelf.Keep(&item))
	return shelf, &item
}

func save(t *testing.T, shelf *deckdir.Dir, item *deckdir.Item, wantCopy bool) {
	t.Helper()
	if copied, err := shelf.Save(item); err != nil || copied != wantCopy {
		t.Fatalf("copied: %v, %v", copied, err)
	}
}

func expectShelf(t *testing.T, home, want string) {
	t.Helper()
	var got []string
	for _, item := range deckdir.Open(home).Latest() {
		last := item.Deck.Cards[len(item.Deck.Cards)-1]
		got = append(got, fmt.Sprint(item.Deck.Name, " ", last.Name, " ", item.Unsaved))
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestSavingKeepsCommentsEvenThoseTypedMeanwhile(t *testing.T) {
	home := t.TempDir()
	put(t, home, "hot.txt", typed)
	shelf, item := addForest(t, home)
	put(t, home, "hot.txt", typed+"# more\n")
	save(t, shelf, item, false)
	item.Deck.Name = "Hot  "
	check(t, shelf.Keep(item))
	check(t, shelf.Keep(item))
	save(t, shelf, item, false)
	expectFile(t, home, typed+"1 Forest\n# more\n")
	expectShelf(t, home, "Hot Forest false")
}

func TestADeckThatChangedOnDiskIsKeptBesideTheBuilders(t *testing.T) {
	for last, edit := range map[string]string{"Island": "1 Island\n", "Made Up": "1 Made Up\n"} {
		for _, restart := range []bool{false, true} {
			home := t.TempDir()
			put(t, home, "hot.txt", typed)
			shelf, item := addForest(t, home)
			put(t, home, "hot.txt", typed+edit)
			if restart {
				shelf, item = addForest(t, home)
			}
			save(t, shelf, item, true)
			save(t, shelf, item, false)
			expectFile(t, home, typed+edit)
			expectShelf(t, home, "Hot "+last+" false, Hot (2) Forest false")
		}
	}
}

func TestTwoCopiesOfTheProgramEachKeepTheirUnsavedChanges(t *testing.T) {
	home := t.TempDir()
	put(t, home, "hot.txt", typed)
	second := deckdir.Open(home)
	theirs := second.Latest()[0]
	first, ours := addForest(t, home)
	theirs.Deck.Cards = append(theirs.Deck.Cards, pool.Find("Island"))
	check(t, second.Keep(&theirs))
	save(t, first, ours, false)
	expectShelf(t, home, "Hot Island true, Hot Forest false")
}

func TestUnsavedChangesThatNameNoVersionAreSavedInPlace(t *testing.T) {
	home := t.TempDir()
	put(t, home, "hot.txt", typed)
	put(t, home, "unsaved/hot.txt", "// NAME: Hot\n4 Blaze\n1 Swamp\n")
	shelf, item := addForest(t, home)
	save(t, shelf, item, false)
	expectFile(t, home, typed+"1 Swamp\n1 Forest\n")
}
