package game

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/window"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// PrintLog prints the log of a saved game, and needs no display. It names hidden
// cards only if the game is over. For a report it tries the fault again, and
// returns it if it recurs. A file that cannot be read gets ErrBadOption.
func PrintLog(out io.Writer, path string) error {
	game, err := save.ReadFile(path, save.Read)
	if err != nil {
		return window.Unopened(path, err)
	}
	if _, err := io.WriteString(out, logOf(game)); err != nil || game.Fault == nil {
		return err
	}
	if fault := session.Reproduce(game); fault != nil {
		return fmt.Errorf("the fault happens again: %w", fault)
	}
	_, err = fmt.Fprintln(out, "Neither the engine nor the AI fails there now. Try the table with play --load.")
	return err
}

func logOf(game save.Game) string {
	var log strings.Builder
	for _, chair := range game.Table.Chairs {
		fmt.Fprintf(&log, "%s (%s:%s)\n", chair.Name, chair.Who, chair.Deck)
	}
	log.WriteString("\n")
	over := game.Summary().Over
	if !over {
		game.Events = slices.Clone(game.Events) // the caller's must stay whole, to be restored
		for i, e := range game.Events {
			game.Events[i] = e.For(play.NoSeat)
		}
	}
	narrator := gamelog.Narrator{Names: game.Names(), Team: game.Table.Team()}
	for _, line := range narrator.Tell(game.Events) {
		if line.Heading {
			log.WriteString("\n")
		}
		log.WriteString(line.Text + "\n")
	}
	if f := game.Fault; f != nil {
		fmt.Fprintf(&log, "\nA fault stopped the game here: %s\n%s\n", f.Message, f.Stack)
	} else if !over {
		log.WriteString("\nThe game is not over.\n")
	}
	return log.String()
}
