package window

import (
	"bytes"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson/mtgjsontest"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall/scryfalltest"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
)

var (
	monkeySeed  = flag.Uint64("monkey.seed", 1, "of the random gestures, and of the deals")
	monkeyTicks = flag.Int("monkey.ticks", 15_000, "of random input with no window")
)

// thoroughTicks are enough to reach every place.
const thoroughTicks = 1_000_000

// evidenceFolder is a temporary folder that outlasts a failure.
func evidenceFolder(t *testing.T) string {
	folder, err := os.MkdirTemp("", "kitchentable-monkey-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("seed %d; the saves and any report are kept in %s", *monkeySeed, folder)
		} else if err := os.RemoveAll(folder); err != nil {
			t.Error(err)
		}
	})
	return folder
}

// monkeysComputer has an empty home, and a Scryfall, an MTGJSON and a port for phones on the loopback interface.
func monkeysComputer(t *testing.T) computer {
	c := standIn(evidenceFolder(t))
	c.scryfall = scryfalltest.New(t, scryfalltest.Quirks{Cards: monkeysCards(t)}).URL
	c.network = phonetest.NewComputer().Computer
	c.mtgjson = mtgjsontest.New(t, monkeysDecks()...).URL
	if err := c.copy("12 Wobbly Lamp\n6 Made Up\n4 Serra Angle\n8 Mountain\n"); err != nil {
		t.Fatal(err)
	}
	c.seed = rand.New(rand.NewPCG(*monkeySeed, 1)).Uint64
	return c
}

// monkeysCards is a file of invented cards: some that are played by hand, a plane and a scheme.
func monkeysCards(t *testing.T) []byte {
	var file bytes.Buffer
	for _, c := range [][5]string{
		{"Made Up", "normal", "{R}", "Sorcery", "Draw, discard and destroy a wobbly thing."},
		{"Wobbly Lamp", "normal", "{0}", "Artifact", "Whenever a thing wobbles, create a token of it."},
		{"The Pantry", "planar", "", "Plane — Kitchen", "Whenever chaos ensues, draw a card."},
		{"Hide the Biscuits", "scheme", "", "Scheme", "When you set this scheme in motion, you gain 2 life."},
	} {
		row := map[string]string{"name": c[0], "layout": c[1], "mana_cost": c[2], "type_line": c[3], "oracle_text": c[4]}
		if err := json.NewEncoder(&file).Encode(row); err != nil {
			t.Fatal(err)
		}
	}
	return file.Bytes()
}

func monkeysDecks() (shop []mtgjsontest.Deck) {
	for _, kind := range []string{"Theme Deck", "Commander Deck", "Jumpstart"} {
		for _, spell := range []string{"Furnace Whelp", "Lightning Bolt", "Made Up"} {
			deck := mtgjsontest.Deck{Main: "14 Mountain\n6 Wobbly Lamp\n10 " + spell}
			deck.FileName, deck.Name, deck.Type = kind+spell, spell, kind
			if kind == "Commander Deck" {
				deck.Commander = "1 Nogi, Draco-Zealot"
			}
			shop = append(shop, deck)
		}
	}
	return shop
}

// seedDeals has tables dealt from the computer's seeds, in place of those that the screens choose.
func seedDeals(env *app.Env, c computer) {
	deal := env.Table
	env.Table = func(table setup.Table) ui.Screen {
		table.Seed = c.seed()
		return deal(table)
	}
}

// shutDown waits for what is being written.
func shutDown(t *testing.T, env *app.Env) {
	env.Phones.Close()
	for env.Pictures.Cancel(); env.Pictures.Status().Phase.Running() || env.Pictures.Status().Looking > 0; {
		time.Sleep(time.Millisecond)
	}
	if err := env.Games.Flush(); err != nil {
		t.Error(err)
	}
}

func TestRandomInputFindsNoFaultAndNoDeadEnd(t *testing.T) {
	var env *app.Env
	c, ticks := monkeysComputer(t), 0
	launch := func() ui.Screen {
		env = newEnv(c)
		seedDeals(env, c)
		return env.Menu()
	}
	d := uitest.New(t, launch())
	defer func() { shutDown(t, env) }()
	d.Watch = func() {
		if ticks++; d.Screen == nil { // it has quit, and must start again from what it wrote
			shutDown(t, env)
			d.Screen = app.Advance(launch(), ui.Input{Size: d.Size})
		}
		if err := inspect(d.Screen); err != nil {
			t.Fatalf("tick %d: %v", ticks, err)
		}
	}
	e := newExplorer(t, d, *monkeySeed, func() ui.Screen { return d.Screen })
	e.explore(1+*monkeyTicks/300, func() bool { return ticks >= *monkeyTicks })
	if t.Logf("seed %d, %d ticks", *monkeySeed, ticks); *monkeyTicks >= thoroughTicks && e.missed() != nil {
		t.Errorf("never reached: %q", e.missed())
	}
}
