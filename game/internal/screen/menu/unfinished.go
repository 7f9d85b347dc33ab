package menu

import (
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// LeftMatch finds an undecided match. It fits app.Env.LeftMatch.
func LeftMatch(env *app.Env, id uint64) *app.Unfinished {
	for game := range env.Games.Games() {
		if game.Err == nil && game.Table.IsMatch() && matchID(game) == id {
			if game.Over && !game.BetweenGames() {
				break
			}
			return unfinished(env, game)
		}
	}
	return nil
}

func matchID(game savedir.Entry) uint64 { return game.Table.Scored(game.Winner).ID }

// matches are those that have had a later game than the ones now being looked at.
type matches map[uint64]bool

// awaits is given games from the newest back, and reports whether a match is waiting for the one after this.
func (later matches) awaits(game savedir.Entry) bool {
	if !game.Table.IsMatch() {
		return false
	}
	id := matchID(game)
	waiting := game.BetweenGames() && !later[id]
	later[id] = true
	return waiting
}

// unfinished goes on with a game, or with its match if it is over.
func unfinished(env *app.Env, entry savedir.Entry) *app.Unfinished {
	resume := func(back ui.Screen) ui.Screen {
		if entry.Over {
			if game, _, err := env.Games.Load(entry.Path); err == nil {
				return env.NextGame(game)
			}
		}
		return env.Load(entry.Path, back)
	}
	return &app.Unfinished{
		Players: names(entry.Table), Progress: matchProgress(entry.Summary), Saved: entry.Saved, Resume: resume,
	}
}
