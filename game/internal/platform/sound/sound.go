// Package sound names the table's sounds. It imports nothing, so that screens can
// ask for a sound without depending on an audio device.
package sound

// Cue is something that happened and has a sound.
type Cue uint8

// The cues.
const (
	Click      Cue = iota // a button was pressed
	Refuse                // an action was not allowed
	Draw                  // a card was drawn
	Land                  // a land was played
	Cast                  // a spell was cast
	Tap                   // a permanent was tapped
	Attack                // attackers were declared
	Hit                   // damage was dealt
	Heal                  // life was gained
	Death                 // a creature died
	Roll                  // a die was rolled
	YourTurn              // a person's turn began
	Eliminated            // a player left the game
	Victory               // the game was won
)
