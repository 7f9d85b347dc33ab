// Package hometest gives tests imported cards: invented ones, or the corpus of real ones.
package hometest

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

// Import makes a per-user folder with the cards of an Oracle file.
func Import(t testing.TB, file io.Reader) (folder string) {
	t.Helper()
	folder = t.TempDir()
	if _, err := home.ImportCards(folder, file); err != nil {
		t.Fatal(err)
	}
	return folder
}

// CorpusPath is the path of something in the corpus, which is ../shared/oracle from the repository's root. Without
// the corpus it skips the test, or in CI fails it.
func CorpusPath(t testing.TB, name string) string {
	t.Helper()
	module, err := exec.CommandContext(t.Context(), "go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(filepath.Dir(string(module)), "../shared/oracle", name)
	if _, err := os.Stat(path); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("this needs the corpus of real cards: ", err)
	}
	return path
}

// CorpusHome makes a per-user folder with the real cards.
func CorpusHome(t testing.TB) (folder string) {
	t.Helper()
	file, err := os.Open(CorpusPath(t, "oracle-cards.jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	return Import(t, file)
}

// Corpus is the real cards.
func Corpus(t testing.TB) *oraclefile.Cards {
	t.Helper()
	return home.Cards(CorpusHome(t))
}
