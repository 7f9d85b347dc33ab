package window

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall/scryfalltest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
)

func TestADroppedDeckOpensInTheBuilderOrIsExplained(t *testing.T) {
	p := startUp(t, t.TempDir())
	for _, drop := range [][2]string{{"0 Forest", `has the count "0"`}, {"23 Forest", "Deck 23 / 60"}, {"9 Forest\n1 Blaez", "Blaez"}} {
		p.Screen = openDropped(p.env, fstest.MapFS{"mine.dec": {Data: []byte(drop[0])}}, p.Screen)
		p.Settle()
		p.expect(drop[1])
	}
}

func TestASavedGameDoesNotNeedItsDeckFile(t *testing.T) {
	deck, saved := filepath.Join(t.TempDir(), "whelps.txt"), filepath.Join(t.TempDir(), "a"+save.Extension)
	p := startUp(t, t.TempDir())
	p.check(os.WriteFile(deck, []byte("20 Furnace Whelp\n20 Mountain\nSB: 1 Blaze"), 0o600))
	p.check(os.WriteFile(saved, fileOf(t, savetest.Play(t, "human:"+deck+",easy:white+red", 1, 40)), 0o600))
	p.check(os.Remove(deck))
	game, _, err := p.env.Games.Load(saved)
	p.check(err)
	_, _, err = save.Deal(game.Table, nil)
	if own := game.Table.Chairs[0].Resolve(); err != nil || own.Name != "whelps" || len(own.Cards) != 40 || len(own.Sideboard) != 1 {
		t.Errorf("restarted with %+v, %v", game.Table.Chairs[0].List, err)
	}
}

const tinHound = `{"name":"Tin Hound","layout":"normal","mana_cost":"{1}","type_line":"Artifact Creature — Dog","power":"2","toughness":"1"}`

func TestADeckWithUnknownCardsIsOfferedThemAndThenHasThem(t *testing.T) {
	server := scryfalltest.New(t, scryfalltest.Quirks{Cards: []byte(tinHound)})
	c := standIn(t.TempDir())
	c.scryfall = server.URL
	env := newEnv(c)
	d := uitest.New(t, openDropped(env, fstest.MapFS{"hounds.txt": {Data: []byte("20 Forest\n4 Tin Hound")}}, env.Menu()))
	d.ClickLabel("Get all cards")
	if asked := server.Requests(); len(asked) > 0 {
		t.Errorf("it asked for %v unbidden", asked)
	}
	d.ClickLabel("Download")
	for !d.Shows("Close") {
		d.Tick()
	}
	d.Must(saying("You have 1 card."))
	d.ClickLabel("Close")
	if kept := env.Decks.Latest(); len(kept) != 1 || len(kept[0].Deck.Cards) != 24 {
		t.Errorf("the decks are %+v", kept)
	}
}

func TestADroppedFileOfCardsIsImportedAndReplacesNoneUnasked(t *testing.T) {
	p := startUp(t, t.TempDir())
	for _, want := range []string{"You have 1 card.", "Replace your cards?"} {
		p.Screen = openDropped(p.env, fstest.MapFS{"all.json": {Data: []byte("[" + tinHound + "]")}}, p.env.Menu())
		p.Settle()
		p.expect(want)
	}
}
