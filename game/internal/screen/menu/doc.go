// Package menu holds the screens around a game: the title, the set-up of a
// table, the settings, the history, and the dialogs about files.
package menu

import "github.com/kitchentable-game/kitchentable/game/internal/ui"

var within, column = ui.Within, ui.Column
