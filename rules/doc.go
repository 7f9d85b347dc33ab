// Package rules is the Magic engine.
//
// There is one way in. A Game waits on a Decision; Next says what a draft answer
// can still be given; Apply commits it, or refuses it and changes nothing; Events
// tells what followed. The same seed and answers always give the same game.
//
// To read the package, start at game.go and follow run: turn.go walks the steps,
// priority.go and statebased.go do what happens between plays, plays.go lists
// them, offer.go and cast.go make them, and resolve.go runs them. form.go,
// check.go and mend.go are the three things that can be done with a draft.
package rules
