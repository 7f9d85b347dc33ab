// Package session is one game in progress. Its Host stands between the engine and the players: it lets the AI think,
// passes for people who have nothing to do, and paces what happens so that it can be followed. Each screen, be it the
// laptop or a phone, has a Session at the host, which decides whose cards that screen may show.
//
// Start at Tick and Submit.
//
//   - Who is asked: stops.go and mighthold.go say when a person is, responses.go how several are at once, handover.go
//     how the laptop goes round, phones.go what changes for a phone, and control.go for a player whom another controls.
//   - Who answers otherwise: habits.go, inbulk.go and loop.go for a person who has said how, thinker.go for the AI, and
//     guide.go for a lesson. pace.go says how long each thing stays on show.
//   - What a screen may read: view.go and hidden.go.
//   - The record: record.go, undo.go, replay.go and fault.go.
//
// Four things always hold:
//
//   - The game changes only in Host.apply, which also records the move. Undo and replay restore it from that record.
//   - A decision's number is never used twice, so an answer that comes late from any screen is refused.
//   - With several people, whether and when the game stops depends on no hidden card. mighthold.go judges from the
//     decklist instead.
//   - With several people, the laptop shows a closed hand only to someone who has come through the curtain.
package session
