// Package settings holds a player's preferences, and keeps them between runs.
//
// Start at Store. people.go has what is kept for each name, and merge.go lets two copies of the program share the file.
package settings

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/enumtext"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Settings is all that is remembered about how a player likes things.
type Settings struct {
	Volume        float64     `json:"volume"` // from 0 to 1
	Muted         bool        `json:"muted"`
	FullScreen    bool        `json:"full_screen"`
	ReducedMotion bool        `json:"reduced_motion"`
	OurArtOnly    bool        `json:"our_art_only"`              // even where there is an image of the real card
	FetchForGames bool        `json:"fetch_for_games,omitempty"` // each game fetches its cards' pictures
	TextSize      TextSize    `json:"text_size"`
	AISpeed       AISpeed     `json:"ai_speed"`
	OwnStops      Stops       `json:"own_stops"`    // in one's own turn, for those who have set none of their own
	OthersStops   Stops       `json:"others_stops"` // in other players' turns, likewise
	LastTable     setup.Table `json:"last_table"`   // valid, but that a deck may lack a commander

	People   map[string]Person `json:"people,omitempty"` // by name in lower case; only Remember may alter it
	Seasoned bool              `json:"seasoned"`         // the file is older than the coach, so nobody here is new
}

// Default is what a new player starts with.
func Default() Settings {
	return Settings{Volume: 0.7, AISpeed: NormalSpeed, LastTable: setup.Default()}
}

func (s *Settings) validate() error {
	if s.Volume < 0 || s.Volume > 1 {
		return fmt.Errorf("volume is from 0 to 1, not %v", s.Volume)
	}
	seated := s.LastTable
	if seated.Variant == play.Commander { // a deck may yet have to be given its commander
		seated.Variant = play.NoVariant
	}
	return cmp.Or(seated.Validate(), s.validatePeople())
}

// TextSize is how large prompts, the log and other running text are set.
type TextSize uint8

// The sizes of text.
const (
	NormalText TextSize = iota
	LargeText
	LargestText
)

var textSizeNames = []string{"normal", "large", "largest"}

// Scale is what to multiply a style's size by.
func (s TextSize) Scale() float32 { return [...]float32{1, 1.15, 1.3}[s] }

// MarshalText writes the size's name.
func (s TextSize) MarshalText() ([]byte, error) { return []byte(textSizeNames[s]), nil }

// UnmarshalText reads a size's name.
func (s *TextSize) UnmarshalText(text []byte) error { return enumtext.Parse(s, text, textSizeNames) }

// AISpeed is how quickly the AI's plays follow one another.
type AISpeed uint8

// The speeds.
const (
	SlowSpeed AISpeed = iota
	NormalSpeed
	FastSpeed
	InstantSpeed
)

var speedNames = []string{"slow", "normal", "fast", "instant"}

// Pause is how long each of the AI's plays stays on show.
func (s AISpeed) Pause() time.Duration {
	return [...]time.Duration{1400, 750, 300, 0}[s] * time.Millisecond
}

// MarshalText writes the speed's name.
func (s AISpeed) MarshalText() ([]byte, error) { return []byte(speedNames[s]), nil }

// UnmarshalText reads a speed's name.
func (s *AISpeed) UnmarshalText(text []byte) error { return enumtext.Parse(s, text, speedNames) }

// Stops is the set of steps in which a player always wants priority.
type Stops uint16

// Has reports whether there is a stop in the step.
func (s Stops) Has(step play.Step) bool { return s&(1<<step) != 0 }

// Toggle sets a stop, or clears it.
func (s *Stops) Toggle(step play.Step) { *s ^= 1 << step }

// MarshalJSON writes the steps' names.
func (s Stops) MarshalJSON() ([]byte, error) {
	names := []string{}
	for step := range play.Cleanup + 1 {
		if s.Has(step) {
			names = append(names, step.String())
		}
	}
	return json.Marshal(names)
}

// UnmarshalJSON reads the steps' names.
func (s *Stops) UnmarshalJSON(data []byte) error {
	var names []string
	if err := json.Unmarshal(data, &names); err != nil {
		return err
	}
	*s = 0
	for _, name := range names {
		step, ok := play.ParseStep(name)
		if !ok {
			return fmt.Errorf("%q is not a step", name)
		}
		*s |= 1 << step
	}
	return nil
}
