// Package scenario runs scenario files: a position, a script of what the players
// do, and what must then be true. docs/developers/scenarios.md describes the format.
package scenario

import (
	"github.com/kitchentable-game/kitchentable/game/internal/script"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Result is how one document fared.
type Result struct {
	Name    string
	Err     error // nil if it passed, or else "FILE:LINE: cause"
	Invalid bool  // it never ran: it has an unknown key, card or label, or an impossible position
}

// RunFile runs each document in a file. Its own error is for a file that cannot be read as YAML at all.
func RunFile(path string) (results []Result, err error) {
	ran, err := script.RunFile(path)
	for _, result := range ran {
		results = append(results, Result(result))
	}
	return results, err
}

// Position is where a file's first document starts. rules.FromPosition accepts it with the pool's catalog.
func Position(path string) (play.Position, error) { return script.Position(path) }
