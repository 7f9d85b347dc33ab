package coach

import "github.com/kitchentable-game/kitchentable/game/internal/setup"

// Aid is one switch of a seat's help, as table set-up and the game's menu offer it.
type Aid struct {
	Name, Meaning string
	On            func(setup.Help) bool
	Toggle        func(*setup.Help)
}

// StartOver labels the button that has the coach forget what it has told someone.
const StartOver = "Explain everything again"

// OpenHand is the one aid that an AI's seat can have too.
var OpenHand = Aid{
	"Open hand", "This hand is face up for everyone at the laptop, and needs no curtain.",
	func(h setup.Help) bool { return h.OpenHand }, func(h *setup.Help) { h.OpenHand = !h.OpenHand },
}

// Aids lists the switches for a chair.
func Aids(who setup.Who) []Aid {
	if who != setup.Human {
		return []Aid{OpenHand}
	}
	return []Aid{{
		"Coach", "Explains each thing the first time it happens, and warns of a land left unplayed.",
		func(h setup.Help) bool { return h.Coach }, func(h *setup.Help) { h.Coach = !h.Coach },
	}, {
		"Hints", "The Hint button shows what the AI would do in this seat, and why.",
		func(h setup.Help) bool { return !h.NoHints }, func(h *setup.Help) { h.NoHints = !h.NoHints },
	}, {
		"Learning pace", "The game stops in every phase and says what it is for.",
		func(h setup.Help) bool { return h.LearningPace }, func(h *setup.Help) { h.LearningPace = !h.LearningPace },
	}, OpenHand}
}
