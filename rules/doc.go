// Package rules is the Magic engine.
//
// There is one way in. A Game waits on a Decision; Next says what a draft answer
// can still be given; Apply commits it, or refuses it and changes nothing; Events
// tells what followed. The same seed and answers always give the same game.
//
// To read the package, start at game.go and follow run, which does the first of three things that it can:
//
//   - A batch of events. event.go has their life, replacement.go what alters them, and move.go, enter.go, damage.go,
//     counters.go and status.go what they do. triggers.go finds what they set off, and stacking.go stacks it.
//   - An instruction of an ability. resolve.go keeps the frames, and effects.go has a case for each effect.
//   - The turn's next task: turn.go walks the steps, and priority.go and statebased.go do what comes between plays.
//
// plays.go lists plays; offer.go, spell.go and costs.go work out their terms; payment.go and planner.go find their
// mana; and cast.go and spending.go make them. menu.go lays a decision out for the three things that can be done with
// a draft: form.go, check.go and mend.go.
package rules
