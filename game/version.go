package game

import "github.com/kitchentable-game/kitchentable/game/internal/screen/app"

// Version is the program's version, as the About screen shows it.
func Version() string { return app.Version() }
