package game

import (
	"context"
	"encoding/json"
	"io"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/review"
	"github.com/kitchentable-game/kitchentable/game/internal/window"
)

// ReviewOptions say how a review is printed.
type ReviewOptions struct {
	JSON     bool
	Progress func(done float64) // if set, is told the share of the work that is done, which ends at 1
}

// PrintReview prints each seat's chances by turn in a saved game, and the decisions that cost most: the people's, or
// everyone's if no person played. It needs no display. A file that cannot be read gets ErrBadOption.
func PrintReview(ctx context.Context, out io.Writer, path string, options ReviewOptions) error {
	game, err := save.ReadFile(path, save.Read)
	if err != nil {
		return window.Unopened(path, err)
	}
	found, err := review.Game(ctx, game, review.Options{Progress: options.Progress})
	if options.Progress != nil {
		options.Progress(1)
	}
	switch {
	case err != nil:
		return err
	case options.JSON:
		return json.NewEncoder(out).Encode(found)
	}
	_, err = io.WriteString(out, found.Text(game.Names()))
	return err
}
