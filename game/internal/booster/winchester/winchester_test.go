package winchester

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func cardsNamed(names ...string) (cards []packs.Card) {
	for _, name := range names {
		cards = append(cards, packs.Card{Card: pool.Find(name)})
	}
	return cards
}

func TestEveryPileGrowsUntilAllIsDraftedAndEachPoolMakesADeck(t *testing.T) {
	drafter := NewDrafter()
	for seed := range packs.Luck(40) {
		e := NewEvent(seed)
		total := len(e.Stack) + Piles
		for !e.Done() {
			before, pile := e.Draft, e.Open()[e.Luck.IntN(len(e.Open()))]
			e.Take(pile)
			for i := range Piles {
				want := len(before.Piles[i])
				if i == pile {
					want = 0
				}
				if i < len(before.Stack) {
					want++
				}
				if len(e.Piles[i]) != want {
					t.Fatalf("pile %d has %d cards, want %d", i, len(e.Piles[i]), want)
				}
			}
			if err := e.Validate(Players); err != nil || e.Turn == before.Turn || len(e.Pools[before.Turn]) != len(before.Pools[before.Turn])+len(before.Piles[pile]) {
				t.Fatalf("seed %d: after a pick, %v, %+v", seed, err, e)
			}
		}
		for player := range Players {
			e.SetDeck(player, drafter.Build(e.Pools[player]))
			e.Ready[player] = true
			needs := manabase.NeedsOf(e.Deck(player).Cards)
			for color := range mana.Colorless {
				if needs.Pips[color] > 0 && needs.Lands[color] == 0 {
					t.Errorf("seed %d: no land for %v", seed, color)
				}
			}
		}
		if err := e.Validate(Players); err != nil || len(e.Pools[0])+len(e.Pools[1]) != total || len(e.Decks[0]) != deckSize {
			t.Fatalf("seed %d: at the end, %v, %+v", seed, err, e)
		}
	}
}

func TestTheDrafterTakesQualityInItsColours(t *testing.T) {
	draft := Draft{Piles: [Piles][]packs.Card{
		cardsNamed("Boros Guildgate", "Dimir Guildgate", "Colossus Hammer"), cardsNamed("Shivan Dragon"), cardsNamed("Serra Angel"),
	}}
	for want, held := range map[int][]string{1: {"Flametongue Kavu", "Lightning Bolt"}, 2: {"Banisher Priest", "Captain of the Watch"}} {
		draft.Pools[0] = slices.Repeat(cardsNamed(append(held, "Doom Blade")...), 3)
		if got := NewDrafter().Pick(&draft); got != want {
			t.Errorf("holding %v it took pile %d", held, got)
		}
	}
}

func TestValidateRefusesTamperedEvents(t *testing.T) {
	for name, tamper := range map[string]func(*Event){
		"turn":         func(e *Event) { e.Turn = 2 },
		"lost cards":   func(e *Event) { e.Pools[0] = nil },
		"no name":      func(e *Event) { e.Pools[0][0] = packs.Card{} },
		"undrafted":    func(e *Event) { e.Decks[0] = slices.Repeat(cardsNamed("Blaze"), 20) },
		"small deck":   func(e *Event) { e.Ready[0] = true },
		"missing pile": func(e *Event) { e.Stack = append(e.Stack, packs.Draw(&e.Pools[0])) },
	} {
		e := NewEvent(1)
		for !e.Done() {
			e.Take(e.Open()[0])
		}
		if tamper(e); e.Validate(Players) == nil {
			t.Errorf("%s passed", name)
		}
	}
}
