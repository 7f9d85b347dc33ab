// Package session is one game in progress. Its Host stands between the engine and the players: it lets the AI think,
// passes for people who have nothing to do, and paces what happens so that it can be followed. Each screen, be it the
// laptop or a phone, has a Session at the host, which decides whose cards that screen may show.
//
// Start at Tick and Submit. stops.go says when a person is asked, handover.go how the laptop goes round, and phones.go
// what changes for a person with a phone.
package session
