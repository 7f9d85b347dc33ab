package sim

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (m *match) savePath(game int) string {
	return filepath.Join(m.SaveDir, fmt.Sprintf("game-%04d%s", game+1, save.Extension))
}

// prepareSaveDir makes the folder, and refuses one in which a save would be replaced.
func (m *match) prepareSaveDir() error {
	if m.SaveDir == "" {
		return nil
	}
	if err := os.MkdirAll(m.SaveDir, 0o777); err != nil {
		return fmt.Errorf("cannot save games in %s: %w", m.SaveDir, save.Cause(err))
	}
	for game := range m.Games {
		if _, err := os.Lstat(m.savePath(game)); err == nil {
			return fmt.Errorf("%s is there already: name a folder that has no saved games", m.savePath(game))
		}
	}
	return nil
}

// play plays the nth game, and saves it, finished or not, if there is a folder for that.
func (m *match) play(ctx context.Context, n int, game arena.Game) arena.Outcome {
	if m.SaveDir == "" {
		return game.Play(ctx)
	}
	table := m.table
	table.Seed = game.Setup.Seed
	record, _, err := save.Deal(table, game.Setup.First)
	if err != nil {
		return arena.Outcome{Winner: play.NoSeat, Err: err}
	}
	game.Apply = func(engine *rules.Game, answer play.Answer) error {
		return record.Apply(engine, save.Move{Answer: answer})
	}
	played := game.Play(ctx)
	if err := record.WriteFile(m.savePath(n), time.Time{}); err != nil && played.Err == nil {
		played.Err = fmt.Errorf("it could not be saved in %s: %w", m.SaveDir, save.Cause(err))
	}
	return played
}
