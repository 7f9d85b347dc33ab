package deckfile_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
)

func TestARevisionKeepsWhatItsOwnerTyped(t *testing.T) {
	for _, c := range []struct{ file, deck, want string }{
		{
			"// NAME: Old\n// for Fridays\n\n# burn\n4x blaze # the best\nAbrade\n2 Overrun // too slow for 2026\n1 Forest\n" +
				"\n// Lands\n10 Mountain\n10 Mountain\n\nSideboard\n# for elves\n1 Blaze\n# the end\n",
			"// NAME: New\n// FORMAT: Draft\n3 Blaze\n2 Abrade\n22 Mountain\n1 Island\nSideboard\n1 Blaze\n2 Swamp",
			"// NAME: New\n// FORMAT: Draft\n// for Fridays\n\n# burn\n3x blaze # the best\n2 Abrade\n" +
				"# 2 Overrun // too slow for 2026\n" +
				"\n// Lands\n10 Mountain\n12 Mountain\n1 Island\n\nSideboard\n# for elves\n1 Blaze\n2 Swamp\n# the end\n",
		},
		{
			"// NAME: A\r\n// FORMAT: Draft\r\nBlaze x4 // hot\r\n", "// NAME: A\n2 Blaze\nSideboard\n1 Swamp",
			"// NAME: A\r\nBlaze x2 // hot\r\n\r\nSideboard\r\n1 Swamp\r\n",
		},
		{
			"// NAME: A\n60 Forest\n\n2 Blaze\n", "// NAME: A\n58 Forest\nSideboard\n2 Blaze",
			"// NAME: A\n58 Forest\n\nSideboard\n2 Blaze\n",
		},
		{
			"// NAME: A\nSideboard\n2 Blaze\n", "// NAME: A\n1 Forest\nSideboard\n2 Blaze",
			"// NAME: A\nSideboard\n2 Blaze\n\n// Main\n1 Forest\n",
		},
	} {
		if got, err := read(t, c.deck).Revise([]byte(c.file)); err != nil || string(got) != c.want {
			t.Errorf("%q became\n%q, %v; want\n%q", c.file, got, err, c.want)
		}
	}
}

func TestAFileThatWouldReadBackWronglyIsNotRevised(t *testing.T) {
	for _, file := range []string{"4 Blaze", "// NAME: A\n4 Blaze\nHave fun, all of you!", "\x00\x01"} {
		if _, err := read(t, "// NAME: A\n2 Blaze").Revise([]byte(file)); !errors.Is(err, deckfile.ErrCannotRevise) {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func FuzzARevisionHoldsTheDeckAndEveryCommentLine(f *testing.F) {
	for _, text := range samples {
		f.Add("// NAME: A\n# mine\n" + text)
	}
	list, _ := deckfile.Read(strings.NewReader("// NAME: B\n3 Blaze\n9 Mountain\nSideboard\n1 Abrade"), "")
	f.Fuzz(func(t *testing.T, file string) {
		data, err := list.Revise([]byte(file))
		if err != nil {
			return
		}
		if main, side := read(t, string(data)).Size(); main != 12 || side != 1 {
			t.Errorf("%q became %q", file, data)
		}
		if strings.Contains(file, "\n# mine\n") && !strings.Contains(string(data), "# mine") {
			t.Errorf("%q lost its comment: %q", file, data)
		}
	})
}
