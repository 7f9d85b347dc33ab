// Package scenario runs scenario files: a position, a script of what the players
// do, and what must then be true. docs/developers/scenarios.md describes the format. A scenario may name the
// cards that the player has imported.
package scenario

import (
	"github.com/kitchentable-game/kitchentable/game/internal/script"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Result is how one document fared.
type Result struct {
	Name    string
	Err     error  // nil if it passed, or else "FILE:LINE: cause"
	Invalid bool   // it never ran: it has an unknown key, card or label, or an impossible position
	Gap     string // it never ran: this card is not automatic
}

// RunFile runs each document in a file. Its own error is for a file that cannot be read as YAML at all.
func RunFile(path string) (results []Result, err error) {
	ran, err := script.RunFile(path, home.Cards(home.Folder()))
	for _, result := range ran {
		results = append(results, Result(result))
	}
	return results, err
}

// Position is where a file's first document starts. rules.FromPosition accepts it with pool.CatalogFor its cards,
// which for the pool's own is pool.Catalog.
func Position(path string) (play.Position, error) {
	return script.Position(path, home.Cards(home.Folder()))
}
