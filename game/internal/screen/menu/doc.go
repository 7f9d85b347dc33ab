// Package menu holds the screens around a game: the title, the set-up of a
// table, the settings, the history, and the dialogs about files.
//
// Start at [Title], from which the others are reached. setup.go arranges a table, with chairs.go for its seats and
// boxes.go and owndecks.go for their decks. match.go comes between the games of a match, and options.go is the
// settings. summary.go puts tables and games in a few words. [Files] asks for a file, through the system's dialog or
// else through picker.go.
package menu

import "github.com/kitchentable-game/kitchentable/game/internal/ui"

var within, column = ui.Within, ui.Column
