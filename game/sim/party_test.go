package sim

import (
	"context"
	"testing"
)

func TestThePartyGamesFinishAtEverySize(t *testing.T) {
	for game, most := range map[string]int{"blueprints": 6, "wedding": 6, "telepathy": 4} {
		for players := 2; players <= most; players++ {
			result, err := Run(context.Background(), Options{Game: game, Players: players, Games: 3, Workers: 1, Effort: 1, Check: true})
			if err != nil || result.Games != 3 || result.Unfinished != 0 {
				t.Errorf("%s with %d players: %+v, %v", game, players, result, err)
			}
		}
	}
}
