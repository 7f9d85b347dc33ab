package home_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

func TestTheEnvironmentCanMoveTheFolder(t *testing.T) {
	t.Setenv("KITCHENTABLE_HOME", "elsewhere")
	if got := home.Folder(); !filepath.IsAbs(got) || filepath.Base(got) != "elsewhere" {
		t.Errorf("the folder is %q", got)
	}
}

func TestAnImportReplacesTheCardsOnlyIfItSucceeds(t *testing.T) {
	folder := t.TempDir()
	if home.Cards(folder) != nil {
		t.Fatal("an empty folder has cards")
	}
	row := func(name string) string {
		return `{"name":"` + name + `","layout":"normal","type_line":"Artifact"}` + "\n"
	}
	for _, step := range []struct{ file, want string }{
		{row("Tin Cup"), "Tin Cup"},
		{row("Oak Cup") + row("Elm Cup")[:20], "Tin Cup"},
		{row("Oak Cup"), "Oak Cup"},
	} {
		_, err := home.ImportCards(folder, strings.NewReader(step.file))
		if got := home.Cards(folder).Names(); len(got) != 1 || got[0] != step.want {
			t.Errorf("after %q (%v) the cards are %q", step.file, err, got)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
