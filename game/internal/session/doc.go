// Package session is one game in progress. Its Host stands between the engine and the players: it lets the AI think,
// passes for people who have nothing to do, and paces what happens so that it can be followed. Each screen, be it the
// laptop or a phone, has a Session at the host, which decides whose cards that screen may show.
//
// Start at Tick and Submit. stops.go says when a person is asked, handover.go how the laptop goes round, and phones.go
// what changes for a person with a phone.
//
// Three things always hold:
//
//   - The game changes only in Host.apply, which also records the move. Undo and replay restore it from that record.
//   - A decision's number is never used twice, so an answer that comes late from any screen is refused.
//   - With several people, whether and when the game stops depends on no hidden card. mighthold.go judges from the
//     decklist instead.
//
// habits.go, inbulk.go and loop.go answer for a person who has said how, and thinker.go runs the AI.
package session
