// Package session is one game in progress at one laptop. It stands between the
// engine and the table: it lets the AI think, passes for people who have nothing
// to do, paces what happens so that it can be followed, and decides whose cards
// may be on screen.
//
// Start at Tick. stops.go says when a person is asked, and handover.go how the
// laptop goes round.
package session
