// Package script reads and runs the scenario format, for scenario files and for lessons:
// a position, a script of what the players do, and what must then be true. docs/developers/scenarios.md describes it.
//
// A document is read whole before any of it runs. The script then reaches the
// engine only through the decisions that a player would answer.
//
// A name may fit several objects, so a step may have several readings (match.go). An action is taken by the first that
// the engine allows, and counts as refused only if it allows none.
//
// Start at RunFile. position.go reads the table, and script.go hands each step to its reader: play.go and combat.go
// for actions, time.go for passing, answer.go for answers and expect.go for expectations. run.go follows the steps,
// and question.go answers what the engine asks on the way. trace.go records a run, for lessons.
package script
