// Package everycard holds one test: every automatic card of the corpus is played, and each of its abilities used, in
// generated games with the engine's invariants checked at every decision. docs/developers/testing.md has its flags.
package everycard
