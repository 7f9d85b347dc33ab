package coach

import "github.com/kitchentable-game/kitchentable/game/internal/session/setup"

// Aid is one switch of a seat's help, as table set-up and the game's menu offer it.
type Aid struct {
	Name, Meaning string
	On            func(setup.Help) bool
	Toggle        func(*setup.Help)
	Reveals       bool // it shows a hand, so not everyone may turn it on
}

// StartOver labels the button that has the coach forget what it has told someone.
const StartOver = "Explain everything again"

// openHand is the one aid that an AI's seat can have too.
var openHand = Aid{
	Name: "Open hand", Meaning: "This hand is face up for everyone at the laptop, and needs no curtain.",
	On:      func(h setup.Help) bool { return h.OpenHand },
	Toggle:  func(h *setup.Help) { h.OpenHand = !h.OpenHand },
	Reveals: true,
}

// Responding is the aid that a person switches off to be asked less.
var Responding = Aid{
	Name:    "Ask me to respond",
	Meaning: "With several people, “Anyone respond?” includes this seat. Interrupt works either way.",
	On:      func(h setup.Help) bool { return !h.NoResponses },
	Toggle:  func(h *setup.Help) { h.NoResponses = !h.NoResponses },
}

// Aids lists the switches for a chair.
func Aids(who setup.Who) []Aid {
	if who != setup.Human {
		return []Aid{openHand}
	}
	return []Aid{{
		Name: "Coach", Meaning: "Explains each thing the first time it happens, beside the table.",
		On:     func(h setup.Help) bool { return h.Coach },
		Toggle: func(h *setup.Help) { h.Coach = !h.Coach },
	}, {
		Name: "Hints", Meaning: "The Hint button shows what the AI would do in this seat, and why.",
		On:     func(h setup.Help) bool { return !h.NoHints },
		Toggle: func(h *setup.Help) { h.NoHints = !h.NoHints },
	}, {
		Name: "Learning pace", Meaning: "The game stops in every phase and says what it is for.",
		On:     func(h setup.Help) bool { return h.LearningPace },
		Toggle: func(h *setup.Help) { h.LearningPace = !h.LearningPace },
	}, {
		Name: "Land warning", Meaning: "Asks before a turn ends with a land that could have been played.",
		On:     func(h setup.Help) bool { return !h.NoLandWarning },
		Toggle: func(h *setup.Help) { h.NoLandWarning = !h.NoLandWarning },
	}, Responding, openHand}
}
