package main

import (
	"fmt"
	"log"
	"path/filepath"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var box = decks.Box()

// tableFlags say what games are dealt.
type tableFlags struct {
	Seats   int          `default:"2" help:"Players at the table."`
	Variant play.Variant `default:"none" help:"commander, planechase or archenemy."`
	Mirror  bool         `help:"Give every seat the same deck."`
	Seed    uint64       `default:"1"`
	Decks   []string     `default:"box" help:"box, themed, pool (five that hold every card beyond the box), or folders of deck files."`
	Part    part         `default:"held-out" enum:"held-out,training,all" help:"Of a folder's decks. Every fourth is held out."`
}

// Validate refuses a set of decks that could not fill a table.
func (t tableFlags) Validate() error {
	if len(t.chairs()) < 2 {
		return fmt.Errorf("%v holds fewer than two decks that can be read", t.Decks)
	}
	return nil
}

// part is some of a folder's decks.
type part string

const heldOut, training part = "held-out", "training"

func (p part) has(deck int) bool {
	const every = 4
	return p != heldOut && p != training || (deck%every == 0) == (p == heldOut)
}

var builtIn = map[string][]decks.Deck{"box": box, "themed": decks.Themed(), "pool": arena.PoolDecks()}

// shelves holds each set of decks that has been read, by its flags.
var shelves = struct {
	sync.Mutex
	sets map[string][]setup.Chair
}{sets: map[string][]setup.Chair{}}

// chairs has one for each deck, named after it. Stand-ins take the place of cards that are not automatic.
func (t tableFlags) chairs() []setup.Chair {
	shelves.Lock()
	defer shelves.Unlock()
	key := fmt.Sprint(t.Decks, t.Part)
	if set, read := shelves.sets[key]; read {
		return set
	}
	var set []setup.Chair
	for _, name := range t.Decks {
		for _, deck := range t.decksIn(name) {
			chair := setup.Chair{Name: deck.Name, Who: setup.Normal}.With(deck)
			set = append(set, setup.Table{Chairs: []setup.Chair{chair}}.WithStandIns(home.Cards(home.Folder())).Chairs...)
		}
	}
	shelves.sets[key] = set
	return set
}

func (t tableFlags) decksIn(name string) []decks.Deck {
	const smallest = 40
	set := slices.Clone(builtIn[name])
	for i := range set {
		if _, ready := decks.Find(set[i].Key); !ready {
			set[i].Key = ""
		}
	}
	if set != nil {
		return set
	}
	files, _ := filepath.Glob(filepath.Join(name, "*.*")) // a bad pattern finds none
	reader := deckfile.Reader{Cards: home.Cards(home.Folder())}
	for i, file := range files {
		if !t.Part.has(i) {
			continue
		}
		if list, err := reader.Open(file); err == nil && len(list.Unknown) == 0 && len(list.Deck().Cards) >= smallest {
			set = append(set, list.Deck())
		}
	}
	return set
}

// decksOf is which deck each seat has in the nth game. Deals go through every order of a few decks.
func (t tableFlags) decksOf(n int) (picks []int) {
	size := len(t.chairs())
	step := 1 + n/(size*t.Seats)%(size-1)
	if t.Mirror {
		step = 0
	} else if size > len(box) {
		step = 1 + int(ai.Seed(t.Seed, -n)%uint64(size/t.Seats))
	}
	for seat := range t.Seats {
		picks = append(picks, (n+seat*step)%size)
	}
	return picks
}

func (t tableFlags) deckNames(n int) (names []string) {
	for _, deck := range t.decksOf(n) {
		names = append(names, t.chairs()[deck].Name)
	}
	return names
}

// table is the nth game, and who starts it.
func (t tableFlags) table(n int) (setup.Table, *play.Seat) {
	set := t.chairs()
	table := setup.Table{Seed: ai.Seed(t.Seed, n)}
	for seat, deck := range t.decksOf(n) {
		chair := set[deck]
		chair.Name = string(rune('A' + seat))
		table.Chairs = append(table.Chairs, chair)
	}
	table.Variant = t.Variant
	table, err := table.WithCommandZone(home.Cards(home.Folder()))
	if err != nil {
		log.Fatal(err)
	}
	return table, new(play.Seat(n / min(len(set), len(box)) % t.Seats))
}

// deal is the nth game, for the arena.
func (t tableFlags) deal(n int) rules.Setup {
	table, first := t.table(n)
	var dealt [][]*card.Card
	for _, chair := range table.Chairs {
		dealt = append(dealt, chair.Resolve().Cards)
	}
	deal := table.Start(dealt)
	deal.First = first
	cards := slices.Concat(slices.Concat(dealt...), table.Command.Shared, slices.Concat(table.Command.Own[:]...))
	var err error
	if deal.Catalog, err = pool.CatalogFor(cards); err != nil {
		log.Fatal(err)
	}
	return deal
}
